"""The phrases that the check knows: those of `ontologies/claims.yaml` and of a graph's schema."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from kgrag.check.tags import PATH, SAME, STATED, Form, Tag, has
from kgrag.core.facts import Step
from kgrag.core.schema import Relation, Schema
from kgrag.core.settings import shipped_yaml
from kgrag.graph.manifest import Manifest
from kgrag.text.morphology import lemma

Phrase = tuple[str, ...]


class Sense(NamedTuple):
    """One meaning of a predicate, which holds if the sentence has a word that it `needs`."""

    form: Form
    steps: frozenset[Step]
    rank: int = STATED
    needs: frozenset[str] = frozenset()
    actions: frozenset[str] = frozenset()


@cache
def rules() -> Mapping[str, Any]:
    """The contents of `ontologies/claims.yaml`."""
    return dict(shipped_yaml("claims.yaml"))


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the plain lists of `claims.yaml`."""
    return frozenset(map(" ".join, expand(rules()[name])))


def expand(listed: str | Iterable[str]) -> list[Phrase]:
    """Every phrase that a list in the notation of `claims.yaml` stands for."""
    phrases: list[Phrase] = []
    for pattern in listed.split(",") if isinstance(listed, str) else listed:
        slots = [
            [*slot.rstrip("?").split("|"), *[""] * slot.endswith("?")]
            for slot in pattern.lower().split()
        ]
        for choice in itertools.product(*slots):
            written = " ".join(choice).replace("_", " ")
            spellings = {written.replace("-", " "), written.replace("-", "")}
            phrases += [tuple(spelling.split()) for spelling in sorted(spellings)]
    return [phrase for phrase in phrases if phrase]


class Vocabulary:
    """Looks up phrases for one graph."""

    def __init__(self, schema: Schema, manifest: Manifest) -> None:
        self.schema = schema
        self.words: dict[Phrase, list[Tag]] = defaultdict(list)
        """Phrases that are no predicates, each with its meanings in order of preference."""
        self.senses: dict[Phrase, list[Sense]] = defaultdict(list)
        self.types: dict[Phrase, frozenset[str]] = defaultdict(frozenset)
        lacking = [
            new for name, new in rules()["unless_recorded"].items() if not schema.family(name)
        ]
        self.rewritten = {
            phrase: tuple(words.split())
            for rewrites in (rules()["rewritten"], *lacking)
            for pattern, words in rewrites.items()
            for phrase in expand(pattern)
        }
        self.said_of = {
            " ".join(phrase): self.alike(kinds.split(", "))
            for kinds, listed in rules()["said_of"].items()
            for phrase in expand(listed)
        }
        self.unstated = {name: self._steps(entry) for name, entry in rules()["unstated"].items()}
        self.loose = {" ".join(phrase) for phrase, _ in _forms(rules()["loose"])}
        self._add_words()
        self._add_schema()
        for entry in rules()["predicates"]:
            self._add_predicate(entry)
        self._add_light_words()
        self._add_sources(manifest)
        self.carriers = {" ".join(phrase) for phrase, _ in _forms(rules()["carriers"])}
        self.prepositions = {
            phrase[0]
            for phrase, senses in self.senses.items()
            if any(s.form == "preposition" for s in senses)
        }
        self._phrases = {*self.words, *self.senses, *self.types, *self.rewritten}
        self._beginnings = {phrase[:end] for phrase in self._phrases for end in range(len(phrase))}

    def phrases_at(self, words: Sequence[str], start: int) -> list[tuple[int, Phrase]]:
        """The known phrases that begin at a word, each after where it ends; the longest first."""
        found: list[tuple[int, Phrase]] = []
        begun: list[Phrase] = [()]
        for end in range(start, len(words)):
            grown = [(*phrase, words[end]) for phrase in begun]
            found[:0] = [(end + 1, phrase) for phrase in grown if phrase in self._phrases]
            passed = begun if end > start and self._may_interrupt(*words[end - 1 : end + 1]) else []
            begun = [phrase for phrase in grown if phrase in self._beginnings] + passed
            if not begun:
                break
        return found

    def _may_interrupt(self, before: str, word: str) -> bool:
        """Whether a word can stand inside a phrase: "plays a key role", but not "is a rare"."""
        earlier, tags = self.words.get((before,), ()), self.words.get((word,), ())
        if has(tags, "article"):
            return not has(earlier, "be")
        if has(tags, "filler", "adjective") and has(earlier, "article", "filler", "adverb"):
            return True
        return (
            has(tags, "adverb", "possessive", "demonstrative") and word not in rules()["prefixes"]
        )

    def names_co_occurrence(self, words: str) -> bool:
        """Whether the words say no more than that two names are found in the same papers."""
        return not word_list("co_occurrence").isdisjoint(words.split())

    def refines(self, relation: Relation, words: str) -> bool:
        """Whether the words are a relation's own, and not only those of its parent."""
        own = (*relation.phrases, relation.forward, relation.not_forward, relation.not_reverse)
        said = {lemma(word) for word in words.split() if word not in self.prepositions}
        return any(said <= set(map(lemma, phrase.split())) for phrase in own)

    def opposite(self, steps: Iterable[Step]) -> frozenset[Step]:
        """The steps that walk the same edges the other way."""
        return frozenset(s if s in (SAME, PATH) else self.schema.opposite(s) for s in steps)

    def alike(self, types: Collection[str]) -> frozenset[str]:
        """The types, and those that people do not keep apart from them."""
        return frozenset(types).union(*(kin for kin in rules()["alike"] if set(kin) & set(types)))

    def _steps(self, entry: Mapping[str, Any]) -> frozenset[Step]:
        def named(key: str) -> set[Step]:
            steps = set()
            for name in [*entry.get(key, ()), *entry.get("either", ())]:
                if name == "any":
                    steps |= set(self.schema.steps)
                pseudo = (name,) if Step(name) in (SAME, PATH) else ()
                steps |= set(map(Step, pseudo or self.schema.family(name)))
            return steps

        return self.opposite(named("reverse")) | named("forward")

    def _add_words(self) -> None:
        tagged = [(listed, Tag(kind)) for kind, listed in reversed(rules()["words"].items())]
        tagged[:0] = [
            (entry["words"], Tag("frequency", value=(*entry["range"], entry.get("stated", False))))
            for entry in rules()["frequencies"]
        ]
        for listed, prefixes in rules()["catalogued"].items():
            tagged.append((listed, Tag("catalogued", value=tuple(prefixes))))
        for value, word in enumerate(rules()["numbers"], 2):
            tagged.append((word, Tag("number", value=value)))
        for listed, tag in tagged:
            for phrase in expand(listed):
                self.words[phrase].append(tag)

    def _add_schema(self) -> None:
        loose = set(expand(rules()["not_from_schema"]))

        def kept(phrases: Iterable[str]) -> list[str]:
            return [phrase for phrase in phrases if not loose.intersection(expand([phrase]))]

        for kind in self.schema.types.values():
            for noun in expand(kept([*kind.words, kind.plural])):
                for phrase in _nouns(noun):
                    self.types[phrase] |= self.alike([kind.name])
        worded = {
            name
            for entry in rules()["predicates"]
            for key in ("forward", "reverse", "either")
            for name in entry.get(key, ())
        }
        for name, relation in self.schema.relations.items():
            forward = {"verbs": kept(relation.verbs), "nouns": kept(relation.subject_nouns)}
            reverse = {"verbs": kept(relation.reverse_verbs), "nouns": kept(relation.object_nouns)}
            self._add_predicate({"forward": [name], **forward})
            self._add_predicate({"reverse": [name], **reverse})
            if name not in worded:
                self._add_wording(relation)

    def _add_wording(self, relation: Relation) -> None:
        """Read a relation that `claims.yaml` lacks in the words that kgrag writes it in."""
        for way, wording in (("forward", relation.forward), ("reverse", relation.reverse)):
            words = re.sub(r"^is |[^\w ]", " ", wording)
            form = "states" if wording.startswith("is ") else "verbs"
            if role := re.fullmatch(r"is an? ([\w ]+) (?:of|for)", wording):
                form, words = "nouns", role[1]  # Other relations may share the noun.
            self._add_predicate({way: [relation.name], form: [words]})
        if (verb := relation.not_forward.removeprefix("does not ")) != relation.not_forward:
            self._add_predicate({"forward": [relation.name], "verbs": [verb]})

    def _add_predicate(self, entry: Mapping[str, Any]) -> None:
        needs = frozenset(word for (word,) in expand(entry.get("needs", ())))
        actions = frozenset(entry.get("actions", ()))
        sense = Sense("", self._steps(entry), entry.get("rank", STATED), needs, actions)
        for phrase, form in _forms(entry):
            self.senses[phrase].append(sense._replace(form=form))

    def _add_light_words(self) -> None:
        light = {"verbs": rules()["light_verbs"], "nouns": rules()["light_nouns"]}
        for phrase, form in _forms(light):
            if phrase not in self.senses and phrase not in self.types:
                self.words[phrase].append(
                    Tag("auxiliary" if form == "present" else "filler", light=True)
                )

    def _add_sources(self, manifest: Manifest) -> None:
        whole_graph = {source.name for source in manifest.sources}
        for name in manifest.dates.keys() | whole_graph:
            # "SIDER 4.1" and "DrugBank (target)" also go by the name alone.
            for spelling in (name, re.split(r" [(\d]", name)[0]):
                phrase = tuple(re.findall(r"\d+\.\d+|[^\W_]+", spelling.lower()))
                if phrase and not any(phrase in each for each in (self.senses, self.types)):
                    tag = Tag("filler" if name in whole_graph else "source")
                    self.words[phrase].append(replace(tag, value=spelling))


def _forms(entry: Mapping[str, Any]) -> Iterator[tuple[Phrase, Form]]:
    """Each way to write an entry's verbs, nouns, states and prepositions."""
    for verb in expand(entry.get("verbs", ())):
        yield from _verbs(verb)
    for noun in expand(entry.get("nouns", ())):
        yield from ((phrase, "noun") for phrase in _nouns(noun))
    yield from ((phrase, "state") for phrase in expand(entry.get("states", ())))
    yield from ((phrase, "preposition") for phrase in expand(entry.get("prepositions", ())))


def _nouns(noun: Phrase) -> list[Phrase]:
    head = noun.index("of") - 1 if "of" in noun[1:] else len(noun) - 1
    plural = rules()["irregular"].get(noun[head]) or _with_s(noun[head])
    return [noun, (*noun[:head], plural, *noun[head + 1 :])]


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(s|x|ch|sh|o)$", word) else "s")


def _verbs(verb: Phrase) -> Iterator[tuple[Phrase, Form]]:
    """A verb's inflections. Spellings that do not exist ("treatted") do no harm."""
    head = 1 if verb[0] in rules()["prefixes"] and len(verb) > 1 else 0
    word = verb[head]
    stems = {word.removesuffix("e"), word + word[-1]}
    forms: dict[str, Form] = {
        **{f"{stem}ed": "past" for stem in (*stems, re.sub(r"y$", "i", word))},
        **{f"{stem}ing": "ing" for stem in stems},
        **dict.fromkeys(rules()["irregular"].get(word, "").split(), "past"),
        word: "present",
        "has" if word == "have" else _with_s(word): "present",
    }
    for inflected, form in forms.items():
        yield (*verb[:head], inflected, *verb[head + 1 :]), form
