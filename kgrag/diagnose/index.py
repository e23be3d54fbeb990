"""Everything that diagnosis computes from a graph ahead of time, kept in the graph's folder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.findings import DESCRIBED_IN, finding_steps
from kgrag.diagnose import matrices
from kgrag.diagnose.annotations import AnnotatedGraph, read_annotations
from kgrag.diagnose.bounds import Bounds, find_bounds
from kgrag.diagnose.coverage import Coverage, read_coverage
from kgrag.diagnose.finding_index import FindingIndex, build_index
from kgrag.diagnose.penalties import Demographics, read_demographics
from kgrag.diagnose.prior import (
    AnnotationCounts,
    BackgroundScores,
    Frequencies,
    find_annotation_counts,
    find_background_scores,
    read_frequencies,
)
from kgrag.diagnose.relatives import Relatives, find_relatives, without_headings
from kgrag.diagnose.scripts.index import ScriptIndex, open_scripts
from kgrag.diagnose.similarity import CoOccurrence, TfIdf, find_co_occurrence, read_tf_idf
from kgrag.diagnose.taxonomy import Taxonomy, read_taxonomy
from kgrag.graph.store import Keys, Store, derived
from kgrag.rank.arrays import Mask

_VERSION = "diagnosis-10"


@dataclass(frozen=True)
class DiagnosisIndex:
    """The arrays of one graph."""

    findings: FindingIndex
    relatives: Relatives
    bounds: Bounds
    co_occurrence: CoOccurrence
    annotation_counts: AnnotationCounts
    tf_idf: TfIdf
    demographics: Demographics
    coverage: Coverage
    taxonomy: Taxonomy
    frequencies: Frequencies
    background_scores: BackgroundScores
    scripts: ScriptIndex | None

    @cached_property
    def script_of(self) -> Keys:
        """For each disease with findings, the position of its script, or -1."""
        scripted = np.empty(0, np.int64) if self.scripts is None else self.scripts.diseases
        return matrices.positions(scripted, self.findings.diseases)

    @cached_property
    def catalogued(self) -> Mask:
        """The diseases that are ranked by their annotations: all but the common ones of scripts."""
        return (self.findings.annotated > 0) & (self.coverage.rare | (self.script_of < 0))


def open_index(store: Store) -> DiagnosisIndex:
    """Map a graph's index, after building it if this is its first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing diseases and their findings"):
            graph = read_annotations(store)
            if not len(graph.diseases):
                raise _no_findings(store)
            index, relatives, *others = _from_annotations(store, graph)
            coverage, taxonomy = read_coverage(store, graph), read_taxonomy(store, graph)
            if DESCRIBED_IN in store.schema.steps or scripts is not None:
                relatives = without_headings(
                    relatives, taxonomy.beneath[index.diseases], coverage.rare
                )
            parts: tuple[Any, ...] = (
                *(index, relatives, *others, coverage, taxonomy),
                read_tf_idf(store.catalog.table, index),
                read_demographics(store, graph, index),
                read_frequencies(store, index.diseases, taxonomy),
                find_background_scores(index, relatives, coverage.rare),
            )
            for part in parts:
                matrices.save(folder, part)

    if not finding_steps(store.schema):
        raise _no_findings(store)
    scripts = open_scripts(store)
    folder = derived(store, _VERSION, fill)
    kinds = get_type_hints(DiagnosisIndex)
    parts = {name: matrices.load(folder, kind) for name, kind in kinds.items() if name != "scripts"}
    return DiagnosisIndex(**parts, scripts=scripts)


def with_annotations(
    store: Store, indexes: DiagnosisIndex, graph: AnnotatedGraph
) -> DiagnosisIndex:
    """The index for the same graph with other annotations, such as with some hidden."""
    index, relatives, bounds, co_occurrence, annotation_counts = _from_annotations(store, graph)
    return replace(
        indexes,
        findings=index,
        relatives=relatives,
        bounds=bounds,
        co_occurrence=co_occurrence,
        annotation_counts=annotation_counts,
    )


def _from_annotations(
    store: Store, graph: AnnotatedGraph
) -> tuple[FindingIndex, Relatives, Bounds, CoOccurrence, AnnotationCounts]:
    index = build_index(graph)
    names = store.catalog.table["name"].take(index.diseases).to_pylist()
    relatives = find_relatives(graph, index, names)
    return (
        index,
        relatives,
        find_bounds(index, relatives),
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
