"""What a judge says of a statement, and what the result under check had concluded."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kgrag.core.answer import Answer
from kgrag.core.claim import ClaimMethod, ClaimStatus
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.facts import Node

EXAMPLES = 3
"""How many reasons, or edges of one kind, a verdict gives."""
_WORST_FIRST: tuple[ClaimStatus, ...] = ("contradicted", "unsupported", "supported", "uncited")


class Verdict(NamedTuple):
    """A status, the evidence for it, and the reason.

    Attributes:
        quotes: The id of each passage that decided it, with its deciding sentence.
        conflict: How the passages differ from the graph, if they do.
        caveats: The parts of `reason` that say how the words were stretched to fit an edge.
        implied: A passage implies it, and does not state it. Only a question is settled so.
    """

    status: ClaimStatus
    citations: tuple[str, ...] = ()
    reason: str | None = None
    method: ClaimMethod | None = None
    quotes: tuple[tuple[str, str], ...] = ()
    conflict: str | None = None
    caveats: tuple[str, ...] = ()
    implied: bool = False

    @property
    def settled(self) -> bool:
        """Whether the evidence decides the statement, one way or the other."""
        return self.status in ("supported", "contradicted")


def all_of(verdicts: Iterable[Verdict]) -> Verdict:
    """The verdict on several things that are said together: the worst, with its citations."""
    listed = list(verdicts)
    statuses = {verdict.status for verdict in listed}
    status = next((each for each in _WORST_FIRST if each in statuses), _WORST_FIRST[-1])
    worst = [verdict for verdict in listed if verdict.status == status]
    reasons = list(dict.fromkeys(verdict.reason for verdict in worst if verdict.reason))
    methods = [verdict.method for verdict in worst if verdict.method]
    return Verdict(
        status,
        tuple(dict.fromkeys(id for verdict in worst for id in verdict.citations)),
        " ".join(reasons[:EXAMPLES]) or None,
        "entailment" if "entailment" in methods else next(iter(methods), None),
        tuple(dict.fromkeys(quote for verdict in worst for quote in verdict.quotes)),
        caveats=tuple(dict.fromkeys(each for verdict in worst for each in verdict.caveats)),
        implied=any(verdict.implied for verdict in worst),
    )


def unsupported(reason: str, method: ClaimMethod | None = None) -> Verdict:
    """The verdict on what the evidence does not show."""
    return Verdict("unsupported", (), reason, method)


@dataclass(frozen=True)
class CheckedResult:
    """The conclusions of the answer or diagnosis whose wording is being checked.

    Attributes:
        members: For each kind of `STANDINGS` that applies, the nodes that have that standing.
        count: How many nodes answer the question.
    """

    members: Mapping[str, Collection[Node]] = field(default_factory=dict)
    probabilities: Mapping[Node, float] = field(default_factory=dict)
    verdict: bool | None = None
    choice: int | None = None
    count: int | None = None

    @classmethod
    def of_answer(cls, answer: Answer) -> CheckedResult:
        """The nodes that answer a question, and its verdict or choice."""
        nodes = set(answer.entities if answer.verdict is not False else ())
        members = {"candidate": nodes, "likeliest": nodes}
        return cls(members, verdict=answer.verdict, choice=answer.choice, count=len(nodes))

    @classmethod
    def of_diagnosis(cls, diagnosis: Diagnosis) -> CheckedResult:
        """A patient's own findings, and the candidates with their probabilities."""
        own = [finding for finding in diagnosis.findings if finding.subject == "patient"]
        probabilities = {each.node: each.probability for each in diagnosis.candidates}
        members = {
            "finding": [finding.node for finding in own if finding.status == "present"],
            "no_finding": [finding.node for finding in own if finding.status == "absent"],
            "likeliest": list(probabilities)[:1],
            "candidate": list(probabilities),
        }
        return cls(members, probabilities)
