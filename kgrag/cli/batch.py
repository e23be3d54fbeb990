"""`--batch`: one JSON line for each row of a file."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path

import typer

from kgrag.cli import terminal
from kgrag.core.errors import InputError
from kgrag.core.record import Record
from kgrag.formats.rows import Row, read_rows


def run_batch(file: Path, fields: Collection[str], answer: Callable[[Row], Record]) -> None:
    """Answer every row, in order. A bad row yields its error, and makes the exit status 2.

    Args:
        fields: The fields that the command reads. A table must have at least one of them.
    """
    total = failed = 0
    for row in read_rows(file, fields):
        total += 1
        try:
            row.check()
            result = answer(row).to_dict()
        except InputError as error:
            failed += 1
            result = {"error": str(error)}
        terminal.write_json({"id": row.id, **result})
    if failed:
        terminal.report_error(f"{failed} of {total} rows could not be read; each has an 'error'.")
        raise typer.Exit(2)
