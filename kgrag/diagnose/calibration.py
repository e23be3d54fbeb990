"""Probabilities from scores, with a share left for a disease that is not on the shortlist.

The chance that the right disease is on it at all is a logistic function of how well the leader
fits. That chance is shared out by a softmax, whose sharpness depends on the number of findings.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kgrag.rank.arrays import Floats, Mask

MISSING_SHARE = 0.12
"""The share of patients assumed to have a disease that the graph lacks."""

_START = (0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0)
_RIDGE = 1e-3


class ShortlistScores(NamedTuple):
    """A shortlist's final scores, its scores by likelihood ratio, and the number of findings."""

    scores: Floats
    baseline: Floats
    findings: float


class Outcome(NamedTuple):
    """A contest, which of its candidates were right, and how much it counts."""

    contest: ShortlistScores
    right: Mask
    weight: float


def probabilities(contest: ShortlistScores, weights: Sequence[float]) -> Floats:
    """Each candidate's probability. What they leave of 1 is for a disease that is not listed."""
    if not len(contest.scores):
        return contest.scores
    listed: Floats = shares(contest, weights) / (1 + np.exp(-_signs(contest) @ weights[2:]))
    return listed


def shares(contest: ShortlistScores, weights: Sequence[float]) -> Floats:
    """Each candidate's probability, if one of them is right."""
    return _softmax(sharpness(contest.findings, weights) * contest.scores)


def without_true_disease(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes as they would be if the graph lacked the right diseases."""
    return [
        Outcome(ShortlistScores(scores[~right], baseline[~right], findings), right[~right], weight)
        for (scores, baseline, findings), right, weight in outcomes
        if not right.all()
    ]


def fit_calibration(
    covered: Sequence[Outcome],
    missing: Sequence[Outcome],
    start: Sequence[float] = _START,
    ridge: float = _RIDGE,
) -> list[float]:
    """The weights that make held-out outcomes likeliest.

    Args:
        covered: Cases whose disease the graph has, whether or not it was shortlisted.
        missing: Cases whose disease it lacks. Together they weigh `MISSING_SHARE`.
        start, ridge: The weights to fall back on, and how hard they pull.
    """
    from scipy.optimize import minimize

    outcomes = [*covered, *missing]
    parts = ((covered, 1 - MISSING_SHARE), (missing, MISSING_SHARE))
    counts = np.array(
        [
            share * one.weight / total
            for part, share in parts
            if (total := _weight(part))
            for one in part
        ]
    )
    longest = max(len(outcome.right) for outcome in outcomes)
    gaps = np.full((len(outcomes), longest), -1e3)
    right = np.zeros(gaps.shape, bool)
    for row, (contest, rights, _) in enumerate(outcomes):
        gaps[row, : len(rights)] = contest.scores - contest.scores.max()
        right[row, : len(rights)] = rights
    signs = np.array([_signs(outcome.contest) for outcome in outcomes])
    findings = np.array([[outcome.contest.findings] for outcome in outcomes])

    def loss(weights: Floats) -> float:
        listed = 1 / (1 + np.exp(-signs @ weights[2:]))
        share = (_softmax(sharpness(findings, weights) * gaps) * right).sum(axis=1)
        chance = np.where(right.any(axis=1), listed * share, 1 - listed)
        return float(-counts @ np.log(chance + 1e-9) + ridge * ((weights - start) ** 2).sum())

    return [round(float(weight), 4) for weight in minimize(loss, start, method="L-BFGS-B").x]


def _weight(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.weight for outcome in outcomes)


def sharpness(findings: float | Floats, weights: Sequence[float] | Floats) -> Floats:
    """What scores are multiplied by before the softmax."""
    factor: Floats = np.exp(weights[0] + weights[1] * np.log(findings))
    return factor


def _signs(contest: ShortlistScores) -> Floats:
    """What tells whether the right disease is on the shortlist."""
    scores, baseline, findings = contest
    lead = scores.max() - scores.mean()
    fit = baseline[scores.argmax()] / findings
    return np.array([1, np.log(findings), fit, np.log(fit + 0.1), np.log1p(lead)])


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    normalised: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return normalised
