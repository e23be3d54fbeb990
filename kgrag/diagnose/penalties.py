"""What speaks against a disease: absent findings, denied ones, and the patient's age and sex.

None of it reaches the learned ranker. Case reports list a disease's typical signs as excluded, so
a model that saw them would learn to count them in its favour.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.findings import vocabulary
from kgrag.core.mention import Profile
from kgrag.diagnose.annotations import AnnotatedGraph, annotation_table, pairs
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import incidence, positions, row_entries
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask

# Even a constant feature can be missed, or be yet to appear.
_SENSITIVITY = 0.9
# An absent finding counts for far less than its frequency implies: see docs/scoring.md.
_ABSENT_WEIGHT = 0.2
# The typical signs of the right disease are the ones that get checked, so a long list of absent
# findings says little more than a short one. Their costs level off at this total.
_MOST_ABSENT_COST = 0.6
# Most negative edges mean that none of a handful of patients had the finding.
_DENIAL_COST = 0.3


class NegativeEvidence(NamedTuple):
    """Costs, which are never above zero.

    Attributes:
        absent: (diseases, absent findings)
        absent_entry: The entry of `FindingIndex.reach` behind each, or -1.
        denied: (diseases, present findings)
        denied_entry: The entry of `FindingIndex.denials` behind each, or -1.
    """

    absent: Floats
    absent_entry: Keys
    denied: Floats
    denied_entry: Keys

    @property
    def totals(self) -> Floats:
        """(diseases,) the sum of all costs."""
        totals: Floats = self.absent.sum(axis=1) + self.denied.sum(axis=1)
        return totals


def negative_evidence(index: FindingIndex, case: Presentation, diseases: Keys) -> NegativeEvidence:
    """The costs for these diseases, which must be sorted."""
    lacking = index.entries(case.absent[:, None], diseases).T
    frequency = np.where(lacking >= 0, index.features.data[index.reach_feature[lacking]], 0.0)
    raw = -_ABSENT_WEIGHT * np.log1p(-_SENSITIVITY * frequency.astype(float))
    total = raw.sum(axis=1, keepdims=True)
    levelled = _MOST_ABSENT_COST * np.expm1(-total / _MOST_ABSENT_COST)
    denial = _denials(index, case.present, diseases)
    return NegativeEvidence(
        absent=levelled * raw / np.maximum(total, 1e-12),
        absent_entry=lacking,
        denied=-_DENIAL_COST * (denial >= 0) * case.weights.astype(float),
        denied_entry=denial,
    )


def _denials(index: FindingIndex, findings: Keys, diseases: Keys) -> Keys:
    """Negative edges to each finding or an ancestor, unless another edge affirms that term."""
    finding, link = row_entries(index.ancestors.indptr, findings)
    terms = index.ancestors.indices[link]
    which, entry = row_entries(index.denials.indptr, terms)
    disease = index.denials.indices[entry]
    row = positions(diseases, disease)
    kept = np.flatnonzero(row >= 0)
    kept = kept[index.entries(terms[which[kept]], disease[kept]) < 0]
    found = np.full((len(diseases), len(findings)), -1)
    np.maximum.at(found, (row[kept], finding[which[kept]]), entry[kept])
    return found


# No training case gives an age or a sex, so these are set by judgement.
_WORST_ONSET = 3.0
_YEARS_OF_SLACK = 1.0
# Differences of sex development give patients the other sex's findings.
_LEAST_SEX_ODDS = 0.02
_SEXES = ("female", "male")
# A name that lists several things, such as "breast-ovarian cancer", implies no sex.
_SEVERAL = re.compile(r"[/-]| and | with ")


@dataclass(frozen=True)
class Demographics:
    """For each disease: its earliest onset in years, and a column for each of the sexes.

    Attributes:
        sex: The log odds of that sex.
        named_for: Whether the disease's name confines it to that sex.
    """

    earliest: Floats
    sex: Floats
    named_for: Mask

    def confined(self, profile: Profile, diseases: Keys) -> Mask:
        """Which of these diseases only the other sex can have, to judge by their names."""
        if profile.sex not in _SEXES:
            return np.zeros(len(diseases), bool)
        other: Mask = self.named_for[diseases, 1 - _SEXES.index(profile.sex)]
        return other

    def terms(self, profile: Profile, diseases: Keys) -> dict[str, Floats]:
        """The named terms of these diseases' scores, for as much as the profile gives."""
        terms: dict[str, Floats] = {}
        if profile.age is not None:
            # Being older than the onset costs nothing: diagnoses come late.
            early = (self.earliest[diseases] + _YEARS_OF_SLACK) / (
                max(profile.age, 0) + _YEARS_OF_SLACK
            )
            terms["onset"] = -np.clip(np.log2(early), 0, _WORST_ONSET)
        if profile.sex in _SEXES:
            terms["sex"] = self.sex[diseases, _SEXES.index(profile.sex)]
        return terms


def read_demographics(store: Store, graph: AnnotatedGraph, index: FindingIndex) -> Demographics:
    """Read onsets, modes of inheritance, and the findings and names that only one sex has."""
    named = {name: _named_for(store, index, name) for name in _SEXES}
    sex = [
        _by_inheritance(store, index, name)
        * _unconfined_share(store, graph, index, other)
        * ~named[other]
        for name, other in zip(_SEXES, reversed(_SEXES), strict=True)
    ]
    odds = np.maximum(np.stack(sex, axis=1), _LEAST_SEX_ODDS)
    return Demographics(
        _earliest(store, graph), np.log(odds).astype(np.float32), np.column_stack([*named.values()])
    )


def _earliest(store: Store, graph: AnnotatedGraph) -> Floats:
    ages = vocabulary()["earliest_onset"]
    courses = pairs(store, Step("has_clinical_course"))
    disease = positions(graph.diseases, courses.source)
    earliest = np.full(len(graph.diseases), np.inf, np.float32)
    for term, age in ages.items():
        np.minimum.at(earliest, disease[(disease >= 0) & _is(store, courses.target, term)], age)
    # One finding's onset cannot say how late the disease starts, but it can say how early.
    found = graph.annotations.select(~graph.annotations.negated)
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


def _unconfined_share(
    store: Store, graph: AnnotatedGraph, index: FindingIndex, other: str
) -> Floats:
    """The share of each disease's findings that are not confined to the `other` sex."""
    roots = np.zeros(len(index.terms), np.float32)
    for term in vocabulary()["sex"]["findings"][other]:
        roots[_is(store, index.terms, term)] = 1
    found = graph.annotations.select(~graph.annotations.negated)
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
