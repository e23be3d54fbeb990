"""`kgrag train --cases`: priors and edges from a small invented cohort."""

import csv
import sys

import pytest

import kgrag
from kgrag.core.facts import Step
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link

SIGNS = {
    "ague": ["fever", "chills"],
    "croup": ["cough", "stridor"],
    "quinsy": ["fever", "drooling"],
    "gout": ["joint pain"],
    "sciatica": ["leg pain", "backache", "hiccups", "fatigue"],
}
NAMES = "Quillfeather 4471-ZX"
# Quinsy has a finding here that the graph does not give it, and everyone is tired.
NOTES = [
    *[("quinsy", "fever, hiccups and fatigue")] * 15,
    *[("quinsy", "fever and fatigue, but no hiccups")] * 5,
    *[("croup", "cough and fatigue")] * 12,
    ("croup", "cough, fatigue and backache"),
    *[("gout", "joint pain and fatigue")] * 3,
]


@pytest.fixture
def ward(cli, empty_home, tmp_path, monkeypatch):
    """Writes notes as a table, for the graph `ward`, where torch is not installed."""
    monkeypatch.setitem(sys.modules, "torch", None)
    rows = [f"{d},disease,has_phenotype,{s},phenotype" for d, signs in SIGNS.items() for s in signs]
    header = "subject,subject_type,relation,object,object_type"
    (tmp_path / "edges.csv").write_text("\n".join([header, *rows]))
    assert cli("build", tmp_path / "edges.csv", "--name", "ward").code == 0

    def write(notes, name="autumn.csv", patient=None):
        with (tmp_path / name).open("w", newline="") as file:
            csv.writer(file).writerows(
                [("mrn", "story", "dx")]
                + [
                    (patient or f"mrn-{number}", f"Mrs {NAMES} has {text}.", label)
                    for number, (label, text) in enumerate(notes)
                ]
            )
        columns = "--patient-column", "mrn", "--text-column", "story", "--label-column", "dx"
        return "train", "--graph", "ward", "--cases", tmp_path / name, *columns

    return write


def learned(graph, relation="seen_with"):
    store = open_store(graph)
    if Step(relation) not in store.schema.steps:
        return {}
    table = store.scan(relation)
    ends = list(zip(table["subject"].to_pylist(), table["object"].to_pylist(), strict=True))
    edges = store.edges([Link(one, Step(relation), other) for one, other in ends])
    names = [tuple(node.name for node in store.nodes(pair)) for pair in ends]
    return dict(zip(names, edges, strict=True))


def leader(engine, text):
    return engine.diagnose(text).candidates[0]


def test_edges_are_marked_as_learned_from_the_cohort_with_their_counts(cli, ward):
    report = cli(*ward(NOTES), "--name", "mine", "--json").json
    edges = learned("mine")
    # Not fatigue, which all have; not backache, which one has; and a denial is no finding.
    assert {ends: edge.qualifiers["count"] for ends, edge in edges.items()} == {
        ("quinsy", "fever"): [20, 20],
        ("quinsy", "hiccups"): [15, 20],
        ("croup", "cough"): [13, 13],
        ("gout", "joint pain"): [3, 3],
    }
    assert {(edge.origin, edge.sources) for edge in edges.values()} == {
        ("learned", ("cohort autumn",))
    }
    assert learned("mine", "diagnosed_in")["quinsy", "cohort autumn"].qualifiers["count"] == [
        20,
        36,
    ]
    assert report["learned"] == {"patients": 36, "diseases": 3, "edges": 4}
    assert not learned("ward")


def test_the_prior_and_the_edges_change_the_diagnosis_and_are_shown(cli, ward):
    report = cli(*ward(NOTES), "--name", "mine", "--json").json
    before, after = kgrag.Engine.open("ward"), kgrag.Engine.open("mine")
    assert [leader(before, text).node.name for text in ("fever", "hiccups")] == ["ague", "sciatica"]
    assert [leader(after, text).node.name for text in ("fever", "hiccups")] == ["quinsy", "quinsy"]
    result = after.diagnose("hiccups")
    assert result.candidates[0].terms["cohort"] > 0 == result.candidates[1].terms["cohort"]
    assert "quinsy was seen in a cohort with hiccups." in [path.text for path in result.evidence]
    assert not result.warnings
    top = {row["ranker"]: row["value"] for row in report["validation"] if row["measure"] == "top-1"}
    assert top["likelihood"] < 0.5 < top["likelihood + cohort"]
    assert leader(after.restricted(curated_only=True), "fever").node.name == "ague"


def test_nothing_of_a_note_or_of_who_the_patient_is_gets_stored(cli, ward, empty_home):
    assert cli(*ward(NOTES)).code == 0
    assert leader(kgrag.Engine.open("ward"), "hiccups").node.name == "quinsy"
    stored = b"".join(file.read_bytes() for file in empty_home.rglob("*") if file.is_file()).lower()
    assert b"hiccups" in stored
    for secret in ("quillfeather", "4471-zx", "mrn-1", "and fatigue"):
        assert not any(secret.encode(code) in stored for code in ("utf-8", "utf-32-le"))


def test_training_again_replaces_the_earlier_cohort(cli, ward):
    cli(*ward(NOTES))
    outcome = cli(*ward([("gout", "chills")] * 2, "winter.csv"))
    assert "take the place of the cohort autumn" in outcome.err
    assert "nothing was validated" in outcome.err
    assert list(learned("ward")) == [("gout", "chills")]
    assert [source.name for source in open_store("ward").manifest.sources][1:] == ["cohort winter"]


def test_one_patients_many_notes_count_once(cli, ward):
    cli(*ward([("gout", "chills")] * 5, patient="same"))
    assert not learned("ward")
    cli(*ward([("gout", "chills")] * 5, patient="same"), "--min-count", "1")
    assert learned("ward")["gout", "chills"].qualifiers["count"] == [1, 1]


def test_labels_that_the_graph_lacks_are_counted_or_refused(cli, ward):
    outcome = cli(*ward([("gout", "chills"), ("X:1", "fever")]))
    assert (outcome.code, "1 of the 2 labels" in outcome.err) == (0, True)
    outcome = cli(*ward([("X:1", "fever")]))
    assert (outcome.code, "None of the 1" in outcome.err) == (2, True)
