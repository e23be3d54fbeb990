"""The sentences that best answer a query, ranked together whatever they come from.

score = likeness of meaning + share of the query's words + its names + its passage's standing
        - its length - the words that it shares with a better sentence

The weights were set on the training questions of `benchmarks.bioasq`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kgrag.core.passage import Passage
from kgrag.search import chunking
from kgrag.search.query import Query
from kgrag.search.relevance import Hit, likeness
from kgrag.search.terms import terms
from kgrag.text.encoder import Encoder

_COVERAGE = 0.35
_NAMES = 0.15
_STANDING = 0.55
_REPEAT = 0.3
_SAME = 0.8  # The share of a sentence's terms that a better one has, if it adds nothing.
_LATENESS = 0.01  # For each sentence before it: texts tend to give their point first.
_LENGTH = 0.0003  # For each character: of two sentences that say as much, the shorter.
_OWN_TEXT = 0.35  # A short text is near any query that has its name. This takes that away.
_PER_EDGE = 0.1
_NEARLY_AS_GOOD = 0.7
_FEWEST_WORDS = 4
_LABEL = re.compile(r"^(?:[-*•#]+ |[A-Z][A-Z ,/&]{4,}: )+")


class Excerpt(NamedTuple):
    """One sentence of a passage, word for word."""

    passage: Passage
    sentence: str


class Findings(NamedTuple):
    """The relevant hits of one search, best first, with the query and encoder that found them."""

    query: Query
    hits: Sequence[Hit]
    encoder: Encoder | None


class _Candidate(NamedTuple):
    excerpt: Excerpt
    terms: frozenset[str]
    score: float


def excerpts(searches: Sequence[Findings], most: int) -> list[Excerpt]:
    """The best sentences of all the searches' hits, each adding to those before it."""
    left = [candidate for findings in searches for candidate in _candidates(findings)]
    least = max((candidate.score for candidate in left), default=0) - _NEARLY_AS_GOOD
    left = [candidate for candidate in left if candidate.score >= least]
    repeats = np.zeros(len(left))
    scores = np.array([candidate.score for candidate in left])
    chosen: list[Excerpt] = []
    while len(chosen) < most and (repeats < _SAME).any():
        worth = np.where(repeats < _SAME, np.round(scores - _REPEAT * repeats, 4), -np.inf)
        best = left[at := int(np.argmax(worth))]
        chosen.append(best.excerpt)
        shared = [len(best.terms & each.terms) / (len(each.terms) or 1) for each in left]
        repeats = np.maximum(repeats, shared)
        repeats[at] = 1
    return chosen


def _candidates(findings: Findings) -> list[_Candidate]:
    query, hits, encoder = findings
    names = sum(name.strict for name in query.names) or 1
    total = sum(query.rarities.values())
    best = max(hit.passage.score for hit in hits)
    found = []
    for hit in hits:
        passage, sentences = hit.passage, _statements(hit.passage)
        standing = _STANDING * (passage.score - best)
        if passage.nodes:
            standing -= _OWN_TEXT + _PER_EDGE * len(passage.edges)
        # A title says what its sentences are about, though they only say "it".
        title = frozenset(terms(passage.title))
        for at, sentence in enumerate(sentences):
            own = frozenset(terms(sentence))
            held = hit.terms if passage.edges else own | title
            score = standing - _LATENESS * at - _LENGTH * len(sentence)
            score += _NAMES * len(query.said(held)) / names
            score += _COVERAGE * sum(map(query.rarities.__getitem__, query.covered(held))) / total
            if passage.nodes and hit.likeness is not None:
                score += hit.likeness
            elif encoder is not None and query.vector is not None:
                score += likeness(encoder, encoder.encode([sentence])[0] @ query.vector)
            found.append(_Candidate(Excerpt(passage, sentence), own, score))
    return found


def _statements(passage: Passage) -> list[str]:
    """The sentences, without headings, questions and scraps if there is anything else."""
    text = passage.text
    extents = [(0, len(text))] if passage.edges else chunking.sentences(text)
    every = {
        _LABEL.sub("", " ".join(text[start:end].split())): chunking.is_heading(text, start)
        for start, end in extents
    }
    stated = [
        sentence
        for sentence, heading in every.items()
        if not heading and not sentence.endswith("?") and len(sentence.split()) >= _FEWEST_WORDS
    ]
    return (stated or [*filter(None, every)])[: 1 if passage.nodes else None]
