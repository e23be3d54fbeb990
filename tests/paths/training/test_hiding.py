"""A store that hides edges must equal one that never had them."""

import numpy as np
import pytest

from kgrag.core.facts import Step
from kgrag.graph.store import Link
from kgrag.paths.training.hiding import HidingStore, Triple, triples
from tests.paths.worlds import random_graph, stored, triple


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hiding")
    nodes, edges = random_graph(0)
    gone = [edge for edge in edges[::3] if not edge.negated]
    whole = stored(folder, nodes, edges, "whole")
    hidden = [Triple(whole.key(s), relation, whole.key(o)) for s, relation, o in map(triple, gone)]
    rest = [edge for edge in edges if edge not in gone]
    return HidingStore(HidingStore(whole, hidden[:9]), hidden[9:]), stored(folder, nodes, rest)


@pytest.mark.parametrize("negated", [False, True])
@pytest.mark.parametrize("types", [None, ["gene", "phenotype"]])
def test_hops_and_their_degrees_agree(pair, negated, types):
    everything, steps = np.arange(len(pair[1].catalog)), pair[1].schema.steps
    seen, real = (
        vars(store.hop(everything, steps, types=types, negated=negated)) for store in pair
    )
    np.testing.assert_equal(seen, real)


def test_degrees_edges_and_scans_agree(pair):
    everything, steps = np.arange(len(pair[1].catalog)), pair[1].schema.steps
    np.testing.assert_equal(*(store.degrees(everything, steps) for store in pair))
    for step in (Step("binds", reverse=True), Step("interacts_with")):
        links = [
            Link(start, step, end) for start in everything.tolist() for end in everything.tolist()
        ]
        assert pair[0].edges(links) == pair[1].edges(links)
        assert triples(pair[0], step.relation) == triples(pair[1], step.relation)
