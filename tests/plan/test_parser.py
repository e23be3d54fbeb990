"""What questions are read as, on the invented graph of `tests/clinic.py`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgrag.core.errors import InputError
from tests.clinic import NODES, asker, names


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    return asker(tmp_path_factory.mktemp("clinic"))


LISTS = {
    "Which drugs treat gout?": {"Alphazole", "Betamab"},
    "What palliates gout?": {"Deltanol"},
    "drugs for podagra": {"Alphazole", "Betamab"},
    "alphazole targets": {"KINA1", "KINB2"},
    "What's betamab's target?": {"KINB2"},
    "wich genes are asociated with gout": {"KINA1"},
    "Which drugs treat or palliate gout?": {"Alphazole", "Betamab", "Deltanol"},
    "Which genes does alphazole up- or downregulate?": {"RECC3", "SET"},
    "Which drugs reduce SET expression?": {"Alphazole"},
    "Which drugs treat both gout and asthma?": {"Betamab"},
    "Which drugs bind either KINA1 or RECC3?": {"Alphazole", "Gammacin"},
    "Which drugs treat gout but not asthma?": {"Alphazole"},
    "Which gout drugs don't cause rash?": {"Alphazole"},
    "What does alphazole bind that betamab does not?": {"KINA1"},
    "Which targets are unique to alphazole compared with betamab?": {"KINA1"},
    "Which drugs other than betamab cause nausea?": {"Alphazole"},
    "Which drugs bind genes associated with Orlov syndrome?": {"Gammacin"},
    "What pathways are the targets of gammacin involved in?": {"Salt transport"},
    "Which drugs share a target with betamab?": {"Alphazole"},
    "Which azoles cause nausea?": {"Alphazole"},
    "How many of alphazole, gammacin and deltanol treat gout?": {"Alphazole"},
    "My father takes betamab. What side effects should he expect?": {"Nausea", "Rash"},
    "What are the targets and side effects of alphazole?": {"KINA1", "KINB2", "Nausea"},
    "Which genes are in the pathway Gene Expression?": {"KINA1"},
    "Which drugs bind SET?": {"Deltanol"},
    "What kind of disease is childhood asthma?": {"asthma"},
    "Which drugs target a gene that is linked to gout?": {"Alphazole"},
    "Which drugs bind the protein encoded by RECC3?": {"Gammacin"},
    "Which drugs are close chemical relatives of alphazole?": {"Gammacin"},
    "Name the diseases for which betamab is a treatment.": {"gout", "asthma"},
    "What else do gout drugs treat?": {"asthma"},
    "List gout drugs, leaving out any that cause rash.": {"Alphazole"},
}


@pytest.mark.parametrize("question", LISTS)
def test_a_list_is_exact_and_needs_no_warning(ask, question):
    answer = ask(question)
    assert (names(answer), answer.warnings) == (LISTS[question], ())


@pytest.mark.parametrize(
    ("question", "gene"),
    [
        ("Which genes does KINB2 regulate?", "RECC3"),
        ("Which genes regulate KINB2?", "KINA1"),
        ("genes regulated by KINB2", "RECC3"),
        ("By which genes is KINB2 regulated?", "KINA1"),
        ("KINB2-regulated genes", "RECC3"),
        ("regulators of KINB2", "KINA1"),
    ],
)
def test_voice_decides_the_direction_between_nodes_of_one_type(ask, question, gene):
    assert names(ask(question)) == {gene}


def test_subtypes_count_for_what_treats_a_disease_and_the_answer_says_so(ask):
    answer = ask("What treats asthma?")
    assert names(answer) == {"Betamab", "Gammacin"}
    assert "Subtypes of asthma" in answer.text


def test_a_subtypes_features_are_not_those_of_the_whole_disease(ask):
    assert names(ask("What are the features of asthma?")) == {"Tremor"}


def test_the_relation_picks_the_sense_of_an_ambiguous_name(ask):
    assert names(ask("What treats vertigo?")) == {"Deltanol"}
    assert names(ask("Which drugs cause vertigo?")) == {"Gammacin"}


def test_a_name_that_two_diseases_share_shows_the_alternative(ask):
    (warning,) = ask("What are the features of OPS?").warnings
    assert "Orlov syndrome" in warning and "Pell syndrome" in warning


def test_two_types_without_an_edge_are_joined_through_a_third_and_the_answer_says_so(ask):
    answer = ask("Which genes are linked to itchy rash?")
    assert names(answer) == {"RECC3"}
    assert "only through diseases" in answer.text and answer.basis == "inferred"


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Which drugs treat gout in pregnancy?", "in pregnancy"),
        ("Which drugs treat gout in patients with asthma?", "asthma"),
        ("Which drugs treat gout in patients who experience nausea?", "nausea"),
        ("In people with asthma, which drugs are prescribed to treat gout?", "asthma"),
        ("Which drugs treat gout but not in winter?", "winter"),
        ("Which drugs treat gout in kids?", "in kids"),
        ("My son Tom is ill. Which drugs treat gout?", "Tom"),
        ("Which rare drugs treat gout?", "rare"),
    ],
)
def test_a_restriction_that_only_narrows_is_reported_and_not_applied(ask, question, words):
    answer = ask(question)
    assert names(answer) == {"Alphazole", "Betamab"}
    assert words in answer.warnings[0] and words in " ".join(answer.unread)


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("What are the features of Kellner syndrome?", "Kellner syndrome"),
        ("what genes cause kellner syndrome", "kellner syndrome"),
        ("Which drugs treat both gout and zorbitis?", "zorbitis"),
        ("Which drugs treat zorbitis and cause nausea?", "zorbitis"),
        ("Which diseases cause Hartwig tremor?", "Hartwig tremor"),
        ("What treats pseudo-gout?", "pseudo-gout"),
        ("What treats asthma type 9?", "asthma type 9"),
        ("Which genes are over-expressed in blood vessels?", "blood vessels"),
        ("Does alphazole bind the gene zorbin?", "zorbin"),
        ("Does zorbamab treat gout?", "zorbamab"),
        ("Which zorbins cause nausea?", "zorbins"),
    ],
)
def test_a_name_that_the_graph_lacks_is_never_answered_for_by_a_part_of_it(ask, question, name):
    answer = ask(question)
    assert (answer.route, answer.entities, answer.verdict, answer.basis) == ("none", (), None, None)
    assert answer.unknown == (name,)


@pytest.mark.parametrize("name", ["gout, late onset", "severe gout", "gout type 2"])
def test_a_narrower_name_falls_back_to_its_broader_concept_with_a_warning(ask, name):
    answer = ask(f"Which genes are associated with {name}?")
    assert names(answer) == {"KINA1"}
    assert name in answer.warnings[0] and "broader" in answer.warnings[0]


@pytest.mark.parametrize(
    "question",
    [
        "Which drugs interact with alphazole?",
        "What is the outlook for gout?",
        "Which drugs are there for nausea?",
        "How many people have gout?",
        "Who won the 1998 World Cup?",
        "Who discovered alphazole?",
        "Is alphazole safe?",
        "Can I take alphazole with betamab?",
    ],
)
def test_a_question_that_the_graph_cannot_hold_is_not_answered_as_another(ask, question):
    answer = ask(question)
    assert (answer.route, answer.entities, answer.evidence) == ("none", (), ())


def test_a_word_that_says_more_than_the_edge_is_answered_with_a_warning(ask):
    answer = ask("Which drugs cure gout?")
    assert names(answer) == {"Alphazole", "Betamab"}
    assert "'cure'" in answer.warnings[0] and "'treats'" in answer.warnings[0]


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        # KINB2 regulates RECC3, which alphazole upregulates: no such chain is asked for.
        ("KINB2 is a gene subject to increased expression by alphazole", False),
        ("RECC3 is a gene subject to increased expression by alphazole", True),
        ("There is no link between KINA1 and gout.", False),
        ("Is there any evidence that betamab treats gout?", True),
        ("Is it plausible that betamab treats gout?", True),
        ("Would I be wrong in thinking that betamab treats gout?", None),
        ("Do all patients with Orlov syndrome have tremor?", None),
        ("Can you have Orlov syndrome without tremor?", None),
        ("Does alphazole reduce the risk of rash?", None),
    ],
)
def test_a_verdict_is_on_the_question_that_was_asked_or_there_is_none(ask, question, verdict):
    assert ask(question).verdict is verdict


@pytest.mark.parametrize(
    "question",
    [
        "Is gout treated by gammacin or alphazole?",
        "Of gammacin, alphazole and deltanol, which treats gout?",
        "Which of these drugs (gammacin, alphazole) treats gout?",
        "Which of the following - gammacin, alphazole, deltanol - treats gout?",
        "Which drug treats gout? (i) gammacin (ii) alphazole (iii) deltanol",
    ],
)
def test_options_are_found_however_they_are_offered(ask, question):
    assert ask(question).choice == 2


def test_a_body_system_narrows_the_findings_to_those_below_it(rare):
    found = names(rare.ask("What eye problems occur in Marfan syndrome?"))
    assert {"Ectopia lentis", "Myopia"} <= found and "Scoliosis" not in found


def test_recessive_covers_the_autosomal_and_the_x_linked_kind(rare):
    for disease in ("cystic fibrosis", "Duchenne muscular dystrophy"):
        assert rare.ask(f"Is {disease} dominant or recessive?").choice == 2


def test_a_likeness_that_the_graph_does_not_record_is_inferred(rare):
    answer = rare.ask("Which diseases are similar to Marfan syndrome?", top=3)
    assert answer.basis == "inferred" and {node.type for node in answer.entities} == {"disease"}


def test_a_drug_that_already_treats_a_disease_is_no_candidate_for_repurposing(ask):
    answer = ask("Which drugs could be repurposed for gout?")
    assert names(answer) and names(answer).isdisjoint({"Alphazole", "Betamab"})


def test_a_chain_leads_with_what_most_of_its_middle_nodes_reach(ask):
    answer = ask("What are the side effects of the drugs that bind KINB2?")
    assert [node.name for node in answer.entities] == ["Nausea", "Rash"]


@pytest.mark.parametrize("question", ["", " \n", "gout " * 1000])
def test_an_empty_or_endless_question_is_bad_input(ask, question):
    with pytest.raises(InputError, match="question"):
        ask(question)


_SMALL_WORDS = """
which what how why is does not no and or but both either other same the a of in for with by that
many often drugs genes diseases symptoms targets treat bind cause regulated associated subtypes
kind compare more unique among except id about zorb repurposed expression class something patients
's ? , : . ( ) 1. 2. A) 3 type
"""
_WORDS = [*(name for own in NODES.values() for name in own), *_SMALL_WORDS.split()]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=3), min_size=1, max_size=9))
def test_any_words_get_an_answer_whose_citations_resolve(ask, words):
    answer = ask(" ".join([*words, "?"]))
    cited = {item.id for item in answer.evidence}
    assert answer.text and all(cited.issuperset(claim.citations) for claim in answer.claims)
    assert answer.route == "graph" or answer.warnings
