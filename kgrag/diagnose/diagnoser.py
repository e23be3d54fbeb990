"""Diagnoser: ranks diseases for a patient's findings, and cites the paths behind each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.mention import Linking, Profile
from kgrag.diagnose.case import Case, CaseReader, Reading
from kgrag.diagnose.choosing import Chooser
from kgrag.diagnose.index import open_index
from kgrag.diagnose.prior import chance_of_common, everyday_terms, fitted, weight_of_words
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.ranking import Ranked, less_sure, rank_diseases
from kgrag.diagnose.reporting import Reporter
from kgrag.diagnose.side_effects import current_drugs
from kgrag.graph.store import Store
from kgrag.rank.arrays import Mask

if TYPE_CHECKING:
    from kgrag.diagnose.note_text import Quote, Quoter, Texts

# Short of this, one unusual finding among everyday ones may still be a rare disease's.
_LIKELY = 0.85
_EVERYDAY = (
    "These are everyday findings, and the graph {!r} holds rare diseases, so the right one is "
    "probably not among them. Use --graph clinical, after: kgrag build clinical"
)
_BY_WORDS_ALONE = "No finding is present in the patient, so only the note's wording was scored."
_NOTHING_PRESENT = "No finding is present in the patient, so no disease was ranked."
_UNCALIBRATED = (
    "The probabilities were calibrated on other graphs, and are only a rough guide on this one. "
    "Calibrate them with: kgrag train --cases FILE"
)


class Diagnoser:
    """Diagnosis on one graph. Its index is built at first use, and afterwards only mapped."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._indexes = open_index(store)
        self._reader = CaseReader(store, self._indexes.findings)
        self._rankers = Rankers.of(store, self._indexes)
        self._reporter = Reporter(store, self._indexes)
        self._chooser = Chooser(self._indexes, self._rankers)
        self._knows_common = bool(self._indexes.priors)
        name = store.manifest.name
        self._coverage = self._indexes.coverage.describe(name, knows_common=self._knows_common)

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
            text: The English note that `note` was read from.
            profile: What it gives takes the place of what the note says.
            among: The catalog's keys of the only diseases to rank.
            ranker: "gnn" or "likelihood". By default, the one that suits the graph.
        """
        if top < 1:
            raise InputError(f"top must be 1 or more, not {top}.")
        note = note or Linking(())
        profile = (profile or Profile()).completed_by(note.profile)
        reading = self.read(note, text, observed, excluded)
        case, warnings = reading.case, [*note.warnings, *reading.warnings]
        # The network has not learned to tell given diseases apart, and with words it adds nothing.
        by_ratio = among is not None and case.wording is not None
        ranker = self._rankers.choose(ranker or ("likelihood" if by_ratio else None))
        result = Diagnosis(
            reading.findings, (), (), profile, ranker=ranker, coverage=self._coverage
        )
        if case.empty:
            return replace(result, warnings=(*warnings, _NOTHING_PRESENT))
        if among is None:
            ranked = self.rank(case, profile, ranker, top)
            if (common := self._chance_of_common(case)) >= _LIKELY:
                ranked = less_sure(ranked, 1 - common)
                warnings.append(_EVERYDAY.format(self._store.manifest.name))
        elif among:
            ranked = self._chooser.rank(among, ranker, case, profile, top)
        else:
            return replace(result, warnings=tuple(warnings))
        drugs, unchecked = current_drugs(self._store, profile, note.mentions)
        result = self._reporter.fill(result, case, ranked, drugs, self._quotes(case, ranked))
        warnings += unchecked
        if not len(case.present):
            warnings.append(_BY_WORDS_ALONE if result.candidates else _NOTHING_PRESENT)
        if result.candidates and not (self._rankers.suited or ranker in self._rankers.cohort):
            warnings.append(_UNCALIBRATED)
        return replace(result, warnings=tuple(warnings))

    def read(
        self,
        note: Linking,
        text: str | None,
        observed: Sequence[str] = (),
        excluded: Sequence[str] = (),
    ) -> Reading:
        """The case as it is scored. Its words count only on a graph that has pages."""
        reading = self._reader.read(note.mentions, observed, excluded)
        if text is None or not self._indexes.prior_features.paged:
            return reading
        from kgrag.diagnose.note_text import affirmed_words

        words = affirmed_words(text, note.mentions)
        if not words or not (len(reading.case.present) or self._texts.describe_symptoms(words)):
            return reading
        weight = weight_of_words(self._indexes.findings, self._everyday, reading.case)
        wording, share = weight * self._texts.fit(words), weight * reading.case.share_from_text
        case = replace(reading.case, words=words, wording=wording, share_from_text=share)
        return replace(reading, case=case)

    def rank(self, case: Case, profile: Profile, ranker: str | None, top: int) -> Ranked:
        """The scores of a case among all diseases, with nothing fetched or worded."""
        ranker = self._rankers.choose(ranker)
        return rank_diseases(self._indexes, self._rankers, ranker, case, profile, top)

    def _chance_of_common(self, case: Case) -> float:
        """Zero, unless the graph has nothing but rare diseases to offer."""
        if self._knows_common or not self._indexes.coverage.mostly_rare:
            return 0.0
        return chance_of_common(self._indexes.findings, self._everyday, case)

    def _quotes(self, case: Case, ranked: Ranked) -> dict[int, Quote]:
        if case.wording is None:
            return {}
        rows = ranked.rows[ranked.scores.terms["wording"][ranked.rows] > 0]
        keys = [key for key in ranked.keys[rows].tolist() if key < len(self._store.catalog)]
        return self._quoter.quotes(case.words, keys) if keys else {}

    @cached_property
    def _everyday(self) -> Mask:
        return everyday_terms(self._store, self._indexes.findings, fitted()["everyday"]["findings"])

    @cached_property
    def _texts(self) -> Texts:
        from kgrag.diagnose.note_text import open_texts

        return open_texts(self._store, self._indexes)

    @cached_property
    def _quoter(self) -> Quoter:
        from kgrag.diagnose.note_text import Quoter

        return Quoter(self._store, self._texts)
