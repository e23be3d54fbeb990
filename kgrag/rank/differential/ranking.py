"""From a case to its best diseases: score all, shortlist, re-rank, and take off the costs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.store import Keys, Link
from kgrag.rank.arrays import Floats
from kgrag.rank.differential import likelihood
from kgrag.rank.differential.atlas import Atlas
from kgrag.rank.differential.calibration import Contest, probabilities
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.objections import Objections, objections
from kgrag.rank.differential.prior import fitted
from kgrag.rank.differential.rankers import Rankers
from kgrag.rank.differential.scores import Scores
from kgrag.rank.differential.shortlist import SHORTLIST, favourites, shortlist

# A finding that was read from a note counts again through its words, so each way counts half.
SHARE_OF_WORDS = 0.5
# With no finding, words that fit no disease better than this say nothing of any.
_LEAST_WORDING = 4.0


@dataclass(frozen=True)
class Ranked:
    """A shortlist, and `rows`, the positions in it of the best diseases, best first.

    Attributes:
        keys: Each one's key in the catalog.
        detours: By row, the walk to the relative in `scores.diseases` that stands in for a
            disease. It is None if none does, and then that row of `scores` means nothing.
    """

    ratios: likelihood.Ratios
    scores: Scores
    costs: Objections
    contest: Contest
    probabilities: Floats
    rows: Keys
    keys: Keys
    detours: Mapping[int, Sequence[Link] | None] = field(default_factory=dict)

    @property
    def totals(self) -> Floats:
        """Each one's score."""
        return self.contest.scores


# Some BLAS kernels raise this flag from the padding beyond a short vector, with a sound result.
@np.errstate(invalid="ignore")
def rank_diseases(
    atlas: Atlas, rankers: Rankers, ranker: str, case: Case, profile: Profile, top: int
) -> Ranked:
    """Rank all diseases that have findings."""
    ratios = likelihood.ratios(atlas.index, atlas.relatives, case)
    diseases = shortlist(atlas, case, ratios, max(SHORTLIST, top))
    extras, trust = dict(atlas.priors), 1.0
    if case.wording is not None:
        extras["wording"] = fitted()["wording"] * case.wording[atlas.index.diseases]
        trust -= SHARE_OF_WORDS * case.share_from_text
    if extras and (len(case.present) or np.max(extras.get("wording", 0)) >= _LEAST_WORDING):
        diseases = np.union1d(diseases, favourites(atlas, case, ratios, trust, extras))
    scores = rankers.score(ranker, atlas, case, ratios, diseases).scaled(trust)
    scores = scores.plus({name: values[diseases] for name, values in extras.items()})
    scores = scores.plus(atlas.demographics.terms(profile, diseases))
    costs = objections(atlas.index, case, diseases)
    totals = np.round(scores.totals + costs.totals, SCORE_DIGITS)
    contest = Contest(totals, ratios.totals(case, diseases), float(case.weights.sum()))
    if case.wording is not None:
        both = trust * contest.baseline + np.maximum(extras["wording"][diseases], 0)
        contest = Contest(totals, both, contest.findings + 1)
    chances = probabilities(contest, rankers.calibration(ranker, worded=case.wording is not None))
    keys = atlas.index.diseases[diseases]
    return Ranked(ratios, scores, costs, contest, chances, best_rows(totals, top), keys)


def best_rows(totals: Floats, top: int) -> Keys:
    """The positions of the highest scores. Of equal ones, the earlier comes first."""
    return np.argsort(-totals, kind="stable")[:top]


def less_sure(ranked: Ranked, factor: float) -> Ranked:
    """The ranking with all its probabilities scaled down."""
    return replace(ranked, probabilities=ranked.probabilities * factor)
