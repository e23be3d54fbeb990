"""What each phrase can mean in a question about one graph."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kgrag.core.plan import BINDS
from kgrag.core.schema import Relation, Schema, is_participle, plain_verb
from kgrag.graph.mechanisms import HAS_MECHANISM_IN, MECHANISM_STEP
from kgrag.plan.costs import COSTS
from kgrag.plan.rules import rules
from kgrag.statements.relations import relation_table
from kgrag.text.morphology import lemma, stem
from kgrag.text.phrases import Phrases
from kgrag.text.tokens import token_texts

UNTYPED = "concept"
_ARTICLES = frozenset({"the", "a", "an"})
_SHORTEST_SLIP = 4


class Sense(NamedTuple):
    """A relation that a phrase can ask for.

    Attributes:
        subject: Whether a verb's doer, or what a noun stands for, is the relation's subject.
            None if the phrase has no direction.
        nearest: The phrase says more than the relation records.
        narrower: The relation that refines this one as the phrase does: "cause".
        actions: The drug's actions that the phrase asks for: "agonist".
    """

    relation: str
    cost: float = 0.0
    subject: bool | None = None
    noun: bool = False
    nearest: bool = False
    narrower: str | None = None
    actions: tuple[str, ...] = ()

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
    words: Sequence[str] = ()

    def refine(self, sense: Sense) -> None:
        """Let a sense that says more take the place of the plain ones of its relation."""
        own = [each for each in self.senses if each.relation == sense.relation]
        narrower = sense.narrower or next((each.narrower for each in own if each.narrower), None)
        kept = [each for each in own if each.outright and each.noun != sense.noun]
        others = [each for each in self.senses if each not in own]
        self.senses = [*others, sense._replace(narrower=narrower), *kept]


class Vocabulary:
    """The phrases of the schema and of `questions.yaml`, whether or not the graph can answer."""

    def __init__(self, schema: Schema) -> None:
        self._exact: dict[tuple[str, ...], Entry] = {}
        self._inflected: dict[tuple[str, ...], Entry] = {}
        self._spellings: set[str] = set()
        for mark, phrases in rules().marks.items():
            for phrase in phrases:
                words = token_texts(phrase) if phrase != "'s" else (phrase,)
                self._exact.setdefault(words, Entry()).marks.add(mark)
                self._spellings.update(words)
        small = {"idle": rules().idle, "light": rules().light, "vague": rules().vague}
        for mark, phrases in small.items():
            for phrase in phrases:
                for entry in self._entries(phrase):
                    entry.marks.add(mark)
        for phrase in () if schema.family("has_gene_product") else rules().without_proteins:
            for entry in self._entries(phrase):
                entry.marks.add("idle")
        for kind in schema.types.values():
            for phrase in (*kind.words, kind.plural, *rules().types.get(kind.name, ())):
                for entry in self._entries(phrase):
                    entry.types = [*dict.fromkeys([*entry.types, kind.name])]
        for relation in schema.relations.values():
            for phrase, sense in senses_of(schema, relation) if is_planned(relation) else ():
                for entry in self._entries(phrase):
                    entry.senses.append(sense)
        for phrase, sense in _refined_senses(schema):
            for entry in self._entries(phrase):
                entry.refine(sense)
        self._exact_phrases, self._phrases = Phrases(self._exact), Phrases(self._inflected)
        self._known = {lemma(word) for word in self._spellings}
        # A word that is wrongly taken for a slip of an idle one would be dropped in silence.
        silent = {
            *rules().idle,
            *rules().light,
            *rules().marks["auxiliary"],
            *rules().marks["preposition"],
        }
        self._targets = sorted(form for word in self._spellings - silent for form in _forms(word))

    def _entries(self, phrase: str) -> Iterator[Entry]:
        for spelling in dict.fromkeys((phrase, phrase.replace("-", ""))):
            words = token_texts(spelling)
            self._spellings.update(words)
            yield self._inflected.setdefault(_key(words), Entry(words=words))

    def phrases(self, words: Sequence[str]) -> Iterator[tuple[range, Entry]]:
        """The places of each phrase among some words, with its meaning. They may overlap."""
        lemmas = list(map(lemma, words))

        def inside(at: int) -> bool:
            return words[at] in rules().inside_phrases

        for first in range(len(words)):
            found = dict(self._exact_phrases.starting(words, first))
            for places, entry in self._phrases.starting(lemmas, first, skips=inside):
                if not self._is_clause(words[first : places.stop]):
                    marks = entry.marks | found.get(places, entry).marks
                    found[places] = Entry(marks, entry.types, entry.senses)
            yield from found.items()

    def _is_clause(self, run: Sequence[str]) -> bool:
        """Whether a plural noun leads the words, and so is no part of a compound."""
        plural = run[0].endswith("s") and not run[0].endswith(("ss", "is"))
        noun = self._inflected.get(_key(run[:1]), Entry()).types
        return len(run) > 1 and run[1] != "of" and plural and bool(noun)

    def stems(self, meanings: Collection[str]) -> set[str]:
        """The stems of all the words in the phrases for some relations and types."""
        return set().union(*(self._stems.get(meaning, ()) for meaning in meanings))

    @cached_property
    def _stems(self) -> Mapping[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for entry in self._inflected.values():
            said = (sense.relation for sense in entry.senses if not sense.nearest)
            for meaning in {*entry.types, *said}:
                found[meaning].update(map(stem, entry.words))
        return found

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
    ends, inner = (0, len(words) - 1), rules().inside_phrases
    kept = (w for at, w in enumerate(words) if w not in (_ARTICLES if at in ends else inner))
    return tuple(map(lemma, kept))


def _forms(word: str) -> set[str]:
    root = word.removesuffix("e")
    return {word, word + "s", root + "ed", root + "ing"} if len(word) > 3 else {word}


def is_planned(relation: Relation) -> bool:
    """Whether a plan is searched for over a relation. One that refines another is asked by it."""
    chains = (HAS_MECHANISM_IN.relation, MECHANISM_STEP.relation)
    return not relation.refines and relation.name not in chains


def senses_of(schema: Schema, relation: Relation) -> Iterator[tuple[str, Sense]]:
    """The phrases that ask for a relation: its own, and those of the relations above it."""
    name = relation.name
    if relation.parent:
        for phrase, sense in senses_of(schema, schema.relation(relation.parent)):
            yield phrase, sense._replace(relation=name)
    if relation.phrases == (relation.forward,):
        for phrase, sense in _senses_of_wording(schema, relation):
            yield phrase, sense._replace(cost=sense.cost + COSTS.own_words)
    else:
        yield from _listed_senses(relation, name)


def _listed_senses(relation: Relation, name: str) -> Iterator[tuple[str, Sense]]:
    listed = {
        "verbs": Sense(name, subject=True),
        "reverse_verbs": Sense(name, subject=False),
        "subject_nouns": Sense(name, subject=True, noun=True),
        "object_nouns": Sense(name, subject=False, noun=True),
        "phrases": Sense(name),
        "hints": Sense(name, COSTS.hint),
        "nearest": Sense(name, COSTS.nearest, nearest=True),
    }
    added = rules().relations.get(relation.name, {})
    known = {*rules().idle, *rules().light, *rules().vague}
    for kind, sense in listed.items():
        own = relation.undirected if kind == "phrases" else getattr(relation, kind)
        known.update(own, added.get(kind, ()))
        yield from ((phrase, sense) for phrase in (*own, *added.get(kind, ())))
    for phrase, sense in _tabled_senses().get(relation.name, ()):
        if phrase not in known and not sense.actions:
            yield phrase, sense._replace(relation=name)


@cache
def _tabled_senses() -> Mapping[str, Sequence[tuple[str, Sense]]]:
    """By relation, the phrases that state it alone, in the table that `verify` reads."""
    found: dict[str, list[tuple[str, Sense]]] = defaultdict(list)
    for entry in relation_table().phrases:
        plain = entry.strength == "states" and not entry.needs and "verify" in entry.uses
        if plain and len(entry.relations()) == 1:
            ((name, way),) = entry.relations()
            for words, form in entry.phrases():
                subject = None if form == "states" or way == "either" else way == "forward"
                sense = Sense(name, subject=subject, noun=form == "nouns", actions=entry.actions)
                # A word alone ("result", "come") is too easily meant otherwise in a question.
                if form != "prepositions" and (entry.actions or _content_words(words) > 1):
                    found[name].append((" ".join(words), sense))
    return found


def _content_words(words: Sequence[str]) -> int:
    small = {*rules().idle, *rules().marks["preposition"], *rules().marks["be"], *_ARTICLES}
    return sum(word not in small for word in words)


def _refined_senses(schema: Schema) -> Iterator[tuple[str, Sense]]:
    """The phrases that ask for only some edges of a relation."""
    for relation in schema.relations.values():
        if relation.refines and relation.parent:
            for phrase, sense in _listed_senses(relation, relation.parent):
                yield phrase, sense._replace(narrower=relation.name)
    yield from (each for each in _tabled_senses()[BINDS] if each[1].actions)


def _senses_of_wording(schema: Schema, relation: Relation) -> Iterator[tuple[str, Sense]]:
    """The senses of a relation that is known only by its name, such as "inhibited_by"."""
    name, marks = relation.name, rules().marks
    whole = token_texts(relation.forward)
    frame = {*marks["auxiliary"], *marks["be"], *marks["preposition"], *_ARTICLES}
    places = [at for at, word in enumerate(whole) if word not in frame]
    if not places:
        yield relation.forward, Sense(name, subject=True)
        return
    words = whole[places[0] : places[-1] + 1]
    phrase = " ".join(words)
    if whole[-1] == "with" or phrase in rules().vague:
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
    if len(words) > 1 and not relation.parent:
        yield from ((word, Sense(name, COSTS.hint)) for word in words if word not in frame)


def _nouns_of_verb(schema: Schema, name: str, verb: str) -> Iterator[tuple[str, Sense]]:
    """For "inhibits": "inhibitor". For "targets": "target", as the shipped schema uses it."""
    root = re.sub(r"e$", "", plain_verb(verb) or verb)
    for ending in ("or", "er"):
        yield root + ending, Sense(name, subject=True, noun=True)
    for ending in ("ion", "ation", "ment"):
        yield root + ending, Sense(name, COSTS.hint)
    for other in schema.relations.values():
        for subject, nouns in ((True, other.subject_nouns), (False, other.object_nouns)):
            if lemma(verb) in map(lemma, nouns):
                yield verb, Sense(name, subject=subject, noun=True)
