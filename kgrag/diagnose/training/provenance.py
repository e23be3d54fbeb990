"""Each annotation's references, so that a patient's own paper can be hidden from the graph.

A reference is a paper or a source's own entry. It is numbered separately for each disease.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from kgrag.diagnose.annotations import AnnotatedGraph, annotation_table, patients_in, reports_of
from kgrag.diagnose.matrices import incidence
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats


@dataclass(frozen=True)
class Provenance:
    """The reports behind an `AnnotatedGraph`'s annotations.

    Attributes:
        annotation: For each report, the position of its annotation.
        frequency, patients: For each report, its frequency or NaN, and that frequency's weight.
        references: Each reference's number, by its disease and its id.
        cited_by: References by reports: 1 where the report cites the reference.
    """

    graph: AnnotatedGraph
    annotation: Keys
    frequency: Floats
    patients: Floats
    references: Mapping[tuple[int, str], int]
    cited_by: sparse.csr_array

    def without(self, references: Keys) -> AnnotatedGraph:
        """The graph without the reports that cite only these references."""
        found = self.graph.annotations
        visible = np.ones(len(self.references), np.float32)
        visible[references] = 0
        kept = self.cited_by.T @ visible > 0

        def total(values: Any) -> Floats:
            return np.bincount(self.annotation, values, len(found.row)).astype(float)

        weight = self.patients * kept
        with np.errstate(invalid="ignore"):
            pooled = total(weight * np.nan_to_num(self.frequency)) / total(weight)
        changed = total(~kept) > 0
        frequency = np.where(changed, pooled, found.frequency).astype(np.float32)
        found = found._replace(
            frequency=frequency, patients=total(weight), reports=total(kept).astype(np.int32)
        )
        return replace(self.graph, annotations=found.select(found.reports > 0))


def read_provenance(store: Store, graph: AnnotatedGraph) -> Provenance:
    """Read each annotation's reports. An edge that lists none is one report by all its sources."""
    found = graph.annotations
    table = annotation_table(store).take(found.row)
    edges = table.select(["qualifiers", "publications", "sources", "frequency"]).to_pylist()
    references: dict[tuple[int, str], int] = {}
    annotation: list[int] = []
    frequency, patients, rows, columns = [], [], [], []
    for position, (disease, edge) in enumerate(zip(found.disease.tolist(), edges, strict=True)):
        for report in reports_of(edge["qualifiers"], edge["frequency"]):
            for reference in (
                report.get("references") or edge["publications"] or edge["sources"] or [""]
            ):
                rows.append(references.setdefault((disease, reference), len(references)))
                columns.append(len(annotation))
            annotation.append(position)
            frequency.append(report.get("frequency"))
            patients.append(patients_in(report))
    return Provenance(
        graph=graph,
        annotation=np.array(annotation),
        frequency=np.array(frequency, float),
        patients=np.array(patients, float),
        references=references,
        cited_by=incidence(np.array(rows), np.array(columns), (len(references), len(annotation))),
    )
