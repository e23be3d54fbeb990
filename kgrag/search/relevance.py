"""Whether what a search found bears on the question at all. Something is always nearest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from kgrag.core.passage import Passage
from kgrag.search.query import Query
from kgrag.text.encoder import Encoder

# Set on the study questions of `benchmarks.refusals`.
_COVERAGE_WEIGHT = 0.25
_CLOSE_ENOUGH = 0.6
# One shared word brings a terse question near a passage: "memory leak".
_TERSE, _TERSE_MARGIN = 3, 0.04
_ENOUGH_WORDS = 0.6  # The coverage that must do when there is no encoder.
_NEARLY_AS_CLOSE = 0.15
# In terms. The longer a question, the more of its names are beside its point.
_PLAIN_QUESTION = 8
_STORY = 20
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
    unrelated = _unrelated_cosine(encoder)  # type: ignore[arg-type]  # Hashed by identity.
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
    least = _CLOSE_ENOUGH + _TERSE_MARGIN * (len(query.rarities) <= _TERSE)
    return hit.likeness + _COVERAGE_WEIGHT * coverage - least


def relevant(query: Query, hits: Sequence[Hit]) -> list[Hit]:
    """The hits that are evidence for the query, in their order."""
    close = [hit for hit in hits if not hit.aside and closeness(query, hit) >= 0]
    if len(query.rarities) <= _STORY:
        close = _about_its_names(query, close)
    best = max((closeness(query, hit) for hit in close), default=0)
    return [hit for hit in close if closeness(query, hit) >= best - _NEARLY_AS_CLOSE]


def _about_its_names(query: Query, hits: Sequence[Hit]) -> list[Hit]:
    """The hits that say the query's names. A passage about a similar name is about another thing.

    If none says them all, those that say some will do. But a plain question gets nothing if one
    of its names is in no hit.
    """
    names = [name for name in query.names if name.strict]
    said = [{name for name in names if name.is_in(hit.terms)} for hit in hits]
    if whole := [hit for hit, own in zip(hits, said, strict=True) if len(own) == len(names)]:
        return whole
    if len(query.rarities) <= _PLAIN_QUESTION and set(names).difference(*said):
        return []
    return [hit for hit, own in zip(hits, said, strict=True) if own]
