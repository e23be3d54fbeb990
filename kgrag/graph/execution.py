"""Run a Plan on a store, a whole hop at a time, and keep what led to each result."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from kgrag.core import plan as plans
from kgrag.core.facts import Edge, Step
from kgrag.core.plan import NodeSet, Plan
from kgrag.graph.hierarchy import DOWN
from kgrag.graph.store import Hop, Keys, Link, Store, keys_of

Walk = tuple[Link, ...]
_NOTHING = np.empty(0, np.int64)


@dataclass(frozen=True)
class _Arrivals:
    """The edges by which one stage reached its nodes."""

    hop: Hop
    steps: Sequence[Step]
    negated: bool = False

    @cached_property
    def _by_target(self) -> tuple[Keys, Keys]:
        order = np.argsort(self.hop.target, kind="stable")
        return order, self.hop.target[order].astype(np.int64)

    def links(self, key: int) -> Iterator[Link]:
        order, targets = self._by_target
        for entry in order[targets.searchsorted(key) : targets.searchsorted(key, "right")]:
            step = self.steps[self.hop.step[entry]]
            yield Link(int(self.hop.source[entry]), step, key, self.negated)


def _acts(edge: Edge, wanted: Collection[str]) -> bool:
    actions = edge.qualifiers.get("actions", ())
    listed = [actions] if isinstance(actions, str) else actions
    return edge.relation != plans.BINDS or any(action in wanted for action in listed)


class Execution:
    """The results of plans on one store. Parts that plans share are run once."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._keys: dict[Plan, Keys] = {}
        self._members: dict[Plan, set[int]] = {}
        self._arrivals: dict[Plan, list[_Arrivals]] = {}

    def keys(self, plan: Plan) -> Keys:
        """The plan's whole set of nodes, in the order of their ids.

        A count or a test has the nodes that it looked at, and a choice has those of them that
        are among its options. For `RankPaths` these are the nodes to rank from.
        """
        if plan not in self._keys:
            keys = np.unique(self._run(plan)).astype(np.int64)
            self._keys[plan] = keys[np.argsort(self.store.id_order(keys))]
        return self._keys[plan]

    def verdict(self, plan: plans.Test) -> bool:
        """Whether the test holds."""
        return bool(len(self.keys(plan))) != plan.negated

    def choices(self, plan: plans.Choose) -> list[int]:
        """Every option that fits, counted from 1."""
        found = self.keys(plan.source)
        fits = (np.isin(self.keys(option), found).any() for option in plan.options)
        return [number for number, fit in enumerate(fits, 1) if fit != plan.negated]

    def walks(self, plan: Plan, key: int, limit: int = 1) -> list[Walk]:
        """Walks from the plan's start nodes that show why a node is in its result.

        There are up to `limit` for each part of an intersection, with the most direct first.
        A node that was simply given needs no walk, and has none.
        """
        return list(dict.fromkeys(walk for walk in self._walks(plan, key, limit) if walk))

    def _run(self, plan: Plan) -> Keys:
        match plan:
            case plans.Start(nodes):
                return keys_of(self.store, nodes)
            case plans.Follow(source, steps, kind, negated):
                types = None if kind is None else [kind]
                hop = self.store.hop(self.keys(source), steps, types=types, negated=negated)
                if plan.actions:
                    hop = hop.select(self._acting(hop, plan))
                self._arrivals[plan] = [_Arrivals(hop, steps, negated)]
                return hop.target
            case plans.Subtypes():
                return self._descend(plan)
            case plans.Intersect(parts):
                return reduce(np.intersect1d, map(self.keys, parts))
            case plans.Unite(parts):
                return np.concatenate([_NOTHING, *map(self.keys, parts)])
            case plans.Subtract(source, without):
                return np.setdiff1d(self.keys(source), self.keys(without))
            case plans.Choose(source, options):
                return np.intersect1d(self.keys(source), self.keys(plans.Unite(options)))
        return self.keys(plan.source)

    def _acting(self, hop: Hop, plan: plans.Follow) -> NDArray[np.bool_]:
        """Whether each edge has one of the plan's actions, or is of a relation that has none."""
        ends = zip(hop.source.tolist(), hop.step.tolist(), hop.target.tolist(), strict=True)
        links = [Link(start, plan.steps[step], end, plan.negated) for start, step, end in ends]
        edges = self.store.edges(links)
        return np.array([edge is not None and _acts(edge, plan.actions) for edge in edges], bool)

    def _descend(self, plan: plans.Subtypes) -> Keys:
        seen = frontier = self.keys(plan.source)
        levels = self._arrivals[plan] = []
        while len(frontier):
            hop = self.store.hop(frontier, [DOWN])
            hop = hop.select(~np.isin(hop.target, seen))
            levels.append(_Arrivals(hop, [DOWN]))
            frontier = np.unique(hop.target)
            frontier = frontier[np.argsort(self.store.id_order(frontier))]
            seen = np.concatenate([seen, frontier])
        return seen

    def _holds(self, plan: NodeSet, key: int) -> bool:
        if plan not in self._members:
            self._members[plan] = set(self.keys(plan).tolist())
        return key in self._members[plan]

    def _walks(self, plan: Plan, key: int, limit: int) -> list[Walk]:
        self.keys(plan)
        match plan:
            case plans.Start():
                return [()]
            case plans.Follow(source):
                links = self._arrivals[plan][0].links(key)
                ways = [
                    [(*walk, link) for walk in self._walks(source, link.source, 1)]
                    for link in self._direct_first(source, links, limit)
                ]
                ways.sort(key=lambda way: len(way[0]))
                return [walk for way in ways for walk in way]
            case plans.Subtypes(source):
                for level in self._arrivals[plan]:
                    for link in level.links(key):
                        return [(*walk, link) for walk in self._walks(plan, link.source, 1)]
                return self._walks(source, key, limit)
            case plans.Intersect(parts) | plans.Unite(parts):
                holders = (part for part in parts if self._holds(part, key))
                return [walk for part in holders for walk in self._walks(part, key, limit)]
        return self._walks(plan.source, key, limit)

    def _direct_first(self, source: NodeSet, links: Iterator[Link], limit: int) -> list[Link]:
        """The first `limit` links, those from a node that was named before those from subtypes."""
        if not isinstance(source, plans.Subtypes):
            return list(islice(links, limit))
        return sorted(links, key=lambda link: not self._holds(source.source, link.source))[:limit]
