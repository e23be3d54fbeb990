"""What the browser tests do to the page, and the invented graph that most of them show."""

import csv
import io
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kgrag.core.facts import Edge, Node
from kgrag.core.settings import shipped_yaml
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from tests.serving import serving

SCRIPTS = "Illness scripts (model-written; no clinician has reviewed it)"
PUBLICATIONS = tuple(f"PMID:{number}" for number in range(101, 110))
GENES = [f"GEN{number}" for number in range(1, 15)]
CANDIDATES = [f"Zolamab {letter}" for letter in "ABCDEFGH"]
SIGNS = [f"Sign {number}" for number in range(1, 31)]
LINKED_IDS = tuple(f"{prefix}:10.1/a b" for prefix in shipped_yaml("links.yaml"))


def invented_store(folder):
    """Gout with two drugs, eight more to predict by its genes, two subtypes and thirty signs."""
    by_type = {
        "disease": ["Gout", "Arthritis", "Tophaceous gout", "Saturnine gout", "Asthma"],
        "drug": ["Allopurinol", "Probenecid", "Aspirin", *CANDIDATES],
        "gene": GENES,
        "phenotype": ["Fever", "Nausea", "Seizure", *SIGNS],
    }
    nodes = [
        Node(f"{kind}:{number}", name, kind)
        for kind, names in by_type.items()
        for number, name in enumerate(names)
    ]
    nodes.append(Node("DrugBank:DB00843", "Donepezil", "drug", xrefs=LINKED_IDS))
    ids = {node.name: node.id for node in nodes}

    def edge(subject, relation, object_, source="OMIM", **fields):
        return Edge(ids[subject], relation, ids[object_], sources=(source,), **fields)

    edges = [
        edge("Allopurinol", "treats", "Gout", "DrugCentral (label)", publications=PUBLICATIONS),
        edge("Probenecid", "treats", "Gout", "hetio-dag"),
        edge("Aspirin", "treats", "Gout", negated=True),
        edge("Donepezil", "treats", "Asthma"),
        edge("Allopurinol", "has_side_effect", "Nausea", "SIDER 4.1"),
        edge("Gout", "has_phenotype", "Nausea"),
        edge("Gout", "subclass_of", "Arthritis", "shared name of OMIM and ORPHA"),
        edge("Tophaceous gout", "subclass_of", "Gout"),
        edge("Saturnine gout", "has_phenotype", "Nausea"),
        edge(
            *("Asthma", "has_phenotype", "Fever", SCRIPTS),
            origin="drafted",
            qualifiers={"frequency": 0.7},
        ),
        *(edge("Gout", "has_phenotype", sign) for sign in SIGNS),
        *(edge("Asthma", "has_phenotype", sign) for sign in SIGNS),
        *(edge(gene, "gene_associated_with_condition", "Gout") for gene in GENES),
        *(edge("Allopurinol", "binds", gene, "II_binary") for gene in GENES),
        *(edge(drug, "binds", gene) for drug, gene in zip(CANDIDATES, GENES, strict=False)),
    ]
    dates = {source: "2025-01-16" for each in edges for source in each.sources}
    write_records(folder, Manifest("invented", dates=dates), nodes, edges)
    return EmbeddedStore(folder)


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    """A client of a server on the invented graph."""
    with serving(invented_store(tmp_path_factory.mktemp("invented"))) as client:
        yield client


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
