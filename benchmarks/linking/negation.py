"""Negation of a given concept in a given sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence

from benchmarks.linking import corpora
from kgrag.link.clinical.context import ContextReader
from kgrag.link.note import Note
from kgrag.text.language import load_language


def is_negated(concept: str, sentence: str) -> bool:
    """A concept that cannot be found in its sentence counts as affirmed."""
    words = r"\W*".join(map(re.escape, re.findall(r"\w+", concept)))
    found = re.search(rf"\b{words}", sentence) or re.search(words, sentence)
    note = Note(sentence, load_language())
    places = note.places(*found.span()) if found else ()
    return bool(places) and ContextReader(note, places).of(places).status == "absent"


def negation_scores(rows: Sequence[tuple[str, str, bool]]) -> corpora.Scores:
    """For the negated class."""
    predicted = [{"negated"} if is_negated(concept, text) else set() for concept, text, _ in rows]
    return corpora.scores(predicted, [{"negated"} if negated else set() for *_, negated in rows])
