"""Whether a patient's findings are everyday ones, as those of common diseases are."""

from __future__ import annotations

import numpy as np

from kgrag.graph.store import Store
from kgrag.rank.arrays import Floats, Mask
from kgrag.rank.differential.case import Case
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.matrices import positions
from kgrag.rank.differential.prior import fitted


def everyday_terms(store: Store, index: FindingIndex, ids: list[str]) -> Mask:
    """Which of a graph's terms have these ids."""
    keys = [key for key in map(store.catalog.find, ids) if key is not None]
    found = np.zeros(len(index.terms) + 1, bool)
    found[positions(index.terms, np.array(keys, int))] = True
    return found[:-1]


def signs(index: FindingIndex, everyday: Mask, case: Case) -> Floats:
    """How many findings are everyday ones, how many are not, and how sure the surest of those is.

    A form of an everyday finding, as pleuritic chest pain is of chest pain, is half of each.
    """
    usual = np.array(
        [
            max(
                (
                    0.5**steps
                    for above, steps in index.lineage(term).items()
                    if everyday[above] and steps < 2
                ),
                default=0,
            )
            for term in case.present.tolist()
        ]
    )
    others = case.weights * (1 - usual)
    surest = others.max(initial=0) ** 2
    return np.array([1, np.log1p(case.weights @ usual), np.log1p(others.sum()), surest])


def weight_of_words(index: FindingIndex, everyday: Mask, case: Case) -> float:
    """From 1, down to a half for a note of technical terms, which its findings already tell."""
    in_hierarchy = np.diff(index.ancestors.indptr)[case.present] > 1
    technical = case.weights @ (in_hierarchy & ~everyday[case.present])
    return float(1 - technical / (2 * case.weights.sum() + 1))


def chance_of_common(index: FindingIndex, everyday: Mask, case: Case) -> float:
    """The probability that a patient with these findings has a common disease."""
    return float(1 / (1 + np.exp(-signs(index, everyday, case) @ fitted()["everyday"]["weights"])))
