"""From a case to its best diseases: score all, shortlist, re-rank, and take off the costs."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats
from kgrag.rank.differential import likelihood
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.calibration import Contest, probabilities
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.objections import Objections, objections
from kgrag.rank.differential.rankers import Rankers
from kgrag.rank.differential.scores import Scores
from kgrag.rank.differential.shortlist import SHORTLIST, shortlist


@dataclass(frozen=True)
class Ranked:
    """A shortlist, and `rows`, the positions in it of the best diseases, best first."""

    ratios: likelihood.Ratios
    scores: Scores
    costs: Objections
    totals: Floats
    probabilities: Floats
    rows: Keys


# Some BLAS kernels raise this flag from the padding beyond a short vector, with a sound result.
@np.errstate(invalid="ignore")
def rank_diseases(
    atlas: Atlas, rankers: Rankers, ranker: str, case: Case, profile: Profile, top: int
) -> Ranked:
    """Rank for a case that has at least one present finding."""
    ratios = likelihood.ratios(atlas.index, atlas.relatives, case)
    diseases = shortlist(atlas, case, ratios, max(SHORTLIST, top))
    scores = rankers.score(ranker, atlas, case, ratios, diseases)
    fit = atlas.demographics.terms(profile, diseases)
    scores = replace(scores, terms={**scores.terms, **fit})
    costs = objections(atlas.index, case, diseases)
    totals = np.round(scores.totals + costs.totals, SCORE_DIGITS)
    contest = Contest(totals, ratios.totals(case, diseases), float(case.weights.sum()))
    chances = probabilities(contest, rankers.calibration(ranker))
    return Ranked(ratios, scores, costs, totals, chances, np.argsort(-totals, kind="stable")[:top])
