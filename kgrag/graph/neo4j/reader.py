"""Read one kind of relationship from a whole frontier, in bounded pages, and lose none."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kgrag.core.errors import StoreError
from kgrag.core.schema import Schema
from kgrag.graph.columns import EDGES
from kgrag.graph.cypher import reads
from kgrag.graph.mapping import GraphMapping, Label, Traversal
from kgrag.graph.neo4j import properties, statistics
from kgrag.graph.neo4j.registry import UNKNOWN, Registry
from kgrag.graph.neo4j.server import Run
from kgrag.graph.store import Keys

EDGES_PER_PAGE = 200_000
Admission = Callable[[pa.Table], NDArray[np.bool_]]
"""Which rows of an edge table may be used."""


@dataclass(frozen=True)
class Found:
    """Relationships, as parallel sequences. `values` is the detail asked for, or None."""

    sources: Keys
    targets: Keys
    values: list[Any] | None


class Reader:
    """The queries of one attached graph."""

    def __init__(
        self, folder: Path, mapping: GraphMapping, schema: Schema, registry: Registry
    ) -> None:
        self._folder = folder
        self._mapping = mapping
        self._schema = schema
        self._registry = registry
        self._admitted: Admission | None = None
        self._degrees = statistics.read_statistics(folder, statistics.both_ways(mapping, schema))

    def admitting(self, admitted: Admission) -> Reader:
        """A reader that returns only the relationships which pass a test."""
        reader = copy.copy(self)
        reader._admitted = admitted
        return reader

    def degrees(self, run: Run, walk: Traversal, keys: Keys) -> Keys:
        """How many relationships leave each node. Only nodes that are not linkable cost a query."""
        if walk.near.linkable:
            return statistics.look_up(*self._degrees[walk], keys)
        counted = statistics.count_degrees(
            run, self._mapping, self._schema, self._registry, walk, keys
        )
        return statistics.look_up(*counted, keys)

    def read(
        self, run: Run, walk: Traversal, frontier: Keys, into: Keys | None, detail: reads.Detail
    ) -> Iterator[Found]:
        """The relationships from the frontier; only those to `into`, if it is given."""
        frontier = self._joined(walk, frontier)
        into = None if into is None else self._joined(walk.back(), into)
        if into is None or self._cost(walk, frontier).sum() <= self._cost(walk.back(), into).sum():
            return self._read(run, walk, frontier, into, detail)
        backwards = self._read(run, walk.back(), into, frontier, detail)
        return (Found(found.targets, found.sources, found.values) for found in backwards)

    def _joined(self, walk: Traversal, keys: Keys) -> Keys:
        """The nodes, less those that are known to have no such relationship.

        Only a push never changes, so only its statistics can rule nodes out; and not those of a
        symmetric relation, which count a loop in one direction only.
        """
        if self._mapping.pushed and not self._schema.relation(walk.relationship.relation).symmetric:
            return keys[self._cost(walk, keys) > 0]
        return keys

    def _cost(self, walk: Traversal, keys: Keys) -> Keys:
        """About how many relationships each node has, without asking."""
        if walk.near.linkable:
            return statistics.look_up(*self._degrees[walk], keys)
        return np.ones(len(keys), np.int32)

    def _read(
        self, run: Run, walk: Traversal, frontier: Keys, into: Keys | None, detail: reads.Detail
    ) -> Iterator[Found]:
        wanted = None if into is None else self._registry.handles(into, walk.far)
        if wanted == []:
            return
        pages = np.cumsum(self._cost(walk, frontier) + 1) // (EDGES_PER_PAGE // 2)
        for part in np.split(frontier, np.flatnonzero(np.diff(pages)) + 1):
            if handles := self._registry.handles(part, walk.near):
                asked = "properties" if self._admitted else detail
                for row in self._pages(run, walk, asked, ids=handles, into=wanted):
                    yield self._found(walk, row, detail)

    def _pages(
        self, run: Run, walk: Traversal, detail: reads.Detail, **parameters: Any
    ) -> Iterator[dict[str, Any]]:
        def page(after: str | None) -> dict[str, Any]:
            into, paged = parameters["into"] is not None, after is not None
            query = reads.hop(self._mapping, walk, detail, into=into, paged=paged)
            bounds = {"limit": EDGES_PER_PAGE, "after": after, "stamp": self._mapping.stamp}
            return run(query, **parameters, **bounds)[0]

        row = page(None)
        if len(row["sources"]) == EDGES_PER_PAGE:
            # Element ids give an order to page by, which holds within one transaction.
            row = page("")
            while len(row["sources"]) == EDGES_PER_PAGE:
                yield row
                row = page(row["last"])
        yield row

    def _found(self, walk: Traversal, row: dict[str, Any], detail: reads.Detail) -> Found:
        sources = self._keys(walk.near, row["sources"])
        targets = self._keys(walk.far, row["targets"])
        usable = (sources != UNKNOWN) & (targets != UNKNOWN)
        values = row["values"]
        if self._admitted:
            rows = [properties.edge_row(self._mapping, [(walk.relationship, v)]) for v in values]
            usable &= self._admitted(pa.Table.from_pylist(rows, EDGES))
            values = values if detail == "properties" else [row["confidence"] for row in rows]
        return Found(sources[usable], targets[usable], values and list(compress(values, usable)))

    def _keys(self, label: Label, handles: list[Any]) -> Keys:
        """The keys. Only a node with no usable id, which attach has reported, is `UNKNOWN`."""
        keys = self._registry.keys(label, handles)
        for entry in np.flatnonzero(keys == UNKNOWN):
            if properties.scalar(handles[entry]) is not None:
                raise StoreError(
                    f"The database has a {label.label} node, {handles[entry]!r}, that is newer "
                    f"than the graph {self._folder.name!r}. Run kgrag attach again."
                )
        return keys
