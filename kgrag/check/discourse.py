"""Read each sentence in the light of those before it: their topics, and the lists they open."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kgrag.check import references
from kgrag.check.clauses import Group
from kgrag.check.glosses import without_glosses
from kgrag.check.leniency import without_rhetoric
from kgrag.check.sentences import Sentence
from kgrag.check.statements import Reader, Reading, Statement
from kgrag.check.tagging import Tagger
from kgrag.check.tags import Tag, Tags, has
from kgrag.check.vocabulary import Vocabulary, word_list
from kgrag.core.facts import Node

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_SENTENCES_REMEMBERED = 8
# A heading stands over prose, and prose over any list item, whose depth is its indentation.
_DEPTHS = {"heading": -2, "prose": -1}


class _Lead(NamedTuple):
    """Words that the items below them complete."""

    depth: int
    tags: Tags


class Discourse:
    """Reads the sentences of one text, in order.

    Args:
        about: The nodes that a first "it" may mean.
        ignored: Kinds of tag that do not apply to this text.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        linker: Linker,
        about: Sequence[Node],
        ignored: Collection[str],
    ) -> None:
        self._vocabulary, self._linker, self._ignored = vocabulary, linker, ignored
        named: list[Group] = [(Tag("name", n.name, (n,), frozenset([n.type])),) for n in about]
        self._topics = [named] if named else []
        self._leads: list[_Lead] = []

    @property
    def topic(self) -> tuple[Node, ...]:
        """What the last sentence that named anything was about."""
        return self._topics[0][0][0].nodes if self._topics else ()

    def read(self, sentence: Sentence) -> Reading:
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

    def _ways(self, words: str) -> list[Tags]:
        spans = self._linker.spans(words) if words else []
        ways: list[Tags] = [
            references.with_pronouns(references.with_additions_last(without_glosses(tags)))
            for tags in Tagger(self._vocabulary, words, spans, self._ignored).ways()
        ]
        return [*ways, *filter(None, [references.without_echo(ways[0])])]

    def _best(self, ways: Sequence[Tags]) -> Reading:
        """The likeliest reading that makes sense. Whether it is true plays no part."""
        readings = []
        for tags in ways:
            readings.append(Reader(self._vocabulary, tags, self._topics).read())
            if readings[-1].makes_sense:
                return readings[-1]
        for tags in filter(None, map(without_rhetoric, ways)):
            if (reading := Reader(self._vocabulary, tags, self._topics).read()).makes_sense:
                return reading
        return readings[0]


def _names_both(reading: Reading, statement: Statement) -> bool:
    sides = statement.left, statement.right
    return all(side and any(tag is side[0] for tag in reading.tags) for side in sides)


def _stands_alone(reading: Reading) -> bool:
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
