import pytest


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("A 17-year-old boy.", 17, "male"),
        ("45 yo F with cough.", 45, "female"),
        ("An eighteen-month-old girl.", 1.5, "female"),
        ("Age: 62\nSex: M", 62, "male"),
        ("Her 8-year-old brother is well. She is 3 years old.", 3, "female"),
        ("Seizures began at 2 years of age. Bone age 9 years.", None, None),
        ("Temperature 101.5 F.", None, None),
    ],
)
def test_age_and_sex_are_the_patients_own(linker, text, age, sex):
    profile = linker.read_note(text).profile
    assert (profile.age, profile.sex) == (age, sex)


@pytest.mark.parametrize(
    ("text", "medicines", "allergies"),
    [
        ("On warfarin and metformin; stopped lisinopril.", ("warfarin", "metformin"), ()),
        ("Allergic to penicillin and latex.", (), ("penicillin", "latex")),
        (
            "Medications:\n- Zorbitol 5 mg\n- valproate\nAllergies: NKDA",
            ("Zorbitol", "valproate"),
            (),
        ),
        ("ALLERGIES: sulfa (rash), peanuts.", (), ("sulfa", "peanuts")),
        ("Her mother takes warfarin. Plan: start aspirin.", (), ()),
        ("She is not taking warfarin.", (), ()),
    ],
)
def test_only_current_medicines_and_real_allergies_count(linker, text, medicines, allergies):
    profile = linker.read_note(text).profile
    assert (profile.medicines, profile.allergies) == (medicines, allergies)


def test_a_graphs_drug_is_a_medicine_only_if_it_is_taken(small):
    assert small.read_note("Takes WARFARIN. Iron was measured.").profile.medicines == ("Warfarin",)
    [mention] = small.read_note("Allergic to warfarin.").mentions
    assert mention.status == "hypothetical"
