"""The parts of some diseases' scores, as either ranker returns them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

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
    """

    diseases: Keys
    support: Floats
    own: Floats
    borrowed: Floats
    terms: Mapping[str, Floats]

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all parts."""
        totals: Floats = self.support.sum(axis=1, dtype=float) + sum(self.terms.values())
        return totals

    def scaled(self, factor: float) -> Scores:
        """Every part, times a factor."""
        terms = {name: factor * values for name, values in self.terms.items()}
        support, own, borrowed = (factor * part for part in (self.support, self.own, self.borrowed))
        return Scores(self.diseases, support, own, borrowed, terms)

    def plus(self, terms: Mapping[str, Floats]) -> Scores:
        """With more terms. One that is there already is added to."""
        added = {name: values + self.terms.get(name, 0) for name, values in terms.items()}
        return replace(self, terms={**self.terms, **added})
