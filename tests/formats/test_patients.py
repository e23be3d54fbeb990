"""Phenopackets and FHIR bundles that are odd or wrong give the right patient or a clear error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgrag import InputError
from kgrag.formats.cases import read_cases
from tests.mutation import changed_json

SEIZURE = {"type": {"id": "HP:0001250"}}


def bundle(*resources):
    return {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}


def patient(id, **fields):
    return {"resourceType": "Patient", "id": id, **fields}


def condition(words, whose=None):
    subject = {"subject": {"reference": whose}} if whose else {}
    return {"resourceType": "Condition", "code": {"text": words}, **subject}


def observation(**fields):
    return {"resourceType": "Observation", "code": {"text": "Platelets"}, **fields}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("patients") / "case.json"

    def run(document):
        file.write_text(json.dumps(document))
        return read_cases(file)

    return run


@pytest.mark.parametrize("sex", ["FEMALE", " female ", 1])
def test_a_phenopacket_s_sex_may_be_spelt_any_way_or_numbered(read, sex):
    (case,) = read({"subject": {"sex": sex, "timeAtLastEncounter": None}})
    assert (case.profile.sex, case.warnings) == ("female", ())


def test_a_sex_or_age_that_is_not_understood_is_not_dropped_in_silence(read):
    age = {"age": {"iso8601duration": "3 years"}}
    (case,) = read({"subject": {"sex": "XX", "timeAtLastEncounter": age}})
    assert [warning.split()[1] for warning in case.warnings] == ["age", "sex"]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (
            {"phenotypicFeatures": [SEIZURE | {"excluded": "maybe"}]},
            r"case\.json.*'maybe', not true or false",
        ),
        (observation(valueBoolean="maybe"), "'maybe', not true or false"),
        (patient("a", birthDate="04/03/2010"), "'04/03/2010' is not of FHIR's form"),
    ],
)
def test_a_value_that_could_be_misread_is_refused(read, document, cause):
    with pytest.raises(InputError, match=cause):
        read(document)


@pytest.mark.parametrize("quantity", [{"value": None}, {"value": "n/a"}, {"unit": "g/L"}])
def test_a_measurement_without_a_number_is_no_finding(read, quantity):
    (case,) = read(observation(valueQuantity=quantity))
    assert case.text is None
    assert "not understood, and count for nothing: Platelets" in case.warnings[0]


@pytest.mark.parametrize("described", [[], ["a"], ["a", "b"], ["a", "a", "b"]])
def test_two_patients_findings_are_never_mixed(read, described):
    findings = condition("Fever", "Patient/a"), condition("Rash", "https://h/Patient/b/_history/2")
    cases = read(bundle(*map(patient, described), *findings))
    assert {case.id: case.text for case in cases} == {"a": "Fever.", "b": "Rash."}


def test_a_finding_of_no_one_among_several_patients_is_reported(read):
    cases = read(bundle(patient("a"), patient("b"), condition("Fever")))
    assert all("1 resources that name no patient" in case.warnings[0] for case in cases)


def test_the_only_patient_may_be_referred_to_by_another_name(read):
    (case,) = read(bundle(patient("a", gender="Male"), condition("Fever", "urn:uuid:7")))
    assert (case.id, case.text, case.profile.sex) == ("a", "Fever.", "male")


PACKET = {
    "subject": {"sex": "MALE", "timeAtLastEncounter": {"age": {"iso8601duration": "P2Y"}}},
    "phenotypicFeatures": [SEIZURE, SEIZURE | {"excluded": True}],
    "medicalActions": [{"treatment": {"agent": {"label": "valproate"}}}],
}
BUNDLE = bundle(
    patient("a", birthDate="2010"),
    condition("Fever", "Patient/a") | {"recordedDate": "2020", "note": [{"text": "Mild."}]},
    observation(valueQuantity={"value": 4}, referenceRange=[{"low": {"value": 1}}]),
    {"resourceType": "MedicationRequest", "medicationReference": {"display": "warfarin"}},
    {"resourceType": "DocumentReference", "content": [{"attachment": {"data": "UmFzaA=="}}]},
)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from([PACKET, BUNDLE]).flatmap(changed_json))
def test_any_change_to_a_record_gives_cases_of_text_or_an_input_error(read, document):
    try:
        cases = read(document)
    except InputError:
        return
    for case in cases:
        words = (case.id, case.text or "", *case.observed, *case.excluded, *case.profile.medicines)
        assert all(isinstance(each, str) for each in words)
