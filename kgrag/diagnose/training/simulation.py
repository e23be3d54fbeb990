"""Patients made up from a graph's own annotations, with vague, missing and stray findings.

A patient drawn from the very annotations that rank it is too easy. So most are drawn from one
reference (a paper or a source's entry), which is then hidden. The graph must recognise the disease
from its other references, as it must with a new patient.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import best_of_each, row_entries
from kgrag.diagnose.training.provenance import Provenance
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask

# The number of findings in real cases is about log-normal, with this median and spread.
_USUAL_FINDINGS, _SPREAD = 7, 0.75
# For each finding: the chances of its parent or its child in its place, and of a stray beside it.
_VAGUE, _PRECISE, _STRAY = 0.15, 0.05, 0.25
_LEAST_REPORTS = 4


class DiseaseProfile(NamedTuple):
    """A disease's findings and their frequencies, from one reference or from the whole graph."""

    disease: int
    terms: Keys
    frequency: Floats


class Simulator:
    """Draws references to hide, and patients."""

    def __init__(self, index: FindingIndex, provenance: Provenance, seed: int) -> None:
        self._index, self._provenance = index, provenance
        self._random = np.random.default_rng(seed)
        self._children = (index.ancestors == 2).T.tocsr()
        self._disease = np.array([disease for disease, _ in provenance.references])
        found = provenance.graph.annotations
        self._positive = ~found.negated[provenance.annotation]
        own = provenance.cited_by @ self._positive.astype(np.float32)
        everyone = np.bincount(found.disease[provenance.annotation], self._positive)[self._disease]
        self._eligible = np.flatnonzero(np.minimum(own, everyone - own) >= _LEAST_REPORTS)

    def references(self, count: int) -> Keys:
        """Up to this many references of different diseases, each of which has others too."""
        draw = self._random.random(len(self._eligible))
        chosen = self._eligible[best_of_each(self._disease[self._eligible], draw)]
        return self._random.permutation(chosen)[:count]

    def reported_by(self, reference: int) -> DiseaseProfile:
        """The profile that one reference reports."""
        provenance = self._provenance
        reports = provenance.cited_by.indices[
            row_entries(provenance.cited_by.indptr, np.array([reference]))[1]
        ]
        reports = reports[self._positive[reports]]
        terms = provenance.graph.annotations.term[provenance.annotation[reports]]
        frequency = np.nan_to_num(provenance.frequency[reports], nan=0.5)
        return DiseaseProfile(int(self._disease[reference]), terms, frequency)

    def recorded(self, count: int, ranked: Mask) -> list[DiseaseProfile]:
        """The profiles of this many diseases, drawn by the square root of their annotations.

        Args:
            ranked: The diseases that the network ranks, which leaves out those of scripts alone.
        """
        features = self._index.features
        chance = np.sqrt(self._index.annotated) * ranked
        diseases = self._random.choice(len(chance), count, p=chance / chance.sum())
        rows = {
            int(disease): slice(*features.indptr[disease : disease + 2]) for disease in diseases
        }
        return [
            DiseaseProfile(d, features.indices[rows[d]], features.data[rows[d]])
            for d in diseases.tolist()
        ]

    def patient(self, profile: DiseaseProfile) -> Presentation:
        """Some of the profile's findings, some of them misworded, and a few that do not belong."""
        random = self._random
        wanted = max(1, round(_USUAL_FINDINGS * random.lognormal(sigma=_SPREAD)))
        # Sampling without replacement in proportion to frequency, by the exponential race.
        race = random.exponential(size=len(profile.terms)) / np.maximum(profile.frequency, 1e-3)
        has = max(1, int((random.random(len(race)) < profile.frequency).sum()))
        terms = profile.terms[np.argsort(race)[: min(wanted, has)]].tolist()
        strays = random.poisson(_STRAY * random.exponential() * len(terms))
        everything = self._index.features.indices
        stray = everything[random.integers(len(everything), size=strays)].tolist()
        return Presentation.of([*map(self._misworded, terms), *stray])

    def _misworded(self, term: int) -> int:
        draw = self._random.random()
        if draw < _VAGUE:
            others = [above for above, steps in self._index.lineage(term).items() if steps == 1]
        elif draw < _VAGUE + _PRECISE:
            others = self._children.indices[slice(*self._children.indptr[term : term + 2])].tolist()
        else:
            return term
        return others[self._random.integers(len(others))] if others else term
