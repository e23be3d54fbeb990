"""The table of relation phrases: `ontologies/relations.yaml`, and the words of a graph's schema."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple, get_args

from kgrag.core.rules import RuleSet
from kgrag.core.schema import Relation, Schema
from kgrag.text.phrases import Phrase, expansions
from kgrag.text.tokens import token_texts

PhraseForm = Literal["verbs", "nouns", "states", "prepositions"]
Direction = Literal["forward", "reverse", "either"]
Strength = Literal["equates", "joins", "hints", "states", "says_more"]
"""From the weakest up. The file's comments explain each."""
Use = Literal["verify", "extract"]

# What each of a schema's lists is. Words with no direction are too loose to confirm a claim.
_SCHEMA_LISTS: dict[str, tuple[PhraseForm, Direction, Strength, tuple[Use, ...]]] = {
    "verbs": ("verbs", "forward", "states", ("verify", "extract")),
    "reverse_verbs": ("verbs", "reverse", "states", ("verify", "extract")),
    "subject_nouns": ("nouns", "forward", "states", ("verify", "extract")),
    "object_nouns": ("nouns", "reverse", "states", ("verify", "extract")),
    "undirected": ("verbs", "either", "states", ("extract",)),
    "hints": ("verbs", "either", "hints", ("extract",)),
    "nearest": ("verbs", "either", "says_more", ()),
}


class Wordings(RuleSet):
    """Phrases by their form, in the notation that `expand` reads."""

    verbs: str = ""
    nouns: str = ""
    states: str = ""
    prepositions: str = ""

    def phrases(self) -> Iterator[tuple[Phrase, PhraseForm]]:
        """Each phrase, uninflected, with its form."""
        for form in get_args(PhraseForm):
            yield from ((phrase, form) for phrase in expand(getattr(self, form)))


class Meaning(RuleSet):
    """Relations, by the direction in which they are read from the left name to the right one."""

    forward: tuple[str, ...] = ()
    reverse: tuple[str, ...] = ()
    either: tuple[str, ...] = ()

    def relations(self) -> tuple[tuple[str, Direction], ...]:
        """Each relation with its direction."""
        return tuple((name, way) for way in get_args(Direction) for name in getattr(self, way))


class Entry(Wordings, Meaning):
    """Phrases that mean the same."""

    strength: Strength = "states"
    uses: tuple[Use, ...] = ("verify",)
    needs: str = ""
    actions: tuple[str, ...] = ()


class Barred(RuleSet):
    """The schema's words that suit a question, and not these uses."""

    verify: str
    extract: dict[str, str]


class RelationTable(RuleSet):
    """The shape of `ontologies/relations.yaml`."""

    phrases: tuple[Entry, ...]
    barred: Barred
    unstated: dict[Literal["be", "include", "bare"], Meaning]
    loose: Wordings
    carriers: Wordings
    actions: dict[str, tuple[str, ...]]
    opposite_actions: tuple[tuple[str, str], ...]
    may_bear_out: dict[str, str]
    co_occurrence: str
    of_safety: tuple[str, ...]
    exact: tuple[str, ...]
    few_valued: tuple[str, ...]
    null_values: frozenset[str]
    caveats: dict[str, str]
    warned_by: dict[str, str]


class RelationPhrase(NamedTuple):
    """Uninflected words that mean any one of some relations.

    Attributes:
        needs: They mean this only in a sentence that also has one of these words.
        actions: What they say that a drug does to its target, such as "inhibitor".
    """

    words: Phrase
    form: PhraseForm
    relations: tuple[tuple[str, Direction], ...]
    strength: Strength = "states"
    needs: frozenset[str] = frozenset()
    actions: frozenset[str] = frozenset()


@cache
def relation_table() -> RelationTable:
    """The contents of `ontologies/relations.yaml`."""
    return RelationTable.read("relations.yaml")


def relation_phrases(schema: Schema, use: Use | None = None) -> Iterator[RelationPhrase]:
    """Every phrase for a schema's relations, or only those that are fit for one use."""
    for relation in schema.relations.values():
        yield from _of_schema(relation, use)
    for entry in relation_table().phrases:
        if use is None or use in entry.uses:
            needs, actions = (
                frozenset(word for (word,) in expand(entry.needs)),
                frozenset(entry.actions),
            )
            relations = entry.relations()
            for words, form in entry.phrases():
                yield RelationPhrase(words, form, relations, entry.strength, needs, actions)


def expand(patterns: str | Iterable[str]) -> list[Phrase]:
    """The phrases of patterns that commas separate. A hyphen may be a space, or be left out."""
    listed = patterns.split(",") if isinstance(patterns, str) else patterns
    spellings = (each for one in listed for each in dict.fromkeys([one, one.replace("-", "")]))
    return list(
        dict.fromkeys(p for spelling in spellings for p in expansions(spelling, _split) if p)
    )


def _split(word: str) -> Phrase:
    return (word,) if word == "'s" else token_texts(word)


@cache
def barred(use: Use | None, relation: str = "") -> frozenset[Phrase]:
    """The schema's words that a use must not take for a relation, or for a type."""
    table = relation_table().barred
    lists = {"verify": table.verify, "extract": table.extract.get(relation, ""), None: ""}
    return frozenset(expand(lists[use]))


def _of_schema(relation: Relation, use: Use | None) -> Iterator[RelationPhrase]:
    for field, (form, direction, strength, uses) in _SCHEMA_LISTS.items():
        for words in expand(getattr(relation, field)) if use is None or use in uses else ():
            if words not in barred(use, relation.name):
                yield RelationPhrase(words, form, ((relation.name, direction),), strength)
            elif use == "extract":  # It states nothing, but bears out what an LLM proposes.
                yield RelationPhrase(words, form, ((relation.name, direction),), "hints")
