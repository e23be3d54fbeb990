"""A cohort's labels: from a column of the notes' table, or from a table such as diagnoses_icd."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Any

from kgrag.core.errors import InputError
from kgrag.formats.cohort.columns import Columns, Source, describe, read_source, words
from kgrag.formats.rows import Row

_CODE = re.compile(r"[\w.:-]*\d[\w.:-]*")
_ICD9_DIGITS_BEFORE_THE_DOT = {"E": 4}


def split_labels(cell: Any) -> list[str]:
    """The labels in a cell. Names hold commas and spaces, so those only ever separate codes."""
    if isinstance(cell, str):
        codes = [part for part in re.split(r"[\s,;|]+", cell) if part]
        if all(map(_CODE.fullmatch, codes)):
            return codes
        if not cell.lstrip().startswith("["):
            return [part.strip() for part in re.split(r"[|;\n]", cell) if part.strip()]
        return Row(0, {"labels": cell}).items("labels")
    items = cell if isinstance(cell, list) else [cell]
    if any(isinstance(item, list | dict) for item in items):
        raise InputError("A label must be an id, a code or a name, and not a list or an object.")
    return [text for item in items if (text := words(item))]


class Labeller:
    """Reads the labels of rows. An ICD code gets its version, and its title if one is known."""

    def __init__(self, columns: Columns, names: Source | None, *, principal: bool) -> None:
        self._columns, self._principal = columns, principal
        self._titles: dict[str, str] = {}
        if names is not None:
            listed = Columns(names)
            for row in _checked(names, listed, "label", "label_name"):
                for code in _codes(listed, row):
                    self._titles[code] = listed.text(row, "label_name")

    def of(self, row: Row) -> list[str]:
        """The row's labels; with `principal`, only one that is first in its order."""
        columns = self._columns
        own = columns.text(row, "label_name")
        labels = [
            f"{code} {own or self._titles.get(code, '')}".strip() for code in _codes(columns, row)
        ]
        if self._principal:
            return labels[:1] if columns.text(row, "label_order") in ("", "1") else []
        return labels


class LabelTable:
    """The labels in a table of their own, by encounter and by patient."""

    def __init__(self, source: Source, columns: Columns, labeller: Labeller) -> None:
        self._labels: dict[str, dict[str, list[str]]] = {}
        shared: dict[str, str] = {}
        for row in _checked(source, columns, "label"):
            roles = [role for role in ("encounter", "patient", "id") if columns.has(row, role)]
            if not roles:
                columns.require(row, "encounter")
            labels = [shared.setdefault(label, label) for label in labeller.of(row)]
            # MIMIC-III numbers the rows of every table, and those numbers join nothing.
            for role in [role for role in roles if role != "id"] or roles:
                if key := columns.text(row, role):
                    self._labels.setdefault(role, {}).setdefault(key, []).extend(labels)

    @property
    def roles(self) -> Collection[str]:
        """What its labels can be joined by."""
        return self._labels.keys()

    def of(self, role: str, keys: Iterable[str]) -> list[str]:
        """The labels of these encounters or patients."""
        return [*dict.fromkeys(label for key in keys for label in self._labels[role].get(key, ()))]


def _checked(source: Source, columns: Columns, *roles: str) -> Iterator[Row]:
    rows = read_source(source, columns.names(*roles))
    if (first := next(rows, None)) is None:
        raise InputError(f"There are no rows in {describe(source)}. Give a table of labels.")
    first.check()
    for role in roles:
        if not columns.has(first, role):
            columns.require(first, role)
    for row in chain([first], rows):
        row.check()
        yield row


def _codes(columns: Columns, row: Row) -> list[str]:
    """The row's labels. ICD-9's E and V codes would otherwise pass for ICD-10's."""
    labels = split_labels(columns.cell(row, "label"))
    column = columns.column(row, "label") or ""
    in_name = re.search(r"icd_?(9|10)", column)
    version = columns.text(row, "icd_version") or (in_name[1] if in_name else "")
    if version not in ("9", "10"):
        return labels
    return [
        _icd(label, version) if _CODE.fullmatch(label) and ":" not in label else label
        for label in labels
    ]


def _icd(code: str, version: str) -> str:
    code = code.upper()
    if "." not in code:
        stem = _ICD9_DIGITS_BEFORE_THE_DOT.get(code[0], 3) if version == "9" else 3
        code = f"{code[:stem]}.{code[stem:]}".rstrip(".")
    return f"ICD{version}CM:{code}"
