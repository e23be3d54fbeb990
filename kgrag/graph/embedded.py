"""The embedded store: memory-mapped arrays and tables in a folder."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache, reduce
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kgrag.core.facts import Edge, Node, Step
from kgrag.core.links import linked
from kgrag.core.restriction import Restriction
from kgrag.graph.adjacency import SLOTS_PER_RELATION, Adjacency, ranges, slot
from kgrag.graph.catalog import Catalog
from kgrag.graph.columns import edge_from, load_array, load_table
from kgrag.graph.manifest import Manifest
from kgrag.graph.mapping import Label
from kgrag.graph.store import Hop, Keys, Link

_REMEMBERED_EDGES = 10_000


class EmbeddedStore:
    """A `Store` that needs no server. Opening it reads almost nothing."""

    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        self.folder = folder
        self.manifest = manifest or Manifest.read(folder)
        self.schema = self.manifest.schema()
        self.catalog = Catalog(folder)
        self.type_names = tuple(sorted(self.manifest.types))
        self._adjacency = Adjacency.load(folder)
        self._edges = load_table(folder / "edges.arrow")
        self._confidence = load_array(folder, "edge_confidence")
        # The edge table is sorted by relation, so each relation is a run of rows.
        self._counts = dict.fromkeys(sorted({s.relation for s in self.manifest.signatures}), 0)
        for signature in self.manifest.signatures:
            self._counts[signature.relation] += signature.edges
        self._admitted: NDArray[np.bool_] | None = None
        self._relations = {name: number for number, name in enumerate(self._counts)}
        self._slot = cache(self._find_slot)
        self._positions = lru_cache(self._find_positions)
        self._remembered: dict[int, Edge] = {}

    def nodes(self, keys: Sequence[int] | Keys) -> list[Node]:
        return [self.catalog.node(int(key)) for key in keys]

    def key(self, node_id: str) -> int | None:
        return self.catalog.find(node_id)

    def type_codes(self, keys: Keys) -> Keys:
        return self.catalog.type_codes[keys]

    def id_order(self, keys: Keys) -> Keys:
        return keys

    def degrees(self, keys: Keys, steps: Sequence[Step]) -> Keys:
        owners, step, _, lengths = self._segments(keys, steps, negated=False)
        degrees = np.zeros((len(keys), len(steps)), np.int32)
        degrees.put(owners * len(steps) + step, lengths)
        return degrees

    def hop(
        self,
        frontier: Keys,
        steps: Sequence[Step],
        *,
        types: Collection[str] | None = None,
        into: Keys | None = None,
        negated: bool = False,
    ) -> Hop:
        owners, step, starts, lengths = self._segments(frontier, steps, negated=negated)
        entries = ranges(starts, lengths)
        segment = np.arange(len(starts)).repeat(lengths)
        targets = self._adjacency.entry_target.take(entries)
        if (keep := self._kept(entries, targets, types, into)) is not None:
            kept = np.flatnonzero(keep)
            entries, segment, targets = entries.take(kept), segment.take(kept), targets.take(kept)
        return Hop(
            source=frontier.take(owners).take(segment),
            step=step.take(segment),
            target=targets,
            source_degree=lengths.take(segment),
            target_degree=self._adjacency.entry_degree.take(entries),
            confidence=self._confidences(entries),
        )

    def _confidences(self, entries: Keys) -> NDArray[np.float32]:
        # The look-up misses the processor's cache for every edge, and many graphs need none.
        if "confidence" not in self._used:
            return np.ones(len(entries), np.float32)
        return self._confidence.take(self._adjacency.entry_edge.take(entries))

    def _kept(
        self, entries: Keys, targets: Keys, types: Collection[str] | None, into: Keys | None
    ) -> NDArray[np.bool_] | None:
        """Which entries are admitted and lead to the wanted nodes; None if nothing is asked."""
        tests = []
        if self._admitted is not None:
            tests.append(self._admitted.take(self._adjacency.entry_edge.take(entries)))
        if into is not None:
            wanted = np.zeros(len(self.catalog), bool)
            wanted[into] = True
            tests.append(wanted.take(targets))
        if types is not None:
            allowed = np.array([name in types for name in self.type_names], bool)
            tests.append(allowed.take(self.catalog.type_codes.take(targets)))
        return reduce(np.logical_and, tests) if tests else None

    def edges(self, links: Sequence[Link]) -> list[Edge | None]:
        rows = [self._row(link) for link in links]
        found = {row: self._remembered.get(row) for row in rows if row is not None}
        if new := [row for row, edge in found.items() if edge is None]:
            cells = pa.concat_arrays([self._rows.slice(row, 1).chunk(0) for row in new])
            fetched = dict(zip(new, map(self._edge, cells.to_pylist()), strict=True))
            if len(self._remembered) > _REMEMBERED_EDGES:
                self._remembered.clear()
            self._remembered |= fetched
            found |= fetched
        return [None if row is None else found[row] for row in rows]

    def scan(self, relation: str) -> pa.Table:
        before = sum(count for name, count in self._counts.items() if name < relation)
        edges = self._edges.slice(before, self._counts.get(relation, 0))
        if self._admitted is None:
            return edges
        return edges.filter(self._admitted[before : before + len(edges)])

    def stored_ids(self, keys: Keys, label: Label) -> list[Any]:
        return [node.id for node in self.nodes(keys) if node.type == label.type]

    def restricted(self, restriction: Restriction) -> EmbeddedStore:
        from kgrag.graph.admission import admitted, restricted_manifest

        view = copy.copy(self)
        view._admitted = mask = admitted(self._edges, restriction, self.manifest.dates)
        if not mask.all():
            view.manifest = restricted_manifest(self.manifest, np.packbits(mask).tobytes())
        return view

    def close(self) -> None:
        pass

    @cached_property
    def _rows(self) -> pa.ChunkedArray:
        """The edges as structs, from which one row is sliced faster than from a table."""
        return self._edges.select(self._used).to_struct_array()

    @cached_property
    def _used(self) -> list[str]:
        """The edges' columns that hold a value."""
        edges = self._edges
        return [name for name in edges.column_names if edges[name].null_count < len(edges)]

    def _edge(self, row: Mapping[str, Any]) -> Edge:
        subject, object_ = self.catalog.node(row["subject"]), self.catalog.node(row["object"])
        edge = edge_from(row, subject.id, object_.id, self.manifest.dates)
        return linked(edge, subject, object_, self.manifest.source_names)

    def _find_slot(self, step: Step, negated: bool) -> int | None:
        number = self._relations.get(step.relation)
        reverse = step.reverse and not self.schema.relation(step.relation).symmetric
        return None if number is None else int(slot(number, reverse, negated))

    def _row(self, link: Link) -> int | None:
        wanted = self._slot(link.step, link.negated)
        row = None if wanted is None else self._adjacency.edge(link.source, wanted, link.target)
        return row if row is None or self._admitted is None or self._admitted[row] else None

    def _segments(
        self, keys: Keys, steps: Sequence[Step], *, negated: bool
    ) -> tuple[Keys, Keys, Keys, Keys]:
        return self._adjacency.segments(keys, self._positions(tuple(steps), negated))

    def _find_positions(self, steps: tuple[Step, ...], negated: bool) -> Keys:
        """For each slot, its step's position among `steps`, or -1."""
        positions = np.full(len(self._relations) * SLOTS_PER_RELATION, -1, np.int32)
        for position, step in enumerate(steps):
            if (wanted := self._slot(step, negated)) is not None:
                positions[wanted] = position
        return positions
