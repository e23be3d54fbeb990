"""The parts of some diseases' scores, as either ranker returns them.

The two rankers, and which of them a graph uses.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kgrag.core.errors import InputError
from kgrag.diagnose.case import Case
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.prior import fitted
from kgrag.diagnose.subgraph import subgraph
from kgrag.graph.store import Keys, Store
from kgrag.rank import weights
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


TASK = "diagnosis"
COHORT = "cohort"
RANKERS = ("gnn", "likelihood")

# The shipped weights learned on 11,000 to 12,000 diseases whose findings have a deep hierarchy.
_FEWEST_DISEASES = 2000
_FEWEST_ANCESTORS = 3


@dataclass(frozen=True)
class Rankers:
    """A graph's own weights, or the shipped ones. `suited` is False if those are far from home.

    `cohort` holds the calibration of any ranker that was calibrated on the graph's own cohort.
    """

    weights: weights.Weights
    suited: bool
    cohort: Mapping[str, Sequence[float]]

    @classmethod
    def of(cls, store: Store, indexes: DiagnosisIndex) -> Rankers:
        """Find the weights for a graph."""
        found = weights.find(store, TASK)
        if found is None:
            raise weights.damaged(weights.SHIPPED / TASK, weights.RECORD)
        index = indexes.findings
        familiar = len(index.diseases) >= _FEWEST_DISEASES and (
            np.diff(index.ancestors.indptr)[index.features.indices].mean() >= _FEWEST_ANCESTORS
        )
        learned = (
            store.manifest.report.get(COHORT, {}) if indexes.prior_features.diagnosed.any() else {}
        )
        suited = bool(familiar) or found.folder != weights.SHIPPED / TASK
        return cls(found, suited, learned.get("calibration", {}))

    def choose(self, name: str | None) -> str:
        """The ranker that was asked for, else the one that won on validation."""
        if name is None:
            return str(self.weights.record["default"]) if self.suited else "likelihood"
        if name not in RANKERS:
            raise InputError(f"No ranker {name!r} for diagnosis. Use {' or '.join(RANKERS)}.")
        return name

    def calibration(self, ranker: str, *, worded: bool = False) -> Sequence[float]:
        """The weights that turn a ranker's scores into probabilities.

        Args:
            worded: The scores have a term for the note's wording.
        """
        return self.cohort.get(ranker) or self.usual_calibration(ranker, worded=worded)

    def usual_calibration(self, ranker: str, *, worded: bool) -> Sequence[float]:
        """The same, as it is without a cohort."""
        return list((fitted() if worded else self.weights.record)["calibration"][ranker])

    def score(
        self, ranker: str, indexes: DiagnosisIndex, case: Case, ratios: Ratios, diseases: Keys
    ) -> Scores:
        """Score a shortlist. A finding's support is shared between its routes as its ratio is."""
        own, borrowed = ratios.own[diseases], ratios.borrowed[diseases]
        if ranker == "gnn" and len(diseases) and len(case.present):
            inputs = subgraph(indexes, case, ratios, diseases)._asdict()
            batch = {
                name: part[None].astype(np.float32, copy=False) for name, part in inputs.items()
            }
            support, picture, prior = (output[0] for output in self.weights.run(batch))
            # Only differences between candidates mean anything, so the best fit is given as zero.
            terms = {"typical_features": picture - picture.max(), "prior": prior}
        else:
            support, terms = case.weights * np.log1p(own + borrowed), {}
        share = support / np.maximum(own + borrowed, 1e-12)
        return Scores(diseases, support, share * own, share * borrowed, terms)
