"""The Ask view, in a real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.server.page.driving import (
    drawn,
    exported,
    exported_rows,
    names,
    visit,
)
from tests.server.page.invented import PUBLICATIONS

pytestmark = pytest.mark.xdist_group("server")


def test_a_citation_lights_its_path_beside_the_plan_the_cypher_and_the_prompt(page, api):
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

    saved = json.loads(exported(view, "JSON"))
    assert saved["basis"] == "inferred" and "view" not in saved
    assert b"<svg" in exported(view, "HTML report")

    page.reload()
    expect(claim).to_be_visible()


def test_a_missing_edge_is_not_recorded_on_the_screen_and_in_the_csv(page, invented):
    view = visit(page, invented, "#ask?q=Does probenecid treat asthma?")
    expect(view.locator(".verdict")).to_have_text("not recorded")
    expect(view.locator("article")).not_to_contain_text(re.compile("false", re.IGNORECASE))
    assert {row["conclusion"] for row in exported_rows(view)} == {"not recorded"}

    view = visit(page, invented, "#ask?q=Does probenecid treat gout?")
    expect(view.locator(".verdict")).to_have_text("yes")


def test_the_csv_has_facts_sources_and_warnings_and_a_row_for_an_empty_answer(page, invented):
    view = visit(page, invented, "#ask?q=Which drugs treat gout?")
    row = next(row for row in exported_rows(view) if row["name"] == "Allopurinol")
    assert "Allopurinol" in row["facts"] and "Gout" in row["facts"]
    assert row["sources"] == "DrugCentral (label) (2025-01-16)"
    assert row["publications"].split("; ") == list(PUBLICATIONS)

    view = visit(page, invented, "#ask?q=Which drugs treat Glimmer syndrome?")
    expect(view.locator("article")).to_contain_text("no evidence")
    (warning, *_) = json.loads(exported(view, "JSON"))["warnings"]
    first = exported_rows(view)[0]
    assert warning in first["warnings"] and "Glimmer" in first["answer"]


def test_every_publication_can_be_opened(page, invented):
    view = visit(page, invented, "#ask?q=Does allopurinol treat gout?")
    view.get_by_role("button", name="Citation P1").first.click()
    view.get_by_role("button", name="and 3 more").click()
    expect(view.locator(".detail a[href*=pubmed]")).to_have_text(list(PUBLICATIONS))


def test_drafted_evidence_is_marked_with_its_frequency_in_words(page, invented):
    view = visit(page, invented, "#ask?q=Which diseases have fever?")
    row = view.get_by_role("tabpanel").locator(".row", has_text="Fever")
    expect(row.locator(".badge")).to_have_text("model-written")
    row.click()
    expect(view.locator(".detail")).to_contain_text("usually (an estimate)")
    expect(view.locator(".detail .edge")).not_to_contain_text("70")
    expect(view.locator(".legend")).to_contain_text("model-written")
    assert "(model-written)" in exported_rows(view)[0]["facts"]
    assert view.locator(".answer").inner_text().count("clinician") == 1


def test_a_question_about_a_person_is_in_no_address_and_survives_going_back(page, invented):
    question = "My patient Quill has fits. Which drugs treat gout?"
    view = visit(page, invented)
    view.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")
    expect(view.get_by_text("kept out of the address")).to_be_visible()
    assert "Quill" not in page.url + json.dumps(page.evaluate("history.state"))
    expect(view.get_by_role("button", name="Copy link")).to_have_count(0)
    assert b"Quill" not in exported(view, "HTML report").partition(b"</h1>")[0]

    view.get_by_label("Question").fill("Which drugs treat asthma?")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("asthma"))
    page.go_back()
    expect(view.get_by_label("Question")).to_have_value(question)
    expect(view.get_by_text("kept out of the address")).to_be_visible()
