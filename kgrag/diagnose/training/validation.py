"""Each ranker's accuracy and calibration, from its scores on held-out cases."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kgrag.core.training import Validation
from kgrag.diagnose.calibration import (
    LabelledShortlist,
    ShortlistScores,
    fit_calibration,
    without_true_disease,
)
from kgrag.diagnose.training.examples import Example
from kgrag.rank.arrays import Floats

FOLDS = 3


class HeldOut(NamedTuple):
    """Examples, how much each counts, and each ranker's scores from before it had seen them."""

    examples: Sequence[Example]
    weights: Floats
    scores: Mapping[str, Sequence[Floats]]

    def shortlists(self, ranker: str) -> list[LabelledShortlist]:
        """Each example's scores by one ranker, less the costs of its absent findings."""
        return [
            LabelledShortlist(
                ShortlistScores(
                    scores + one.costs, one.baseline, float(one.subgraph.weights.sum())
                ),
                one.right,
                float(weight),
            )
            for one, weight, scores in zip(
                self.examples, self.weights, self.scores[ranker], strict=True
            )
        ]


def fold_of(example: Example) -> int:
    """All cases of one disease are in one fold, so validation is on diseases never trained on."""
    return zlib.crc32(min(example.label.gold if example.label else ("",)).encode()) % FOLDS


def rank_of(case: LabelledShortlist) -> float:
    """The place of the best right candidate, from 1, or infinity if none was shortlisted."""
    order = np.argsort(-case.shortlist.scores, kind="stable")
    return float(case.right[order].argmax() + 1) if case.right.any() else np.inf


def validation(held: HeldOut, subject: str) -> list[Validation]:
    """Each ranker's accuracy on the cases whose disease the graph has."""
    rows = []
    for ranker in held.scores:
        pairs = zip(held.examples, held.shortlists(ranker), strict=True)
        rows += accuracy([one for example, one in pairs if example.covered], subject, ranker)
    return rows


def accuracy(
    shortlists: Sequence[LabelledShortlist | None], subject: str, ranker: str
) -> list[Validation]:
    """The usual measures. A case with no shortlist is a miss."""
    ranks = np.array([rank_of(case) if case else np.inf for case in shortlists])
    measures = {"MRR": 1 / ranks, "top-1": ranks <= 1, "top-10": ranks <= 10}
    return [
        Validation(subject, ranker, name, round(float(values.mean()), 4), len(ranks))
        for name, values in measures.items()
    ]


def calibrate(held: HeldOut, ranker: str) -> list[float]:
    """A ranker's calibration.

    If few cases have a disease that the graph lacks, more are made by removing the right candidate.
    """
    pairs = list(zip(held.examples, held.shortlists(ranker), strict=True))
    covered = [case for example, case in pairs if example.covered]
    missing = [case for example, case in pairs if not example.covered]
    if len(missing) < len(covered) / 10:
        missing += without_true_disease(covered)
    return fit_calibration(covered, missing)
