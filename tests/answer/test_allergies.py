"""Allergy flags, with no LLM, on the facts in `tests/small_graph.py`."""

import pytest

from kgrag import Narration, Profile

GOUT = "Which drugs treat gout?"


def flags(answer):
    return [line for line in answer.text.splitlines() if line.startswith("Allergy:")]


@pytest.mark.parametrize("allergy", ["naproxen", "Naproxen (rash)", "NSAIDs"])
def test_the_allergen_and_its_class_are_flagged_and_nothing_else(small, allergy):
    answer = small.ask(GOUT, profile=Profile(allergies=(allergy,)))
    assert "Flagged for the patient's allergies: Indomethacin and Naproxen." in answer.warnings
    cited = [path for path in answer.evidence if path.id in answer.claims[-1].citations]
    assert {edge.relation for path in cited for edge in path.edges} == {"member_of"}


def test_a_drug_beyond_those_shown_is_flagged(small):
    answer = small.ask(GOUT, top=1, profile=Profile(allergies=("corticosteroids",)))
    assert "Prednisone" not in small.ask(GOUT, top=1).text
    assert ["Prednisone" in line for line in flags(answer)] == [True]


def test_it_says_what_it_could_not_check_and_calls_nothing_safe(small):
    answer = small.ask(GOUT, profile=Profile(allergies=("latex", "probenecid")))
    unchecked = [line for line in answer.text.splitlines() if line.startswith("Could not check")]
    assert all(
        word in line
        for word, line in zip(("latex", "probenecid", "Allopurinol"), unchecked, strict=True)
    )
    assert set(unchecked) < set(answer.warnings) and "safe" not in answer.text.lower()


def test_flags_outlast_an_llm_and_strict(small):
    narration = Narration(
        llm=lambda chat: "Allopurinol treats gout. Indomethacin is safe.", strict=True
    )
    answer = small.ask(GOUT, profile=Profile(allergies=("naproxen",)), narration=narration)
    assert len(flags(answer)) == 2 and "safe" not in answer.text


def test_a_drug_with_no_class_is_flagged_by_its_name(biomed):
    answer = biomed.ask(
        "Which drugs treat hypertension?", profile=Profile(allergies=("lisinopril",))
    )
    prils = [node.name for node in answer.entities if node.name.endswith("pril")]
    assert len(prils) == len(flags(answer)) > 5
    assert all(any(name in line for line in flags(answer)) for name in prils)
