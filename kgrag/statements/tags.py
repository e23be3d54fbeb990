"""What the words of a claim can be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kgrag.core.facts import Node, Step

Form = Literal["", "present", "past", "ing", "state", "noun", "preposition"]

STATED = 3
"""The rank of a predicate that always counts. Lower ones count only for want of a higher."""
SAME, PATH = Step("same"), Step("path")
"""No edge, but two names of one node, or two nodes of one cited path."""

CONJUNCTIONS = ("and", "or", "nor")
ORNAMENTS = (
    "article",
    "adverb",
    "filler",
    "possessive",
    "demonstrative",
    "catalogued",
    "gloss",
    "adjective",
)
"""Kinds of tag that play no part in a sentence's structure."""
QUALIFIERS = ("frequency", "percent", "source", "number", "respectively", "superlative")
STANDINGS = ("finding", "no_finding", "likeliest", "candidate")
_IDLE = frozenset([*ORNAMENTS, *QUALIFIERS, *STANDINGS, "negation", "absence"])


@dataclass(frozen=True)
class Tag:
    """Some words and their meaning.

    Attributes:
        kind: name, type, predicate, comma, unknown, a qualifier, or a key of `words` in
            `ontologies/claims.yaml`.
        nodes: What a name may stand for.
        types: The types of a name, or those that a type's noun or a pronoun allows.
        steps: What a predicate may mean, from its subject to its complement.
        actions: What a predicate says that a drug does to its target, such as "inhibitor".
        light: Whether it is a verb or noun that says nothing by itself, such as "make".
        value: A number, the range of a frequency, or the prefixes of a catalogue.
    """

    kind: str
    text: str = ""
    nodes: tuple[Node, ...] = ()
    types: frozenset[str] = frozenset()
    form: Form = ""
    steps: frozenset[Step] = frozenset()
    rank: int = STATED
    actions: frozenset[str] = frozenset()
    light: bool = False
    value: Any = None

    @property
    def is_verb(self) -> bool:
        """Whether this is a predicate that has a voice."""
        return self.form in ("present", "past", "ing")

    @property
    def is_stated(self) -> bool:
        """Whether this is a predicate that must hold."""
        return self.kind == "predicate" and self.rank == STATED

    @property
    def refers(self) -> bool:
        """Whether this is a name or a pronoun."""
        return self.kind in ("name", "pronoun")


Tags = Sequence[Tag]


def has(tags: Iterable[Tag], *kinds: str) -> bool:
    """Whether any tag is of one of these kinds."""
    return any(tag.kind in kinds for tag in tags)


def structural(tags: Iterable[Tag]) -> list[Tag]:
    """The tags that decide how a sentence is built."""
    return [tag for tag in tags if tag.kind not in _IDLE]


def neighbour(tags: Tags, at: int, direction: int, *, skipping: Sequence[str] = ()) -> Tag:
    """The nearest structural tag after (1) or before (-1) a position, or one of kind "edge"."""
    places = range(at + 1, len(tags)) if direction > 0 else range(at - 1, -1, -1)
    side = (tags[place] for place in places if tags[place].kind not in _IDLE)
    return next((tag for tag in side if tag.kind not in skipping), Tag("edge"))
