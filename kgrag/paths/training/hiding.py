"""A graph seen without some of its edges, for training and for measuring."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from kgrag.core.facts import Edge, Step
from kgrag.graph.store import Hop, Keys, Link, Store
from kgrag.rank.arrays import Mask


class Triple(NamedTuple):
    """A positive edge, by the keys of its ends."""

    subject: int
    relation: str
    object: int


class _Gaps:
    """The hidden edges of one step."""

    def __init__(self, pairs: Collection[tuple[int, int]]) -> None:
        self.pairs = pairs
        self._sources = np.sort([source for source, _ in pairs])

    def lost(self, keys: Keys) -> Keys:
        """How many hidden edges leave each node."""
        return np.searchsorted(self._sources, keys, "right") - np.searchsorted(self._sources, keys)

    def cover(self, sources: Keys, targets: Keys) -> Mask:
        """Which of these edges are hidden."""
        hidden = self.lost(sources) > 0
        suspects = zip(sources[hidden].tolist(), targets[hidden].tolist(), strict=True)
        hidden[hidden] = [pair in self.pairs for pair in suspects]
        return hidden


class HidingStore:
    """A `Store` that lacks some of another's edges, in both directions and in every degree."""

    def __init__(self, store: Store, hidden: Iterable[Triple]) -> None:
        self._store = store
        pairs: dict[Step, set[tuple[int, int]]] = {}
        for subject, relation, object_ in hidden:
            pairs.setdefault(Step(relation), set()).add((subject, object_))
            pairs.setdefault(store.schema.opposite(Step(relation)), set()).add((object_, subject))
        self._gaps = {step: _Gaps(ends) for step, ends in pairs.items()}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def degrees(self, keys: Keys, steps: Sequence[Step]) -> Keys:
        degrees = self._store.degrees(keys, steps).copy()
        for position, step in enumerate(steps):
            if step in self._gaps:
                degrees[:, position] -= self._gaps[step].lost(keys)
        return degrees

    def hop(
        self,
        frontier: Keys,
        steps: Sequence[Step],
        *,
        types: Collection[str] | None = None,
        into: Keys | None = None,
        negated: bool = False,
    ) -> Hop:
        hop = self._store.hop(frontier, steps, types=types, into=into, negated=negated)
        if negated or self._gaps.keys().isdisjoint(steps):
            return hop
        leaving, arriving = hop.source_degree.copy(), hop.target_degree.copy()
        hidden = np.zeros(len(hop), bool)
        for position, step in enumerate(steps):
            if step in self._gaps:
                taken = np.flatnonzero(hop.step == position)
                sources, targets = hop.source[taken], hop.target[taken]
                hidden[taken] = self._gaps[step].cover(sources, targets)
                leaving[taken] -= self._gaps[step].lost(sources)
                arriving[taken] -= self._gaps[self._store.schema.opposite(step)].lost(targets)
        hop = replace(hop, source_degree=leaving, target_degree=arriving)
        return hop.select(~hidden) if hidden.any() else hop

    def edges(self, links: Sequence[Link]) -> list[Edge | None]:
        found = zip(links, self._store.edges(links), strict=True)
        return [None if self._hides(link) else edge for link, edge in found]

    def scan(self, relation: str) -> pa.Table:
        table = self._store.scan(relation)
        if Step(relation) not in self._gaps:
            return table
        ends = table["subject"].to_numpy(), table["object"].to_numpy()
        hidden = self._gaps[Step(relation)].cover(*ends) & ~table["negated"].to_numpy()
        return table.filter(pa.array(~hidden))

    def _hides(self, link: Link) -> bool:
        gaps = None if link.negated else self._gaps.get(link.step)
        return gaps is not None and (link.source, link.target) in gaps.pairs


def triples(store: Store, relation: str, *, most: int | None = None) -> list[Triple]:
    """The positive edges of a relation and of those that count as it, in the order of their ids.

    Args:
        most: Of a relation with more edges than this, give this many, evenly spaced.
    """
    found = []
    for member in store.schema.family(relation):
        table = store.scan(member)
        positive = ~table["negated"].to_numpy()
        ends = np.stack([table[end].to_numpy()[positive] for end in ("subject", "object")])
        ends = ends[:, np.lexsort(store.id_order(ends.ravel()).reshape(2, -1)[::-1])]
        if most is not None and ends.shape[1] > most:
            ends = ends[:, np.arange(most) * ends.shape[1] // most]
        found += [Triple(subject, member, object_) for subject, object_ in ends.T.tolist()]
    return found
