import pytest

from kgrag.plan.options import split_options


def split(text):
    return split_options(text, lambda option: option[0].isupper())


@pytest.mark.parametrize(
    "tail",
    [
        "1. KIT 2. APOE 3. INS",
        "(a) KIT (b) APOE (c) INS",
        "\nA) KIT\nB) APOE\nC) INS",
        "A. KIT, B. APOE, or C. INS?",
        "Options: KIT; APOE; INS",
        "Given list is: KIT,  APOE, INS",
        "KIT, APOE or INS?",
    ],
)
def test_options_are_cut_from_the_question(tail):
    stem, options = split(f"Which gene does it bind? {tail}")
    assert (stem.strip(), options) == ("Which gene does it bind?", ["KIT", "APOE", "INS"])


def test_numbers_within_names_are_not_labels():
    stem, options = split("Which causes ataxia type 1. 1. Disease 2 2. Disease, familial, 3")
    assert (stem, options) == (
        "Which causes ataxia type 1. ",
        ["Disease 2", "Disease, familial, 3"],
    )


def test_a_list_of_things_asked_about_is_not_options():
    assert split("Find the shared genes: Gout, Asthma")[1] == []
