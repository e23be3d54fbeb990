"""Negation of a given concept in a given sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence

from benchmarks.linking import corpora
from kgrag.link.context import ContextReader
from kgrag.link.language import load_language
from kgrag.link.passage import Passage


def is_negated(concept: str, sentence: str) -> bool:
    """A concept that cannot be found in its sentence counts as affirmed."""
    words = r"\W*".join(map(re.escape, re.findall(r"\w+", concept)))
    found = re.search(rf"\b{words}", sentence) or re.search(words, sentence)
    passage = Passage(sentence, load_language())
    places = passage.places(*found.span()) if found else ()
    return bool(places) and ContextReader(passage, places).of(places).status == "absent"


def negation_scores(rows: Sequence[tuple[str, str, bool]]) -> corpora.Scores:
    """For the negated class."""
    predicted = [{"negated"} if is_negated(concept, text) else set() for concept, text, _ in rows]
    return corpora.scores(predicted, [{"negated"} if negated else set() for *_, negated in rows])
