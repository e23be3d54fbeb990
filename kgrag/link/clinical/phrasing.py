"""The vocabulary of `descriptions.yaml`, and a sentence's words as its units."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple, TypedDict

from kgrag.link.note import Note
from kgrag.link.wording import Wording
from kgrag.text.language import REMEMBERED_WORDS
from kgrag.text.phrases import Phrase, Phrases, expansions

NOT = "not "
"""Begins a meaning that is denied: "not relieved:rest"."""

_PUNCTUATION = re.compile(r"[,;:()\[\]/&]|\s[-–—]|[-–—]\s")
_JOINING = re.compile(r"[,/&(]|\s[-–—]|[-–—]\s")
_MEANINGS = {
    "local": "local",
    "symptoms": "symptom",
    "acts": "act",
    "sites": "site",
    "qualities": "quality",
    "circumstances": "circumstance",
    "roles": "role",
    "roles_after": "role_after",
}
_LISTS = {
    "silent": "silent",
    "placing": "placing",
    "timing": "timing",
    "negations": "negation",
    "pronouns": "pronoun",
    "joiners": "joiner",
    "closers": "closer",
    "stops": "stop",
}


class DescriptionRules(TypedDict):
    """The shape of `descriptions.yaml`, whose comments explain each key."""

    local: dict[str, list[str]]
    symptoms: dict[str, list[str]]
    acts: dict[str, list[str]]
    plain: list[str]
    sites: dict[str, list[str]]
    qualities: dict[str, list[str]]
    circumstances: dict[str, list[str]]
    implies: dict[str, list[str]]
    roles: dict[str, list[str]]
    roles_after: dict[str, list[str]]
    placing: list[str]
    timing: list[str]
    negations: list[str]
    prefixes: list[str]
    pronouns: list[str]
    joiners: list[str]
    closers: list[str]
    stops: list[str]
    silent: list[str]
    others: list[str]


class Unit(NamedTuple):
    """A word or a set phrase.

    Attributes:
        kind: The list of `descriptions.yaml` that holds it, in the singular, or "other".
        implied: Further meanings that it implies in a note, though not in a name.
        parted: Whether punctuation comes before it.
        joined: Whether that is a comma or the like, which goes on with the statement.
    """

    places: range
    kind: str
    meanings: tuple[str, ...] = ()
    implied: tuple[str, ...] = ()
    parted: bool = False
    joined: bool = False
    gerund: bool = False

    @property
    def is_symptom(self) -> bool:
        """Whether it names something that can be described."""
        return self.kind in ("local", "symptom", "act")


class Phrasing:
    """The vocabulary that cuts a sentence into units. Get one from `load_phrasing`."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        rules = wording.language.data("descriptions")
        self._implies: dict[str, list[str]] = rules["implies"]
        self._tests = wording.not_findings | wording.procedures
        self._prefixes = wording.language.lemmas(rules["prefixes"])
        self.plain = frozenset(rules["plain"])
        self.sites = frozenset(word for key in rules["sites"] for word in key.split())
        self.symptoms = frozenset(
            key.split()[-1] if name == "symptoms" else key.split()[0]
            for name in ("local", "symptoms", "acts")
            for key in rules[name]
        )
        known: dict[Phrase, tuple[str, tuple[str, ...]]] = {}
        for name, kind in _LISTS.items():
            known |= dict.fromkeys(self._expanded(rules[name]), (kind, ()))
        for name, kind in _MEANINGS.items():
            for key, patterns in rules[name].items():
                itself = [] if " " in key or ":" in key or "role" in kind else [key]
                itself += [key] if kind == "role" or (kind == "site" and " " in key) else []
                known |= dict.fromkeys(self._expanded(patterns + itself), (kind, (*key.split(),)))
        known |= {
            phrase: ("other", ("-".join(phrase),)) for phrase in self._expanded(rules["others"])
        }
        self._phrases = Phrases(known)
        self._first_words = {phrase[0] for phrase in known}
        self.cues = frozenset(
            phrase[-1] if kind != "role" else phrase[0]
            for phrase, (kind, _) in known.items()
            if kind in ("local", "symptom", "act", "role")
        )
        """A text with none of these lemmas describes nothing."""
        self._word = lru_cache(maxsize=REMEMBERED_WORDS)(self._unlisted)

    def _expanded(self, patterns: list[str]) -> Iterator[Phrase]:
        def lemmas(words: str) -> Phrase:
            return tuple(word.lemma for word in self._wording.language.words(words))

        return (phrase for pattern in patterns for phrase in expansions(pattern, lemmas))

    def _unlisted(self, lemma: str) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
        wording = self._wording
        if lemma in wording.silent:
            return "silent", (), ()
        equivalents = sorted(wording.equivalents.get(lemma, set()) - {lemma})
        unlisted = (wording.root(word) for word in equivalents if word not in self._phrases)
        return "other", (wording.root(lemma),), tuple(unlisted)

    def units(self, note: Note, places: range) -> list[Unit]:
        """The units of a sentence."""
        units, at = [], places.start
        while at < places.stop:

            def stops(place: int, start: int = at) -> bool:
                return place >= places.stop or (place > start and note.is_parted(place))

            listed = note.lemmas[at] in self._first_words
            found = self._phrases.longest(note.lemmas, at, stops=stops) if listed else None
            own = found.places if found else range(at, at + 1)
            if found and not self._names_a_test(note, own, found.meaning[0], places):
                kind, meanings = found.meaning
                implied = tuple(more for one in meanings for more in self._implies.get(one, ()))
            else:
                kind, meanings, implied = self._word(note.lemmas[at])
                meanings = tuple(f"{one}-" for one in meanings) if found else meanings
            gap = note.words[at].gap if at > places.start else ""
            marks = _marks(gap)
            gerund = note.lemmas[own[-1]].endswith("ing")
            units.append(Unit(own, kind, meanings, implied, *marks, gerund))
            at = own.stop
        return self._with_prefixes(note, units)

    def _with_prefixes(self, note: Note, units: list[Unit]) -> list[Unit]:
        """Join "non" and the next word into one denied quality, if they come before a symptom."""
        for at in reversed(range(len(units) - 2)):
            prefix, word = units[at : at + 2]
            if prefix.kind != "negation" or note.lemmas[prefix.places[0]] not in self._prefixes:
                continue
            rest = takewhile(lambda unit: unit.meanings and not unit.parted, units[at + 2 :])
            if word.meanings and any(unit.is_symptom for unit in rest):
                places = range(prefix.places.start, word.places.stop)
                denied = tuple(NOT + meaning for meaning in word.meanings)
                units[at : at + 2] = [
                    prefix._replace(places=places, kind="quality", meanings=denied)
                ]
        return units

    def _names_a_test(self, note: Note, own: range, kind: str, sentence: range) -> bool:
        """Whether a symptom or site only begins a name such as "pain clinic" or "chest film"."""
        following = own.stop
        return (
            kind in ("local", "symptom", "act", "site")
            and following in sentence
            and note.words[following].gap == " "
            and note.lemmas[following] in self._tests
        )


@lru_cache(maxsize=REMEMBERED_WORDS)
def _marks(gap: str) -> tuple[bool, bool]:
    return bool(_PUNCTUATION.search(gap)), bool(_JOINING.search(gap))


@cache
def load_phrasing(wording: Wording) -> Phrasing:
    """The phrasing of a language that has a `descriptions.yaml`."""
    return Phrasing(wording)
