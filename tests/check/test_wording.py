import pytest

from kgrag.check.wording import check_wording
from kgrag.core.passage import Passage

TEXT = (
    "It usually begins in childhood. Symptoms include fever, severe cough and a rash. "
    "Zinc inhibits the enzyme. The rash is caused by sunlight. Diet does not cure it. "
    "Lack of sleep worsens the cough. Honey may ease the cough. Recovery takes 14 days. "
    "Steroids raise sugar and lower swelling. Rest speeds healing, but heat does not help. "
    "Does milk prevent relapses? Vitamin A protects the eyes."
)
PASSAGES = [
    Passage("T1", "Nothing of note is here.", 1.0, document="other"),
    Passage("T2", TEXT, 1.0, document="leaflet", title="Dune fever"),
]


@pytest.mark.parametrize(
    "sentence",
    [
        "Zinc inhibits the enzyme.",
        "Dune fever usually begins in childhood.",
        "The symptoms include a rash.",
        "Symptoms include severe cough.",
        "According to the passage, recovery takes 14 days.",
        "Diet doesn't cure dune fever.",
        "Honey might ease the cough.",
        "Steroids lower swelling.",
        "Rest speeds healing.",
    ],
)
def test_what_a_passage_says_is_supported_by_that_passage(sentence):
    assert check_wording(sentence, PASSAGES)[:2] == ("supported", ("T2",))


@pytest.mark.parametrize(
    "sentence",
    [
        "The enzyme inhibits zinc.",
        "The rash causes sunlight.",
        "Sleep worsens the cough.",
        "Honey eases the cough.",
        "Recovery takes 41 days.",
        "Steroids raise swelling.",
        "Symptoms include fever and vomiting.",
        "Zinc inhibits the enzyme, but copper restores it.",
        "Milk prevents relapses.",
        "Vitamin D protects the eyes.",
        "Measles usually begins in childhood.",
    ],
)
def test_sharing_a_passages_words_is_not_enough(sentence):
    assert check_wording(sentence, PASSAGES).status == "unsupported"


@pytest.mark.parametrize(
    "sentence", ["Diet cures dune fever.", "Zinc does not inhibit the enzyme.", "Heat helps."]
)
def test_the_opposite_of_a_passage_is_contradicted(sentence):
    assert check_wording(sentence, PASSAGES)[:2] == ("contradicted", ("T2",))


@pytest.mark.parametrize(
    "written",
    [
        "It is a myth that vaccines cause autism.",
        "Studies have disproved that vaccines cause autism.",
        "There is little evidence that vaccines cause autism.",
        "We asked whether vaccines cause autism.",
        "Vaccines hardly cause autism.",
        "Vaccines might cause autism.",
    ],
)
def test_a_passage_that_denies_or_doubts_a_sentence_does_not_support_it(written):
    passage = Passage("T1", written, 1.0, document="paper")
    assert check_wording("Vaccines cause autism.", [passage]).status != "supported"


def test_a_contraction_is_read_in_full():
    passage = Passage("T1", "Antibiotics cannot cure colds.", 1.0, document="paper")
    assert check_wording("Antibiotics can't cure colds.", [passage]).status == "supported"
