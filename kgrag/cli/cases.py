"""Patients in the rows of a file, for `diagnose --batch` and `train --cases`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kgrag.cli import terminal
from kgrag.core.diagnosis import LabelledCase
from kgrag.core.errors import InputError
from kgrag.core.mention import Case
from kgrag.formats.rows import Row, read_rows

if TYPE_CHECKING:
    from kgrag.engine import Engine

FIELDS = ("text", "observed", "excluded")


def case_of(row: Row) -> Case:
    """The patient in a row."""
    observed, excluded = (tuple(row.items(name)) for name in ("observed", "excluded"))
    return Case(str(row.id), row.text("text"), observed, excluded)


def read_cases(engine: Engine, file: Path) -> list[LabelledCase]:
    """The rows' findings, as `diagnose` reads them, with the ids in `gold` and any `pmid`."""
    cases = []
    doubtful = []
    for row in read_rows(file, FIELDS):
        try:
            row.check()
            case, gold = case_of(row), row.items("gold")
            if not gold:
                raise InputError("It has no 'gold'. Give the id of the right disease there.")
            read = engine.diagnose(
                case.text,
                observed=case.observed,
                excluded=case.excluded,
                ranker="likelihood",
                top=1,
            )
        except InputError as error:
            raise InputError(f"Case {row.id} of {file} cannot be trained on. {error}") from error
        doubtful += [f"case {row.id}: {warning}" for warning in read.warnings[:1]]
        cases.append(LabelledCase(read.findings, tuple(gold), _publication(row)))
    if not cases:
        raise InputError(f"{file} has no cases. Give rows with 'gold', and 'text' or 'observed'.")
    if doubtful:
        terminal.warn([f"{len(doubtful)} of {len(cases)} cases have warnings, as {doubtful[0]}"])
    return cases


def _publication(row: Row) -> str | None:
    given = str(row.fields.get("pmid") or "").strip()
    return f"PMID:{given}" if given.isdigit() else given or None
