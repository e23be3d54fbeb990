"""The few sentences of some passages that best answer a query."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kgrag.core.passage import Passage
from kgrag.search import chunking
from kgrag.search.query import Query
from kgrag.search.terms import terms
from kgrag.text.encoder import Encoder, Vectors

_SENTENCES = (2, 1, 1)  # From the best passage, the second and the third.
_ASKED_WEIGHT = 0.3
_LATENESS = 0.02  # For each sentence before it: texts tend to give their point first.
_FEWEST_WORDS = 4


class Excerpt(NamedTuple):
    """Sentences of one passage, word for word and in its order."""

    passage: Passage
    sentences: tuple[str, ...]


def excerpts(query: Query, passages: Sequence[Passage], encoder: Encoder | None) -> list[Excerpt]:
    """The best sentences of the first passages. None is given twice."""
    found: list[Excerpt] = []
    for passage, most in zip(passages, _SENTENCES, strict=False):
        given = {sentence for excerpt in found for sentence in excerpt.sentences}
        sentences = [each for each in _statements(passage) if each not in given]
        if len(sentences) > most:
            scores = np.round(_scores(query, sentences, encoder), 4)
            sentences = [sentences[at] for at in sorted(np.argsort(-scores, kind="stable")[:most])]
        if sentences:
            found.append(Excerpt(passage, tuple(sentences)))
    return found


def _statements(passage: Passage) -> list[str]:
    """The sentences, without headings, questions and scraps if there is anything else."""
    text = passage.text
    extents = [(0, len(text))] if passage.edges else chunking.sentences(text)
    every = {
        " ".join(text[start:end].split()).lstrip("-*•# "): chunking.is_heading(text, start)
        for start, end in extents
    }
    stated = [
        sentence
        for sentence, heading in every.items()
        if not heading and not sentence.endswith("?") and len(sentence.split()) >= _FEWEST_WORDS
    ]
    return stated or [*filter(None, every)]


def _scores(query: Query, sentences: Sequence[str], encoder: Encoder | None) -> list[float]:
    meanings: Vectors = np.zeros(len(sentences), np.float32)
    if encoder is not None and query.vector is not None:
        meanings = encoder.encode(sentences) @ query.vector
    asked = set(query.asked or query.rarities)
    return [
        meaning + _ASKED_WEIGHT * len(asked & set(terms(sentence))) / len(asked) - _LATENESS * at
        for at, (sentence, meaning) in enumerate(zip(sentences, meanings.tolist(), strict=True))
    ]
