"""The words that state each relation, in all their forms, and the types that it joins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, Literal, NamedTuple

from kgrag.core.facts import Step
from kgrag.core.schema import Relation, Schema, plain_verb
from kgrag.mine.vocabulary import (
    Phrases,
    Words,
    inflections,
    listed,
    plural,
    rules,
    split,
    word_class,
)

Side = Literal["subject", "object", "either"]

# For each of the schema's lists: which end comes first in the active voice, and if they are nouns.
_KINDS: dict[str, tuple[Side, bool]] = {
    "verbs": ("subject", False),
    "reverse_verbs": ("object", False),
    "subject_nouns": ("subject", True),
    "object_nouns": ("object", True),
    "phrases": ("either", False),
}


class Minable(NamedTuple):
    """A relation that text can state. Its types are in order of preference."""

    relation: Relation
    subjects: tuple[str, ...]
    objects: tuple[str, ...]


class Cue(NamedTuple):
    """One form of one phrase.

    Attributes:
        first: The end that comes before a verb in the active voice, or that a noun describes.
        needs: The statement must hold a word of each of these.
    """

    minable: Minable
    first: Side
    noun: bool
    past: bool
    needs: tuple[Phrases, ...]


class Cues:
    """The cues of the relations that a graph has nodes for."""

    def __init__(self, schema: Schema, types: tuple[str, ...]) -> None:
        self.schema = schema
        self.relations = {m.relation.name: m for m in _minable(schema, types)}
        self.types = {kind for m in self.relations.values() for kind in m.subjects + m.objects}
        self._by_words: dict[Words, list[Cue]] = defaultdict(list)
        for minable in self.relations.values():
            for words, cue in _forms(minable):
                self._by_words[words].append(cue)
        self._phrases = Phrases(map(" ".join, self._by_words))
        self._hints = {name: _hints(minable.relation) for name, minable in self.relations.items()}

    def starting(self, words: Words, at: int) -> Iterator[tuple[int, Cue]]:
        """The cues that start at a place, longest first, each with the place after it."""
        for end in range(at + self._phrases.starting(words, at), at, -1):
            for cue in self._by_words.get(words[at:end], ()):
                yield end, cue

    def hinted(self, minable: Minable, words: Words) -> bool:
        """Whether the words hold any of a relation's, however loose."""
        return any(self._hints[minable.relation.name].places(words))

    def is_verb(self, word: str) -> bool:
        """Whether the word alone is a form of some relation's verb."""
        return any(not cue.noun for cue in self._by_words.get((word,), ()))


def opposites() -> dict[str, str]:
    """For a relation, the one that contradicts it."""
    entries = rules()["relations"].items()
    stated = {name: entry["opposite"] for name, entry in entries if "opposite" in entry}
    return stated | {second: first for first, second in stated.items()}


def _minable(schema: Schema, types: tuple[str, ...]) -> Iterator[Minable]:
    for name, relation in schema.relations.items():
        ends = sorted(schema.ends(Step(name)))
        subjects = relation.subjects or tuple(dict.fromkeys(pair[0] for pair in ends))
        objects = relation.objects or tuple(dict.fromkeys(pair[1] for pair in ends))
        objects += tuple(_adjustments(name).get("objects", ()))
        if name not in rules()["not_mined"] and {*subjects} & {*types} and {*objects} & {*types}:
            yield Minable(relation, subjects, objects)


def _adjustments(name: str) -> Mapping[str, Any]:
    return dict(rules()["relations"].get(name, {}))


def _wordings(relation: Relation) -> dict[str, list[str]]:
    """The relation's phrases by kind: the schema's, and those added for prose."""
    added = _adjustments(relation.name)
    own = {kind: list(getattr(relation, kind)) for kind in _KINDS}
    own["phrases"] = list(relation.undirected)
    if not any(own.values()):  # A user's relation may have nothing but its name.
        first, _, rest = relation.forward.partition(" ")
        verb = "" if first in word_class("copulas") else plain_verb(first) or first
        own["verbs"] = [f"{verb} {rest}".strip()]
    return {kind: own[kind] + listed(added.get(kind, "")) for kind in _KINDS}


def _forms(minable: Minable) -> Iterator[tuple[Words, Cue]]:
    adjusted = _adjustments(minable.relation.name)
    loose = {split(phrase) for phrase in listed(adjusted.get("loose", ""))}
    needs = {split(key): Phrases(listed(text)) for key, text in adjusted.get("needs", {}).items()}
    for kind, written in _wordings(minable.relation).items():
        first, noun = _KINDS[kind]
        for phrase in (p for p in map(split, written) if p and p not in loose):
            nouns = [(phrase, False), ((*phrase[:-1], plural(phrase[-1])), False)]
            for words, past in nouns if noun else inflections(phrase):
                needed = tuple(needs[key] for key in (("any",), words) if key in needs)
                yield words, Cue(minable, first, noun, past, needed)


def _hints(relation: Relation) -> Phrases:
    written = [*chain(*_wordings(relation).values()), *relation.hints]
    written += listed(_adjustments(relation.name).get("hints", ""))
    telling = [p for p in map(split, written) if p and p[0] not in word_class("prepositions")]
    forms = [words for phrase in telling for words, _ in inflections(phrase)]
    forms += [(*phrase[:-1], plural(phrase[-1])) for phrase in telling]
    return Phrases(map(" ".join, forms))
