"""Check a text a sentence at a time, each in the light of those before it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from kgrag.answer.check.clauses import Group
from kgrag.answer.check.facts import Facts
from kgrag.answer.check.judging import Judge, Outcome, Verdict, all_of, unsupported
from kgrag.answer.check.references import quotes, with_additions_last, with_pronouns, without_echo, without_glosses
from kgrag.answer.check.search import Search
from kgrag.answer.check.sentences import Sentence, split_sentences
from kgrag.answer.check.statements import Reader, Reading, Statement
from kgrag.answer.check.tagging import Tagger
from kgrag.answer.check.tags import STANDINGS, Tag, Tags, has
from kgrag.answer.check.vocabulary import Vocabulary, expand, rules
from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.graph.store import Store

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_SENTENCES_REMEMBERED = 8
_LONGEST_SENTENCE = 4000  # Characters: a list of some 200 names.
_YES_OR_NO = re.compile(
    r"(?:(?:the )?(?:answer|statement)(?: is|:) )?(\w+)(?:[,.:!]|$| [-–—])\s*", re.I
)
_OPTION = re.compile(r"(?:(?:the )?(?:correct )?answer(?: is|:) )?option (\d+)\W*", re.I)


@lru_cache(maxsize=4)
def _tools(store: Store) -> tuple[Vocabulary, Search]:
    return Vocabulary(store.schema, store.manifest), Search(store)


class Checker:
    """Checks one text against a result's evidence or, with none given, against the whole graph.

    Args:
        about: The nodes that a first "it" may mean.
        established: Sentences that the graph itself gave, which need no second check.
    """

    def __init__(
        self,
        store: Store,
        linker: Linker,
        evidence: Sequence[Evidence] | None = None,
        outcome: Outcome = Outcome(),  # noqa: B008  # It is frozen.
        about: Sequence[Node] = (),
        established: Iterable[Claim] = (),
    ) -> None:
        self._linker, self._outcome = linker, outcome
        self._vocabulary, search = _tools(store)
        self.facts = Facts(store.schema, search, evidence)
        self._ignored = [kind for kind in STANDINGS if kind not in outcome.members]
        named = [(Tag("name", node.name, (node,), frozenset([node.type])),) for node in about]
        self._topics: list[list[Group]] = [named] if named else []
        self._leads: list[tuple[int, Tags]] = []
        self._established = {_key(each.text): (each.id,) for each in evidence or ()}
        for claim in established:
            for sentence in split_sentences(claim.text):
                self._established[_key(sentence.words)] = claim.citations

    def check(self, sentence: Sentence) -> Claim:
        """The next sentence as a claim, cited by what supports it and not by what it named."""
        verdict = self._verdict(sentence)
        reason = verdict.reason
        if verdict.status == "supported" and not self.facts.from_graph:
            if verdict.citations and set(verdict.citations) != set(sentence.citations):
                was = ", ".join(sentence.citations) or "nothing"
                reason = f"Re-cited: it cited {was}. {reason or ''}".strip()
        return Claim(sentence.text, verdict.citations, verdict.status, reason)

    def _verdict(self, sentence: Sentence) -> Verdict:
        if sentence.role == "layout":
            return Verdict("uncited")
        if len(sentence.words) > _LONGEST_SENTENCE:
            return unsupported("It is too long to be read as one sentence.")
        if (citations := self._established.get(_key(sentence.words))) is not None:
            self._read(sentence, sentence.words)
            return Verdict("supported", citations)
        if (option := _OPTION.match(sentence.words)) and self._outcome.choice is not None:
            rest = self._judge(sentence, sentence.words[option.end() :])
            return self._concluded(rest, int(option[1]) == self._outcome.choice)
        said = _YES_OR_NO.match(sentence.words)
        answer = rules()["verdicts"].get(said[1].lower()) if said else None
        if said is None or answer is None:
            return self._judge(sentence, sentence.words)
        rest = self._judge(sentence, sentence.words[said.end() :])
        if self._outcome.verdict is None:
            return rest
        return self._concluded(rest, answer == self._outcome.verdict)

    def _concluded(self, rest: Verdict, agrees: bool) -> Verdict:
        """The verdict on a sentence that begins with yes, no or an option's number."""
        if not agrees:
            return all_of([rest, unsupported("The graph's conclusion is another.")])
        first = tuple(self.facts.evidence)[:1]
        return Verdict("supported", first) if rest.status == "uncited" else rest

    def _judge(self, sentence: Sentence, words: str) -> Verdict:
        reading = self._read(sentence, words)
        if words.endswith("?"):
            return Verdict("uncited")
        counted = [tag.value for tag in reading.tags if tag.kind in ("number", "negation")]
        if counted == [self._outcome.count] and not reading.groups and not reading.problem:
            return Verdict("supported", tuple(self.facts.evidence)[:1])  # "There are 37 genes."
        if not has(reading.tags, "name") and _is_aside(reading.tags, sentence):
            return Verdict("uncited")
        if sentence.introduces and not reading.problem:
            reading = _as_introduction(reading)
        verdict = Judge(self._vocabulary, self.facts, self._outcome, sentence.citations).reading(
            reading
        )
        if verdict.status == "uncited" and not sentence.introduces and not reading.alone:
            verdict = unsupported("It names nothing that the graph has.")
        return (verdict.status == "unsupported" and self._quotation(words, reading)) or verdict

    def _read(self, sentence: Sentence, words: str) -> Reading:
        """Read the sentence, and note what later ones may refer to."""
        depth = sentence.depth if sentence.role == "item" else -1 - (sentence.role == "heading")
        self._leads = [lead for lead in self._leads if lead[0] < depth]
        spans = self._linker.spans(words) if words else []
        tagged = Tagger(self._vocabulary, words, spans, self._ignored).ways()
        ways = [with_pronouns(with_additions_last(without_glosses(tags))) for tags in tagged]
        ways += filter(None, map(without_echo, ways[:1]))
        reading = self._best(ways)
        complete = reading.makes_sense and sum(tag.refers for tag in reading.tags) > len(
            reading.alone
        )
        if sentence.role == "item" and self._leads and not (complete and _is_clause(reading)):
            reading = self._best([[*self._leads[-1][1], *_unlabelled(tags)] for tags in ways])
        if sentence.introduces or sentence.role == "item":
            kept = [tag for tag in reading.tags if tag.kind != "number"]
            if sentence.introduces or reading.alone:
                self._leads.append((depth, [*kept, Tag("colon")]))
        if reading.groups:
            self._topics = [reading.groups, *self._topics][:_SENTENCES_REMEMBERED]
        return reading

    def _best(self, ways: Sequence[Tags]) -> Reading:
        """The likeliest reading that makes sense. Whether it is true plays no part."""
        first = None
        for tags in ways:
            reading = Reader(self._vocabulary, tags, self._topics).read()
            if reading.makes_sense:
                return reading
            first = first or reading
        assert first is not None
        return first

    def _quotation(self, words: str, reading: Reading) -> Verdict | None:
        """Support for a sentence that repeats a definition word for word."""
        groups = [*reading.groups[:1], *(self._topics[1][:1] if len(self._topics) > 1 else ())]
        groups = groups or [group for topic in self._topics[:1] for group in topic[:1]]
        subject_named = bool(reading.tags) and reading.tags[0].kind == "name"
        for node in (
            node for group in groups[: 1 if subject_named else 2] for node in group[0].nodes
        ):
            if node.definition and quotes(words, node.definition, [node]):
                if citations := self.facts.about(node):
                    return Verdict("supported", citations)
        return None


def _key(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|[?%]", words.lower()))


def _is_aside(tags: Tags, sentence: Sentence) -> bool:
    """Whether words that name no node state no fact: a greeting, a caveat, a title."""
    asides = {word for (word,) in expand(rules()["asides"])}
    unknown = [tag.text.lower() for tag in tags if tag.kind == "unknown"]
    if sentence.role == "heading" and not any(tag.is_verb or tag.kind == "be" for tag in tags):
        return True
    if has(tags, "pronoun") and not sentence.introduces:  # "I hope this helps", not "It is free".
        return bool(unknown) and asides.issuperset(unknown) and tags[0].kind != "pronoun"
    asserts = has(tags, "number", "percent") or any(
        tag.is_stated and tag.text not in asides for tag in tags
    )
    return asides.issuperset(unknown) and (sentence.introduces or bool(unknown) or not asserts)


def _as_introduction(reading: Reading) -> Reading:
    """A list's first line, without the part that its items complete."""
    whole = [ways for ways in reading.statements if ways[0].right and _both_named(reading, ways[0])]
    return replace(reading, statements=whole, alone=[])


def _both_named(reading: Reading, statement: Statement) -> bool:
    return statement.left[0] in reading.tags and statement.right[0] in reading.tags


def _is_clause(reading: Reading) -> bool:
    """Whether a list's item is a sentence by itself."""
    return any(ways[0].right and _has_subject(reading, ways[0]) for ways in reading.statements)


def _has_subject(reading: Reading, statement: Statement) -> bool:
    return _both_named(reading, statement) or has(reading.tags, "pronoun")


def _unlabelled(tags: Tags) -> Tags:
    """An item without a label that only sorts it, as in "Skeletal: scoliosis"."""
    colon = next((at for at, tag in enumerate(tags) if tag.kind == "colon"), 0)
    labels = {phrase[0] for phrase in expand(rules()["labels"])}
    words = [word for tag in tags[:colon] for word in tag.text.lower().split()]
    return tags[colon + 1 :] if words and labels.issuperset(words) else tags
