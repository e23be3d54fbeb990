"""Descriptions of symptoms: site, character, radiation, and what provokes or relieves them.

A description is a set of meanings, such as {pain, chest, radiating:left, radiating:arm}. Names and
notes are parsed alike, so a finding is described wherever a note has all its name's meanings.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kgrag.link.clinical.phrasing import NOT, Phrasing, Unit
from kgrag.link.note import Note

# In units: how far before and after its symptom a word may describe it.
_BEFORE, _AFTER = 6, 14
_SENTENCES_BACK = 3
_LONGEST_ITEM = 3
_DESCRIPTORS = frozenset({"site", "quality", "circumstance"})


@dataclass
class Description:
    """What is said of one symptom.

    Attributes:
        meanings: Each with the places of its words. One that is taken over from an earlier
            sentence or a heading has none.
        anchor: The places of the symptom's own words.
        explicit: Whether a word such as "worse" or "radiating" is among its words.
        acts: The places of a cough or a sneeze that only brings the symptom on.
    """

    meanings: dict[str, tuple[int, ...]] = field(default_factory=dict)
    sites: dict[str, tuple[int, ...]] = field(default_factory=dict)
    symptoms: set[str] = field(default_factory=set)
    anchor: tuple[int, ...] = ()
    explicit: bool = False
    acts: tuple[int, ...] = ()

    def take_sites(self, other: Description, *, with_places: bool) -> None:
        """Have the sites of another description."""
        for site, places in other.sites.items():
            self.sites[site] = self.meanings[site] = places if with_places else ()


class _Role(NamedTuple):
    """The part of a description that is being read, with the places of the words that began it."""

    name: str = ""
    places: tuple[int, ...] = ()
    placing: bool = False
    denied: bool = False


class Describer:
    """Parses one text.

    Args:
        affirmed: Whether the patient has the symptom at a place, so that "it" may stand for it.
        implications: Add what the words imply, as is right for a note and wrong for a name.
    """

    def __init__(
        self, note: Note, phrasing: Phrasing, affirmed: Callable[[int], bool], *, implications: bool
    ) -> None:
        self._note, self._phrasing = note, phrasing
        self._affirmed, self._implications = affirmed, implications
        self._earlier: list[Description] = []
        self._subject = Description()

    def descriptions(self) -> Iterator[Description]:
        """Those of the whole text, in order."""
        note = self._note
        for _, run in itertools.groupby(range(len(note.words)), note.sentences.__getitem__):
            places = list(run)
            segments = _segments(self._phrasing.units(note, range(places[0], places[-1] + 1)))
            self._find_subject(segments, places[0])
            found = self._sentence(segments)
            self._earlier = [*self._earlier, *found][-2 * _SENTENCES_BACK :]
            yield from found

    def _find_subject(self, segments: Sequence[list[Unit]], start: int) -> None:
        """The site that opens a sentence or heads its line: "ABDOMEN: soft. Diffusely tender"."""
        opening = list(itertools.takewhile(_is_opening, segments[0] if segments else ()))
        if any(unit.kind == "site" for unit in opening) and not _symptoms(segments[0]):
            self._subject = Description(anchor=(start,))
            self._read(self._subject, opening, _Role())
        elif (
            self._note.opens_line(start)
            or self._is_heading(start)
            or (self._subject.anchor and not self._is_heading(self._subject.anchor[0]))
        ):
            self._subject = Description()

    def _is_heading(self, first: int) -> bool:
        return any(":" in word.gap for word in self._note.words[first + 1 : first + _LONGEST_ITEM])

    def _sentence(self, segments: Sequence[list[Unit]]) -> list[Description]:
        found: list[Description] = []
        waiting: list[Unit] = []
        bare: list[Description] = []
        role, current = _Role(), None
        for at, segment in enumerate(segments):
            if symptoms := _symptoms(segment, continuing=bool(role.name)):
                previous, current = current, Description(anchor=tuple(symptoms[0].places))
                first = segment.index(symptoms[0])
                self._read(current, waiting, _Role())
                role = self._read(
                    current, segment[max(0, first - _BEFORE) : first + _AFTER], _Role()
                )
                local = all(unit.kind == "local" for unit in symptoms)
                if current.sites and local and segment[-1].kind == "site":
                    for other in bare:
                        other.take_sites(current, with_places=True)
                bare = [*bare, current] if local and not current.sites else []
                if not current.sites and any(unit.kind == "pronoun" for unit in segment[:first]):
                    current.take_sites(self._resumed(segment), with_places=False)
                if local and not current.sites:
                    self._inherit(current, previous if segment[0].joined else None, segment[:first])
                found.append(current)
                waiting = []
            elif _leads_on(segments, at):
                waiting += segment
            elif _goes_on(segment, role, opens=current is None):
                if current is None:
                    current = self._resumed(segment)
                    found.append(current)
                listed = role if segment[0].joined and _is_item(segment) else _Role()
                role, bare = self._read(current, segment[:_AFTER], listed), []
            else:
                role, bare = _Role(), []
        return found

    def _inherit(self, own: Description, beside: Description | None, lead: Sequence[Unit]) -> None:
        """A symptom with no site has its neighbour's, the subject's or its last mention's."""
        if beside and beside.sites:
            own.take_sites(beside, with_places=True)
        elif self._subject.sites:
            own.take_sites(self._subject, with_places=False)
        elif not lead or self._note.lemmas[lead[0].places[0]] != "a":
            same = (d for d in self._topics(own.anchor[0]) if d.symptoms & own.symptoms and d.sites)
            if (topic := next(same, None)) and self._affirmed(own.anchor[0]):
                own.take_sites(topic, with_places=False)

    def _topics(self, place: int) -> Iterator[Description]:
        sentences = self._note.sentences
        for earlier in reversed(self._earlier):
            near = (
                earlier.anchor
                and sentences[place] - sentences[earlier.anchor[0]] <= _SENTENCES_BACK
            )
            if near and self._affirmed(earlier.anchor[0]):
                yield earlier

    def _resumed(self, segment: Sequence[Unit]) -> Description:
        """The description that "It is sharp" goes on with: a pain's, or else the last symptom's."""
        topics = list(self._topics(segment[0].places[0]))
        topic = next((one for one in topics if "pain" in one.symptoms), next(iter(topics), None))
        resumed = Description()
        if topic:
            resumed = Description(
                dict.fromkeys(topic.symptoms, ()), {}, topic.symptoms, topic.anchor
            )
            resumed.take_sites(topic, with_places=False)
        return resumed

    def _read(self, into: Description, units: Sequence[Unit], role: _Role) -> _Role:
        """Add the meanings of some units, and return the role that is open after them."""
        late = next((unit for unit in units if unit.kind == "role_after"), None)
        if late:
            denied = any(unit.kind == "negation" for unit in units)
            role, into.explicit = _Role(late.meanings[0], tuple(late.places), denied=denied), True
        begun, closed, moving = bool(into.meanings.keys() & into.symptoms), False, False
        for unit in units:
            if unit.kind == "negation":
                role = role._replace(denied=begun or not _symptoms(units))
            elif unit.kind == "role":
                role, closed = (
                    _Role(unit.meanings[0], tuple(unit.places), denied=role.denied),
                    False,
                )
                into.explicit = True
            elif unit.kind in ("placing", "timing") and begun and (role.placing or not role.name):
                role, closed = _Role("provoked", (), unit.kind == "placing", role.denied), False
            elif unit.kind == "closer":
                closed = begun and not (role.places and role.places[-1] + 1 == unit.places[0])
            elif unit.meanings and not closed and unit is not late:
                if unit.is_symptom and not (unit.kind == "act" and role.name):
                    role, begun = _Role(denied=role.denied and begun), True
                    into.symptoms.update(self._phrasing.symptoms.intersection(unit.meanings))
                elif unit.kind == "act":
                    into.acts = tuple(unit.places)
                # "Night pain" is pain at night.
                timed = (
                    unit.kind == "circumstance"
                    and not role.name
                    and _is_before_symptom(units, unit)
                )
                self._add(into, unit, _Role("provoked") if timed else role, moving=moving)
                moving = moving or unit.meanings == ("movement",)
        return _Role() if closed or late or role.placing else role

    def _add(self, into: Description, unit: Unit, role: _Role, *, moving: bool) -> None:
        places = tuple(unit.places)
        meanings = (*unit.meanings, *unit.implied) if self._implications else unit.meanings
        for meaning in meanings:
            site = unit.kind == "site" or meaning in self._phrasing.sites
            doing = unit.kind in ("circumstance", "act") or unit.gerund
            plain = not role.name or ":" in meaning or (role.placing and not doing)
            said = (
                [(meaning, places)] if plain else [(f"{role.name}:{meaning}", role.places + places)]
            )
            if self._implications and site and not plain and (moving or role.name == "moved"):
                said.append((meaning, places))
            for key, words in said:
                into.meanings.setdefault(NOT + key if role.denied else key, words)
                if site and key == meaning and not role.denied:
                    into.sites.setdefault(key, words)


def _segments(units: Sequence[Unit]) -> list[list[Unit]]:
    """Runs of units with no punctuation or "and" in them, and with one symptom or neighbours."""
    segments: list[list[Unit]] = [[]]
    joined = False
    for unit in units:
        if unit.parted or unit.kind in ("joiner", "stop"):
            joined = unit.kind != "stop" and (unit.joined or unit.kind == "joiner")
            segments.append([])
        if unit.kind in ("joiner", "stop"):
            continue
        segment = segments[-1]
        if unit.is_symptom and (cut := _second_symptom(segment[-_AFTER:], unit)) is not None:
            cut += max(0, len(segment) - _AFTER)
            segments[-1:] = [segment[:cut], [u._replace(joined=True) for u in segment[cut:]]]
            joined = True
        segments[-1].append(unit if segments[-1] else unit._replace(joined=joined))
    return [segment for segment in segments if segment]


def _second_symptom(segment: Sequence[Unit], unit: Unit) -> int | None:
    """Where the phrase of another symptom begins. "Itchy red rash" is all one."""
    earlier = [at for at, other in enumerate(segment) if other.is_symptom]
    if not earlier or (unit.kind == "act" and unit not in _symptoms([*segment, unit])):
        return None
    between = range(earlier[-1] + 1, len(segment))
    if links := [at for at in between if not segment[at].meanings or segment[at].kind == "role"]:
        negated = segment[links[-1]].kind == "negation"
        return links[-1] if negated else links[-1] + 1
    sited = [
        any(u.kind == "site" for u in part)
        for part in (segment[: between.start], segment[between.start :])
    ]
    return between.start if all(sited) else None


def _symptoms(segment: Sequence[Unit], *, continuing: bool = False) -> list[Unit]:
    """The units that name a symptom. In "worse with coughing or sneezing", none does."""
    found: list[Unit] = []
    timed = False
    for unit in segment:
        circumstance = unit.kind == "act" and (timed or ((continuing or found) and unit.gerund))
        if unit.is_symptom and not circumstance:
            found.append(unit)
        timed = timed or unit.kind == "role" or (bool(found) and unit.kind == "timing")
    return [] if any(unit.kind == "role_after" for unit in segment) else found


def _is_before_symptom(units: Sequence[Unit], unit: Unit) -> bool:
    following = (
        one for one in units[units.index(unit) + 1 :] if one.kind not in ("site", "quality")
    )
    return next(following, unit).is_symptom


def _is_opening(unit: Unit) -> bool:
    return unit.kind in ("site", "quality", "silent")


def _is_item(segment: Sequence[Unit]) -> bool:
    """Whether it could go on a list, as "the jaw" does after "radiating to the arm and"."""
    said = [unit for unit in segment if unit.meanings]
    known = any(unit.kind in ("site", "circumstance", "act") for unit in said)
    return known and len(said) <= _LONGEST_ITEM


def _leads_on(segments: Sequence[list[Unit]], at: int) -> bool:
    """Whether a segment describes the next symptom, as "neck" does in "neck and back pain"."""
    if not all(map(_is_opening, segments[at][-_LONGEST_ITEM + 1 :])):
        return False
    before = segments[at - 1] if at else []
    if before and segments[at][0].joined and _symptoms(before) and not before[-1].is_symptom:
        return False
    if any(unit.kind == "role" for unit in (*before, *segments[at])):
        return False
    for following in segments[at + 1 : at + 1 + _LONGEST_ITEM]:
        if not following[0].joined or following[0].kind not in ("site", "quality", "local"):
            break
        if _symptoms(following):
            segments[at][:] = list(itertools.takewhile(_is_opening, reversed(segments[at])))
            return following[0].kind != "local" or not before
    return False


def _goes_on(segment: Sequence[Unit], role: _Role, *, opens: bool) -> bool:
    """Whether a segment with no symptom says more of the last one."""
    kinds = [unit.kind for unit in segment if unit.kind != "silent"]
    if "role_after" in kinds or "role" in kinds or kinds[:1] == ["pronoun"]:
        return True
    if opens:
        return bool(kinds) and set(kinds) == {"quality"}
    if role.name and _is_item(segment):
        return True
    kinds = list(itertools.takewhile("closer".__ne__, kinds))
    known = _DESCRIPTORS | {"placing", "timing", "negation", "act"}
    return (
        bool(kinds)
        and segment[0].joined
        and (set(kinds) <= known or kinds[0] == "quality" == kinds[-1])
    )
