"""Diagnosis on the real graphs, and the promises that hold for any patient."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kgrag
from kgrag.core.facts import Edge, Node, Step
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.store import Link
from kgrag.graph.writer import write_records

# Ectopia lentis, tall stature, aortic root aneurysm, arachnodactyly, pneumothorax.
MARFAN = ["HP:0001083", "HP:0000098", "HP:0002616", "HP:0001166", "HP:0002107"]
# Findings of many systems, some of them forms of others, and the root of them all.
POOL = [
    *MARFAN,
    *("HP:0001250", "HP:0002069", "HP:0001249", "HP:0000252", "HP:0000365", "HP:0000407"),
    *("HP:0000518", "HP:0000478", "HP:0001629", "HP:0002240", "HP:0001873", "HP:0000118"),
]
findings = st.lists(st.sampled_from(POOL), min_size=1, max_size=6, unique=True)
rankers = st.sampled_from(["gnn", "likelihood"])
examples = settings(max_examples=25, deadline=None, derandomize=True)


def ids(node):
    return {node.id, *node.xrefs}


@pytest.mark.parametrize("graph", ["rare", pytest.param("biomed", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("observed", "disease"),
    [
        (MARFAN, "OMIM:154700"),
        # Kayser-Fleischer ring, cirrhosis, tremor: Wilson disease.
        (["HP:0200032", "HP:0001394", "HP:0001337"], "OMIM:277900"),
        # Angiokeratoma, acroparesthesia, proteinuria, hypohidrosis: Fabry disease.
        (["HP:0001014", "HP:0031006", "HP:0000093", "HP:0000966"], "OMIM:301500"),
    ],
)
def test_a_textbook_picture_puts_its_disease_first(request, graph, observed, disease):
    result = request.getfixturevalue(graph).diagnose(observed=observed)
    assert result.ranker == "gnn"
    assert disease in ids(result.candidates[0].node)


@examples
@given(present=findings, absent=findings, ranker=rankers)
def test_an_absent_finding_never_raises_a_score(rare, present, absent, ranker):
    def scores(excluded):
        result = rare.diagnose(observed=present, excluded=excluded, ranker=ranker, top=100)
        return {candidate.node.id: candidate.score for candidate in result.candidates}

    before, after = scores(absent[1:]), scores(absent)
    assert before.keys() == after.keys()
    assert all(after[disease] <= before[disease] for disease in before)


@examples
@given(present=findings, absent=findings, ranker=rankers, data=st.data())
def test_the_order_and_repetition_of_findings_change_nothing(rare, present, absent, ranker, data):
    first = rare.diagnose(observed=present, excluded=absent, ranker=ranker)
    shuffled = [data.draw(st.permutations(each + each[:1])) for each in (present, absent)]
    second = rare.diagnose(observed=shuffled[0], excluded=shuffled[1], ranker=ranker)
    assert {**first.to_dict(), "findings": None} == {**second.to_dict(), "findings": None}


@examples
@given(present=findings, absent=findings, ranker=rankers)
def test_a_score_is_its_cited_paths_its_terms_and_a_remainder(rare, present, absent, ranker):
    profile = kgrag.Profile(age=4, sex="female")
    result = rare.diagnose(observed=present, excluded=absent, ranker=ranker, profile=profile)
    paths = {path.id: path for path in result.evidence}
    for one in result.candidates:
        cited = sum(paths[citation].score for citation in one.citations)
        assert one.score == pytest.approx(cited + sum(one.terms.values()) + one.remainder, abs=1e-3)
        # The remainder is uncited support. Below zero, it would be hiding a cost.
        assert one.remainder > -0.002
        denied = [bearing.finding for bearing in one.against if bearing.how == "denied"]
        assert sorted([*(b.finding for b in one.explains), *one.unexplained, *denied]) == sorted(
            present
        )
        for bearing in (*one.explains, *one.against):
            nodes = paths[bearing.citation].nodes
            assert (nodes[0], nodes[-1].id) == (one.node, bearing.finding)
            assert len(set(nodes)) == len(nodes)
    chances = [one.probability for one in result.candidates]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) + result.none_of_these == pytest.approx(1)
    assert [path.score for path in result.evidence] == sorted(
        (path.score for path in result.evidence), reverse=True
    )


def test_every_cited_edge_is_in_the_graph_in_its_true_direction(biomed, biomed_store):
    result = biomed.diagnose(observed=POOL[:8], excluded=POOL[8:12], top=30)
    hows = {b.how for one in result.candidates for b in (*one.explains, *one.against)}
    assert hows >= {"exact", "narrower", "borrowed", "absent"}
    edges = [edge for path in result.evidence for edge in path.edges]
    key = biomed_store.key
    links = [Link(key(e.subject), Step(e.relation), key(e.object), e.negated) for e in edges]
    assert biomed_store.edges(links) == edges
    assert all(edge.sources and edge.dates for edge in edges)


def test_asking_for_fewer_candidates_changes_neither_scores_nor_probabilities(rare):
    def ranking(top):
        candidates = rare.diagnose(observed=MARFAN, top=top).candidates
        return [(one.node.id, one.score, one.probability) for one in candidates]

    assert ranking(3) == ranking(40)[:3]


def test_a_vague_picture_leaves_most_of_the_probability_to_none_of_these(rare):
    result = rare.diagnose(observed=["HP:0001945", "HP:0012735"])  # fever, cough
    assert result.candidates[0].probability < 0.2
    assert result.none_of_these > 0.5
    assert "a common illness has no right answer" in result.coverage


def test_a_disease_of_the_testes_is_marked_down_for_a_woman_only(rare):
    def sex_term(sex):
        result = rare.diagnose(observed=["HP:0000027"], profile=kgrag.Profile(sex=sex), top=100)
        return min(c.terms["sex"] for c in result.candidates if "Spermatogenic" in c.node.name)

    assert sex_term("female") < -1 < sex_term("male")


def test_an_unknown_id_or_one_that_is_no_finding_is_a_warning_among_known_ones(rare):
    result = rare.diagnose(observed=[*MARFAN, "HP:9999999", "OMIM:154700"])
    assert result.candidates == rare.diagnose(observed=MARFAN).candidates
    assert "HP:9999999" in result.warnings[0]
    assert "OMIM:154700 (Marfan syndrome)" in result.warnings[1]


def test_an_obsolete_id_follows_its_replacement(rare):
    # hp.obo gives HP:0002279 as an alt_id of Seizure.
    assert rare.diagnose(observed=["HP:0002279"]).findings[0].node.id == "HP:0001250"


def test_absent_findings_alone_rank_nothing(rare):
    result = rare.diagnose(excluded=MARFAN)
    assert (result.candidates, result.evidence, result.none_of_these) == ((), (), 1)
    assert len(result.findings) == len(MARFAN)


def test_hundreds_of_findings_are_cut_to_the_most_specific_with_a_warning(rare, rare_store):
    keys = rare_store.scan("has_phenotype")["object"].unique().to_pylist()[:230]
    result = rare.diagnose(observed=rare_store.catalog.ids(keys), top=1)
    assert result.candidates
    assert "Of 230 present findings" in result.warnings[0]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"observed": ["HP:9999999"]}, "HP:9999999"),
        ({"observed": "HP:0001250"}, "list of ids"),
        ({"observed": MARFAN, "ranker": "dwpc"}, "gnn or likelihood"),
        ({"observed": MARFAN, "top": 0}, "1 or more"),
    ],
)
def test_bad_arguments_are_named(rare, arguments, complaint):
    with pytest.raises(kgrag.InputError, match=complaint):
        rare.diagnose(**arguments)


def test_diagnosing_ids_loads_neither_spacy_nor_torch_nor_the_encoder(rare):
    rare.diagnose(observed=MARFAN)
    program = (
        f"import sys, kgrag; kgrag.Engine.open('rare').diagnose(observed={MARFAN}); "
        "print(*{'spacy', 'torch', 'tokenizers', 'kgrag.link.linker'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


def small_graph(folder, types, *triples):
    ends = {end: kind for s, _, o in triples for end, kind in zip((s, o), types, strict=True)}
    nodes = [Node(f"X:{name}", name, kind) for name, kind in ends.items()]
    edges = [Edge(f"X:{s}", relation, f"X:{o}") for s, relation, o in triples]
    write_records(folder / "small", Manifest("small"), nodes, edges)
    return EmbeddedStore(folder / "small")


@pytest.mark.parametrize("ranker", ["gnn", "likelihood"])
@pytest.mark.parametrize(
    ("types", "relation", "finding_first"),
    [
        (("concept", "concept"), "has_symptom", False),
        (("concept", "concept"), "manifestation_of", True),
        (("disease", "phenotype"), "brings_on", False),
        (("phenotype", "disease"), "points_to", True),
    ],
)
def test_any_relation_between_diseases_and_findings_serves(
    tmp_path, types, relation, finding_first, ranker
):
    pairs = [("flu", "fever"), ("flu", "cough"), ("asthma", "cough"), ("gout", "pain")]
    triples = [(b, relation, a) if finding_first else (a, relation, b) for a, b in pairs]
    diagnoser = Diagnoser(small_graph(tmp_path, types, *triples))
    result = diagnoser.diagnose(None, observed=["X:cough", "X:fever"], ranker=ranker)
    explained = {one.node.name: len(one.explains) for one in result.candidates}
    assert explained == {"flu": 2, "asthma": 1}
    assert ranker == "gnn" or result.candidates[0].node.name == "flu"


def test_a_hierarchy_with_a_cycle_still_ends(tmp_path):
    cycle = [("a", "subclass_of", "b"), ("b", "subclass_of", "c"), ("c", "subclass_of", "a")]
    store = small_graph(tmp_path, ("concept", "concept"), ("flu", "has_symptom", "a"), *cycle)
    (flu,) = Diagnoser(store).diagnose(None, observed=["X:c"]).candidates
    assert [bearing.finding for bearing in flu.explains] == ["X:c"]


@pytest.mark.parametrize("relation", ["never_shows", "has_side_effect"])
def test_a_graph_that_gives_no_disease_a_finding_says_so(tmp_path, relation):
    store = small_graph(tmp_path, ("disease", "phenotype"), ("flu", relation, "rash"))
    with pytest.raises(kgrag.InputError, match=relation):
        Diagnoser(store)


def test_a_disease_of_pregnancy_is_not_offered_first_to_a_man(rare):
    findings = ["HP:0002875", "HP:0012764", "HP:0010741", "HP:0030848", "HP:0030830"]

    def first(sex):
        diagnosis = rare.diagnose(observed=findings, profile=kgrag.Profile(sex=sex))
        return diagnosis.candidates[0].node.name

    assert first("female") == "Peripartum cardiomyopathy" != first("male")
