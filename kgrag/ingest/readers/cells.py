"""The columns and cells of plain tables and KGX. A cell that cannot be read is a `ValueError`."""

from __future__ import annotations

import ast
import json
import math
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.readers import hpo
from kgrag.ingest.reading import Reading, split
from kgrag.io.nested import check_keys
from kgrag.io.tables import Table, TableRow, column_name

EXPORTED = "kgrag_"
"""How the columns begin that `kgrag export` adds to KGX, for what KGX has no place for."""

_GUARDED = re.compile(r"'+[=+\-@]")
_GROUPED_DIGITS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_GROUPED_WITH_DECIMALS = re.compile(r"-?\d{1,3}([,. '])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+")
# A spreadsheet that formats PMIDs as numbers groups their digits. A plain space parts two PMIDs.
_GROUPED_PMID = re.compile(r"[1-9]\d{0,2}([,.'\xa0\u202f]\d{3})+")
# Terminal colours, control characters, soft hyphens and spaces of no width.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]")
_DATE = re.compile(r"\d\d?-(Mar|Sep|Oct|Dec)(-\d\d)?|(Mar|Sep|Oct|Dec)-\d\d|\d{4}-\d\d-\d\d")
_WAS_A_GENE = "is a date. Spreadsheets do that to genes such as SEPT2: format the column as text."
_PUBMED = re.compile(r"(?:(?:PMID|PubMed)[: ]*)?(\d+)(?:\.0)?", re.IGNORECASE)


@cache
def rules() -> dict[str, Any]:
    """The contents of `ontologies/formats/tables.yaml`."""
    return dict(shipped_yaml("formats", "tables.yaml"))


def chosen_columns(reading: Reading, roles: Collection[str]) -> dict[str, str]:
    """The columns that the recipe gives roles to."""
    chosen = reading.mapping("columns")
    check_keys(chosen, sorted(roles), f"The columns of {reading.name}")
    return {role: column_name(heading) for role, heading in chosen.items()}


def assign(
    roles: Mapping[str, Sequence[str]], columns: Collection[str], taken: Mapping[str, str]
) -> dict[str, str]:
    """The roles in `taken`, and for each other the first of its names that is a free column."""
    assigned = dict(taken)
    for role, usual in roles.items():
        free = (column for column in usual if column in columns and column not in assigned.values())
        if role not in assigned and (column := next(free, None)):
            assigned[role] = column
    return assigned


def rows(reading: Reading, table: Table) -> Iterator[TableRow]:
    """The rows that are not comments. What is passed over is reported."""
    for line in table.preamble:
        if line.strip("\t,;| ") and not line.startswith("#"):
            reading.drop("lines above the header", line)
    exported = any(column.startswith(EXPORTED) for column in table.columns)
    found = False
    for row in table:
        first, *others = row.cells.values()
        if first.startswith("#") and not any(others):
            reading.drop("comment lines", f"line {row.line}: {first}")
            continue
        if exported:
            # An export puts an apostrophe before what a spreadsheet would run as a formula.
            row.cells.update({k: v[1:] for k, v in row.cells.items() if _GUARDED.match(v)})
        found = True
        yield row
    if not found and not exported:
        raise InputError(f"{table.path} has a header and no rows.")


def listed(cell: str, separators: str = "|") -> list[str]:
    """A list in JSON's or Python's syntax, or one that is cut at the separators."""
    if cell.startswith(('["', "['", "[]")) or re.fullmatch(r"\[[\d, ]+\]", cell):
        for parse in (json.loads, ast.literal_eval):
            try:
                return [str(item) for item in parse(cell)]
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return split(cell, separators)


def name(cell: str) -> str:
    """A name on one line, with plain single spaces and its accents composed."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def doubt_date(reading: Reading, name: str, place: str) -> None:
    """Warn, once in a build, of a name that a spreadsheet seems to have turned into a date."""
    warnings = reading.draft.report.warnings
    if _DATE.fullmatch(name) and not any(warning.endswith(_WAS_A_GENE) for warning in warnings):
        warnings.append(f"{place}: the name {name!r} {_WAS_A_GENE}")


def given(cell: str) -> bool:
    """Whether a cell that cannot hold a name holds anything."""
    return bool(cell) and cell.lower() not in rules()["missing"]


def number(cell: str, what: str) -> float | None:
    """A number, which may have a decimal comma or be a percentage."""
    if not given(cell):
        return None
    text = unicodedata.normalize("NFKC", cell).removesuffix("%").strip().replace("−", "-")
    if grouped := _GROUPED_WITH_DECIMALS.fullmatch(text):
        text = text.replace(grouped[1], "")
    if _GROUPED_DIGITS.fullmatch(text.lstrip("+-")):
        raise ValueError(
            f"the {what} {cell!r} is ambiguous: its comma may mark decimals or thousands. "
            "Write it with a decimal point and no commas."
        )
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"the {what} {cell!r} is not a number.")
    return round(value / 100, 12) if cell.endswith("%") else value


def frequency(cell: str, qualifiers: dict[str, Any]) -> float | None:
    """A share of patients. Anything else, such as "twice daily", is kept among the qualifiers."""
    with suppress(ValueError):
        return hpo.parse_frequency(cell)[0]
    with suppress(ValueError):
        share = number(cell, "frequency")
        if share is None or 0 <= share <= 1:
            return share
    qualifiers["stated_frequency"] = cell
    return None


def truth(cell: str, what: str) -> bool:
    """A yes or a no, of which an empty cell is the second."""
    if given(cell) and cell.lower() not in rules()["true"] + rules()["false"]:
        raise ValueError(f"{what} must be true or false, not {cell!r}.")
    return cell.lower() in rules()["true"]


def publications(cell: str) -> list[str]:
    """Publications as CURIEs: a bare number is a PMID."""
    if _GROUPED_PMID.fullmatch(cell):
        cell = re.sub(r"\D", "", cell)
    found = []
    for item in filter(given, listed(cell, "|;")):
        if re.fullmatch(r"\d[.,]\d+E\+?\d+", item, re.IGNORECASE):
            raise ValueError(f"the PMID {item!r} has lost digits. Format its column as text.")
        if re.fullmatch(rf"({_PUBMED.pattern}(?:[, ]+|$))+", item, re.IGNORECASE):
            found += [f"PMID:{digits}" for digits in _PUBMED.findall(item)]
        else:
            found.append(f"DOI:{item}" if item.startswith("10.") else ids.curie(item.rstrip("/")))
    return found


@cache
def node_type(cell: str) -> str | None:
    """The type that a cell names. Of several Biolink classes, the first that the schema has."""
    words = listed(cell, "|")
    types = [_known_type(word) for word in words]
    specific = [kind for kind in types if kind not in (None, "concept")]
    unknown = [identifier(word) for word, kind in zip(words, types, strict=True) if not kind]
    return next(iter(specific + unknown + types), None)


def _known_type(word: str) -> str | None:
    try:
        return Schema().find_type(word)
    except InputError:
        return None
