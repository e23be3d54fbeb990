"""`--html FILE`: a result as a self-contained report."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from kgrag.core.errors import InputError
from kgrag.core.record import Record


def _writable(file: Path | None) -> Path | None:
    """Refuse, before any work is done, a file that could not be written."""
    if file is not None and not file.parent.is_dir():
        raise InputError(f"The folder {file.parent} does not exist, so {file} cannot be written.")
    if file is not None and file.is_dir():
        raise InputError(f"{file} is a folder. Give --html the name of a file.")
    return file


Html = Annotated[
    Path | None,
    typer.Option(
        "--html", metavar="FILE", callback=_writable, help="Also write a self-contained report."
    ),
]


def refuse_several(file: Path | None, *, several: bool) -> None:
    """A report holds one result."""
    if file is not None and several:
        raise InputError("--html reports on one result, and not on a batch or several cases.")


def write_report(file: Path | None, result: Record, title: str | None = None) -> None:
    """Write the report, if one was asked for. `title` says what was asked."""
    if file is not None:
        from kgrag.render.html import page

        file.write_text(page(result, title), encoding="utf-8")
