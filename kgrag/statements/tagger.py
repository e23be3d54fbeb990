"""From a sentence to tags. Where its words can be cut in several ways, there are several."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kgrag.core.facts import Node
from kgrag.core.mention import Span
from kgrag.statements.prose import prose_rules
from kgrag.statements.tags import CONJUNCTIONS, ORNAMENTS, Tag, Tags, neighbour, structural
from kgrag.statements.vocabulary import Sense, Vocabulary, claim_rules, restricting_words, word_list
from kgrag.text.phrases import Phrase
from kgrag.text.tokens import index_words, tokens

# What is one word here, though it is several tokens.
_COMPOUND = re.compile(
    r"""(?P<source> https?://[^\s)]+ | \b(?:PMID|ISBN|DOI):?\s?[\w./-]*\w | \d{4}-\d\d-\d\d )
      | (?P<percent> (?<![\w.]) \d+(?:\.\d+)? (?:\s*(?:-|–|to)\s*\d+(?:\.\d+)?)?
                     \s*(?:%|per\s?cent) )
      | (?P<colon> \s[-–]\s | -> )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?")
_MARKS = {
    mark: kind
    for kind, marks in {
        "comma": ",/",
        "break": ";",
        "and": "&+",
        "open": "([",
        "close": ")]",
        "colon": ":—>→",
        "unknown": "≠¬<✗✘❌",
    }.items()
    for mark in marks
}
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
        self._words = _words(text)
        self._texts = [word.text for word in self._words]
        self._names: list[list[tuple[int, Tag]]] = [[] for _ in self._words]
        starts, ends = [word.start for word in self._words], [word.end for word in self._words]
        for span in _unsplit(spans):
            first, stop = bisect_right(ends, span.start), bisect_left(starts, span.end)
            if first < stop and ends[stop - 1] <= span.end:
                self._names[first].append((stop, _name(span)))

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
            cuts |= (
                end > at + 1 and last in claim_rules().prefixes and self._starts_a_phrase(end - 1)
            )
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


def _words(text: str) -> list[_Word]:
    """The tokens that can mean something, with an address or a percentage as one."""
    found = [
        _Word(match.lastgroup or "", match[0].lower(), *match.span())
        for match in _COMPOUND.finditer(text)
    ]
    taken = {at for word in found for at in range(word.start, word.end)}
    for token in tokens(text):
        if token.start in taken or not (token.is_word or token.text in ("'s", *_MARKS)):
            continue
        kind = "number" if _NUMBER.fullmatch(token.text) else _MARKS.get(token.text, "word")
        elided = text[token.start - 1 : token.start] == "'"
        word = claim_rules().contractions.get(token.text, token.text) if elided else token.text
        found.append(_Word(kind, word, token.start, token.end))
    return sorted(found, key=lambda word: word.start)


def _unsplit(spans: Sequence[Span]) -> Iterator[Span]:
    """The spans without those that would cut one name into several."""
    runs: list[list[Span]] = []
    reach = 0
    for span in sorted(spans, key=lambda span: span.start):
        if span.start >= reach:
            runs.append([])
        runs[-1].append(span)
        reach = max(reach, span.end)
    for run in runs:
        for span in run:
            rivals = (
                other
                for outer in run
                if outer.start <= span.start and span.end <= outer.end
                for other in run
                if outer.start <= other.start and other.end <= outer.end
            )
            if not any(other.end <= span.start or span.end <= other.start for other in rivals):
                yield span


def _name(span: Span) -> Tag:
    """A name with its best matches. A loose synonym counts only if nothing is closer."""
    bar = min(_FIRM_MATCH, max(match.score for match in span.matches))
    nodes = tuple(match.node for match in span.matches if match.score >= bar)
    if any(node.type in ("drug", "drug_class") for node in nodes):  # "Insulin" is not the gene INS.
        nodes = tuple(node for node in nodes if node.type != "gene" or node.name == span.text)
    if all(_is_an_allele(span.text, node) for node in nodes):
        return Tag("unknown", span.text)
    return Tag("name", span.text, nodes, frozenset(node.type for node in nodes))


def _is_an_allele(text: str, node: Node) -> bool:
    """Whether words are a gene's symbol and more, as "APOE2" is. Edges are of whole genes."""
    said = "".join(index_words(text))
    names = ["".join(index_words(name)) for name in (node.name, *(s.text for s in node.synonyms))]
    longer = said.startswith(names[0]) and said not in names
    return node.type == "gene" and longer and any(map(str.isdigit, said[len(names[0]) :]))


def settled(tags: Tags, vocabulary: Vocabulary) -> list[Tag]:
    """The tags with each such word decided. Until then a predicate's `value` holds its readings."""
    tagged = [tag.value[0] if tag.kind == "predicate" else tag for tag in tags]
    for at, tag in enumerate(tags):
        if tag.kind == "predicate" and not _is_noun(tagged, at):
            tagged[at] = tag.value[-1]
    for at, tag in enumerate(tagged):
        if tag.text == "'s" and neighbour(tagged, at, -1).kind == "pronoun":
            tagged[at] = Tag("be", "is")
        elif tag.text in prose_rules().perfects and _is_auxiliary(tagged, at):
            tagged[at] = Tag("auxiliary", tag.text)
        elif tag.form == "noun" and (end := _drug_frame_end(tagged, at)):
            tagged[at:end] = [Tag("filler", each.text) for each in tagged[at:end]]
        elif tag.form == "noun" and _restates_a_class(tagged, at, vocabulary):
            tagged[at] = Tag("filler", tag.text)
        elif _restricts(tag, tagged[at + 1 : at + 2]):
            tagged[at] = Tag("unknown", tag.text)
        elif noun := _ranked_noun(tagged, at):
            tagged[at] = Tag("superlative", tag.text, types=noun.types, steps=noun.steps)
        elif tag.kind == "adjective":
            tagged[at] = Tag(
                "filler" if _describes_a_noun(tagged[at + 1 :]) else "unknown", tag.text
            )
        elif tag.is_verb and _is_directionless(tagged, at):
            either = tag.steps | vocabulary.opposite(tag.steps)
            tagged[at] = replace(tag, form="state", steps=either)
    for at, tag in enumerate(tagged):
        if tag.text in vocabulary.carriers and _leads_up(tagged, at, vocabulary):
            tagged[at] = Tag("auxiliary" if tag.form == "present" else "filler", tag.text)
    return tagged


def _is_noun(tags: Tags, at: int) -> bool:
    """Whether a word like "targets" or "cause" is a noun here."""
    adjectives = ("filler", "adjective", "frequency", "catalogued")
    before = next((tag for tag in tags[:at][::-1] if tag.kind not in adjectives), Tag("edge"))
    after = neighbour(tags, at, 1)
    if after.text == "of" or after.kind in ("be", "include", "example", "colon"):
        return True
    if before.kind in ("edge", "article", "possessive", "number", "be"):
        return after.kind != "name" and before.text != "both"
    return before.form in ("preposition", "present") and before.text not in word_list(
        "before_a_verb"
    )


def _restates_a_class(tags: Tags, at: int, vocabulary: Vocabulary) -> bool:
    """Whether a noun only says what the name before it is: "the statin *drug class*"."""
    wanted = vocabulary.said_of.get(tags[at].text.split()[-1], frozenset())
    return at > 0 and tags[at - 1].kind == "name" and "drug_class" in wanted & tags[at - 1].types


def _restricts(tag: Tag, following: Tags) -> bool:
    kinds = (kind for name in following if name.kind == "name" for kind in name.types)
    return any((tag.text, kind) in restricting_words() for kind in kinds)


def _ranked_noun(tags: Tags, at: int) -> Tag | None:
    """The singular noun after a superlative, as in "the main *cause*"."""
    if tags[at].text not in word_list("superlatives"):
        return None
    noun = neighbour(tags, at, 1, skipping=("name",))
    opening = next((t for t in reversed(tags[:at]) if t.kind not in ("adjective", "filler")), None)
    definite = opening is not None and (opening.text == "the" or opening.kind == "possessive")
    singular = not any(re.search(r"[^siu]s$", word) for word in noun.text.split())
    return noun if definite and singular and (noun.kind == "type" or noun.form == "noun") else None


def _describes_a_noun(following: Tags) -> bool:
    adjectives = ("adjective", "frequency", "catalogued")
    after = next((tag for tag in following if tag.kind not in adjectives), Tag("edge"))
    return after.kind in ("name", "type", "filler") or after.form == "noun"


def _is_auxiliary(tags: Tags, at: int) -> bool:
    after = next(
        (tag for tag in tags[at + 1 :] if tag.kind not in ("adverb", "negation")), tags[at]
    )
    participle = after.form == "past" and not _is_adjective(tags, tags.index(after))
    empty = (after.light or after.kind == "auxiliary") and after.text.endswith(("ed", "ed as"))
    return after.kind == "be" or participle or empty


def _drug_frame_end(tags: Tags, at: int) -> int | None:
    """The end of "treatment" or "treatment with", where that only frames a drug's name."""
    if tags[at].text not in word_list("with_a_drug"):
        return None
    after = [tag for tag in tags[at + 1 : at + 4] if tag.kind != "article"]
    if len(after) > 1 and after[0].text == "with" and after[1].types & {"drug", "procedure"}:
        return at + 2
    return at + 1 if at > 0 and tags[at - 1].refers and "drug" in tags[at - 1].types else None


def _is_adjective(tags: Tags, at: int) -> bool:
    """Whether a verb is as in "shows increased expression" or "by lower levels"."""
    before = neighbour(tags, at, -1)
    governed = before.is_verb or before.kind == "edge" or before.form in ("state", "preposition")
    return (
        governed
        and before.text != "to"
        and (tags[at].form == "past" or tags[at].text in word_list("comparatives"))
    )


def _is_directionless(tags: Tags, at: int) -> bool:
    """Whether a verb is an adjective of a gene's expression, or a noun as in "the binding of"."""
    following = [tag.text for tag in tags[at + 1 : at + 4]]
    if _is_adjective(tags, at) and word_list("measures").intersection(following):
        return True
    return (
        tags[at].form == "ing" and following[:1] == ["of"] and tags[at].text in word_list("gerunds")
    )


def _leads_up(tags: Tags, at: int, vocabulary: Vocabulary) -> bool:
    """Whether a more exact predicate follows, before the next name or the phrase's end."""
    for tag in structural(tags[at + 1 :]):
        if tag.refers or tag.kind in (*CONJUNCTIONS, "comma", "be", "include", "relative", "break"):
            break
        if tag.is_stated and tag.text not in vocabulary.carriers:
            return tag.text not in vocabulary.loose
    return False
