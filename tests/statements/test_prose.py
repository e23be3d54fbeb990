import dataclasses

import pytest
from pydantic import TypeAdapter

from kgrag.statements.prose import (
    ProseRules,
    declarative,
    facts,
    is_first_person,
    is_yes_no,
    prose_rules,
    with_antecedent,
)

STATEMENTS = {
    "Is allopurinol effective for gout?": "Allopurinol is effective for gout.",
    "Is FBN1 a secreted protein?": "FBN1 is a secreted protein.",
    "Does allopurinol inhibit XDH?": "Allopurinol inhibits XDH.",
    "Does allopurinol not treat gout?": "Allopurinol does not treat gout.",
    "Do statins cause nausea?": "Statins cause nausea.",
    "Can naproxen be used in children?": "Naproxen can be used in children.",
    "Has the drug been tested in mice?": "The drug has been tested in mice.",
    "Is there any vaccine for gout?": "There is some vaccine for gout.",
    "In mice, is XDH expressed in the liver?": "In mice, XDH is expressed in the liver.",
    "Gout is inherited (GI), yes or no?": "Gout is inherited (GI).",
    "True or false: gout causes nausea": "Gout causes nausea.",
}


@pytest.mark.parametrize("question", STATEMENTS)
def test_a_yes_no_question_becomes_the_statement_that_it_asks_about(question):
    assert is_yes_no(question)
    assert declarative(question, lambda text: []) == STATEMENTS[question]


@pytest.mark.parametrize("text", ["Which drugs treat gout?", "Gout is common.", "Is", "", "?"])
def test_other_texts_are_no_yes_no_questions(text):
    assert not is_yes_no(text)


@pytest.mark.parametrize(
    ("sentence", "parts"),
    [
        (
            "Dunezol is an antibody that is approved for gout.",
            ["Dunezol is an antibody.", "Dunezol is approved for gout."],
        ),
        (
            "Dunezol blocks the enzyme and causes nausea; it is sold in Spain.",
            ["Dunezol blocks the enzyme.", "Dunezol causes nausea.", "Dunezol is sold in Spain."],
        ),
        ("Dunezol causes nausea and fever.", ["Dunezol causes nausea and fever."]),
        ("Patients who are pregnant must avoid it.", ["Patients who are pregnant must avoid it."]),
    ],
)
def test_a_sentence_is_divided_only_where_it_says_two_things(sentence, parts):
    assert facts(sentence) == parts


def test_an_opening_pronoun_takes_the_earlier_subject_unless_it_is_empty():
    assert with_antecedent("It causes nausea.", "Dunezol") == "Dunezol causes nausea."
    assert with_antecedent("This drug is new here.", "Dunezol") == "Dunezol is new here."
    assert with_antecedent("It is known that gout hurts.", "Dunezol").startswith("It is")


def test_the_rule_file_has_its_declared_shape():
    read = dataclasses.asdict(prose_rules())
    assert TypeAdapter(ProseRules).validate_python(read) == prose_rules()


@pytest.mark.parametrize(
    ("question", "own"),
    [
        ("Should I take colchicine?", True),
        ("Is aspirin safe if I have gout?", True),
        ("Is aspirin safe for me?", True),
        ("Is neurofibromatosis type I caused by NF1?", False),
        ("Does irinotecan bind topoisomerase I?", False),
        ("Does ME/CFS cause fatigue?", False),
    ],
)
def test_a_numeral_or_an_acronym_is_not_the_asker(question, own):
    assert is_first_person(question) == own
