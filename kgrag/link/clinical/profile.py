"""The patient's age and sex, as a note gives them."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from typing import Any, Literal

from kgrag.link.clinical.context import ContextReader
from kgrag.link.note import Note
from kgrag.text.language import Language

Sex = Literal["female", "male"]
_SEXES: tuple[Sex, ...] = ("female", "male")
_OLDEST = 120
_LOOK_BACK = 24
_NEXT_WORDS = 3


@cache
def profile_rules(language: Language) -> dict[str, Any]:
    """The language's `profile.yaml`."""
    return dict(language.data("profile"))


@cache
def _age_patterns(language: Language) -> list[re.Pattern[str]]:
    rules = profile_rules(language)
    units, tens = ("|".join(rules.get(name, ["(?!)"])) for name in ("numbers", "tens"))
    number = rf"(?<![\d.])\d{{1,3}}(?:\.\d+)?|\b(?:(?:{tens})(?:[\s-](?:{units}))?|{units})\b"
    return [re.compile(p.replace("NUMBER", number), re.IGNORECASE) for p in rules.get("age", ())]


def age(note: Note, context: ContextReader) -> float | None:
    """The first age given for the patient, in years. That of a past event does not count."""
    rules = profile_rules(note.language)
    stated = (m for pattern in _age_patterns(note.language) for m in pattern.finditer(note.text))
    for found in sorted(stated, key=lambda found: found.start()):
        before = note.text[max(0, found.start() - _LOOK_BACK) : found.start()]
        if re.search(rules.get("not_an_age", "(?!)"), before, re.IGNORECASE):
            continue
        years = _amount(found["amount"], rules) * _unit(found["unit"], rules)
        if years <= _OLDEST and _is_the_patients(note, context, found):
            return round(years, 3)
    return None


def _amount(written: str, rules: dict[str, Any]) -> float:
    if written[:1].isdigit():
        return float(written)
    values = {word: number for number, word in enumerate(rules["numbers"])}
    values |= {word: 10 * number for number, word in enumerate(rules["tens"], 2)}
    return sum(values.get(word, 0) for word in re.split(r"[\s-]", written.lower()))


def _unit(written: str | None, rules: dict[str, Any]) -> float:
    fitting = (
        years
        for start, years in rules["years"].items()
        if (written or "").lower().startswith(start)
    )
    return float(next(fitting, 1))


def _is_the_patients(note: Note, context: ContextReader, found: re.Match[str]) -> bool:
    places = note.places(max(0, found.start() - 3), found.end())
    if not places:
        return False
    # "8-year-old brother" is another's age, and "76F brought by daughter" is not.
    following = context.cues.between(places.stop, note.phrase(places[-1], _NEXT_WORDS).stop)
    first = next((cue for cue in following if cue.roles & {"relatives", "bystanders"}), None)
    anothers = first is not None and "relatives" in first.roles
    # Nor is "3 week old baby mum says".
    if first and first.places.start > places.stop:
        anothers &= "reporting" not in context.cues.roles_at(first.places.stop)
    return context.of(places[-1:]).subject == "patient" and not anothers


def sex(note: Note, context: ContextReader) -> Sex | None:
    """The first sex stated for the patient, or else that of most of the pronouns."""
    rules = profile_rules(note.language)
    stated = [
        (found, sex)
        for sex in _SEXES
        for found in re.finditer(rules.get(sex, "(?!)"), note.text, re.IGNORECASE)
    ]
    for found, sex in sorted(stated, key=lambda pair: pair[0].start()):
        if _is_the_patients(note, context, found):
            return sex
    uses = Counter(word.text.lower() for word in note.words)
    female, male = (sum(uses[w] for w in rules.get("pronouns", {}).get(sex, ())) for sex in _SEXES)
    return "female" if female > 2 * male else "male" if male > 2 * female else None
