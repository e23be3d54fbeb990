"""A link before its context is known, and the choice among links that overlap."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kgrag.core.mention import Status
from kgrag.text.sentences import Extent

SET_PHRASE, MEASUREMENT = "set phrase", "measurement"
"""The first reason of a finding that comes from a rule, and not from its name."""
EXACT_SCORE = 0.9
"""Above this score, a match is as good as the node's own name."""
LIKE = "like the"
"""Begins the first reason for a match by meaning."""


class Sense(NamedTuple):
    """A node, by its key, that some words may name."""

    key: int
    score: float
    reasons: tuple[str, ...]


class Found(NamedTuple):
    """Words and what they may name, likeliest first.

    Attributes:
        words: The offsets of the words that matched, in order. Others may lie between them.
        status: What the words themselves say, as a normal laboratory value does.
        past: Whether the words themselves say that it is over, as "ex-smoker" does.
    """

    words: tuple[Extent, ...]
    senses: tuple[Sense, ...]
    status: Status = "present"
    past: bool = False

    @property
    def start(self) -> int:
        """The offset of the first word."""
        return self.words[0][0]

    @property
    def end(self) -> int:
        """The offset after the last word."""
        return self.words[-1][1]

    @property
    def best(self) -> Sense:
        """The likeliest sense."""
        return self.senses[0]

    @property
    def is_spelled(self) -> bool:
        """Whether the words are a name, and not merely like one."""
        return not self.best.reasons[0].startswith(LIKE)


def outermost(found: Iterable[Found]) -> list[Found]:
    """Drop links that lie within a longer one, and merge the senses of links to the same words."""
    kept: list[Found] = []
    holders: dict[int, set[int]] = defaultdict(set)
    for each in sorted(found, key=lambda each: -len(_characters(each))):
        characters = _characters(each)
        around = set.intersection(*(holders[at] for at in characters))
        if not around:
            for at in characters:
                holders[at].add(len(kept))
            kept.append(each)
        elif len(_characters(holder := kept[min(around)])) == len(characters):
            listed = {sense.key for sense in holder.senses}
            others = tuple(sense for sense in each.senses if sense.key not in listed)
            kept[min(around)] = holder._replace(senses=holder.senses + others)
    return kept


def _characters(found: Found) -> list[int]:
    return [at for start, end in found.words for at in range(start, end)]
