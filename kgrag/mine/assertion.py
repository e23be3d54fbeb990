"""Whether a sentence asserts what some of its words say, denies it, or only entertains it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from kgrag.mine.article import Sentence
from kgrag.mine.vocabulary import Words, phrases

Assertion = Literal["asserted", "negated", "speculative"]


def stance(sentence: Sentence, first: int, last: int) -> Assertion:
    """The stance toward the tokens from `first` to `last`. In doubt, they are not asserted."""
    if any(_cues(sentence, "speculative", first, last)):
        return "speculative"
    return "negated" if negations(sentence, first, last) else "asserted"


def negations(sentence: Sentence, first: int, last: int) -> int:
    """How many words of negation have the tokens in their scope."""
    return len({cue[-1] for cue in _cues(sentence, "negated", first, last)})


def clause(words: Words, first: int, last: int) -> range:
    """The places of the clauses in which the tokens lie."""
    breaks = [found.start for found in phrases("clause_breaks").places(words)]
    start = max((at for at in breaks if at <= first), default=0)
    return range(start, min((at for at in breaks if at > last), default=len(words)))


def _cues(sentence: Sentence, kind: str, first: int, last: int) -> Iterator[range]:
    words = sentence.words
    harmless = {at for found in phrases("not_cues").places(words) for at in found}
    scopes = {
        "before": range(last + 1),
        "clause": clause(words, first, last),
        "sentence": range(len(words)),
    }
    for name, scope in scopes.items():
        for cue in phrases("stance", kind, name).places(words):
            if cue.start in scope and cue.start not in harmless:
                yield cue
