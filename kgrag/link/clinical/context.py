"""Clinical context: whether a mention is present, whose it is, and whether it is past."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from kgrag.core.mention import Status, Subject
from kgrag.link.clinical.cues import CueLists, Cues
from kgrag.link.clinical.forms import Form
from kgrag.link.clinical.history import history_cue, known_cue
from kgrag.link.clinical.kinship import kinship
from kgrag.link.clinical.scope import REACH, Scope
from kgrag.link.clinical.sections import Section, Sections
from kgrag.link.note import Note
from kgrag.text.language import Language

_SECTION_STATUS: dict[str, Status] = {
    "allergies": "hypothetical",
    "plan": "hypothetical",
    "differential": "uncertain",
}
# What a medicine is taken for was known already.
_HISTORY_SECTIONS = ("past", "medicines")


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
        self._form = Form(note)

    def of(self, places: Sequence[int], *, disease: bool = False) -> Context:
        """The context of the mention whose words are in these places.

        Args:
            disease: Whether the mention names a disease.
        """
        first, last = places[0], places[-1]
        section = self.sections.at(first)
        name, heading = section or (None, None)
        status, status_cue = self._status(first, last, section)
        kin = kinship(self.cues, first, last)
        relative = self.cues.quote(kin) if kin else heading if name == "family" else None
        if name in _HISTORY_SECTIONS:
            past = heading
        else:
            past = history_cue(self.cues, self._scope, first, last, disease=disease)
        if status == "absent" and past and past == self.cues.note.quote(range(first, last + 1)):
            past = None
        cues = "; ".join(dict.fromkeys(filter(None, (status_cue, relative, past))))
        subject: Subject = "family" if relative else "patient"
        return Context(status, subject, bool(past), cues or None, name)

    def is_known(self, places: Sequence[int]) -> bool:
        """Whether a cue before the mention marks a diagnosis that was made before today."""
        return known_cue(self.cues, places[0]) is not None

    def is_mention(self, places: Sequence[int], *, disease: bool = False) -> bool:
        """False for the words of a heading, such as "ALLERGIES:", or of a vaccine's name."""
        if self.sections.headings.issuperset(places):
            return False
        if disease and self._is_received(places):
            return False
        section = self.sections.at(places[0])
        if section and section.name == "vaccines":
            return False
        cue = self._scope.cue("vaccine", places[0], places[-1])
        between = range(cue.places.stop, places[0]) if cue else ()
        note = self.cues.note
        listed = all(at in self.cues.taken or note.lemmas[at] in note.joiners for at in between)
        return cue is None or not listed

    def _is_received(self, places: Sequence[int]) -> bool:
        """True of "received hepatitis B #1", and false of "receives HIV care"."""
        if not self.cues.any(places[0] - 1, places[0], "receiving"):
            return False
        note = self.cues.note
        following = note.lemmas[places[-1] + 1 : note.phrase(places[-1], 1).stop]
        return all(word.isdigit() or word in note.joiners for word in following)

    def _status(self, first: int, last: int, section: Section | None) -> tuple[Status, str | None]:
        if answer := self._form.answer(first, last):
            return answer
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
        if section and section.name in _SECTION_STATUS and not self._is_ongoing(first):
            return _SECTION_STATUS[section.name], section.heading
        return "present", None

    def _is_ongoing(self, place: int) -> bool:
        sentence = self.cues.note.sentence(place)
        start, stop = max(sentence.start, place - REACH), min(sentence.stop, place + REACH)
        return self.cues.any(start, stop, "ongoing")
