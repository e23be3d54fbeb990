"""Nearest vectors, by searching only the few clusters that lie nearest to a query."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kgrag.graph import columns
from kgrag.link.vectors import directions
from kgrag.text.encoder import Vectors

_ROUNDS = 6
_SAMPLE_PER_CLUSTER = 60
_ROWS_AT_ONCE = 20_000


class Neighbours:
    """An inverted file index. A text makes few queries, so this is faster than a graph index."""

    def __init__(self, folder: Path) -> None:
        self.vectors: Vectors = columns.load_array(folder, "vectors")
        self._centres: Vectors = columns.load_array(folder, "centres")
        self._bounds: list[int] = columns.load_array(folder, "bounds").tolist()

    def is_searched(self, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Whether each row of `vectors` is in a cluster."""
        return rows < self._bounds[-1]

    def search(self, queries: Vectors, clusters: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Pairs of a query and a row of `vectors`: the two best of each of its nearest clusters."""
        clusters = min(clusters, len(self._centres))
        if not clusters or not len(queries):
            return np.empty(0, np.intp), np.empty(0, np.intp)
        nearest = np.argpartition(-(queries @ self._centres.T), clusters - 1)[:, :clusters].ravel()
        order = np.argsort(nearest, kind="stable")
        asking = order // clusters
        limits = np.searchsorted(nearest[order], np.arange(len(self._centres) + 1)).tolist()
        asked, rows = queries[asking], np.empty((2, len(asking)), np.intp)
        for cluster in np.unique(nearest).tolist():
            part, first = slice(limits[cluster], limits[cluster + 1]), self._bounds[cluster]
            # BLAS is faster with the long side first.
            members = self.vectors[first : self._bounds[cluster + 1]]
            scores = np.ascontiguousarray((members @ asked[part].T).T)
            best = scores.argmax(axis=1)
            scores[np.arange(len(best)), best] = -np.inf
            rows[0, part], rows[1, part] = first + best, first + scores.argmax(axis=1)
        return np.tile(asking, 2), rows.ravel()


def write_neighbours(
    folder: Path, vectors: Vectors, searched: NDArray[np.bool_]
) -> NDArray[np.intp]:
    """Store directions by cluster, and return the order in which they were stored.

    Those that are not to be `searched` come last, in no cluster.
    """
    pool = vectors[searched]
    count = int(np.sqrt(len(pool)))
    centres = pool[np.linspace(0, len(pool) - 1, count).astype(int)]
    sample = pool[:: max(1, count // _SAMPLE_PER_CLUSTER)]
    for _ in range(_ROUNDS if count else 0):
        sums = np.zeros(centres.shape)
        np.add.at(sums, _nearest(sample, centres), sample)
        centres = directions(sums)
    used, members = np.unique(_nearest(pool, centres), return_inverse=True)
    cluster = np.full(len(vectors), len(used))
    cluster[searched] = members
    order = np.argsort(cluster, kind="stable")
    bounds = np.searchsorted(cluster[order], np.arange(len(used) + 1))
    columns.save_arrays(folder, vectors=vectors[order], centres=centres[used], bounds=bounds)
    return order


def _nearest(vectors: Vectors, centres: Vectors) -> NDArray[np.intp]:
    parts = (vectors[at : at + _ROWS_AT_ONCE] for at in range(0, len(vectors), _ROWS_AT_ONCE))
    return np.concatenate([np.empty(0, np.intp), *((p @ centres.T).argmax(axis=1) for p in parts)])
