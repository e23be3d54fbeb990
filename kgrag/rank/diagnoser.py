"""Diagnoser: ranks diseases for a patient's findings, and cites the paths behind each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.mention import Linking, Profile
from kgrag.graph.store import Store
from kgrag.rank.differential.atlas import open_atlas
from kgrag.rank.differential.case import read_case
from kgrag.rank.differential.medicines import current_drugs
from kgrag.rank.differential.ranking import rank_diseases
from kgrag.rank.differential.reporting import Reporter


class Diagnoser:
    """Diagnosis on one graph. Its index is built at first use, and afterwards only mapped."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._atlas = open_atlas(store)
        self._reporter = Reporter(store, self._atlas)

    def diagnose(
        self,
        note: Linking | None,
        *,
        observed: Sequence[str] = (),
        excluded: Sequence[str] = (),
        profile: Profile | None = None,
        top: int = 10,
        ranker: str | None = None,
    ) -> Diagnosis:
        """Rank diseases for the findings of a note, for findings given by id, or for both.

        Args:
            profile: What it gives takes the place of what the note says.
            ranker: "gnn" or "likelihood". By default, the one that suits the graph.
        """
        if top < 1:
            raise InputError(f"top must be 1 or more, not {top}.")
        note = note or Linking(())
        profile = (profile or Profile()).completed_by(note.profile)
        reading = read_case(self._store, self._atlas.index, note.mentions, observed, excluded)
        result = Diagnosis(
            findings=reading.findings,
            candidates=(),
            evidence=(),
            profile=profile,
            ranker="likelihood",
            coverage=self._coverage,
            warnings=note.warnings + reading.warnings,
        )
        if not len(reading.case.present):
            return result
        ranked = rank_diseases(self._atlas, reading.case, profile, top)
        drugs, unchecked = current_drugs(self._store, profile, note.mentions)
        result = replace(result, warnings=(*result.warnings, *unchecked))
        return self._reporter.fill(result, reading.case, ranked, drugs)

    @cached_property
    def _coverage(self) -> str:
        return f"Ranked among the {len(self._atlas.index.diseases):,} diseases that have findings."
