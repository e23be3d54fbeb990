"""The paths of a graph that could bear on a statement."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from kgrag.core.facts import Node, Path, Step
from kgrag.core.plan import HIERARCHY
from kgrag.graph.store import Keys, Link, Store, fetch_paths, keys_of
from kgrag.plan.families import Families

UP = Step(HIERARCHY)
_EXAMPLES = 3


class Search:
    """Looks in one graph."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._families = Families(store)

    def numbered_subtypes(self, nodes: Sequence[Node]) -> list[Node]:
        """The diseases that count as these by name, in a graph without a hierarchy of them."""
        diseases = (node for node in nodes if node.type == "disease")
        return [member for node in diseases for member in self._families.members(node.name)]

    def between(self, left: Sequence[Node], right: Sequence[Node]) -> list[Path]:
        """Every edge between the two, of any relation and either polarity."""
        steps, starts, ends = self._store.schema.steps, self._keys(left), self._keys(right)
        links = [
            link for negated in (False, True) for link in self._links(starts, steps, ends, negated)
        ]
        return fetch_paths(self._store, [[link] for link in links])

    def through_subtypes(
        self, left: Sequence[Node], steps: Collection[Step], right: Sequence[Node]
    ) -> list[Path]:
        """A few paths by one of the steps to a subtype of `right`, and on up the hierarchy."""
        usable = sorted(set(steps) & set(self._store.schema.steps))
        goals = set(self._keys([*right, *self.numbered_subtypes(right)]).tolist())
        types = {node.type for node in right}
        first = self._links(self._keys(left), usable, types=types)
        level: dict[int, tuple[Link, ...]] = {link.target: (link,) for link in first}
        walks = dict(level)
        while level and not goals.intersection(level):
            links = self._links(np.array(list(level), np.int64), [UP])
            level = {
                link.target: (*walks[link.source], link)
                for link in links
                if link.target not in walks
            }
            walks |= level
        reached = [walk for key, walk in level.items() if key in goals]
        return fetch_paths(self._store, reached[:_EXAMPLES])

    def leaving(
        self, left: Sequence[Node], steps: Collection[Step], types: Collection[str]
    ) -> tuple[int, list[Path]]:
        """How many nodes the steps lead to, and the edges to the first few."""
        usable = sorted(set(steps) & set(self._store.schema.steps))
        links = self._links(self._keys(left), usable, types=types or None)
        examples = fetch_paths(self._store, [[link] for link in links[:_EXAMPLES]])
        return len({link.target for link in links}), examples

    def _keys(self, nodes: Sequence[Node]) -> Keys:
        return keys_of(self._store, list(dict.fromkeys(nodes)))

    def _links(
        self,
        starts: Keys,
        steps: Sequence[Step],
        ends: Keys | None = None,
        negated: bool = False,
        types: Collection[str] | None = None,
    ) -> list[Link]:
        if not steps:
            return []
        hop = self._store.hop(starts, steps, into=ends, negated=negated, types=types)
        columns = zip(hop.source.tolist(), hop.step.tolist(), hop.target.tolist(), strict=True)
        return [Link(source, steps[step], target, negated) for source, step, target in columns]
