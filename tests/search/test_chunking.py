import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgrag.search.chunking import LONGEST_PASSAGE, passages, sentences


def cut(text, by=sentences):
    return [text[start:end] for start, end in by(text)]


@pytest.mark.parametrize(
    "parts",
    [
        ["E. coli grew (e.g. in 2.5 h).", "Lee et al. saw it too!", "Why?"],
        ["Give vitamin D.", "It helps."],
        ['He said "stop."', "p53 was lost."],
        ["发热。", "咳嗽。"],
    ],
)
def test_sentences_end_at_stops_but_not_at_abbreviations(parts):
    assert cut(" ".join(parts)) == parts


def test_headings_and_items_are_sentences_but_wrapped_lines_are_not():
    text = "# Care\nRest at\nhome.\n1. Drink water\n2. Sleep\n\nCall us"
    assert cut(text) == ["# Care", "Rest at\nhome.", "1. Drink water", "2. Sleep", "Call us"]


def test_a_heading_starts_a_passage_and_stays_with_its_text():
    text = "Opening words.\n\n# Care\n\n## Rest\n\nSleep well."
    assert cut(text, passages) == ["Opening words.", "# Care\n\n## Rest\n\nSleep well."]


PIECES = [
    "word ",
    "Stop. ",
    "\n\n",
    "\n# Title\n",
    "\n- item",
    "x" * 700,
    "long " * 150,
    "é。",
    " ",
]


@settings(deadline=None, max_examples=60, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_passages_hold_every_character_once_and_end_with_sentences(text):
    found = passages(text)
    assert "".join("".join(cut(text, passages)).split()) == "".join(text.split())
    assert all(0 < end - start <= LONGEST_PASSAGE for start, end in found)
    assert {end for _, end in found} <= {end for _, end in sentences(text)}
