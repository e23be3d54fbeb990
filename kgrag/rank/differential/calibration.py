"""Probabilities from scores, with a share left for a disease that is not in the list."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kgrag.rank.differential.arrays import Floats


def probabilities(scores: Floats, findings: float, weights: Sequence[float]) -> Floats:
    """A softmax over the scores and one more outcome, "none of these"."""
    sharpness = weights[0] * findings ** weights[1]
    logits = np.append(sharpness * scores, sharpness * scores.mean() + weights[2])
    shares: Floats = np.exp(logits - logits.max())
    return shares[:-1] / shares.sum()
