"""Passages' vectors: searched exactly, or through a USearch graph when there are many."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kgrag.core import progress
from kgrag.graph import columns
from kgrag.search.lexical import highest
from kgrag.text.encoder import DEFAULT_ENCODER, Vectors

TEXT_ENCODER = f"{DEFAULT_ENCODER}:int8"
"""The default for passages. It is twice as fast as the model that it is quantised from."""
APPROXIMATE_ABOVE = 100_000
"""In passages. Up to here, comparing a query with every vector takes some 20 ms."""

_GRAPH = "vectors.usearch"
_ADDED_AT_ONCE = 2000


def write_dense(folder: Path, vectors: Vectors) -> bool:
    """Store unit vectors, and return whether they were enough to need an approximate index."""
    columns.save_arrays(folder, vectors=vectors)
    if len(vectors) <= APPROXIMATE_ABOVE:
        return False
    from usearch.index import Index

    graph = Index(ndim=vectors.shape[1], metric="cos", dtype="i8")
    with progress.task("Building the approximate index", len(vectors)) as advance:
        for first in range(0, len(vectors), _ADDED_AT_ONCE):
            rows = np.arange(first, min(first + _ADDED_AT_ONCE, len(vectors)))
            # With one thread, the same vectors always give the same graph.
            graph.add(rows, vectors[rows], threads=1)
            advance(len(rows))
    graph.save(str(folder / _GRAPH))
    return True


class DenseIndex:
    """The vectors that `write_dense` left in a folder."""

    def __init__(self, folder: Path, *, approximate: bool) -> None:
        self.vectors: Vectors = np.asarray(np.load(folder / "vectors.npy", mmap_mode="r"))
        self._graph = None
        if approximate:
            from usearch.index import Index

            self._graph = Index.restore(str(folder / _GRAPH), view=True)
            if self._graph is None:
                raise ValueError(f"{_GRAPH} cannot be read")

    def nearest(
        self, vector: Vectors, count: int, admitted: NDArray[np.bool_] | None = None
    ) -> NDArray[np.intp]:
        """The rows most like a vector. A search among only some rows is always exact."""
        if self._graph is not None and admitted is None:
            return np.asarray(self._graph.search(vector, count, threads=1).keys, np.intp)
        cosines = self.vectors @ vector
        return highest(cosines if admitted is None else cosines * admitted, count)
