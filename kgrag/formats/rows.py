"""The rows of a batch file."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kgrag.core import files
from kgrag.core.errors import InputError
from kgrag.core.tables import column_name, open_table


@dataclass(frozen=True)
class Row:
    """One row. `number` counts rows from 1, and `fault` says why it could not be read."""

    number: int
    fields: Mapping[str, Any]
    fault: str | None = None

    @property
    def id(self) -> Any:
        """The row's own id, or else its number."""
        given = self.fields.get("id")
        return self.number if given in (None, "") else given

    def check(self) -> None:
        """Raise the row's fault, if it has one."""
        if self.fault:
            raise InputError(self.fault)

    def text(self, name: str) -> str | None:
        """A field that holds text; None if it is missing or empty."""
        value = self.fields.get(name)
        if value is not None and not isinstance(value, str):
            raise InputError(f"The field {name!r} must be text, not {type(value).__name__}.")
        return value or None

    def required(self, name: str) -> str:
        """A field that must hold text."""
        value = self.text(name)
        if value is None:
            raise InputError(f"Row {self.number} has no {name!r}.")
        return value

    def items(self, name: str, separators: str = "|;,") -> list[str]:
        """A field that holds a list: a JSON list, or text cut at the `separators`."""
        value = self.fields.get(name)
        if isinstance(value, str):
            value = _cut(value, separators)
        if value is None:
            return []
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise InputError(f"The field {name!r} must be a list of texts.")
        return value


def _cut(cell: str, separators: str) -> Any:
    if cell.lstrip().startswith("["):
        try:
            return json.loads(cell)
        except ValueError:
            pass
    parts = (part.strip() for part in re.split(f"[{re.escape(separators)}\n]", cell))
    return [part for part in parts if part]


def read_rows(file: Path, fields: Collection[str]) -> Iterator[Row]:
    """Stream the rows of JSON Lines, or of a table that has at least one of the `fields`."""
    with _reopenable(file) as path:
        yield from _json_rows(path) if _is_json(path) else _table_rows(path, fields)


@contextmanager
def _reopenable(file: Path) -> Iterator[Path]:
    """The file; for a pipe, a private copy that lasts as long as the block."""
    if str(file) != files.STANDARD_INPUT and (file.is_file() or file.is_dir() or not file.exists()):
        yield file
        return
    with tempfile.TemporaryDirectory() as folder, files.open_bytes(file) as piped:
        copy = Path(folder, "input")
        with copy.open("wb") as sink:
            shutil.copyfileobj(piped, sink)
        yield copy


def _is_json(path: Path) -> bool:
    if Path(files.plain_name(path)).suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return True
    with files.open_bytes(path) as stream:
        # Past any byte-order mark, and the zero bytes of UTF-16.
        return stream.peek().lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def _json_rows(path: Path) -> Iterator[Row]:
    with files.open_text(path) as text:
        lines = ((line, words) for line, words in enumerate(text, 1) if words.strip())
        for number, (line, words) in enumerate(lines, 1):
            if number == 1 and words.lstrip().startswith("["):
                raise InputError(
                    f"{path} holds a JSON list. Expected JSON Lines: one object on each line."
                )
            try:
                value = json.loads(words, parse_constant=lambda name: None)
            except (ValueError, RecursionError) as error:
                yield Row(number, {}, f"Line {line} is not JSON: {getattr(error, 'msg', error)}.")
                continue
            if isinstance(value, dict):
                yield Row(number, {column_name(key): v for key, v in value.items()} | value)
            else:
                yield Row(number, {}, f"Line {line} is not a JSON object.")


def _table_rows(path: Path, fields: Collection[str]) -> Iterator[Row]:
    with open_table(path, {"id", *fields}) as table:
        if not set(fields) & set(table.columns):
            raise InputError(
                f"{path} has no column called {' or '.join(map(repr, sorted(fields)))}. "
                f"Its columns are: {', '.join(filter(None, table.columns))}."
            )
        for number, row in enumerate(table.rows, 1):
            yield Row(number, row.cells, row.fault)
