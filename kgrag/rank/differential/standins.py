"""For a disease that the caller names, the disease whose findings it is scored by."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Link
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.matrices import positions

# The best of many subtypes fits well by chance, and the patient must have that very one.
_COST_OF_CHOOSING = 0.5
_COST_OF_A_STEP_UP = 0.25
_MOST_STEPS_UP = 2
# An ancestor with more descendants than this is a heading, whose findings are not each one's.
_LARGEST_FAMILY = 200
_REMEMBERED = 5000


class StandIn(NamedTuple):
    """A position among the diseases with findings, the walk to it, and what the detour costs."""

    disease: int
    walk: tuple[Link, ...]
    cost: float


class StandIns:
    """Chooses among the relatives in one graph."""

    def __init__(self, atlas: Atlas) -> None:
        self._diseases, self._taxonomy = atlas.index.diseases, atlas.taxonomy
        self._family: Callable[[int], list[StandIn]] = lru_cache(_REMEMBERED)(self._find_family)

    def choose(self, keys: Sequence[int], fit: Floats) -> list[StandIn | None]:
        """For each, the best of itself, its subtypes and, if it has no findings, its parents."""

        def net(one: StandIn) -> float:
            return round(float(fit[one.disease]) - one.cost, SCORE_DIGITS)

        return [max(self._family(key), key=net, default=None) for key in keys]

    def _find_family(self, key: int) -> list[StandIn]:
        if key >= len(self._taxonomy.beneath):
            return []
        subtypes = self._with_findings(self._taxonomy.walks(key, up=False))
        cost = _COST_OF_CHOOSING * math.log1p(len(subtypes))
        family = [StandIn(disease, (), 0.0) for disease in self._with_findings({key: ()})]
        family += [StandIn(disease, walk, cost) for disease, walk in subtypes.items()]
        if family and not family[0].walk:
            return family
        near = {
            above: walk
            for above, walk in self._taxonomy.walks(key, up=True).items()
            if len(walk) <= _MOST_STEPS_UP and self._taxonomy.beneath[above] <= _LARGEST_FAMILY
        }
        ancestors = self._with_findings(near)
        steps = min(map(len, ancestors.values()), default=0)
        return family + [
            StandIn(disease, walk, _COST_OF_A_STEP_UP * steps)
            for disease, walk in ancestors.items()
            if len(walk) == steps
        ]

    def _with_findings(self, walks: dict[int, tuple[Link, ...]]) -> dict[int, tuple[Link, ...]]:
        places = positions(self._diseases, np.array(list(walks), int)).tolist()
        return {at: walk for at, walk in zip(places, walks.values(), strict=True) if at >= 0}
