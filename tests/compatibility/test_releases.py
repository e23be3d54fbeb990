"""What a release has offered or stored, every later one still offers and reads."""

import pytest

import kgrag
from kgrag.graph.shelf import open_store
from kgrag.rank import weights
from tests.compatibility import archives, interface
from tests.compatibility.archives import NAME


@pytest.fixture(params=sorted(archives.FOLDER.glob("home-*.zip")), ids=lambda path: path.stem)
def engine(request, empty_home):
    archives.unpack(request.param)
    return kgrag.Engine.open(NAME)


def test_nothing_that_was_promised_has_gone(empty_home):
    archives.unpack(archives.CURRENT)
    promise = interface.promised()
    assert "--hpo VALUE" in promise["command kgrag diagnose"]
    assert interface.lacking(interface.offered(), promise) == {}


@pytest.mark.parametrize(
    ("later", "broken"),
    [
        (lambda text, top=10, *, new=None: None, False),
        (lambda words, top=10: None, True),
        (lambda text, new=None, top=10: None, True),
        (lambda text, top=5: None, True),
        (lambda text, top=10, *, new: None, True),
    ],
    ids=["a new option", "renamed", "moved", "another default", "a new requirement"],
)
def test_a_signature_may_grow_and_may_not_change(later, broken):
    offer, promise = (
        {"ask": set(interface.parameters(function))}
        for function in (later, lambda text, top=10: None)
    )
    assert bool(interface.lacking(offer, promise)) == broken


def test_a_stored_graph_answers(engine):
    answer = engine.ask("What treats shining sickness?", route="graph")
    (edge,) = answer.evidence[0].edges
    assert [node.name for node in answer.entities] == ["zorbamab"]
    assert (edge.publications, edge.dates) == (("PMID:2",), {"Trial B": "2025-01-01"})
    assert engine.node("X:1").id == "D:1"
    assert not engine.restricted(until=2020).ask("What treats glimmer pox?", route="graph").entities


def test_a_stored_corpus_is_searched_by_words_and_by_meaning(engine):
    for query, document in {"wet cellars": "fever", "luminous at night": "pox"}.items():
        assert engine.search(query, corpus=NAME).evidence[0].document == document


def test_stored_weights_rank(engine, empty_home):
    for task in ("paths", "diagnosis"):
        assert weights.find(open_store(NAME), task).folder.is_relative_to(empty_home)
    ranking = engine.paths("quellatin", relation="treats", ranker="gnn")
    assert (ranking.ranker, ranking.answers[0].node.name) == ("gnn", "glimmer pox")
    diagnosis = engine.diagnose(observed=["P:2"], ranker="gnn")
    assert (diagnosis.ranker, diagnosis.candidates[0].node.name) == ("gnn", "glimmer pox")
