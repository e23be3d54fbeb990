"""Fetch the edges that paths from some nodes can use, a whole hop at a time.

Every choice here depends on scores and on the order of ids, never on keys, so both stores give
the same arrays.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from kgrag.core.facts import Step
from kgrag.graph.store import Hop, Keys, Link, Store
from kgrag.paths.query import PathQuery
from kgrag.rank.arrays import Floats, Mask, renumber, total, within_budget

DAMPING = 0.4
"""DWPC's exponent for degrees, as Rephetio chose it."""

EDGE_BUDGET = 300_000
"""How many edges one hop may fetch. On Hetionet that covers almost every drug and disease."""

# Between two given nodes most of the edges that are looked at are not fetched, which costs less.
_MEETING_BUDGETS = 10
# A side with this few edges for each node of the other is fetched without measuring the other.
_CHEAP_SIDE = 100
_SAMPLED_NODES = 256
_TABLED_DEGREES = 2**16


class Unlisted(NamedTuple):
    """Paths that are only summed: their number, their DWPC, and a score that none reaches."""

    paths: int = 0
    mass: float = 0.0
    ceiling: float = -math.inf


@dataclass(frozen=True)
class Layers:
    """The edges that each hop of a path may take, by the store's keys. The last ends any path."""

    sources: Keys
    targets: Keys | None
    hops: tuple[Hop, ...]
    budget: float
    truncated: bool
    unlisted: Unlisted = Unlisted()


@dataclass(frozen=True)
class Expansion:
    """The edges of every path that a question counts.

    Nodes are numbered from 0 in the order of their ids.

    Attributes:
        keys: (nodes,) each node's key in the store.
        types: (nodes,) each node's type, as a position in the store's `type_names`.
        sources: The nodes that paths start from.
        edges: Walked away from the sources. `step` is a position in `steps`.
        dwpc: (edges,) the logarithm of each edge's factor in the degree-weighted path count.
        inner: For each hop but a path's last, the edges that it may take.
        last: The edges that may end a path, all of which lead to a possible answer.
    """

    keys: Keys
    types: Keys
    sources: Keys
    steps: tuple[Step, ...]
    edges: Hop
    dwpc: Floats
    inner: tuple[Keys, ...]
    last: Keys
    truncated: bool

    def links(self, edges: Keys) -> list[Link]:
        """Some edges, as the store knows them."""
        sources, targets = (self.keys[end[edges]] for end in (self.edges.source, self.edges.target))
        steps = [self.steps[step] for step in self.edges.step[edges]]
        return list(map(Link, sources.tolist(), steps, targets.tolist()))


def dwpc(hop: Hop) -> Floats:
    """The logarithm of each edge's factor in the degree-weighted path count."""
    degrees = np.multiply(hop.source_degree, hop.target_degree, dtype=np.float64)
    scores: Floats = np.log(degrees, out=degrees)
    scores *= -DAMPING
    if hop.confidence.min(initial=1) < 1:
        scores += np.log(hop.confidence, dtype=np.float64)
    return scores


def factors(hop: Hop) -> Floats:
    """Each edge's factor itself. Looking powers up is several times faster than taking them."""
    if max(hop.source_degree.max(initial=0), hop.target_degree.max(initial=0)) >= _TABLED_DEGREES:
        return np.asarray(np.exp(dwpc(hop)))
    found: Floats = _powers().take(hop.source_degree)
    found *= _powers().take(hop.target_degree)
    found *= hop.confidence
    return found


@cache
def _powers() -> Floats:
    return np.asarray(np.arange(_TABLED_DEGREES, dtype=np.float64).clip(1) ** -DAMPING)


def fetch_layers(
    store: Store, question: PathQuery, sources: Keys, targets: Keys | None, budget: float
) -> Layers:
    """The edges from the sources to the targets or, without targets, to the answer types."""
    expander = _Expander(store, question, budget)
    hops = expander.spread(sources) if targets is None else expander.meet(sources, targets)
    return Layers(sources, targets, tuple(hops), budget, expander.truncated)


def expand(store: Store, question: PathQuery, layers: Layers) -> Expansion:
    """The layers as one graph."""
    edges, sources = Hop.joined(layers.hops), layers.sources
    keys, ends = _in_id_order(store, np.concatenate([sources, edges.source, edges.target]))
    starts, source, target = np.split(ends, [len(sources), len(sources) + len(edges)])
    bounds = np.cumsum([len(hop) for hop in layers.hops[:-1]], dtype=np.intp)
    *inner, last = np.split(np.arange(len(edges)), bounds)
    return Expansion(
        keys=keys,
        types=store.type_codes(keys),
        sources=np.sort(starts),
        steps=question.steps,
        edges=replace(edges, source=source, target=target),
        dwpc=dwpc(edges),
        inner=tuple(inner),
        last=last,
        truncated=layers.truncated,
    )


def _in_id_order(store: Store, keys: Keys) -> tuple[Keys, Keys]:
    """The distinct keys in the order of their ids, and each key's position among them."""
    distinct, positions = renumber(keys)
    ranks = store.id_order(distinct)
    if (ranks[:-1] <= ranks[1:]).all():
        return distinct, positions
    order = np.argsort(ranks, kind="stable")
    return distinct[order], np.argsort(order)[positions]


def _among(keys: Keys, few: Keys) -> Mask:
    return np.asarray(keys == few[0] if len(few) == 1 else np.isin(keys, few))


def _only(hop: Hop, wanted: Mask) -> Hop:
    return hop if wanted.all() else hop.select(np.flatnonzero(wanted))


@dataclass(frozen=True)
class _Frontier:
    """Keys in the order of their ids."""

    keys: Keys
    weigh: Callable[[], Floats]

    @cached_property
    def strength(self) -> Floats:
        """The degree-weighted count of the walks to each. Only a hop past its budget needs it."""
        return self.weigh()


class _Expander:
    def __init__(self, store: Store, question: PathQuery, budget: float) -> None:
        self._store, self._question, self._budget = store, question, budget
        self._numbers = {step: number for number, step in enumerate(question.steps)}
        self._ends = {step: store.schema.ends(step) for step in question.steps}
        self.truncated = False

    def spread(self, sources: Keys) -> list[Hop]:
        """The inner hops that can still lead to an answer type, and the hop that does."""
        frontiers, hops = [self._frontier(sources)], []
        for left in range(self._question.max_hops - 1, 0, -1):
            hops.append(self._hop(frontiers[-1], self._types_within(left)))
            frontiers.append(self._beyond(frontiers[-1], hops[-1]))
        everywhere = self._frontier(
            np.concatenate([frontier.keys for frontier in frontiers]),
            # A recorded edge is never lost to the budget, so the sources go first.
            lambda: np.concatenate(
                [np.full(len(sources), np.inf), *(later.strength for later in frontiers[1:])]
            ),
        )
        return [*hops, self._hop(everywhere, self._question.answer_types)]

    def meet(self, sources: Keys, targets: Keys) -> list[Hop]:
        """The same, for given targets: the last hop is walked back, and no other reaches one."""
        front, ends = self._frontier(sources), self._frontier(targets)
        if self._question.max_hops == 1:
            return [self._between(front, ends)]
        arrivals = self._fetch(ends.keys, self._question.steps)
        allowed = np.array([name in self._question.via for name in self._store.type_names])
        passable = allowed[self._store.type_codes(arrivals.target)]
        passable &= ~_among(arrivals.target, targets)
        back, hops = self._beyond(ends, _only(arrivals, passable)), []
        for left in range(self._question.max_hops - 1, 1, -1):
            hop = self._hop(front, self._types_within(left))
            hops.append(_only(hop, ~_among(hop.target, targets)))
            front = self._beyond(front, hops[-1])
        return [*hops, self._between(front, back), self._turned(arrivals)]

    def _hop(self, frontier: _Frontier, types: Collection[str]) -> Hop:
        steps = self._steps(self._types_of(frontier), types)
        if self._budget == math.inf:
            return self._fetch(frontier.keys, steps, types=types)
        keys = self._afford(frontier, self._costs(frontier.keys, steps), self._budget)
        return self._fetch(keys, steps, types=types)

    def _between(self, front: _Frontier, back: _Frontier) -> Hop:
        """The edges from one frontier to the other, looked for from the side that has fewer."""
        front_types, back_types = self._types_of(front), self._types_of(back)
        sides = [(front, back, front_types, back_types), (back, front, back_types, front_types)]
        budget, offers = self._budget * _MEETING_BUDGETS, []
        for near, far, starts, ends in sorted(sides, key=lambda side: len(side[0].keys)):
            steps = self._steps(starts, ends)
            # With no budget, either side gives the same edges, so a sample may choose.
            stride = 1 if budget < math.inf else len(near.keys) // _SAMPLED_NODES + 1
            offers.append((self._costs(near.keys[::stride], steps) * stride, near, far, steps))
            if offers[-1][0].sum() <= min(budget, _CHEAP_SIDE * len(far.keys)):
                break
        costs, near, far, steps = min(offers, key=lambda one: (one[0].sum(), one[1] is back))
        keys = self._afford(near, costs, budget) if budget < math.inf else near.keys
        hop = self._fetch(keys, steps, into=far.keys)
        return hop if near is front else self._turned(hop)

    def _costs(self, keys: Keys, steps: Sequence[Step]) -> Keys:
        costs: Keys = np.einsum("ns->n", self._store.degrees(keys, steps), dtype=np.int64)
        return costs

    def _afford(self, frontier: _Frontier, costs: Keys, budget: float) -> Keys:
        """The nodes to expand. Past the budget, those with the least strength per edge go."""
        keep = costs > 0
        if costs.sum() > budget:
            affordable = within_budget(frontier.strength / np.maximum(costs, 1), costs, budget)
            self.truncated |= bool((keep & ~affordable).any())
            keep &= affordable
        return frontier.keys[keep]

    def _fetch(
        self,
        keys: Keys,
        steps: Sequence[Step],
        *,
        types: Collection[str] | None = None,
        into: Keys | None = None,
    ) -> Hop:
        if types is not None and all(end in types for s in steps for _, end in self._ends[s]):
            types = None
        hop = self._store.hop(keys, steps, types=types, into=into)
        if steps is self._question.steps:
            return hop
        return replace(hop, step=self._positions(steps).take(hop.step))

    def _turned(self, hop: Hop) -> Hop:
        """The same edges, walked the other way."""
        return Hop(
            source=hop.target,
            step=self._opposites.take(hop.step),
            target=hop.source,
            source_degree=hop.target_degree,
            target_degree=hop.source_degree,
            confidence=hop.confidence,
        )

    @cached_property
    def _opposites(self) -> Keys:
        return self._positions([self._store.schema.opposite(step) for step in self._question.steps])

    def _positions(self, steps: Sequence[Step]) -> Keys:
        return np.array([self._numbers[step] for step in steps], np.int32)

    def _frontier(self, keys: Keys, weigh: Callable[[], Floats] | None = None) -> _Frontier:
        def summed() -> Floats:
            positions = _in_id_order(self._store, keys)[1]
            return total(positions, weigh() if weigh else np.ones(len(keys)))

        # `np.unique` takes three times as long.
        ordered = np.sort(keys)
        distinct = np.concatenate(
            [ordered[:1], ordered[1:][ordered[1:] > ordered[:-1]]], dtype=np.intp
        )
        return _Frontier(
            distinct[np.argsort(self._store.id_order(distinct), kind="stable")], summed
        )

    def _beyond(self, frontier: _Frontier, hop: Hop) -> _Frontier:
        def weigh() -> Floats:
            known = len(frontier.keys)
            numbers = renumber(np.concatenate([frontier.keys, hop.source]))[1]
            arriving = total(numbers[:known], frontier.strength)[numbers[known:]]
            return np.asarray(arriving * np.exp(dwpc(hop)))

        return self._frontier(hop.target, weigh)

    def _types_of(self, frontier: _Frontier) -> set[str]:
        codes = np.flatnonzero(np.bincount(self._store.type_codes(frontier.keys)))
        return {self._store.type_names[code] for code in codes}

    def _steps(self, starts: Collection[str], ends: Collection[str]) -> list[Step]:
        pairs = set(product(starts, ends))
        return [step for step, joined in self._ends.items() if not pairs.isdisjoint(joined)]

    def _types_within(self, hops: int) -> set[str]:
        """The types from which an answer type is from one to `hops` steps away."""
        pairs = frozenset().union(*self._ends.values())
        types: set[str] = set()
        for _ in range(hops):
            goals = types | self._question.answer_types
            types = {start for start, end in pairs if end in goals}
        return types & self._question.via
