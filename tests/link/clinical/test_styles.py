"""Triage lines, examinations and patients' messages, on the real graph `general`. All invented."""

import pytest


def mentions(general, text):
    return {one.node.name.lower(): one for one in general.link(text).mentions}


@pytest.mark.parametrize(
    ("text", "name", "historical"),
    [
        ("81F hx AF. Ankles swollen.", "atrial fibrillation", True),
        ("Melena. He is on apixaban for AF.", "atrial fibrillation", True),
        ("Fever, day 10 post chemo for lymphoma.", "lymphoma", True),
        ("74M COPD, CHF. Cough.", "congestive heart failure", True),
        ("He was admitted for atrial fibrillation.", "atrial fibrillation", False),
        ("She was started on diltiazem for AF.", "atrial fibrillation", False),
        ("Takes ibuprofen for headache.", "headache", False),
        ("Depression for 2 months. Poor sleep.", "depression", False),
    ],
)
def test_a_diagnosis_that_was_already_known_is_history(general, text, name, historical):
    assert mentions(general, text)[name].historical is historical


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Hello, my 3 year old son has a cough.", "patient"),
        ("My mother has a cough and I am worried.", "patient"),
        ("My mother has a cough. I have a rash.", "family"),
        ("My mother has a cough. My knee hurts.", "family"),
        ("My mother has a cough. There is a lump in my breast.", "family"),
        ("My son has a cough. My son is also sleepy.", "patient"),
        ("Rash since May. My son has a cough.", "family"),
        ("His son has a cough.", "family"),
    ],
)
def test_a_message_on_a_relatives_behalf_is_about_them(general, text, subject):
    assert mentions(general, text)["cough"].subject == subject
    warned = any("writer's" in warning for warning in general.link(text).warnings)
    assert warned is (subject == "patient")


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("74M. 4 days productive cough.", "duration", 4),
        ("LLQ pain 3 days, fever.", "duration", 3),
        ("69M, 3/12 looser stools.", "duration", 90),
        ("Stopped apixaban 3 wks ago. Abdo pain since 4am.", "duration", 0.25),
        ("Flew back 5 days ago. Calf swollen 3 days.", "duration", 3),
        ("Cough. Sleeps 8 hours a night. 6 month well baby visit.", "duration", None),
        ("Leg pain. T 39.4 HR 130 BP 85/50.", "duration", None),
        ("5wk boy, vomits after feeds.", "duration", None),
        ("68F 3d burning rash.", "duration", 3),
        ("Cough for 3 weeks WCC 14, CRP 80.", "age", None),
        ("6M follow-up for hypertension.", "age", None),
        ("9F ate cashew, lip swelling.", "age", 9),
        ("6 mo WCC. Feeding well.", "age", 0.5),
        ("Triage: 72M, facial droop.", "age", 72),
        ("ED note\n72F, PMH AF.", "age", 72),
        ("18mo barking cough.", "age", 1.5),
        ("My vision is blurry. I'm 23.", "age", 23),
        ("Temp: 99F, cough.", "age", None),
        ("Child with cough. Afebrile. 98F.", "age", None),
        ("I am not pregnant.", "pregnant", False),
        ("34 y/o G2P1 at 35w3d.", "sex", "female"),
        ("34 y/o G2P1 at 35w3d.", "pregnant", True),
    ],
)
def test_a_terse_note_gives_the_profile(general, text, field, value):
    assert getattr(general.link(text).profile, field) == value


@pytest.mark.parametrize(
    "line",
    [
        "Elbow with flexion of 145 degrees.",
        "The highest reading over the past 24 hours was noted.",
        "Pulse is the same in the standing position.",
        "Skin: Warm, normal turgor.",
        "Skin is pink, dry and intact throughout.",
        "The arch of the foot is flat and symmetric.",
    ],
)
def test_everyday_words_in_an_examination_make_no_finding(general, line):
    found = mentions(general, f"PHYSICAL EXAMINATION:\n{line}")
    assert [name for name, one in found.items() if one.status == "present"] == []


@pytest.mark.parametrize(
    ("text", "name", "status"),
    [
        ("O/E: Abdomen is distended.", "abdominal distention", "present"),
        ("EXAM: Mucous membranes are dry.", "dry mucous membranes", "present"),
        ("EXAM: Left knee is warm and swollen.", "knee swelling", "present"),
        ("Spleen 4cm below costal margin.", "splenomegaly", "present"),
        ("He hardly sweats.", "hyperhidrosis", "absent"),
        ("MMSE 21/30.", "cognitive impairment", "present"),
        ("MMSE 29/30.", "cognitive impairment", None),
        ("MMSE 2 years ago was 29/30.", "cognitive impairment", None),
        ("MoCA 12 months ago normal.", "cognitive impairment", None),
        ("I'm not vomiting.", "vomiting", "absent"),
        ("I have a sore knee. I am not short of breath.", "dyspnea", "absent"),
        ("I am not sure why I keep vomiting.", "vomiting", "present"),
        ("BP 120/92.", "hypertension", None),
        ("BP 120/72.", "hypertension", "absent"),
        ("Lower abdo cramps.", "muscle spasm", None),
        ("Leg cramps.", "muscle spasm", "present"),
        ("My ear is sore since we got back.", "back pain", None),
        ("PMH: hypertension.\nBP 102/64.", "hypertension", "present"),
    ],
)
def test_a_line_gives_a_finding_its_status(general, text, name, status):
    assert getattr(mentions(general, text).get(name), "status", None) == status


@pytest.mark.parametrize(
    ("text", "name", "status"),
    [
        ("Fever. Non-blanching purple rash.", "non-blanching rash", "present"),
        ("Fever. Non-blanching purple rash.", "blanching rash", "absent"),
        ("Non-itchy rash.", "pruritus", "absent"),
        ("Tearing CP radiating to L arm.", "tearing pain", "present"),
        ("Tearing CP radiating to L arm.", "pain radiating to left arm", "present"),
        ("No TIA or CVA.", "transient ischemic attack", "absent"),
        ("R knee hot, swollen.", "warm joint", "present"),
        ("Dizzy. Dix-Hallpike +ve R.", "positive dix-hallpike test", "present"),
        ("O/E cogwheeling R wrist.", "cogwheel rigidity", "present"),
        ("17F fainted standing in assembly.", "syncope", "present"),
        ("The room spins when she rolls over.", "vertigo", "present"),
        ("Vomited fresh blood x3.", "hematemesis", "present"),
        ("No AE on R, hyperresonant.", "diminished breath sounds", "present"),
        ("LBP. Hasn't PU'd since last night.", "urinary retention", "present"),
        ("BP 168/112, protein 3+.", "proteinuria", "present"),
        ("Headache. COHb 22%.", "elevated carboxyhemoglobin", "present"),
        ("She returns for followup of her headache.", "headache", "present"),
        ("Silent chest, no air entry.", "diminished breath sounds", "present"),
        ("No air entry problems.", "diminished breath sounds", "absent"),
        ("PVR 400 ml.", "elevated post-void residual", "present"),
        ("Nocturia and dribbling urine.", "terminal dribbling", "present"),
        ("Return for headache.", "headache", "hypothetical"),
    ],
)
def test_a_terse_sign_is_read_with_its_status(general, text, name, status):
    assert mentions(general, text)[name].status == status


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("RIF pain + PV spotting.", "vulvodynia"),
        ("Well. Runs 3x/wk.", "diarrhea"),
        ("Dip: leuks ++ nit +.", "nits on hair shafts"),
        ("Nocturia and dribbling urine.", "drooling"),
        ("Nearly fainted at work.", "syncope"),
        ("Tolerating chemotherapy, no AE reported.", "diminished breath sounds"),
        ("Avoids solids, dribbling, fever.", "terminal dribbling"),
        ("Dribbling from mouth, urinary incontinence.", "terminal dribbling"),
        ("Gastric residual volume 300 ml.", "elevated post-void residual"),
    ],
)
def test_a_terse_note_gives_no_finding_that_it_does_not_mean(general, text, name):
    assert name not in mentions(general, text)


@pytest.mark.parametrize(
    ("text", "linked"), [("Received hepatitis B #1.", False), ("Receives hepatitis B care.", True)]
)
def test_a_disease_that_was_received_is_a_vaccine_unless_a_noun_follows(general, text, linked):
    assert bool(general.link(text, type="disease").mentions) == linked
