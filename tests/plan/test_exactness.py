"""A plan runs only for a question that is wholly understood, on an invented graph."""

import pytest

from tests.clinic import EDGES, NODES, asker, names

MORE_NODES = {
    **NODES,
    "disease": [*NODES["disease"], "Down syndrome", "tumor", "myopathy", "Pell myopathy"],
    "pathway": [*NODES["pathway"], "Gout"],
}
MORE_EDGES = f"""{EDGES}
Down syndrome has_phenotype Tremor | KINA1 downregulated_in asthma | Alphazole treats tumor
SET participates_in Gout | Pell myopathy subclass_of myopathy
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    return asker(tmp_path_factory.mktemp("clinic"), MORE_NODES, MORE_EDGES)


def is_unanswered(answer):
    return (answer.plan, answer.entities, answer.verdict) == (None, (), None) and answer.warnings


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Which drugs failed in gout trials?", "failed"),
        ("Which drugs failed as a treatment for gout?", "failed"),
        ("Which foods interact with alphazole?", "foods"),
        ("Which drug slows gout?", "slows"),
        ("Which genes were wrongly linked to gout?", "wrongly"),
        ("What is the cheapest drug for gout?", "cheapest"),
        ("Which drugs treat only gout?", "only"),
        ("Which drugs that are not injections treat gout?", "injections"),
        ("What are the side effects of stopping betamab?", "stopping"),
        ("Which datasets are related to gout?", "datasets"),
        ("How is zorbatide related to gout?", "zorbatide"),
        ("What is related to gout and to zorbatide?", "zorbatide"),
        ("Does loss of KINA1 cause gout?", "loss"),
    ],
)
def test_a_word_that_could_change_the_answer_stops_the_plan(ask, question, word):
    answer = ask(question)
    assert is_unanswered(answer) and word in answer.warnings[0]
    assert answer.conclusion in (None, "unknown")


def test_the_nearest_reading_is_offered_and_not_answered(ask):
    text = ask("What is the cheapest drug for gout?").text
    assert "It can list the drugs that treat gout" in text and "Alphazole" not in text


@pytest.mark.parametrize(
    "question",
    [
        "Is SET a tumor suppressor?",  # Alphazole lowers SET, and treats tumors.
        "Does RECC3 cause tremor?",  # Only through Orlov syndrome.
        "How do I take alphazole?",
        "When should I take alphazole?",
        "How to take a gout medicine",
        "Who prescribes alphazole?",
        "What does alphazole look like?",
        "How to combine alphazole with betamab",
    ],
)
def test_no_hop_is_taken_that_no_word_asks_for(ask, question):
    answer = ask(question)
    assert is_unanswered(answer) and answer.conclusion != "yes"


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Which oral drugs treat gout?", "oral"),
        ("Which drugs treat gout without fuss in winter?", None),
        ("Which drugs can my landlord take for gout?", "landlord"),
        ("Which drugs treat gout, and what is the outlook?", "outlook"),
    ],
)
def test_a_word_that_only_narrows_is_told_from_one_that_decides(ask, question, word):
    answer = ask(question)
    if word is None:
        assert is_unanswered(answer)
    else:
        assert names(answer) == {"Alphazole", "Betamab"} and word in answer.warnings[0]


@pytest.mark.parametrize(
    "question",
    [
        "How many alphazole can I take?",
        "How often is alphazole given?",
        "How often should I take alphazole for gout?",
        "How effective is alphazole?",
        "How is alphazole taken for gout?",
        "How to get rid of nausea from alphazole",
        "How to treat the side effects of alphazole",
        "When to use alphazole",
        "Where can I get treatment for gout?",
        "Why can't I take alphazole with betamab?",
        "What can I take with alphazole?",
        "What medicine is ok with gout?",
        "Can I take alphazole if I have asthma?",
        "Should I take alphazole?",
        "What is a substitute for alphazole?",
        "What do I do for the side effects of alphazole?",
        "What is alphazole made of?",
        "What is in alphazole?",
        "What lowers alphazole levels?",
        "What doctor treats gout?",
        "Why would someone be taken off alphazole?",
    ],
)
def test_a_plan_runs_only_if_it_gives_the_kind_of_answer_that_is_asked_for(ask, question):
    assert is_unanswered(ask(question))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How do I treat gout?", {"Alphazole", "Betamab"}),
        ("What can I take for gout?", {"Alphazole", "Betamab"}),
        ("What can people with gout take?", {"Alphazole", "Betamab"}),
        ("What is betamab for?", {"gout", "asthma"}),
        ("Why am I taking betamab?", {"gout", "asthma"}),
        ("When is betamab prescribed?", {"gout", "asthma"}),
    ],
)
def test_a_drug_s_purpose_can_be_asked_with_no_verb_of_treating(ask, question, expected):
    assert names(ask(question)) == expected


def test_the_kinds_of_a_relation_s_noun_are_its_nodes_and_not_their_subtypes(ask):
    assert names(ask("What kinds of side effects does betamab have?")) == {"Nausea", "Rash"}


def test_bad_for_a_condition_asks_for_no_side_effect(ask):
    assert ask("Is betamab bad for nausea?").conclusion != "yes"


def test_a_relation_that_is_only_assumed_is_warned_of(ask):
    assert "chemical structure" in ask("What is similar to alphazole?").warnings[0]
    assert not ask("What is chemically similar to alphazole?").warnings
    assert "not other drugs" in " ".join(ask("What does alphazole interact with?").warnings)
    assert "names no relation" in ask("alphazole asthma").warnings[0]


def test_a_whole_name_outranks_a_cue_inside_it(ask):
    answer = ask("Does Down syndrome cause tremor?")
    assert answer.verdict and [node.name for node in answer.about] == ["Tremor", "Down syndrome"]


def test_a_disease_outranks_a_pathway_of_its_name_unless_the_pathway_is_asked_for(ask):
    assert names(ask("Which genes take part in gout?")) != {"SET"}
    assert names(ask("Which genes take part in the pathway gout?")) == {"SET"}


def test_a_node_s_other_names_and_its_subtypes_can_be_asked_for(ask):
    assert "also called podagra" in ask("What is another name for gout?").text
    assert names(ask("Which are the myopathies?")) == {"Pell myopathy"}


def test_a_participle_hints_at_its_noun_s_relation(ask):
    assert names(ask("Why is betamab used?")) == {"gout", "asthma"}


def test_an_abbreviation_is_shown_as_ambiguous_though_the_graph_has_one_sense(biomed):
    assert "'NPC' is ambiguous" in biomed.ask("Does NPC cause cataplexy?").warnings[0]


def test_an_allele_is_not_answered_for_by_its_gene(biomed):
    answer = biomed.ask("Does APOE2 increase the risk of Alzheimer's disease?")
    assert (answer.verdict, answer.conclusion, answer.unknown) == (None, "unknown", ("APOE2",))


def test_an_id_needs_no_prefix(biomed):
    assert names(biomed.ask("What is ENSG00000130203?")) == {"APOE"}


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Which drugs happen to treat gout along the way?", "along"),
        ("Which drugs have investigators used for gout?", "investigators"),
    ],
)
def test_a_slight_word_is_passed_over_with_a_warning(ask, question, word):
    answer = ask(question)
    assert names(answer) == {"Alphazole", "Betamab"} and word in answer.warnings[0]


@pytest.mark.parametrize("words", ["hardly", "stopped being able to", "pretend to"])
def test_a_word_that_turns_the_verb_is_not_slight_however_long_the_question(ask, words):
    opening = "Of all the drugs that are recorded in the graph so far, could you please tell me"
    assert is_unanswered(ask(f"{opening} which drugs {words} treat gout?"))


def test_a_protein_family_is_the_genes_that_have_its_name(biomed):
    answer = biomed.ask("Which drugs target the NMDA receptor?")
    assert "Memantine" in names(answer) and "GRIN2B" in answer.warnings[0]
    assert "NSMF" not in answer.warnings[0]  # NMDA receptor synaptonuclear signaling factor


def test_a_disease_is_found_by_its_name_less_the_qualifiers(biomed):
    answer = biomed.ask("Which gene causes spinal and bulbar muscular atrophy?")
    assert names(answer) == {"AR"} and "Kennedy disease" in answer.warnings[0]


def test_a_disease_s_ending_may_be_left_off_before_its_type(biomed):
    assert "NPC1" in names(biomed.ask("Which genes cause Niemann-Pick type C?"))


def test_other_diseases_is_no_name(biomed):
    answer = biomed.ask("What other diseases look like asthma?", route="graph")
    assert {node.type for node in answer.entities} == {"disease"}


def test_letters_are_not_taken_for_a_gene_s_alias_where_no_word_asks_for_a_gene(biomed):
    answer = biomed.ask("Which genes are associated with MCI?", route="graph")
    assert is_unanswered(answer) and "'MCI' is ambiguous" in answer.warnings[0]


def test_else_leaves_out_the_drug_that_was_named_before(ask):
    assert names(ask("I cannot tolerate alphazole. What else treats gout?")) == {"Betamab"}


@pytest.mark.parametrize(
    "question", ["What is the role of KINA1 in gout?", "What role does KINA1 play in gout?"]
)
def test_the_role_of_one_thing_in_another_is_their_connection(ask, question):
    assert {node.name for node in ask(question).evidence[0].nodes} == {"KINA1", "gout"}


def test_a_participle_before_the_noun_narrows_it_and_is_no_hop(ask):
    answer = ask("Which approved drugs bind genes linked to gout?")
    assert names(answer) == {"Alphazole"} and "'approved'" in answer.warnings[0]


def test_a_list_through_an_unnamed_type_warns(ask):
    answer = ask("Which genes cause tremor?")
    assert "RECC3" in names(answer) and "does not name diseases" in answer.warnings[0]


def test_a_brand_is_said_to_stand_for_its_ingredient(clinical):
    assert "This answer is for Atorvastatin" in clinical.ask("What is Lipitor for?").text


def test_a_risk_factor_is_shown_where_a_cause_is_asked_and_settles_nothing(clinical):
    answer = clinical.ask("Does smoking cause lung cancer?", route="graph")
    assert "is a risk factor for lung cancer" in answer.text and answer.verdict is None
