"""The likelihood ratio of each finding for every disease. It needs no training.

    ratio(f, d) = 0.3 / (size(d) + 5)^0.3 * sum over ancestors t of f of
                  0.3^steps(f, t) * reach(t, d) / background(t)

`reach` is the strength of the disease's best annotation at or under t, and `background` its mean
over all diseases: see `FindingIndex`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import row_entries
from kgrag.diagnose.relatives import Relatives
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats

# These were chosen on the training cases.
_DECAY_UP = 0.3
_SIZE_POWER = 0.3
_SIZE_OFFSET = 5.0
_SCALE = 0.3
_BORROWING = 0.25

_FINDINGS_AT_ONCE = 32


@dataclass(frozen=True)
class Ratios:
    """Likelihood ratios, each of shape (diseases, findings): a disease's own, and borrowed."""

    own: Floats
    borrowed: Floats

    def totals(self, case: Presentation, diseases: Keys | slice = slice(None)) -> Floats:
        """The diseases' scores. One is added to each ratio, so a stray finding costs nothing."""
        support = np.log1p(self.own[diseases] + self.borrowed[diseases])
        totals: Floats = np.einsum("df,f->d", support, case.weights)
        return totals


class Meetings(NamedTuple):
    """Where each finding best meets each disease. All are of shape (diseases, findings).

    Attributes:
        entry: A position in `FindingIndex.reach`, or -1 where the two share no ancestor.
        term: That ancestor.
        steps: How far above the finding it lies.
        focus: The share of the disease's annotations that lie under the finding's ancestors,
            summed over those ancestors, each weighted by its specificity.
    """

    entry: Keys
    term: Keys
    steps: Keys
    focus: Floats


def ratios(index: FindingIndex, relatives: Relatives, case: Presentation) -> Ratios:
    """Score every disease exactly."""
    own = np.empty((len(index.diseases), len(case.present)), np.float32)
    for start in range(0, len(case.present), _FINDINGS_AT_ONCE):
        findings = case.present[start : start + _FINDINGS_AT_ONCE]
        finding, entry = row_entries(index.ancestors.indptr, findings)
        terms, row = np.unique(index.ancestors.indices[entry], return_inverse=True)
        worth = np.zeros((len(terms), len(findings)), np.float32)
        worth[row, finding] = _worth(index, entry)
        own[:, start : start + len(findings)] = index.reach[terms].T @ worth
    own *= (_SCALE / (index.size + _SIZE_OFFSET) ** _SIZE_POWER)[:, None]
    return Ratios(own, _BORROWING * (relatives.weight @ own))


def meetings(index: FindingIndex, findings: Keys, diseases: Keys) -> Meetings:
    """The ancestor that gives each disease most of its ratio for each finding."""
    finding, link = row_entries(index.ancestors.indptr, findings)
    terms, row = np.unique(index.ancestors.indices[link], return_inverse=True)
    entries = index.entries(terms[:, None], diseases)
    reach = np.where(entries >= 0, index.reach.data[entries], 0)
    # Each finding's ancestors, as positions in `link`, padded with its last one.
    lengths = np.bincount(finding)
    padded = np.cumsum(lengths)[:, None] - np.maximum(
        lengths[:, None] - np.arange(lengths.max()), 1
    )
    value = reach.T[:, row[padded]] * _worth(index, link)[padded]
    best = padded[np.arange(len(findings)), value.argmax(axis=2)]
    specificity = np.zeros((len(terms), len(findings)), np.float32)
    specificity[row, finding] = index.information[terms[row]] / lengths[finding]
    beneath = np.where(entries >= 0, index.reach_count[entries], 0).astype(np.float32)
    return Meetings(
        entry=entries[row[best], np.arange(len(diseases))[:, None]],
        term=terms[row[best]],
        steps=index.ancestors.data[link[best]].astype(int) - 1,
        focus=beneath.T @ specificity / np.maximum(index.annotated[diseases, None], 1),
    )


def _worth(index: FindingIndex, links: Keys) -> Floats:
    """What meeting a finding at each of these entries of `ancestors` is worth."""
    steps = index.ancestors.data[links] - 1
    worth: Floats = _DECAY_UP**steps / index.background[index.ancestors.indices[links]]
    return worth
