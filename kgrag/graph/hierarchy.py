"""Ancestors and descendants in a graph's hierarchy, fetched a level at a time and remembered."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from kgrag.core.facts import Step
from kgrag.graph.store import Store


class Lineage:
    """Follows one step, such as `subclass_of`, as far as it goes."""

    def __init__(self, store: Store, step: Step) -> None:
        self._store, self._step = store, step
        self._next: dict[int, list[int]] = {}

    def of(self, keys: Iterable[int]) -> list[Mapping[int, int]]:
        """For each key, the steps to each node that it reaches, itself included, nearest first."""
        keys = list(keys)
        self._fetch(set(keys))
        return [self._reached(key) for key in keys]

    def _fetch(self, frontier: set[int]) -> None:
        fetched: dict[int, list[int]] = {}
        while frontier := {key for key in frontier if key not in self._next and key not in fetched}:
            hop = self._store.hop(np.array(sorted(frontier), np.int64), [self._step])
            fetched |= {key: [] for key in frontier}
            for source, target in zip(hop.source.tolist(), hop.target.tolist(), strict=True):
                fetched[source].append(target)
            frontier = set(hop.target.tolist())
        # All at once, so that another thread never sees a node without those beyond it.
        self._next.update(fetched)

    def _reached(self, key: int) -> dict[int, int]:
        steps, queue = {key: 0}, [key]
        for node in queue:
            for beyond in self._next[node]:
                if beyond not in steps:
                    steps[beyond] = steps[node] + 1
                    queue.append(beyond)
        return steps
