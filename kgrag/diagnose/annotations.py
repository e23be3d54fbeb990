"""What a graph records about diseases and findings, read once into arrays.

Diseases and terms are numbered by their positions in `AnnotatedGraph.diseases` and `.terms`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from kgrag.core.facts import Step
from kgrag.core.findings import HAS_GENE, finding_steps, vocabulary
from kgrag.diagnose.matrices import incidence, positions
from kgrag.graph import columns
from kgrag.graph.hierarchy import UP
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats, Mask

PATIENTS_IF_UNCOUNTED = 10
"""As in the build: a frequency that comes with no count weighs as this many patients."""


class Pairs(NamedTuple):
    """Edges as the keys that they lead from and to."""

    source: Keys
    target: Keys


class Annotations(NamedTuple):
    """The edges from diseases to findings, as parallel arrays.

    `step` is a position in `finding_steps`, and `row` the edge's row in `annotation_table`.
    `frequency` is NaN where the edge gives none, and `patients` is how many it rests on.
    """

    disease: Keys
    term: Keys
    step: Keys
    row: Keys
    negated: Mask
    frequency: Floats
    patients: Floats
    reports: Keys
    confidence: Floats

    def select(self, which: NDArray[Any]) -> Annotations:
        """The entries that a mask or an array of positions picks."""
        return Annotations(*(column[which] for column in self))


@dataclass(frozen=True)
class AnnotatedGraph:
    """The part of a graph that a diagnosis rests on.

    Attributes:
        diseases: The keys of the nodes that have findings, sorted.
        terms: The keys of the nodes that can be findings, sorted.
        ancestors: Terms by terms: one more than the steps up to each ancestor, itself included.
        assumed: For each finding step, the frequency of an edge that gives none.
        parents: Every subclass edge of the graph, from child to parent.
        genes: From diseases to their genes.
    """

    diseases: Keys
    terms: Keys
    ancestors: sparse.csr_array
    annotations: Annotations
    assumed: Floats
    parents: Pairs
    genes: Pairs


def read_annotations(store: Store) -> AnnotatedGraph:
    """Scan a graph that has at least one relation from diseases to findings."""
    steps = finding_steps(store.schema)
    table = annotation_table(store)
    subjects, objects = table["subject"].to_numpy(), table["object"].to_numpy()
    negated = table["negated"].fill_null(False).to_numpy()
    parents = pairs(store, UP)
    diseases = np.unique(subjects[~negated])
    terms = _terms(store, objects, parents)
    disease = positions(diseases, subjects)
    patients, reports = _tallies(table)
    annotations = Annotations(
        disease=disease,
        term=positions(terms, objects),
        step=table["step"].to_numpy(),
        row=np.arange(len(table)),
        negated=negated,
        frequency=table["frequency"].to_numpy().astype(np.float32),
        patients=patients,
        reports=reports,
        confidence=table["confidence"].fill_null(1.0).to_numpy().astype(np.float32),
    )
    frequencies = vocabulary()["assumed_frequency"]
    assumed = [frequencies.get(step.relation, frequencies["default"]) for step in steps]
    return AnnotatedGraph(
        diseases=diseases,
        terms=terms,
        ancestors=closure(terms, parents),
        annotations=annotations.select((disease >= 0) & (subjects != objects)),
        assumed=np.array(assumed, np.float32),
        parents=parents,
        genes=pairs(store, HAS_GENE),
    )


def annotation_table(store: Store) -> pa.Table:
    """Every edge between a disease and a finding, with the disease as `subject`, and its `step`."""
    tables = []
    for number, step in enumerate(finding_steps(store.schema)):
        table = scan(store, step).drop_columns("relation")
        tables.append(table.append_column("step", pa.array(np.full(len(table), number, np.int16))))
    return pa.concat_tables(tables)


def reports_of(qualifiers: str | None, frequency: float | None) -> list[dict[str, Any]]:
    """The reports that were merged into an edge. One that lists none is itself the one report."""
    return json.loads(qualifiers or "{}").get("reports") or [{"frequency": frequency}]


def patients_in(report: Mapping[str, Any]) -> int:
    """How many patients a report's frequency rests on."""
    if report.get("frequency") is None:
        return 0
    return int(report.get("count", (0, PATIENTS_IF_UNCOUNTED))[1])


def pairs(store: Store, step: Step) -> Pairs:
    """The positive edges of a step."""
    table = scan(store, step)
    kept = ~table["negated"].fill_null(False).to_numpy()
    return Pairs(table["subject"].to_numpy()[kept], table["object"].to_numpy()[kept])


def scan(store: Store, step: Step) -> pa.Table:
    """A step's edges between nodes of the catalog, in one order whichever store holds them."""
    if Step(step.relation) not in store.schema.steps:
        return columns.EDGES.empty_table()
    table = store.scan(step.relation)
    if step.reverse:
        swapped = table.rename_columns({"subject": "object", "object": "subject"})
        table = swapped.select(table.column_names)
    subjects, objects = table["subject"].to_numpy(), table["object"].to_numpy()
    order = np.lexsort((table["negated"].fill_null(False).to_numpy(), objects, subjects))
    return table.take(order[np.maximum(subjects, objects)[order] < len(store.catalog)])


def _tallies(table: pa.Table) -> tuple[Floats, Keys]:
    """The number of patients, and of reports, behind each edge."""
    edges = map(reports_of, table["qualifiers"].to_pylist(), table["frequency"].to_pylist())
    counts = [(sum(map(patients_in, reports)), len(reports)) for reports in edges]
    patients, reports = np.array(counts, np.int32).reshape(-1, 2).T
    return patients.astype(np.float32), reports


def _terms(store: Store, annotated: Keys, parents: Pairs) -> Keys:
    """The annotated nodes, all phenotypes, and whatever lies beneath or above those."""
    chosen = np.zeros(len(store.catalog), bool)
    chosen[annotated] = True
    if "phenotype" in store.type_names:
        chosen |= store.catalog.type_codes == store.type_names.index("phenotype")
    for known, new in ((parents.target, parents.source), (parents.source, parents.target)):
        while len(reached := new[chosen[known] & ~chosen[new]]):
            chosen[reached] = True
    return np.flatnonzero(chosen)


def closure(terms: Keys, parents: Pairs) -> sparse.csr_array:
    """`AnnotatedGraph.ancestors`: the whole hierarchy at once, which may have cycles."""
    child, parent = positions(terms, parents.source), positions(terms, parents.target)
    inside = (child >= 0) & (parent >= 0)
    up = incidence(child[inside], parent[inside], (len(terms), len(terms)))
    found = frontier = sparse.eye_array(len(terms), dtype=np.float32, format="csr")
    distance = 1
    while frontier.nnz:
        distance += 1
        reached = (frontier @ up).sign()
        frontier = reached - reached.multiply(found.sign())
        found = found + distance * frontier
    found.sort_indices()
    return found
