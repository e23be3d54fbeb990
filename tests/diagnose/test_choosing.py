"""Ranking given diseases, some of which have no findings of their own."""

import pytest

from kgrag.core.facts import Edge, Node
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

FINDINGS = {"ague": "fever", "dry pox": "rash", "wet pox": "ooze", "gout": "pain"}
PARENTS = {"tertian ague": "ague", "dry pox": "pox", "wet pox": "pox"}


@pytest.fixture(scope="module", params=["gnn", "likelihood"])
def choose(request, tmp_path_factory):
    diseases = {*FINDINGS, *PARENTS, *PARENTS.values(), "vapours"}
    nodes = [Node(f"D:{name}", name, "disease") for name in diseases]
    nodes += [Node(f"F:{name}", name, "phenotype") for name in FINDINGS.values()]
    edges = [Edge(f"D:{d}", "has_phenotype", f"F:{f}") for d, f in FINDINGS.items()]
    edges += [Edge(f"D:{child}", "subclass_of", f"D:{above}") for child, above in PARENTS.items()]
    folder = tmp_path_factory.mktemp("graphs") / "poxes"
    write_records(folder, Manifest("poxes"), nodes, edges)
    store = EmbeddedStore(folder)

    def run(finding, *names, absent=()):
        return Diagnoser(store).diagnose(
            None,
            observed=[f"F:{finding}"],
            excluded=[f"F:{name}" for name in absent],
            among=[store.key(f"D:{name}") for name in names],
            ranker=request.param,
        )

    return run


@pytest.mark.parametrize(
    ("finding", "disease", "path"),
    [
        ("fever", "tertian ague", "tertian ague is a kind of ague, which has the feature fever."),
        ("ooze", "pox", "pox has the subtype wet pox, which has the feature ooze."),
    ],
)
def test_a_relatives_findings_count_as_an_inference_that_is_cited(choose, finding, disease, path):
    result = choose(finding, "tertian ague", "pox", "gout", "vapours")
    best = result.candidates[0]
    assert (best.node.name, best.explains[0].how) == (disease, "borrowed")
    assert best.terms["relative"] < 0
    assert (result.evidence[0].text, result.evidence[0].kind) == (path, "analogy")
    assert len(result.candidates) == 4
    assert sum(one.probability for one in result.candidates) == pytest.approx(1, abs=1e-3)


def test_a_disease_that_nothing_reaches_is_ranked_with_no_citation(choose):
    gout, vapours = choose("pain", "vapours", "gout", absent=["fever"]).candidates
    assert (gout.node.name, vapours.citations, vapours.unexplained) == ("gout", (), ("F:pain",))


def test_the_order_of_the_set_changes_nothing(choose):
    assert choose("rash", "pox", "ague", "vapours") == choose("rash", "vapours", "ague", "pox")


def test_an_empty_set_has_no_candidates(choose):
    assert choose("rash").candidates == ()
