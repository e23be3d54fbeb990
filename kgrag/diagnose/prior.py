"""What is known of each disease, whoever the patient is.

The network learns a catalogued disease's prior from `AnnotationCounts`. A disease that many
vocabularies list, with a known gene and a long description, is diagnosed more often than one
reported in a single family. Which source lists it is left out on purpose: that would only reveal
how a set of cases was labelled. An illness script states how common its own disease is.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.findings import DIAGNOSED_IN
from kgrag.diagnose.annotations import scan
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.relatives import Relatives
from kgrag.diagnose.taxonomy import Taxonomy
from kgrag.graph.hierarchy import without_number
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask

_BACKGROUND_FINDINGS = 256
_FEWEST_UNSEEN = 5
# The prevalence of a catalogued disease for which none is recorded.
_UNKNOWN_PREVALENCE = 1e-6
_PREVALENCE_RANGE = 1e-7, 1e-3
# Chosen on the training cases from hospitals.
_PREVALENCE_WEIGHT = 0.4
_HAS_PREVALENCE = Step("has_prevalence")


@dataclass(frozen=True)
class AnnotationCounts:
    """For each disease, features with a mean of zero over the graph: (diseases, features)."""

    features: Floats


def find_annotation_counts(
    store: Store, index: FindingIndex, relatives: Relatives
) -> AnnotationCounts:
    """Describe every disease."""
    nodes = store.catalog.table.select(["name", "xrefs"]).take(index.diseases)
    vocabularies = [
        len({x.partition(":")[0] for x in ids or ()}) for ids in nodes["xrefs"].to_pylist()
    ]
    columns: list[Floats | Keys] = [
        _standardised(np.array(vocabularies, float)),
        _standardised(np.log1p(np.diff(relatives.weight.indptr))),
        np.minimum(relatives.genes, 1),
        np.log(np.maximum(relatives.genes, 1)),
        np.log1p(relatives.subtypes),
        np.array([without_number(name) != name for name in nodes["name"].to_pylist()], float),
        np.log1p(index.annotated) / 2,
        np.log1p(index.size) / 2,
    ]
    features = np.column_stack(columns)
    return AnnotationCounts((features - features.mean(axis=0)).astype(np.float32))


def _standardised(values: Floats) -> Floats:
    """Divide by two standard deviations, since graphs differ in how much they record."""
    scaled: Floats = values / (2 * values.std() + 1e-6)
    return scaled


@dataclass(frozen=True)
class BackgroundScores:
    """For each disease, the mean log likelihood ratio that a random common finding gives it."""

    per_finding: Floats


def find_background_scores(
    index: FindingIndex, relatives: Relatives, rare: Mask
) -> BackgroundScores:
    """The background is the commonest findings of the diseases that are not `rare`, if any."""
    features = index.features if rare.all() else index.features[np.flatnonzero(~rare)]
    counts = np.bincount(features.indices, minlength=len(index.terms))
    terms = np.sort(np.argsort(-counts, kind="stable")[:_BACKGROUND_FINDINGS])
    case = Presentation(terms, (counts[terms] / max(counts[terms].sum(), 1)).astype(np.float32))
    return BackgroundScores(Ratios(index, relatives, case).totals())


@dataclass(frozen=True)
class Frequencies:
    """How often diseases occur.

    Attributes:
        diagnosed: For each key of the catalog, the patients with it in the user's cohort.
        prevalence: For each disease with findings, its own or its parent's share; else NaN.
    """

    diagnosed: Floats
    prevalence: Floats

    @cached_property
    def has_cohort(self) -> bool:
        """Whether the graph has learned from a user's cases."""
        return bool(self.diagnosed.any())

    def in_cohort(self, keys: Keys) -> Floats:
        """What the cohort adds to the scores of these diseases, as a Dirichlet prior would.

        The chance of a disease that the cohort lacks is the Good-Turing estimate, from the number
        of diseases that it has only once.
        """
        unseen = _FEWEST_UNSEEN + np.count_nonzero(self.diagnosed == 1)
        added: Floats = np.log1p(self.diagnosed[keys] * len(self.prevalence) / unseen)
        return added

    def in_clinic(self, diseases: Keys) -> Floats:
        """What their prevalence adds to the scores of these diseases."""
        known = np.nan_to_num(self.prevalence[diseases], nan=_UNKNOWN_PREVALENCE)
        added: Floats = np.log(np.clip(known, *_PREVALENCE_RANGE) / _UNKNOWN_PREVALENCE)
        return _PREVALENCE_WEIGHT * added


def read_frequencies(store: Store, diseases: Keys, taxonomy: Taxonomy) -> Frequencies:
    """Read the counts and prevalences. Subtypes that have none divide their parent's."""
    diagnosed, rates = np.zeros((2, len(store.catalog)), np.float32)
    for disease, qualifiers in _qualified(store, DIAGNOSED_IN):
        diagnosed[disease] += qualifiers.get("count", [1])[0]
    for disease, qualifiers in _qualified(store, _HAS_PREVALENCE):
        rates[disease] = max(rates[disease], np.max(qualifiers.get("rate") or 0))
    inherited = taxonomy.parents @ (rates / np.maximum(np.diff(taxonomy.children.indptr), 1))
    prevalence = np.where(rates > 0, rates, np.where(inherited > 0, inherited, np.nan))
    return Frequencies(diagnosed, prevalence[diseases].astype(np.float32))


def _qualified(store: Store, step: Step) -> Iterator[tuple[int, Mapping[str, Any]]]:
    for edge in scan(store, step).select(["subject", "qualifiers"]).to_pylist():
        yield edge["subject"], json.loads(edge["qualifiers"] or "{}")
