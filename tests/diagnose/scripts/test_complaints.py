"""Everyday complaints and their emergencies, on the real graph `general`. All are invented."""

import pytest


def names(diseases):
    return [one.node.name for one in diseases]


@pytest.mark.parametrize(
    ("text", "disease"),
    [
        ("44F post chemo for lymphoma, fever since this morning.", "febrile neutropenia"),
        ("Low mood for 2 months, poor sleep, no interest in anything.", "major depressive"),
        ("My daughter has a barking cough and a hoarse voice.", "croup"),
        ("67M, cough x4 days, green sputum, fever 38.9. Crackles R base.", "pneumonia"),
    ],
)
def test_a_short_note_leads_with_todays_illness(general, text, disease):
    assert names(general.diagnose(text).candidates)[0].startswith(disease)


def test_a_disease_under_treatment_is_no_presenting_problem(general):
    note = "78M on apixaban for AF. Black tarry stools for 2 days, dizzy. BP 96/58."
    kinds = {one.node.name: one.kind for one in general.diagnose(note, problems=True).problems}
    assert kinds["atrial fibrillation"] == "chronic"


def test_a_complaint_that_links_to_nothing_is_ranked_by_its_words(general):
    result = general.diagnose(
        "My heel kills me for the first few steps in the morning, then eases."
    )
    assert "plantar fasciitis" in names(result.candidates[:3])


def test_a_message_about_no_illness_ranks_nothing(general):
    text = "I would like to book an appointment with the nurse next week."
    assert general.diagnose(text).candidates == ()


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        (
            "85F, fell at home. Left groin pain, leg shortened and externally rotated.",
            "hip fracture",
            "slipped capital femoral epiphysis",
        ),
        (
            "4 month old boy, cough, wheeze, RR 58, subcostal recession.",
            "acute bronchiolitis",
            "COPD exacerbation",
        ),
    ],
)
def test_an_emergency_of_another_age_is_not_listed(general, text, wanted, unwanted):
    urgent = names(general.diagnose(text).urgent)
    assert wanted in urgent
    assert unwanted not in urgent


def test_a_disease_of_children_does_not_lead_in_old_age(general):
    note = (
        "85M, 6 months of groin pain, limping. Obese. "
        "Hip internal rotation limited, leg externally rotated."
    )
    assert names(general.diagnose(note).candidates)[0] == "hip osteoarthritis"


def test_a_babys_problems_exclude_vaccines_serology_and_the_pregnancy(general):
    note = (
        "2 week old girl, well-child check. Uncomplicated pregnancy. She is rubella immune, "
        "hepatitis B surface antigen negative. Received hepatitis B #1."
    )
    assert general.diagnose(note, problems=True).problems == ()


def test_a_code_that_subtypes_share_means_their_parent(general):
    result = general.diagnose("Fever and cough.", candidates=["J18.9", "K35.80"])
    assert result.options[0].node.name == "pneumonia"
