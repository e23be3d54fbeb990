"""The two rankers of catalogued diseases, and which of them a graph uses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kgrag.core.errors import InputError
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.scores import Scores
from kgrag.diagnose.subgraph import subgraph
from kgrag.graph.store import Keys, Store
from kgrag.rank import weights

TASK = "diagnosis"
COHORT = "cohort"
RANKERS = ("gnn", "likelihood")

# The shipped weights learned on 11,000 to 12,000 diseases whose findings have a deep hierarchy.
_FEWEST_DISEASES = 2000
_FEWEST_ANCESTORS = 3


@dataclass(frozen=True)
class Rankers:
    """A graph's own weights, or the shipped ones.

    Attributes:
        suited: False for the shipped weights on a graph unlike those that they were trained on.
        cohort: By ranker, its calibration on the graph's own cohort, if there is one.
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
        learned = store.manifest.report.get(COHORT, {}) if indexes.frequencies.has_cohort else {}
        suited = bool(familiar) or found.folder != weights.SHIPPED / TASK
        return cls(found, suited, learned.get("calibration", {}))

    def choose(self, name: str | None) -> str:
        """The ranker that was asked for, else the one that won on validation."""
        if name is None:
            return str(self.weights.record["default"]) if self.suited else "likelihood"
        if name not in RANKERS:
            raise InputError(f"No ranker {name!r} for diagnosis. Use {' or '.join(RANKERS)}.")
        return name

    def calibration(self, ranker: str) -> Sequence[float]:
        """The weights that turn a ranker's scores into probabilities, if no cohort gave any."""
        return list(self.weights.record["calibration"][ranker])

    def score(
        self,
        ranker: str,
        indexes: DiagnosisIndex,
        case: Presentation,
        ratios: Ratios,
        diseases: Keys,
    ) -> Scores:
        """Score a shortlist. Support is split into own and borrowed as the likelihood ratio is."""
        own, borrowed = ratios.own(diseases), ratios.borrowed(diseases)
        if ranker == "gnn" and len(diseases) and len(case.present):
            inputs = subgraph(indexes, case, ratios, diseases)._asdict()
            batch = {
                name: part[None].astype(np.float32, copy=False) for name, part in inputs.items()
            }
            support, typical, prior = (output[0] for output in self.weights.run(batch))
            # Only differences between candidates mean anything, so the best fit is given as zero.
            terms = {"typical_features": typical - typical.max(), "prior": prior}
        else:
            support, terms = case.weights * np.log1p(own + borrowed), {}
        share = support / np.maximum(own + borrowed, 1e-12)
        return Scores(
            diseases, support, share * own, share * borrowed, terms, np.zeros(len(diseases))
        )
