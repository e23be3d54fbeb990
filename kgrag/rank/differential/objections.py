"""What speaks against a disease: findings that the patient lacks, or that it is known to lack.

These never reach the learned ranker. Case reports list a disease's typical signs as excluded, so
a model that saw them would learn to count them in its favour.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.matrices import row_entries

# Even a constant feature can be missed, or be yet to appear.
_SENSITIVITY = 0.9
# An absent finding counts for far less than its frequency implies: see docs/diagnosis.md.
_ABSENT_WEIGHT = 0.2
# The typical signs of the right disease are the ones that get checked, so a long list of absent
# findings says little more than a short one. Their costs level off at this total.
_MOST_ABSENT_COST = 0.6
# Most negative edges mean that none of a handful of patients had the finding.
_DENIAL_COST = 0.3


class Objections(NamedTuple):
    """Costs, which are never above zero.

    Attributes:
        absent: (diseases, absent findings)
        absent_entry: The entry of `FindingIndex.reach` behind each, or -1.
        denied: (diseases, present findings)
        denied_entry: The entry of `FindingIndex.denials` behind each, or -1.
    """

    absent: Floats
    absent_entry: Keys
    denied: Floats
    denied_entry: Keys

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all costs."""
        totals: Floats = self.absent.sum(axis=1) + self.denied.sum(axis=1)
        return totals


def objections(index: FindingIndex, case: Case, diseases: Keys) -> Objections:
    """The costs for diseases that are sorted."""
    lacking = index.entries(case.absent[:, None], diseases).T
    frequency = np.where(lacking >= 0, index.features.data[index.reach_feature[lacking]], 0.0)
    raw = -_ABSENT_WEIGHT * np.log1p(-_SENSITIVITY * frequency.astype(float))
    total = raw.sum(axis=1, keepdims=True)
    levelled = _MOST_ABSENT_COST * np.expm1(-total / _MOST_ABSENT_COST)
    denial = _denials(index, case.present, diseases)
    return Objections(
        absent=levelled * raw / np.maximum(total, 1e-12),
        absent_entry=lacking,
        denied=-_DENIAL_COST * (denial >= 0) * case.weights.astype(float),
        denied_entry=denial,
    )


def _denials(index: FindingIndex, findings: Keys, diseases: Keys) -> Keys:
    """Negative edges to each finding or an ancestor, unless another edge affirms that term."""
    finding, link = row_entries(index.ancestors.indptr, findings)
    terms = index.ancestors.indices[link]
    which, entry = row_entries(index.denials.indptr, terms)
    disease = index.denials.indices[entry]
    kept = np.isin(disease, diseases) & (index.entries(terms[which], disease) < 0)
    found = np.full((len(diseases), len(findings)), -1)
    np.maximum.at(
        found, (np.searchsorted(diseases, disease[kept]), finding[which[kept]]), entry[kept]
    )
    return found
