"""From a sentence to tags. Where its words can be cut in several ways, there are several."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kgrag.check.context import settled
from kgrag.check.tags import ORNAMENTS, Tag
from kgrag.check.vocabulary import Phrase, Sense, Vocabulary, rules
from kgrag.core.mention import Span

_WORD = re.compile(
    r"""(?P<source> https?://[^\s)]+ | \b(?:PMID|ISBN|DOI):?\s?[\w./-]*\w | \d{4}-\d\d-\d\d )
      | (?P<percent> \d+(?:\.\d+)? (?:\s*(?:-|–|to)\s*\d+(?:\.\d+)?)? \s*(?:%|per\s?cent) )
      | (?P<number> \d{1,3}(?:,\d{3})+ \b | \d+(?:\.\d+)? \b )
      | (?P<word> and/or | [^\W_]+?(?=n't\b) | n't\b | (?<=\w)'(?:s|re|ve)\b | [^\W_]+ )
      | (?P<comma> [,/] ) | (?P<break> ; ) | (?P<and> [&+] )
      | (?P<open> [(\[] ) | (?P<close> [)\]] )
      | (?P<colon> : | — | \s[-–]\s | -?> | → ) | (?P<unknown> [≠¬<✗✘❌] )""",
    re.VERBOSE | re.IGNORECASE,
)
_CONTRACTED = {"n't": "not", "'re": "are", "'ve": "have", "ca": "can", "wo": "will"}
_WAYS = 8  # A sentence seldom has more than three spans that can be read in two ways.
_FIRM_MATCH = 0.9  # The linker's score for a synonym in another word order.


class _Word(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class _Way(NamedTuple):
    """The tags of the words so far, and how many times a second choice was taken for them."""

    unknown: int
    detours: int
    tags: tuple[Tag, ...]


class Tagger:
    """Tags one sentence.

    Args:
        spans: The names in it, overlapping ones included.
        ignored: Kinds of tag that do not apply, such as a patient's findings in a general text.
    """

    def __init__(
        self, vocabulary: Vocabulary, text: str, spans: Sequence[Span], ignored: Collection[str]
    ) -> None:
        self._vocabulary, self._text, self._ignored = vocabulary, text, ignored
        self._words = [_word(found) for found in _WORD.finditer(text)]
        self._texts = [word.text for word in self._words]
        self._names: list[list[tuple[int, Tag]]] = [[] for _ in self._words]
        for span in _unsplit(spans):
            inside = [
                at
                for at, word in enumerate(self._words)
                if word.start < span.end and word.end > span.start
            ]
            if inside and self._words[inside[-1]].end <= span.end:
                self._names[inside[0]].append((inside[-1] + 1, _name(span)))

    def ways(self) -> list[list[Tag]]:
        """The ways to tag the sentence, the likeliest first."""
        reached: list[list[_Way]] = [[_Way(0, 0, ())], *([] for _ in self._words)]
        for at in range(len(self._words)):
            ways = sorted(reached[at], key=lambda way: way[:2])[:_WAYS]
            for detour, (end, tags) in enumerate(self._choices(at) if ways else ()):
                unknown = tags[0].kind == "unknown"
                reached[end] += [
                    _Way(
                        way.unknown + unknown,
                        way.detours + detour + 2 * _abut(way.tags, tags),
                        way.tags + tags,
                    )
                    for way in ways
                ]
        best = sorted(reached[-1], key=lambda way: way[:2])[:_WAYS]
        return [
            settled(way.tags, self._vocabulary) for way in best if way.unknown == best[0].unknown
        ]

    def _choices(self, at: int) -> list[tuple[int, tuple[Tag, ...]]]:
        """What may start at a word. A name comes before other words unless it is made of them."""
        names = [(end, (tag,)) for end, tag in self._names[at]]
        plain = self._plain(at)
        if plain[1][0].kind == "unknown" and names:
            return [*names]
        first = [name for name in names if self._outranks(at, name[0], plain[0])]
        return [*first, plain, *(name for name in names if name not in first)]

    def _outranks(self, start: int, end: int, phrase_end: int) -> bool:
        written = self._text[self._words[start].start : self._words[end - 1].end]
        capitalised = written.isupper() or (start > 0 and written[0].isupper())
        if end <= phrase_end or capitalised:
            return end >= phrase_end and capitalised
        while start < end:
            start, (tag, *_) = self._plain(start)
            if tag.kind not in (*ORNAMENTS, "type"):
                return True
        return False

    def _plain(self, at: int) -> tuple[int, tuple[Tag, ...]]:
        """The longest known phrase that does not cut into a name, or else the word by itself."""
        word = self._words[at]
        for end, phrase in self._vocabulary.phrases_at(self._texts, at):
            cuts = any(stop > end for inner in range(at + 1, end) for stop, _ in self._names[inner])
            last = self._texts[end - 1]  # "is up" in "is up-regulated"
            cuts |= end > at + 1 and last in rules()["prefixes"] and self._starts_a_phrase(end - 1)
            if not cuts and (tags := tuple(self._meaning(phrase))):
                return end, tags
        written = self._text[word.start : word.end]
        numbers = [float(n) for n in re.findall(r"\d+(?:\.\d+)?", written.replace(",", ""))]
        values = {"number": sum(numbers), "percent": numbers, "source": written}
        kind = "unknown" if word.kind == "word" else word.kind
        return at + 1, (Tag(kind, written, value=values.get(kind)),)

    def _starts_a_phrase(self, at: int) -> bool:
        return any(end > at + 1 for end, _ in self._vocabulary.phrases_at(self._texts, at))

    def _meaning(self, phrase: Phrase) -> Iterator[Tag]:
        vocabulary, text = self._vocabulary, " ".join(phrase)
        if words := vocabulary.rewritten.get(phrase):
            at = 0
            while at < len(words):
                at, part = vocabulary.phrases_at(words, at)[0]
                yield from self._meaning(part)
            return
        tags = [tag for tag in vocabulary.words.get(phrase, ()) if tag.kind not in self._ignored]
        senses = [
            sense
            for sense in vocabulary.senses.get(phrase, ())
            if not sense.needs or sense.needs.intersection(self._texts)
        ]
        if any(sense.needs for sense in senses):  # "Inhibits the expression" is not "inhibits".
            senses = [sense for sense in senses if not sense.actions]
        types = vocabulary.types.get(phrase, frozenset())
        if tags:
            yield replace(tags[0], text=text)
        elif senses:
            yield Tag("predicate", text, value=self._readings(text, senses))
        elif types:
            yield Tag("type", text, types=types)

    def _readings(self, text: str, senses: list[Sense]) -> tuple[Tag, ...]:
        """A predicate as a noun and as anything else, as far as it can be both."""
        nouns = [sense for sense in senses if sense.form == "noun"]
        others = [sense for sense in senses if sense.form != "noun"]
        if any(sense.form == "state" for sense in others):
            # A state that is also a participle is that verb's passive.
            opposite = self._vocabulary.opposite
            others = [
                s._replace(form="state", steps=opposite(s.steps) if s.form == "past" else s.steps)
                for s in others
            ]
        return tuple(
            Tag(
                "predicate",
                text,
                form=group[0].form,
                steps=frozenset().union(*(sense.steps for sense in group)),
                rank=max(sense.rank for sense in group),
                actions=frozenset().union(*(sense.actions for sense in group)),
            )
            for group in (nouns, others)
            if group
        )


def _abut(before: Sequence[Tag], after: Sequence[Tag]) -> bool:
    """Whether two names touch, which more often means that the words were cut wrongly."""
    return bool(before) and before[-1].kind == after[0].kind == "name"


def _word(found: re.Match[str]) -> _Word:
    text = found[0].lower()
    if text[0] == "'" or found.string.startswith("n't", found.end()) or text == "n't":
        text = _CONTRACTED.get(text, text)
    return _Word(found.lastgroup or "word", text, found.start(), found.end())


def _unsplit(spans: Sequence[Span]) -> Iterator[Span]:
    """The spans without those that would cut one name into several."""
    for span in spans:
        rivals = (
            other
            for outer in spans
            if outer.start <= span.start and span.end <= outer.end
            for other in spans
            if outer.start <= other.start and other.end <= outer.end
        )
        if not any(other.end <= span.start or span.end <= other.start for other in rivals):
            yield span


def _name(span: Span) -> Tag:
    """A name with its best matches. A loose synonym counts only if nothing is closer."""
    bar = min(_FIRM_MATCH, max(match.score for match in span.matches))
    nodes = tuple(match.node for match in span.matches if match.score >= bar)
    return Tag("name", span.text, nodes, frozenset(node.type for node in nodes))
