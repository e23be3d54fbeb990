"""The parts of a score: what each finding adds, and the named terms that belong to no finding.

To add a term, write a function like `_prevalence`, and list it in `OF_CATALOGUES` or `OF_ALL`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from kgrag.core.mention import Profile
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.penalties import NegativeEvidence
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask


@dataclass(frozen=True)
class Scores:
    """What the patient's present findings say for each of `diseases`.

    Attributes:
        support: (diseases, findings) what each finding adds, never negative.
        own: The part of it that comes through the disease's own annotations.
        borrowed: The part that comes through a related disease's.
        terms: Named parts of the score that belong to no finding, each of shape (diseases,).
            NaN marks a term that a disease's score does not have.
        worded: (diseases,) what the note's words add to a script, with no finding linked.
    """

    diseases: Keys
    support: Floats
    own: Floats
    borrowed: Floats
    terms: Mapping[str, Floats]
    worded: Floats

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all parts."""
        totals: Floats = self.support.sum(axis=1, dtype=float) + sum(
            map(np.nan_to_num, self.terms.values())
        )
        return totals + self.worded

    def scaled(self, factor: float) -> Scores:
        """Every part, times a factor."""
        terms = {name: factor * values for name, values in self.terms.items()}
        support, own, borrowed = (factor * part for part in (self.support, self.own, self.borrowed))
        return Scores(self.diseases, support, own, borrowed, terms, factor * self.worded)

    def plus(self, terms: Mapping[str, Floats]) -> Scores:
        """With more terms. Where one is NaN, a disease keeps any value that it had."""
        added = {
            name: np.where(np.isnan(values), self.terms.get(name, values), values)
            for name, values in terms.items()
        }
        return replace(self, terms={**self.terms, **added})


@dataclass(frozen=True)
class Scored:
    """Some diseases' scores and costs, and `baseline`: how well the findings alone fit each."""

    scores: Scores
    costs: NegativeEvidence
    baseline: Floats

    @property
    def totals(self) -> Floats:
        """Each disease's score."""
        totals: Floats = self.scores.totals + self.costs.totals
        return totals

    def select(self, rows: Keys) -> Scored:
        """The diseases in these rows."""
        scores = self.scores
        terms = {name: values[rows] for name, values in scores.terms.items()}
        support, own, borrowed = scores.support[rows], scores.own[rows], scores.borrowed[rows]
        chosen = Scores(scores.diseases[rows], support, own, borrowed, terms, scores.worded[rows])
        costs = NegativeEvidence._make(part[rows] for part in self.costs)
        return Scored(chosen, costs, self.baseline[rows])

    def followed_by(self, other: Scored) -> Scored:
        """These rows, and then the other's. A term that only one has is NaN in the other's."""
        both = self.scores, other.scores
        terms = {
            name: np.concatenate(
                [s.terms.get(name, np.full(len(s.diseases), np.nan)) for s in both]
            )
            for name in {**self.scores.terms, **other.scores.terms}
        }
        diseases, support, own, borrowed, worded = (
            np.concatenate([getattr(scores, part) for scores in both])
            for part in ("diseases", "support", "own", "borrowed", "worded")
        )
        return Scored(
            Scores(diseases, support, own, borrowed, terms, worded),
            NegativeEvidence._make(map(np.concatenate, zip(self.costs, other.costs, strict=True))),
            np.concatenate([self.baseline, other.baseline]),
        )


@dataclass(frozen=True)
class Query:
    """A patient, and how diseases are to be ranked for them.

    Attributes:
        setting: "clinic" weighs catalogued diseases by their prevalence.
        favoured: By the name of a term, what it adds to some diseases, by key. They are always
            scored, whether or not the findings would have shortlisted them.
    """

    case: Presentation
    profile: Profile
    ranker: str
    setting: str | None = None
    favoured: Mapping[str, Mapping[int, float]] = field(default_factory=dict)

    @property
    def favoured_keys(self) -> Keys:
        """The keys of all the favoured diseases, sorted."""
        return np.array(sorted({key for keys in self.favoured.values() for key in keys}), np.int64)


@dataclass(frozen=True)
class DiseaseSet:
    """Diseases that are being scored.

    Attributes:
        keys: Their keys in the catalog.
        diseases: The position, among those with findings, of the disease that each is scored by.
        catalogued: Whether that is by its annotations, and not by a script or by nothing.
        given: Whether the caller gave the set, which then takes the place of a prior.
    """

    keys: Keys
    diseases: Keys
    catalogued: Mask
    given: bool = False


Term = Callable[[DiagnosisIndex, Query, DiseaseSet], Mapping[str, Floats]]


def _demographics(indexes: DiagnosisIndex, query: Query, pool: DiseaseSet) -> Mapping[str, Floats]:
    """A script has terms of its own for age and sex."""
    found = indexes.demographics.terms(query.profile, pool.diseases)
    return {name: np.where(pool.catalogued, values, np.nan) for name, values in found.items()}


def _prevalence(indexes: DiagnosisIndex, query: Query, pool: DiseaseSet) -> Mapping[str, Floats]:
    if query.setting != "clinic":
        return {}
    added = indexes.frequencies.in_clinic(pool.diseases)
    return {"prevalence": np.where(pool.catalogued, added, np.nan)}


def _cohort(indexes: DiagnosisIndex, query: Query, pool: DiseaseSet) -> Mapping[str, Floats]:
    diagnosed = indexes.frequencies.diagnosed
    if not indexes.frequencies.has_cohort:
        return {}
    # A server's nodes that are not in the catalog have no patients.
    inside = pool.keys < len(diagnosed)
    keys = pool.keys * inside
    added = np.log1p(diagnosed[keys]) if pool.given else indexes.frequencies.in_cohort(keys)
    return {"cohort": added * inside}


def _favoured(indexes: DiagnosisIndex, query: Query, pool: DiseaseSet) -> Mapping[str, Floats]:
    return {
        name: np.array([values.get(key, np.nan) for key in pool.keys.tolist()], float)
        for name, values in query.favoured.items()
    }


OF_CATALOGUES: tuple[Term, ...] = (_demographics, _prevalence)
"""These order the catalogued diseases among themselves."""
OF_ALL: tuple[Term, ...] = (_cohort, _favoured)
TERMS = (*OF_CATALOGUES, *OF_ALL)


def terms_of(
    indexes: DiagnosisIndex, query: Query, pool: DiseaseSet, terms: tuple[Term, ...] = TERMS
) -> dict[str, Floats]:
    """The values of the terms that apply, by name."""
    return {name: values for term in terms for name, values in term(indexes, query, pool).items()}
