"""The kinds of paths, and which of them are cited."""

import math

import pytest

from kgrag.paths.ranker import PathRanker
from tests.paths.worlds import oracle, random_graph, sketch, stored

ASSOCIATED = "gene_associated_with_condition"


@pytest.mark.parametrize(
    ("kind", "edges"),
    [
        ("recorded", ["drug:a treats disease:z"]),
        ("mechanistic", ["drug:a binds gene:g", f"gene:g {ASSOCIATED} disease:z"]),
        (
            "mechanistic",
            ["gene:a interacts_with gene:g", f"gene:g {ASSOCIATED} disease:z"],
        ),
        (
            "mechanistic",
            [
                f"gene:a {ASSOCIATED} disease:d",
                "disease:d has_phenotype phenotype:p",
                "phenotype:p subclass_of phenotype:z",
            ],
        ),
        ("mechanistic", ["concept:a inhibits concept:b", "concept:b produces concept:z"]),
        ("analogy", ["drug:a treats disease:d", "drug:z treats disease:d"]),
        ("analogy", [f"gene:a {ASSOCIATED} disease:d", f"gene:z {ASSOCIATED} disease:d"]),
        ("analogy", ["concept:a inhibits concept:b", "concept:z inhibits concept:b"]),
        ("analogy", ["drug:a chemically_similar_to drug:b", "drug:b treats disease:z"]),
        ("analogy", ["drug:a binds gene:g", "drug:b binds gene:g", "drug:b treats disease:z"]),
        ("analogy", ["drug:a has_side_effect phenotype:p", "disease:z has_phenotype phenotype:p"]),
        ("analogy", ["drug:a treats disease:d", "disease:z subclass_of disease:d"]),
    ],
)
def test_a_path_is_labelled_by_what_it_passes(tmp_path, kind, edges):
    store, nodes = sketch(tmp_path, *edges)
    (source,), (target,) = ([n for n in nodes.values() if n.id[-2:] == end] for end in (":a", ":z"))
    assert [path.kind for path in PathRanker(store).rank([source], [target]).evidence] == [kind]


def test_an_untyped_mechanism_is_a_chain_that_does_not_turn(tmp_path):
    store, nodes = sketch(
        tmp_path,
        "concept:a inhibits concept:b",
        "concept:b produces concept:onward",
        "concept:rival inhibits concept:b",
    )
    ranking = PathRanker(store).rank([nodes["concept:a"]], intent="mechanism", novel=True)
    assert [answer.node.id for answer in ranking.answers] == ["concept:onward"]


def test_one_sort_of_path_does_not_crowd_out_the_others(tmp_path):
    alike = [f"drug:a treats phenotype:{n}" for n in range(5)]
    alike += [f"disease:z has_phenotype phenotype:{n}" for n in range(5)]
    hub = [f"drug:{n} binds gene:g" for n in range(300)]
    store, nodes = sketch(
        tmp_path, *alike, *hub, "drug:a binds gene:g", f"gene:g {ASSOCIATED} disease:z"
    )
    ranking = PathRanker(store).rank([nodes["drug:a"]], [nodes["disease:z"]], top=3)
    assert [path.nodes[1].id for path in ranking.evidence] == [
        "phenotype:0",
        "phenotype:1",
        "gene:g",
    ]


@pytest.mark.parametrize("ranker", ["dwpc", "gnn"])
def test_a_mechanism_counts_only_paths_through_genes(tmp_path, ranker):
    nodes, edges = random_graph(0)
    store = stored(tmp_path, nodes, edges)
    expected = {}
    for end, paths in oracle(edges, "drug:0", 3).items():
        for path, factor in paths.items():
            inner = {id_ for start, _, stop in path for id_ in (start, stop)} - {"drug:0", end}
            if end.startswith("disease") and all(id_.startswith("gene") for id_ in inner):
                expected.setdefault(end, []).append(factor)
    ranking = PathRanker(store).rank(nodes[:1], type="disease", intent="mechanism", ranker=ranker)
    assert {a.node.id: a.paths for a in ranking.answers} == {k: len(v) for k, v in expected.items()}
    assert "analogy" not in {path.kind for path in ranking.evidence}
    if ranker == "dwpc":
        sums = {end: sum(factors) for end, factors in expected.items()}
        assert {a.node.id: math.exp(a.score) for a in ranking.answers} == pytest.approx(sums, 1e-3)
