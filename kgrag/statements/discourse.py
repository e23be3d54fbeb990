"""Read each sentence in the light of those before it: their topics, and the lists they open."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, Literal, NamedTuple

from kgrag.core.facts import Node
from kgrag.core.mention import Match, Span
from kgrag.statements.clauses import Group
from kgrag.statements.coreference import (
    with_additions_last,
    with_pronouns,
    without_echo,
    without_glosses,
)
from kgrag.statements.prose import prose_rules
from kgrag.statements.reader import Parse, Statement, StatementReader
from kgrag.statements.tagger import Tagger
from kgrag.statements.tags import CONJUNCTIONS, Tag, Tags, has, neighbour
from kgrag.statements.vocabulary import Vocabulary, claim_rules, restricting_words, word_list
from kgrag.text.assertion import cue_phrases
from kgrag.text.encoder import Vectors, load_encoder
from kgrag.text.grammar import grammar
from kgrag.text.language import load_language
from kgrag.text.morphology import lemma
from kgrag.text.tokens import tokens

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

Role = Literal["prose", "item", "heading", "layout"]

_LONGEST_QUALIFIER = 50
_SENTENCES_REMEMBERED = 8
# A heading stands over prose, and prose over any list item, whose depth is its indentation.
_DEPTHS = {"heading": -2, "prose": -1}
PASSED_OVER = "passed over"
"""The `value` of a filler that stands for such a word."""
_MOST_WORDS = 2
_MOST_GUESSED = 5
# The encoder puts a word near its opposite too, which here can only fail a true claim.
_NEAR_A_SIGNIFICANT_WORD = 0.55


@dataclass(frozen=True)
class Segment:
    """A sentence, list item, heading or table row.

    Attributes:
        text: As it was written, without its citations.
        words: What it says, without Markdown. A table's row includes its columns' names.
        before: The white space between it and the sentence before.
        depth: How far its line is indented.
    """

    text: str
    words: str
    citations: tuple[str, ...] = ()
    role: Role = "prose"
    before: str = ""
    depth: int = 0

    @property
    def introduces(self) -> bool:
        """Whether the items after it complete it."""
        return self.role == "heading" or self.words.endswith(":")


class _Lead(NamedTuple):
    """Words that the items below them complete."""

    depth: int
    tags: Tags


class Discourse:
    """Reads the sentences of one text, in order.

    Args:
        about: The nodes that a first "it" may mean.
        ignored: Kinds of tag that do not apply to this text.
        subtypes: Finds those subtypes of a node that have some words in their names.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        linker: Linker,
        about: Sequence[Node],
        ignored: Collection[str],
        subtypes: Callable[[Node, Collection[str]], Sequence[Node]],
    ) -> None:
        self._subtypes = subtypes
        self._vocabulary, self._linker, self._ignored = vocabulary, linker, ignored
        named: list[Group] = [(Tag("name", n.name, (n,), frozenset([n.type])),) for n in about]
        self._topics = [named] if named else []
        self._leads: list[_Lead] = []

    @property
    def topic(self) -> tuple[Node, ...]:
        """What the last sentence that named anything was about."""
        return self._topics[0][0][0].nodes if self._topics else ()

    def read(self, sentence: Segment) -> Parse:
        """What the next sentence says. A list's first line says only what it says by itself."""
        depth = _DEPTHS.get(sentence.role, sentence.depth)
        self._leads = [lead for lead in self._leads if lead.depth < depth]
        ways = self._ways(sentence.words)
        reading = self._best(ways)
        if sentence.role == "item" and self._leads and not _stands_alone(reading):
            reading = self._best([[*self._leads[-1].tags, *_unlabelled(tags)] for tags in ways])
        if sentence.introduces or (sentence.role == "item" and reading.alone):
            # A number there counts the items.
            kept = (tag for tag in reading.tags if tag.kind != "number")
            self._leads.append(_Lead(depth, [*kept, Tag("colon")]))
        if reading.groups:
            self._topics = [reading.groups, *self._topics][:_SENTENCES_REMEMBERED]
        if sentence.introduces and not has(reading.tags, "unknown"):
            whole = [ways for ways in reading.statements if _names_both(reading, ways[0])]
            return replace(
                reading, statements=whole, alone=[], problem=reading.problem if whole else None
            )
        return reading

    def guesses(self, parse: Parse) -> Iterator[Parse]:
        """What the last sentence would say if its unknown words added nothing, or were its verb.

        These only find the edges that might bear it out. Whether they do is for entailment.
        """
        unknown = [at for at, tag in enumerate(parse.tags) if tag.kind == "unknown"]
        if not 0 < len(unknown) <= _MOST_GUESSED or sum(tag.refers for tag in parse.tags) < 2:
            return
        if any(_is_significant(parse.tags[at].text) for at in unknown):
            return
        tags = [Tag("filler", tag.text) if tag.kind == "unknown" else tag for tag in parse.tags]
        steps = frozenset(self._vocabulary.schema.steps)
        verb = Tag("predicate", parse.tags[unknown[0]].text, form="present", steps=steps)
        ways = [tags]
        if not any(tag.is_stated for tag in tags):
            ways.append([*tags[: unknown[0]], verb, *tags[unknown[0] + 1 :]])
        for way in ways:
            if (guess := StatementReader(self._vocabulary, way, self._topics).read()).makes_sense:
                yield guess

    def _ways(self, words: str) -> list[Tags]:
        spans = self._linker.spans(words) if words else []
        spans = self._narrowed(words, _without_inherited_classes(spans))
        ways: list[Tags] = [
            with_pronouns(with_additions_last(without_glosses(tags)))
            for tags in Tagger(self._vocabulary, words, spans, self._ignored).ways()
        ]
        return [*ways, *filter(None, [without_echo(ways[0])])]

    def _narrowed(self, text: str, spans: Sequence[Span]) -> list[Span]:
        """The spans, with "early-onset X" as a name for the subtypes of X that are called so."""
        marks, found = grammar().subtypes, list(spans)
        allowed = {*marks.qualifiers, *marks.qualifier_parts}
        for span in spans:
            before = tokens(text[max(0, span.start - _LONGEST_QUALIFIER) : span.start])[::-1]
            run = list(takewhile(lambda token: token.text in allowed, before))
            while run and run[-1].text not in marks.qualifiers:
                run.pop()
            diseases = [match for match in span.matches if match.node.type == "disease"]
            if not run or not diseases or _is_generic(span.text):
                continue
            start = max(0, span.start - _LONGEST_QUALIFIER) + run[-1].start
            if any(other.start <= start and span.end <= other.end for other in spans):
                continue
            if nodes := self._subtypes(diseases[0].node, [token.text for token in run]):
                matches = tuple(Match(node, diseases[0].score) for node in nodes)
                found = [other for other in found if not start <= other.start < span.end]
                found.append(Span(start, span.end, text[start : span.end], matches))
        return sorted(found, key=lambda span: (span.start, -span.end))

    def _best(self, ways: Sequence[Tags]) -> Parse:
        """The likeliest reading that makes sense. Whether it is true plays no part."""
        readings = []
        for tags in ways:
            readings.append(StatementReader(self._vocabulary, tags, self._topics).read())
            if readings[-1].makes_sense:
                return readings[-1]
        for tags in filter(None, map(without_ignorable, ways)):
            if (
                reading := StatementReader(self._vocabulary, tags, self._topics).read()
            ).makes_sense:
                return reading
        return readings[0]


def _without_inherited_classes(spans: Sequence[Span]) -> list[Span]:
    """ "An autosomal recessive disorder" gives a mode of inheritance, and is no disease's name."""
    modes = [span for span in spans if span.matches[0].node.type == "inheritance"]
    return [
        span
        for span in spans
        if not any(m.start == span.start and _is_generic(span.text[len(m.text) :]) for m in modes)
    ]


def _is_generic(words: str) -> bool:
    return lemma(words.strip().lower()) in prose_rules().generic


def _names_both(reading: Parse, statement: Statement) -> bool:
    sides = statement.left, statement.right
    return all(side and any(tag is side[0] for tag in reading.tags) for side in sides)


def _stands_alone(reading: Parse) -> bool:
    """Whether a list's item is a sentence by itself."""
    return reading.makes_sense and any(
        ways[0].right and (_names_both(reading, ways[0]) or has(reading.tags, "pronoun"))
        for ways in reading.statements
    )


def _unlabelled(tags: Tags) -> Tags:
    """An item without a label that only sorts it, as in "Skeletal: scoliosis"."""
    colon = next((at for at, tag in enumerate(tags) if tag.kind == "colon"), 0)
    words = [word for tag in tags[:colon] for word in tag.text.lower().split()]
    return tags[colon + 1 :] if words and word_list("labels").issuperset(words) else tags


def without_ignorable(tags: Tags) -> list[Tag] | None:
    """The tags with their unknown words as fillers, if none of those can change the claim."""
    unknown = [at for at, tag in enumerate(tags) if tag.kind == "unknown"]
    if not 0 < len(unknown) <= _MOST_WORDS or sum(tag.refers for tag in tags) < 2:
        return None
    if not all(_leads_up(tags, at) and _is_ignorable(tags[at].text) for at in unknown):
        return None
    return [
        replace(tag, kind="filler", value=PASSED_OVER) if at in unknown else tag
        for at, tag in enumerate(tags)
    ]


def _leads_up(tags: Tags, at: int) -> bool:
    """Whether a word stands between "is" or "has" and a relation's own words, as no name can.

    Elsewhere it may be a name that the graph lacks ("*zinc* treats it"), turn a name into another
    thing ("aspirin *allergy*", "causes *remission* of"), or limit the claim ("in *men*").
    """
    before = neighbour(tags, at, -1, skipping=["unknown"])
    if before.kind not in ("be", "auxiliary") and before.text not in prose_rules().perfects:
        return False
    words = list(takewhile(lambda tag: not (tag.refers or tag.is_stated), tags[at + 1 :]))
    stated = next(iter(tags[at + 1 + len(words) :]), Tag("edge"))
    ends_phrase = has(words, *CONJUNCTIONS, "break", "comma", "relative", "be", "auxiliary")
    return stated.is_stated and not ends_phrase and (stated.form != "present" or bool(words))


def _is_significant(word: str) -> bool:
    """Whether it may be a name, or is known to deny, doubt, limit or judge."""
    language, shaped = load_language(), re.search(claim_rules().significant_shapes, word)
    everyday = word.isalpha() and language.lemma(word) in language.common_words
    return not everyday or bool(shaped) or lemma(word) in _significant_lemmas()


@lru_cache(maxsize=10_000)
def _is_ignorable(word: str) -> bool:
    """Whether it is an everyday word, and like none that denies, doubts, limits or judges."""
    if not word.islower() or _is_significant(word) or (encoder := load_encoder()) is None:
        return False
    return float((_significant() @ encoder.encode([word])[0]).max()) < _NEAR_A_SIGNIFICANT_WORD


@cache
def _significant_lemmas() -> frozenset[str]:
    restricting = (word for word, _ in restricting_words())
    return frozenset(map(lemma, [*word_list("significant"), *cue_phrases("doubt"), *restricting]))


@cache
def _significant() -> Vectors:
    encoder = load_encoder()
    assert encoder is not None
    return encoder.encode(sorted(word_list("significant")))
