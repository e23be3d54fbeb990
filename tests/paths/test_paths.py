"""Path ranking, against networkx's enumeration of simple paths."""

import math
from concurrent.futures import ThreadPoolExecutor

import pytest

from kgrag.core.errors import InputError
from kgrag.paths import counting
from kgrag.paths.ranker import PathRanker
from tests.paths.worlds import Scrambled, oracle, random_graph, sketch, stored, triple

RANKERS = ["dwpc", "weights", "gnn"]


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
            [nodes["drug:1"]], [nodes[target]], max_hops=max_hops, ranker="dwpc", top=10**12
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


def test_several_sources_count_as_one_node(world):
    store, nodes, edges = world
    sources = ["drug:0", "drug:3"]
    expected = {}
    for source, other in (sources, sources[::-1]):
        for end, paths in oracle(edges, source, 3).items():
            for path, factor in paths.items():
                if not any(other in edge for edge in path):
                    expected[end] = expected.get(end, 0) + factor
    ranking = PathRanker(store).rank([nodes[id_] for id_ in sources], ranker="dwpc", top=99)
    found = {answer.node.id: math.exp(answer.score) for answer in ranking.answers}
    assert found == pytest.approx(expected, rel=1e-3)


def test_no_path_to_one_target_passes_through_another(world):
    store, nodes, edges = world
    targets, found = ["disease:0", "disease:4"], oracle(edges, "drug:1", 3)
    expected = {
        end: sum(not any(other in edge for edge in path) for path in found[end])
        for end, other in (targets, targets[::-1])
    }
    ranking = PathRanker(store).rank([nodes["drug:1"]], [nodes[id_] for id_ in targets])
    assert {answer.node.id: answer.paths for answer in ranking.answers} == expected


@pytest.mark.parametrize("ranker", RANKERS)
def test_a_score_is_its_cited_paths_and_the_remainder(world, ranker):
    store, nodes, _ = world
    rank = PathRanker(store).rank
    few = rank([nodes["drug:1"]], relation="treats", ranker=ranker)
    assert few.ranker == ranker
    cited = {path.id: path for path in few.evidence}
    for answer in few.answers:
        whole = rank([nodes["drug:1"]], [answer.node], relation="treats", ranker=ranker, top=999)
        scores = {path.edges: path.score for path in whole.evidence}
        assert len(scores) == answer.paths
        assert math.log(sum(map(math.exp, scores.values()))) == pytest.approx(
            answer.score, abs=1e-3
        )
        for path in (cited[id_] for id_ in answer.citations):
            assert path.share == pytest.approx(
                math.exp(scores.pop(path.edges) - answer.score), abs=1e-3
            )
        uncited = sum(math.exp(score - answer.score) for score in scores.values())
        assert answer.remainder == pytest.approx(uncited, abs=1e-3)


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize("max_hops", [1, 2, 3])
def test_a_pair_has_one_score_from_either_end(world, ranker, max_hops):
    store, nodes, _ = world

    def scores(kind):
        return {
            frozenset([node.id, answer.node.id]): answer.score
            for node in nodes.values()
            if node.type == kind
            for answer in PathRanker(store)
            .rank([node], relation="treats", ranker=ranker, max_hops=max_hops)
            .answers
        }

    assert scores("drug") == pytest.approx(scores("disease"), abs=3e-4)
    assert scores("drug")


def test_cited_edges_are_the_graphs_own_and_join_their_nodes(world):
    store, nodes, edges = world
    ranking = PathRanker(store).rank([nodes["disease:1"]], top=99)
    for path in ranking.evidence:
        assert len(set(path.nodes)) == len(path.nodes) == len(path.edges) + 1
        for start, edge, end in zip(path.nodes, path.edges, path.nodes[1:], strict=False):
            assert edge in edges
            assert {edge.subject, edge.object} == {start.id, end.id}
    inferred = [path.score for path in ranking.evidence if len(path.edges) > 1]
    assert inferred == sorted(inferred, reverse=True)
    assert [path.id for path in ranking.evidence] == [
        f"P{n + 1}" for n in range(len(ranking.evidence))
    ]


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize("budget", [3, 20, 10_000])
@pytest.mark.parametrize("targets", [[], ["disease:0"], ["disease:0", "disease:4"]])
def test_the_order_of_a_stores_keys_changes_nothing(world, ranker, budget, targets):
    store, nodes, _ = world
    ends = [nodes["drug:1"], nodes["drug:5"]], [nodes[id_] for id_ in targets]
    plain, scrambled = (
        PathRanker(graph, budget=budget).rank(*ends, relation="treats", ranker=ranker)
        for graph in (store, Scrambled(store))
    )
    assert scrambled == plain


def test_the_budget_truncates_and_exhaustive_lifts_it(world):
    store, nodes, _ = world
    source, options = [nodes["drug:1"]], {"ranker": "dwpc", "top": 99}
    whole = PathRanker(store).rank(source, **options)
    cut = PathRanker(store, budget=15).rank(source, **options)
    assert cut.truncated
    assert "--exhaustive" in cut.warnings[-1]
    assert sum(a.paths for a in cut.answers) < sum(a.paths for a in whole.answers)
    recorded = [{a.node for a in r.answers if a.basis == "recorded"} for r in (cut, whole)]
    assert recorded[0] == recorded[1]
    assert PathRanker(store, budget=15).rank(source, exhaustive=True, **options) == whole


def test_the_budget_drops_the_weakest_node(tmp_path):
    hub = [f"gene:hub gene_associated_with_condition disease:{n}" for n in range(6)]
    store, nodes = sketch(
        tmp_path,
        "drug:a binds gene:hub",
        "drug:a binds gene:rare",
        "gene:rare gene_associated_with_condition disease:x",
        *hub,
    )
    ranking = PathRanker(store, budget=4).rank([nodes["drug:a"]], type="disease", max_hops=2)
    assert [answer.node.id for answer in ranking.answers] == ["disease:x"]


@pytest.mark.parametrize("ranker", ["dwpc", "gnn"])
def test_listing_paths_in_batches_changes_nothing(world, ranker, monkeypatch):
    store, nodes, _ = world
    question = {"sources": [nodes["drug:1"]], "relation": "treats", "ranker": ranker}
    whole = PathRanker(store).rank(**question)
    monkeypatch.setattr(counting, "_PATHS_AT_ONCE", 5)
    assert PathRanker(store).rank(**question) == whole


def test_threads_may_share_a_ranker(world):
    store, nodes, _ = world
    ranker, drugs = PathRanker(store), [node for node in nodes.values() if node.type == "drug"]

    def rank(drug):
        return ranker.rank([drug], relation="treats", ranker="gnn")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rank, drugs)) == [rank(drug) for drug in drugs]


@pytest.fixture
def clinic(tmp_path):
    return sketch(
        tmp_path,
        "drug:known treats disease:x",
        *(f"drug:known treats disease:{n}" for n in range(30)),
        "gene:g gene_associated_with_condition disease:x",
        *(f"drug:{name} binds gene:g" for name in ("harmful", "failed", "new", "novel")),
        "drug:harmful contraindicated_in disease:x",
        "drug:failed !treats disease:x",
        "drug:like chemically_similar_to drug:harmful",
        "drug:lone !treats disease:x",
    )


@pytest.mark.parametrize("ranker", RANKERS)
def test_recorded_answers_come_first_and_contradicted_ones_last(clinic, ranker):
    store, nodes = clinic
    ranking = PathRanker(store).rank([nodes["disease:x"]], relation="treats", ranker=ranker)
    bases = [(answer.node.id, answer.basis) for answer in ranking.answers]
    assert bases[0] == ("drug:known", "recorded")
    assert [basis for _, basis in bases[1:4]] == ["inferred"] * 3
    assert bases[4:] == [("drug:failed", "contradicted"), ("drug:harmful", "contradicted")]
    assert bases.index(("drug:new", "inferred")) + 1 == bases.index(("drug:novel", "inferred"))
    cited = {path.id: path for path in ranking.evidence}
    against = [cited[id_].text for answer in ranking.answers for id_ in answer.against]
    assert against == [
        "disease x is not treated by drug failed.",
        "disease x is a contraindication to drug harmful.",
    ]
    supporting = [e for a in ranking.answers for id_ in a.citations for e in cited[id_].edges]
    assert not any(edge.negated or edge.relation == "contraindicated_in" for edge in supporting)


def test_an_answer_that_only_an_objection_keeps_out_is_named(clinic):
    store, nodes = clinic
    ranking = PathRanker(store).rank([nodes["disease:x"]], relation="treats", max_hops=2, top=2)
    assert [answer.node.id for answer in ranking.answers] == ["drug:known", "drug:new"]
    assert any("contraindication to drug harmful" in warning for warning in ranking.warnings)


def test_a_negative_edge_is_shown_even_where_no_path_is(clinic):
    store, nodes = clinic
    ranking = PathRanker(store).rank([nodes["drug:lone"]], [nodes["disease:x"]])
    assert ranking.answers == ()
    assert [path.text for path in ranking.evidence] == ["drug lone does not treat disease x."]


def test_sources_that_disagree_are_both_cited(tmp_path):
    store, nodes = sketch(tmp_path, "drug:a treats disease:x", "drug:a !treats disease:x")
    (answer,) = PathRanker(store).rank([nodes["drug:a"]], relation="treats").answers
    assert (answer.basis, answer.citations, answer.against) == ("recorded", ("P1",), ("P2",))


def test_novel_leaves_recorded_answers_out(clinic):
    store, nodes = clinic
    ranking = PathRanker(store).rank(
        [nodes["disease:x"]], relation="treats", max_hops=2, novel=True, top=2
    )
    assert [answer.node.id for answer in ranking.answers] == ["drug:new", "drug:novel"]


def test_a_target_that_the_relation_cannot_reach_is_left_out_aloud(clinic):
    store, nodes = clinic
    options = [nodes["gene:g"], nodes["disease:x"]]
    ranking = PathRanker(store).rank([nodes["drug:new"]], options, relation="treats", top=10**12)
    assert [answer.node.id for answer in ranking.answers] == ["disease:x"]
    assert "gene g (gene:g) is left out" in ranking.warnings[0]


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize("ends", [1, 2])
def test_a_graph_without_edges_has_no_paths(tmp_path, ranker, ends):
    nodes, _ = random_graph(0)
    ranking = PathRanker(stored(tmp_path, nodes, [])).rank(nodes[:1], nodes[1:ends], ranker=ranker)
    assert (ranking.answers, ranking.evidence) == ((), ())


def test_a_declared_relation_can_be_predicted_without_an_edge_of_it(clinic):
    store, nodes = clinic
    ranking = PathRanker(store).rank([nodes["drug:new"]], relation="palliates", max_hops=2)
    assert [(a.node.id, a.basis) for a in ranking.answers] == [("disease:x", "inferred")]


@pytest.mark.parametrize("ranker", RANKERS)
def test_a_node_without_edges_has_no_answer(clinic, ranker):
    store, nodes = clinic
    ranking = PathRanker(store).rank([nodes["drug:lone"]], type="gene", ranker=ranker)
    assert (ranking.answers, ranking.evidence) == ((), ())


@pytest.mark.parametrize(
    ("targets", "options", "complaint"),
    [
        ([], {"max_hops": 0}, "from 1 to 5 hops, not 0"),
        ([], {"max_hops": 6}, "from 1 to 5 hops, not 6"),
        ([], {"top": 0}, "at least 1"),
        ([], {"ranker": "magic"}, "gnn, weights, dwpc"),
        ([], {"intent": "magic"}, "connection, mechanism"),
        ([], {"relation": "gene_associated_with_condition"}, "joins: gene and disease"),
        (["gene:g"], {"relation": "treats"}, "from drug to gene"),
        (["gene:g"], {"type": "disease"}, "has the type gene, not disease"),
        (["drug:new"], {}, "Both ends are drug new"),
    ],
)
def test_bad_input_is_explained(clinic, targets, options, complaint):
    store, nodes = clinic
    with pytest.raises(InputError, match=complaint):
        PathRanker(store).rank([nodes["drug:new"]], [nodes[id_] for id_ in targets], **options)
