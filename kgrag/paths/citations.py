"""Which of an answer's paths to cite, and the cited paths as numbered evidence."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from kgrag.core.evidence import Evidence, PathKind
from kgrag.core.facts import Path, Step
from kgrag.core.ranking import Basis, RankedNode
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.verbalise import cite
from kgrag.graph.store import Keys, Link, Store, fetch_paths
from kgrag.paths.counting import Paths
from kgrag.paths.expansion import Expansion
from kgrag.paths.query import Transit, rules, transit
from kgrag.rank.arrays import Floats, Mask, group, places

REPEAT_PENALTY = 1.0
"""A path competes with its score less this, for each better path that takes the same steps."""


def kind_of(path: Path, steps: Sequence[Step]) -> PathKind:
    """Whether a path that takes these steps is one recorded edge, a mechanism, or an analogy."""
    if len(steps) <= 1:
        return "recorded"
    ends = path.nodes[0].type, path.nodes[-1].type
    # A node that only hierarchy edges part from an end stands for that end.
    real = [hop for hop, step in enumerate(steps) if step.relation not in rules().hierarchy]
    if len(real) > 1:
        mechanism = all(
            transit(path.nodes[hop].type, ends)
            >= _needed(steps[hop - 1].reverse != steps[hop].reverse)
            for hop in range(real[0] + 1, real[-1] + 1)
        )
    else:
        mechanism = any(end in rules().molecular for end in ends)
    return "mechanistic" if mechanism else "analogy"


def _needed(turning: Mask | bool) -> Keys | int:
    return Transit.WITHOUT_TURNING.value + turning


@cache
def mechanism_table(type_names: tuple[str, ...]) -> Keys:
    """`transit` by the positions of types: shape (inner, first end, last end)."""
    by_end = np.array([[transit(inner, [end]) for end in type_names] for inner in type_names])
    table: Keys = np.minimum(by_end[:, :, None], by_end[:, None, :])
    for position, end in enumerate(type_names):
        table[:, position, position] = [transit(inner, [end, end]) for inner in type_names]
    return table


def mechanistic(expansion: Expansion, paths: Paths, table: Keys) -> Mask:
    """Which paths pass all their inner nodes as a mechanism may."""
    reached = expansion.types[expansion.edges.target[paths.edges]]
    reverse = np.array([step.reverse for step in expansion.steps])[
        expansion.edges.step[paths.edges]
    ]
    first = expansion.types[expansion.edges.source[paths.edges[0]]]
    last = reached[paths.length - 1, np.arange(len(paths))]
    keep = np.ones(len(paths), bool)
    for hop, inner in enumerate(reached[:-1], 1):
        allowed = table[inner, first, last] >= _needed(reverse[hop - 1] != reverse[hop])
        keep &= allowed | (paths.length <= hop)
    return keep


def incidental(expansion: Expansion, paths: Paths, type_names: Sequence[str]) -> Mask:
    """Which paths join a drug and a disease by a side effect, which explains no benefit."""
    first = expansion.types.take(expansion.edges.source.take(paths.edges[0]))
    last = expansion.types.take(expansion.edges.target.take(paths.last_edges))
    alike = np.array([name in rules().alike for name in type_names])
    unlike: Mask = alike.take(first) & alike.take(last) & (first != last)
    return unlike & _taking(expansion, paths, rules().incidental) if unlike.any() else unlike


def explained(expansion: Expansion, paths: Paths, eligible: Mask) -> Mask:
    """Which paths lead to an answer that an eligible path through a drug's target leads to."""
    through_target = eligible & _taking(expansion, paths, rules().targets)
    return np.isin(paths.answer, paths.answer[through_target])


def _taking(expansion: Expansion, paths: Paths, relations: Sequence[str]) -> Mask:
    listed = np.array([step.relation in relations for step in expansion.steps])
    return np.asarray(
        np.append(listed.take(expansion.edges.step), False).take(paths.edges).any(axis=0)
    )


def choose(
    expansion: Expansion, paths: Paths, scores: Floats, table: Keys, room: int
) -> tuple[Keys, float]:
    """The positions of up to `room` paths for each answer, and the bar that they set.

    Single edges go first. Then come the best path, the best mechanism and the best of two hops,
    and then the rest by score, held back where they repeat the steps of a better one.
    With one answer, a further path of three hops that scores below the bar would change nothing.
    """
    steps = paths.steps(expansion)
    metapaths = group(paths.answer, *steps)[1]
    rounded = scores.round(SCORE_DIGITS)
    rivals = _best_of_each(metapaths, rounded, room)
    # Equal scores go by the ids of the paths' nodes, then by their steps.
    nodes = np.where(steps[:, rivals] == 0, -1, expansion.edges.target[paths.edges[:, rivals]])
    starts = expansion.edges.source[paths.edges[0, rivals]]
    rivals = rivals[np.lexsort((*steps[::-1, rivals], *nodes[::-1], starts))]

    few, rounded = paths.select(rivals), rounded[rivals]
    merit = rounded - REPEAT_PENALTY * places(metapaths[rivals], rounded)
    inferred = few.length > 1
    mechanism = inferred & mechanistic(expansion, few, table)
    contests = inferred, mechanism, mechanism & (few.length == 2)
    leading, order = np.zeros(len(few), bool), np.lexsort((-rounded, few.answer))
    for eligible in contests:
        entrants = order[eligible[order]]
        answers = few.answer[entrants]
        leading[entrants[:1]] = leading[entrants[1:][answers[1:] > answers[:-1]]] = True
    lift = np.ptp(merit) + 1 if len(merit) else 0
    chosen = places(few.answer, merit + lift * np.where(inferred, leading, 2)) < room
    bar = merit[chosen & inferred & ~leading].min(initial=rounded[mechanism].max(initial=-np.inf))
    return rivals[chosen], float(bar) if chosen.sum() == room else -math.inf


def _best_of_each(groups: Keys, scores: Floats, count: int) -> Keys:
    """The positions of each group's `count` best scores and those that tie, without a full sort."""
    size = int(groups.max(initial=0)) + 1
    near = np.arange(len(groups))
    if size * count < len(groups):
        # Deal each group into `count` lots. The lowest of their bests is at most its last place.
        bests = np.full(size * count, -np.inf)
        lots = np.tile(np.arange(count), len(groups) // count + 1)[: len(groups)]
        np.maximum.at(bests, groups * count + lots, scores)
        near = np.flatnonzero(scores >= bests.reshape(size, count).min(axis=1).take(groups))
    cutoff = np.full(size, -np.inf)
    final = near[places(groups[near], scores[near]) == count - 1]
    cutoff[groups[final]] = scores[final]
    return near[scores[near] >= cutoff[groups[near]]]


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
    shares = {walk: math.exp(walk.score - one.score) for one in answers for walk in one.cited}
    evidence = {}
    for walk, number in numbers.items():
        path, share = paths[walk], shares.get(walk)
        kind = kind_of(path, walk.steps)
        evidence[walk] = cite(store.schema, path, number, walk.score, kind, share=share)

    def ids(cited: Sequence[Walk]) -> tuple[str, ...]:
        return tuple(evidence[walk].id for walk in sorted(cited, key=numbers.__getitem__))

    ranked = []
    for answer in answers:
        ranked.append(
            RankedNode(
                node=paths[answer.cited[0]].nodes[-1],
                score=round(answer.score, SCORE_DIGITS),
                citations=ids(answer.cited),
                basis=_basis(answer, [paths[walk] for walk in answer.cited]),
                against=ids([walk for walk in objections if walk.links[0].target == answer.key]),
                paths=answer.paths,
                remainder=round(
                    max(0.0, 1 - sum(map(shares.__getitem__, answer.cited))), SCORE_DIGITS
                ),
            )
        )
    return tuple(ranked), tuple(evidence.values())


def _basis(answer: Scored, cited: Sequence[Path]) -> Basis:
    """What a model wrote is no record, unless an independent source has an edge too."""
    direct = {path.edges[0].origin for path in cited if len(path.edges) == 1}
    return "inferred" if answer.basis == "recorded" and direct == {"drafted"} else answer.basis
