"""Set phrases: those of a normal examination, and those that state a habit or an exposure."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, NotRequired, TypeAlias, TypedDict

from kgrag.core.mention import Status
from kgrag.link.found import SET_PHRASE, Found, Sense
from kgrag.link.note import Note
from kgrag.text.language import Language
from kgrag.text.sentences import Extent

Resolver: TypeAlias = Callable[[str], int | None]
"""Gives the key of the finding with an id or a name, if the graph has one."""

_SCORE = 0.9
_REPEAT = 8
_NOTATION = {" ": r"[\s-]{1,4}", " ?": r"[\s-]{0,4}", "~": r"(?:[\w+/]+[ -]){0,3}?"}


class StatementRule(TypedDict):
    """An entry of `statements.yaml`, whose comments explain each key."""

    says: list[str]
    present: NotRequired[list[str]]
    absent: NotRequired[list[str]]
    past: NotRequired[str]


class Statement(NamedTuple):
    """A set phrase in a text, and the findings that it gives."""

    extent: Extent
    found: list[Found]


def spaced(pattern: str) -> str:
    """A pattern in the notation of `says`, as a plain regular expression."""
    # A look-behind must keep its fixed width, and a class its members.
    parts = r"\(\?<[=!][^)]*\)|\[[^\]]*\]| \??|~"
    return re.sub(parts, lambda part: _NOTATION.get(part[0], part[0]), pattern)


def compiled(patterns: list[str]) -> re.Pattern[str]:
    """One expression for whole words that fit any of the patterns."""
    return re.compile(rf"\b(?=\w)(?:{spaced('|'.join(patterns))})(?!\w)", re.IGNORECASE)


@cache
def _rules(language: Language) -> list[tuple[re.Pattern[str], StatementRule]]:
    return [(compiled(rule["says"]), rule) for rule in language.data("statements")]


def statements(note: Note, resolve: Resolver) -> Iterator[Statement]:
    """The set phrases of a note that do not overlap."""
    taken: set[int] = set()
    for pattern, rule in _rules(note.language):
        stated: range = range(0)
        for said in pattern.finditer(note.text):
            places = note.places(*said.span())
            if not places or not taken.isdisjoint(places):
                continue
            taken.update(places)
            # "A smoker of 40 pack years" says it once.
            repeated = places.start in stated and "present" in rule
            yield Statement(said.span(), [] if repeated else list(_findings(rule, said, resolve)))
            stated = note.phrase(places[-1], _REPEAT)


def _findings(rule: StatementRule, said: re.Match[str], resolve: Resolver) -> Iterator[Found]:
    listed: dict[Status, list[str]] = {
        "present": rule.get("present", []),
        "absent": rule.get("absent", []),
    }
    for status, names in listed.items():
        for key in dict.fromkeys(map(resolve, names)):
            if key is not None:
                senses = (Sense(key, _SCORE, (SET_PHRASE,)),)
                yield Found((said.span(),), senses, status, past="past" in rule)
