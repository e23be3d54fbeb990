"""Finding a language's cue phrases in a passage."""

from __future__ import annotations

import bisect
import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from kgrag.link.language import Language
from kgrag.link.passage import Passage


class Cue(NamedTuple):
    """Some words of a passage, and the names of the lists that hold them: "absent.before"."""

    places: range
    roles: frozenset[str]


class Phrases:
    """Named lists of phrases, in which "a|b" is either word and "a?" may be left out."""

    def __init__(self, language: Language, lists: Mapping[str, Any]) -> None:
        roles: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for role, patterns in _flattened(lists):
            for pattern in patterns:
                for lemmas in _expansions(pattern, language):
                    roles[lemmas].add(role)
        self._roles = {lemmas: frozenset(names) for lemmas, names in roles.items()}
        self._beginnings = {lemmas[:n] for lemmas in roles for n in range(1, len(lemmas) + 1)}

    def at(self, passage: Passage, place: int, taken: Collection[int] = ()) -> Cue | None:
        """The longest phrase that begins at a word, and has none of the words that are `taken`."""
        words, longest = passage.words, None
        lemmas: tuple[str, ...] = ()
        for last in range(place, len(words)):
            lemmas += (words[last].lemma,)
            if lemmas not in self._beginnings or last in taken:
                break
            if last > place and (
                passage.sentences[last] != passage.sentences[place] or "," in words[last].gap
            ):
                break
            if lemmas in self._roles:
                longest = Cue(range(place, last + 1), self._roles[lemmas])
        return longest

    def find(self, passage: Passage, places: range, taken: Collection[int] = ()) -> list[Cue]:
        """The phrases among these words. One that lies wholly within another is left out."""
        cues: list[Cue] = []
        for place in places:
            cue = self.at(passage, place, taken)
            if cue and (not cues or cue.places.stop > cues[-1].places.stop):
                cues.append(cue)
        return cues


def _flattened(lists: Mapping[str, Any]) -> Iterator[tuple[str, Iterable[str]]]:
    for name, entry in lists.items():
        if isinstance(entry, Mapping):
            yield from ((f"{name}.{part}", patterns) for part, patterns in entry.items())
        else:
            yield name, entry


def _expansions(pattern: str, language: Language) -> Iterator[tuple[str, ...]]:
    choices = [
        [tuple(word.lemma for word in language.words(one)) for one in part.rstrip("?").split("|")]
        + [()] * part.endswith("?")
        for part in pattern.split()
    ]
    return (sum(chosen, ()) for chosen in itertools.product(*choices))


class Cues:
    """All the cues of one passage.

    Args:
        taken: The places of the mentions' own words. "Absent speech" holds no cue.
    """

    def __init__(self, passage: Passage, phrases: Phrases, taken: Collection[int]) -> None:
        self.passage = passage
        self.taken = taken
        self.all = phrases.find(passage, range(len(passage.words)), taken)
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
        cue = self._phrases.at(self.passage, place)
        return cue.roles if cue else frozenset()

    def quote(self, cue: Cue) -> str:
        """The cue as the text has it."""
        return " ".join(self.passage.quote(cue.places).split())
