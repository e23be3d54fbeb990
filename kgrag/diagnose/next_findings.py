"""The findings, not yet known either way, that would best tell the top candidates apart."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import distinct, positions, row_entries
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask

_SUGGESTED = 5
# Bounds on the chance of a finding, since no record of a disease is complete or certain.
_LEAST_CHANCE, _MOST_CHANCE = 0.03, 0.9
# A candidate is said to have a finding if about a third of its patients do.
_TYPICAL = 0.3
_LEAST_BITS = 0.01
# A term that more than about one disease in five has is a heading, not something to look for.
_LEAST_NATS = 1.6


class Suggestion(NamedTuple):
    """A term, its expected information in bits, and each candidate's entry of `reach` or -1."""

    term: int
    bits: float
    entries: Keys


def suggest_findings(
    index: FindingIndex, case: Presentation, diseases: Keys, scores: Floats
) -> list[Suggestion]:
    """The terms with most mutual information with the choice among these diseases."""
    # Halving the scores flattens the softmax, so that a clear favourite still has rivals.
    belief = np.exp((scores - scores.max()) / 2)
    belief /= belief.sum()
    terms = distinct(index.features.indices[row_entries(index.features.indptr, diseases)[1]])
    terms = terms[~_settled(index, case, terms) & (index.information[terms] >= _least(index))]
    entries = index.grid(terms, diseases).T.copy()
    frequency = np.where(entries >= 0, index.features.data[index.reach_feature[entries]], 0.0)
    chance = np.clip(frequency.astype(float), _LEAST_CHANCE, _MOST_CHANCE)
    bits = np.round(_entropy(chance @ belief) - _entropy(chance) @ belief, 3)
    useful = np.flatnonzero((bits >= _LEAST_BITS) & (frequency >= _TYPICAL).any(axis=1))
    suggestions: list[Suggestion] = []
    for row in useful[np.lexsort((-index.information[terms[useful]], -bits[useful]))]:
        term = int(terms[row])
        if not any(_nested(index, term, earlier.term) for earlier in suggestions):
            having = np.where(frequency[row] >= _TYPICAL, entries[row], -1)
            suggestions.append(Suggestion(term, float(bits[row]), having))
        if len(suggestions) == _SUGGESTED:
            break
    return suggestions


def _least(index: FindingIndex) -> float:
    """In a graph of a few diseases every term is common, and none is a heading."""
    return min(_LEAST_NATS, index.median_information / 2)


def _settled(index: FindingIndex, case: Presentation, terms: Keys) -> Mask:
    """Whether each term is implied by a present finding, or ruled out by an absent one."""
    lineages = index.ancestors
    implied = lineages.indices[row_entries(lineages.indptr, case.present)[1]]
    settled: Mask = positions(np.sort(implied), terms) >= 0
    if len(case.absent):
        term, link = row_entries(lineages.indptr, terms)
        settled[term[positions(case.absent, lineages.indices[link]) >= 0]] = True
    return settled


def _nested(index: FindingIndex, first: int, second: int) -> bool:
    return first in index.lineage(second) or second in index.lineage(first)


def _entropy(chance: Floats) -> Floats:
    bits: Floats = -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
    return bits
