"""Notes, folders, phenopackets and FHIR bundles."""

import base64
import json

import pytest

from kgrag import Case, InputError, Profile
from kgrag.formats.cases import read_cases
from kgrag.formats.phenopacket_export import phenopacket

PACKET = {
    "id": "p1",
    "subject": {"sex": "FEMALE", "timeAtLastEncounter": {"age": {"iso8601duration": "P2Y6M"}}},
    "phenotypicFeatures": [
        {"type": {"id": "HP:0001250"}},
        {"type": {"id": "HP:0001251"}, "excluded": True},
    ],
    "diseases": [{"term": {"id": "OMIM:154700", "label": "Marfan syndrome"}}],
}


def coded(code, system="http://example.org", **more):
    return {"coding": [{"system": system, "code": code, **more}]}


def bundle(*resources):
    return {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}


@pytest.fixture
def read(tmp_path):
    def read(document):
        (tmp_path / "case.json").write_text(json.dumps(document))
        return read_cases(tmp_path / "case.json")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_note_is_read_in_any_usual_encoding(tmp_path, encoding):
    text = "Café-au-lait spots were seen on the patient’s back."
    (tmp_path / "note.txt").write_bytes(text.encode(encoding))
    assert read_cases(tmp_path / "note.txt")[0].text == text


def test_a_folders_unreadable_file_does_not_stop_the_rest(tmp_path):
    (tmp_path / "a.txt").write_text("Fever.")
    (tmp_path / "b.bin").write_bytes(bytes(range(256)))
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    assert [(c.id, bool(c.fault)) for c in read_cases(tmp_path)] == [
        ("a.txt", False),
        ("b.bin", True),
    ]


def test_a_phenopacket_gives_its_findings_and_never_its_diagnosis(read):
    [case] = read(PACKET)
    assert (case.observed, case.excluded) == (("HP:0001250",), ("HP:0001251",))
    assert case.profile == Profile(age=2.5, sex="female")
    assert "154700" not in repr(case)
    assert "Marfan" not in repr(case)


def test_a_family_gives_its_proband_and_a_cohort_its_members(read):
    other = {**PACKET, "id": "p2"}
    assert [case.id for case in read({"proband": PACKET, "relatives": [other]})] == ["p1"]
    assert [case.id for case in read({"members": [PACKET, other]})] == ["p1", "p2"]


def test_real_phenopackets_give_every_feature(data):
    files = sorted((data / "formats" / "phenopackets").glob("*.json"))
    expected = [len(json.loads(file.read_bytes())["phenotypicFeatures"]) for file in files]
    assert [len(c.observed + c.excluded) for c in read_cases(files[0].parent)] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(PACKET)[:-20], "not valid JSON"),
        ('{"phenotypicFeatures": [{}]}', "'type' is missing"),
        ('{"colour": "red"}', "neither a phenopacket nor"),
        (" ", "empty"),
    ],
)
def test_a_broken_file_is_refused_and_not_read_as_a_note(tmp_path, text, cause):
    (tmp_path / "case.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_cases(tmp_path / "case.txt")


def test_a_written_phenopacket_has_only_the_patients_own_findings(rare, rare_store, read):
    linking = rare.link(
        "A 3-year-old boy has seizures. No ataxia. His aunt has asthma. Possible fever."
    )
    packet, [warning] = phenopacket(rare_store, "p", linking)
    assert "Asthma (a relative's) and Fever (uncertain)" in warning
    assert packet["metaData"]["resources"][0]["version"] == "2025-01-16"
    [case] = read(packet)
    assert (case.observed, case.excluded) == (("HP:0001250",), ("HP:0001251",))
    assert case.profile == Profile(age=3, sex="male")


def test_a_written_phenopacket_keeps_the_rule_on_ancestry(rare, rare_store):
    seizure, focal, ataxia, gait_ataxia = "HP:0001250", "HP:0007359", "HP:0001251", "HP:0002066"
    linking = rare.link(Case("p", observed=(focal,), excluded=(seizure, ataxia, gait_ataxia)))
    packet, [warning] = phenopacket(rare_store, "p", linking)
    written = {each["type"]["id"]: "excluded" in each for each in packet["phenotypicFeatures"]}
    assert written == {focal: False, ataxia: True}
    assert "Seizure (absent)" in warning


def test_a_bundle_gives_codes_values_notes_and_the_profile(rare, read):
    note = {"contentType": "text/plain", "data": base64.b64encode(b"She has scoliosis.").decode()}
    [case] = read(
        bundle(
            {"resourceType": "Patient", "id": "1", "gender": "female", "birthDate": "1990-06"},
            {
                "resourceType": "Condition",
                "code": coded("HP:0001250"),
                "recordedDate": "2020-06-01",
            },
            {
                "resourceType": "Condition",
                "code": {"text": "Ataxia"},
                "verificationStatus": coded("refuted"),
            },
            {
                "resourceType": "Condition",
                "code": {"text": "Fever"},
                "verificationStatus": coded("entered-in-error"),
            },
            {
                "resourceType": "Observation",
                "code": coded("777-3", display="Platelets [#/volume] in Blood by Automated count"),
                "valueQuantity": {"value": 40, "unit": "10*3/uL"},
            },
            {"resourceType": "FamilyMemberHistory", "condition": [{"code": {"text": "Asthma"}}]},
            {
                "resourceType": "MedicationStatement",
                "status": "active",
                "medicationCodeableConcept": {"text": "Warfarin"},
            },
            {
                "resourceType": "MedicationRequest",
                "status": "stopped",
                "medicationCodeableConcept": {"text": "Digoxin"},
            },
            {"resourceType": "AllergyIntolerance", "code": {"text": "Latex"}},
            {"resourceType": "DocumentReference", "content": [{"attachment": note}]},
            {"resourceType": "Claim"},
        )
    )
    linking = rare.link(case, type="phenotype")
    assert {(m.node.name, m.status, m.subject) for m in linking.mentions} == {
        ("Seizure", "present", "patient"),
        ("Ataxia", "absent", "patient"),
        ("Thrombocytopenia", "present", "patient"),
        ("Scoliosis", "present", "patient"),
        ("Asthma", "present", "family"),
    }
    assert linking.profile == Profile(30, "female", ("Warfarin",), ("Latex",))
    assert "1 Claim" in linking.warnings[0]


def test_the_patients_of_one_bundle_are_kept_apart(read):
    patients = [{"resourceType": "Patient", "id": name} for name in "ab"]
    condition = {
        "resourceType": "Condition",
        "code": coded("HP:0001250"),
        "subject": {"reference": "Patient/b"},
    }
    assert [(c.id, c.observed) for c in read(bundle(*patients, condition))] == [
        ("a", ()),
        ("b", ("HP:0001250",)),
    ]
