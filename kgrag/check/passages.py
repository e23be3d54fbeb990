"""Whether text bears out a sentence: by its wording, and else by the entailment model."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kgrag.check.misreadings import can_contradict, cannot_entail, differs_in_polarity
from kgrag.check.premises import Hypothesis, Premise, Source
from kgrag.check.verdict import Verdict, all_of, unsupported
from kgrag.check.wording import check_wording
from kgrag.core.claim import ClaimStatus
from kgrag.core.evidence import Evidence
from kgrag.core.passage import Passage
from kgrag.core.verbalise import listed
from kgrag.statements.prose import facts
from kgrag.text.entailment import EntailmentModel, Inference, entailment_model

if TYPE_CHECKING:
    from kgrag.link.linker import Linker


class _Standard(NamedTuple):
    """The least probability, and the least share of the claim in the premise's own sentence."""

    entailment: float
    entailing_share: float
    contradiction: float
    contradicting_share: float
    same_polarity: bool
    note: str | None = None


# These were chosen on the training parts of BioASQ and SciFact.
_STATED = _Standard(0.7, 0.5, 0.95, 0.65, same_polarity=True)
_IMPLIED = _Standard(
    0.5, 0, 0.8, 0.5, same_polarity=False, note="The passage implies this, and does not state it."
)
"""Enough to answer a yes/no question, where `_STATED` leaves it open. It never overturns that."""
_PREMISES = 4
_LEAST_COVERAGE = 0.5
_NEARLY_QUOTED = 0.9
_OPPOSED = 0.9
_FOLLOWS_FROM_EDGES = 0.85
_MOST_FACTS = 6
_STRICTER = (
    "There is no entailment model, so claims were checked by their wording alone. That check is "
    "the stricter one: it does not support a paraphrase."
)

_Scored = Sequence[tuple[Premise, Inference]]


class PassageJudge:
    """Judges the sentences of one text against passages.

    Args:
        asked: The sentence is what a yes/no question asks about, and nobody has asserted it.

    Attributes:
        warnings: That the model was wanted and could not be had, if so.
    """

    def __init__(self, linker: Linker, *, asked: bool = False) -> None:
        self._linker = linker
        self._standards = (_STATED, _IMPLIED) if asked else (_STATED,)
        self._sources: dict[tuple[str, str], Source] = {}
        self.warnings: tuple[str, ...] = ()

    def sentence(self, words: str, passages: Sequence[Passage], cited: Collection[str]) -> Verdict:
        """The verdict on a sentence. Of the passages that would do, it prefers one that was cited.

        A long sentence that no passage has whole is judged a fact at a time.
        """
        ordered = sorted(passages, key=lambda passage: passage.id not in cited)
        parts = facts(words)
        if not 1 < len(parts) <= _MOST_FACTS:
            return self._fact(words, ordered, _NEARLY_QUOTED if parts[1:] else _LEAST_COVERAGE)
        # The model overlooks an invented clause, so the whole must be nearly quoted.
        if (whole := self._fact(words, ordered, _NEARLY_QUOTED)).status == "supported":
            return whole
        verdicts = [self._fact(part, ordered, _LEAST_COVERAGE) for part in parts]
        return all_of(
            verdict._replace(reason=f'The part "{part.rstrip(".")}": {verdict.reason}')
            if verdict.status != "supported"
            else verdict
            for part, verdict in zip(parts, verdicts, strict=True)
        )

    def follows_from(self, words: str, edges: Sequence[Evidence]) -> bool:
        """Whether some edges, put into words together, entail a sentence."""
        text = ", and ".join(each.text.rstrip(".") for each in edges)
        hypothesis = Hypothesis(words, self._linker)
        premises = hypothesis.premises([Source(replace(edges[0], text=f"{text}."), self._linker)])
        if not premises or cannot_entail(hypothesis, premises[0]) or not (model := self._model()):
            return False
        (inference,) = model.infer([(premises[0].text, hypothesis.text)])
        return inference.entailment >= _FOLLOWS_FROM_EDGES

    def _model(self) -> EntailmentModel | None:
        if isinstance(model := entailment_model(), str):
            self.warnings = (f"{_STRICTER} {model}",)
            return None
        return model

    def _fact(self, words: str, passages: Sequence[Passage], least_coverage: float) -> Verdict:
        if (worded := check_wording(words, passages)).settled:
            return worded
        hypothesis = Hypothesis(words, self._linker)
        premises = hypothesis.premises([self._source(passage) for passage in passages])
        usable = [
            premise
            for premise in premises
            if premise.same_things and premise.coverage >= least_coverage and not premise.doubted
        ][:_PREMISES]
        if not usable:
            return worded if worded.quotes else _lacking(premises)
        if not (model := self._model()):
            return worded
        inferences = model.infer([(premise.text, hypothesis.text) for premise in usable])
        scored = list(zip(usable, inferences, strict=True))
        verdicts = [_decision(hypothesis, scored, standard) for standard in self._standards]
        return next((verdict for verdict in verdicts if verdict.settled), verdicts[0])

    def _source(self, evidence: Evidence) -> Source:
        if (key := (evidence.id, evidence.text)) not in self._sources:
            self._sources[key] = Source(evidence, self._linker)
        return self._sources[key]


def _decision(hypothesis: Hypothesis, scored: _Scored, standard: _Standard) -> Verdict:
    """Where premises disagree, the one with more of the claim's words is believed."""
    entailing = [
        premise
        for premise, inference in scored
        if inference.entailment >= standard.entailment and premise.own >= standard.entailing_share
        if not (standard.same_polarity and differs_in_polarity(hypothesis, premise))
        if not cannot_entail(hypothesis, premise)
    ]
    if entailing:
        opposing = (premise for premise, each in scored if each.contradiction >= _OPPOSED)
        if any(other.coverage > entailing[0].coverage for other in opposing):
            return unsupported("The passages seem to disagree on this.", "entailment")
        return _citing("supported", entailing[0], standard.note)
    contradicting = [
        premise
        for premise, inference in scored
        if inference.contradiction >= standard.contradiction
        if premise.own >= standard.contradicting_share and can_contradict(hypothesis, premise)
    ]
    if contradicting and all(each.entailment < _IMPLIED.entailment for _, each in scored):
        best = contradicting[0]
        return _citing("contradicted", best, f'{best.id} says: "{best.quote}"')
    return unsupported("The passages on this neither say it nor deny it.", "entailment")


def _citing(status: ClaimStatus, premise: Premise, reason: str | None) -> Verdict:
    return Verdict(status, (premise.id,), reason, "entailment", ((premise.id, premise.quote),))


def _lacking(premises: Sequence[Premise]) -> Verdict:
    if not premises or not premises[0].missing_names or premises[0].coverage < _LEAST_COVERAGE:
        return unsupported("No passage says this.")
    quoted = listed([f'"{name}"' for name in premises[0].missing_names], "or")
    return unsupported(f"The nearest passage does not mention {quoted}.", "wording")
