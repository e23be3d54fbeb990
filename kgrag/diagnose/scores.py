"""The parts of some diseases' scores."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from kgrag.diagnose.penalties import NegativeEvidence
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats


@dataclass(frozen=True)
class Scores:
    """What the patient's present findings say for each of `diseases`.

    Attributes:
        support: (diseases, findings) what each finding adds, never less than nothing.
        own: The part of it that comes through the disease's own annotations.
        borrowed: The part that comes through a related disease's.
        terms: Named parts of the score that belong to no finding, each of shape (diseases,).
            NaN marks a term that a disease's score does not have.
        worded: (diseases,) what the note's words add to a script, with no finding linked.
    """

    diseases: Keys
    support: Floats
    own: Floats
    borrowed: Floats
    terms: Mapping[str, Floats]
    worded: Floats

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all parts."""
        totals: Floats = self.support.sum(axis=1, dtype=float) + sum(
            map(np.nan_to_num, self.terms.values())
        )
        return totals + self.worded

    def scaled(self, factor: float) -> Scores:
        """Every part, times a factor."""
        terms = {name: factor * values for name, values in self.terms.items()}
        support, own, borrowed = (factor * part for part in (self.support, self.own, self.borrowed))
        return Scores(self.diseases, support, own, borrowed, terms, factor * self.worded)

    def plus(self, terms: Mapping[str, Floats]) -> Scores:
        """With more terms. Where one is NaN, a disease keeps any value that it had."""
        added = {
            name: np.where(np.isnan(values), self.terms.get(name, values), values)
            for name, values in terms.items()
        }
        return replace(self, terms={**self.terms, **added})


@dataclass(frozen=True)
class Scored:
    """Some diseases' scores and costs, and `baseline`: how well each fits, on a plain scale."""

    scores: Scores
    costs: NegativeEvidence
    baseline: Floats

    @property
    def totals(self) -> Floats:
        """Each one's score."""
        totals: Floats = self.scores.totals + self.costs.totals
        return totals

    def select(self, rows: Keys) -> Scored:
        """The diseases in these rows."""
        scores = self.scores
        terms = {name: values[rows] for name, values in scores.terms.items()}
        support, own, borrowed = scores.support[rows], scores.own[rows], scores.borrowed[rows]
        chosen = Scores(scores.diseases[rows], support, own, borrowed, terms, scores.worded[rows])
        costs = NegativeEvidence._make(part[rows] for part in self.costs)
        return Scored(chosen, costs, self.baseline[rows])

    def followed_by(self, other: Scored) -> Scored:
        """These rows, and then the other's. Neither's diseases gain the other's terms."""
        both = self.scores, other.scores
        terms = {
            name: np.concatenate(
                [s.terms.get(name, np.full(len(s.diseases), np.nan)) for s in both]
            )
            for name in {**self.scores.terms, **other.scores.terms}
        }
        diseases, support, own, borrowed, worded = (
            np.concatenate([getattr(scores, part) for scores in both])
            for part in ("diseases", "support", "own", "borrowed", "worded")
        )
        return Scored(
            Scores(diseases, support, own, borrowed, terms, worded),
            NegativeEvidence._make(map(np.concatenate, zip(self.costs, other.costs, strict=True))),
            np.concatenate([self.baseline, other.baseline]),
        )
