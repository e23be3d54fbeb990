"""Tidy tables as files: CSV and TSV that a spreadsheet will not run, and Parquet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from kgrag.core.errors import InputError

DELIMITERS = {".csv": ",", ".tsv": "\t"}
PARQUET = ".parquet"

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_ARROW_TYPES = {str: "string", int: "int64", float: "float64", bool: "bool"}
_ROWS_IN_GROUP = 5_000


def line(cells: Iterable[Any], delimiter: str = ",") -> str:
    """One line of a table. Text that a spreadsheet would run gets an apostrophe before it."""
    written = io.StringIO()
    safe = (
        f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in cells
    )
    csv.writer(written, delimiter=delimiter).writerow(safe)
    return str(_encodable(written.getvalue()))


def header(columns: Iterable[str], delimiter: str = ",") -> str:
    """A table's first line, after the byte-order mark without which Excel garbles UTF-8."""
    return "\ufeff" + line(columns, delimiter)


def write_table(path: Path, columns: Mapping[str, type], rows: Iterable[Mapping[str, Any]]) -> None:
    """Stream rows to a .csv, .tsv or .parquet file, which appears only when it is whole."""
    suffix = path.suffix.lower()
    if suffix not in (*DELIMITERS, PARQUET):
        raise InputError(f"Cannot write a table to {path}. End its name in .csv, .tsv or .parquet.")
    with _staged(path) as draft:
        if suffix == PARQUET:
            _write_parquet(draft, columns, iter(rows))
            return
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(header(columns, DELIMITERS[suffix]))
            file.writelines(line(map(row.get, columns), DELIMITERS[suffix]) for row in rows)


@contextmanager
def _staged(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write_parquet(
    path: Path, columns: Mapping[str, type], rows: Iterator[Mapping[str, Any]]
) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema([(name, _ARROW_TYPES[kind]) for name, kind in columns.items()])
    with path.open("wb") as file, pq.ParquetWriter(file, schema) as writer:
        while group := list(islice(rows, _ROWS_IN_GROUP)):
            cells = {name: [_encodable(row.get(name)) for row in group] for name in columns}
            writer.write_table(pa.table(cells, schema))


def _encodable(cell: Any) -> Any:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    return cell.encode(errors="backslashreplace").decode() if isinstance(cell, str) else cell
