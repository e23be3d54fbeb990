"""The result of ranking paths."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.record import Record

Basis = Literal["recorded", "inferred", "contradicted"]


@dataclass(frozen=True, slots=True)
class RankedNode(Record):
    """An answer, its score, and the ids of the paths that are cited for it.

    Attributes:
        score: The logarithm of the sum, over all its simple paths, of exp(the path's score).
        basis: "recorded" if an edge says so, "contradicted" if an edge says otherwise and none
            says so, and "inferred" for a prediction.
        against: The ids of recorded edges that speak against it. They add nothing to the score.
        paths: How many paths the score counts.
        remainder: The share of the score that comes from paths that are not cited.
    """

    node: Node
    score: float
    citations: tuple[str, ...]
    basis: Basis = "inferred"
    against: tuple[str, ...] = ()
    paths: int = 0
    remainder: float = 0.0


@dataclass(frozen=True, slots=True)
class Ranking(Record):
    """The result of `paths`: recorded answers, then inferred ones, then contradicted ones.

    Attributes:
        truncated: The edge budget cut the search, so some weak paths are not counted.
        sources: The nodes that the paths start from.
        relation: The relation that was asked about, if any.
        ranker: What scored the paths: "gnn", "weights" or "dwpc".
    """

    answers: tuple[RankedNode, ...]
    evidence: tuple[Evidence, ...]
    truncated: bool = False
    warnings: tuple[str, ...] = ()
    sources: tuple[Node, ...] = ()
    relation: str | None = None
    ranker: str = "dwpc"
