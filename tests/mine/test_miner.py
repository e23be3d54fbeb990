"""Which edges a sentence makes."""

import pytest

STATED = {
    "Probenecid is an effective treatment for asthma.": {"Probenecid treats Asthma"},
    "Asthma is caused by mutations in TP53 and MDM2.": {
        "TP53 gene_associated_with_condition Asthma",
        "MDM2 gene_associated_with_condition Asthma",
    },
    "We report naproxen-induced seizures.": {"Naproxen has_side_effect Seizure"},
    "XDH is regulated by MDM2.": {"MDM2 regulates XDH"},
    "Naproxen reduced the expression of TP53.": {"Naproxen decreases_expression_of TP53"},
    "Naproxen caused nausea but not seizures.": {"Naproxen has_side_effect Nausea"},
    "Marfan syndrome (MFS) is rare. Features of MFS include nausea.": {
        "Marfan syndrome has_phenotype Nausea"
    },
    "Naproxen did not cause nausea.": {"Naproxen not has_side_effect Nausea"},
    "Neither naproxen nor probenecid caused nausea.": {
        "Naproxen not has_side_effect Nausea",
        "Probenecid not has_side_effect Nausea",
    },
}
UNASSERTED = [
    "Naproxen may cause nausea.",
    "We asked whether naproxen causes nausea.",
    "Does naproxen cause nausea?",
    "These results suggest that naproxen causes nausea.",
    "It is unlikely that naproxen causes nausea.",
    "It has been argued that naproxen causes nausea.",
    "Earlier reports that naproxen causes nausea were mistaken.",
    "Naproxen causes nausea, although this remains controversial.",
    "There is no evidence that naproxen causes nausea.",
    "Naproxen-induced nausea was not observed.",
    "Zero patients on naproxen developed nausea.",
    "It is not true that naproxen does not cause nausea.",
    "Patients with nausea received naproxen.",
    "Naproxen caused less nausea.",
    "Resistance to naproxen causes nausea.",
]


@pytest.mark.parametrize("sentence", STATED)
def test_a_sentence_makes_the_edges_that_it_states(mined, sentence):
    assert mined(sentence) == STATED[sentence]


@pytest.mark.parametrize("sentence", UNASSERTED)
def test_what_is_not_asserted_makes_no_edge(mined, sentence):
    assert mined(sentence) == set()


def test_a_relation_that_the_schema_lacks_is_read_by_its_name(mined):
    assert mined("Naproxen chelates TP53.") == {"Naproxen chelates TP53"}


def test_the_classifier_finds_a_harm_that_no_phrase_states(small, papers, empty_home):
    report = {
        "title": "Seizures after naproxen: a case report",
        "text": "A woman developed seizures after starting naproxen. They ceased on withdrawal.",
    }
    (edge,) = small.extract(papers(report), name="mined").edges
    assert edge.relation == "has_side_effect"
    assert [each["method"] for each in edge.qualifiers["statements"]] == ["classifier"]


def test_statements_below_the_least_confidence_make_no_edge(mined):
    assert mined("Probenecid treats asthma.", min_confidence=0.95) == set()
