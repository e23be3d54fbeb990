"""Which of an answer's paths to cite: the best ones, of as many sorts as there is room for."""

from __future__ import annotations

from functools import cache

import numpy as np

from kgrag.core.evidence import PathKind
from kgrag.core.facts import Path
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask, group, places
from kgrag.rank.counting import Paths
from kgrag.rank.expansion import Neighbourhood
from kgrag.rank.question import is_mechanism, rules

REPEAT_PENALTY = 1.0
"""A path competes with its score less this, for each better path that takes the same steps."""


def kind_of(path: Path) -> PathKind:
    """Whether a path is one recorded edge, a mechanism, or an analogy."""
    if len(path.edges) <= 1:
        return "recorded"
    ends = path.nodes[0].type, path.nodes[-1].type
    # A node that only hierarchy edges part from an end stands for that end.
    real = [hop for hop, edge in enumerate(path.edges) if edge.relation not in rules().hierarchy]
    inner = [node.type for node in path.nodes[real[0] + 1 : real[-1] + 1]] if real else []
    if inner:
        mechanism = all(is_mechanism(type_, ends) for type_ in inner)
    else:
        mechanism = any(end in rules().molecular for end in ends)
    return "mechanistic" if mechanism else "analogy"


@cache
def mechanism_table(type_names: tuple[str, ...]) -> Mask:
    """`is_mechanism` by the positions of types: shape (inner, first end, last end)."""
    linking = np.array(
        [[is_mechanism(inner, [end]) for end in type_names] for inner in type_names], bool
    ).reshape(len(type_names), len(type_names))
    return linking[:, :, None] & linking[:, None, :]


def mechanistic(around: Neighbourhood, paths: Paths, table: Mask) -> Mask:
    """Which paths have only links of a mechanism between their ends."""
    reached = around.types[around.edges.target[paths.edges]]
    first = around.types[around.edges.source[paths.edges[0]]]
    last = reached[paths.length - 1, np.arange(len(paths))]
    keep = np.ones(len(paths), bool)
    for hop, inner in enumerate(reached[:-1], 1):
        keep &= table[inner, first, last] | (paths.length <= hop)
    return keep


def choose(around: Neighbourhood, paths: Paths, scores: Floats, table: Mask, room: int) -> Keys:
    """The positions of up to `room` paths for each answer.

    Single edges go first. Then come the best path, the best mechanism and the best of two hops,
    and then the rest by score, held back where they repeat the steps of a better one.
    """
    steps = paths.steps(around)
    sorts = group(paths.answer, *steps)[1]
    rounded = scores.round(SCORE_DIGITS)
    rivals = _best_of_each(sorts, rounded, room)
    # Equal scores go by the ids of the paths' nodes, then by their steps.
    nodes = np.where(steps[:, rivals] == 0, -1, around.edges.target[paths.edges[:, rivals]])
    starts = around.edges.source[paths.edges[0, rivals]]
    rivals = rivals[np.lexsort((*steps[::-1, rivals], *nodes[::-1], starts))]

    few, rounded = paths.select(rivals), rounded[rivals]
    merit = rounded - REPEAT_PENALTY * places(sorts[rivals], rounded)
    inferred = few.length > 1
    mechanism = inferred & mechanistic(around, few, table)
    contests = inferred, mechanism, mechanism & (few.length == 2)
    leading = np.any([_leaders(few.answer, eligible, rounded) for eligible in contests], axis=0)
    lift = np.ptp(merit) + 1 if len(merit) else 0
    merit += lift * np.where(inferred, leading, 2)
    return rivals[places(few.answer, merit) < room]


def _leaders(groups: Keys, eligible: Mask, scores: Floats) -> Mask:
    return eligible & (places(groups, np.where(eligible, scores, -np.inf)) == 0)


def _best_of_each(groups: Keys, scores: Floats, count: int) -> Keys:
    """The positions of each group's `count` best scores and those that tie, without a full sort."""
    size = int(groups.max(initial=0)) + 1
    near = np.arange(len(groups))
    if size * count < len(groups):
        # Deal each group into `count` lots. The lowest of their bests is at most its last place.
        bests = np.full(size * count, -np.inf)
        np.maximum.at(bests, groups * count + near % count, scores)
        near = near[scores >= bests.reshape(size, count).min(axis=1)[groups]]
    cutoff = np.full(size, -np.inf)
    final = near[places(groups[near], scores[near]) == count - 1]
    cutoff[groups[final]] = scores[final]
    return near[scores[near] >= cutoff[groups[near]]]
