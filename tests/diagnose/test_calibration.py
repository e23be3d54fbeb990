import numpy as np
import pytest

from kgrag.diagnose.calibration import (
    MISSING_SHARE,
    LabelledShortlist,
    ShortlistScores,
    fit_calibration,
    probabilities,
)


def test_overconfident_scores_are_brought_back_to_the_true_chances():
    random = np.random.default_rng(0)
    covered, missing, truths = [], [], []
    for _ in range(1500):
        logits = random.normal(size=8)
        truth = np.exp(logits) / np.exp(logits).sum()
        shortlist = ShortlistScores(3 * logits, np.ones(8), 5.0)
        covered.append(LabelledShortlist(shortlist, np.arange(8) == random.choice(8, p=truth), 1.0))
        missing.append(LabelledShortlist(shortlist, np.zeros(8, bool), 1.0))
        truths.append(truth * (1 - MISSING_SHARE))
    weights = fit_calibration(covered, missing)
    found = np.array([probabilities(outcome.shortlist, weights) for outcome in covered])
    assert np.abs(found - truths).mean() < 0.01
    assert found.sum(axis=1).mean() == pytest.approx(1 - MISSING_SHARE, abs=0.01)
