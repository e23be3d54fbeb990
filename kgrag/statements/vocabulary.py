"""The phrases that the reader knows: small words, relations, types and sources."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple, get_args

from kgrag.core.facts import Step
from kgrag.core.rules import RuleSet
from kgrag.core.schema import Relation, Schema
from kgrag.graph.manifest import Manifest
from kgrag.statements.prose import prose_rules
from kgrag.statements.relations import (
    Direction,
    Meaning,
    PhraseForm,
    RelationPhrase,
    Strength,
    Wordings,
    barred,
    expand,
    relation_phrases,
    relation_table,
)
from kgrag.statements.tags import PATH, SAME, STATED, Form, Tag, has
from kgrag.text.assertion import cue_phrases
from kgrag.text.morphology import inflections, lemma, with_s
from kgrag.text.phrases import Phrase, Phrases
from kgrag.text.tokens import token_texts


class Frequency(RuleSet):
    """Words for a share of patients. Those that are `stated` need the edge to record one."""

    words: str
    range: tuple[float, float]
    stated: bool = False


class ClaimRules(RuleSet):
    """The shape of `ontologies/claims.yaml`."""

    said_of: dict[str, str]
    restricting: dict[str, str]
    unless_recorded: dict[str, dict[str, str]]
    alike: list[list[str]]
    plurals: dict[str, str]
    contractions: dict[str, str]
    rewritten: dict[str, str]
    words: dict[str, str]
    light: Wordings
    significant_shapes: str
    frequencies: list[Frequency]
    catalogued: dict[str, list[str]]
    numbers: list[str]
    verdicts: dict[str, bool]
    opening: str
    prefixes: list[str]
    lists: dict[str, str]


class Sense(NamedTuple):
    """One meaning of a predicate, which holds if the sentence has a word that it `needs`."""

    form: Form
    steps: frozenset[Step]
    rank: int = STATED
    needs: frozenset[str] = frozenset()
    actions: frozenset[str] = frozenset()


@cache
def claim_rules() -> ClaimRules:
    """The contents of `ontologies/claims.yaml`."""
    return ClaimRules.read("claims.yaml")


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the `lists` of `claims.yaml`."""
    return frozenset(map(" ".join, expand(claim_rules().lists[name])))


@cache
def restricting_words() -> frozenset[tuple[str, str]]:
    """The pairs of a word and a node type whose names it changes: "normal", of a gene."""
    listed = claim_rules().restricting.items()
    return frozenset((word, kind) for kind, words in listed for (word,) in expand(words))


class Vocabulary:
    """Looks up phrases for one graph."""

    def __init__(self, schema: Schema, manifest: Manifest) -> None:
        rules, table = claim_rules(), relation_table()
        self.schema, self._steps = schema, cache(self._steps_of)
        self.words: dict[Phrase, list[Tag]] = defaultdict(list)
        """Phrases that are no predicates, each with its meanings in order of preference."""
        self.senses: dict[Phrase, list[Sense]] = defaultdict(list)
        self.types: dict[Phrase, frozenset[str]] = defaultdict(frozenset)
        lacking = [new for name, new in rules.unless_recorded.items() if not schema.family(name)]
        self.rewritten = {
            phrase: token_texts(words)
            for rewrites in (rules.rewritten, *lacking)
            for pattern, words in rewrites.items()
            for phrase in expand(pattern)
        }
        self.said_of = {
            " ".join(phrase): self.alike(kinds.split(", "))
            for kinds, listed in rules.said_of.items()
            for phrase in expand(listed)
        }
        self.unstated = {name: self._steps(one.relations()) for name, one in table.unstated.items()}
        self.loose = {" ".join(phrase) for phrase, _ in _inflected(table.loose)}
        self.carriers = {" ".join(phrase) for phrase, _ in _inflected(table.carriers)}
        self._add_words()
        self._add_types()
        self._add_relations()
        self._add_light_words()
        self._add_sources(manifest)
        self.prepositions = {
            phrase[0]
            for phrase, senses in self.senses.items()
            if any(s.form == "preposition" for s in senses)
        }
        known = (*self.words, *self.senses, *self.types, *self.rewritten)
        self._phrases = Phrases({phrase: phrase for phrase in known})

    def phrases_at(self, words: Sequence[str], start: int) -> list[tuple[int, Phrase]]:
        """The known phrases that begin at a word, each after where it ends; the longest first."""
        found = self._phrases.starting(
            words, start, skips=lambda at: self._may_interrupt(words[at - 1], words[at])
        )
        return [(match.places.stop, match.meaning) for match in found]

    def _may_interrupt(self, before: str, word: str) -> bool:
        """Whether a word can stand inside a phrase: "plays a key role", but not "is a rare"."""
        earlier, tags = self.words.get((before,), ()), self.words.get((word,), ())
        if has(tags, "article"):
            return not has(earlier, "be")
        if has(tags, "filler", "adjective") and has(earlier, "article", "filler", "adverb"):
            return True
        prefix = word in claim_rules().prefixes
        return has(tags, "adverb", "possessive", "demonstrative") and not prefix

    def names_co_occurrence(self, words: str) -> bool:
        """Whether the words say no more than that two names are found in the same papers."""
        return any((word,) in expand(relation_table().co_occurrence) for word in words.split())

    def refines(self, relation: Relation, words: str) -> bool:
        """Whether the words are a relation's own, and not only those of its parent."""
        own = (*relation.phrases, relation.forward, relation.not_forward, relation.not_reverse)
        said = {lemma(word) for word in words.split() if word not in self.prepositions}
        return bool(said) and any(said <= set(map(lemma, phrase.split())) for phrase in own)

    def narrower(self, step: Step, words: str) -> Step | None:
        """The step that words ask for, if this one is only of its family: a cause, not a link."""
        table, said = relation_table(), words.removesuffix("s")
        for name, relation in self.schema.relations.items():
            termed = relation.parent in table.caveats and said in relation.subject_nouns
            asked = termed or (name in table.exact and self.refines(relation, words))
            kin = relation.parent in (step.relation, self.schema.relation(step.relation).parent)
            if kin and step.relation != name and asked:
                return Step(name, step.reverse)
        return None

    def caveat(self, step: Step, words: str) -> str | None:
        """What to say where this step bears out words that are those of a narrower relation."""
        kinds = (each for each in self.schema.relations.values() if each.parent == step.relation)
        narrower = any(each.refines and self.refines(each, words) for each in kinds)
        return relation_table().caveats.get(step.relation) if narrower else None

    def opposite(self, steps: Iterable[Step]) -> frozenset[Step]:
        """The steps that walk the same edges the other way."""
        return frozenset(s if s in (SAME, PATH) else self.schema.opposite(s) for s in steps)

    def alike(self, types: Collection[str]) -> frozenset[str]:
        """The types, and those that people do not keep apart from them."""
        kin = (group for group in claim_rules().alike if set(group) & set(types))
        return frozenset(types).union(*kin)

    def _steps_of(self, relations: tuple[tuple[str, Direction], ...]) -> frozenset[Step]:
        steps: set[Step] = set()
        for name, direction in relations:
            named = (
                {Step(name)}
                if Step(name) in (SAME, PATH)
                else set(map(Step, self.schema.family(name)))
            )
            if name == "any":
                named = set(self.schema.steps)
            if direction != "reverse":
                steps |= named
            if direction != "forward":
                steps |= self.opposite(named)
        return frozenset(steps)

    def _add_words(self) -> None:
        rules = claim_rules()
        tagged = [
            (each.words, Tag("frequency", value=(*each.range, each.stated)))
            for each in rules.frequencies
        ]
        tagged += [(listed, Tag(kind)) for kind, listed in reversed(rules.words.items())]
        # "Is false" would hide the verb of its clause, and so the reader has "false" alone.
        cues = cue_phrases("negation", "refutation")
        negations = (cue for cue in cues if cue.split()[0] not in prose_rules().copulas)
        tagged.append((", ".join(negations), Tag("negation")))
        for listed, prefixes in rules.catalogued.items():
            tagged.append((listed, Tag("catalogued", value=tuple(prefixes))))
        for value, word in enumerate(rules.numbers, 2):
            tagged.append((word, Tag("number", value=value)))
        for listed, tag in tagged:
            for phrase in expand(listed):
                self.words[phrase].append(tag)

    def _add_types(self) -> None:
        for kind in self.schema.types.values():
            for noun in set(expand([*kind.words, kind.plural])) - barred("verify"):
                for phrase in _nouns(noun):
                    self.types[phrase] |= self.alike([kind.name])

    def _add_relations(self) -> None:
        entries = (entry for entry in relation_table().phrases if "verify" in entry.uses)
        worded = {name for entry in entries for name, _ in entry.relations()}
        phrases = list(relation_phrases(self.schema, "verify"))
        for relation in self.schema.relations.values():
            phrases += _own_wording(relation) if relation.name not in worded else ()
        for each in phrases:
            rank = min(get_args(Strength).index(each.strength), STATED)
            steps = self._steps(each.relations)
            for words, form in _forms(each.words, each.form):
                self.senses[words].append(Sense(form, steps, rank, each.needs, each.actions))

    def _add_light_words(self) -> None:
        for phrase, form in _inflected(claim_rules().light):
            if phrase not in self.senses and phrase not in self.types:
                kind = "auxiliary" if form == "present" else "filler"
                self.words[phrase].append(Tag(kind, light=True))

    def _add_sources(self, manifest: Manifest) -> None:
        whole_graph = {source.name for source in manifest.sources}
        for name in manifest.dates.keys() | whole_graph:
            # "SIDER 4.1" and "DrugBank (target)" also go by the name alone.
            for spelling in (name, re.split(r" [(\d]", name)[0]):
                phrase = tuple(word for word in token_texts(spelling) if word[0].isalnum())
                if phrase and not any(phrase in each for each in (self.senses, self.types)):
                    tag = Tag("filler" if name in whole_graph else "source")
                    self.words[phrase].append(replace(tag, value=spelling))


def _own_wording(relation: Relation) -> Iterator[RelationPhrase]:
    """Read a relation that the table lacks in the words that kgrag writes it in."""
    ways: tuple[tuple[Direction, str], ...] = (
        ("forward", relation.forward),
        ("reverse", relation.reverse),
    )
    written: list[tuple[Direction, PhraseForm, str]] = []
    for way, wording in ways:
        if role := re.fullmatch(r"is an? ([\w ]+) (?:of|for)", wording):
            written.append((way, "nouns", role[1]))  # Other relations may share the noun.
        else:
            form: PhraseForm = "states" if wording.startswith("is ") else "verbs"
            written.append((way, form, re.sub(r"^is |[^\w ]", " ", wording)))
    if (verb := relation.not_forward.removeprefix("does not ")) != relation.not_forward:
        written.append(("forward", "verbs", verb))
    for way, form, words in written:
        meaning = Meaning(**{way: (relation.name,)}).relations()
        yield from (RelationPhrase(phrase, form, meaning) for phrase in expand([words]))


def _inflected(wordings: Wordings) -> Iterator[tuple[Phrase, Form]]:
    return (each for words, form in wordings.phrases() for each in _forms(words, form))


def _forms(words: Phrase, form: PhraseForm) -> Iterator[tuple[Phrase, Form]]:
    """Each way to write a phrase."""
    if form == "verbs":
        head = 1 if words[0] in claim_rules().prefixes and len(words) > 1 else 0
        for inflected, kind in inflections(words[head]).items():
            yield (*words[:head], inflected, *words[head + 1 :]), kind
    elif form == "nouns":
        yield from ((phrase, "noun") for phrase in _nouns(words))
    else:
        yield words, "state" if form == "states" else "preposition"


def _nouns(noun: Phrase) -> list[Phrase]:
    head = noun.index("of") - 1 if "of" in noun[1:] else len(noun) - 1
    plural = claim_rules().plurals.get(noun[head]) or with_s(noun[head])
    return [noun, (*noun[:head], plural, *noun[head + 1 :])]
