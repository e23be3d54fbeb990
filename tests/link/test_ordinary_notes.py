"""Lines of everyday notes, on the real graph `general`. All are invented."""

import pytest


@pytest.fixture(scope="module")
def read(general):
    def statuses(text):
        return {
            m.node.name.lower(): "family" if m.subject == "family" else m.status
            for m in general.link(text).mentions
        }

    return statuses


def present(statuses):
    return {name for name, status in statuses.items() if status == "present"}


@pytest.mark.parametrize(
    "text",
    [
        "Heart: regular rate and rhythm without murmurs, rubs, or gallops.",
        "Pupils are equal, round and reactive. Oral mucosa is moist.",
        "Skin warm and dry. Gait steady. Pulses are strong. Femoral pulses are 2/4.",
        "Thyroid gland is not palpable. The ear canals are clean. Moves all four extremities.",
        "Muscle strength is 5/5 in every limb. Babinski reflex is absent.",
        "CV: RRR, no m/r/g. Pulm: CTAB. Ext: no c/c/e. Sats 99% RA.",
        "First and second heart sounds are heard. Palate elevates symmetrically.",
        "Flu shot given. Tetanus up to date.",
        "Hemoglobin 14, white count 7100. The dose was increased to 40 mg.",
        "Discussed risks including bleeding, infection and stroke. ICE: worried about cancer.",
        "Homans sign negative on both sides. Hoffmann negative bilaterally. Edema: none noted.",
        "Extremities without clubbing, cyanosis, and edema. Lungs without wheezes, rales, rhonchi.",
        "Neck veins flat. Eye movements were full. The lumbar lordosis was well-maintained.",
        "JVD difficult to assess. Hip defects are not checked. Babinski, toes are downgoing.",
        "Vision 20/20 in both eyes. Withdraws to pain. Ulnar deviation 30 degrees.",
        "Suicidal/Homicidal Ideation: The patient denies both.",
    ],
)
def test_what_is_normal_or_only_spoken_of_gives_no_finding(read, text):
    assert present(read(text)) == set()


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        ("60M c/o crushing CP and SOB.", {"chest pain", "dyspnea"}, "cerebral palsy"),
        ("Spastic CP, uses a wheelchair.", set(), "chest pain"),
        ("Right CVA tenderness.", {"costovertebral angle tenderness"}, "stroke"),
        ("3/7 hx of D+V.", {"diarrhea", "vomiting"}, None),
        ("Tearing chest pain going through to the back.", {"pain radiating to back"}, "epiphora"),
        ("The pain spreads down his left arm.", {"pain radiating to left arm"}, None),
        ("He has chest pain. It is sharp.", {"chest pain", "sharp chest pain"}, None),
        ("The pain is not relieved by rest.", {"pain"}, "relieved by rest"),
        ("Pain and swelling of the right knee.", {"knee pain", "knee swelling"}, None),
        ("Coughing up green phlegm.", {"purulent sputum"}, "hemoptysis"),
        ("T 39.2 HR128 BP 82/50", {"fever", "tachycardia", "hypotension"}, None),
        ("pH 7.12, glucose 610.", {"acidosis", "hyperglycemia"}, None),
        ("Urine dip: blood ++ protein + nitrites neg", {"hematuria", "proteinuria"}, "nitrituria"),
        ("Urinalysis shows:\nProtein +1\nWBC 0-1/hpf", {"proteinuria"}, "leukopenia"),
        ("CT shows a dilated appendix.", {"dilated appendix on imaging"}, None),
        ("Atrial fibrillation with ventricular rate of 70.", set(), "ventricular fibrillation"),
        ("FHx: father MI. HR 128. ECG: ST elevation.", {"tachycardia"}, "myocardial infarction"),
        ("[ ] fever [x] cough", {"cough"}, "fever"),
        ("Fever [ ] Cough [x]", {"cough"}, "fever"),
        ("Fever: N  Cough: Y", {"cough"}, "fever"),
        ("-ve for chest pain, +ve for palpitations.", {"palpitations"}, "chest pain"),
        ("No smoking, chest pain since this morning.", {"chest pain"}, "smoking"),
        ("40 pack-year smoker. A bottle of vodka daily.", {"smoking", "heavy alcohol use"}, None),
        ("Lungs without wheeze, bibasilar crackles.", {"bibasilar crackles"}, "wheezing"),
        ("Chest pain without dyspnea, vomiting.", {"chest pain", "vomiting"}, "dyspnea"),
        ("Suicidal/Homicidal Ideation: wants to kill himself.", {"suicidal ideation"}, None),
        ("Mucous membranes are pink and dry.", {"dry mucous membranes"}, None),
        ("MGM with breast cancer. She has a cough.", {"cough"}, "breast carcinoma"),
        ("His uncle was ill. He died of cardiomyopathy.", set(), "cardiomyopathy"),
    ],
)
def test_a_line_gives_what_its_writer_meant(read, text, wanted, unwanted):
    found = present(read(text))
    assert wanted <= found
    assert unwanted not in found


@pytest.mark.parametrize(
    ("text", "historical"),
    [
        ("Pneumonia in 1998.", True),
        ("She has hypertension and presents with a cough.", True),
        ("PMH: migraine.", True),
        ("Hx of fever for a week.", False),
        ("Palpitations started 2 months ago.", False),
        ("Weight loss in the past 6 months.", False),
    ],
)
def test_the_history_is_apart_from_the_presenting_illness(general, text, historical):
    assert general.link(text).mentions[0].historical is historical


def test_what_no_relative_has_is_absent_in_the_family(general):
    [mention] = general.link("No family history of deafness.").mentions
    assert (mention.status, mention.subject) == ("absent", "family")


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("Smoker for 30 years. A 2-day history of cough.", "duration", 2),
        ("2/52 knee pain.", "duration", 14),
        ("29F G1P0 at 35+2 weeks.", "pregnant", True),
        ("76F brought by daughter.", "age", 76),
        ("Sudden headache.", "onset", "sudden"),
        ("The pain comes and goes.", "episodic", True),
        ("LMP 7 weeks ago, urine hCG positive.", "pregnant", True),
        ("6-year-old girl. Her mother is pregnant.", "pregnant", None),
    ],
)
def test_the_profile_has_the_time_course_and_pregnancy(general, text, field, value):
    assert getattr(general.link(text).profile, field) == value


def test_a_value_whose_unit_is_in_doubt_is_skipped_with_a_warning(general):
    linking = general.link("Glucose 30.")
    assert linking.mentions == ()
    assert "'Glucose 30'" in linking.warnings[0]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Says he wants to end his life and has bought rope", "present"),
        ("Not sleeping and wants to kill herself.", "present"),
        ("No job, thinking of ending it all.", "present"),
        ("I don't want to live anymore", "present"),
        ("Feels life is not worth living.", "present"),
        ("Tried to hang himself last night.", "present"),
        ("denies any thoughts of ending his life", "absent"),
        ("Says she would never kill herself.", "absent"),
        ("No plans to take his own life.", "absent"),
        ("Her brother wants to kill himself.", "family"),
        ("She does not want to live alone.", None),
    ],
)
def test_suicidal_intent_is_read_in_peoples_own_words(read, text, status):
    assert read(text).get("suicidal ideation") == status


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("sats 92%, temperature 37.9", {"hypothermia": "absent"}),
        ("Sats 98%, temp 36.8", dict.fromkeys(["hypoxemia", "fever", "hypothermia"], "absent")),
        ("BP 92/60", {"hypertension": "absent"}),
        ("He is unresponsive.", {"reduced consciousness": "present"}),
        ("Unresponsive to voice.", {"reduced consciousness": "present"}),
        ("Cough unresponsive to honey.", {"cough": "present"}),
        (
            "Blood pressure differs between the arms",
            {"inter-arm blood pressure difference": "present"},
        ),
        ("Baby is not feeding.", {"feeding difficulties": "present"}),
        ("Mum says he won't feed", {"feeding difficulties": "present"}),
    ],
)
def test_a_sign_of_danger_is_neither_lost_nor_ruled_out(read, text, statuses):
    assert read(text) == statuses


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("3 week old baby, mum says he is hot", 0.057),
        ("3 week old baby mum says he is hot", 0.057),
        ("Her 8 year old brother says she fell.", None),
    ],
)
def test_a_relative_who_tells_of_the_patient_does_not_take_the_age(general, text, age):
    assert general.link(text).profile.age == age
