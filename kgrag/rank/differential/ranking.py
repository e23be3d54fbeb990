"""From a case to its best diseases: score all, shortlist, re-rank, and take off the costs."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys
from kgrag.rank.differential import likelihood
from kgrag.rank.differential.arrays import Floats
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.calibration import probabilities
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.objections import Objections, objections
from kgrag.rank.differential.scores import Scores

SHORTLIST = 128


@dataclass(frozen=True)
class Ranked:
    """A shortlist, and `rows`, the positions in it of the best diseases, best first."""

    ratios: likelihood.Ratios
    scores: Scores
    costs: Objections
    totals: Floats
    probabilities: Floats
    rows: Keys


def rank_diseases(atlas: Atlas, case: Case, profile: Profile, top: int) -> Ranked:
    """Rank for a case that has at least one present finding."""
    ratios = likelihood.ratios(atlas.index, atlas.relatives, case)
    fit = atlas.demographics.terms(profile)
    support = ratios.totals(case)
    diseases = shortlist(support + sum(fit.values()), support > 0, max(SHORTLIST, top))
    scores = likelihood.likelihood_scores(ratios, case, diseases)
    scores = replace(scores, terms={**scores.terms, **{k: v[diseases] for k, v in fit.items()}})
    costs = objections(atlas.index, case, diseases)
    totals = np.round(scores.totals + costs.totals, SCORE_DIGITS)
    chances = probabilities(totals, case.weights.sum(), (0.9, -0.3, 5)) if len(totals) else totals
    return Ranked(ratios, scores, costs, totals, chances, np.argsort(-totals, kind="stable")[:top])


def shortlist(totals: Floats, eligible: Keys, size: int) -> Keys:
    """The best of the eligible diseases, in the order of their ids. Ties go to the lower id."""
    chosen = np.flatnonzero(eligible)
    if len(chosen) > size:
        rounded = np.round(totals[chosen], SCORE_DIGITS)
        inside = np.flatnonzero(rounded >= np.partition(rounded, -size)[-size])
        chosen = np.sort(chosen[inside[np.argsort(-rounded[inside], kind="stable")[:size]]])
    return chosen
