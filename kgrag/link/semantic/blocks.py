"""A few sentences at a time, as arrays over the words that carry meaning."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kgrag.link.note import Note
from kgrag.link.spelling import Speller
from kgrag.link.vectors import GRID, load_vectors
from kgrag.link.wording import Wording

# Large enough to spread the cost of each array operation, and small enough to stay in cache.
BLOCK_WORDS = 250
_LONGEST_HEADING = 3
_MOST_NUMBERS = 8
_STOP = re.compile(r"[;()\[\]=<>]|\s[-–—]\s|—")


class Gap(NamedTuple):
    """What lies between a word and the content word before it."""

    comma: bool = False
    conjunction: bool = False
    stop: bool = False
    colon: bool = False
    copula: bool = False
    filler: bool = False
    hyphen: bool = False


class Gaps(NamedTuple):
    """The fields of `Gap`, each for every word of a block."""

    comma: NDArray[np.bool_]
    conjunction: NDArray[np.bool_]
    stop: NDArray[np.bool_]
    colon: NDArray[np.bool_]
    copula: NDArray[np.bool_]
    filler: NDArray[np.bool_]
    hyphen: NDArray[np.bool_]


class Entry(NamedTuple):
    """A content word. A line's heading ("EARS: ...") is repeated in each of its sentences."""

    place: int
    lemma: str
    sentence: int
    gap: Gap
    heading: bool = False


class Block:
    """Arrays with one entry a content word, and a last one, at position -1, for no word.

    Attributes:
        opens: Whether a word begins a segment: a run with no punctuation or conjunction in it.
        proper_name: Unknown words with a capital, which are likely to be somebody's name.
    """

    def __init__(
        self, note: Note, entries: list[Entry], wording: Wording, speller: Speller
    ) -> None:
        self.note = note
        self.size = len(entries)
        self.lemmas = [entry.lemma for entry in entries]
        self.places = _padded([entry.place for entry in entries], -1)
        self.sentences = _padded([entry.sentence for entry in entries], -1)
        self.heading = _padded([entry.heading for entry in entries], False)
        gaps = np.array([*(entry.gap for entry in entries), Gap()])
        self.gaps = Gaps(*gaps.T)
        self.distinct = list(dict.fromkeys(self.lemmas))
        numbers = {lemma: number for number, lemma in enumerate(self.distinct)}
        self.numbers = _padded([numbers[lemma] for lemma in self.lemmas], 0)
        self.distinct_vectors = load_vectors().of(self.distinct)
        self.vectors = self.distinct_vectors[self.numbers]
        self.vectors[-1] = 0
        self.weights = np.linalg.norm(self.vectors, axis=1) / GRID
        self.sides = _padded([wording.sides(lemma) for lemma in self.lemmas], 0)
        self.qualifier = self.among(wording.qualifiers)
        self.breaks = self.among(wording.breaks)
        self.common = self.among(note.language.common_words)
        self.strict = _padded([speller.is_strict(lemma) for lemma in self.lemmas], False)
        written = [note.words[entry.place].text for entry in entries]
        self.proper_name = self.strict & _padded(
            [len(w) > 3 and w.istitle() for w in written], False
        )
        self.opens = self.gaps.comma | self.gaps.conjunction | self.gaps.stop | self.gaps.colon
        self.opens |= self.breaks | np.roll(self.breaks, 1)
        self.opens |= self.sentences != np.roll(self.sentences, 1)

    def among(self, lemmas: frozenset[str]) -> NDArray[np.bool_]:
        """Whether each word is one of these."""
        return _padded([lemma in lemmas for lemma in self.lemmas], False)


def _padded(values: list[Any], last: Any) -> NDArray[Any]:
    return np.array([*values, last])


def blocks(note: Note, wording: Wording, speller: Speller) -> Iterator[Block]:
    """The note in blocks of whole sentences, save for sentences that no block can hold."""
    entries: list[Entry] = []
    for sentence in _sentences(note, wording, speller):
        if entries and len(entries) + len(sentence) > BLOCK_WORDS:
            yield Block(note, entries, wording, speller)
            entries = []
        entries += sentence
    if entries:
        yield Block(note, entries, wording, speller)


def _sentences(note: Note, wording: Wording, speller: Speller) -> Iterator[list[Entry]]:
    heading: list[Entry] = []
    for number, run in itertools.groupby(range(len(note.words)), note.sentences.__getitem__):
        places = list(run)
        entries = list(_entries(note, places, wording, speller))
        colons = [at for at, entry in enumerate(entries[: _LONGEST_HEADING + 1]) if entry.gap.colon]
        if colons or note.opens_line(places[0]):
            heading = [entry._replace(heading=True) for entry in entries[: min(colons, default=0)]]
            entries = entries[len(heading) :]
        elif entries and heading:
            entries[0] = entries[0]._replace(gap=Gap(colon=True))
        entries = [entry._replace(sentence=number) for entry in heading] + entries
        for first in range(0, len(entries), BLOCK_WORDS):
            yield entries[first : first + BLOCK_WORDS]


def _entries(note: Note, places: list[int], wording: Wording, speller: Speller) -> Iterator[Entry]:
    marks, silent, numbers = "", set(), 0
    for place in places:
        word = note.words[place]
        # No name has so many numbers in a row, and a table of them would be slow to search.
        numbers = numbers + 1 if word.text[0].isdigit() else 0
        if numbers > _MOST_NUMBERS:
            continue
        marks += word.gap if place != places[0] else ""
        if wording.is_silent(word.text, word.lemma) or (
            place == places[0] and word.text in ("A", "I")
        ):
            silent.add(word.lemma)
            continue
        gap = Gap(
            comma="," in marks,
            conjunction="/" in marks or "&" in marks or not silent.isdisjoint(wording.conjunctions),
            stop=bool(_STOP.search(marks)),
            colon=":" in marks,
            copula=not silent.isdisjoint(wording.copulas),
            filler=bool(silent - wording.conjunctions),
            hyphen=marks in ("", "-", "‐", "–") and place != places[0],
        )
        yield Entry(place, speller.correct(word.lemma), note.sentences[place], gap)
        marks, silent = "", set()
