"""The hierarchy of all of a graph's diseases, whether or not they have findings.

A disease that the caller names may have no findings of its own, or fit worse than one of its
subtypes. It is then scored by a *proxy*: the subtype or parent whose findings fit the patient best.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.annotations import AnnotatedGraph, Pairs, closure
from kgrag.diagnose.matrices import incidence, positions
from kgrag.graph.hierarchy import DOWN, UP, walks
from kgrag.graph.store import Keys, Link, Store
from kgrag.rank.arrays import Floats

# The best of many subtypes fits well by chance, so it loses this share of its lead over their mean.
_COST_OF_CHOOSING = 0.5
_COST_OF_A_STEP_UP = 0.25
_MOST_STEPS_UP = 2
# An ancestor with more descendants than this is a heading, whose findings are not each one's.
_LARGEST_FAMILY = 200
_REMEMBERED = 5000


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


def read_taxonomy(store: Store, graph: AnnotatedGraph) -> Taxonomy:
    """Read the subclass edges between diseases: the nodes of every type that has findings."""
    codes, count = store.catalog.type_codes, len(store.catalog)
    diseases = np.flatnonzero(np.isin(codes, np.unique(codes[graph.diseases])))
    inside = np.isin(graph.parents, diseases).all(axis=0)
    edges = Pairs(*(ends[inside] for ends in graph.parents))
    beneath = np.zeros(count, np.int32)
    beneath[diseases] = np.bincount(closure(diseases, edges).indices) - 1
    return Taxonomy(
        incidence(edges.source, edges.target, (count, count)),
        incidence(edges.target, edges.source, (count, count)),
        beneath,
    )


class Proxy(NamedTuple):
    """A position among the diseases with findings, the walk to it, and the cost of using it."""

    disease: int
    walk: tuple[Link, ...]
    cost: float


_Walks = dict[int, tuple[Link, ...]]


class _Family(NamedTuple):
    own: _Walks
    subtypes: _Walks
    parents: _Walks


class Proxies:
    """Chooses the proxies of one graph. `diseases` are the keys of those that have findings."""

    def __init__(self, taxonomy: Taxonomy, diseases: Keys) -> None:
        self._taxonomy, self._diseases = taxonomy, diseases
        self._family: Callable[[int], _Family] = lru_cache(_REMEMBERED)(self._find_family)

    def choose(self, key: int, fit: Floats) -> Proxy | None:
        """The best of a disease, its subtypes and, if it has no findings, its parents.

        Args:
            fit: How well the patient fits each disease that has findings.
        """
        own, subtypes, parents = self._family(key)
        found = [Proxy(disease, walk, 0.0) for disease, walk in own.items()]
        found += [Proxy(at, walk, _COST_OF_A_STEP_UP * len(walk)) for at, walk in parents.items()]
        if subtypes:
            fits = np.round(fit[list(subtypes)].astype(float), SCORE_DIGITS)
            best = list(subtypes)[fits.argmax()]
            lead = -np.log(np.exp(fits - fits.max()).mean())
            found.append(Proxy(best, subtypes[best], _COST_OF_CHOOSING * float(lead)))

        def net(one: Proxy) -> float:
            return round(float(fit[one.disease]) - one.cost, SCORE_DIGITS)

        return max(found, key=net, default=None)

    def _find_family(self, key: int) -> _Family:
        if key >= len(self._taxonomy.beneath):
            return _Family({}, {}, {})
        own = self._with_findings({key: ()})
        near = {
            above: walk
            for above, walk in self._taxonomy.walks(key, up=True).items()
            if len(walk) <= _MOST_STEPS_UP and self._taxonomy.beneath[above] <= _LARGEST_FAMILY
        }
        ancestors = {} if own else self._with_findings(near)
        steps = min(map(len, ancestors.values()), default=0)
        parents = {disease: walk for disease, walk in ancestors.items() if len(walk) == steps}
        return _Family(own, self._with_findings(self._taxonomy.walks(key, up=False)), parents)

    def _with_findings(self, walks: _Walks) -> _Walks:
        """Those that lead to a disease with findings, by its position in place of its key."""
        places = positions(self._diseases, np.array(list(walks), int)).tolist()
        return {at: walk for at, walk in zip(places, walks.values(), strict=True) if at >= 0}
