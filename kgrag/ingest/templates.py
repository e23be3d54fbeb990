"""How a recipe says which nodes and edges a record gives. docs/graphs.md has examples.

A record is a table's row, or an object of a JSON or YAML file.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, StrictBool, model_validator

from kgrag.core.facts import Origin
from kgrag.io.shapes import Several, Shape
from kgrag.io.tables import column_name

Record: TypeAlias = Mapping[str, Any]
SynonymKind = Literal["exact", "lay", "abbreviation", "brand", "narrow", "broad", "related"]

POSITION, FILE = "record_position", "record_file"
"""Fields of a JSON or YAML record: its place in its list, from 1, and its file's name."""

SUBJECT_NAME = "subject_name"
"""In `urls`, the name that the edge's subject has in the graph."""

_FIELD = re.compile(r"\{([^{}]+)\}")
_PATH_STEP = re.compile(r"([^.\[]+)(?:\[([^=\]]+)=([^\]]*)\])?")


@cache
def _steps(path: str) -> list[tuple[str, ...]]:
    """Each step's key, that key as a column, and the field and value that it tests."""
    return [(key, column_name(key), *rest) for key, *rest in _PATH_STEP.findall(path)]


def follow(record: Record, path: str) -> list[Any]:
    """The values at a path such as "genes.ids[source=HGNC].code". A list stands for its items."""
    found: list[Any] = [record]
    for key, column, tested, wanted in _steps(path):
        values = [one.get(key, one.get(column)) for one in found if isinstance(one, Mapping)]
        found = [item for one in values for item in (one if isinstance(one, list) else [one])]
        if tested:
            found = [
                one for one in found if isinstance(one, dict) and wanted in _texts(one, tested)
            ]
    return found


def _texts(record: Record, path: str) -> list[str]:
    if type(cell := record.get(path)) is str:  # Most paths are a table's columns.
        return [text] if (text := cell.strip()) else []
    values = (one for one in follow(record, path) if not isinstance(one, dict | list | None))
    return [text for value in values if (text := str(value).strip())]


class Value(Shape):
    """Texts made from a record. A template with a field that is empty gives none.

    Attributes:
        template: Text, with fields in braces.
        find: Each match of this pattern is a value: its group, if it has one.
        map: What each value is changed to. One that is not listed is left out.
        gives: What every value is changed to.
    """

    template: str = Field(alias="from")
    find: re.Pattern[str] | None = None
    map: dict[str, str] | None = None
    gives: str | None = None
    prefix: str = ""
    form: Literal["text", "lower", "title", "number"] = Field("text", alias="as")

    @classmethod
    def in_full(cls, entry: Any) -> Any:
        return {"from": str(entry)} if isinstance(entry, str | bool) else entry

    @model_validator(mode="after")
    def _one_group(self) -> Self:
        if self.find and self.find.groups > 1:
            raise ValueError("'find' may have only one group. Begin the others with (?:.")
        return self

    def of(self, record: Record) -> list[Any]:
        """The values for a record. One that should be a number and is not is a `ValueError`."""
        parts = _parts(self.template)
        if len(parts) == 1:
            texts = list(parts)
        elif len(parts) == 3:
            texts = [parts[0] + text + parts[2] for text in _texts(record, parts[1])]
        else:
            choices = (_texts(record, one) if at % 2 else [one] for at, one in enumerate(parts))
            texts = ["".join(chosen) for chosen in product(*choices)]
        if self.find:
            texts = [part.strip() for text in texts for part in self.find.findall(text)]
        if self.map is not None:
            texts = [self.map[text] for text in texts if text in self.map]
        return [_FORMS[self.form](self.gives or self.prefix + text) for text in texts if text]


@cache
def _parts(template: str) -> tuple[str, ...]:
    """Plain text and fields by turns."""
    return tuple(_FIELD.split(template))


def _number(text: str) -> float:
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a number.") from None


_FORMS: dict[str, Any] = {"text": str, "lower": str.lower, "title": str.title, "number": _number}
Values: TypeAlias = Several[Value]


def every(values: tuple[Value, ...], record: Record) -> list[Any]:
    """All that some values give, in order and each once."""
    if len(values) == 1 and len(found := values[0].of(record)) < 2:
        return found
    return list(dict.fromkeys(one for value in values for one in value.of(record)))


def first(values: tuple[Value, ...], record: Record) -> Any:
    """The first that some values give, or None."""
    return next((one for value in values for one in value.of(record)), None)


class End(Shape):
    """A node: the one that has any of the ids, else the name, else a new one.

    Attributes:
        type: The types that it may have. A new node has the first.
        known: No new node is made, and the record is left out.
        agrees: The record counts only if one of these is a name of the same thing as `name`.
    """

    id: Values = ()
    name: Values = ()
    type: Several[str]
    definition: Values = ()
    known: StrictBool = False
    agrees: Values = ()

    @model_validator(mode="after")
    def _identified(self) -> Self:
        if not (self.id or self.name) or not self.type:
            raise ValueError("a node needs a 'type', and an 'id' or a 'name'.")
        return self


class Selection(Shape):
    """Which records a rule is for.

    Attributes:
        each: A path to records within the record. They have its fields too.
        where, unless: Fields, with the values of which they must have one, or none.
        best: Fields, with their values from the best down. Of `each`, only the best is taken.
    """

    each: str | None = None
    where: dict[str, Several[str]] = Field(default_factory=dict)
    unless: dict[str, Several[str]] = Field(default_factory=dict)
    best: dict[str, Several[str]] = Field(default_factory=dict)

    def select(self, record: Record) -> list[Record]:
        """The records that the rule is for, of one that the file has."""
        found = [record]
        if self.each:
            inner = (one for one in follow(record, self.each) if isinstance(one, dict))
            found = [{**record, **one, POSITION: n} for n, one in enumerate(inner, 1)]
        for path, values in self.where.items():
            found = [one for one in found if _has(one, path, values)]
        for path, values in self.unless.items():
            found = [one for one in found if not _has(one, path, values)]
        return [min(found, key=self._rank)] if self.best and found else found

    def _rank(self, record: Record) -> list[int]:
        return [
            next((n for n, one in enumerate(order) if _has(record, path, (one,))), len(order))
            for path, order in self.best.items()
        ]


def _has(record: Record, path: str, values: tuple[str, ...]) -> bool:
    if type(cell := record.get(path)) is str:
        return cell in values
    return any(text in values for text in _texts(record, path))


class NodeRule(Selection, End):
    """A node for each name that a record gives, or else one for its ids.

    Attributes:
        glossary: No node is made. One that has this name, now or later, takes the rest.
        only_glossed: A node is made only for a name that a glossary has.
        group: Records that have this in common are one, whose name is a combination of theirs.
    """

    xrefs: Values = ()
    synonyms: dict[SynonymKind, Values] = Field(default_factory=dict)
    glossary: StrictBool = False
    only_glossed: StrictBool = False
    group: Values = ()


class EdgeRule(Selection):
    """An edge for each relation that a record gives. An end with no `name` is each of its ids.

    Attributes:
        label: The text of a drug's label. An edge is kept only if this bears it out.
        only_new: An edge that the graph has already, either asserted or denied, is left as it is.
    """

    subject: End
    relation: Values
    object: End
    negated: StrictBool = False
    source: Values = ()
    origin: Origin = "curated"
    confidence: float | None = Field(None, gt=0, le=1)
    frequency: Values = ()
    publications: Values = ()
    urls: Values = ()
    qualifiers: dict[str, Values] = Field(default_factory=dict)
    label: Values = ()
    only_new: StrictBool = False


class Rules(Shape):
    """The options of a source in the format `records`.

    Attributes:
        members: A pattern for the files to read, if the source is an archive.
        records: The path to the records in a JSON or YAML file.
        header: The columns of a table that has no header.
        dated: The source's date, where its records state it.
    """

    members: str | None = None
    records: str | None = None
    header: tuple[str, ...] = ()
    delimiter: str | None = Field(None, min_length=1, max_length=1)
    dated: Values = ()
    nodes: Several[NodeRule] = ()
    edges: Several[EdgeRule] = ()

    def columns(self) -> set[str]:
        """The fields that the rules name, as a table's columns."""
        return {column_name(path) for path in _paths(self)} - {POSITION, FILE, SUBJECT_NAME}


def _paths(part: Any) -> Iterator[str]:
    if isinstance(part, Value):
        yield from _parts(part.template)[1::2]
    elif isinstance(part, Shape):
        if isinstance(part, Selection):
            yield from (*part.where, *part.unless, *part.best)
        yield from _paths([value for _, value in part])
    elif isinstance(part, tuple | list | dict):
        for item in part.values() if isinstance(part, dict) else part:
            yield from _paths(item)
