"""The Verify view, in a real Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.page.driving import (
    exported,
    exported_rows,
    names,
    visit,
)

pytestmark = pytest.mark.xdist_group("server")

SENTENCES = {
    "Allopurinol treats gout.": "supported",
    "Aspirin treats gout.": "contradicted",
    "Probenecid treats asthma.": "unsupported",
    "Quill sailed to Lisbon in a barge.": "not checked",
}


def test_each_sentence_is_marked_with_its_evidence_or_the_reason(page, invented):
    view = visit(page, invented, "#verify")
    view.get_by_label("Text to check").fill(" ".join(SENTENCES))
    view.get_by_role("button", name="Verify").click()
    claims = view.locator(".claim")
    expect(claims.locator("p > .badge")).to_have_text(list(SENTENCES.values()))
    expect(claims.nth(2).locator("small")).to_contain_text("Probenecid")
    expect(view.locator("footer")).to_contain_text("may still be true")
    tones = claims.locator(".status").evaluate_all(
        "all => all.map((s) => getComputedStyle(s).color)"
    )
    assert len(set(tones)) == len(SENTENCES)

    claims.nth(1).locator(".row").click()
    assert sorted(names(view, ".box.lit")) == ["Aspirin", "Gout"]
    expect(view.locator(".detail")).to_contain_text("OMIM")

    rows = exported_rows(view)
    assert {row["sentence"]: row["status"] for row in rows} == SENTENCES
    assert "DrugCentral" in rows[0]["sources"] and rows[2]["reason"]
    assert len(json.loads(exported(view, "JSON"))["claims"]) == len(SENTENCES)
    assert b"not checked" in exported(view, "HTML report")

    view.get_by_label("Text to check").fill("Another text.")
    expect(view.get_by_text("The text has changed")).to_be_visible()
    assert page.url.endswith("#verify")


def test_a_paragraph_in_ask_is_offered_to_verify(page, invented):
    view = visit(page, invented)
    offer = view.get_by_role("button", name="Check each sentence in Verify")
    view.get_by_label("Question").fill(" ".join(SENTENCES))
    expect(offer).to_be_visible()
    view.get_by_label("Question").fill("Gout hurts. Which drugs treat it?")
    expect(offer).to_have_count(0)
    view.get_by_label("Question").fill(" ".join(SENTENCES))
    offer.click()
    expect(view).to_have_attribute("aria-label", "Verify")
    expect(view.locator(".claim")).to_have_count(len(SENTENCES))
    assert not any("Quill" in url for url in [page.url, *page.urls])
