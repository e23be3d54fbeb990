"""How a graph that kgrag pushes is laid out in Neo4j.

A node has the label `Kgrag_<type>`, which keeps it apart from a database's own data, and the
property `kgrag_graph` with the name that it was pushed under. Nodes and relationships carry the
stamp of their push in `kgrag`. One `KgragGraph` node for each name holds the manifest and the
stamp that is current.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow as pa

from kgrag.core.facts import Synonym
from kgrag.graph.columns import EDGES
from kgrag.graph.manifest import Manifest
from kgrag.graph.mapping import GraphMapping, Label, Relationship
from kgrag.graph.store import Store

FORMAT = 1
STAMP, GRAPH = "kgrag", "kgrag_graph"
_SYNONYM_PARTS = dict(
    zip(("synonyms", "synonym_kinds", "synonym_languages"), Synonym._fields, strict=True)
)
NODE_PROPERTIES = ("id", "name", "xrefs", "loose_xrefs", *_SYNONYM_PARTS, "definition")
EDGE_PROPERTIES = tuple(
    name for name in EDGES.names if name not in ("subject", "relation", "object", "negated")
)


def label(node_type: str) -> str:
    """The label of a type's nodes."""
    return f"Kgrag_{node_type}"


def relationship_type(relation: str, negated: bool) -> str:
    """The relationship type of a relation's positive or negative edges."""
    # Upper case would join relations whose names differ only in case.
    return ("NOT__" if negated else "") + relation.swapcase()


def node_properties(row: Mapping[str, Any]) -> dict[str, Any]:
    """The properties for a row of the node table. None stands for one that is absent."""
    synonyms = row["synonyms"] or ()
    parts = {name: [entry[part] for entry in synonyms] for name, part in _SYNONYM_PARTS.items()}
    merged = {**row, **parts}
    return {name: None if merged[name] == [] else merged[name] for name in NODE_PROPERTIES}


def node_row(properties: Mapping[str, Any], node_type: str) -> dict[str, Any]:
    """The row of the node table for a pushed node's properties."""
    parts = (properties.get(name) or () for name in _SYNONYM_PARTS)
    row = {name: properties.get(name) for name in NODE_PROPERTIES if name not in _SYNONYM_PARTS}
    return row | {"type": node_type, "synonyms": [Synonym(*s) for s in zip(*parts, strict=True)]}


def edge_properties(edges: pa.Table) -> list[dict[str, Any]]:
    """The properties for each row of an edge table, leaving out those that it lacks."""
    used = [name for name in EDGE_PROPERTIES if edges[name].null_count < len(edges)]
    rows = edges.select(used).to_pylist() if used else [{}] * len(edges)
    return [{name: v for name, v in row.items() if v is not None and v != []} for row in rows]


def edge_groups(store: Store) -> Iterator[tuple[Relationship, pa.Table]]:
    """A graph's edges, by the relationship that each becomes."""
    for relation in sorted({signature.relation for signature in store.manifest.signatures}):
        edges = store.scan(relation)
        starts, ends = (store.type_codes(edges[end].to_numpy()) for end in ("subject", "object"))
        shape = len(store.type_names), len(store.type_names), 2
        kinds = np.ravel_multi_index((starts, ends, edges["negated"].to_numpy()), shape)
        for kind in np.unique(kinds):
            start, end, negated = np.unravel_index(kind, shape)
            group = edges.filter(kinds == kind)
            doubted = (group["confidence"].fill_null(1.0).to_numpy() != 1).any()
            entry = Relationship(
                type=relationship_type(relation, bool(negated)),
                start=label(store.type_names[start]),
                end=label(store.type_names[end]),
                relation=relation,
                negated=bool(negated),
                confidence="confidence" if doubted else None,
            )
            yield entry, group


def mapping(
    manifest: Manifest,
    relationships: tuple[Relationship, ...] | None = None,
    name: str | None = None,
    stamp: int | None = None,
) -> GraphMapping:
    """The mapping of a pushed graph; given only the manifest, of any push of that graph."""
    if relationships is None:
        relationships = tuple(
            Relationship(
                relationship_type(relation, negated),
                label(start),
                label(end),
                relation,
                negated=negated,
            )
            for start, relation, end, _ in manifest.signatures
            for negated in (False, True)
        )
    labels = tuple(Label(label(kind), kind, {"id": None}) for kind in sorted(manifest.types))
    return GraphMapping(manifest.name, labels, relationships, pushed=name, stamp=stamp)
