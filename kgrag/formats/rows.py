"""The rows of a batch file."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kgrag.core.errors import InputError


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
    """Stream the rows of a JSON Lines file."""
    with file.open(encoding="utf-8") as lines:
        for number, line in enumerate(filter(str.strip, lines), 1):
            yield Row(number, json.loads(line))
