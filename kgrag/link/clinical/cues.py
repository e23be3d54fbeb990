"""Finding a language's cue phrases in a note."""

from __future__ import annotations

import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from kgrag.link.note import Note
from kgrag.text.language import Language
from kgrag.text.phrases import Phrase, Phrases, expansions


class Cue(NamedTuple):
    """Some words of a note, and the names of the lists that hold them: "absent.before"."""

    places: range
    roles: frozenset[str]


class CueLists:
    """Named lists of phrases, in which "a|b" is either word and "a?" may be left out."""

    def __init__(self, language: Language, lists: Mapping[str, Any]) -> None:
        def lemmas(words: str) -> tuple[str, ...]:
            return tuple(word.lemma for word in language.words(words))

        roles: dict[Phrase, set[str]] = defaultdict(set)
        for role, patterns in _flattened(lists):
            for pattern in patterns:
                for phrase in expansions(pattern, lemmas):
                    roles[phrase].add(role)
        self._phrases = Phrases({phrase: frozenset(names) for phrase, names in roles.items()})
        self._first_words = {phrase[0] for phrase in roles if phrase}

    def at(self, note: Note, place: int, taken: Collection[int] = ()) -> Cue | None:
        """The longest phrase that begins at a word, and has none of the words that are `taken`."""
        if place >= len(note.lemmas) or note.lemmas[place] not in self._first_words:
            return None

        def stops(at: int) -> bool:
            parted = note.sentences[at] != note.sentences[place] or "," in note.words[at].gap
            return at in taken or (at > place and parted)

        found = self._phrases.longest(note.lemmas, place, stops=stops)
        return Cue(*found) if found else None

    def of_word(self, lemma: str) -> frozenset[str]:
        """The lists that hold a word on its own."""
        return self._phrases.meanings.get((lemma,), frozenset())

    def find(self, note: Note, places: range, taken: Collection[int] = ()) -> list[Cue]:
        """The phrases among these words. One that lies wholly within another is left out."""
        cues: list[Cue] = []
        for place in places:
            cue = self.at(note, place, taken)
            if cue and (not cues or cue.places.stop > cues[-1].places.stop):
                cues.append(cue)
        return cues


def _flattened(lists: Mapping[str, Any]) -> Iterator[tuple[str, Iterable[str]]]:
    for name, entry in lists.items():
        if isinstance(entry, Mapping):
            yield from ((f"{name}.{part}", patterns) for part, patterns in entry.items())
        else:
            yield name, entry


class Cues:
    """All the cues of one note.

    Args:
        taken: The places of the mentions' own words. "Absent speech" holds no cue.
    """

    def __init__(self, note: Note, phrases: CueLists, taken: Collection[int]) -> None:
        self.note = note
        self.taken = taken
        hidden = {at for at in taken if "time_units" not in phrases.of_word(note.lemmas[at])}
        self.all = phrases.find(note, range(len(note.words)), hidden)
        self._phrases = phrases
        roles = {role for cue in self.all for role in cue.roles}
        self.about_a_group = "studies" in roles and "index_patient" not in roles
        """In "we describe two sisters", the sisters are the patients, and nobody's relatives."""
        self._starts = [cue.places.start for cue in self.all]

    def between(self, start: int, stop: int) -> list[Cue]:
        """The cues that begin in these places."""
        first, last = (bisect.bisect_left(self._starts, place) for place in (start, stop))
        return self.all[first:last]

    def any(self, start: int, stop: int, *roles: str) -> bool:
        """Whether a cue with one of the roles begins in these places."""
        return any(not cue.roles.isdisjoint(roles) for cue in self.between(start, stop))

    def roles_at(self, place: int) -> frozenset[str]:
        """The roles of the phrase that begins at a word, even if that word is a mention's."""
        cue = self._phrases.at(self.note, place)
        return cue.roles if cue else frozenset()

    def roles_of_word(self, place: int) -> frozenset[str]:
        """The roles of a word on its own, whatever phrase it begins."""
        return self._phrases.of_word(self.note.lemmas[place])

    def quote(self, cue: Cue) -> str:
        """The cue as the text has it."""
        return " ".join(self.note.quote(cue.places).split())
