"""What answers say and cite, on the invented graph of `tests/clinic.py`."""

import re

import pytest

from kgrag.core.errors import InputError
from tests.clinic import asker, names


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    return asker(tmp_path_factory.mktemp("clinic"))


def edges(answer):
    """The cited edges, by their nodes' names."""
    named = {node.id: node.name for item in answer.evidence for node in item.nodes}
    cited = (edge for item in answer.evidence for edge in item.edges)
    return {(named[edge.subject], edge.relation, named[edge.object]) for edge in cited}


def test_top_limits_the_text_and_never_the_entities(ask):
    answer = ask("Which diseases cause tremor?", top=1)
    assert names(answer) == {"Orlov syndrome", "Pell syndrome", "asthma", "gout"}
    assert "4 diseases" in answer.text and re.findall(r"\[P\d+\]", answer.text) == ["[P1]"]


def test_a_chain_cites_each_of_its_edges_in_its_true_direction(ask):
    answer = ask("Which drugs bind genes associated with gout?")
    assert edges(answer) == {
        ("Alphazole", "binds", "KINA1"),
        ("KINA1", "gene_associated_with_condition", "gout"),
    }
    assert [(c.citations, c.status) for c in answer.claims] == [(("P1",), "supported")]
    assert [step.size for step in answer.steps] == [1, 1, 1]


def test_the_most_frequent_features_come_first(ask):
    answer = ask("What are the most common features of Orlov syndrome?")
    assert [node.name for node in answer.entities] == ["Itchy rash", "Tremor"]
    assert "Itchy rash (about 90%)" in answer.text and not answer.warnings


def test_common_is_reported_where_the_graph_has_no_frequencies(ask):
    assert "common or typical" in ask("What are the common side effects of betamab?").warnings[0]


def test_an_association_is_not_passed_off_as_a_cause(ask):
    for question in ("Does KINA1 cause gout?", "Which genes are responsible for gout?"):
        assert "a risk factor or a modifier" in ask(question).text
    for question in ("Is KINA1 linked to gout?", "Does betamab cause nausea?"):
        assert "risk factor" not in ask(question).text


def test_what_holds_only_for_a_subtype_is_said_to(ask):
    assert "not for asthma as a whole" in ask("Does gammacin treat asthma?").text
    for question in ("Does betamab treat asthma?", "What treats asthma?"):
        assert "as a whole" not in ask(question).text


def test_a_list_that_holds_only_for_subtypes_is_said_to(tmp_path):
    edges = "Gammacin treats childhood asthma | childhood asthma subclass_of asthma"
    answer = asker(tmp_path, edges=edges, negative="")("What treats asthma?")
    assert names(answer) == {"Gammacin"} and "not for asthma as a whole" in answer.text


def test_alternatives_are_not_answered_with_an_overview(ask):
    assert ask("alternatives to betamab").plan is None


def test_cooccurrence_is_worded_as_such(ask):
    assert "co-occurs in MEDLINE" in ask("What are the symptoms of gout?").text
    assert "co-occurs in MEDLINE" in ask("Which diseases cause tremor?").text


def test_an_empty_list_is_absent_and_points_to_what_the_graph_does_record(ask):
    answer = ask("Which drugs treat Pell syndrome?")
    assert (answer.entities, answer.basis) == ((), "absent")
    assert answer.text.startswith("The graph records no drugs") and "cold bathing" in answer.text


def test_a_list_of_what_is_not_so_has_only_negative_edges(ask):
    answer = ask("Which features does Orlov syndrome not have?")
    assert names(answer) == {"Nausea"} and answer.evidence[0].edges[0].negated


@pytest.mark.parametrize(
    ("question", "verdict", "basis"),
    [
        ("Does alphazole bind KINA1?", True, "recorded"),
        ("Alphazole does not bind KINA1.", False, "recorded"),
        ("Does betamab bind KINA1?", False, "absent"),
        ("True or false: betamab doesn't bind KINA1", True, "absent"),
        ("Is nausea a feature of Orlov syndrome?", False, "recorded"),
        ("Is rash a feature of Orlov syndrome?", True, "recorded"),
        ("Does alphazole palliate gout?", False, "absent"),
        ("Does gout treat alphazole?", False, "absent"),
        ("Does alphazole treat nausea?", False, "absent"),
        ("Do alphazole and betamab both bind KINB2?", True, "recorded"),
        ("Alphazole and betamab are not drugs which bind KINA1", True, "absent"),
        ("Do alphazole and betamab bind KINA1 and KINB2?", False, "absent"),
        ("Does alphazole bind KINB2 but not KINA1?", False, "recorded"),
        ("Do KINA1 and RECC3 interact?", True, "recorded"),
        ("Do betamab and gammacin share a target?", False, "absent"),
        ("Is childhood asthma a kind of asthma?", True, "recorded"),
        ("Is asthma a kind of childhood asthma?", False, "absent"),
        ("Is alphazole a gene?", False, "recorded"),
        ("The Disease Ontology identifier for gout is DOID:13189", True, "recorded"),
        ("Does betamab bind KINA1 in mice?", False, "absent"),
        ("Does alphazole bind KINA1 in mice?", None, None),
        ("Does alphazole treat gout in patients with asthma?", None, None),
        ("Does alphazole cure gout?", None, None),
        ("Does alphazole shrivel gout?", None, None),
        ("Does alphazole interact with zorbin?", None, None),
        ("Does zorbinol treat gout?", None, None),
    ],
)
def test_a_verdict_keeps_recorded_absent_and_unknown_apart(ask, question, verdict, basis):
    answer = ask(question)
    assert (answer.verdict, answer.basis) == (verdict, basis)
    assert verdict is not None or answer.warnings


def test_a_missing_edge_is_never_worded_as_no(ask):
    answer = ask("Does alphazole palliate gout?")
    assert answer.text.startswith("The graph records no") and answer.conclusion == "unknown"
    assert "Alphazole treats gout" in answer.text


def test_a_drug_that_palliates_is_not_said_not_to_treat(ask):
    answer = ask("Does deltanol treat gout?")
    assert answer.verdict is not False and "Deltanol palliates gout" in answer.text


def test_sources_that_disagree_are_cited_side_by_side(ask):
    answer = ask("Is nausea a feature of Pell syndrome?")
    assert {item.edges[0].negated for item in answer.evidence} == {True, False}
    assert "disagree" in answer.text and "Registry" in answer.warnings[0]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("How often is tremor seen in Orlov syndrome?", "in about 25% of patients; in males"),
        ("How often is tremor seen in Pell syndrome?", "records no frequency"),
        ("At what age does tremor start in Pell syndrome?", "records no age of onset"),
        ("What is the evidence that betamab binds KINB2?", "Handbook, and cites PMID:1"),
        ("What is gout?", '"Joint pain from urate crystals"'),
        ("What is the Disease Ontology id of gout?", "DOID:13189"),
    ],
)
def test_an_attribute_is_given_or_said_to_be_missing(ask, question, words):
    assert words in ask(question).text


@pytest.mark.parametrize(
    ("question", "options", "choice", "basis"),
    [
        ("Which binds KINA1? 1. Betamab 2. Alphazole", (), 2, "recorded"),
        ("Which binds KINA1?", ("Betamab", "Zorbinol", "Alphazole"), 3, "recorded"),
        ("Which of gammacin, betamab and deltanol treats gout?", (), 2, "recorded"),
        ("Which does not bind KINB2?", ("Betamab", "Gammacin", "Alphazole"), 2, "absent"),
        ("Which does not bind KINB2?", ("Betamab", "Zorbinol"), 2, "inferred"),
        ("Which drug treats Orlov syndrome?", ("Deltanol", "Gammacin"), 2, "inferred"),
        ("Which binds KINB2?", ("Betamab", "Alphazole", "All of the above"), 3, "recorded"),
        ("Which binds SET?", ("Betamab", "Gammacin", "None of the above"), 3, "absent"),
        ("How many drugs treat gout?", ("1", "2", "3"), 2, "recorded"),
        ("Does betamab bind KINA1?", ("Yes", "No"), 2, "absent"),
        ("Which binds KINA1?", ("Zorbinol", "Flumarin"), None, "recorded"),
    ],
)
def test_a_choice_counts_from_one_and_says_what_it_rests_on(ask, question, options, choice, basis):
    answer = ask(question, options=options)
    assert (answer.choice, answer.basis) == (choice, basis)
    assert ("inferred" in answer.text) == (basis == "inferred")


def test_options_that_nothing_tells_apart_are_not_guessed_at(ask):
    answer = ask("Which does not bind KINB2?", options=["Betamab", "Zorbinol", "Flumarin"])
    assert answer.choice is None and "Flumarin" in answer.warnings[0]


def test_options_in_one_string_are_bad_input(ask):
    with pytest.raises(InputError, match="list"):
        ask("Which binds KINA1?", options="Betamab")


def test_an_overview_covers_every_relation_of_the_node(ask):
    answer = ask("Tell me about betamab")
    assert names(answer) == {"Betamab"}
    assert {object_ for _, _, object_ in edges(answer)} == {
        "gout",
        "asthma",
        "Nausea",
        "Rash",
        "KINB2",
    }


def test_a_comparison_gives_what_is_shared_and_what_is_not(ask):
    answer = ask("Compare the side effects of alphazole and betamab")
    assert names(answer) == {"Nausea"} and "of Betamab alone: Rash" in answer.text
    assert names(ask("Compare alphazole and betamab")) == {"gout", "Nausea", "KINB2"}
    assert names(ask("Which has fewer targets, alphazole or betamab?")) == {"Betamab"}


def test_how_goes_to_the_path_ranker_and_is_said_to_be_inferred(ask):
    answer = ask("How is gammacin related to Orlov syndrome?")
    assert answer.basis == "inferred" and "no direct link" in answer.text
    assert ["Gammacin", "RECC3", "Orlov syndrome"] in [
        [node.name for node in item.nodes] for item in answer.evidence
    ]


def test_a_prediction_is_labelled_as_one(ask):
    answer = ask("Which drugs could be repurposed for Orlov syndrome?")
    assert "Gammacin" in names(answer) and answer.basis == "inferred"
    assert answer.text.startswith("Inferred")
