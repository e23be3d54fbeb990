"""Patients in the rows of a file, for `diagnose --batch`, `train --cases` and `evaluate`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kgrag.cli import terminal
from kgrag.core.diagnosis import Diagnosis, LabelledCase
from kgrag.core.errors import InputError
from kgrag.formats.cohort.layout import CohortLayout

if TYPE_CHECKING:
    from kgrag.engine import Engine
    from kgrag.formats.rows import Row

Candidates = Annotated[
    list[str] | None,
    typer.Option(
        "--candidates",
        metavar="A;B|FILE",
        help="Choose only among these diseases: ids, names, CUIs or ICD-10-CM codes.",
    ),
]

_LIST_FILE = re.compile(r"\.(txt|csv|tsv)$", re.IGNORECASE)


@dataclass(frozen=True)
class RowDiagnosis(Diagnosis):
    """A row's diagnosis, with whose it is, and with the prompt if that was asked for."""

    patient: str | None = None
    encounter: str | None = None

    COLUMNS = {"patient": str, "encounter": str, **Diagnosis.COLUMNS}  # noqa: RUF012

    def to_dict(self) -> dict[str, Any]:
        """The diagnosis, after those of the row's own keys that it has."""
        whole = super().to_dict()
        own = {name: whole.pop(name) for name in ("patient", "encounter")}
        return {name: value for name, value in own.items() if value} | whole

    def to_rows(self) -> list[dict[str, Any]]:
        """The rows of the diagnosis. A case with none still has one, so that it is not lost."""
        own = {"patient": self.patient, "encounter": self.encounter}
        return [own | row for row in super().to_rows() or [dict.fromkeys(Diagnosis.COLUMNS)]]


@dataclass(frozen=True)
class RowPrompt(RowDiagnosis):
    """A row's prompt, with the paths that it cites. It is None where there is no evidence."""

    COLUMNS = dict.fromkeys(("patient", "encounter", "prompt"), str)

    def to_dict(self) -> dict[str, Any]:
        """The diagnosis and its prompt."""
        return super().to_dict() | {"prompt": self.prompt}

    def to_rows(self) -> list[dict[str, Any]]:
        """One row."""
        return [{name: getattr(self, name) for name in self.COLUMNS}]


def diagnose_row(
    diagnose: Callable[..., Diagnosis], gives: type[RowDiagnosis], row: Row
) -> RowDiagnosis:
    """Diagnose a row of a cohort. Its own `options` take the place of `--candidates`."""
    from kgrag.formats.cohort.reading import case_of

    options = row.items("options", "|;")
    result = diagnose(case_of(row), **({"candidates": options} if options else {}))
    parts = {field.name: getattr(result, field.name) for field in fields(result)}
    return gives(**parts, patient=row.fields["patient"], encounter=row.fields["encounter"])


def read_candidates(given: Sequence[str] | None) -> list[str]:
    """The labels in each `--candidates`: a file with one a line, or a list.

    Names can have commas, so those separate names only where nothing else does.
    """
    if not given:
        return []
    from kgrag.formats.cohort.labels import split_labels
    from kgrag.io.files import read_text

    labels = []
    for value in given:
        if os.path.isfile(value) or _LIST_FILE.search(value):  # noqa: PTH113  # Words of any length.
            lines = (line.replace("\t", " ").strip() for line in read_text(value).splitlines())
            labels += [line for line in lines if line and not line.startswith("#")]
        else:
            labels += split_labels(value)
    if len(labels) == len(given) == 1 and labels[0] == given[0].strip():
        labels = split_labels(labels[0].replace(",", ";"))
    if not labels:
        raise InputError("--candidates names no disease. Give some ids, names or codes.")
    return labels


def check_table(table: Path, inputs: Iterable[object]) -> None:
    """Fail, before any work is done, if a table should not or could not be written there."""
    from kgrag.formats.sheets import DELIMITERS, PARQUET

    if table.suffix.lower() not in (*DELIMITERS, PARQUET):
        raise InputError(f"{table} cannot be a table. End its name in .csv, .tsv or .parquet.")
    if not table.absolute().parent.is_dir():
        raise InputError(f"There is no folder {table.parent} to write {table.name} in.")
    if any(isinstance(file, Path) and file.resolve() == table.resolve() for file in inputs):
        raise InputError(f"{table} is an input, and would be lost. Name another file.")


def read_cases(
    engine: Engine, file: Path, layout: CohortLayout | None = None
) -> list[LabelledCase]:
    """A cohort's findings, as `diagnose` reads them, with the ids of its labels and any `pmid`.

    A label that the graph lacks stays as it was given.
    """
    from kgrag.evaluation.judging import given_labels
    from kgrag.formats.cohort.reading import Cohort, CohortReader, case_of

    layout = layout or CohortLayout()
    reader = CohortReader(Cohort(file, **layout.chosen()), labelled=True)
    cases, doubtful, unlabelled = [], [], 0
    for row in reader.rows():
        try:
            case, labels = case_of(row), given_labels(row)
            if not labels and layout.labels is not None:
                unlabelled += 1
                continue
            if not labels:
                raise InputError("It has no 'gold'. Give the id of the right disease there.")
            read = engine.diagnose(case, ranker="likelihood", top=1)
        except InputError as error:
            raise InputError(f"Case {row.id} of {file} cannot be trained on. {error}") from error
        # Advice to train, or to use another graph, is about the graph and not about the case.
        own = [one for one in read.warnings if not re.search("kgrag (train|build)", one)]
        doubtful += [f"case {row.id}: {warning}" for warning in own[:1]]
        gold = tuple(dict.fromkeys(id for label in labels for id in _ids(engine, label)))
        patient = row.fields["patient"]
        cases.append(LabelledCase(read.findings, gold, _publication(row), patient, case.text))
    if not cases:
        raise InputError(f"{file} has no cases. Give rows with labels, and 'text' or 'observed'.")
    terminal.warn(reader.warnings)
    if unlabelled:
        terminal.warn([f"{unlabelled} cases have no label in {layout.labels}, and were left out."])
    if doubtful:
        terminal.warn([f"{len(doubtful)} of {len(cases)} cases have warnings, as {doubtful[0]}"])
    return cases


def _ids(engine: Engine, label: str) -> list[str]:
    return [node.id for node in engine._labels.disease(label).nodes[:1]] or [label]


def _publication(row: Row) -> str | None:
    given = str(row.fields.get("pmid") or "").strip()
    return f"PMID:{given}" if given.isdigit() else given or None
