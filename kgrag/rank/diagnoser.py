"""Diagnoser: ranks diseases for a patient's findings, and cites the paths behind each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.mention import Linking, Profile
from kgrag.graph.store import Store
from kgrag.rank.differential.atlas import open_atlas
from kgrag.rank.differential.case import CaseReader
from kgrag.rank.differential.medicines import current_drugs
from kgrag.rank.differential.rankers import Rankers
from kgrag.rank.differential.ranking import rank_diseases
from kgrag.rank.differential.reporting import Reporter

_NOTHING_PRESENT = "No finding is present in the patient, so no disease was ranked."
_UNCALIBRATED = (
    "The probabilities were calibrated on other graphs, and are only a rough guide on this one. "
    "Calibrate them with: kgrag train --cases FILE"
)


class Diagnoser:
    """Diagnosis on one graph. Its index is built at first use, and afterwards only mapped."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._atlas = open_atlas(store)
        self._reader = CaseReader(store, self._atlas.index)
        self._rankers = Rankers.of(store, self._atlas)
        self._reporter = Reporter(store, self._atlas)
        self._coverage = self._atlas.coverage.describe(store.manifest.name)

    def diagnose(
        self,
        note: Linking | None,
        *,
        text: str | None = None,
        observed: Sequence[str] = (),
        excluded: Sequence[str] = (),
        profile: Profile | None = None,
        among: Sequence[int] | None = None,
        top: int = 10,
        ranker: str | None = None,
    ) -> Diagnosis:
        """Rank diseases for the findings of a note, for findings given by id, or for both.

        Args:
            profile: What it gives takes the place of what the note says.
            among: The catalog's keys of the only diseases to rank.
            ranker: "gnn" or "likelihood". By default, the one that suits the graph.
        """
        if among is not None:
            raise InputError("This version cannot limit a diagnosis to some candidates yet.")
        if top < 1:
            raise InputError(f"top must be 1 or more, not {top}.")
        ranker = self._rankers.choose(ranker)
        note = note or Linking(())
        profile = (profile or Profile()).completed_by(note.profile)
        reading = self._reader.read(note.mentions, observed, excluded)
        warnings = [*note.warnings, *reading.warnings]
        result = Diagnosis(
            reading.findings, (), (), profile, ranker=ranker, coverage=self._coverage
        )
        if len(reading.case.present):
            ranked = rank_diseases(self._atlas, self._rankers, ranker, reading.case, profile, top)
            drugs, unchecked = current_drugs(self._store, profile, note.mentions)
            result = self._reporter.fill(result, reading.case, ranked, drugs)
            warnings += unchecked
        else:
            warnings.append(_NOTHING_PRESENT)
        if result.candidates and not self._rankers.suited:
            warnings.append(_UNCALIBRATED)
        return replace(result, warnings=tuple(warnings))
