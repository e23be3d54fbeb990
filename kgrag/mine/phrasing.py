"""Statements that a sentence makes in the schema's own words.

The frames, with A and B as names or lists of names:

    A VERBs B           A is VERBed by B          A-VERBed B
    A is a NOUN of B    the NOUNs of B include A  A is a disorder that VERBs B
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from kgrag.mine.arguments import Found, Walker, is_adverb
from kgrag.mine.article import Sentence, Token
from kgrag.mine.assertion import negations, stance
from kgrag.mine.cues import Cue, Cues
from kgrag.mine.statement import Statement, between
from kgrag.mine.vocabulary import Words, phrases, word_class

CONFIDENCE = 0.8
"""A low estimate of the share that are right, which `benchmarks.mined_edges` measures."""
_MOST_ADJECTIVES = 4


class _Frame(NamedTuple):
    """A cue's two arguments, as `Cue.first` counts them, and whether the cue is denied."""

    first: Found
    second: Found
    denied: bool = False


_NO_FRAME = _Frame(Found(), Found())


class _Lead(NamedTuple):
    """The auxiliaries and adverbs before a verb: where they start, and what they hold."""

    start: int
    copula: bool
    denied: bool


def stated(sentence: Sentence, cues: Cues) -> list[Statement]:
    """What the sentence says of its names, whatever its stance."""
    if len(sentence.main.names) < 2:
        return []
    reading = _Reading(sentence, cues)
    found: dict[tuple[str, str, str], Statement] = {}
    for at in range(len(sentence.main.tokens)):
        longest = 0
        for end, cue in cues.starting(sentence.main.words, at):
            if end < longest:
                break
            for statement in reading.statements(cue, at, end):
                found.setdefault(statement.triple, statement)
                longest = end
    return list(found.values())


class _Reading:
    def __init__(self, sentence: Sentence, cues: Cues) -> None:
        self._sentence, self._cues = sentence, cues
        self._tokens, self._words = sentence.main.tokens, sentence.main.words
        # The subject of the last verb, which a verb after "and" shares.
        self._subject = Found()

    def statements(self, cue: Cue, at: int, end: int) -> Iterator[Statement]:
        _, subjects, objects = cue.minable
        for side in ("subject", "object") if cue.first == "either" else (cue.first,):
            types = (subjects, objects) if side == "subject" else (objects, subjects)
            first, second = (Walker(self._sentence.main, self._cues, own) for own in types)
            read = self._noun if cue.noun else self._verb
            frame = read(cue, at, end, first, second)
            ends = frame[:2] if side == "subject" else frame[1::-1]
            made = [
                statement
                for subject, object_ in product(ends[0].names, ends[1].names)
                for statement in self._made(cue, at, subject, object_, frame)
            ]
            yield from made
            if made:
                return

    def _made(
        self, cue: Cue, at: int, subject: Token, object_: Token, frame: _Frame
    ) -> Iterator[Statement]:
        edges = (at, frame.first.edge, frame.second.edge)
        words = self._words[min(edges) : max(edges) + 1]
        if not all(any(needed.places(words)) for needed in cue.needs):
            return
        places = (subject.place, object_.place, self._tokens[at].place)
        extent = self._sentence, min(places), max(places)
        held = stance(*extent)
        # "neither A nor B" is one negation in two words. Any other two may cancel out.
        alone = negations(*extent) <= 1 + ("neither" in self._words)
        denied = frame.denied and held == "negated" and alone
        name = cue.minable.relation.name
        for one, other in between(cue.minable, subject, object_):
            yield Statement(one, name, other, self._sentence, "phrase", CONFIDENCE, held, denied)

    def _verb(self, cue: Cue, at: int, end: int, first: Walker, second: Walker) -> _Frame:
        words = self._words
        if self._tokens[at].hyphen:
            return self._compound(at, second.after(end)) if cue.past else _NO_FRAME
        lead = _lead(words, at)
        end, passive = _complement(words, cue, end)
        linked = words[end - 1] in word_class("prepositions")
        if cue.past and lead.copula and not linked and cue.first != "either":
            return _NO_FRAME  # "A was induced" names no agent.
        if passive:
            first, second = second, first
        # As in "seizures induced by A", which can stand anywhere in a clause.
        participle = cue.past and linked and words[at] not in word_class("never_passive")
        left = self._left(first, lead.start, finite=lead.copula or not participle)
        right = second.after(end + phrases("fillers").starting(words, end))
        denied = lead.denied or words[end : end + 1] in (("no",), ("neither",))
        denied |= words[left.edge - 1 : left.edge] == ("neither",)
        if left.names and right.names:
            self._subject = left
        return _Frame(right, left, denied) if passive else _Frame(left, right, denied)

    def _compound(self, at: int, second: Found) -> _Frame:
        modifier = self._tokens[at - 1]
        return _Frame(Found((modifier,), at), second) if modifier.name else _NO_FRAME

    def _left(self, walker: Walker, at: int, *, finite: bool) -> Found:
        """The subject of the verb group that starts at a place."""
        words = self._words
        if words[at - 1 : at] in (("and",), ("but",)):
            return self._subject
        relative = at > 0 and words[at - 1] in word_class("relatives")
        at -= relative
        attached = relative or not finite
        comma = words[at - 1 : at] == (",",)
        if attached and (described := walker.described(at - comma)).names:
            return described
        if comma and not attached:  # "A, a new drug, causes B"
            return walker.described(at - 1)
        return walker.before(at - comma, finite=not attached)

    def _noun(self, cue: Cue, at: int, end: int, first: Walker, second: Walker) -> _Frame:
        words = self._words
        if end >= len(words) or words[end] not in word_class("after_nouns"):
            return _NO_FRAME
        owner = second.after(end + 1)
        start = _phrase_start(words, at)
        lead = _lead(words, start)
        if lead.copula:
            return _Frame(self._left(first, lead.start, finite=True), owner, lead.denied)
        aside = words[start - 1 : start] == (",",) and words[start] in word_class("articles")
        if aside and (apposed := first.before(start - 1, finite=False)).names:
            return _Frame(apposed, owner)
        subject = start == 0 or words[start - 1] not in word_class("prepositions")
        if subject and owner.names and word_class("listings").starting(words, owner.edge):
            return _Frame(first.after(owner.edge + 1), owner)
        return _NO_FRAME


def _complement(words: Words, cue: Cue, end: int) -> tuple[int, bool]:
    """Where the argument after a verb starts, and whether it is a passive's agent."""
    has_preposition = words[end - 1] in word_class("prepositions")
    ends_in_noun = words[end - 1] in word_class("verbal_nouns")
    while end < len(words) and is_adverb(words[end]):
        end += 1
    if has_preposition or end == len(words):
        return end, False
    if ends_in_noun:
        return end + (words[end] in word_class("after_nouns")), False
    if cue.first == "either":
        return end + (words[end] in word_class("after_phrases")), False
    passive = cue.past and words[end] in word_class("agents")
    return end + passive, passive


def _lead(words: Words, at: int) -> _Lead:
    start, copula, denied = at, False, False
    while start > 0:
        length = word_class("auxiliaries", "copulas").ending(words, start)
        if not (length := length or int(is_adverb(words[start - 1]))):
            break
        copula |= words[start - 1] in word_class("copulas")
        denied |= word_class("denials").ending(words, start) == length
        start -= length
    return _Lead(start, copula, denied)


def _phrase_start(words: Words, noun: int) -> int:
    """Where "a well-known" begins before a noun, or "one of the commonest"."""
    start = noun
    stops = word_class("copulas", "prepositions", "relatives", "changers", "denials")
    while start > max(noun - _MOST_ADJECTIVES, 0) and words[start - 1].isalpha():
        if words[start - 1] in stops:
            break
        start -= 1
        if words[start] in word_class("articles"):
            break
    return start - 2 if words[max(start - 2, 0) : start] == ("one", "of") else start
