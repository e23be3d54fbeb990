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


@dataclass(frozen=True, slots=True)
class Answer(Record):
    """The result of `ask`.

    Attributes:
        entities: The whole answer set, however few the text names.
        verdict: For a true-or-false question; None if it could not be judged.
        choice: For a multiple-choice question, counted from 1.
        basis: Whether the graph records the answer, suggests it, or has no such edge.
        evidence: Best first.
    """

    text: str
    route: Route = "none"
    entities: tuple[Node, ...] = ()
    verdict: bool | None = None
    choice: int | None = None
    basis: Basis | None = None
    evidence: tuple[Evidence, ...] = ()
    claims: tuple[Claim, ...] = ()
    warnings: tuple[str, ...] = ()
    truncated: bool = False
    plan: Plan | None = field(default=None, metadata=NOT_IN_JSON, repr=False)
