"""The diseases that go on to be re-ranked."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.likelihood import Ratios

SHORTLIST = 100
"""On the training cases, this many hold the right disease about nine times in ten."""

_COMPANY_WEIGHT = 2.0
_FAVOURITES = 40
# The likelihood ratio counts findings that go together as if they did not.
_RATIO_WEIGHT = 0.6


def shortlist(atlas: Atlas, case: Case, ratios: Ratios, size: int = SHORTLIST) -> Keys:
    """The best diseases that some present finding reaches, in the order of their ids.

    It depends on nothing but the present findings. The network reads the whole shortlist, so
    this is what keeps an absent finding, an age or a sex from ever raising a score.
    """
    support = ratios.totals(case)
    patient = case.weights @ atlas.company.terms[case.present]
    totals = support + _COMPANY_WEIGHT * (atlas.company.diseases @ patient)
    return _best(totals, np.flatnonzero((support > 0) & (atlas.index.annotated > 0)), size)


def favourites(
    atlas: Atlas, case: Case, ratios: Ratios, trust: float, terms: Mapping[str, Floats]
) -> Keys:
    """The best diseases once their priors and wording count too, in the order of their ids."""
    support = ratios.totals(case)
    reached = (support > 0) | (terms.get("wording", support) > 0)
    totals = _RATIO_WEIGHT * trust * support + sum(terms.values())
    return _best(totals, np.flatnonzero(reached & (atlas.index.annotated > 0)), _FAVOURITES)


def _best(totals: Floats, chosen: Keys, size: int) -> Keys:
    if len(chosen) > size:
        rounded = np.round(totals[chosen], SCORE_DIGITS)
        inside = np.flatnonzero(rounded >= np.partition(rounded, -size)[-size])
        chosen = np.sort(chosen[inside[np.argsort(-rounded[inside], kind="stable")[:size]]])
    return chosen
