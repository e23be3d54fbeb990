"""What each disease gains from a finding that has nothing to do with it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kgrag.rank.arrays import Floats, Mask
from kgrag.rank.differential import likelihood
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.relatives import Relatives

_STRAY_FINDINGS = 256


@dataclass(frozen=True)
class Breadth:
    """For each disease, the mean log likelihood ratio of a stray finding."""

    stray: Floats


def find_breadth(index: FindingIndex, relatives: Relatives, rare: Mask) -> Breadth:
    """Stray findings are the commonest of those of the diseases that are not `rare`, if any."""
    features = index.features if rare.all() else index.features[np.flatnonzero(~rare)]
    counts = np.bincount(features.indices, minlength=len(index.terms))
    terms = np.sort(np.argsort(-counts, kind="stable")[:_STRAY_FINDINGS])
    case = Case(terms, (counts[terms] / max(counts[terms].sum(), 1)).astype(np.float32))
    return Breadth(likelihood.ratios(index, relatives, case).totals(case))
