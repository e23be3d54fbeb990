"""Training examples: labelled and simulated patients, each as the network will see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kgrag.core.diagnosis import LabelledCase
from kgrag.diagnose import likelihood
from kgrag.diagnose.annotations import read_annotations
from kgrag.diagnose.case import CaseReader, Presentation
from kgrag.diagnose.index import DiagnosisIndex, open_index, with_annotations
from kgrag.diagnose.matrices import positions
from kgrag.diagnose.penalties import negative_evidence
from kgrag.diagnose.ranking import shortlist
from kgrag.diagnose.subgraph import Subgraph, subgraph
from kgrag.diagnose.training.provenance import Provenance, read_provenance
from kgrag.diagnose.training.simulation import DiseaseProfile, Simulator
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask

# Hiding papers means indexing the graph again, so each round hides papers of many diseases.
_PAPERS_A_DISEASE = 3
_REFERENCES_A_ROUND = 1500
_SHARE_AS_RECORDED = 0.2


@dataclass(frozen=True)
class Example:
    """A case's subgraph, in half precision, and which of its candidates are right.

    Attributes:
        baseline: Each candidate's score by likelihood ratio.
        costs: What its absent and denied findings take from each candidate.
        label: The labelled case, or None for a simulated one.
        covered: Whether the graph had findings for the right disease, shortlisted or not.
    """

    subgraph: Subgraph
    right: Mask
    baseline: Floats
    costs: Floats
    label: LabelledCase | None
    covered: bool


class _Read(NamedTuple):
    label: LabelledCase
    case: Presentation
    gold: Keys


class Examples:
    """Makes the examples of one graph."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._indexes = open_index(store)
        self.diseases = len(self._indexes.findings.diseases)

    def labelled(self, cases: Sequence[LabelledCase]) -> Iterator[Example]:
        """An example for each case that has a present finding, with its own paper hidden."""
        rounds: list[list[_Read]] = [[] for _ in range(_PAPERS_A_DISEASE + 1)]
        places: dict[tuple[int, ...], dict[tuple[int, ...], int]] = {}
        reader = CaseReader(self._store, self._indexes.findings)
        for label in cases:
            case = reader.read(label.findings).case
            read = _Read(label, case, self._gold(label))
            if not len(case.present):
                continue
            if not (references := self._references(read)):
                rounds[0].append(read)
                continue
            papers = places.setdefault(tuple(read.gold), {})
            rounds[papers.setdefault(references, 1 + len(papers) % _PAPERS_A_DISEASE)].append(read)
        for batch in rounds:
            indexes = self._hiding(
                sorted({one for read in batch for one in self._references(read)})
            )
            for read in batch:
                yield from _example(indexes, read.case, read.gold, read.label)

    def simulated(self, count: int, seed: int) -> Iterator[Example]:
        """This many simulated patients."""
        simulator = Simulator(self._indexes.findings, self._provenance, seed)

        def patients(
            indexes: DiagnosisIndex, profiles: Sequence[DiseaseProfile]
        ) -> Iterator[Example]:
            for profile in profiles:
                yield from _example(
                    indexes, simulator.patient(profile), np.array([profile.disease]), None
                )

        left = count
        while (wanted := left - round(count * _SHARE_AS_RECORDED)) > 0:
            references = simulator.references(min(wanted, _REFERENCES_A_ROUND)).tolist()
            if len(references) < min(wanted, _REFERENCES_A_ROUND // 10):
                break
            left -= len(references)
            yield from patients(self._hiding(references), [*map(simulator.reported_by, references)])
        yield from patients(self._indexes, simulator.recorded(left, self._indexes.catalogued))

    @cached_property
    def _provenance(self) -> Provenance:
        return read_provenance(self._store, read_annotations(self._store))

    def _gold(self, label: LabelledCase) -> Keys:
        keys = [key for key in map(self._store.catalog.find, label.gold) if key is not None]
        found = np.unique(positions(self._indexes.findings.diseases, np.array(keys, np.int64)))
        return found[found >= 0]

    def _references(self, read: _Read) -> tuple[int, ...]:
        if read.label.publication is None:
            return ()
        pairs = ((disease, read.label.publication) for disease in read.gold.tolist())
        known = self._provenance.references
        return tuple(known[pair] for pair in pairs if pair in known)

    def _hiding(self, references: Sequence[int]) -> DiagnosisIndex:
        if not references:
            return self._indexes
        return with_annotations(
            self._store, self._indexes, self._provenance.without(np.array(references))
        )


def capped(cases: Sequence[LabelledCase], most: int) -> list[LabelledCase]:
    """The first cases of each disease, so that one with hundreds does not set the weights."""
    seen: Counter[tuple[str, ...]] = Counter()
    kept = []
    for case in cases:
        seen[case.gold] += 1
        if seen[case.gold] <= most:
            kept.append(case)
    return kept


def _example(
    indexes: DiagnosisIndex, case: Presentation, gold: Keys, label: LabelledCase | None
) -> Iterator[Example]:
    """The case's example, unless its findings reach no disease at all."""
    ratios = likelihood.Ratios(indexes.findings, indexes.relatives, case)
    diseases = shortlist(indexes, case, ratios)
    if not len(diseases):
        return
    inputs = subgraph(indexes, case, ratios, diseases)
    yield Example(
        subgraph=Subgraph(*(part.astype(np.float16) for part in inputs)),
        right=np.isin(diseases, gold),
        baseline=ratios.totals(diseases),
        costs=negative_evidence(indexes.findings, case, diseases).totals,
        label=label,
        covered=bool(indexes.catalogued[gold].any()),
    )
