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


class LabelledShortlist(NamedTuple):
    """A shortlist, which of its candidates are right, and the case's weight."""

    shortlist: ShortlistScores
    right: Mask
    weight: float


def probabilities(shortlist: ShortlistScores, weights: Sequence[float]) -> Floats:
    """Each candidate's probability. The rest of 1 is the chance that none of them is right."""
    if not len(shortlist.scores):
        return shortlist.scores
    listed: Floats = shares(shortlist, weights) / (1 + np.exp(-_features(shortlist) @ weights[2:]))
    return listed


def shares(shortlist: ShortlistScores, weights: Sequence[float]) -> Floats:
    """Each candidate's probability, if one of them is right."""
    return _softmax(sharpness(shortlist.findings, weights) * shortlist.scores)


def without_true_disease(cases: Sequence[LabelledShortlist]) -> list[LabelledShortlist]:
    """The cases as they would be if the graph lacked the right diseases."""
    return [
        LabelledShortlist(
            ShortlistScores(scores[~right], baseline[~right], findings), right[~right], weight
        )
        for (scores, baseline, findings), right, weight in cases
        if not right.all()
    ]


def fit_calibration(
    covered: Sequence[LabelledShortlist],
    missing: Sequence[LabelledShortlist],
    start: Sequence[float] = _START,
    ridge: float = _RIDGE,
) -> list[float]:
    """The weights that maximise the likelihood of held-out cases.

    Args:
        covered: Cases whose disease the graph has, whether or not it was shortlisted.
        missing: Cases whose disease it lacks. Together they weigh `MISSING_SHARE`.
        start, ridge: The weights to shrink towards, and the strength of that L2 penalty.
    """
    from scipy.optimize import minimize

    cases = [*covered, *missing]
    parts = ((covered, 1 - MISSING_SHARE), (missing, MISSING_SHARE))
    counts = np.array(
        [
            share * one.weight / total
            for part, share in parts
            if (total := sum(one.weight for one in part))
            for one in part
        ]
    )
    longest = max(len(case.right) for case in cases)
    gaps = np.full((len(cases), longest), -1e3)
    right = np.zeros(gaps.shape, bool)
    for row, (shortlist, rights, _) in enumerate(cases):
        gaps[row, : len(rights)] = shortlist.scores - shortlist.scores.max()
        right[row, : len(rights)] = rights
    features = np.array([_features(case.shortlist) for case in cases])
    findings = np.array([[case.shortlist.findings] for case in cases])

    def loss(weights: Floats) -> float:
        listed = 1 / (1 + np.exp(-features @ weights[2:]))
        share = (_softmax(sharpness(findings, weights) * gaps) * right).sum(axis=1)
        chance = np.where(right.any(axis=1), listed * share, 1 - listed)
        return float(-counts @ np.log(chance + 1e-9) + ridge * ((weights - start) ** 2).sum())

    return [round(float(weight), 4) for weight in minimize(loss, start, method="L-BFGS-B").x]


def sharpness(findings: float | Floats, weights: Sequence[float] | Floats) -> Floats:
    """What scores are multiplied by before the softmax."""
    factor: Floats = np.exp(weights[0] + weights[1] * np.log(findings))
    return factor


def _features(shortlist: ShortlistScores) -> Floats:
    """The inputs of the logistic model of whether the right disease is on the shortlist."""
    scores, baseline, findings = shortlist
    lead = scores.max() - scores.mean()
    fit = baseline[scores.argmax()] / findings
    return np.array([1, np.log(findings), fit, np.log(fit + 0.1), np.log1p(lead)])


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    normalised: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return normalised
