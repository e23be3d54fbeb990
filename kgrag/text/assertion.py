"""Negation and hedging: whether a sentence asserts what it says, denies it, or leaves it open.

The cues are in `ontologies/grammar.yaml`. Words are given as `tokens.token_texts` gives them.
How far a cue reaches among the findings of a clinical note is in `link/clinical/scope.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kgrag.text.grammar import CueKind, grammar
from kgrag.text.phrases import PhraseMatch, Phrases, expansions


class Assertion(NamedTuple):
    """What a sentence's cues say of some of its words.

    Attributes:
        negations: How many cues deny them. Two may cancel out, or may not: "not without risk".
        doubted: They are a question, a supposition, or said to lack evidence.
        hedged: They are stated with less than certainty.
        sometimes: They are stated of some cases only.
    """

    negations: int = 0
    doubted: bool = False
    hedged: bool = False
    sometimes: bool = False

    @property
    def negated(self) -> bool:
        """Whether any cue denies them."""
        return self.negations > 0


def cues(words: Sequence[str]) -> list[PhraseMatch[CueKind]]:
    """The cues among some words, each with its kind."""
    return [cue for cue in _cues().find(words) if cue.meaning != "pseudo"]


def cue_phrases(*kinds: CueKind) -> list[str]:
    """Every phrase of these kinds, for a reader that tags cues among its other phrases."""
    return [" ".join(phrase) for phrase, kind in _cues().meanings.items() if kind in kinds]


def clauses(words: Sequence[str]) -> Iterator[range]:
    """The places of each clause, without the word that breaks it from the one before."""
    inside_cues = {at for cue in cues(words) for at in cue.places}
    start = 0
    for at, word in enumerate(words):
        if word in grammar().clause_breaks and at not in inside_cues:
            yield range(start, at)
            start = at + 1
    yield range(start, len(words))


def assertion(words: Sequence[str], places: range | None = None) -> Assertion:
    """What the cues of a sentence say of the words in some places, or else of all of them.

    A cue acts on its whole clause, except that an exclusion acts only on what follows it.
    """
    places = range(len(words)) if places is None else places
    around = [c for c in clauses(words) if c.start < places.stop and places.start < c.stop]
    kinds = [
        cue.meaning
        for cue in cues(words)
        if any(cue.places.start in clause for clause in around)
        and (cue.meaning != "exclusion" or cue.places.start < places.stop)
    ]
    return Assertion(
        negations=sum(kind in ("negation", "exclusion", "refutation") for kind in kinds),
        doubted="doubt" in kinds or "?" in words[-1:],
        hedged="hedge" in kinds,
        sometimes="sometimes" in kinds,
    )


@cache
def _cues() -> Phrases[CueKind]:
    lists = grammar().cues.items()
    return Phrases({p: kind for kind, patterns in lists for x in patterns for p in expansions(x)})
