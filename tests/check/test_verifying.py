"""Sentences against the facts in `tests/small_graph.py`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgrag import InputError
from kgrag.core.facts import Path
from kgrag.core.verbalise import describe
from kgrag.graph.store import Link, fetch_paths

TRUE = [
    "Gout is treated with allopurinol.",
    "Doctors may prescribe **probenecid** to manage gout.",
    "Nausea is a known side effect of allopurinol.",
    "Mutations in the FBN1 gene cause Marfan syndrome, which can present with scoliosis.",
    "In Marfan syndrome, spider fingers are a common finding.",
    "Features of Marfan syndrome include arachnodactyly, ectopia lentis, and scoliosis.",
    "Marfan syndrome causes scoliosis but not seizures.",
    "Allopurinol, which binds XDH, treats gout and can cause nausea.",
    "Allopurinol treats gout, while naproxen binds PTGS2.",
    "Corticosteroids such as prednisone are used to treat asthma.",
    "Prednisone leads to lower PTGS2 expression.",
    "Allopurinol and naproxen bind XDH and PTGS2, respectively.",
    "Allopurinol inhibits XDH.",
    "FBN1 is a well-established risk factor for Marfan syndrome.",
    "Allopurinol has long been a cornerstone in the management of gout.",
    "Evidence supports a role for FBN1 in Marfan syndrome.",
    "Nausea sometimes develops during treatment with allopurinol.",
    "PTGS2 is downregulated following prednisone treatment.",
    "Marfan syndrome has the following features: scoliosis and arachnodactyly.",
    "Nausea can happen while taking allopurinol.",
    "Prednisone is a member of the corticosteroids drug class.",
    "Cases of nausea have occurred with allopurinol.",
    "The benefits of allopurinol come at the cost of nausea.",
    "FBN1 plays a crucial role in Marfan syndrome.",
    "MDM2 is up-regulated by prednisone.",
    "Allopurinol treats gout. The drug's targets include XDH.",
    "MDM2 is under the control of TP53.",
    "XDH and TP53 interact with each other.",
    "Marfan syndrome can cause a lens anomaly.",
    "Arachnodactyly occurs in about 90% of patients with Marfan syndrome.",
    "FBN1 is associated with Marfan syndrome (OMIM, PMID:1).",
    "Marfan syndrome, a disorder of connective tissue, is caused by FBN1.",
    "Marfan syndrome is a disorder of connective tissue.",
    "Prednisone treats two diseases.",
    "FBN1 is chelated by probenecid.",
    "There is no evidence that allopurinol treats asthma.",
    "Allopurinol treats gout. It binds XDH. Side effects include nausea.",
    "## Marfan syndrome\n\nFeatures:\n- Skeletal: scoliosis\n- Arachnodactyly (spider fingers)",
    "| Drug | Treats |\n|---|---|\n| Prednisone | Asthma |",
    "Marfan syndrome is inherited by\nautosomal dominant inheritance.",
]
UNSUPPORTED = {
    "another entity": "Allopurinol treats asthma.",
    "an unknown entity": "Allopurinol treats Kellner syndrome.",
    "one wrong item": "Asthma is treated with prednisone and probenecid.",
    "another relation": "Allopurinol upregulates XDH.",
    "the opposite relation": "Prednisone increases the expression of PTGS2.",
    "treating is not palliating": "Allopurinol palliates gout.",
    "one of two verbs": "Naproxen binds and downregulates PTGS2.",
    "an unrecorded action": "Naproxen inhibits PTGS2.",
    "direction": "MDM2 regulates TP53.",
    "direction, passive": "TP53 is regulated by MDM2.",
    "direction, noun": "Marfan syndrome is a symptom of scoliosis.",
    "direction, hierarchy": "Lens anomaly is a kind of ectopia lentis.",
    "direction, unlisted relation": "FBN1 chelates probenecid.",
    "denial of a missing edge": "Allopurinol does not treat asthma.",
    "the wrong antecedent": "Allopurinol binds XDH, which treats gout.",
    "an indication as a side effect": "Gout can happen while taking allopurinol.",
    "an unknown word after the name": "Allopurinol allergy causes nausea.",
    "an everyday word as the subject": "Zinc treats gout.",
    "an everyday word in a list": "Allopurinol and zinc treat gout.",
    "an everyday word before an aside": "Zinc, like allopurinol, treats gout.",
    "an everyday word in a cleft": "Allopurinol aside, it is zinc that treats gout.",
    "an unknown word of doubt": "Allopurinol is rumoured to treat gout.",
    "an unknown word of ending": "Allopurinol has ceased to treat gout.",
    "an unknown word that changes the name": "Allopurinol causes relief of nausea.",
    "an unknown limit": "In winter, allopurinol treats gout.",
    "an invented half": "Allopurinol treats gout and regrows lost hair.",
    "an invented aside": "Marfan syndrome, which is spread by ticks, causes scoliosis.",
    "an invented gloss": "Marfan syndrome causes arachnodactyly (a brain tumour).",
    "an invented half in small words": "Allopurinol treats gout and has a good reputation.",
    "an adjective that asserts": "Allopurinol is harmful for gout.",
    "an object in small words": "Allopurinol binds on cell surfaces.",
    "a gene that is not at fault": "A normal FBN1 gene causes Marfan syndrome.",
    "an excess of a gene": "Marfan syndrome is caused by too much FBN1.",
    "selectivity": "Allopurinol selectively inhibits XDH.",
    "a judgement": "Allopurinol is popular.",
    "a light verb": "Allopurinol makes gout.",
    "a stronger verb": "Allopurinol cures gout.",
    "safety": "Allopurinol is a safe treatment for gout.",
    "an echo": "Allopurinol treats gout and causes it.",
    "a wrong type": "Allopurinol is a gene that binds XDH.",
    "a wrong frequency": "Ectopia lentis occurs in 95% of patients with Marfan syndrome.",
    "always": "Marfan syndrome always causes scoliosis.",
    "a wrong count": "Prednisone treats 14 diseases.",
    "an invented paper": "FBN1 is associated with Marfan syndrome (PMID:2).",
    "another source": "According to Orphanet, FBN1 is associated with Marfan syndrome.",
    "a bare reference": "See PMID:2.",
    "no node at all": "Green tea dissolves kidney stones.",
    "a pronoun with no referent": "It treats gout.",
    "a heading that asserts": "## Vaccines cause autism",
}
CONTRADICTED = [
    "Allopurinol doesn't treat gout.",
    "It is not true that allopurinol treats gout.",
    "False: allopurinol treats gout.",
    "Allopurinol is ineffective against gout.",
    "There is no evidence that allopurinol treats gout.",
    "Marfan syndrome causes neither seizures nor scoliosis.",
    "Allopurinol does not treat asthma or bind XDH.",
    "Allopurinol treats gout and has no side effects.",
    "Seizures are a feature of Marfan syndrome.",
]


def statuses(engine, text):
    return [claim.status for claim in engine.verify(text).claims]


@pytest.mark.parametrize("text", TRUE)
def test_a_true_text_is_supported(small, text):
    assert {
        (claim.status, claim.failed and claim.reason) for claim in small.verify(text).claims
    } == {("supported", False)}


@pytest.mark.parametrize("fault", UNSUPPORTED)
def test_what_the_graph_does_not_record_is_unsupported_and_cites_nothing(small, fault):
    result = small.verify(UNSUPPORTED[fault])
    assert [(claim.status, claim.citations) for claim in result.claims] == [("unsupported", ())]
    assert result.claims[0].reason and result.text.endswith("[unsupported]")


@pytest.mark.parametrize("text", CONTRADICTED)
def test_the_opposite_of_an_edge_is_contradicted_by_that_edge(small, text):
    result = small.verify(text)
    assert [(claim.status, claim.citations) for claim in result.claims] == [
        ("contradicted", ("P1",))
    ]
    assert result.evidence[0].edges


def test_each_citation_is_the_edge_that_the_sentence_states(small):
    result = small.verify(
        "TP53 regulates MDM2 [P7]. Gout is caused by XDH and treated by allopurinol."
    )
    edges = {
        path.id: [(e.subject, e.relation, e.object) for e in path.edges] for path in result.evidence
    }
    assert [[edges[id] for id in claim.citations] for claim in result.claims] == [
        [[("NCBIGene:3", "regulates", "NCBIGene:4")]],
        [
            [("NCBIGene:1", "gene_associated_with_condition", "DOID:0")],
            [("DrugBank:DB0", "treats", "DOID:0")],
        ],
    ]
    assert "P7" not in result.text


def test_each_item_of_a_list_is_judged_with_its_introduction(small):
    items = "\n1. Prednisone\n2. Naproxen"
    assert statuses(small, f"Drugs that treat asthma include:{items}") == [
        "supported",
        "unsupported",
    ]
    assert statuses(small, f"Drugs that cure asthma include:{items}") == ["unsupported"] * 3


def test_a_conflict_cites_both_sides(small):
    result = small.verify("Homocystinuria causes seizures.")
    assert [path.edges[0].negated for path in result.evidence] == [False, True]
    assert "conflict" in result.claims[0].reason


def test_a_question_or_a_courtesy_states_no_fact(small):
    assert statuses(small, "Does it help? Please consult your doctor.") == ["uncited"] * 2


def test_strict_keeps_only_what_is_supported_and_the_headings_over_it(small):
    text = "Features of gout:\n- Seizure\n\nFeatures of Marfan syndrome:\n- Nausea\n- Scoliosis"
    result = small.verify(text, strict=True)
    assert result.text == "Features of Marfan syndrome:\n- Scoliosis [P1]"
    assert result.warnings == ("2 sentences were removed for lack of support.",)


def test_a_bland_word_before_the_relation_is_passed_over_and_named(small):
    (claim,) = small.verify("Scientists have drawn a link between FBN1 and Marfan syndrome.").claims
    assert (claim.status, claim.reason) == ("supported", 'Not checked: "drawn".')


def test_a_long_chain_of_loosely_joined_names_is_judged(small):
    (claim,) = small.verify(f"It gives a {'child both scoliosis ' * 60}and nausea.").claims
    assert claim.failed


def test_empty_text_is_bad_input(small):
    with pytest.raises(InputError, match="empty"):
        small.verify(" \n")


WORDS = sorted({word for text in (*TRUE, *UNSUPPORTED.values()) for word in text.split(" ")})


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*WORDS, *"()[]:;,|\n", "besides", "it"]) | st.text(max_size=3), max_size=14
    )
)
def test_any_jumble_of_words_gets_verdicts_whose_citations_resolve(small, words):
    result = small.verify(" ".join(["The", *words][len(words) % 2 :]).strip() or "x")
    assert {id for claim in result.claims for id in claim.citations} == {
        e.id for e in result.evidence
    }


def test_every_relation_is_read_in_the_words_that_kgrag_writes_it_in(biomed, biomed_store):
    store = biomed_store
    for step in store.schema.steps:
        edges = store.scan(step.relation).slice(0, 1).to_pylist()[0]
        ends = (edges["subject"], edges["object"])[:: -1 if step.reverse else 1]
        (path,) = fetch_paths(store, [[Link(ends[0], step, ends[1], edges["negated"])]])
        sentence = describe(store.schema, Path(path.nodes, path.edges))
        assert statuses(biomed, sentence) == ["supported"], sentence


def test_a_numbered_subtype_counts_for_its_disease(rare):
    claims = rare.verify("PSEN1 is associated with Alzheimer disease. So is FBN1.").claims
    assert [claim.status for claim in claims] == ["supported", "unsupported"]


def test_a_cause_that_rests_on_an_association_says_so(small):
    text = "FBN1 causes Marfan syndrome. FBN1 is linked to Marfan syndrome."
    caused, linked = small.verify(text).claims
    assert (caused.status, linked.status, linked.reason) == ("supported", "supported", None)
    assert "records an association" in caused.reason


@pytest.mark.parametrize("rank", ["first-line", "second line", "first-choice"])
def test_no_edge_ranks_a_treatment(small, rank):
    (claim,) = small.verify(f"Allopurinol is a {rank} medication for gout.").claims
    assert claim.status == "unsupported" and rank.replace("-", " ") in claim.reason
