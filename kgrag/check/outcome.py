"""What a result concluded, which a sentence may repeat although no edge says it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kgrag.core.answer import Answer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.facts import Node


@dataclass(frozen=True)
class Outcome:
    """A result's conclusions.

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
    def of_answer(cls, answer: Answer) -> Outcome:
        """The nodes that answer a question, and its verdict or choice."""
        nodes = set(answer.entities if answer.verdict is not False else ())
        members = {"candidate": nodes, "likeliest": nodes}
        return cls(members, verdict=answer.verdict, choice=answer.choice, count=len(nodes))

    @classmethod
    def of_diagnosis(cls, diagnosis: Diagnosis) -> Outcome:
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
