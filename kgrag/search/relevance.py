"""Whether what a search found bears on the question at all. Something is always nearest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from kgrag.core.encoder import Encoder
from kgrag.core.passage import Passage
from kgrag.search.query import Query

# Set on the study questions of `benchmarks.refusals`.
_COVERAGE_WEIGHT = 0.25
_CLOSE_ENOUGH = 0.6
_ENOUGH_WORDS = 0.6  # The coverage that must do when there is no encoder.
_NEARLY_AS_CLOSE = 0.15
_FEW_TERMS = 12  # A longer question is a story, and not all of its names are its subject.
_UNRELATED = (
    "Who painted the ceiling of the chapel?",
    "The enzyme is inhibited by high concentrations of its product.",
    "Trains to the coast leave every hour.",
)


@dataclass(frozen=True)
class Hit:
    """A passage that a search found.

    Attributes:
        likeness: Of its meaning to the query's, by `likeness`; None with no encoder.
        terms: Those of its whole section and title, or of its nodes' names and its text.
        aside: It is about something that the query names, and has nothing of what is asked.
    """

    passage: Passage
    likeness: float | None
    terms: frozenset[str]
    aside: bool = False


def likeness(encoder: Encoder, cosine: float) -> float:
    """A cosine on a scale that encoders share: 0 for unrelated texts, and 1 for the same text."""
    unrelated = _unrelated_cosine(encoder)
    return (float(cosine) - unrelated) / (1 - unrelated)


@cache
def _unrelated_cosine(encoder: Encoder) -> float:
    first, second, third = encoder.encode(_UNRELATED)
    return max(0.0, float(first @ second + second @ third + third @ first) / 3)


def closeness(query: Query, hit: Hit) -> float:
    """How far a hit is above the least that counts as evidence, by its meaning and its words."""
    coverage = query.coverage(hit.terms)
    if hit.likeness is None:
        return coverage - _ENOUGH_WORDS
    return hit.likeness + _COVERAGE_WEIGHT * coverage - _CLOSE_ENOUGH


def relevant(query: Query, hits: Sequence[Hit]) -> list[Hit]:
    """The hits that are evidence for the query, in their order.

    Each is close to the query, and says one of its names if it has any. Together they say all
    the names of a short query: a passage about a similar name is about something else.
    """
    names = [name for name in query.names if name.strict]
    short = len(query.rarities) <= _FEW_TERMS
    named = [
        hit
        for hit in hits
        if not hit.aside and (not names or not short or any(n.is_in(hit.terms) for n in names))
    ]
    close = [hit for hit in named if closeness(query, hit) >= 0]
    if short and not all(any(name.is_in(hit.terms) for hit in close) for name in names):
        return []
    fullest = max((sum(name.is_in(hit.terms) for name in names) for hit in close), default=0)
    if short and fullest == len(names):
        close = [hit for hit in close if all(name.is_in(hit.terms) for name in names)]
    best = max((closeness(query, hit) for hit in close), default=0)
    return [hit for hit in close if closeness(query, hit) >= best - _NEARLY_AS_CLOSE]
