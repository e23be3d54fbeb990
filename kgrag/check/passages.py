"""Whether passages bear out a sentence: by their wording, and else by the entailment model."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kgrag.check.misreadings import can_contradict, cannot_entail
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

# These were chosen on the training parts of BioASQ and SciFact.
_PREMISES = 4
_LEAST_COVERAGE = 0.5
_ENTAILED = 0.85
_NEARLY_QUOTED = 0.8
"""A premise with this much of a claim's words need only be more likely than not to entail it."""
_CONTRADICTED = 0.9
_CONTRADICTING_COVERAGE = 0.65
_MOST_FACTS = 6
_STRICTER = (
    "There is no entailment model, so claims were checked by their wording alone. That check is "
    "the stricter one: it does not support a paraphrase."
)


class PassageJudge:
    """Judges the sentences of one text against passages.

    Attributes:
        warnings: That the model was wanted and could not be had, if so.
    """

    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self._sources: dict[tuple[str, str], Source] = {}
        self.warnings: tuple[str, ...] = ()

    def sentence(self, words: str, passages: Sequence[Passage], cited: Collection[str]) -> Verdict:
        """The verdict on a sentence. Of the passages that would do, it prefers one that was cited.

        A sentence that fails as a whole is judged a fact at a time.
        """
        ordered = sorted(passages, key=lambda passage: passage.id not in cited)
        parts = facts(words)
        if not 1 < len(parts) <= _MOST_FACTS:
            return self._fact(words, ordered, _LEAST_COVERAGE)
        # The model overlooks an invented clause, so the whole must be nearly quoted.
        if (whole := self._fact(words, ordered, 0.9)).status == "supported":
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
        return model.infer([(premises[0].text, hypothesis.text)])[0].entailment >= _ENTAILED

    def _model(self) -> EntailmentModel | None:
        if isinstance(model := entailment_model(), str):
            self.warnings = (f"{_STRICTER} {model}",)
            return None
        return model

    def _fact(self, words: str, passages: Sequence[Passage], least_coverage: float) -> Verdict:
        worded = check_wording(words, passages)
        if worded.settled:
            return worded
        hypothesis = Hypothesis(words, self._linker)
        premises = hypothesis.premises([self._source(passage) for passage in passages])
        usable = [
            premise
            for premise in premises
            if premise.same_things and premise.coverage >= least_coverage and not premise.doubted
        ][:_PREMISES]
        if not usable:
            return worded if worded.quotes else unsupported(_lacking(premises), "wording")
        if not (model := self._model()):
            return worded
        inferences = model.infer([(premise.text, hypothesis.text) for premise in usable])
        return _decision(hypothesis, list(zip(usable, inferences, strict=True)))

    def _source(self, evidence: Evidence) -> Source:
        if (key := (evidence.id, evidence.text)) not in self._sources:
            self._sources[key] = Source(evidence, self._linker)
        return self._sources[key]


def _decision(hypothesis: Hypothesis, scored: Sequence[tuple[Premise, Inference]]) -> Verdict:
    """Where premises disagree, the one with more of the claim's words is believed."""
    entailing = [
        premise
        for premise, (entailment, _) in scored
        if entailment >= (0.5 if premise.coverage >= _NEARLY_QUOTED else _ENTAILED)
        if not cannot_entail(hypothesis, premise)
    ]
    opposing = [
        premise for premise, inference in scored if inference.contradiction >= _CONTRADICTED
    ]
    if entailing and not any(other.coverage > entailing[0].coverage for other in opposing):
        return _citing("supported", entailing[0], None)
    if entailing:
        return unsupported("The passages seem to disagree on this.", "entailment")
    close = [
        premise
        for premise in opposing
        if premise.coverage >= _CONTRADICTING_COVERAGE and can_contradict(hypothesis, premise)
    ]
    if close and all(inference.entailment < 0.5 for _, inference in scored):
        return _citing("contradicted", close[0], f'{close[0].id} says: "{close[0].quote}"')
    return unsupported("The passages on this neither say it nor deny it.", "entailment")


def _citing(status: ClaimStatus, premise: Premise, reason: str | None) -> Verdict:
    return Verdict(status, (premise.id,), reason, "entailment", ((premise.id, premise.quote),))


def _lacking(premises: Sequence[Premise]) -> str:
    if not premises or not premises[0].missing_names or premises[0].coverage < _LEAST_COVERAGE:
        return "No passage says this."
    quoted = listed([f'"{name}"' for name in premises[0].missing_names], "or")
    return f"The nearest passage does not mention {quoted}."
