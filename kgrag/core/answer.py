"""The answer to a question."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.plan import Plan
from kgrag.core.record import NOT_IN_JSON, Record

Route = Literal["graph", "text", "both", "none"]
Basis = Literal["recorded", "inferred", "absent"]
Conclusion = Literal["yes", "no", "unknown"]


@dataclass(frozen=True, slots=True)
class PlanStep(Record):
    """One step of the plan in words, and how many nodes it gave."""

    text: str
    size: int


@dataclass(frozen=True, slots=True)
class Answer(Record):
    """The result of `ask`.

    Attributes:
        reason: Why the question took this route.
        entities: The whole answer set, however few the text names.
        verdict: For a true-or-false question, what the graph records; None if it cannot judge.
        conclusion: For a yes-or-no question, what a person may take away. A missing edge is
            `unknown`, unless passages settle it.
        choice: For a multiple-choice question, counted from 1.
        basis: Whether the graph records the answer, suggests it, or has no such edge.
        evidence: Best first.
        about: The nodes that the question was read as naming.
        steps: The plan in words, each step after those that it uses.
        plan: None if the question could not be planned.
        unread: Words of the question that the plan does not account for.
        unknown: Names in the question that the graph lacks.
        prompt: What an LLM was sent, or would be.
    """

    text: str
    route: Route = "none"
    reason: str = ""
    entities: tuple[Node, ...] = ()
    verdict: bool | None = None
    choice: int | None = None
    basis: Basis | None = None
    evidence: tuple[Evidence, ...] = ()
    claims: tuple[Claim, ...] = ()
    warnings: tuple[str, ...] = ()
    truncated: bool = False
    about: tuple[Node, ...] = ()
    steps: tuple[PlanStep, ...] = ()
    conclusion: Conclusion | None = None
    plan: Plan | None = field(default=None, metadata=NOT_IN_JSON, repr=False)
    unread: tuple[str, ...] = field(default=(), metadata=NOT_IN_JSON, repr=False)
    unknown: tuple[str, ...] = field(default=(), metadata=NOT_IN_JSON, repr=False)
    prompt: str | None = field(default=None, metadata=NOT_IN_JSON, repr=False)
