"""The parts of some diseases' scores, as either ranker returns them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kgrag.graph.store import Keys
from kgrag.rank.differential.arrays import Floats


@dataclass(frozen=True)
class Scores:
    """What the patient's present findings say for each of `diseases`.

    Attributes:
        own: (diseases, findings) support through the disease's own annotations.
        borrowed: (diseases, findings) support through a related disease's.
        resemblance: (diseases, findings) support that follows no edges.
        terms: Named parts of the score that belong to no finding, each of shape (diseases,).
    """

    diseases: Keys
    own: Floats
    borrowed: Floats
    resemblance: Floats
    terms: Mapping[str, Floats]

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all parts."""
        support = (self.own + self.borrowed + self.resemblance).sum(axis=1, dtype=float)
        totals: Floats = support + sum(self.terms.values())
        return totals
