"""Findings from values: "platelets 40 x10^9/L", "height below the 3rd centile", "raised CK"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, NotRequired, TypedDict

from kgrag.core.mention import Status
from kgrag.link.clinical.cues import Cue, CueLists
from kgrag.link.clinical.specimens import Specimens
from kgrag.link.clinical.statements import Resolver
from kgrag.link.clinical.values import Measurement, Ranges, ValueReader
from kgrag.link.found import MEASUREMENT, Found, Sense
from kgrag.link.note import Note
from kgrag.text.language import Language

_LONGEST_LINK = 7
_SCORE = 0.9
_BRACKETED_NAME = re.compile(r"\s*\([A-Za-z][\w -]{0,12}\)")
_CHARGE = re.compile(r"2\+|\+2|\+|[-−](?=[\s:])")
_LEVELS = ("low", "high", "normal")
_PASSED = frozenset({*_LEVELS, "linking", "verbs", "leading", "below", "above"})


class Measure(TypedDict):
    """An entry of `measurements.yaml`, whose comments explain each key."""

    names: list[str]
    low: NotRequired[str]
    high: NotRequired[str]
    normal: NotRequired[Ranges]
    bare: NotRequired[Ranges]
    under: NotRequired[dict[str, Ranges]]
    bands: NotRequired[dict[str, Ranges]]
    specimen: NotRequired[str]
    kind: NotRequired[str]
    implies: NotRequired[str]


class _Rules(NamedTuple):
    names: CueLists
    words: CueLists
    measures: Mapping[str, Measure]
    values: ValueReader


class Measured(NamedTuple):
    """The findings that values amount to, and the words of the values that could not be judged."""

    found: list[Found]
    skipped: list[str]


@cache
def _rules(language: Language) -> _Rules | None:
    data = language.data("measurements")
    if not data:
        return None
    faculties = [{**entry, "kind": "faculty"} for entry in data.get("faculties", ())]
    measures = {f"{n:03}": entry for n, entry in enumerate(data["measures"] + faculties)}
    names = CueLists(language, {number: entry["names"] for number, entry in measures.items()})
    values = ValueReader(data["units"], data["words"])
    return _Rules(names, CueLists(language, data["words"]), measures, values)


def measured(note: Note, resolve: Resolver, age: float | None) -> Measured:
    """Read a note's values. A normal value makes its findings absent, unless it is borderline.

    A value that settles nothing, such as "below the 25th centile", has no senses.

    Args:
        age: The patient's, in years. Without one, adults' ranges are used.
    """
    rules = _rules(note.language)
    return Measured([], []) if rules is None else _MeasureReader(note, rules, resolve, age).read()


class _MeasureReader:
    def __init__(self, note: Note, rules: _Rules, resolve: Resolver, age: float | None) -> None:
        self._note = note
        self._words = note.words
        self._rules = rules
        self._resolve = resolve
        self._age = age
        names = rules.names.find(note, range(len(note.words)))
        self._names = [name for name in names if self._stands_alone(name)]
        self._name_at = {place: name for name in self._names for place in name.places}
        self._specimens = Specimens(note, rules.words, self._name_at)

    def read(self) -> Measured:
        result = Measured([], [])
        for name in self._names:
            for measure in self._measures(name):
                if reading := self._reading(name, measure):
                    found = list(self._found(name, measure, reading))
                    result.found.extend(found)
                    if reading.level == "unread" and found:
                        result.skipped.append(self._note.text[found[0].start : found[0].end])
                    break
        return result

    def _measures(self, name: Cue) -> list[Measure]:
        """What a name may be the measure of, given the specimen that the note is speaking of."""
        measures = [self._rules.measures[number] for number in sorted(name.roles)]
        specimen, surely = self._specimens.of(name)
        own = [one for one in measures if specimen and one.get("specimen") == specimen]
        plain = [one for one in measures if "specimen" not in one]
        return own + [one for one in plain if not surely or one.get("kind") == "test"]

    def _stands_alone(self, name: Cue) -> bool:
        first, following = name.places.start, name.places.stop
        after = self._words[following] if following < len(self._words) else None
        # "HR128" is a pulse, and "CK19" a protein.
        vital = self._rules.measures[min(name.roles)].get("kind") == "vital"
        charged = _CHARGE.match(self._note.text, self._words[following - 1].end)
        if self._words[first].glued or (after and after.glued and not vital and not charged):
            return False
        if (self._is_initial(name) or "capitals" in self._roles(first)) and not self._words[
            first
        ].text.isupper():
            return False
        earlier = (self._rules.words.at(self._note, at) for at in range(max(0, first - 3), first))
        return not any(
            cue
            and "elsewhere" in cue.roles
            and cue.places.stop == first
            and self._words[first].gap.isspace()
            for cue in earlier
        )

    def _is_initial(self, name: Cue) -> bool:
        return len(name.places) == 1 and len(self._words[name.places.start].text) == 1

    def _roles(self, place: int) -> frozenset[str]:
        cue = self._rules.words.at(self._note, place)
        return cue.roles if cue else frozenset()

    def _reading(self, name: Cue, measure: Measure) -> Measurement | None:
        kind = measure.get("kind")
        if kind == "test":
            return self._specimens.result(name)
        stated = self._stated_after(name) or self._stated_before(name)
        if kind == "faculty":
            return stated if stated and stated.level == "normal" else None
        value = self._value(name, measure)
        if kind == "growth":
            return value or (stated if stated and stated.level == "normal" else None)
        if kind == "symptom":
            return value if value and value.level == "high" else None
        # A single letter, or a name with digits stuck to it, is a measure only if the value fits.
        glued = value is not None and value.start == self._words[name.places[-1]].end
        if glued or (self._is_initial(name) and kind == "vital"):
            return value if value and value.level != "unread" else None
        if value and stated and stated.level != value.level:
            return stated
        return value or stated

    def _following(self, name: Cue) -> range:
        """The words after a name and its abbreviation in brackets, as far as they could matter."""
        first = name.places.stop
        if charge := _CHARGE.match(self._note.text, self._words[first - 1].end):
            first = self._note.places(charge.start(), charge.end()).stop
        if bracket := _BRACKETED_NAME.match(self._note.text, self._words[first - 1].end):
            inside = self._note.places(bracket.start(), bracket.end())
            first = first if self._roles(first) & set(_LEVELS) else inside.stop
        return range(
            first, min(first + 2 * _LONGEST_LINK, self._note.sentence(name.places[0]).stop)
        )

    def _ranges(self, measure: Measure) -> Ranges:
        ages = sorted((float(age), ranges) for age, ranges in measure.get("under", {}).items())
        fitting = (ranges for age, ranges in ages if self._age is not None and self._age < age)
        return next(fitting, measure.get("normal", {}))

    def _value(self, name: Cue, measure: Measure) -> Measurement | None:
        for place in self._following(name)[:_LONGEST_LINK]:
            word = self._words[place]
            if place in self._name_at or re.search("[,;]", word.gap):
                break
            if word.text[0].isdigit():
                start = self._words[name.places[-1]].end
                values = self._rules.values
                if measure.get("kind") == "growth":
                    return values.growth(self._note.text, start, self._limit(place))
                ranges, bare = self._ranges(measure), measure.get("bare", {})
                return values.laboratory(self._note.text, word.start, ranges, bare)
            if not self._roles(place) & _PASSED and word.lemma != "than":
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
        """A level in words after the name: "CK was raised", "AST and ALT were raised"."""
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
        """A level in words before the name: "raised serum CK", "raised AST and ALT"."""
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

    def _found(self, name: Cue, measure: Measure, reading: Measurement) -> Iterator[Found]:
        first, last = self._words[name.places[0]], self._words[name.places[-1]]
        extent = min(reading.start, first.start), max(reading.end, last.end)
        normal = reading.level == "normal"
        sides = {"low": measure.get("low"), "high": measure.get("high")}
        if reading.level in ("open", "unread"):
            if any(side and self._resolve(side) is not None for side in sides.values()):
                yield Found((extent,), ())
            return
        if normal and reading.denied:
            return
        status: Status = "absent" if normal or reading.denied else "present"
        ruled_out = [name for side, name in sides.items() if side != reading.borders]
        names = ruled_out if normal else [sides[reading.level]]
        if status == "present":
            names += [measure.get("implies"), *_bands(measure, reading)]
        keys = dict.fromkeys(self._resolve(name) for name in names if name)
        senses = [Sense(k, _SCORE, (MEASUREMENT, reading.reason)) for k in keys if k is not None]
        yield from (Found((extent,), (sense,), status) for sense in senses)
        if not senses:
            yield Found((extent,), (), status)


def _bands(measure: Measure, reading: Measurement) -> Iterator[str]:
    value, unit = reading.value or (0, "")
    for finding, ranges in measure.get("bands", {}).items():
        if unit in ranges and float(ranges[unit][0]) <= value <= float(ranges[unit][1]):
            yield finding
