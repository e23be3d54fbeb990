import pytest

from kgrag.text.language import load_language

CK = "Elevated circulating creatine kinase concentration"
ALT, AST = (
    f"Elevated circulating {x} aminotransferase concentration" for x in ("alanine", "aspartate")
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Platelets 40 ×10⁹/L.", {"Thrombocytopenia"}),
        ("Platelet count was 40,000/µL.", {"Thrombocytopenia"}),
        ("Platelets 250,000/mm3.", set()),
        ("Hb 72 g/L, K 6.1, Na 128 mmol/L.", {"Anemia", "Hyperkalemia", "Hyponatremia"}),
        ("Creatine kinase (CK) was 5,400 U/L.", {CK}),
        ("CK 300 U/L (normal 50-400).", set()),
        ("Calcium 2.55 mmol/L (H).", {"Hypercalcemia"}),
        ("AST and ALT were elevated.", {AST, ALT}),
        ("Normal sodium, low potassium.", {"Hypokalemia"}),
        ("CK was not raised.", set()),
        ("Urine sodium 20 mmol/L.", set()),
        ("Potassium 20 mg daily.", set()),
        ("Temperature 101.5 F, BP 180/110.", {"Fever", "Hypertension"}),
        ("A 2-month-old with heart rate 140 bpm.", set()),
        ("A 40-year-old with heart rate 140 bpm.", {"Tachycardia"}),
        ("Height -3.1 SD, weight 12 kg (50th centile).", {"Short stature"}),
        ("OFC 58 cm (>97th percentile).", {"Macrocephaly"}),
        ("Head circumference was below the 25th centile.", set()),
    ],
)
def test_a_value_gives_the_finding_that_it_amounts_to(findings, text, expected):
    assert {name for name, status in findings(text).items() if status == "present"} == expected


def test_a_normal_value_or_faculty_is_an_absent_finding(findings):
    assert findings("Afebrile. Hearing is normal. Sodium 140 mmol/L.") == dict.fromkeys(
        ["Fever", "Hearing impairment", "Hyponatremia", "Hypernatremia"], "absent"
    )


def test_every_finding_in_the_data_files_is_a_current_term(rare_store):
    data = load_language().data("measurements")
    ids = {
        e[side]
        for e in data["measures"] + data["faculties"]
        for side in ("low", "high")
        if side in e
    }
    stated = load_language().data("statements")
    ids |= {one for rule in stated for one in rule.get("present", []) + rule.get("absent", [])}
    ids = {one for one in ids if one.startswith("HP:")}
    for code in ("en", "es", "fr", "zh"):
        ids |= {curie for curie in load_language(code).data("synonyms") if curie.startswith("HP:")}
    assert set(rare_store.catalog.ids(map(rare_store.key, ids))) == ids
