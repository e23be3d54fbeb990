"""How a patient's age and sex fit each disease. Neither can raise a score."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.findings import vocabulary
from kgrag.core.mention import Profile
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.knowledge import Knowledge, annotation_table, pairs
from kgrag.rank.differential.matrices import incidence, positions

# No training case gives an age or a sex, so these are set by judgement.
_COST_OF_HALF_THE_AGE = 1.0
_WORST_ONSET = 3.0
_YEARS_OF_SLACK = 1.0
# Differences of sex development give patients the other sex's findings.
_LEAST_SEX_ODDS = 0.02
_SEXES = ("female", "male")
# A name of several things, such as "breast-ovarian cancer", is confined by none of them.
_SEVERAL = re.compile(r"[/-]| and | with ")


@dataclass(frozen=True)
class Demographics:
    """For each disease: its earliest onset in years, and the log odds of each of the sexes."""

    earliest: Floats
    sex: Floats

    def terms(self, profile: Profile, diseases: Keys) -> dict[str, Floats]:
        """The named terms of these diseases' scores, for as much as the profile gives."""
        terms: dict[str, Floats] = {}
        if profile.age is not None:
            # Being older than the onset costs nothing: diagnoses come late.
            early = (self.earliest[diseases] + _YEARS_OF_SLACK) / (
                max(profile.age, 0) + _YEARS_OF_SLACK
            )
            terms["onset"] = -np.clip(_COST_OF_HALF_THE_AGE * np.log2(early), 0, _WORST_ONSET)
        if profile.sex in _SEXES:
            terms["sex"] = self.sex[diseases, _SEXES.index(profile.sex)]
        return terms


def read_demographics(store: Store, knowledge: Knowledge, index: FindingIndex) -> Demographics:
    """Read onsets, modes of inheritance, and the findings and names that only one sex has."""
    sex = [
        _by_inheritance(store, index, name)
        * _open_share(store, knowledge, index, other)
        * ~_named_for(store, index, other)
        for name, other in zip(_SEXES, reversed(_SEXES), strict=True)
    ]
    odds = np.maximum(np.stack(sex, axis=1), _LEAST_SEX_ODDS)
    return Demographics(_earliest(store, knowledge), np.log(odds).astype(np.float32))


def _earliest(store: Store, knowledge: Knowledge) -> Floats:
    ages = vocabulary()["earliest_onset"]
    courses = pairs(store, Step("has_clinical_course"))
    disease = positions(knowledge.diseases, courses.source)
    earliest = np.full(len(knowledge.diseases), np.inf, np.float32)
    for term, age in ages.items():
        np.minimum.at(earliest, disease[(disease >= 0) & _is(store, courses.target, term)], age)
    # One finding's onset cannot say how late the disease starts, but it can say how early.
    found = knowledge.annotations.select(~knowledge.annotations.negated)
    onsets = annotation_table(store)["onset"].take(found.row).to_pylist()
    starts = np.array([ages.get(onset, np.inf) for onset in onsets], np.float32)
    earliest[np.isinf(earliest)] = 0
    np.minimum.at(earliest, found.disease, starts)
    return earliest


def _by_inheritance(store: Store, index: FindingIndex, sex: str) -> Floats:
    """The odds of a sex under the mode of inheritance that suits it best."""
    modes = pairs(store, Step("has_mode_of_inheritance"))
    odds = np.ones(len(modes.target))
    for term, by_sex in vocabulary()["sex"]["inheritance"].items():
        odds[_is(store, modes.target, term)] = by_sex.get(sex, 1)
    disease = positions(index.diseases, modes.source)
    best = np.zeros(len(index.diseases))
    np.maximum.at(best, disease[disease >= 0], odds[disease >= 0])
    return np.where(best > 0, best, 1)


def _open_share(store: Store, knowledge: Knowledge, index: FindingIndex, other: str) -> Floats:
    """The share of each disease's findings that are not confined to the `other` sex."""
    roots = np.zeros(len(index.terms), np.float32)
    for term in vocabulary()["sex"]["findings"][other]:
        roots[_is(store, index.terms, term)] = 1
    found = knowledge.annotations.select(~knowledge.annotations.negated)
    qualified = np.array(annotation_table(store)["sex"].take(found.row).to_pylist()) == other
    confined = (index.ancestors @ roots > 0)[found.term] | qualified
    shape = len(index.diseases), 2
    counts = incidence(found.disease, confined.astype(int), shape).toarray()
    share: Floats = counts[:, 0] / np.maximum(counts.sum(axis=1), 1)
    return share


def _named_for(store: Store, index: FindingIndex, sex: str) -> Mask:
    """Which diseases' names confine them to this sex, as "peripartum cardiomyopathy" does."""
    words = re.compile(rf"(?i)\b(?:{'|'.join(vocabulary()['sex']['names'][sex])})\b")
    names = store.catalog.table["name"].take(index.diseases).to_pylist()
    heads = (name.partition(",")[0] for name in names)
    return np.array([bool(words.search(h)) and not _SEVERAL.search(h) for h in heads], bool)


def _is(store: Store, keys: Keys, node_id: str) -> Mask:
    return np.isin(keys, store.catalog.claimants(node_id)[:1])
