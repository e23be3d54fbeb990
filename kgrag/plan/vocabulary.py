"""What each phrase can mean in a question about one graph."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kgrag.core.schema import Relation, Schema, is_participle, plain_verb
from kgrag.plan.words import lemma, rules, split_words

UNTYPED = "concept"
HINT = 0.4
"""What it costs to read a word as a relation that it only hints at."""
_NEAREST = 0.3
# A relation's own name asks for it before it asks for a shipped relation that lists the word.
_OWN_WORDS = -0.2
_LONGEST_PHRASE = 6
_ARTICLES = frozenset({"the", "a", "an"})
_SHORTEST_SLIP = 4


class Sense(NamedTuple):
    """A relation that a phrase can ask for.

    Attributes:
        subject: Whether a verb's doer, or what a noun stands for, is the relation's subject.
            None if the phrase has no direction.
        nearest: The phrase says more than the relation records.
    """

    relation: str
    cost: float = 0.0
    subject: bool | None = None
    noun: bool = False
    nearest: bool = False

    @property
    def outright(self) -> bool:
        """Whether the phrase asks for the relation, and does not only hint at it."""
        return self.cost <= 0


@dataclass
class Entry:
    """A phrase's marks from `questions.yaml`, the types that it names, and its relations."""

    marks: set[str] = field(default_factory=set)
    types: list[str] = field(default_factory=list)
    senses: list[Sense] = field(default_factory=list)


class Vocabulary:
    """The phrases of the schema and of `questions.yaml`, whether or not the graph can answer."""

    def __init__(self, schema: Schema) -> None:
        self._exact: dict[tuple[str, ...], Entry] = {}
        self._inflected: dict[tuple[str, ...], Entry] = {}
        self._spellings: set[str] = set()
        for mark, phrases in rules()["marks"].items():
            for phrase in phrases:
                words = tuple(phrase.split())
                self._exact.setdefault(words, Entry()).marks.add(mark)
                self._spellings.update(words)
        for mark in ("idle", "light", "vague"):
            for phrase in rules()[mark]:
                for entry in self._entries(phrase):
                    entry.marks.add(mark)
        for phrase in () if schema.family("has_gene_product") else rules()["without_proteins"]:
            for entry in self._entries(phrase):
                entry.marks.add("idle")
        for kind in schema.types.values():
            for phrase in (*kind.words, kind.plural, *rules()["types"].get(kind.name, ())):
                for entry in self._entries(phrase):
                    entry.types += [kind.name] * (kind.name not in entry.types)
        for relation in schema.relations.values():
            for phrase, sense in senses_of(schema, relation):
                for entry in self._entries(phrase):
                    entry.senses.append(sense)
        self._known = {lemma(word) for word in self._spellings}
        # A word that is wrongly taken for a slip of an idle one would be dropped in silence.
        silent = {
            *rules()["idle"],
            *rules()["light"],
            *rules()["marks"]["auxiliary"],
            *rules()["marks"]["preposition"],
        }
        self._targets = sorted(form for word in self._spellings - silent for form in _forms(word))

    def _entries(self, phrase: str) -> Iterator[Entry]:
        for spelling in dict.fromkeys((phrase, phrase.replace("-", ""))):
            words = [word.text for word in split_words(spelling)]
            self._spellings.update(words)
            yield self._inflected.setdefault(_key(words), Entry())

    def phrases(self, words: Sequence[str], first: int) -> Iterator[tuple[int, Entry]]:
        """Each phrase that starts at a word: the place after its last word, and its meaning."""
        for end in range(first + 1, min(first + _LONGEST_PHRASE, len(words)) + 1):
            run = tuple(words[first:end])
            found = [self._exact.get(run)]
            if run[0] not in _ARTICLES and run[-1] not in _ARTICLES and not self._is_clause(run):
                found.append(self._inflected.get(_key(run)))
            if entries := [entry for entry in found if entry]:
                marks = set().union(*(entry.marks for entry in entries))
                yield end, Entry(marks, entries[-1].types, entries[-1].senses)

    def _is_clause(self, run: Sequence[str]) -> bool:
        """Whether a plural noun leads the words, and so is no part of a compound."""
        plural = run[0].endswith("s") and not run[0].endswith(("ss", "is"))
        noun = self._inflected.get(_key(run[:1]), Entry()).types
        return len(run) > 1 and run[1] != "of" and plural and bool(noun)

    def corrected(self, word: str) -> str:
        """The vocabulary's word that this one is a slip of one letter for, else the word."""
        if len(word) < _SHORTEST_SLIP or not word.isalpha() or lemma(word) in self._known:
            return word
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=1, limit=None)
        # A slip seldom changes the first letter, and in a short word it must keep the rest too.
        slips = [
            form
            for form, _, _ in near
            if form[0] == word[0] and (len(word) > 5 or set(word) <= set(form))
        ]
        return min(slips, key=lambda form: (-len(form), form), default=word)


def _key(words: Sequence[str]) -> tuple[str, ...]:
    """A phrase's lemmas, without the small words that may stand inside it: "raise *your* risk"."""
    ends, inner = (0, len(words) - 1), rules()["inside_phrases"]
    kept = (w for at, w in enumerate(words) if w not in (_ARTICLES if at in ends else inner))
    return tuple(map(lemma, kept))


def _forms(word: str) -> set[str]:
    stem = word.removesuffix("e")
    return {word, word + "s", stem + "ed", stem + "ing"} if len(word) > 3 else {word}


def senses_of(schema: Schema, relation: Relation) -> Iterator[tuple[str, Sense]]:
    """The phrases that ask for a relation: its own, and those of the relations above it."""
    name = relation.name
    if relation.parent:
        for phrase, sense in senses_of(schema, schema.relation(relation.parent)):
            yield phrase, sense._replace(relation=name)
    if relation.phrases == (relation.forward,):
        for phrase, sense in _senses_of_wording(schema, relation):
            yield phrase, sense._replace(cost=sense.cost + _OWN_WORDS)
        return
    listed = {
        "verbs": Sense(name, subject=True),
        "reverse_verbs": Sense(name, subject=False),
        "subject_nouns": Sense(name, subject=True, noun=True),
        "object_nouns": Sense(name, subject=False, noun=True),
        "phrases": Sense(name),
        "hints": Sense(name, HINT),
        "nearest": Sense(name, _NEAREST, nearest=True),
    }
    added = rules()["relations"].get(name, {})
    for kind, sense in listed.items():
        own = relation.undirected if kind == "phrases" else getattr(relation, kind)
        yield from ((phrase, sense) for phrase in (*own, *added.get(kind, ())))


def _senses_of_wording(schema: Schema, relation: Relation) -> Iterator[tuple[str, Sense]]:
    """The senses of a relation that is known only by its name, such as "inhibited_by"."""
    name, marks = relation.name, rules()["marks"]
    whole = [word.text for word in split_words(relation.forward)]
    frame = {*marks["auxiliary"], *marks["be"], *marks["preposition"], *_ARTICLES}
    places = [at for at, word in enumerate(whole) if word not in frame]
    if not places:
        yield relation.forward, Sense(name, subject=True)
        return
    words = whole[places[0] : places[-1] + 1]
    phrase = " ".join(words)
    if whole[-1] == "with" or phrase in rules()["vague"]:
        yield phrase, Sense(name)
    elif is_participle(words[0]) and len(whole) > 1:
        yield phrase, Sense(name, subject=False)
    elif whole[0] in marks["have"]:
        yield phrase, Sense(name, subject=False, noun=True)
        yield phrase, Sense(name, subject=True)
    elif whole[0] in marks["be"]:
        yield phrase, Sense(name, subject=True, noun=True)
        yield " ".join(whole[places[0] :]), Sense(name, subject=True)
    else:
        yield phrase, Sense(name, subject=True)
        yield from _nouns_of_verb(schema, name, phrase)
    if len(words) > 1:
        yield from ((word, Sense(name, HINT)) for word in words if word not in frame)


def _nouns_of_verb(schema: Schema, name: str, verb: str) -> Iterator[tuple[str, Sense]]:
    """For "inhibits": "inhibitor". For "targets": "target", as the shipped schema uses it."""
    stem = re.sub(r"e$", "", plain_verb(verb) or verb)
    for ending in ("or", "er"):
        yield stem + ending, Sense(name, subject=True, noun=True)
    for ending in ("ion", "ation", "ment"):
        yield stem + ending, Sense(name, HINT)
    for other in schema.relations.values():
        for subject, nouns in ((True, other.subject_nouns), (False, other.object_nouns)):
            if lemma(verb) in map(lemma, nouns):
                yield verb, Sense(name, subject=subject, noun=True)
