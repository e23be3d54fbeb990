"""Path ranking by DWPC, against networkx's enumeration of simple paths."""

import math
import random
from collections import Counter
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from kgrag.core.errors import InputError
from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from kgrag.rank.paths import PathRanker

SIGNATURES = [
    ("drug", "treats", "disease", 10),
    ("drug", "binds", "gene", 20),
    ("drug", "chemically_similar_to", "drug", 6),
    ("drug", "has_side_effect", "phenotype", 12),
    ("gene", "gene_associated_with_condition", "disease", 16),
    ("gene", "upregulated_in", "disease", 10),
    ("gene", "interacts_with", "gene", 12),
    ("gene", "regulates", "gene", 12),
    ("disease", "has_phenotype", "phenotype", 12),
    ("disease", "subclass_of", "disease", 4),
]
SYMMETRIC = {"chemically_similar_to", "interacts_with"}


def stored(folder, nodes, edges):
    write_records(folder / "graph", Manifest("test"), nodes, edges)
    return EmbeddedStore(folder / "graph")


def random_graph(seed):
    """Nodes and edges, with loops, parallel edges, negative edges and confidences."""
    chance = random.Random(seed)
    types = ("drug", "gene", "disease", "phenotype")
    nodes = [Node(f"{t}:{n}", f"{t} {n}", t) for t in types for n in range(7)]
    edges = {}
    for subject, relation, object_, count in SIGNATURES:
        for _ in range(count):
            ends = [f"{subject}:{chance.randrange(7)}", f"{object_}:{chance.randrange(7)}"]
            start, end = sorted(ends) if relation in SYMMETRIC else ends
            edges[start, relation, end] = Edge(
                start,
                relation,
                end,
                negated=relation == "has_phenotype" and chance.random() < 0.2,
                sources=("test",),
                confidence=chance.choice([1.0, 1.0, 0.5]),
            )
    return nodes, list(edges.values())


def oracle(edges, source, max_hops):
    """For each node, the DWPC of each simple path to it, by the path's edges."""
    edges = [edge for edge in edges if not edge.negated]

    def ends(edge):
        far = "subject" if edge.relation in SYMMETRIC else "object"
        return {(edge.subject, edge.relation, "subject"), (edge.object, edge.relation, far)}

    degree = Counter(end for edge in edges for end in ends(edge))
    graph = nx.MultiGraph([(edge.subject, edge.object, edge, {}) for edge in edges])
    found = {}
    for path in nx.all_simple_edge_paths(graph, source, set(graph) - {source}, max_hops):
        factors = [
            e.confidence * math.prod(degree[end] for end in ends(e)) ** -0.4 for *_, e in path
        ]
        found.setdefault(path[-1][1], {})[tuple(triple(e) for *_, e in path)] = math.prod(factors)
    return found


def triple(edge):
    return edge.subject, edge.relation, edge.object


@pytest.fixture(scope="module", params=[0, 1, 2])
def world(request, tmp_path_factory):
    nodes, edges = random_graph(request.param)
    store = stored(tmp_path_factory.mktemp("world"), nodes, edges)
    return store, {node.id: node for node in nodes}, edges


@pytest.mark.parametrize("max_hops", [1, 2, 3, 4])
@pytest.mark.parametrize("source", ["drug:0", "gene:1", "disease:2"])
def test_scores_are_sums_over_simple_paths(world, source, max_hops):
    store, nodes, edges = world
    expected = oracle(edges, source, max_hops)
    ranking = PathRanker(store).rank([nodes[source]], max_hops=max_hops, ranker="dwpc", top=99)
    assert {answer.node.id for answer in ranking.answers} == set(expected)
    for answer in ranking.answers:
        paths = expected[answer.node.id]
        assert answer.paths == len(paths)
        assert answer.score == pytest.approx(math.log(sum(paths.values())), abs=1e-4)
    assert not ranking.truncated


@pytest.mark.parametrize("max_hops", [1, 2, 3, 4])
def test_two_given_nodes_get_every_path_with_its_score(world, max_hops):
    store, nodes, edges = world
    expected = oracle(edges, "drug:1", max_hops)
    for target in ("disease:0", "gene:3", "drug:2", "phenotype:4"):
        ranking = PathRanker(store).rank(
            [nodes["drug:1"]], [nodes[target]], max_hops=max_hops, ranker="dwpc", top=999
        )
        cited = {tuple(map(triple, p.edges)): math.exp(p.score) for p in ranking.evidence}
        assert cited == pytest.approx(expected.get(target, {}), rel=1e-3)


def test_the_best_few_are_those_that_enumeration_finds(world):
    store, nodes, edges = world
    found = oracle(edges, "disease:1", 3)
    treating = {edge.subject for edge in edges if triple(edge)[1:] == ("treats", "disease:1")}
    drugs = sorted(
        (drug for drug in found if drug.startswith("drug")),
        key=lambda drug: (drug not in treating, -sum(found[drug].values())),
    )
    ranking = PathRanker(store).rank([nodes["disease:1"]], relation="treats", ranker="dwpc", top=4)
    assert [answer.node.id for answer in ranking.answers] == drugs[:4]
    assert [a.basis == "recorded" for a in ranking.answers] == [d in treating for d in drugs[:4]]
