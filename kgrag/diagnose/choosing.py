"""Rank a given set of diseases, such as a question's options or a cohort's labels."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose import likelihood
from kgrag.diagnose.calibration import ShortlistScores, shares
from kgrag.diagnose.case import Case
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.penalties import NegativeEvidence, objections
from kgrag.diagnose.prior import fitted
from kgrag.diagnose.proxies import Proxies
from kgrag.diagnose.rankers import Rankers, Scores
from kgrag.diagnose.ranking import SHARE_OF_WORDS, Ranked, best_rows, shortlist
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats

# The graph knows little of what tells near diseases apart, which is what a given set tests. So
# scores count for less than among all diseases, and some of the probability is spread evenly.
_SHARPNESS = 0.6
_SPREAD_EVENLY = 0.2


class Chooser:
    """Ranks any diseases of one graph, also those with no findings of their own."""

    def __init__(self, indexes: DiagnosisIndex, rankers: Rankers) -> None:
        self._indexes, self._rankers, self._proxies = indexes, rankers, Proxies(indexes)

    @np.errstate(invalid="ignore")
    def rank(
        self, among: Sequence[int], ranker: str, case: Case, profile: Profile, top: int
    ) -> Ranked:
        """Rank the diseases with these keys. Their probabilities add up to 1.

        The choice of the set takes the place of the graph's prior. A cohort's still counts.
        """
        indexes, keys = self._indexes, np.unique(np.array(among, int))
        ratios = likelihood.ratios(indexes.findings, indexes.relatives, case)
        # A disease with a long description meets more of any patient's findings.
        background_scores = -indexes.background_scores.stray * case.weights.sum()
        net = ratios.totals(case) + background_scores
        chosen = [self._proxies.choose(key, net) for key in keys.tolist()]
        known = np.array([one is not None for one in chosen])
        diseases = np.array([one.disease if one else 0 for one in chosen])
        # The network weighs each candidate against its rivals, and has learned on a shortlist.
        pool = np.union1d(
            diseases, shortlist(indexes, case, ratios) if ranker == "gnn" else diseases
        )
        rows = np.searchsorted(pool, diseases)
        pooled = self._rankers.score(ranker, indexes, case, ratios, pool)
        if not pooled.terms and indexes.prior_features.paged:
            pooled = pooled.plus({"breadth": background_scores[pool]})
        terms = {
            name: np.where(known, values[rows], 0 if name == "breadth" else values.min())
            for name, values in pooled.terms.items()
        }
        parts = (
            part[rows] * known[:, None] for part in (pooled.support, pooled.own, pooled.borrowed)
        )
        scores = Scores(diseases, *parts, terms)  # type: ignore[call-arg]
        if case.wording is not None:
            stood = np.where(
                known, case.wording[indexes.findings.diseases[diseases]], _at(case.wording, keys)
            )
            wording = fitted()["wording"] * (_at(case.wording, keys) + stood) / 2
            scores = scores.scaled(1 - SHARE_OF_WORDS * case.share_from_text).plus(
                {"wording": wording}
            )
        fit = indexes.demographics.terms(profile, diseases)
        scores = scores.plus({name: values * known for name, values in fit.items()})
        if any(one and one.walk for one in chosen):
            scores = scores.plus(
                {"relative": -np.array([one.cost if one else 0 for one in chosen])}
            )
        if indexes.prior_features.diagnosed.any():
            scores = scores.plus({"cohort": np.log1p(_at(indexes.prior_features.diagnosed, keys))})
        absent, lacking, denied, denial = (
            part[rows] for part in objections(indexes.findings, case, pool)
        )
        mask = known[:, None]
        costs = NegativeEvidence(
            absent * mask, np.where(mask, lacking, -1), denied * mask, np.where(mask, denial, -1)
        )
        totals = np.round(scores.totals + costs.totals, SCORE_DIGITS)
        contest = ShortlistScores(totals, totals, max(float(case.weights.sum()), 1))
        sure = shares(
            contest._replace(scores=_SHARPNESS * totals), self._rankers.calibration(ranker)
        )
        chances = (1 - _SPREAD_EVENLY) * sure + _SPREAD_EVENLY / len(keys)
        detours = {row: one and one.walk for row, one in enumerate(chosen)}
        return Ranked(
            ratios, scores, costs, contest, chances, best_rows(totals, top), keys, detours
        )


def _at(values: Floats, keys: Keys) -> Floats:
    """The values of these keys. A server's nodes that are not in the catalog have 0."""
    return np.where(keys < len(values), values[np.minimum(keys, len(values) - 1)], 0)
