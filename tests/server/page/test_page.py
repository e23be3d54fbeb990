"""The page as a whole, in a real Chromium. The `page` fixture fails on anything in its console."""

import hashlib
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kgrag.server
from kgrag.server.guards import Access
from tests.server.page.driving import (
    diagnose,
    drawn,
    expect_refused_requests,
    exported_rows,
    names,
    settled,
    visit,
)
from tests.serving import FORMULA, MARKUP, serving

pytestmark = pytest.mark.xdist_group("server")

MOST_TABS = 150


def tab_to(page, control, key="Tab"):
    """Press Tab until the control has the focus."""
    expect(control).to_be_visible()
    handle = control.element_handle()
    for _ in range(MOST_TABS):
        if handle.evaluate("(control) => control === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"Tab does not reach {control}")


def test_every_view_works_by_keyboard_alone(page, invented):
    view, keys = visit(page, invented), page.keyboard

    def press(control, key="Tab"):
        tab_to(page, control, key)
        keys.press("Enter")

    def button(name):
        return view.get_by_role("button", name=name, exact=True).first

    def open_view(name):
        press(page.get_by_role("link", name=name, exact=True), "Shift+Tab")
        expect(view).to_have_attribute("aria-label", name)
        keys.press("/")

    expect(view.get_by_label("Question")).to_be_focused()
    keys.type("Which drugs treat gout?\n")
    press(view.locator("summary", has_text="Export"))
    with page.expect_download():
        press(button("CSV"))
    press(button("Citation P1"))
    expect(view.locator(".detail")).to_contain_text("Citation P1")
    tab_to(page, view.get_by_role("tab", name="Evidence"))
    keys.press("ArrowLeft")
    expect(view.get_by_role("tabpanel")).to_contain_text("Question:")

    open_view("Verify")
    keys.type("Allopurinol treats gout.")
    keys.press("Control+Enter")
    press(button("Citation P1"))
    expect(view.locator(".detail")).to_contain_text("DrugCentral")

    open_view("Diagnose")
    keys.type("Nausea and fever.")
    keys.press("Control+Enter")
    settled(view)
    tab_to(page, view.get_by_label("Status of Fever"))
    keys.press("ArrowDown")
    expect(view.locator("mark[data-is=absent]")).to_have_text("fever")
    expect(view.get_by_label("Status of Fever")).to_be_focused()
    press(button("Correct Fever"))
    keys.type("seiz\n")
    expect(button("Correct Seizure")).to_be_focused()
    press(button("Remove Seizure"))
    expect(view.locator(".findings li")).to_have_count(1)
    settled(view)
    press(view.locator(".grid button[tabindex='0']"))
    expect(view.locator(".detail")).to_contain_text("has the feature")

    open_view("Explore")
    keys.type("gout\n")
    settled(view)
    before = names(view)
    features = view.locator(".group", has_text="has the feature")
    press(features.locator("summary"))
    press(features.get_by_role("button", name="Draw more"))
    settled(view)
    assert len(names(view)) == len(before) + 10
    press(features.locator(".row").first, "Shift+Tab")
    press(button("Expand"))
    expect(button("Collapse")).to_be_focused()
    tab_to(page, view.get_by_label("Predict edges"))
    keys.press("ArrowDown")
    expect(view.get_by_role("heading", name="Predictions")).to_be_visible()
    expect(view.get_by_label("Predict edges")).to_be_focused()


def test_on_a_phone_every_view_fits_and_its_answers_start_in_view(page, invented):
    page.set_viewport_size({"width": 360, "height": 640})

    def fits(answers):
        expect(answers.first).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    fits(visit(page, invented, "#ask?q=Which drugs treat gout?").locator(".claim"))
    view = visit(page, invented, "#diagnose")
    diagnose(view, "Nausea and fever.")
    fits(view.locator(".ranking li"))
    view = visit(page, invented, "#verify")
    view.get_by_label("Text to check").fill("Allopurinol treats gout.")
    view.get_by_role("button", name="Verify").click()
    fits(view.locator(".claim"))
    view = visit(page, invented, "#explore?node=Gout&predict=treats")
    fits(view.locator(".predicted"))
    width = view.locator(".canvas").bounding_box()["width"]
    predicted = [node["box"] for node in drawn(view, ".box") if "Zolamab" in node["name"]]
    assert predicted and all(box["x1"] >= 0 and box["x2"] <= width for box in predicted)
    view.get_by_text("Sources: all").click()
    fits(view.get_by_label("Search the sources"))
    visit(page, invented, "docs")
    expect(page.locator("table").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_picture_follows_the_theme(page, invented):
    view = visit(page, invented, "#explore?node=Aspirin")
    settled(view)
    light = drawn(view, ".box")[0]["colour"]
    page.get_by_label("Switch between light and dark").click()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert drawn(view, ".box")[0]["colour"] != light


def test_sentences_stream_in_and_the_words_of_an_llm_a_graph_and_a_user_stay_text(page, odd):
    seen = threading.Event()

    def llm(messages):
        yield "Allopurinol treats Gout [P1]. Aspirin "
        seen.wait(60)
        yield "treats Gout. It is <b>bold</b>."

    with serving(odd, llm=llm) as client:
        view = visit(page, client, "#ask?q=Which drugs treat gout?")
        expect(view.locator(".claim[data-is=supported]")).to_contain_text("Allopurinol treats Gout")
        expect(view.get_by_role("status")).to_be_visible()
        seen.set()
        failed = view.locator("article .claim:not([data-is=supported])")
        expect(failed.first).to_contain_text("Aspirin")
        expect(view.locator("article")).to_contain_text("<b>bold</b>")
        expect(view.get_by_text("Aspirin treats Gout")).to_have_count(1)
        assert {row["name"] for row in exported_rows(view)} >= {MARKUP, f"'{FORMULA}"}

        view = visit(page, client, "#verify")
        view.get_by_label("Text to check").fill(f"{FORMULA} is {MARKUP} here.")
        page.keyboard.press("Control+Enter")
        expect(view.locator(".claim").first).to_contain_text(FORMULA)
        assert exported_rows(view)[0]["sentence"].startswith(f"'{FORMULA}")

        view = visit(page, client, "#explore?node=D:1")
        view.get_by_label(f"Sources for {MARKUP}").click()
        expect(view.locator(".detail")).to_contain_text("javascript:")
        assert page.locator("main img, a[href^=javascript]").count() == 0
        looks = {(e["origin"], e["negated"]): (e["line"], e["colour"]) for e in drawn(view, "edge")}
        assert len(set(looks.values())) == len(looks) == 3

        view = visit(page, client, f"#explore?node={MARKUP} and more")
        expect(view.get_by_role("alert")).to_contain_text(f"{MARKUP} and more")
    expect_refused_requests(page)


def test_the_page_asks_for_a_token_and_says_when_the_server_is_gone(page, odd):
    with serving(odd, access=Access(token="secret")) as client:
        view = visit(page, client, "#explore")
        for token in ("wrong", "secret"):
            page.get_by_label("Token").fill(token)
            page.keyboard.press("Enter")
            expect(page.get_by_text("Walk the" if token == "secret" else "not the")).to_be_visible()
    view.get_by_role("button", name="Gout").click()
    expect(view.get_by_role("alert")).to_contain_text("Is kgrag serve still running?")
    assert not any("secret" in url for url in page.urls)
    expect_refused_requests(page)


def test_the_vendored_library_is_the_one_that_its_note_describes():
    folder = Path(kgrag.server.__file__).parent / "page" / "vendor"
    digest = hashlib.sha256((folder / "cytoscape.esm.min.mjs").read_bytes()).hexdigest()
    assert digest in (folder / "README.md").read_text()
