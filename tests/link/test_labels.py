"""The expected ids are MONDO's own, from its mappings to ICD-10-CM, UMLS and OMIM."""

import pytest

from kgrag.link.labels import LabelReader
from kgrag.link.linker import Linker

MARFAN, HEART_FAILURE, PNEUMONIA = "MONDO:0007947", "MONDO:0005252", "MONDO:0005249"


@pytest.fixture(scope="module")
def labels(biomed_store):
    linker = Linker(biomed_store)
    return LabelReader(biomed_store, lambda: linker)


@pytest.mark.parametrize(
    ("text", "node", "fit"),
    [
        ("OMIM:154700", MARFAN, "exact"),
        ("C0024796", MARFAN, "exact"),
        ("marfan syndrome", MARFAN, "exact"),
        ("Q87.4", MARFAN, "exact"),
        ("q874", MARFAN, "exact"),
        ("Q8740", MARFAN, "broader"),
        ("I5023", HEART_FAILURE, "broader"),
        ("J18", PNEUMONIA, "broader"),
        ("Pneumonia", PNEUMONIA, "exact"),
        ("C0032285", PNEUMONIA, "exact"),
        ("ICD10CM:I50.9 Heart failure, unspecified", HEART_FAILURE, "exact"),
        ("ICD9CM:486 Pneumonia, organism unspecified", PNEUMONIA, "exact"),
        ("N39.0 Urinary tract infection, site not specified", "MONDO:0100338", "exact"),
        ("I10 Essential (primary) hypertension", "MONDO:0001134", "exact"),
        ("Vitamin B12 deficiency", "MONDO:0020696", "exact"),
        ("Severe recurrent pneumonia", PNEUMONIA, "approximate"),
        ("Decompensated heart failure", HEART_FAILURE, "approximate"),
    ],
)
def test_a_label_is_an_id_a_code_or_a_name(labels, text, node, fit):
    label = labels.disease(text)
    assert (label.nodes[0].id, label.fit) == (node, fit)


@pytest.mark.parametrize(
    "text",
    [
        "Zorblax syndrome",
        "Other specified disorder",
        "D50 gene deletion",
        "OMIM:999999",
        "C9999999",
        "HP:0001250",
        "ICD9CM:E880.9",
        "Z80.0 Family history of colon cancer",
        "Z87.01 Personal history of pneumonia (recurrent)",
        "Z22.51 Carrier of viral hepatitis B",
        "",
    ],
)
def test_what_is_not_a_disease_of_the_graph_is_not_taken_for_one(labels, text):
    assert labels.disease(text) == (text, (), None)
