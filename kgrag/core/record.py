"""What all records share: JSON, a table, a drawing, and the rounding that makes scores repeat."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, ClassVar

SCORE_DIGITS = 4
"""Scores are rounded to this many decimals before they are ordered; ties then break by id."""

NOT_IN_JSON = {"json": False}
"""Field metadata that keeps a field out of `to_dict`."""


class Record:
    """A frozen dataclass that can be written as JSON."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]

    def to_dict(self) -> dict[str, Any]:
        """The record as plain lists and dictionaries, as `--json` prints it."""
        return {
            name: _plain(getattr(self, name))
            for name, field in self.__dataclass_fields__.items()
            if field.metadata.get("json", True)
        }

    def to_rows(self) -> list[dict[str, Any]]:
        """A result as a tidy table: a row for each answer, candidate, mention or claim."""
        from kgrag.render.tables import layout

        return list(layout(type(self)).rows(self))

    def to_frame(self, part: str | None = None) -> Any:
        """A result as a `pandas.DataFrame`. This needs the extra `notebooks`.

        Args:
            part: "evidence", "edges", "claims" or "findings", in place of the rows of `to_rows`.
        """
        from kgrag.render.tables import frame

        return frame(self, part)

    def _repr_html_(self) -> str | None:
        """How Jupyter draws a result."""
        from kgrag.render.html import fragment

        return fragment(self)


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
