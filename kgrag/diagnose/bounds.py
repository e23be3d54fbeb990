"""Pruning by bounds, as in MaxScore: find a case's best diseases without scoring them all.

The shortlist is chosen by a disease's support, Σ weight(f) · log(1 + ratio(f, d)), plus its
similarity to the patient. Nearly all of the support comes from a few short posting lists: those of
the findings and their nearest ancestors. These give a lower bound. Since log(1 + a + b) is at most
log(1 + a) + b, all that they leave out is bounded by a baseline that every disease shares. A
disease whose upper bound is below the lower bounds of enough others cannot be on the shortlist.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.likelihood import BORROWING, Ratios
from kgrag.diagnose.matrices import row_entries, weighted_sums
from kgrag.diagnose.relatives import Relatives
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask

# These trade the work of bounding against the number of diseases kept, and change no result.
_BASELINE = 0.25
_LEAST_LENDER = 2.0
_SEEDS_A_PLACE = 4
# Beyond this share of all diseases, reading every vector is quicker than picking some.
_MOST_PICKED = 0.4
_PICKED_AT_ONCE = 512
# Larger than any error from single precision or from the rounding of scores.
_SLACK = 2e-3


@dataclass(frozen=True)
class Bounds:
    """What upper bounds on one graph's likelihood ratios are computed from.

    Attributes:
        peak: For each term, the most that any disease's `scale * reach` is.
        lending: Diseases by diseases: the share of the row's ratios that the column borrows.
            The diagonal is 1.
        borrowing: For each disease, the sum of the shares that it gets from others.
    """

    peak: Floats
    lending: sparse.csr_array
    borrowing: Floats


def find_bounds(index: FindingIndex, relatives: Relatives) -> Bounds:
    """Transpose the relatives' weights, and find each term's peak."""
    borrowed = BORROWING * relatives.weight
    itself = sparse.eye_array(len(index.diseases), dtype=np.float32, format="csr")
    peak = (index.reach @ sparse.diags_array(index.scale)).max(axis=1).toarray().ravel()
    return Bounds(peak, (itself + borrowed.T).tocsr(), borrowed.sum(axis=1))


def prune(
    bounds: Bounds, ratios: Ratios, vectors: Floats, patient: Floats, allowed: Mask, size: int
) -> Keys | None:
    """Sorted diseases that include the `size` best allowed ones; None if too few are near the case.

    Args:
        vectors: (diseases, width) of length at most 1. Times `patient`, they give the similarity.
    """
    support = _Support(bounds, ratios)
    seeds = support.near[allowed[support.near]]
    if len(seeds) < size:
        return None
    upper = support.upper()
    if len(seeds) > (most := _SEEDS_A_PLACE * size):
        seeds = seeds[np.argpartition(upper[seeds], -most)[-most:]]
    least = _nth_best(support.lower(seeds) + _similarity(vectors, seeds, patient), size)
    remaining = np.flatnonzero((upper >= least - float(np.linalg.norm(patient))) & allowed)
    similarity = _similarity(vectors, remaining, patient)
    kept = upper[remaining] + similarity >= least
    remaining, similarity = remaining[kept], similarity[kept]
    lower = support.lower(remaining)
    # A disease with no support at all is never listed, so it may not raise the bar.
    least = _nth_best((lower + similarity)[lower > 0], size)
    chosen: Keys = remaining[lower + support.margin[remaining] + similarity >= least]
    return chosen


def _nth_best(scores: Floats, place: int) -> float:
    return float(np.partition(scores, -place)[-place]) - _SLACK


def _similarity(vectors: Floats, diseases: Keys, patient: Floats) -> Floats:
    if len(diseases) > _MOST_PICKED * len(vectors):
        similarity: Floats = (vectors @ patient)[diseases]
        return similarity
    starts = range(0, len(diseases), _PICKED_AT_ONCE)
    return np.concatenate(
        [vectors.take(diseases[at : at + _PICKED_AT_ONCE], axis=0) @ patient for at in starts]
    )


class _Support:
    """What the short posting lists say of each disease's support.

    Attributes:
        near: The diseases that have much of their own in those lists.
        margin: For every disease, the most by which its support can exceed its `lower` bound.
    """

    def __init__(self, bounds: Bounds, ratios: Ratios) -> None:
        index, self._weights = ratios.index, ratios.case.weights
        self._lending, self._relatives = bounds.lending, ratios.relatives.weight
        gain = ratios.gain @ self._weights
        most = gain * bounds.peak[ratios.terms]
        lengths = index.reach.indptr[ratios.terms + 1] - index.reach.indptr[ratios.terms]
        # The lists that give least for their length go into the baseline, until it is full.
        order = np.argsort(most / np.maximum(lengths, 1))
        skipped = np.cumsum(most[order]) <= _BASELINE
        baseline, read = float(most[order[skipped]].sum()), order[~skipped]
        postings = index.reach[ratios.terms[read]]
        total = postings.T @ gain[read]
        total *= index.scale
        self.near: Keys = np.flatnonzero(total > _LEAST_LENDER)
        # The ratios of the near diseases, after a row of zeros that stands for all others.
        self._row = np.zeros(len(total), np.int32)
        self._row[self.near] = np.arange(1, len(self.near) + 1)
        parts = postings.data, self._row.take(postings.indices), postings.indptr
        self._own = sparse.csc_array(parts, (len(self.near) + 1, len(read))) @ ratios.gain[read]
        self._own *= np.append(np.float32(0), index.scale[self.near])[:, None]
        total[self.near] = 0
        self.margin: Floats = total + baseline + bounds.borrowing * (_LEAST_LENDER + baseline)

    def lower(self, diseases: Keys) -> Floats:
        """The support that these diseases have from those lists, as near diseases or relatives."""
        weight = self._relatives
        owner, entry = row_entries(weight.indptr, diseases)
        lenders = self._row[weight.indices[entry]]
        borrowed = weighted_sums(owner, len(diseases), weight.data[entry], self._own, lenders)
        lower: Floats = (
            np.log1p(self._own[self._row[diseases]] + BORROWING * borrowed) @ self._weights
        )
        return lower

    def upper(self) -> Floats:
        """An upper bound for every disease, in which each lender counts as if it were alone."""
        row, finding = np.divmod(np.flatnonzero(self._own > 0), len(self._weights))
        loans = self._lending[self.near[row - 1]]
        loans.data *= self._own[row, finding].repeat(np.diff(loans.indptr))
        np.log1p(loans.data, out=loans.data)
        upper: Floats = loans.T @ self._weights[finding] + self.margin
        return upper
