"""Attach a database: read its linkable nodes and their degrees into a graph's folder."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from kgrag.core import limits, progress, settings
from kgrag.core.errors import InputError
from kgrag.core.schema import Signature
from kgrag.graph import columns
from kgrag.graph.catalog import Catalog, write_catalog
from kgrag.graph.cypher import reads
from kgrag.graph.cypher.syntax import quoted
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.mapping import GraphMapping, Label, Relationship
from kgrag.graph.neo4j import inspection, properties, pushed, statistics
from kgrag.graph.neo4j.mapping_file import read_mapping
from kgrag.graph.neo4j.properties import Handle
from kgrag.graph.neo4j.registry import Registry, write_handles
from kgrag.graph.neo4j.server import PATIENT, Rows, Server
from kgrag.graph.writer import fingerprint
from kgrag.io import folders


def attach(server: Server, mapping: str, name: str) -> Manifest:
    """Make the database usable as the graph `name`. Nothing is written to it.

    Args:
        mapping: A shipped mapping's name or a file's path; "kgrag:NAME" chooses among pushes.

    Returns:
        The new manifest. Its report lists what was left out, and advice under "warnings".
    """
    folder = settings.graph_folder(name)
    check_replaceable(folder)
    chosen, _, push_name = mapping.partition(":")
    plain = read_mapping(chosen if chosen == "kgrag" else mapping)
    warnings: list[str] = []
    if plain is None:
        manifest, found = pushed.find_push(server, push_name or name, or_only=not push_name)
    else:
        manifest, found, warnings = _survey(server, plain)
    warnings += _missing_indexes(server, found)
    with folders.staged(folder) as draft:
        warnings += _write_nodes(draft, server, found, sorted(manifest.types))
        _write_degrees(draft, server, found, manifest)
        manifest = replace(
            manifest,
            name=name,
            report={**manifest.report, "warnings": warnings} if warnings else manifest.report,
            fingerprint=manifest.fingerprint or _digest(draft, manifest),
            server={"uri": server.uri, "database": server.database, "mapping": found.to_dict()},
        )
        manifest.write(draft)
    return manifest


def check_replaceable(folder: Path) -> None:
    """Refuse to put an attached graph in the place of one whose edges are only in its folder."""
    if folder.name in settings.SELF_BUILDING or (folder / "edges.arrow").exists():
        raise InputError(
            f"{folder.name!r} is the name of a built graph, which would be lost. "
            "Choose another with --name."
        )


def _survey(server: Server, mapping: GraphMapping) -> tuple[Manifest, GraphMapping, list[str]]:
    """The manifest for someone else's database, and the part of the mapping that it has."""
    sizes = {label: inspection.node_count(server, label.label) for label in mapping.labels}
    labels = {label.label: label for label, size in sizes.items() if size}
    if not any(label.linkable for label in labels.values()):
        present = ", ".join(inspection.labels(server)) or "none"
        raise InputError(
            f"The database {server.database!r} at {server.uri} has none of the linkable labels of "
            f"the mapping {mapping.name!r}. It has: {present}. Draft one with --mapping auto."
        )
    for label in labels.values():
        if label.linkable and sizes[label] > limits.LINKABLE_NODES:
            raise InputError(
                f"There are {sizes[label]:,} {label.label} nodes, and at most "
                f"{limits.LINKABLE_NODES:,} can be linked by name. Give that label "
                "'linkable: false' in the mapping."
            )
    counts = {
        entry: count
        for entry in mapping.relationships
        if {entry.start, entry.end} <= set(labels)
        and (count := _edge_count(server, mapping, entry))
    }
    types, signatures = Counter[str](), Counter[tuple[str, str, str]]()
    for label in labels.values():
        types[label.type] += sizes[label]
    for entry, count in counts.items():
        subject, object_ = (entry.end, entry.start) if entry.reverse else (entry.start, entry.end)
        signatures[labels[subject].type, entry.relation, labels[object_].type] += count
    manifest = Manifest(
        name=mapping.name,
        description=f"{mapping.name}, read from Neo4j",
        sources=(Source(mapping.name, mapping.date or f"as attached on {date.today()}"),),
        dates={mapping.name: mapping.date or ""},
        declared=mapping.declared,
        types=dict(sorted(types.items())),
        signatures=tuple(Signature(*kind, count) for kind, count in sorted(signatures.items())),
    )
    found = replace(mapping, labels=tuple(labels.values()), relationships=tuple(counts))
    return manifest, found, list(_unmapped(server, found))


def _edge_count(server: Server, mapping: GraphMapping, entry: Relationship) -> int:
    if sum(other.type == entry.type for other in mapping.relationships) > 1:
        return inspection.edge_count(server, entry.start, entry.type, entry.end)
    return min(
        inspection.edge_count(server, entry.start, entry.type, None),
        inspection.edge_count(server, None, entry.type, entry.end),
    )


def _unmapped(server: Server, mapping: GraphMapping) -> Iterator[str]:
    labels = set(inspection.labels(server)) - {label.label for label in mapping.labels}
    types = set(inspection.relationship_types(server)) - {r.type for r in mapping.relationships}
    for what, names in (("labels", labels), ("relationship types", types)):
        if names:
            yield f"The mapping does not read these {what}: {', '.join(sorted(names))}."


def _missing_indexes(server: Server, mapping: GraphMapping) -> list[str]:
    indexed = inspection.indexes(server)
    statements = [
        f"CREATE INDEX FOR (n:{quoted(label.label)}) ON (n.{quoted(name)});"
        for label in mapping.labels
        for name in label.id
        if (label.label, name) not in indexed
    ]
    advice = "Some ids have no index, so each query scans their label. The owner can run: "
    return [advice + " ".join(statements)] if statements else []


def _write_nodes(
    folder: Path, server: Server, mapping: GraphMapping, types: list[str]
) -> list[str]:
    """Store the catalog and its handles. Returns warnings about nodes with no id of their own."""
    rows: dict[str, dict[str, Any]] = {}
    handles: dict[tuple[int, Handle], str] = {}
    warnings = []
    for position, label, found in _linkable_nodes(server, mapping):
        lacking = repeated = 0
        for record in found:
            if (handle := properties.handle(label, record["properties"])) is None:
                lacking += 1
                continue
            row = properties.node_row(mapping, label, record["properties"])
            repeated += (position, handle) in handles
            _add(rows, row, handles.setdefault((position, handle), row["id"]))
        ids = " or ".join(label.id)
        if lacking:
            warnings.append(f"{lacking:,} {label.label} nodes have no {ids}, and are left out.")
        if repeated:
            warnings.append(
                f"{repeated:,} {label.label} nodes repeat another's {ids}, and join it."
            )
    keys = {node_id: key for key, node_id in enumerate(sorted(rows))}
    write_catalog(folder, pa.Table.from_pylist([rows[i] for i in keys], columns.NODES), types)
    write_handles(folder, [(label, keys[i], handle) for (label, handle), i in handles.items()])
    return warnings


def _linkable_nodes(server: Server, mapping: GraphMapping) -> Iterator[tuple[int, Label, Rows]]:
    """Each linkable label's position in the mapping, the label, and its nodes."""
    with progress.task("Reading the nodes' names", len(mapping.labels)) as advance:
        for position, label in enumerate(mapping.labels):
            if label.linkable:
                query = reads.nodes(mapping, label, chosen=False)
                yield position, label, server.rows(query, stamp=mapping.stamp)
            advance(1)


def _add(rows: dict[str, dict[str, Any]], row: dict[str, Any], node_id: str) -> None:
    """Keep a node. If its id is taken, its names become synonyms of the node that has it."""
    kept = rows.setdefault(node_id, row)
    if kept is not row:
        names = [*kept["synonyms"], (row["name"], "exact", "en"), *row["synonyms"]]
        kept["synonyms"] = [name for name in dict.fromkeys(names) if name[0] != kept["name"]]


def _write_degrees(folder: Path, server: Server, mapping: GraphMapping, manifest: Manifest) -> None:
    catalog, schema = Catalog(folder), manifest.schema()
    registry, keys = Registry(folder, catalog, mapping), np.arange(len(catalog))
    walks, counted = statistics.both_ways(mapping, schema), []
    count = partial(statistics.count_degrees, mapping=mapping, schema=schema, registry=registry)
    with progress.task("Counting edges", len(walks)) as advance:
        for walk in walks:
            counted.append(server.read(partial(count, walk=walk, keys=keys), patience=PATIENT))
            advance(1)
    statistics.write_statistics(folder, counted)


def _digest(folder: Path, manifest: Manifest) -> str:
    return hashlib.sha256(f"{fingerprint(folder)}{manifest.signatures}".encode()).hexdigest()[:16]
