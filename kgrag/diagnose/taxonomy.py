"""The hierarchy among all of a graph's diseases, whether or not they have findings."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kgrag.diagnose.annotations import AnnotatedGraph, Pairs, closure
from kgrag.diagnose.matrices import incidence
from kgrag.graph.hierarchy import DOWN, UP, walks
from kgrag.graph.store import Keys, Link, Store


@dataclass(frozen=True)
class Taxonomy:
    """All arrays are over the catalog's keys. `beneath` counts each disease's descendants."""

    parents: sparse.csr_array
    children: sparse.csr_array
    beneath: Keys

    def walks(self, start: int, *, up: bool) -> dict[int, tuple[Link, ...]]:
        """A shortest walk to each of a disease's ancestors, or descendants, nearest first."""
        edges, step = (self.parents, UP) if up else (self.children, DOWN)

        def leaving(key: int) -> list[tuple[Link, int]]:
            others = edges.indices[edges.indptr[key] : edges.indptr[key + 1]].tolist()
            return [(Link(key, step, other), other) for other in others]

        found = walks(start, leaving)
        del found[start]
        return found


def disease_keys(store: Store, graph: AnnotatedGraph) -> Keys:
    """The nodes of every type that has findings."""
    codes = store.catalog.type_codes
    return np.flatnonzero(np.isin(codes, np.unique(codes[graph.diseases])))


def read_taxonomy(store: Store, graph: AnnotatedGraph) -> Taxonomy:
    """Read the subclass edges between diseases."""
    diseases, count = disease_keys(store, graph), len(store.catalog)
    inside = np.isin(graph.parents, diseases).all(axis=0)
    edges = Pairs(*(ends[inside] for ends in graph.parents))
    beneath = np.zeros(count, np.int32)
    beneath[diseases] = np.bincount(closure(diseases, edges).indices) - 1
    return Taxonomy(
        incidence(edges.source, edges.target, (count, count)),
        incidence(edges.target, edges.source, (count, count)),
        beneath,
    )
