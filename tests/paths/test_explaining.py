"""Which paths explain an answer, and which relations and types they may take."""

import pytest

from kgrag.core.facts import Edge
from kgrag.paths.ranker import PathRanker
from tests.paths.worlds import nodes_of, sketch, stored

BY_SIDE_EFFECT = (
    "drug:a has_side_effect phenotype:rash",
    "drug:b has_side_effect phenotype:rash",
    "drug:b treats disease:x",
)
BY_TARGET = ("drug:a binds gene:g", "gene:g gene_associated_with_condition disease:x")


def cited(ranking):
    return {tuple(edge.relation for edge in path.edges) for path in ranking.evidence}


@pytest.mark.parametrize("relation", ["treats", None])
def test_a_side_effect_explains_nothing_beside_a_target(tmp_path, relation):
    store, nodes = sketch(tmp_path, *BY_SIDE_EFFECT, *BY_TARGET)
    ranking = PathRanker(store).rank([nodes["drug:a"]], [nodes["disease:x"]], relation=relation)
    assert cited(ranking) == {("binds", "gene_associated_with_condition")}
    assert ranking.answers[0].paths == 2
    assert ranking.answers[0].remainder > 0


def test_a_side_effect_is_cited_where_there_is_nothing_else(tmp_path):
    store, nodes = sketch(tmp_path, *BY_SIDE_EFFECT)
    ranking = PathRanker(store).rank([nodes["drug:a"]], relation="treats")
    assert cited(ranking) == {("has_side_effect", "has_side_effect", "treats")}


def test_edges_that_refine_others_or_belong_to_a_mechanism_add_no_paths(tmp_path):
    store, nodes = sketch(
        tmp_path,
        *BY_TARGET,
        "drug:a decreases_activity_of gene:g",
        "gene:g gene_causes_condition disease:x",
        "drug:a mechanism_step gene:g",
    )
    rank = PathRanker(store).rank
    assert rank([nodes["drug:a"]], [nodes["disease:x"]]).answers[0].paths == 1
    asked = rank([nodes["gene:g"]], relation="gene_causes_condition")
    assert asked.answers[0].basis == "recorded"
    assert ("gene_causes_condition",) in cited(asked)


@pytest.mark.parametrize("targets", [[], ["disease:x"]])
def test_paths_keep_to_the_types_that_they_may_pass(tmp_path, targets):
    through_drug = ("drug:a chemically_similar_to drug:b", "drug:b treats disease:x")
    store, nodes = sketch(tmp_path, *through_drug, *BY_TARGET)
    ends = [nodes[one] for one in targets]
    ranking = PathRanker(store).rank([nodes["drug:a"]], ends, type="disease", via=["drug"])
    assert cited(ranking) == {("chemically_similar_to", "treats")}


def test_a_relation_between_like_nodes_is_predicted_from_either_end(tmp_path):
    store, nodes = sketch(
        tmp_path, "disease:low subclass_of disease:mid", "disease:mid subclass_of disease:top"
    )
    found = {
        reverse: {
            answer.node.id: answer.basis
            for answer in PathRanker(store)
            .rank([nodes["disease:mid"]], relation="subclass_of", reverse=reverse)
            .answers
        }
        for reverse in (False, True)
    }
    assert found == {
        False: {"disease:top": "recorded", "disease:low": "contradicted"},
        True: {"disease:low": "recorded", "disease:top": "contradicted"},
    }


def test_a_shared_attribute_ends_a_path_and_joins_nothing(tmp_path):
    store, nodes = sketch(tmp_path, *(f"disease:{n} has_attribute attribute:acute" for n in "xy"))
    found = PathRanker(store).rank([nodes["disease:x"]]).answers
    assert [answer.node.id for answer in found] == ["attribute:acute"]


def test_a_drafted_edge_alone_is_no_record(tmp_path):
    origins = {"phenotype:a": "drafted", "phenotype:b": "curated"}
    edges = [Edge("disease:x", "has_phenotype", end, origin=one) for end, one in origins.items()]
    disease, *_ = nodes = nodes_of(edges)
    found = PathRanker(stored(tmp_path, nodes, edges)).rank([disease]).answers
    assert {one.node.id: one.basis for one in found} == {
        "phenotype:a": "inferred",
        "phenotype:b": "recorded",
    }


def test_a_test_for_a_disease_is_no_lead_for_treating_it(tmp_path):
    store, nodes = sketch(
        tmp_path,
        *BY_TARGET,
        "procedure:t diagnoses disease:x",
        "procedure:p treats disease:y",
        "drug:b treats disease:y",
    )
    ranking = PathRanker(store).rank([nodes["disease:x"]], relation="treats", novel=True)
    assert [answer.node.id for answer in ranking.answers] == ["drug:a"]
