"""A small invented graph whose every answer can be worked out by eye."""

import pytest

from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

PARENTS = {
    "eye": "any",
    "limb": "any",
    "skin": "any",
    "cataract": "eye",
    "polar_cataract": "cataract",
    "nuclear_cataract": "cataract",
    "squint": "eye",
    "long_fingers": "limb",
    "club_foot": "limb",
    "rash": "skin",
    "freckles": "skin",
}
FEATURES = {
    "Alder syndrome": {"club_foot": 0.9, "squint": 0.9},
    "Alder syndrome 1": {"cataract": 0.9, "long_fingers": 0.9},
    "Alder syndrome 2": {"cataract": 0.5, "freckles": 0.9},
    "Birch disease": {"polar_cataract": 0.9, "rash": 0.2},
    "Cedar disease": {"rash": 0.9},
    **{f"Filler {letter * 3}": {"skin": 0.5} for letter in "abcdefghjklmnopqrstuwyz"},
    **{f"Spare {letter * 3}": {"skin": 0.5} for letter in "abcdefghjklmnopqrstuwyz"},
    **{f"Other {letter * 3}": {"skin": 0.5} for letter in "abcdefghjklmnopqrstuwyz"},
    **{f"Extra {letter * 3}": {"skin": 0.5} for letter in "abcdefghjklmnopqrstuwyz"},
}


def disease(name):
    return "D:" + name.replace(" ", "_")


def reported(*reports):
    """Qualifiers for an edge that these (reference, having, seen) reports were merged into."""
    having, seen = (sum(report[part] for report in reports) for part in (1, 2))
    listed = [{"references": [r], "frequency": n / m, "count": [n, m]} for r, n, m in reports]
    return {"frequency": having / seen, "reports": listed}


@pytest.fixture(scope="session")
def grove(tmp_path_factory):
    nodes = [Node(f"F:{name}", name, "phenotype") for name in ("any", *PARENTS)]
    nodes += [Node(disease(name), name, "disease") for name in (*FEATURES, "Damson disease")]
    nodes += [Node("G:1", "OAK1", "gene"), Node("M:1", "Willowmycin", "drug")]
    nodes += [Node("HP:0003596", "Middle age onset", "attribute")]
    nodes += [Node("HP:0001450", "Y-linked inheritance", "inheritance")]
    edges = [Edge(f"F:{child}", "subclass_of", f"F:{above}") for child, above in PARENTS.items()]
    edges += [
        Edge(disease(name), "has_phenotype", f"F:{term}", qualifiers={"frequency": frequency})
        for name, features in FEATURES.items()
        for term, frequency in features.items()
    ]
    damson = disease("Damson disease")
    both = reported(("PMID:1", 2, 2), ("PMID:2", 2, 8))
    edges += [
        Edge(damson, "has_phenotype", "F:freckles", qualifiers=both),
        Edge(damson, "has_phenotype", "F:squint", qualifiers=reported(("PMID:1", 1, 2))),
        Edge(disease("Alder syndrome 1"), "subclass_of", disease("Alder syndrome")),
        Edge(disease("Alder syndrome 2"), "subclass_of", disease("Alder syndrome")),
        Edge("G:1", "gene_associated_with_condition", disease("Birch disease")),
        Edge("G:1", "gene_associated_with_condition", disease("Cedar disease")),
        Edge(disease("Birch disease"), "has_phenotype", "F:limb", negated=True),
        Edge(disease("Cedar disease"), "has_clinical_course", "HP:0003596"),
        Edge(disease("Birch disease"), "has_mode_of_inheritance", "HP:0001450"),
        Edge("M:1", "has_side_effect", "F:cataract"),
    ]
    folder = tmp_path_factory.mktemp("graphs") / "grove"
    write_records(folder, Manifest("grove"), nodes, edges)
    return EmbeddedStore(folder)


@pytest.fixture(scope="session")
def diagnose(grove):
    """Diagnose on the grove, with findings by their bare names."""
    from kgrag.diagnose.diagnoser import Diagnoser

    diagnoser = Diagnoser(grove)

    def run(*present, absent=(), note=None, top=200, **options):
        observed, excluded = ([f"F:{name}" for name in names] for names in (present, absent))
        return diagnoser.diagnose(note, observed=observed, excluded=excluded, top=top, **options)

    return run
