"""The rows of a batch file."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kgrag.core import files
from kgrag.core.errors import InputError
from kgrag.core.tables import Table, column_name, table_from

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
# A brace, after any byte-order mark and the zero bytes of UTF-16.
_JSON = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*\{")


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
        # A list as JSON or pandas writes it.
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return ast.literal_eval(cell.strip())
    parts = (part.strip() for part in re.split(f"[{re.escape(separators)}\n]", cell))
    return [part for part in parts if part]


def read_rows(file: Path, fields: Collection[str]) -> Iterator[Row]:
    """Stream the rows of JSON Lines, or of a table that has at least one of the `fields`."""
    with files.open_bytes(file) as stream:
        if Path(files.plain_name(file)).suffix.lower() in _JSON_SUFFIXES or _JSON.match(
            stream.peek()
        ):
            yield from _json_rows(files.as_text(stream, file), files.label(file))
        else:
            yield from _table_rows(table_from(stream, file, {"id", *fields}), fields)


def _json_rows(text: Iterable[str], name: str) -> Iterator[Row]:
    lines = ((line, words) for line, words in enumerate(text, 1) if words.strip())
    for number, (line, words) in enumerate(lines, 1):
        if number == 1 and (words.strip() == "{" or words.lstrip().startswith("[")):
            raise InputError(f"{name} is not JSON Lines. Expected one whole object on each line.")
        try:
            value = json.loads(words, parse_constant=lambda constant: None)
        except (ValueError, RecursionError) as error:
            yield Row(number, {}, f"Line {line} is not JSON: {getattr(error, 'msg', error)}.")
            continue
        if isinstance(value, dict):
            yield Row(number, {column_name(key): item for key, item in value.items()} | value)
        else:
            yield Row(number, {}, f"Line {line} is not a JSON object.")


def _table_rows(table: Table, fields: Collection[str]) -> Iterator[Row]:
    if not set(fields) & set(table.columns):
        raise InputError(
            f"{table.path} has no column called {' or '.join(map(repr, sorted(fields)))}. "
            f"Its columns are: {', '.join(table.columns)}."
        )
    for number, row in enumerate(table.rows, 1):
        yield Row(number, row.cells, row.fault)
