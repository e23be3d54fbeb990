"""The sheets of an Excel workbook, as rows of text."""

from __future__ import annotations

import datetime
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.io import files
from kgrag.io.delimited import Line

_ROWS_AT_ONCE = 1000


def sheets(content: bytes, name: str) -> list[tuple[str, Iterator[Line]]]:
    """Each sheet's title and rows. A formula gives the value that was saved with it."""
    import openpyxl

    with _parsing(name, "is neither an Excel workbook nor a single table"):
        files.open_archive(io.BytesIO(content), name)
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        return [(sheet.title, _rows(sheet, name)) for sheet in workbook.worksheets]


@contextmanager
def _parsing(name: str, complaint: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # These are about styles and the like, which are not read.
            warnings.filterwarnings("ignore", module="openpyxl")
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part happens to raise.
        raise InputError(f"{name} {complaint}. Save it as .xlsx or CSV.") from error


def _rows(sheet: Any, name: str) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the sheet.
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _parsing(name, f"has a damaged sheet, {sheet.title!r}"):
            batch = list(islice(rows, _ROWS_AT_ONCE))
        if not batch:
            return
        if batch[-1][0] > limits.SHEET_ROWS:
            raise InputError(f"{name} has more rows than Excel allows. Save it as CSV.")
        yield from (Line(number, [*map(_cell_text, row)]) for number, row in batch if row)


def _cell_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return "" if value is None else str(value).strip()
