"""The medicines that a patient takes now, and what they are allergic to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache

from kgrag.link.clinical.context import Context, ContextReader
from kgrag.link.clinical.cues import Cue, CueLists
from kgrag.link.clinical.profile import profile_rules
from kgrag.link.note import Note
from kgrag.text.language import Language

_REACH = 20
_ITEM_BREAK = re.compile(r"[,;:/\n]")


@cache
def _phrases(language: Language) -> tuple[CueLists, CueLists]:
    rules = profile_rules(language)
    known = {"medicine": rules.get("medicines", ())}
    return CueLists(language, rules.get("cues", {})), CueLists(language, known)


class Medicines:
    """Sorts the substances that a note names.

    Args:
        drugs: The graph's own drugs that were found: their places, and their names.
    """

    def __init__(self, note: Note, context: ContextReader, drugs: Mapping[range, str]) -> None:
        self._note = note
        self._words = note.words
        self._context = context
        self._rules = profile_rules(note.language)
        self._cues, self._known = _phrases(note.language)
        self._conjunctions = note.language.lemmas(self._rules.get("conjunctions", ()))
        self.taken: list[str] = []
        self.allergies: list[str] = []
        self.allergens: set[range] = set()
        for places, name in sorted(self._substances(drugs).items(), key=lambda item: item[0].start):
            self._sort(places, name)

    def _substances(self, drugs: Mapping[range, str]) -> dict[range, str]:
        found = dict(drugs)
        covered = {place for places in drugs for place in places}
        for places in self._unlinked():
            if covered.isdisjoint(places):
                covered.update(places)
                found[places] = self._note.quote(places)
        return found

    def _unlinked(self) -> Iterator[range]:
        """What is a medicine by its name or its dose, or an allergen by where it stands."""
        note, everywhere = self._note, range(len(self._words))
        yield from (cue.places for cue in self._known.find(note, everywhere))
        ending = re.compile(self._rules.get("medicine_endings", "(?!)"))
        for place, word in enumerate(self._words):
            if len(word.text) > 2 and word.text.isalpha() and word.lemma not in note.joiners:
                unusual = word.lemma not in note.language.common_words
                if (unusual and self._has_dose(place)) or ending.search(word.text.lower()):
                    yield range(place, place + 1)
        for cue in self._cues.find(note, everywhere):
            if "allergic" in cue.roles:
                yield from self._items(cue.places.stop)
        for section, place in self._context.sections.openings:
            if section.name in ("allergies", "medicines"):
                yield from self._items(place, section.name)

    def _items(self, first: int, section: str | None = None) -> Iterator[range]:
        """The leading words of each item of a list, to the end of the sentence or the section."""
        note, start, depth = self._note, first, 0
        for place in range(first, len(self._words)):
            word, here = self._words[place], self._context.sections.at(place)
            same = (
                (here and here.name == section)
                if section
                else note.sentences[place] == note.sentences[first - 1]
            )
            if not same:
                return
            depth = max(0, depth + word.gap.count("(") - word.gap.count(")"))
            if word.lemma in note.joiners or word.text[0].isdigit():
                start = place + 1 if word.lemma in self._conjunctions or start == place else start
            elif not depth and (place == start or _ITEM_BREAK.search(word.gap)):
                stop = self._item_end(place)
                if stop and not self._roles(place) & {"nothing"}:
                    yield range(place, stop)
                elif not section:
                    return

    def _item_end(self, first: int) -> int | None:
        """Where an item of one or two words ends; None if the words run on as a sentence."""
        for stop in (first + 1, first + 2):
            if stop not in self._note.sentence(first):
                return stop
            word = self._words[stop]
            if word.gap != " " or word.text[0].isdigit() or word.lemma in self._conjunctions:
                return stop
            if word.lemma in self._note.joiners:
                return None
        return None

    def _roles(self, place: int) -> frozenset[str]:
        cue = self._cues.at(self._note, place) if place < len(self._words) else None
        return cue.roles if cue else frozenset()

    def _has_dose(self, place: int) -> bool:
        dose = re.compile(self._rules.get("dose", "(?!)"), re.IGNORECASE)
        return bool(dose.match(self._note.text, self._words[place].end))

    def _sort(self, places: range, name: str) -> None:
        context = self._context.of(places)
        if context.subject != "patient" or context.status == "absent":
            return
        sentence = self._note.sentence(places.start)
        earlier = range(max(sentence.start, places.start - _REACH), places.start)
        cue = next(reversed(self._cues.find(self._note, earlier)), None)
        roles = cue.roles if cue else frozenset()
        following = self._roles(places.stop) if places.stop in sentence else ()
        allergen = "allergic" in roles or "allergy" in following
        if allergen or context.section == "allergies":
            self.allergens.add(places)
            _add(self.allergies, name)
        elif self._is_current(places, context, cue):
            _add(self.taken, name)

    def _is_current(self, places: range, context: Context, cue: Cue | None) -> bool:
        roles = cue.roles if cue else frozenset()
        later = range(places.stop, min(places.stop + 6, self._note.sentence(places.start).stop))
        ended = any("stopped_after" in each.roles for each in self._cues.find(self._note, later))
        if ended or "stopped" in roles:
            return False
        if context.section == "medicines":
            return True
        # In "a history of epilepsy on valproate", only the epilepsy is history.
        past = context.historical and not (
            cue
            and cue.places.stop == places.start
            and cue.places.start - 1 in self._context.cues.taken
        )
        return (
            context.status == "present"
            and not past
            and ("taking" in roles or self._has_dose(places[-1]))
        )


def _add(names: list[str], name: str) -> None:
    if name.casefold() not in map(str.casefold, names):
        names.append(name)
