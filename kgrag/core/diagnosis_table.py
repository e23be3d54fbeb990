"""A diagnosis as the rows of a tidy table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from kgrag.core.diagnosis import Candidate, Diagnosis, Problem
from kgrag.core.tidy import joined

_COLUMNS_OF_SYSTEMS = {"UMLS": "cui", "ICD10CM": "icd10cm"}


def rows(result: Diagnosis) -> Iterator[dict[str, Any]]:
    """The rows of `Diagnosis.to_rows`. A code's `ancestor` column says that it is borrowed."""
    names = {finding.node.id: finding.node.name for finding in result.findings}
    texts = {path.id: path.text for path in result.evidence}
    numbers = {one.node: number for number, one in [*enumerate(result.options, 1)][::-1]}
    if result.choice:
        numbers[result.options[result.choice - 1].node] = result.choice

    def row(kind: str, rank: int, one: Candidate | Problem) -> dict[str, Any]:
        cells = dict.fromkeys(Diagnosis.COLUMNS) | {
            "list": kind,
            "rank": rank,
            "node": one.node.id,
            "name": one.node.name,
            "probability": one.probability,
            "option": numbers.get(one.node),
            "citations": joined(one.citations),
            "evidence": " ".join(texts[id] for id in one.citations) or None,
        }
        for system, column in _COLUMNS_OF_SYSTEMS.items():
            codes = [code for code in one.codes if code.system == system]
            cells[column] = joined(code.code for code in codes)
            cells[f"{column}_ancestor"] = joined(c.ancestor.name for c in codes if c.ancestor)
        return cells

    def findings(ids: Iterable[str]) -> str | None:
        return joined(names.get(id, id) for id in ids)

    for rank, candidate in enumerate(result.candidates, 1):
        yield row("differential", rank, candidate) | {
            "score": candidate.score,
            "named": candidate.named,
            "explains": findings(bearing.finding for bearing in candidate.explains),
            "against": findings(bearing.finding for bearing in candidate.against),
            "unexplained": findings(candidate.unexplained),
        }
    for rank, problem in enumerate(result.problems, 1):
        cells = {"named": problem.basis == "named", "explains": findings(problem.findings)}
        yield row("problems", rank, problem) | cells
