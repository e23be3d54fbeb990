"""Check a text a sentence at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from kgrag.check.evidence import EdgeEvidence, EdgeSearch
from kgrag.check.judge import Judge
from kgrag.check.markdown import split_sentences
from kgrag.check.passages import PassageJudge
from kgrag.check.verdict import CheckedResult, Verdict, all_of, unsupported
from kgrag.check.wording import repeats_definition
from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.passage import Passage
from kgrag.graph.store import Store
from kgrag.statements.discourse import PASSED_OVER, Discourse, Segment
from kgrag.statements.prose import subject_and_predicate, with_antecedent
from kgrag.statements.reader import Parse
from kgrag.statements.tags import STANDINGS, Tags, has
from kgrag.statements.vocabulary import Vocabulary, claim_rules, word_list
from kgrag.text.tokens import tokens

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

Retrieve = Callable[[str], Sequence[Passage]]
"""Finds the passages that are nearest to a sentence, best first."""

_LONGEST_SENTENCE = 4000  # Characters: a list of some 200 names.


@lru_cache(maxsize=4)
def _tools(store: Store) -> tuple[Vocabulary, EdgeSearch]:
    return Vocabulary(store.schema, store.manifest), EdgeSearch(store)


class Checker:
    """Checks one text against a result's evidence or, with none given, against the whole graph.

    Args:
        about: The nodes that a first "it" may mean.
        established: Sentences that the graph itself gave, which need no second check.
        retrieve: Gives each sentence its passages, in place of those among `evidence`.
        paraphrases: Whether the entailment model may be loaded for the sake of edges alone.
        asked: The text is what a yes/no question asks about, which a passage need only imply.
    """

    def __init__(
        self,
        store: Store,
        linker: Linker,
        evidence: Sequence[Evidence] | None = None,
        result: CheckedResult | None = None,
        about: Sequence[Node] = (),
        established: Iterable[Claim] = (),
        retrieve: Retrieve | None = None,
        paraphrases: bool = True,
        asked: bool = False,
    ) -> None:
        self._paraphrases = paraphrases
        self._result = result or CheckedResult()
        self._vocabulary, search = _tools(store)  # type: ignore[arg-type]  # By identity.
        passages = [each for each in evidence or () if isinstance(each, Passage)]
        self._retrieve = retrieve or (lambda words: passages)
        self._entailment = PassageJudge(linker, asked=asked)
        self._subject = ""
        paths = [each for each in evidence or () if each.edges or not isinstance(each, Passage)]
        self.facts = EdgeEvidence(store.schema, search, None if evidence is None else paths)
        ignored = [kind for kind in STANDINGS if kind not in self._result.members]
        self._discourse = Discourse(self._vocabulary, linker, about, ignored, search.subtypes)
        self._established: dict[str, tuple[str, ...]] = {
            _key(path.text): (path.id,)
            for path in paths
            if all(edge.origin != "drafted" for edge in path.edges)
        }
        for claim in established:
            for sentence in split_sentences(claim.text):
                self._established[_key(sentence.words)] = claim.citations

    @property
    def warnings(self) -> tuple[str, ...]:
        """What limited the check so far."""
        return self._entailment.warnings

    def check(self, sentence: Segment) -> Claim:
        """The next sentence as a claim, cited by what supports it and not by what it named."""
        status, citations, reason, method, *_ = self.verdict(sentence)
        moved = citations and set(citations) != set(sentence.citations)
        if status == "supported" and moved and not self.facts.from_graph:
            was = ", ".join(sentence.citations) or "nothing"
            reason = f"Re-cited: it cited {was}. {reason or ''}".strip()
        if status == "unsupported" and method is None:
            reason = f"Could not be checked, which does not make it false. {reason}"
        return Claim(sentence.text, citations, status, reason, method)

    def verdict(self, sentence: Segment) -> Verdict:
        """The verdict on the next sentence."""
        if sentence.role == "layout":
            return Verdict("uncited")
        if len(sentence.words) > _LONGEST_SENTENCE:
            return unsupported("It is too long to be read as one sentence.")
        if citations := self._established.get(_key(sentence.words)):
            self._discourse.read(sentence)
            return Verdict("supported", citations, method="wording")
        agrees, words = self._opening(sentence.words)
        verdict = self._judge(replace(sentence, words=words))
        if agrees is False:
            return all_of([verdict, unsupported("The graph's conclusion is another.", "statement")])
        return self._on_the_whole() if agrees and verdict.status == "uncited" else verdict

    def _opening(self, words: str) -> tuple[bool | None, str]:
        """Whether an opening yes, no or option's number agrees with the graph, and the rest."""
        opening = re.match(claim_rules().opening, words, re.IGNORECASE)
        if opening and opening["option"] and self._result.choice is not None:
            return int(opening["option"]) == self._result.choice, words[opening.end() :]
        word = ((opening and opening["word"]) or "").lower()
        if opening is None or (said := claim_rules().verdicts.get(word)) is None:
            return None, words
        if self._result.verdict is not None:
            return said == self._result.verdict, words[opening.end() :]
        # "No, …" answers a question that is not here, while "False: …" denies what follows.
        return None, words[opening.end() :] if said or word == "no" else words

    def _on_the_whole(self) -> Verdict:
        """Support for a sentence that repeats the graph's conclusion."""
        return Verdict("supported", tuple(self.facts.evidence)[:1], method="statement")

    def _judge(self, sentence: Segment) -> Verdict:
        topic = self._discourse.topic
        reading = self._discourse.read(sentence)
        if sentence.words.endswith("?") or _is_aside(reading.tags, sentence):
            return Verdict("uncited")
        counted = [tag.value for tag in reading.tags if tag.kind in ("number", "negation")]
        if counted and counted == [self._result.count] and not (reading.groups or reading.problem):
            return self._on_the_whole()  # "There are 37 genes."
        judge = Judge(self._vocabulary, self.facts, self._result, sentence.citations)
        verdict = judge.reading(reading)
        if verdict.status == "uncited" and not sentence.introduces and not reading.alone:
            verdict = unsupported("It names nothing that the graph has.")
        passed = [f'"{tag.text}"' for tag in reading.tags if tag.value == PASSED_OVER]
        if passed and verdict.status == "supported":
            reason = f"Not checked: {', '.join(passed)}. {verdict.reason or ''}".strip()
            verdict = verdict._replace(reason=reason)
        if verdict.status == "unsupported":
            verdict = self._defined(sentence, reading, topic) or verdict
        words = with_antecedent(sentence.words, self._subject)
        self._subject = subject_and_predicate(words)[0] or self._subject
        verdict = self._with_passages(words, sentence.citations, verdict)
        if verdict.status == "unsupported" and self._paraphrases and sentence.role != "item":
            return self._paraphrased(words, reading, judge) or verdict
        return verdict

    def _paraphrased(self, words: str, reading: Parse, judge: Judge) -> Verdict | None:
        """Support for a sentence that says what some edges do, in words that the reader lacks."""
        for guess in self._discourse.guesses(reading):
            by_edges = judge.reading(guess)
            if by_edges.status == "supported" and by_edges.citations:
                edges = [self.facts.evidence[id] for id in by_edges.citations]
                entailed = self._entailment.follows_from(words, edges)
                return by_edges._replace(method="entailment") if entailed else None
        return None

    def _defined(self, sentence: Segment, reading: Parse, topic: Sequence[Node]) -> Verdict | None:
        """Support for a sentence that repeats the definition of its subject, or of the topic."""
        named = reading.tags[0].nodes if reading.tags else ()
        for node in named or topic:
            repeats = repeats_definition(sentence.words, node)
            if repeats and (citations := self.facts.about(node)):
                return Verdict("supported", citations, method="wording")
        return None

    def _with_passages(self, words: str, cited: Collection[str], by_edges: Verdict) -> Verdict:
        """The passages' verdict where the edges have none, and else any conflict with theirs."""
        given = by_edges.settled and not self.facts.from_graph
        if by_edges.status == "uncited" or given or not (passages := self._retrieve(words)):
            return by_edges
        written = self._entailment.sentence(words, passages, cited)
        if not by_edges.settled:
            meant = self.facts.from_graph or any(p.id in cited for p in passages)
            if written.settled or (meant and written.method and not by_edges.method):
                return written
            both = f"{by_edges.reason} {written.reason}"
            return by_edges._replace(reason=both) if meant else by_edges
        if not written.settled or written.status == by_edges.status:
            return by_edges
        conflict = " ".join(
            f'Against the graph, {id} says: "{said}"' for id, said in written.quotes
        )
        return by_edges._replace(
            citations=by_edges.citations + written.citations,
            reason=f"{by_edges.reason or ''} Sources conflict. {conflict}".strip(),
            conflict=conflict,
        )


def _key(words: str) -> str:
    return " ".join(
        token.text for token in tokens(words) if token.is_word or token.text in ("?", "%", "<", ">")
    )


def _is_aside(tags: Tags, sentence: Segment) -> bool:
    """Whether a sentence names no node and states no fact: a greeting, a caveat, a title."""
    if has(tags, "name", "source"):
        return False
    if sentence.role == "heading" and not any(tag.is_verb or tag.kind == "be" for tag in tags):
        return True
    unknown = [tag.text.lower() for tag in tags if tag.kind == "unknown"]
    if not word_list("asides").issuperset(unknown):
        return False
    if sentence.introduces:
        return True
    if has(tags, "pronoun"):  # "I hope this helps", but not "It helps".
        return bool(unknown) and tags[0].kind != "pronoun"
    return bool(unknown) or not (has(tags, "number", "percent") or any(t.is_stated for t in tags))
