"""What a reader is given: one file, with its recipe's options and the draft to add to."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from kgrag.core.errors import InputError
from kgrag.core.progress import Advance
from kgrag.ingest import json_lines
from kgrag.ingest.draft import Draft
from kgrag.io import tables

if TYPE_CHECKING:
    import pyarrow as pa

    from kgrag.graph.store import Store
    from kgrag.ingest.directory import Directory

Addition: TypeAlias = Callable[["Store"], tuple["pa.Table", "pa.Table"]]
"""From a graph to all the nodes and edges of a larger one."""

Join: TypeAlias = Callable[["Directory"], None]
"""Adds to the draft what refers to the nodes of other sources."""

_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass
class Reading:
    """One file being read.

    Attributes:
        name: The source's name, for edges that name no source of their own.
        version, licence: The recipe's. A reader fills in those that the file states.
        joins: Work that a reader leaves until the sources' ids are merged.
        later: Work that it leaves until there is a graph, such as linking text.
        credited: The names in the `sources` of the edges that `joins` will add.
    """

    draft: Draft
    path: Path
    name: str
    advance: Advance
    options: Mapping[str, Any] = field(default_factory=dict)
    version: str | None = None
    licence: str | None = None
    joins: list[Join] = field(default_factory=list)
    later: list[Addition] = field(default_factory=list)
    credited: set[str] = field(default_factory=set)

    def table(self, known: Collection[str]) -> AbstractContextManager[tables.Table]:
        """The file as a table."""
        return open_table(self.path, known, self.advance)

    def found_version(self, stated: str | None) -> None:
        """Take the version that the file states, which is its date if it holds one."""
        if stated and not self.version:
            self.version = date_in(stated) or stated

    def drop(self, what: str, example: str | None = None, count: int = 1) -> None:
        """Report something in the file that is left out."""
        self.draft.report.add("dropped", f"{self.name}: {what}", example, count)

    def warn(self, message: str) -> None:
        """Tell the user at once of something that is wrong with the file."""
        self.draft.report.warnings.append(f"{self.name}: {message}")

    def listed(self, option: str, default: Collection[str] = ()) -> list[str]:
        """An option that holds one text or a list of them."""
        value = self.options.get(option, default)
        return [str(item) for item in (value if isinstance(value, list | tuple) else [value])]

    def mapping(self, option: str) -> dict[str, str]:
        """An option that holds `key: value` pairs."""
        value = self.options.get(option) or {}
        if not isinstance(value, dict):
            raise InputError(
                f"{self.name}: {option!r} must hold 'key: value' lines, not {value!r}."
            )
        return {str(key): str(item) for key, item in value.items()}


def open_table(
    path: Path, known: Collection[str], advance: Advance | None = None
) -> AbstractContextManager[tables.Table]:
    """As `tables.open_table`, for JSON Lines too."""
    if json_lines.is_json_lines(path):
        return json_lines.open_table(path, advance)
    return tables.open_table(path, known, advance)


def date_in(text: str | None) -> str | None:
    """The first ISO date in a text."""
    found = _DATE.search(text or "")
    return found[0] if found else None


def split(cell: str, separators: str = "|") -> list[str]:
    """The items of a cell that holds a list."""
    if not cell:
        return []
    return [item for part in re.split(f"[{re.escape(separators)}]", cell) if (item := part.strip())]
