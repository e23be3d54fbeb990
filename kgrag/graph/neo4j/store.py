"""The Neo4j store. Its folder holds the address, the mapping, the linkable nodes and degrees."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from kgrag.core.errors import StoreError
from kgrag.core.facts import Edge, Node, Step
from kgrag.core.links import linked
from kgrag.core.restriction import Restriction
from kgrag.graph import columns
from kgrag.graph.admission import admitted, restricted_manifest
from kgrag.graph.catalog import Catalog
from kgrag.graph.cypher import reads
from kgrag.graph.cypher.syntax import fill
from kgrag.graph.manifest import Manifest, damaged
from kgrag.graph.mapping import GraphMapping, Label, Relationship, Traversal
from kgrag.graph.neo4j import properties
from kgrag.graph.neo4j.properties import Handle
from kgrag.graph.neo4j.reader import Found, Reader
from kgrag.graph.neo4j.registry import Registry
from kgrag.graph.neo4j.server import PATIENT, Rows, Run, Server
from kgrag.graph.neo4j.statistics import chunks
from kgrag.graph.store import Hop, Keys, Link

_Result = TypeVar("_Result")
_Statements = dict[tuple[int, int], list[tuple[Relationship, Any]]]
"""The relationships that state each edge, with their properties, by subject and object."""


class Neo4jStore:
    """A `Store` on a server. Each method is one read-only transaction at most."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self.schema = manifest.schema()
        self.catalog = Catalog(folder)
        self.type_names = tuple(sorted(manifest.types))
        try:
            address = manifest.server or {}
            self.mapping = GraphMapping.from_dict(address["mapping"])
            self.server = Server(address["uri"], address["database"])
        except (KeyError, TypeError) as error:
            raise damaged(folder, "its mapping cannot be understood") from error
        self._traversals = self.mapping.traversals(self.schema)
        self._registry = Registry(folder, self.catalog, self.mapping)
        self._reader = Reader(folder, self.mapping, self.schema, self._registry)

    def nodes(self, keys: Sequence[int] | Keys) -> list[Node]:
        wanted = np.asarray(keys, np.int64)
        met = np.unique(wanted[wanted >= len(self.catalog)])
        fetched: dict[int, Node] = {}
        for label in self.mapping.labels if len(met) else ():
            fetched |= self._fetch(label, self._registry.handles(met, label))
        if gone := set(met.tolist()) - set(fetched):
            raise self._outdated(f"no longer has {self._registry.met_id(min(gone))}")
        return [fetched.get(key) or self.catalog.node(key) for key in wanted.tolist()]

    def key(self, node_id: str) -> int | None:
        if (key := self.catalog.find(node_id)) is not None:
            return key
        local = node_id.partition(":")[2]
        spellings: list[Handle] = [node_id, local]
        if re.fullmatch(r"[0-9]{1,18}", local):
            spellings.append(int(local))
        for label in self.mapping.labels:
            prefix = next(iter(label.id.values()))
            handles = [h for h in spellings if h and properties.curie(h, prefix) == node_id]
            if not label.linkable and (found := self._fetch(label, handles)):
                return min(found)
        return None

    def type_codes(self, keys: Keys) -> Keys:
        listed = keys < len(self.catalog)
        codes = np.empty(len(keys), np.int16)
        codes[listed] = self.catalog.type_codes[keys[listed]]
        met = map(self._registry.met, keys[~listed].tolist())
        codes[~listed] = [self.type_names.index(label.type) for label, _ in met]
        return codes

    def id_order(self, keys: Keys) -> Keys:
        if keys.max(initial=-1) < len(self.catalog):
            return keys
        distinct, position = np.unique(keys, return_inverse=True)
        order: Keys = np.argsort(np.argsort(self._ids(distinct)))
        return order[position]

    def degrees(self, keys: Keys, steps: Sequence[Step]) -> Keys:
        def count(run: Run) -> Keys:
            degrees = np.zeros((len(keys), len(steps)), np.int32)
            for position, step in enumerate(steps):
                degrees[:, position] = self._degrees(run, keys, step, False)
            return degrees

        return self._read(count)

    def hop(
        self,
        frontier: Keys,
        steps: Sequence[Step],
        *,
        types: Collection[str] | None = None,
        into: Keys | None = None,
        negated: bool = False,
    ) -> Hop:
        def read(run: Run) -> Hop:
            parts = []
            for position in sorted(range(len(steps)), key=lambda p: self._canonical(steps[p])):
                found = [
                    page
                    for walk in self._traversals.get((steps[position], negated), ())
                    if types is None or walk.far.type in types
                    for page in self._reader.read(run, walk, frontier, into, "confidence")
                ]
                if found:
                    parts.append(self._step_hop(run, found, steps[position], position, negated))
            return Hop.joined(parts)

        hop = self._read(read)
        order = np.argsort(frontier)
        place = order[np.searchsorted(frontier, hop.source, sorter=order)]
        return hop.select(np.argsort(place, kind="stable"))

    def edges(self, links: Sequence[Link]) -> list[Edge | None]:
        groups: dict[tuple[str, bool], list[tuple[int, int]]] = {}
        for link in links:
            groups.setdefault((link.step.relation, link.negated), []).append(self._ends(link))

        def read(run: Run) -> dict[tuple[str, bool], _Statements]:
            return {
                kind: self._statements(run, *kind, *map(np.unique, zip(*pairs, strict=True)))
                for kind, pairs in groups.items()
            }

        stated = self._read(read)
        return [self._edge(link, stated[link.step.relation, link.negated]) for link in links]

    def scan(self, relation: str) -> pa.Table:
        """Every edge of the relation between two catalog nodes."""
        everything = np.arange(len(self.catalog))

        def read(run: Run) -> list[dict[str, Any]]:
            return [
                properties.edge_row(self.mapping, found) | {"subject": ends[0], "object": ends[1]}
                for negated in (False, True)
                for ends, found in self._statements(run, relation, negated, everything).items()
            ]

        rows = self._read(read, patience=PATIENT)
        rows.sort(key=lambda row: (row["subject"], row["object"], row["negated"]))
        return pa.Table.from_pylist(rows, columns.EDGES)

    def stored_ids(self, keys: Keys, label: Label) -> list[Any]:
        return self._registry.handles(keys, label)

    def restricted(self, restriction: Restriction) -> Neo4jStore:
        dates = self.manifest.dates
        view = copy.copy(self)
        named = tuple(sorted({source.strip().lower() for source in restriction.sources}))
        evidence = repr(replace(restriction, sources=named)).encode()
        view.manifest = restricted_manifest(self.manifest, evidence)
        view._reader = self._reader.admitting(lambda edges: admitted(edges, restriction, dates))
        return view

    def close(self) -> None:
        self.server.close()

    def _read(self, work: Callable[[Run], _Result], patience: float = 1) -> _Result:
        def checked(run: Run) -> _Result:
            result = work(run)
            # Asked last: a push deletes the one before it only after it has changed the stamp.
            if self.mapping.pushed:
                current = run(fill("read_stamp"), name=self.mapping.pushed)
                if [row["stamp"] for row in current] != [self.mapping.stamp]:
                    raise self._outdated("no longer holds the push that was attached")
            return result

        # The statistics at hand often settle it, and then no transaction is opened.
        with suppress(_QueryNeeded):
            return work(_no_query)
        return self.server.read(checked, patience=patience)

    def _outdated(self, change: str) -> StoreError:
        return StoreError(
            f"The database of the graph {self.manifest.name!r} {change}. Run kgrag attach again."
        )

    def _fetch(self, label: Label, handles: Sequence[Any]) -> dict[int, Node]:
        """Nodes that are not in the catalog, by key."""
        if label.linkable or not handles:
            return {}
        query = reads.nodes(self.mapping, label, chosen=True)
        rows = self._read(
            lambda run: [
                row["properties"]
                # The limit leaves room for nodes that share an id.
                for part in chunks(handles)
                for row in run(query, ids=part, limit=10 * len(part))
            ]
        )
        keys = self._registry.keys(label, [properties.handle(label, row) for row in rows])
        nodes = (properties.node_row(self.mapping, label, row) for row in rows)
        table = pa.Table.from_pylist(list(nodes), columns.NODES).to_pylist()
        return dict(zip(keys.tolist(), map(columns.node_from, table), strict=True))

    def _ids(self, keys: Keys) -> list[str]:
        return [
            self.catalog.ids([key])[0] if key < len(self.catalog) else self._registry.met_id(key)
            for key in keys.tolist()
        ]

    def _canonical(self, step: Step) -> Step:
        return self.schema.opposite(self.schema.opposite(step))

    def _degrees(self, run: Run, keys: Keys, step: Step, negated: bool) -> Keys:
        walks = self._traversals.get((step, negated), ())
        counts = (self._reader.degrees(run, walk, keys) for walk in walks)
        return sum(counts, np.zeros(len(keys), np.int32))

    def _step_hop(
        self, run: Run, found: list[Found], step: Step, position: int, negated: bool
    ) -> Hop:
        """One step's edges, each once, by source and then by the target's id."""
        sources = np.concatenate([page.sources for page in found])
        targets = np.concatenate([page.targets for page in found])
        confidence = np.concatenate(
            [
                [*map(properties.confidence, page.values)]
                if page.values
                else np.ones(len(page.sources))
                for page in found
            ]
        ).astype(np.float32)
        order = np.lexsort((-confidence, self.id_order(targets), sources))
        sources, targets, confidence = sources[order], targets[order], confidence[order]
        first = np.ones(len(order), bool)
        first[1:] = (sources[1:] != sources[:-1]) | (targets[1:] != targets[:-1])
        sources, targets = sources[first], targets[first]
        # Someone else's database may have gained edges since its degrees were counted.
        return Hop(
            source=sources,
            step=np.full(len(sources), position, np.int32),
            target=targets,
            source_degree=self._degrees(run, sources, step, negated).clip(1),
            target_degree=self._degrees(run, targets, self.schema.opposite(step), negated).clip(1),
            confidence=confidence[first],
        )

    def _ends(self, link: Link) -> tuple[int, int]:
        return (link.target, link.source) if link.step.reverse else (link.source, link.target)

    def _statements(
        self, run: Run, relation: str, negated: bool, subjects: Keys, objects: Keys | None = None
    ) -> _Statements:
        """The edges from `subjects` to `objects`, or else to any catalog node."""
        stated: _Statements = {}
        for walk in self._traversals.get((Step(relation), negated), ()):
            forward = walk.outgoing != walk.relationship.reverse
            if objects is None and not (forward and walk.far.linkable):
                continue
            for source, target, values in self._each(run, walk, subjects, objects):
                ends = (source, target) if forward else (target, source)
                if self.schema.relation(relation).symmetric and ends[::-1] in stated:
                    ends = ends[::-1]
                stated.setdefault(ends, []).append((walk.relationship, values))
        return stated

    def _each(
        self, run: Run, walk: Traversal, frontier: Keys, into: Keys | None
    ) -> Iterator[tuple[int, int, Any]]:
        for page in self._reader.read(run, walk, frontier, into, "properties"):
            yield from zip(
                page.sources.tolist(), page.targets.tolist(), page.values or (), strict=True
            )

    def _edge(self, link: Link, stated: _Statements) -> Edge | None:
        ends = self._ends(link)
        if ends not in stated and self.schema.relation(link.step.relation).symmetric:
            ends = ends[::-1]
        if ends not in stated:
            return None
        row = properties.edge_row(self.mapping, stated[ends])
        subject, object_ = self._ids(np.array(ends))
        edge = columns.edge_from(row, subject, object_, self.manifest.dates)
        if max(ends) >= len(self.catalog):  # Its ends' other ids would cost a round trip.
            return edge
        first, second = map(self.catalog.node, ends)
        return linked(edge, first, second, self.manifest.source_names)


class _QueryNeeded(Exception):
    pass


def _no_query(query: str, /, **parameters: Any) -> Rows:
    raise _QueryNeeded
