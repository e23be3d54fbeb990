import pytest

from kgrag.check.markdown import split_sentences


@pytest.mark.parametrize(
    ("written", "ids"),
    [
        ("A binds B [P1].", ["P1"]),
        ("A binds B. [P1][T2]", ["P1", "T2"]),
        ("A binds B [P1], [P3].", ["P1", "P3"]),
        ("A binds B (P1, p2).", ["P1", "P2"]),
        ("A binds B [P2-P4].", ["P2", "P3", "P4"]),
        ("A binds B【3】.", ["P3"]),
        ("A binds B.\n[P5]", ["P5"]),
    ],
)
def test_citations_are_taken_out_however_they_are_written(written, ids):
    assert [(s.text, list(s.citations)) for s in split_sentences(written)] == [("A binds B.", ids)]


def test_abbreviations_and_decimals_end_no_sentence():
    text = "Dr. Lee saw E. coli, e.g. in 1.5% of cases. She gave vitamin D. It helped!"
    assert [sentence.text.split()[0] for sentence in split_sentences(text)] == ["Dr.", "She", "It"]


def test_the_layout_can_be_put_together_again():
    text = "# Gout\n\nIt hurts. Drugs:\n1. **Allopurinol**\n   - binds XDH"
    sentences = split_sentences(text)
    assert "".join(sentence.before + sentence.text for sentence in sentences) == text
    assert [(s.role, s.words) for s in sentences[-2:]] == [
        ("item", "Allopurinol"),
        ("item", "binds XDH"),
    ]
