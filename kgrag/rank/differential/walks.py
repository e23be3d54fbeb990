"""The walks through the graph that lie behind the index's entries."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kgrag.core.findings import HAS_KIND, IS_A, finding_steps
from kgrag.core.schema import Schema
from kgrag.graph.store import Link
from kgrag.rank.differential.index import FindingIndex

_REMEMBERED_CLIMBS = 20_000


class Walks:
    """Turns positions in a `FindingIndex` back into links between keys."""

    def __init__(self, schema: Schema, index: FindingIndex) -> None:
        self._index = index
        self._steps = finding_steps(schema)
        self.climb = lru_cache(maxsize=_REMEMBERED_CLIMBS)(self._climb)
        """The links of a shortest way up from a term to one of its ancestors."""

    def descend(self, ancestor: int, term: int) -> list[Link]:
        """The links of a shortest way down from a term's ancestor to the term."""
        return [Link(up.target, HAS_KIND, up.source) for up in reversed(self.climb(term, ancestor))]

    def through(self, entry: int, finding: int) -> list[Link]:
        """From a disease to its annotation, up to the term of an entry of `reach`, and down."""
        index = self._index
        meeting, disease = divmod(int(index.reach_cell[entry]), len(index.diseases))
        feature = index.reach_feature[entry]
        annotated = int(index.features.indices[feature])
        step = self._steps[index.feature_step[feature]]
        start = Link(int(index.diseases[disease]), step, int(index.terms[annotated]))
        up, down = self.climb(annotated, meeting), self.descend(meeting, finding)
        return without_loops([start, *up, *down])

    def denial(self, entry: int, finding: int) -> list[Link]:
        """From a disease by the negative edge of an entry of `denials`, and down to the finding."""
        index = self._index
        term = int(np.searchsorted(index.denials.indptr, entry, side="right")) - 1
        disease = int(index.diseases[index.denials.indices[entry]])
        step = self._steps[int(index.denials.data[entry]) - 1]
        return [Link(disease, step, int(index.terms[term]), True), *self.descend(term, finding)]

    def _climb(self, term: int, ancestor: int) -> tuple[Link, ...]:
        lineage = self._index.lineage(term)
        if lineage[ancestor] == 0:
            return ()
        parent = next(
            above
            for above, steps in lineage.items()
            if steps == 1 and self._index.lineage(above).get(ancestor) == lineage[ancestor] - 1
        )
        keys = self._index.terms
        return (Link(int(keys[term]), IS_A, int(keys[parent])), *self.climb(parent, ancestor))


def without_loops(walk: list[Link]) -> list[Link]:
    """The walk without any loop, such as up to a parent and down again, short of its end."""
    kept: list[Link] = []
    for link in walk:
        visited = [earlier.target for earlier in kept]
        if link.target in visited:
            del kept[visited.index(link.target) + 1 :]
        elif link.target == walk[0].source and link is not walk[-1]:
            kept.clear()
        else:
            kept.append(link)
    return kept
