"""Graphs that the shipped schema does not describe are asked in their own words."""

import pytest

from tests.clinic import asker, names

OWN = """
Zorbex inhibits KIN1 | Zorbex inhibits KIN2 | Flumab inhibits KIN2 | KIN2 phosphorylates KIN1
KIN1 phosphorylates SUB1 | KIN1 located_in nucleolus | nucleolus part_of nucleus
SUB1 is_biomarker_for Gruber disease | Gruber disease has_symptom blue tongue
Flumab metabolized_by CYP9 | smoking increases_risk_of Gruber disease
exercise decreases_risk_of Gruber disease | KIN1 associated_with Gruber disease
smoking causes cough | cough causes sore ribs | Flumab targets SUB1 | Zorbex treats cough
"""
CONCEPTS = [
    *("Zorbex", "Flumab", "KIN1", "KIN2", "SUB1", "CYP9", "nucleolus", "nucleus", "smoking"),
    *("exercise", "cough", "Gruber disease", "blue tongue", "sore ribs"),
]
QUESTIONS = {
    "What does Zorbex inhibit?": {"KIN1", "KIN2"},
    "What is inhibited by Flumab?": {"KIN2"},
    "KIN2 inhibitors": {"Zorbex", "Flumab"},
    "What phosphorylates KIN1?": {"KIN2"},
    "Where is KIN1 located?": {"nucleolus"},
    "What is the nucleolus part of?": {"nucleus"},
    "What are the biomarkers of Gruber disease?": {"SUB1"},
    "What is SUB1 a biomarker for?": {"Gruber disease"},
    "symptoms of Gruber disease": {"blue tongue"},
    "What metabolises Flumab?": {"CYP9"},
    "What decreases the risk of Gruber disease?": {"exercise"},
    "What is associated with Gruber disease?": {"KIN1"},
    "What does cough cause?": {"sore ribs"},
    "What are the causes of cough?": {"smoking"},
    "targets of Flumab": {"SUB1"},
    "What treats cough?": {"Zorbex"},
    "What inhibits something that phosphorylates SUB1?": {"Zorbex"},
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    return asker(tmp_path_factory.mktemp("own"), {"concept": CONCEPTS}, OWN, "")


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_undeclared_relation_is_asked_for_by_its_name(ask, question):
    answer = ask(question)
    assert (names(answer), answer.warnings) == (QUESTIONS[question], ())


def test_a_type_that_untyped_nodes_cannot_be_held_to_is_said_not_to_apply(ask):
    answer = ask("Which drugs inhibit KIN1?")
    assert names(answer) == {"Zorbex"}
    assert "'drugs' did not narrow them" in answer.text


def test_a_statement_in_the_wrong_direction_is_not_confirmed(ask):
    assert ask("Does KIN1 phosphorylate KIN2?").verdict is False
    assert ask("Is KIN1 phosphorylated by KIN2?").verdict is True


def test_a_drug_reaches_a_gene_through_its_protein(tmp_path):
    nodes = {"drug": ["Alphazole"], "protein": ["P1 kinase"], "gene": ["KINA1"]}
    edges = "Alphazole binds P1 kinase | KINA1 has_gene_product P1 kinase"
    ask = asker(tmp_path, nodes, edges, "")
    assert names(ask("Which genes does alphazole bind?")) == {"KINA1"}
    assert names(ask("Which drugs target KINA1?")) == {"Alphazole"}
    assert names(ask("Which proteins does alphazole bind?")) == {"P1 kinase"}
