"""Both stores rank alike."""

import pytest

from kgrag.core import settings
from kgrag.graph.neo4j.push import push
from kgrag.graph.shelf import open_store
from kgrag.paths.ranker import PathRanker
from tests.paths.worlds import random_graph, stored


@pytest.mark.parametrize("budget", [20, 10_000])
def test_every_ranker_gives_the_same_result_on_a_server(neo4j, unique, budget):
    nodes, edges = random_graph(0)
    name = unique("ranked")
    embedded = stored(settings.graph_folder(name).parent, nodes, edges, name)
    push(embedded, neo4j.server, f"{name}-pushed")
    rankers = [PathRanker(s, budget=budget) for s in (embedded, open_store(f"{name}-pushed"))]
    drug, disease = nodes[1], nodes[14]
    for ends in ([[drug]], [[disease]], [[drug], [disease]]):
        for ranker in ("dwpc", "weights", "gnn"):
            here, there = (each.rank(*ends, relation="treats", ranker=ranker) for each in rankers)
            assert here.answers
            assert there == here
