"""Clinical context: whether a mention is present, whose it is, and whether it is past."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from kgrag.core.mention import Status, Subject
from kgrag.link.clinical.cues import CueLists, Cues
from kgrag.link.clinical.kinship import kinship
from kgrag.link.clinical.scope import REACH, Scope
from kgrag.link.clinical.sections import Section, Sections
from kgrag.link.note import Note
from kgrag.text.language import Language

_MARKS: dict[Status, re.Pattern[str]] = {
    "absent": re.compile(r"(\([-−–]\)|\[-\])\s*$"),
    "uncertain": re.compile(r"(?:^|\s|\()(\?+)$"),
}
_SECTION_STATUS: dict[str, Status] = {
    "allergies": "hypothetical",
    "plan": "hypothetical",
    "differential": "uncertain",
}


class Context(NamedTuple):
    """What the words around a mention say of it. `cue` quotes those that decided."""

    status: Status
    subject: Subject
    historical: bool
    cue: str | None
    section: str | None


@cache
def _phrases(language: Language) -> tuple[CueLists, CueLists]:
    lists = dict(language.data("cues"))
    headings = lists.pop("sections", {})
    return CueLists(language, lists), CueLists(language, headings)


class ContextReader:
    """Reads the context of mentions in one note, given the places of all their words."""

    def __init__(self, note: Note, taken: Collection[int]) -> None:
        phrases, headings = _phrases(note.language)
        self.cues = Cues(note, phrases, taken)
        self.sections = Sections(self.cues, headings)
        self._scope = Scope(self.cues)

    def of(self, places: Sequence[int]) -> Context:
        """The context of the mention whose words are in these places."""
        first, last = places[0], places[-1]
        section = self.sections.at(first)
        status, status_cue = self._status(first, last, section)
        relative, past = (
            self.cues.quote(cue)
            if cue
            else section.heading
            if section and section.name == name
            else None
            for cue, name in (
                (kinship(self.cues, first, last), "family"),
                (self._scope.cue("historical", first, last), "past"),
            )
        )
        cues = "; ".join(dict.fromkeys(filter(None, (status_cue, relative, past))))
        subject: Subject = "family" if relative else "patient"
        return Context(status, subject, bool(past), cues or None, section.name if section else None)

    def _status(self, first: int, last: int, section: Section | None) -> tuple[Status, str | None]:
        supposed, absent, uncertain = (
            self._scope.cue(kind, first, last) for kind in ("hypothetical", "absent", "uncertain")
        )
        # "If there is no fever" supposes; "screening for it was negative" denies.
        if supposed and (not absent or supposed.places.start < absent.places.start < first):
            return "hypothetical", self.cues.quote(supposed)
        # "No suspicion of" denies, and "cannot be excluded" doubts.
        if uncertain and (not absent or uncertain.places.start > last):
            return "uncertain", self.cues.quote(uncertain)
        if absent:
            return "absent", self.cues.quote(absent)
        for status, pattern in _MARKS.items():
            if mark := pattern.search(self.cues.note.words[first].gap):
                return status, mark[1]
        if section and section.name in _SECTION_STATUS and not self._is_ongoing(first):
            return _SECTION_STATUS[section.name], section.heading
        return "present", None

    def _is_ongoing(self, place: int) -> bool:
        sentence = self.cues.note.sentence(place)
        start, stop = max(sentence.start, place - REACH), min(sentence.stop, place + REACH)
        return self.cues.any(start, stop, "ongoing")
