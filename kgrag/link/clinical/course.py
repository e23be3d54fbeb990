"""The time course of the presenting illness: how long it has lasted, and how it began."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, TypedDict

from kgrag.link.clinical.context import ContextReader
from kgrag.link.clinical.statements import compiled, spaced
from kgrag.link.note import Note
from kgrag.text.language import Language

# In words, on each side of a duration: what is looked at to see what has lasted so long.
_REACH = 9
_UPPER_BOUND = r"(?:(?<=\d)(?: (?:to|or) |[-–])\d+)?"
_OTHER_SECTIONS = ("past", "family", "social", "medicines", "allergies", "vaccines", "plan")


class CourseRules(TypedDict):
    """The shape of `course.yaml`, whose comments explain each key."""

    amounts: dict[str, str]
    days: dict[str, str]
    durations: list[str]
    since: dict[str, str]
    ago: list[str]
    other_matters: list[str]
    sudden: list[str]
    gradual: list[str]
    episodic: list[str]
    constant: list[str]


class Course(NamedTuple):
    """As in `Profile`."""

    duration: float | None = None
    onset: Literal["sudden", "gradual"] | None = None
    episodic: bool | None = None


@cache
def _rules(language: Language) -> CourseRules | None:
    return language.data("course") or None


@cache
def _pattern(*patterns: str) -> re.Pattern[str]:
    return compiled(list(patterns))


def course(note: Note, context: ContextReader) -> Course:
    """What the note first says of each. What it says of the history or of relatives is left out."""
    rules = _rules(note.language)
    if rules is None:
        return Course()

    def said(*patterns: str) -> Iterator[re.Match[str]]:
        found = _pattern(*patterns).finditer(note.text)
        return (one for one in found if _is_of_the_illness(note, context, rules, one))

    def first(one: list[str], other: list[str]) -> bool | None:
        starts = [next((m.start() for m in said(*each)), len(note.text)) for each in (one, other)]
        return None if starts[0] == starts[1] else starts[0] < starts[1]

    amounts, units = "|".join(rules["amounts"]), "|".join(rules["days"])
    span = rf"(?P<amount>\d{{1,3}}(?:\.\d)?|{amounts}){_UPPER_BOUND} ?(?P<unit>{units})"
    lasted = [
        (found.start(), _days(found, rules))
        for pattern in rules["durations"]
        for found in [next(said(pattern.replace("SPAN", span)), None)]
        if found
    ]
    lasted += [
        (found.start(), float(days))
        for pattern, days in rules["since"].items()
        if (found := next(said(pattern), None))
    ]
    if not lasted:
        ago = (found for pattern in rules["ago"] for found in said(pattern.replace("SPAN", span)))
        lasted = [(found.start(), _days(found, rules)) for found in ago]
    sudden = first(rules["sudden"], rules["gradual"])
    return Course(
        round(min(lasted)[1], 3) if lasted else None,
        None if sudden is None else "sudden" if sudden else "gradual",
        first(rules["episodic"], rules["constant"]),
    )


def _days(found: re.Match[str], rules: CourseRules) -> float:
    def value(table: dict[str, str], group: str) -> float:
        fitting = (one for one in table if re.fullmatch(spaced(one), found[group], re.IGNORECASE))
        return float(table[next(fitting)])

    number = found["amount"][0].isdigit()
    count = float(found["amount"]) if number else value(rules["amounts"], "amount")
    return count * value(rules["days"], "unit")


def _is_of_the_illness(
    note: Note, context: ContextReader, rules: CourseRules, found: re.Match[str]
) -> bool:
    places = note.places(*found.span())
    if not places:
        return False
    status, subject, _, _, section = context.of(places[:1])
    if status in ("absent", "hypothetical") or subject != "patient" or section in _OTHER_SECTIONS:
        return False
    phrase = range(note.phrase(places[0], _REACH).start, note.phrase(places[-1], _REACH // 2).stop)
    leads = [
        cue.places.start
        for cue in context.cues.between(phrase.start, phrase.stop)
        if "presenting" in cue.roles
    ]
    start = max((at for at in leads if at <= places[0]), default=phrase.start)
    stop = min((at for at in leads if at > places[-1]), default=phrase.stop)
    return not _pattern(*rules["other_matters"]).search(note.quote(range(start, stop)))
