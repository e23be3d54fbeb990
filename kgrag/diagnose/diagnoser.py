"""Diagnoser: ranks diseases for a patient's findings, and cites the paths behind each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from kgrag.core.diagnosis import SETTINGS, Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.findings import DESCRIBED_IN
from kgrag.core.mention import Linking, Mention, Profile
from kgrag.diagnose import genes as candidate_genes
from kgrag.diagnose.case import CaseReader, CaseReading, Presentation
from kgrag.diagnose.choosing import Chooser
from kgrag.diagnose.coverage import chance_of_common, everyday_model, everyday_terms
from kgrag.diagnose.index import open_index
from kgrag.diagnose.proposals import TERM as PROPOSED
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.ranking import Ranked, best_rows, rank_diseases
from kgrag.diagnose.reporting import Reporter
from kgrag.diagnose.scores import Query
from kgrag.diagnose.side_effects import current_drugs
from kgrag.graph.store import Store
from kgrag.rank.arrays import Mask

if TYPE_CHECKING:
    from kgrag.diagnose.scripts.matching import Matcher
    from kgrag.link.linker import Linker

# Below this chance of a common illness, one unusual finding may still point to a rare disease.
_LIKELY = 0.85
_EVERYDAY = (
    "These are everyday findings, and the graph {!r} has no illness scripts for common diseases, "
    "so the right one is probably not listed. Use --graph general, or --graph clinical after: "
    "kgrag build clinical"
)
_NO_SCRIPTS = (
    "The graph {0!r} has findings from health pages but no illness scripts, so common diseases "
    "rank poorly. If an earlier kgrag built it, build it again: kgrag build clinical"
)
_BY_WORDS_ALONE = "No finding was read as present, so only the note's wording was scored."
_NOTHING_PRESENT = "No finding is present in the patient, so no disease was ranked."
_UNCALIBRATED = (
    "The probabilities were calibrated on other graphs, and are only a rough guide on this one. "
    "Calibrate them with: kgrag train --cases FILE"
)
_NO_PREVALENCE = (
    "The graph {!r} records no prevalences, so the setting 'clinic' changed nothing. "
    "They come with: kgrag build biomed"
)


class Diagnoser:
    """Diagnosis on one graph. Its index is built at first use, and afterwards only mapped.

    Args:
        linker: Gives the linker for the names of medicines, if the caller has one to share.
    """

    def __init__(self, store: Store, linker: Callable[[], Linker] | None = None) -> None:
        self._store, self._linker = store, linker or cache(partial(_new_linker, store))
        self.indexes = open_index(store)
        self._reader = CaseReader(store, self.indexes.findings)
        self._rankers = Rankers.of(store, self.indexes)
        self._reporter = Reporter(store, self.indexes)
        self._chooser = Chooser(self.indexes, self._rankers)
        scripts = int(np.count_nonzero(self.indexes.script_of >= 0))
        self._coverage = self.indexes.coverage.describe(store.manifest.name, scripts)

    def diagnose(
        self,
        note: Linking | None,
        *,
        text: str | None = None,
        named: Sequence[Mention] = (),
        observed: Sequence[str] = (),
        excluded: Sequence[str] = (),
        profile: Profile | None = None,
        among: Sequence[int] | None = None,
        top: int = 10,
        ranker: str | None = None,
        setting: str | None = None,
        genes: Sequence[int] = (),
        proposed: Mapping[int, float] | None = None,
    ) -> Diagnosis:
        """Rank diseases for the findings of a note, for findings given by id, or for both.

        Args:
            text: The English note that `note` was read from.
            named: The diseases that the note names.
            profile: What it gives takes the place of what the note says.
            among: The catalog's keys of the only diseases to rank.
            ranker: For catalogued diseases, "gnn" or "likelihood". By default, the graph's own.
            genes: The keys of the patient's candidate genes. Only their diseases are listed.
            proposed: By a disease's key, what an LLM's proposing it adds to its score.
        """
        if top < 1:
            raise InputError(f"top must be 1 or more, not {top}.")
        if setting not in (None, *SETTINGS):
            raise InputError(f"No setting {setting!r}. Choose {' or '.join(SETTINGS)}.")
        note = note or Linking(())
        profile = (profile or Profile()).completed_by(note.profile)
        reading = self.read(note, text, observed, excluded, named)
        case, warnings = reading.case, [*note.warnings, *reading.warnings]
        # The network's scores are relative to its shortlist, so cannot be compared with scripts'.
        by_ratio = among is not None and self.indexes.scripts is not None
        ranker = self._rankers.choose(ranker or ("likelihood" if by_ratio else None))
        result = Diagnosis(
            reading.findings, (), (), profile, ranker=ranker, coverage=self._coverage
        )
        if case.empty:
            return replace(result, warnings=(*warnings, _NOTHING_PRESENT))
        if among is not None and not among:
            return replace(result, warnings=tuple(warnings))
        favoured = {PROPOSED: proposed} if proposed else {}
        given = candidate_genes.CandidateGenes(self._store, self.indexes, genes) if genes else None
        if given:
            favoured[candidate_genes.TERM] = given.favoured
        query = Query(case, profile, ranker, setting, favoured)
        everything = None
        if among is None or given or self.indexes.scripts is not None:
            everything = self.rank(query, top)
        if among is not None:
            ranked = self._chooser.rank(among, query, top)
        else:
            assert everything is not None
            if not given and (common := self._chance_of_common(case)) >= _LIKELY:
                chances = everything.probabilities * (1 - common)
                everything = replace(everything, probabilities=chances)
                warnings.append(_EVERYDAY.format(self._store.manifest.name))
            ranked = everything = _shown(everything, query, top)
        drugs, unchecked = current_drugs(self._store, profile, note.mentions, self._linker)
        scored = given.ranked(everything) if given and everything else ()
        result = self._reporter.fill(result, query, ranked, everything, drugs, scored)
        return replace(result, warnings=(*warnings, *unchecked, *self._cautions(query, result)))

    def read(
        self,
        note: Linking,
        text: str | None,
        observed: Sequence[str] = (),
        excluded: Sequence[str] = (),
        named: Sequence[Mention] = (),
    ) -> CaseReading:
        """The case as it is scored. Its words count only on a graph that has scripts."""
        reading = self._reader.read(note.mentions, observed, excluded)
        if self.indexes.scripts is None:
            return reading
        from kgrag.diagnose.mixture import resemblance
        from kgrag.diagnose.scripts.clauses import read_clauses
        from kgrag.diagnose.scripts.features import read_account

        drugs = (mention for mention in note.mentions if mention.node.type == "drug")
        clauses = read_clauses(text, [*reading.findings, *named, *drugs])
        alike = resemblance(self.indexes, reading.case)
        account = read_account(
            self.indexes.scripts, self._matcher, clauses, self._reader.term, alike
        )
        return replace(reading, case=replace(reading.case, account=account))

    def rank(self, query: Query, top: int) -> Ranked:
        """Score all diseases for a case, without fetching or citing any evidence."""
        return rank_diseases(self.indexes, self._rankers, query, top)

    def _cautions(self, query: Query, result: Diagnosis) -> list[str]:
        cautions = []
        if not len(query.case.present):
            cautions.append(_BY_WORDS_ALONE if result.candidates else _NOTHING_PRESENT)
        elif candidate_genes.TERM in query.favoured and not result.candidates:
            cautions.append("None of the genes has a known disease with findings in the graph.")
        by_prevalence = query.setting == "clinic" and self.indexes.scripts is None
        if by_prevalence and np.isnan(self.indexes.frequencies.prevalence).all():
            cautions.append(_NO_PREVALENCE.format(self._store.manifest.name))
        if self.indexes.scripts is None and DESCRIBED_IN in self._store.schema.steps:
            cautions.append(_NO_SCRIPTS.format(self._store.manifest.name))
        calibrated = self._rankers.suited or query.ranker in self._rankers.cohort
        if result.candidates and not calibrated:
            cautions.append(_UNCALIBRATED)
        return cautions

    def _chance_of_common(self, case: Presentation) -> float:
        """Zero, unless the graph has nothing but rare diseases to offer."""
        indexes = self.indexes
        knows_common = indexes.scripts is not None or indexes.frequencies.has_cohort
        if knows_common or not indexes.coverage.mostly_rare:
            return 0.0
        return chance_of_common(indexes.findings, self._everyday, case)

    @cached_property
    def _everyday(self) -> Mask:
        return everyday_terms(self._store, self.indexes.findings, everyday_model()["findings"])

    @cached_property
    def _matcher(self) -> Matcher:
        from kgrag.diagnose.scripts.matching import Matcher

        assert self.indexes.scripts is not None
        return Matcher(self._store, self.indexes.scripts)


def _new_linker(store: Store) -> Linker:
    from kgrag.link.linker import Linker

    return Linker(store)


def _shown(ranked: Ranked, query: Query, top: int) -> Ranked:
    """The `top` diseases, of the candidate genes if there are any, and all an LLM's proposals."""
    order = best_rows(ranked.totals, len(ranked.totals))
    keys = ranked.keys[order]
    of_genes = query.favoured.get(candidate_genes.TERM)
    allowed = np.ones(len(keys), bool) if of_genes is None else np.isin(keys, list(of_genes))
    best = allowed & (np.cumsum(allowed) <= top)
    return replace(ranked, rows=order[best | np.isin(keys, list(query.favoured.get(PROPOSED, ())))])
