"""Scored answers as records, with their paths fetched from the graph and numbered."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Step
from kgrag.core.ranking import Basis, RankedNode
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.wording import cite
from kgrag.graph.store import Link, Store, fetch_paths
from kgrag.rank.variety import kind_of


class Walk(NamedTuple):
    """A path before it is fetched."""

    links: tuple[Link, ...]
    score: float

    @property
    def steps(self) -> list[Step]:
        """The steps that it takes."""
        return [link.step for link in self.links]


@dataclass(frozen=True)
class Scored:
    """An answer before it is fetched. `paths` counts all its paths, and `cited` are a few."""

    key: int
    score: float
    basis: Basis
    paths: int
    cited: tuple[Walk, ...]


def cite_answers(
    store: Store, answers: Sequence[Scored], objections: Sequence[Walk]
) -> tuple[tuple[RankedNode, ...], tuple[Evidence, ...]]:
    """The answers in the order given, and the evidence: recorded edges, then the best first.

    Args:
        objections: Single edges that speak against the node that they lead to.
    """
    walks = [*objections, *(walk for answer in answers for walk in answer.cited)]
    paths = dict(zip(walks, fetch_paths(store, [walk.links for walk in walks]), strict=True))
    opposing = set(objections)

    def order(walk: Walk) -> tuple[object, ...]:
        ids = [node.id for node in paths[walk].nodes]
        score = round(walk.score, SCORE_DIGITS)
        return len(walk.links) > 1, walk in opposing, -score, ids, walk.steps

    numbers = {walk: number for number, walk in enumerate(sorted(walks, key=order), 1)}
    evidence = {
        walk: cite(store.schema, paths[walk], number, walk.score, kind_of(paths[walk], walk.steps))
        for walk, number in numbers.items()
    }

    def ids(cited: Sequence[Walk]) -> tuple[str, ...]:
        return tuple(evidence[walk].id for walk in sorted(cited, key=numbers.__getitem__))

    ranked = []
    for answer in answers:
        shares = [math.exp(walk.score - answer.score) for walk in answer.cited]
        for walk, share in zip(answer.cited, shares, strict=True):
            evidence[walk] = replace(evidence[walk], share=round(share, SCORE_DIGITS))
        ranked.append(
            RankedNode(
                node=paths[answer.cited[0]].nodes[-1],
                score=round(answer.score, SCORE_DIGITS),
                citations=ids(answer.cited),
                basis=answer.basis,
                against=ids([walk for walk in objections if walk.links[0].target == answer.key]),
                paths=answer.paths,
                remainder=round(max(0.0, 1 - sum(shares)), SCORE_DIGITS),
            )
        )
    return tuple(ranked), tuple(evidence.values())
