"""A term for edges that several sources report, on the shortest mechanisms.

Of the genes that join a drug to a disease, the one that several databases agree on is usually
the drug's real target. Sources are read edge by edge, so only a few paths can be looked up.
"""

from __future__ import annotations

import numpy as np

from kgrag.graph.store import Store
from kgrag.rank.arrays import Floats, places
from kgrag.rank.counting import Paths
from kgrag.rank.expansion import Neighbourhood
from kgrag.rank.question import rules

EXPONENT = 2.0
"""An edge counts as often as its number of sources, to this power."""

PATHS_LOOKED_UP = 16
"""For each answer, how many of its two-hop paths have their sources counted."""

# Equal scores that were summed in different orders must still tie.
_DIGITS = 6


def corroboration(store: Store, around: Neighbourhood, paths: Paths) -> Floats:
    """The term for each edge of each path: shape (hops, paths)."""
    terms = np.zeros(paths.edges.shape)
    short = np.flatnonzero(paths.length == 2)
    if not len(short):
        return terms
    listed = np.array([step.relation in rules().corroborated for step in around.steps])
    short = short[listed[around.edges.step[paths.edges[:2, short]]].all(axis=0)]
    short = short[np.argsort(around.edges.target[paths.edges[0, short]], kind="stable")]
    strength = around.dwpc[paths.edges[:2, short]].sum(axis=0).round(_DIGITS)
    short = short[places(paths.answer[short], strength) < PATHS_LOOKED_UP]
    wanted, positions = np.unique(paths.edges[:2, short].ravel(), return_inverse=True)
    edges = store.edges(around.links(wanted)) if len(wanted) else []
    counts = np.array([len(edge.sources) if edge else 0 for edge in edges]).clip(1)
    terms[:2, short] = EXPONENT * np.log(counts)[positions].reshape(2, -1)
    return terms
