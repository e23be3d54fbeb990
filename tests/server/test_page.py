"""The page, driven in a real Chromium. The `page` fixture fails on anything in its console."""

import csv
import hashlib
import io
import json
import re
import threading
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kgrag.server
from kgrag.server.guards import Access
from tests.serving import FORMULA, MARKUP, serving

pytestmark = pytest.mark.xdist_group("server")

NOTE = "🙂 Quill has a dislocated lens and arachnodactyly. No seizures. Her father has scoliosis."


def visit(page, client, place=""):
    page.goto(f"{client.base_url}/{place}")
    return page.locator("main > section:visible")


def drawn(view, selector):
    """What Cytoscape holds of the elements that match: their node or edge, classes and box."""
    return view.locator(".canvas").evaluate(
        """(canvas, selector) => canvas._cyreg.cy.$(selector).map((each) => ({
            ...each.scratch("held"), line: each.style("line-style"),
            colour: each.style(each.isNode() ? "background-color" : "line-color"),
            box: each.renderedBoundingBox({ includeLabels: false }),
        }))""",
        selector,
    )


def names(view, selector=".box"):
    return [node["name"] for node in drawn(view, selector)]


def middle_of(view, name):
    box = next(node["box"] for node in drawn(view, ".box") if name in node["name"])
    return {"x": box["x1"] + box["w"] / 2, "y": box["y1"] + box["h"] / 2}


def exported(page, view, label):
    view.locator("summary", has_text="Export").click()
    with page.expect_download() as download:
        view.get_by_role("button", name=label, exact=True).click()
    return Path(download.value.path()).read_bytes()


def rows(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))


def choose(field, letters, name):
    field.fill(letters)
    field.page.get_by_role("option", name=name).first.click()


def test_ask_lights_a_citation_and_shows_its_sources_plan_cypher_and_prompt(page, api):
    view = visit(page, api)
    view.get_by_role("button", name="How is FBN1 connected to aortic dissection?").click()
    claim = view.locator(".claim", has_text="with Marfan syndrome, which has the feature Aortic d")
    expect(claim.get_by_role("img")).to_have_attribute("aria-label", "supported")
    claim.get_by_role("button").first.click()
    assert sorted(names(view, ".box.lit")) == ["Aortic dissection", "FBN1", "Marfan syndrome"]
    links = view.locator(".detail a.outer").evaluate_all("all => all.map((a) => a.href)")
    assert {"https://omim.org/entry/154700", "https://pubmed.ncbi.nlm.nih.gov/33436942/"} <= {
        *links
    }
    assert [edge["line"] for edge in drawn(view, "edge.inferred")] == ["dashed"]

    for tab, words in {"Plan": "FBN1", "Cypher": "MATCH", "Prompt": "Question:"}.items():
        view.get_by_role("tab", name=tab).click()
        expect(view.get_by_role("tabpanel")).to_contain_text(words)

    assert json.loads(exported(page, view, "JSON"))["basis"] == "inferred"
    assert exported(page, view, "PNG picture").startswith(b"\x89PNG")
    assert b"<svg" in exported(page, view, "HTML report")

    page.reload()
    expect(claim).to_be_visible()


def test_a_question_about_a_person_stays_out_of_the_address(page, api):
    view = visit(page, api)
    view.get_by_label("Question").fill("My patient Quill has fits. What is Rett syndrome?")
    page.keyboard.press("Enter")
    expect(view.get_by_text("kept out of the address")).to_be_visible()
    assert "Quill" not in page.url
    expect(view.get_by_role("button", name="Copy link")).to_have_count(0)


def test_diagnose_marks_the_note_and_follows_each_correction(page, api):
    view = visit(page, api, "#diagnose")
    view.get_by_label("Note", exact=True).fill(NOTE)
    page.keyboard.press("Control+Enter")
    marks = {"present": ["dislocated lens", "arachnodactyly"], "absent": ["seizures"]}
    for kind, words in (marks | {"relative": ["scoliosis"]}).items():
        expect(view.locator(f"mark[data-is={kind}]")).to_have_text(words)
    explained = view.locator(".grid tbody th")

    def explains(name, count=1):
        expect(explained.filter(has_text=name)).to_have_count(count)

    explains("Arachnodactyly")
    explains("Scoliosis", 0)
    view.get_by_label("Status of Scoliosis").select_option("present")
    explains("Scoliosis")
    with page.expect_request("**/diagnose") as sent:
        view.get_by_label("Remove Arachnodactyly").click()
    assert sent.value.post_data_json["text"] == NOTE.replace("arachnodactyly", " " * 14)
    explains("Arachnodactyly", 0)
    view.get_by_role("button", name="Undo").click()
    explains("Arachnodactyly")
    view.get_by_label("Correct Scoliosis").click()
    choose(view.get_by_role("combobox", name="In place of"), "pectus car", "Pectus carinatum")
    explains("Pectus carinatum")
    expect(view.locator("mark", has_text="scoliosis")).to_have_attribute("data-is", "present")
    choose(view.get_by_role("combobox", name="Add a finding"), "spont pneumo", "Spontaneous")
    explains("Spontaneous pneumothorax")
    expect(view.locator(".ranking .name").first).to_contain_text("Marfan syndrome")

    view.get_by_role("button", name="Ectopia lentis in Marfan syndrome").click()
    expect(view.locator(".detail")).to_contain_text("OMIM")
    assert sorted(names(view, ".box.lit")) == ["Ectopia lentis", "Marfan syndrome"]
    assert rows(exported(page, view, "CSV"))[0]["id"] == "OMIM:154700"
    assert b"Quill" not in exported(page, view, "Phenopacket")

    suggestion = view.locator(".next button", has_text="present").first
    name = suggestion.get_attribute("aria-label").removesuffix(" is present")
    suggestion.click()
    explains(name)
    assert page.url.endswith("#diagnose")
    assert not any("Quill" in url for url in page.urls)
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_dropped_phenopacket_is_diagnosed_and_findings_alone_can_be_shared(page, api):
    view = visit(page, api, "#diagnose")
    packet = {"id": "p", "phenotypicFeatures": [{"type": {"id": "HP:0200032"}}]}

    def drop(text):
        files = page.evaluate_handle(
            """(text) => { const files = new DataTransfer();
            files.items.add(new File([text], "case.json")); return files; }""",
            text,
        )
        view.dispatch_event("drop", {"dataTransfer": files})

    drop(json.dumps(packet)[:-1])
    expect(view.get_by_role("alert")).to_contain_text("case.json is not valid JSON")
    drop(json.dumps(packet))
    expect(view.locator(".ranking .name").first).to_contain_text("Wilson disease")
    assert "HP:" not in page.url

    view.get_by_role("button", name="New patient").click()
    for encoding in ("utf-16", "cp1252"):
        note = {
            "name": "note.txt",
            "mimeType": "text/plain",
            "buffer": "Zoë: ataxia".encode(encoding),
        }
        view.locator("input[type=file]").set_input_files(note)
        expect(view.locator(".note")).to_have_text("Zoë: ataxia")
        view.get_by_role("button", name="New patient").click()
    choose(view.get_by_role("combobox", name="Add a finding"), "kayser", "Kayser")
    expect(page).to_have_url(re.compile("#diagnose\\?observed=HP:0200032$"))
    page.reload()
    expect(view.locator(".ranking .name").first).to_contain_text("Wilson disease")


def test_an_llm_summarises_a_diagnosis_only_when_asked(page, rare_store):
    calls = []

    def llm(messages):
        calls.append(messages)
        return "Wilson disease has the feature Kayser-Fleischer ring [P1]."

    with serving(rare_store, llm=llm) as client:
        view = visit(page, client, "#diagnose?observed=HP:0200032")
        expect(view.locator(".grid")).to_be_visible()
        assert calls == []
        view.get_by_role("button", name="Summarise with the LLM").click()
        view.locator(".claim[data-is=supported] button").click()
        expect(view.locator(".detail")).to_contain_text("Kayser-Fleischer ring")


def test_explore_searches_expands_filters_and_joins(page, api):
    view = visit(page, api, "#explore")
    expect(view.get_by_role("heading", name="Walk the graph")).to_be_visible()
    view.get_by_role("heading", name="Walk the graph").click()
    page.keyboard.type("/marfan syn")
    page.keyboard.press("Enter")
    ready = view.locator(".board[aria-busy=false]")
    expect(ready).to_be_visible()
    expect(view.locator(".node-card")).to_contain_text("ORPHA:558")

    view.locator(".canvas").dblclick(position=middle_of(view, "FBN1"))
    expect(view.get_by_role("button", name="Collapse")).to_be_visible()
    expanded = names(view)
    assert sum("syndrome" in name or "dysplasia" in name for name in expanded) > 2
    page.reload()
    expect(ready).to_be_visible()
    assert names(view) == expanded

    view.get_by_text("Types: all").click()
    view.get_by_role("checkbox", name="gene").check()
    expect(view.locator(".group")).to_have_count(1)
    view.get_by_role("button", name="All types").click()
    view.get_by_text("Sources: all").click()
    view.get_by_role("checkbox", name="Orphanet").check()
    expect(view.get_by_text("comes from Orphanet")).to_be_visible()
    assert all("Orphanet" in edge["sources"] for edge in drawn(view, "edge.curated"))
    view.get_by_role("button", name="All sources").click()
    page.keyboard.press("Escape")

    choose(view.get_by_role("combobox", name="Paths to"), "HP:0001083", "Ectopia lentis")
    view.get_by_role("button", name="has the feature Ectopia lentis.").first.click()
    assert sorted(names(view, ".box.lit")) == ["Ectopia lentis", "Marfan syndrome"]
    page.go_back()
    expect(view.locator(".node-card h2")).to_have_text("Marfan syndrome")


def test_a_hub_is_drawn_in_part_with_no_box_over_another(page, api):
    view = visit(page, api, "#explore?node=HP:0001250")
    expect(view.locator(".board[aria-busy=false]")).to_be_visible()
    expect(view.locator(".node-card")).to_contain_text("abnormal excessive or synchronous")
    before = names(view)
    rest = next(name for name in before if re.fullmatch(r"\+ \d,\d{3} more", name))
    assert len(before) < 30
    with page.expect_response("**/neighbours"):
        view.locator(".canvas").click(position=middle_of(view, rest))
    group = view.locator(".group", has_text="is a feature of")
    group.get_by_role("searchbox").fill("rett")
    expect(group.locator(".row").first).to_contain_text(re.compile("rett", re.IGNORECASE))
    boxes = [node["box"] for node in drawn(view, ".box")]
    assert len(boxes) == len(before) + 10
    for a, b in combinations(boxes, 2):
        assert a["x2"] <= b["x1"] or b["x2"] <= a["x1"] or a["y2"] <= b["y1"] or b["y2"] <= a["y1"]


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
        expect(view.locator("article .claim[data-is=unsupported]").first).to_contain_text("Aspirin")
        expect(view.locator("article")).to_contain_text("<b>bold</b>")
        expect(view.get_by_text("Aspirin treats Gout")).to_have_count(1)
        assert {row["name"] for row in rows(exported(page, view, "CSV"))} >= {MARKUP, f"'{FORMULA}"}

        view = visit(page, client, "#explore?node=D:1")
        view.get_by_label(f"Sources for {MARKUP}").click()
        expect(view.locator(".detail")).to_contain_text("javascript:")
        assert view.locator("img, a[href^=javascript]").count() == 0
        looks = {(e["origin"], e["negated"]): (e["line"], e["colour"]) for e in drawn(view, "edge")}
        assert len(set(looks.values())) == len(looks) == 3

        view = visit(page, client, f"#explore?node={MARKUP} and more")
        expect(view.get_by_role("alert")).to_contain_text(f"{MARKUP} and more")
    assert "422" in page.problems.pop()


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
    assert all("Failed to load resource" in problem for problem in page.problems)
    page.problems.clear()


def test_every_view_fits_a_phone_and_the_picture_follows_the_theme(page, api):
    page.set_viewport_size({"width": 360, "height": 740})
    places = {
        "docs": "pre",
        "#ask?q=What is Rett syndrome?": "article",
        "#diagnose?observed=HP:0001083&observed=HP:0001166": ".grid",
        "#explore?node=OMIM:154700": ".board[aria-busy=false]",
    }
    for place, last in places.items():
        view = visit(page, api, place)
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    light = drawn(view, ".box")[0]["colour"]
    page.get_by_label("Switch between light and dark").click()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert drawn(view, ".box")[0]["colour"] != light


def test_the_vendored_library_is_the_one_that_its_note_describes():
    folder = Path(kgrag.server.__file__).parent / "page" / "vendor"
    digest = hashlib.sha256((folder / "cytoscape.esm.min.mjs").read_bytes()).hexdigest()
    assert digest in (folder / "README.md").read_text()
