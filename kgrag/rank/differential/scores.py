"""The parts of some diseases' scores, as either ranker returns them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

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
