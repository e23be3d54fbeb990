"""What the browser tests do to the page."""

import csv
import io
from itertools import combinations
from pathlib import Path

from playwright.sync_api import expect


def visit(page, client, place=""):
    page.goto(f"{client.base_url}/{place}")
    return page.locator("main > section:visible")


def settled(view):
    """Wait until Explore or Diagnose shows the result of the last change."""
    shown = ".board[aria-busy=false], .output[aria-busy=false] > .stack"
    expect(view.locator(shown)).to_be_visible()


def drawn(view, selector):
    """What Cytoscape holds of the elements that match: their node or edge, looks and box."""
    return view.locator(".canvas").evaluate(
        """(canvas, selector) => canvas._cyreg.cy.$(selector).map((each) => ({
            ...each.scratch("held"), line: each.style("line-style"), label: each.data("label"),
            colour: each.style(each.isNode() ? "background-color" : "line-color"),
            box: each.renderedBoundingBox({ includeLabels: false }),
            words: each.isNode() && each.boundingBox({ includeNodes: false }),
        }))""",
        selector,
    )


def names(view, selector=".box"):
    return [node["name"] for node in drawn(view, selector)]


def middle_of(view, name):
    box = next(node["box"] for node in drawn(view, ".box") if name in node["name"])
    return {"x": box["x1"] + box["w"] / 2, "y": box["y1"] + box["h"] / 2}


def overlaps(boxes, slack=0):
    """The pairs of boxes that share more than `slack` in both directions."""
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if all(min(a[f"{c}2"], b[f"{c}2"]) - max(a[f"{c}1"], b[f"{c}1"]) > slack for c in "xy")
    ]


def exported(view, label):
    view.locator("summary", has_text="Export").click()
    with view.page.expect_download() as download:
        view.get_by_role("button", name=label, exact=True).click()
    return Path(download.value.path()).read_bytes()


def exported_rows(view):
    return list(csv.DictReader(io.StringIO(exported(view, "CSV").decode("utf-8-sig"))))


def choose(field, letters, name):
    field.fill(letters)
    field.page.get_by_role("listbox").get_by_role("option", name=name).first.click()


def diagnose(view, note):
    view.get_by_label("Note", exact=True).fill(note)
    view.page.keyboard.press("Control+Enter")


def expect_refused_requests(page):
    """The browser logs each request that failed, and may have logged nothing else."""
    assert page.problems and all("Failed to load resource" in each for each in page.problems)
    page.problems.clear()
