"""Everything that diagnosis computes from a graph ahead of time, kept in the graph's folder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.findings import finding_steps
from kgrag.diagnose import matrices
from kgrag.diagnose.annotations import Knowledge, read_knowledge
from kgrag.diagnose.coverage import Coverage, read_coverage
from kgrag.diagnose.finding_index import FindingIndex, build_index
from kgrag.diagnose.pages import read_pages
from kgrag.diagnose.penalties import Demographics, read_demographics
from kgrag.diagnose.prior import (
    AnnotationCounts,
    BackgroundScores,
    PriorFeatures,
    find_annotation_counts,
    find_background_scores,
    read_prior_features,
)
from kgrag.diagnose.relatives import Relatives, find_relatives, without_headings
from kgrag.diagnose.similarity import CoOccurrence, Words, find_co_occurrence, read_words
from kgrag.diagnose.taxonomy import Taxonomy, read_taxonomy
from kgrag.graph.store import Store, derived
from kgrag.rank.arrays import Floats

_VERSION = "diagnosis-8"


@dataclass(frozen=True)
class DiagnosisIndex:
    """The arrays of one graph."""

    findings: FindingIndex
    relatives: Relatives
    co_occurrence: CoOccurrence
    annotation_counts: AnnotationCounts
    words: Words
    demographics: Demographics
    coverage: Coverage
    taxonomy: Taxonomy
    prior_features: PriorFeatures
    background_scores: BackgroundScores

    @cached_property
    def priors(self) -> dict[str, Floats]:
        """The terms of each disease's score that hold for any patient."""
        return self.prior_features.priors(self.findings.diseases)


def open_index(store: Store) -> DiagnosisIndex:
    """Map a graph's index, after building it if this is its first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing diseases and their findings"):
            knowledge = read_knowledge(store)
            if not len(knowledge.diseases):
                raise _no_findings(store)
            index, relatives, *others = _from_annotations(store, knowledge)
            coverage, taxonomy = read_coverage(store, knowledge), read_taxonomy(store, knowledge)
            pages = read_pages(store)
            if pages:
                relatives = without_headings(
                    relatives, taxonomy.beneath[index.diseases], coverage.rare
                )
            parts: tuple[Any, ...] = (
                *(index, relatives, *others, coverage, taxonomy),
                read_words(store.catalog.table, index),
                read_demographics(store, knowledge, index),
                read_prior_features(store, index.diseases, pages, taxonomy, coverage.rare),
                find_background_scores(index, relatives, coverage.rare),
            )
            for part in parts:
                matrices.save(folder, part)

    if not finding_steps(store.schema):
        raise _no_findings(store)
    folder = derived(store, _VERSION, fill)
    return DiagnosisIndex(
        matrices.load(folder, FindingIndex),
        matrices.load(folder, Relatives),
        matrices.load(folder, CoOccurrence),
        matrices.load(folder, AnnotationCounts),
        matrices.load(folder, Words),
        matrices.load(folder, Demographics),
        matrices.load(folder, Coverage),
        matrices.load(folder, Taxonomy),
        matrices.load(folder, PriorFeatures),
        matrices.load(folder, BackgroundScores),
    )


def redrawn(store: Store, indexes: DiagnosisIndex, knowledge: Knowledge) -> DiagnosisIndex:
    """The index for the same graph with other annotations, such as with some hidden."""
    index, relatives, co_occurrence, annotation_counts = _from_annotations(store, knowledge)
    return replace(
        indexes,
        findings=index,
        relatives=relatives,
        co_occurrence=co_occurrence,
        annotation_counts=annotation_counts,
    )


def _from_annotations(
    store: Store, knowledge: Knowledge
) -> tuple[FindingIndex, Relatives, CoOccurrence, AnnotationCounts]:
    index = build_index(knowledge)
    names = store.catalog.table["name"].take(index.diseases).to_pylist()
    relatives = find_relatives(knowledge, index, names)
    return (
        index,
        relatives,
        find_co_occurrence(index),
        find_annotation_counts(store, index, relatives),
    )


def _no_findings(store: Store) -> InputError:
    relations = ", ".join(sorted({step.relation for step in store.schema.steps})) or "none"
    return InputError(
        f"The graph {store.manifest.name!r} gives no disease any findings, so it cannot rank "
        f"diagnoses. Its relations are: {relations}. Name the one that joins a disease to a "
        "finding has_phenotype or has_symptom, or use --graph rare."
    )
