"""Findings from values: "platelets 40 x10^9/L", "height below the 3rd centile", "raised CK"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from kgrag.core.mention import Status
from kgrag.link.clinical.cues import Cue, CueLists
from kgrag.link.clinical.values import Measurement, ValueReader
from kgrag.link.found import Found, Sense
from kgrag.link.note import Note
from kgrag.text.language import Language

_CHILDHOOD_YEARS = 12
_LONGEST_LINK = 7
_SCORE = 0.9
_BRACKETED_NAME = re.compile(r"\s*\([A-Za-z][\w -]{0,12}\)")
_LEVELS = ("low", "high", "normal")


class _Rules(NamedTuple):
    names: CueLists
    words: CueLists
    measures: Mapping[str, Mapping[str, Any]]
    values: ValueReader
    denials: Mapping[str, str]


@cache
def _rules(language: Language) -> _Rules | None:
    data = language.data("measurements")
    if not data:
        return None
    faculties = [{**entry, "faculty": True} for entry in data.get("faculties", ())]
    measures = {str(number): entry for number, entry in enumerate(data["measures"] + faculties)}
    names = CueLists(language, {number: entry["names"] for number, entry in measures.items()})
    denials = {language.lemma(word): curie for word, curie in data.get("denials", {}).items()}
    values = ValueReader(data["units"], data["words"])
    return _Rules(names, CueLists(language, data["words"]), measures, values, denials)


def measured(note: Note, key: Callable[[str], int | None], age: float | None) -> list[Found]:
    """The findings that a note's values amount to. A normal value makes them absent.

    A value that settles nothing, such as "below the 25th centile", has no senses.

    Args:
        key: Gives the key of the node with an id, if the graph has one.
        age: The patient's, in years. Without one, adults' ranges are used.
    """
    rules = _rules(note.language)
    return [] if rules is None else list(_Reader(note, rules, key, age).findings())


class _Reader:
    def __init__(
        self, note: Note, rules: _Rules, key: Callable[[str], int | None], age: float | None
    ) -> None:
        self._note = note
        self._words = note.words
        self._rules = rules
        self._key = key
        self._child = age is not None and age < _CHILDHOOD_YEARS
        names = rules.names.find(note, range(len(note.words)))
        self._names = [name for name in names if self._stands_alone(name)]
        self._name_at = {place: name for name in self._names for place in name.places}

    def findings(self) -> Iterator[Found]:
        for name in self._names:
            measure = self._rules.measures[min(name.roles)]
            if reading := self._reading(name, measure):
                yield from self._found(name, measure, reading)
        for word in self._words:
            if word.lemma in self._rules.denials:
                extent, reason = (word.start, word.end), f"{word.text!r} denies it"
                yield from self._linked(self._rules.denials[word.lemma], extent, reason, "absent")

    def _stands_alone(self, name: Cue) -> bool:
        first, following = name.places.start, name.places.stop
        if self._words[first].glued or (
            following < len(self._words) and self._words[following].glued
        ):
            return False
        earlier = (self._rules.words.at(self._note, at) for at in range(max(0, first - 3), first))
        return not any(
            cue
            and "elsewhere" in cue.roles
            and cue.places.stop == first
            and self._words[first].gap.isspace()
            for cue in earlier
        )

    def _roles(self, place: int) -> frozenset[str]:
        cue = self._rules.words.at(self._note, place)
        return cue.roles if cue else frozenset()

    def _reading(self, name: Cue, measure: Mapping[str, Any]) -> Measurement | None:
        stated = self._stated_after(name) or self._stated_before(name)
        if "faculty" in measure:
            return stated if stated and stated.level == "normal" else None
        value = self._value(name, measure)
        if "growth" in measure:
            return value or (stated if stated and stated.level == "normal" else None)
        if value and stated and stated.level != value.level:
            return stated
        return value or stated

    def _following(self, name: Cue) -> range:
        """The words after a name and its abbreviation in brackets, as far as they could matter."""
        first = name.places.stop
        if bracket := _BRACKETED_NAME.match(self._note.text, self._words[first - 1].end):
            inside = self._note.places(bracket.start(), bracket.end())
            first = first if self._roles(first) & set(_LEVELS) else inside.stop
        return range(
            first, min(first + 2 * _LONGEST_LINK, self._note.sentence(name.places[0]).stop)
        )

    def _value(self, name: Cue, measure: Mapping[str, Any]) -> Measurement | None:
        ranges = measure.get("child" if self._child and "child" in measure else "normal", {})
        for place in self._following(name)[:_LONGEST_LINK]:
            word = self._words[place]
            if place in self._name_at or re.search("[,;]", word.gap):
                break
            if word.text[0].isdigit():
                start = self._words[name.places[-1]].end
                values = self._rules.values
                if "growth" in measure:
                    return values.growth(self._note.text, start, self._limit(place))
                return values.laboratory(self._note.text, word.start, ranges)
            if not self._roles(place) - {"elsewhere", "denied"} and word.lemma != "than":
                break
        return None

    def _limit(self, place: int) -> int:
        """The offset at which the next measure or sentence begins."""
        stop = min(self._note.sentence(place).stop, place + 3 * _LONGEST_LINK)
        following = next((at for at in range(place, stop) if at in self._name_at), stop)
        return (
            self._words[following].start if following < len(self._words) else len(self._note.text)
        )

    def _stated_after(self, name: Cue) -> Measurement | None:
        """ "CK was raised", and "AST and ALT were raised"."""
        denied = listed = verb = False
        for place in self._following(name):
            word, roles = self._words[place], self._roles(place)
            if level := next((level for level in _LEVELS if level in roles), None):
                # In "sodium, low potassium" the word belongs to the next name.
                attributive = not verb and self._opens_phrase(place)
                if attributive or "," in word.gap or (listed and not verb):
                    return None
                start = self._words[name.places[0]].start
                return Measurement(level, start, word.end, f"said to be {level}", denied)
            if ";" in word.gap or not (place in self._name_at or roles & {"linking", "denied"}):
                return None
            if verb and (place in self._name_at or "," in word.gap):
                return None
            listed = listed or place in self._name_at or "," in word.gap
            denied = denied or "denied" in roles
            verb = verb or "verbs" in roles
        return None

    def _opens_phrase(self, place: int) -> bool:
        following = place + 1
        if following not in self._note.sentence(place) or not self._words[following].gap.isspace():
            return False
        return following in self._name_at or not (
            self._roles(following) or self._words[following].text[0].isdigit()
        )

    def _stated_before(self, name: Cue) -> Measurement | None:
        """ "Raised serum CK", and "raised AST and ALT"."""
        first, last = name.places[0], name.places[-1]
        if self._opens_phrase(last) and last + 1 not in self._name_at:
            return None
        sentence = self._note.sentence(first)
        for place in reversed(range(max(sentence.start, first - _LONGEST_LINK), first)):
            roles, gap = self._roles(place), self._words[place + 1].gap
            if re.search("[;:()]", gap) or "verbs" in roles:
                return None
            if level := next((level for level in _LEVELS if level in roles), None):
                joined = "," in gap or "joining" in self._roles(place + 1)
                reason = f"said to be {level}"
                return (
                    None
                    if joined
                    else Measurement(level, self._words[place].start, self._words[last].end, reason)
                )
            if place not in self._name_at and not roles & {"leading", "joining"}:
                return None
        return None

    def _found(
        self, name: Cue, measure: Mapping[str, Any], reading: Measurement
    ) -> Iterator[Found]:
        extent = min(reading.start, self._words[name.places[0]].start), reading.end
        if reading.level == "open":
            yield Found((extent,), ())
        normal = reading.level == "normal"
        if normal and reading.denied:
            return
        status: Status = "absent" if normal or reading.denied else "present"
        for level in ("low", "high") if normal else (reading.level,):
            if level in measure:
                yield from self._linked(measure[level], extent, reading.reason, status)

    def _linked(
        self, curie: str, extent: tuple[int, int], reason: str, status: Status
    ) -> Iterator[Found]:
        if (key := self._key(curie)) is not None:
            yield Found((extent,), (Sense(key, _SCORE, ("measurement", reason)),), status)
