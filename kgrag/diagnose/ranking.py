"""The diseases that go on to be re-ranked.

From a case to its best diseases: score all, shortlist, re-rank, and take off the costs.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose import likelihood
from kgrag.diagnose.calibration import ShortlistScores, probabilities
from kgrag.diagnose.case import Case
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.penalties import NegativeEvidence, objections
from kgrag.diagnose.prior import fitted
from kgrag.diagnose.rankers import Rankers, Scores
from kgrag.graph.store import Keys, Link
from kgrag.rank.arrays import Floats

SHORTLIST = 100
"""On the training cases, this many hold the right disease about nine times in ten."""

_COMPANY_WEIGHT = 2.0
_FAVOURITES = 40
# The likelihood ratio counts findings that go together as if they did not.
_RATIO_WEIGHT = 0.6


def shortlist(indexes: DiagnosisIndex, case: Case, ratios: Ratios, size: int = SHORTLIST) -> Keys:
    """The best diseases that some present finding reaches, in the order of their ids.

    It depends on nothing but the present findings. The network reads the whole shortlist, so
    this is what keeps an absent finding, an age or a sex from ever raising a score.
    """
    support = ratios.totals(case)
    patient = case.weights @ indexes.co_occurrence.terms[case.present]
    totals = support + _COMPANY_WEIGHT * (indexes.co_occurrence.diseases @ patient)
    return _best(totals, np.flatnonzero((support > 0) & (indexes.findings.annotated > 0)), size)


def favourites(
    indexes: DiagnosisIndex, case: Case, ratios: Ratios, trust: float, terms: Mapping[str, Floats]
) -> Keys:
    """The best diseases once their priors and wording count too, in the order of their ids."""
    support = ratios.totals(case)
    reached = (support > 0) | (terms.get("wording", support) > 0)
    totals = _RATIO_WEIGHT * trust * support + sum(terms.values())
    return _best(totals, np.flatnonzero(reached & (indexes.findings.annotated > 0)), _FAVOURITES)


def _best(totals: Floats, chosen: Keys, size: int) -> Keys:
    if len(chosen) > size:
        rounded = np.round(totals[chosen], SCORE_DIGITS)
        inside = np.flatnonzero(rounded >= np.partition(rounded, -size)[-size])
        chosen = np.sort(chosen[inside[np.argsort(-rounded[inside], kind="stable")[:size]]])
    return chosen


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
    costs: NegativeEvidence
    contest: ShortlistScores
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
    indexes: DiagnosisIndex, rankers: Rankers, ranker: str, case: Case, profile: Profile, top: int
) -> Ranked:
    """Rank all diseases that have findings."""
    ratios = likelihood.ratios(indexes.findings, indexes.relatives, case)
    diseases = shortlist(indexes, case, ratios, max(SHORTLIST, top))
    extras, trust = dict(indexes.priors), 1.0
    if case.wording is not None:
        extras["wording"] = fitted()["wording"] * case.wording[indexes.findings.diseases]
        trust -= SHARE_OF_WORDS * case.share_from_text
    if extras and (len(case.present) or np.max(extras.get("wording", 0)) >= _LEAST_WORDING):
        diseases = np.union1d(diseases, favourites(indexes, case, ratios, trust, extras))
    scores = rankers.score(ranker, indexes, case, ratios, diseases).scaled(trust)
    scores = scores.plus({name: values[diseases] for name, values in extras.items()})
    scores = scores.plus(indexes.demographics.terms(profile, diseases))
    costs = objections(indexes.findings, case, diseases)
    totals = np.round(scores.totals + costs.totals, SCORE_DIGITS)
    contest = ShortlistScores(totals, ratios.totals(case, diseases), float(case.weights.sum()))
    if case.wording is not None:
        both = trust * contest.baseline + np.maximum(extras["wording"][diseases], 0)
        contest = ShortlistScores(totals, both, contest.findings + 1)
    chances = probabilities(contest, rankers.calibration(ranker, worded=case.wording is not None))
    keys = indexes.findings.diseases[diseases]
    return Ranked(ratios, scores, costs, contest, chances, best_rows(totals, top), keys)


def best_rows(totals: Floats, top: int) -> Keys:
    """The positions of the highest scores. Of equal ones, the earlier comes first."""
    return np.argsort(-totals, kind="stable")[:top]


def less_sure(ranked: Ranked, factor: float) -> Ranked:
    """The ranking with all its probabilities scaled down."""
    return replace(ranked, probabilities=ranked.probabilities * factor)
