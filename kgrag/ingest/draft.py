"""What the readers have found, before anything is merged.

Each id gets a number, its *key*. Edges are four columns of integers, and names are Arrow batches,
so that tens of millions of either fit in memory.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

import pyarrow as pa

from kgrag.core.facts import Synonym
from kgrag.core.schema import Schema
from kgrag.ingest.report import Report
from kgrag.ingest.support import Support

_BATCH_ROWS = 100_000


class Batches:
    """Rows that are added one at a time and kept as Arrow batches."""

    def __init__(self, **columns: pa.DataType) -> None:
        self._schema = pa.schema(columns)
        self._batches: list[pa.RecordBatch] = []
        self._rows: list[tuple[Any, ...]] = []

    def __len__(self) -> int:
        return sum(map(len, self._batches)) + len(self._rows)

    def add(self, *row: Any) -> None:
        """Add a row, with a value for each column in order."""
        self._rows.append(row)
        if len(self._rows) == _BATCH_ROWS:
            self._flush()

    def table(self) -> pa.Table:
        """All the rows so far."""
        self._flush()
        return pa.Table.from_batches(self._batches, self._schema)

    def _flush(self) -> None:
        if self._rows:
            columns = list(zip(*self._rows, strict=True))
            self._batches.append(pa.record_batch(columns, schema=self._schema))
            self._rows = []


CROSS_REFERENCE = "cross_reference"
"""The relation of a loose match that a recipe's rule may take as evidence for a merge."""


class Match(NamedTuple):
    """A source's statement that two ids mean the same thing, or nearly."""

    first: int
    second: int
    source: str
    relation: str | None = None
    """None for an exact match; else the edge that a looser one becomes."""


class Mention(NamedTuple):
    """What is known of an id that a source uses and does not define.

    Attributes:
        type: The type that the source gives it.
        likely_types: The types that its relation allows, the likeliest first.
        place: The file and line, for errors.
        bare_id: For a thing with no CURIE, its id without any type.
    """

    name: str | None = None
    type: str | None = None
    likely_types: tuple[str, ...] = ()
    place: str = ""
    bare_id: str | None = None


class Draft:
    """The statements of all sources. Ids must be spelt as `ids.curie` spells them.

    Attributes:
        ids, types, names: By key. An id is a *node* if it has a type.
        dates: The date of each name in the edges' sources.
        declared: Types and relations to add to the schema.
    """

    def __init__(self) -> None:
        self.report = Report()
        self.keys: dict[str, int] = {}
        self.ids: list[str] = []
        self.types: list[str | None] = []
        self.names: list[str | None] = []
        self.definitions: dict[int, str] = {}
        self.synonyms = Batches(
            key=pa.int32(), text=pa.string(), kind=pa.string(), language=pa.string()
        )
        self.xrefs = Batches(key=pa.int32(), id=pa.string(), loose=pa.bool_())
        self.mentions: dict[int, Mention] = {}
        self.described: dict[str, set[int]] = {}
        self.by_name: set[int] = set()
        """Described keys that stand for whichever node has their name."""
        self.matches: list[Match] = []
        self.apart: dict[int, set[int]] = {}
        self.replacements: dict[int, int] = {}
        self.withdrawn: dict[int, str] = {}
        self.relations: dict[str, int] = {}
        self.supports: dict[Support, int] = {}
        self.edges = array("i")
        """Four numbers an edge: its subject's key, relation, object's key and support."""
        self.dates: dict[str, str] = {}
        self.declared: dict[str, dict[str, Any]] = {"types": {}, "relations": {}}
        self._shipped = Schema()
        self._dated_supports = 0
        self._periods: list[tuple[int, str | None]] = []

    def key(self, node_id: str) -> int:
        """The id's key."""
        key = self.keys.get(node_id)
        if key is None:
            key = self.keys[node_id] = len(self.ids)
            self.ids.append(node_id)
            self.types.append(None)
            self.names.append(None)
        return key

    def node(self, node_id: str, type: str, name: str | None, definition: str | None = None) -> int:
        """Define a node. The first type, name and definition stand; later names are synonyms."""
        key = self.key(node_id)
        held = self.types[key]
        if held in (None, "concept"):
            self.types[key] = type
        elif type not in (held, "concept"):
            what = "ids that are given two types (the first is kept)"
            self.report.add("conflicts", what, f"{node_id}: {held} and {type}")
        if not self.names[key]:
            self.names[key] = name or None
        elif name and name != self.names[key]:
            self.add_synonyms(key, [Synonym(name)])
        if definition:
            self.definitions.setdefault(key, definition)
        return key

    def mention(self, node_id: str, mention: Mention) -> int:
        """Note an id that becomes a node only if no source defines it or matches it to one."""
        key = self.key(node_id)
        held = self.mentions.get(key)
        if held is None:
            self.mentions[key] = mention
        elif (mention.name and not held.name) or (mention.type and not held.type):
            name, kind = held.name or mention.name, held.type or mention.type
            self.mentions[key] = held._replace(name=name, type=kind)
        return key

    def note_spelling(self, key: int, name: str | None) -> None:
        """Report a name that went to a key which was first mentioned under another."""
        if (first := self.mentions[key].name) != name:
            self.report.add("merged", "spellings of one name in tables", f"{name} = {first}")

    def describe(self, node_id: str, source: str) -> int:
        """The key of an id that a source gives names for. They are kept if it ends in a node."""
        key = self.key(node_id)
        self.described.setdefault(source, set()).add(key)
        return key

    def rename(self, key: int, name: str) -> None:
        """Give an id the name that its authority gives it, and keep any other as a synonym."""
        held, self.names[key] = self.names[key], name
        if held and held != name:
            self.add_synonyms(key, [Synonym(held)])

    def add_synonyms(self, key: int, synonyms: Iterable[Synonym]) -> None:
        """Give an id more names."""
        for synonym in synonyms:
            if synonym.text:
                self.synonyms.add(key, *synonym)

    def add_xrefs(self, key: int, others: Iterable[str], *, loose: bool) -> None:
        """Give an id other ids to be found by. Unlike `match`, this merges nothing by itself."""
        for other in others:
            self.xrefs.add(key, other, loose)

    def match(self, first: str, second: str, source: str, relation: str | None = None) -> None:
        """Note that two ids are the same thing or, given a relation, nearly so."""
        self.matches.append(Match(self.key(first), self.key(second), source, relation))

    def keep_apart(self, first: str, second: str) -> None:
        """Note that two ids are not the same thing, whatever else suggests it."""
        for one, other in ((first, second), (second, first)):
            self.apart.setdefault(self.key(one), set()).add(self.key(other))

    def replace(self, old: str, new: str) -> None:
        """Note that an obsolete id has a successor."""
        self.replacements.setdefault(self.key(old), self.key(new))

    def withdraw(self, node_id: str, reason: str) -> None:
        """Keep an id, and every edge that it has, out of the graph."""
        self.withdrawn[self.key(node_id)] = reason
        self.report.add("dropped", reason, node_id)

    def edge(self, subject: int, relation: str, object_: int, support: Support) -> None:
        """Add an edge between two keys. Repeats are pooled later."""
        number = self.relations.setdefault(relation, len(self.relations))
        shared = self.supports.setdefault(support, len(self.supports))
        self.edges.extend((subject, number, object_, shared))

    def declare_symmetric(self, relation: str) -> None:
        """Note that a source's relation reads the same both ways, unless the schema knows it."""
        if relation not in self._shipped.relations:
            self.declared["relations"].setdefault(relation, {"symmetric": True})

    def close_source(self, names: Iterable[str], date: str | None) -> None:
        """Give a file's date to the ids and the edges' sources that it is the first to name."""
        supports = islice(self.supports, self._dated_supports, None)
        if date:
            for source in sorted({*names, *(s for support in supports for s in support.sources)}):
                self.dates.setdefault(source, date)
        self._dated_supports = len(self.supports)
        self._periods.append((len(self.ids), date))

    def size(self) -> tuple[int, ...]:
        """Counts that grow whenever a reader adds anything."""
        named = sum(map(len, self.described.values())) + len(self.synonyms) + len(self.xrefs)
        return len(self.ids), len(self.edges), len(self.matches), named

    def date(self, key: int) -> str | None:
        """The date of the file that first named an id."""
        return next((date for end, date in self._periods if key < end), None)

    def label(self, key: int) -> str:
        """An id with its name, for reports."""
        name = self.names[key]
        return f"{self.ids[key]} ({name})" if name else self.ids[key]
