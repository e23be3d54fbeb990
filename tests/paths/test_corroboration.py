"""Edges that several sources report."""

import math

import pytest

from kgrag.paths.ranker import PathRanker
from tests.paths.worlds import sketch


@pytest.mark.parametrize(("ranker", "lead"), [("dwpc", 0), ("weights", math.log(3**2))])
def test_sources_count_in_the_learned_rankers_only(tmp_path, ranker, lead):
    store, nodes = sketch(
        tmp_path,
        "drug:a binds gene:1",
        "drug:a binds gene:2 second third",
        "gene:1 gene_associated_with_condition disease:z",
        "gene:2 gene_associated_with_condition disease:z",
    )
    ranking = PathRanker(store).rank([nodes["drug:a"]], [nodes["disease:z"]], ranker=ranker)
    scores = {path.nodes[1].id: path.score for path in ranking.evidence}
    assert scores["gene:2"] - scores["gene:1"] == pytest.approx(lead, abs=1e-3)
