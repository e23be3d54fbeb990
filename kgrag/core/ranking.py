"""The result of ranking paths."""

from __future__ import annotations

from dataclasses import dataclass

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.record import Record


@dataclass(frozen=True, slots=True)
class RankedNode(Record):
    """An answer, its score, and the ids of the paths that are cited for it."""

    node: Node
    score: float
    citations: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ranking(Record):
    """The result of `paths`. `truncated` says that the edge budget cut the search."""

    answers: tuple[RankedNode, ...]
    evidence: tuple[Evidence, ...]
    truncated: bool = False
    warnings: tuple[str, ...] = ()
