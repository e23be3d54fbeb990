"""The diseases that go on to be re-ranked."""

from __future__ import annotations

import numpy as np

from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.likelihood import Ratios

SHORTLIST = 100
"""On the training cases, this many hold the right disease about nine times in ten."""

_COMPANY_WEIGHT = 2.0


def shortlist(atlas: Atlas, case: Case, ratios: Ratios, size: int = SHORTLIST) -> Keys:
    """The best diseases that some present finding reaches, in the order of their ids.

    It depends on nothing but the present findings. The network reads the whole shortlist, so
    this is what keeps an absent finding, an age or a sex from ever raising a score.
    """
    support = ratios.totals(case)
    patient = case.weights @ atlas.company.terms[case.present]
    totals = support + _COMPANY_WEIGHT * (atlas.company.diseases @ patient)
    chosen = np.flatnonzero((support > 0) & (atlas.index.annotated > 0))
    if len(chosen) > size:
        rounded = np.round(totals[chosen], SCORE_DIGITS)
        inside = np.flatnonzero(rounded >= np.partition(rounded, -size)[-size])
        chosen = np.sort(chosen[inside[np.argsort(-rounded[inside], kind="stable")[:size]]])
    return chosen
