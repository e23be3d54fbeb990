"""The likelihood ratio of each finding for every disease. It needs no training.

    ratio(f, d) = 0.3 / (size(d) + 5)^0.3 * sum over ancestors t of f of
                  0.3^steps(f, t) * reach(t, d) / background(t)

`reach` is the strength of the disease's best annotation at or under t, and `background` its mean
over all diseases: see `FindingIndex`.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import distinct, row_entries, weighted_sums
from kgrag.diagnose.relatives import Relatives
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats

# These were chosen on the training cases.
_DECAY_UP = 0.3
BORROWING = 0.25

_FINDINGS_AT_ONCE = 32


class Ratios:
    """One case's likelihood ratios. Those of a disease are computed when they are first asked for.

    Attributes:
        terms: The ancestors of the present findings, sorted.
        gain: (terms, findings) `0.3^steps / background` if the term is an ancestor, else 0.
    """

    def __init__(self, index: FindingIndex, relatives: Relatives, case: Presentation) -> None:
        self.index, self.case, self.relatives = index, case, relatives
        self._finding, self._link = row_entries(index.ancestors.indptr, case.present)
        above = index.ancestors.indices[self._link]
        self.terms = distinct(above)
        self._row = self.terms.searchsorted(above)
        self._steps = index.ancestors.data[self._link] - 1
        self._link_gain = _DECAY_UP**self._steps / index.background[above]
        self.gain = np.zeros((len(self.terms), len(case.present)), np.float32)
        self.gain[self._row, self._finding] = self._link_gain
        self._own = np.empty((0, len(case.present)), np.float32)
        self._place = np.full(len(index.diseases), -1, np.int32)
        self._borrowed: Floats | None = None

    def own(self, diseases: Keys) -> Floats:
        """(diseases, findings) the ratios by each one's own annotations."""
        places = self._place[diseases]
        if len(new := distinct(diseases[places < 0])):
            starts, postings = self.index.profile_start, self.index.reach.indptr
            by_term = (postings[self.terms + 1] - postings[self.terms]).sum()
            if (starts[new + 1] - starts[new]).sum() < by_term:
                self._add(new)
            else:
                self._add_all()
            places = self._place[diseases]
        return self._own.take(places, axis=0)

    def borrowed(self, diseases: Keys) -> Floats:
        """(diseases, findings) what their relatives' annotations add to those."""
        if self._borrowed is not None:
            return self._borrowed[diseases]
        weight = self.relatives.weight
        owner, entry = row_entries(weight.indptr, diseases)
        lent, rows = self.own(weight.indices[entry]), np.arange(len(entry))
        return BORROWING * weighted_sums(owner, len(diseases), weight.data[entry], lent, rows)

    def totals(self, diseases: Keys | None = None) -> Floats:
        """Some diseases' scores, or all: the weighted sum of log(1 + ratio) over findings."""
        if diseases is None:
            self._add_all()
            self._borrowed = BORROWING * (self.relatives.weight @ self._own)
            ratios = self._own + self._borrowed
        else:
            ratios = self.borrowed(diseases) + self.own(diseases)
        totals: Floats = np.einsum("df,f->d", np.log1p(ratios, out=ratios), self.case.weights)
        return totals

    def common_ancestors(self, diseases: Keys) -> CommonAncestors:
        """The ancestor that gives each disease most of its ratio for each finding."""
        index, finding, row = self.index, self._finding, self._row
        entries = index.grid(self.terms, diseases)
        found = entries >= 0
        reach = index.reach.data.take(entries) * found
        # Each finding's ancestors, as positions among the links, padded with its last one.
        lengths = np.bincount(finding)
        padded = lengths.cumsum()[:, None] - np.maximum(
            lengths[:, None] - np.arange(lengths.max()), 1
        )
        value = reach.take(row[padded], axis=1) * self._link_gain[padded]
        best = padded[np.arange(len(lengths)), value.argmax(axis=2)]
        specificity = np.zeros_like(self.gain)
        specificity[row, finding] = index.information[self.terms[row]] / lengths[finding]
        beneath = (index.reach_count.take(entries) * found).astype(np.float32)
        return CommonAncestors(
            entry=entries[np.arange(len(diseases))[:, None], row[best]],
            term=self.terms[row[best]],
            steps=self._steps[best].astype(int),
            focus=beneath @ specificity / np.maximum(index.annotated[diseases, None], 1),
            direct=entries[:, self.terms.searchsorted(self.case.present)],
        )

    def _add(self, diseases: Keys) -> None:
        """From the diseases' profiles. It sums in the order of `_add_all`, to equal it exactly."""
        index = self.index
        owner, column, entry = index.matches(self.terms, diseases)
        own = weighted_sums(owner, len(diseases), index.reach.data[entry], self.gain, column)
        self._place[diseases] = np.arange(len(self._own), len(self._own) + len(diseases))
        self._own = np.concatenate([self._own, own * index.scale[diseases, None]])

    def _add_all(self) -> None:
        """From the terms' postings."""
        index = self.index
        self._own = np.empty((len(index.diseases), len(self.case.present)), np.float32)
        for start in range(0, len(self.case.present), _FINDINGS_AT_ONCE):
            gain = self.gain[:, start : start + _FINDINGS_AT_ONCE]
            used = gain.any(axis=1)
            own = index.reach[self.terms[used]].T @ gain[used]
            np.multiply(own, index.scale[:, None], self._own[:, start : start + _FINDINGS_AT_ONCE])
        self._place = np.arange(len(index.diseases), dtype=np.int32)


class CommonAncestors(NamedTuple):
    """The best ancestor that each finding shares with each disease, as (diseases, findings).

    Attributes:
        entry: A position in `FindingIndex.reach`, or -1 where the two share no ancestor.
        term: That ancestor.
        steps: How far above the finding it lies.
        focus: The share of the disease's annotations that lie under the finding's ancestors,
            summed over those ancestors, each weighted by its specificity.
        direct: The position in `FindingIndex.reach` of the finding itself, or -1.
    """

    entry: Keys
    term: Keys
    steps: Keys
    focus: Floats
    direct: Keys
