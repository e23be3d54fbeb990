"""Write a graph for the embedded store."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.facts import Edge, Node
from kgrag.core.schema import Signature
from kgrag.graph import columns
from kgrag.graph.adjacency import Adjacency, slot, sort_order
from kgrag.graph.catalog import write_catalog
from kgrag.graph.manifest import Manifest
from kgrag.graph.store import Keys
from kgrag.io import folders


def write_graph(folder: Path, manifest: Manifest, nodes: pa.Table, edges: pa.Table) -> Manifest:
    """Write a graph aside, then put it in the place of whatever `folder` holds.

    Args:
        manifest: Its counts and fingerprint are filled in here, and the result is returned.
        nodes: Columns of `columns.NODES`, in any order, with distinct ids.
        edges: Columns of `columns.EDGES`, in any order; unused ones may be left out. Duplicates
            must be merged already: one row for each subject, relation, object and polarity, and
            for a symmetric relation, one for both directions.
    """
    if len(edges) > limits.EDGES:
        raise too_large(f"it has over {limits.EDGES:,} edges")
    with folders.staged(folder) as draft:
        nodes = columns.conform(nodes, columns.NODES)
        by_id = pc.sort_indices(nodes["id"]).to_numpy().astype(np.int64)
        types = dict(sorted(Counter(nodes["type"].to_pylist()).items()))
        type_codes = write_catalog(draft, nodes.take(by_id), list(types))
        keys = np.empty(len(nodes), np.int32)
        keys[by_id] = np.arange(len(nodes))
        del nodes

        edges = _sorted_edges(columns.conform(edges, columns.EDGES), keys)
        columns.save_table(draft / "edges.arrow", edges)
        confidence = edges["confidence"].fill_null(1.0).to_numpy().astype(np.float32)
        columns.save_arrays(draft, edge_confidence=confidence)
        names, relations = _relation_numbers(edges)
        subjects, objects = edges["subject"].to_numpy(), edges["object"].to_numpy()
        slots = slot(relations, False, edges["negated"].to_numpy())
        del edges

        triples = type_codes[subjects], relations, type_codes[objects]
        manifest = replace(manifest, types=types, signatures=_signatures(triples, [*types], names))
        schema = manifest.schema()
        symmetric = np.array([schema.relation(name).symmetric for name in names], bool)
        Adjacency.build(len(keys), subjects, objects, slots, symmetric[relations]).save(draft)
        manifest = replace(manifest, fingerprint=fingerprint(draft))
        manifest.write(draft)
    return manifest


def too_large(cause: str) -> InputError:
    """The error for a graph that has outgrown the embedded store."""
    return InputError(
        f"The graph is too large for the embedded store: {cause}. Leave out some edges or "
        "columns, or load it into Neo4j and use: kgrag attach"
    )


def write_records(
    folder: Path, manifest: Manifest, nodes: Sequence[Node], edges: Sequence[Edge]
) -> Manifest:
    """`write_graph`, for a small graph that is at hand as records."""
    keys = {node.id: key for key, node in enumerate(nodes)}
    return write_graph(folder, manifest, columns.node_table(nodes), columns.edge_table(edges, keys))


def fingerprint(folder: Path) -> str:
    """A short digest of the tables in a graph's folder."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.arrow")):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def _relation_numbers(edges: pa.Table) -> tuple[list[str], Keys]:
    """The names of the relations in use, sorted, and each edge's position among them."""
    column = edges["relation"].combine_chunks()
    listed, indices = column.dictionary.to_pylist(), column.indices.to_numpy()
    names = sorted({listed[index] for index in np.flatnonzero(np.bincount(indices))})
    numbers = {name: number for number, name in enumerate(names)}
    return names, np.array([numbers.get(name, -1) for name in listed], np.int32)[indices]


def _sorted_edges(edges: pa.Table, keys: Keys) -> pa.Table:
    names, relations = _relation_numbers(edges)
    subjects, objects = keys[edges["subject"].to_numpy()], keys[edges["object"].to_numpy()]
    negated = edges["negated"].fill_null(False).to_numpy()
    order = sort_order(relations, subjects, objects, negated)
    renewed = {
        "subject": subjects[order],
        "relation": pa.DictionaryArray.from_arrays(relations[order], pa.array(names, pa.string())),
        "object": objects[order],
        "negated": negated[order],
    }
    rest = {name: edges[name].take(order) for name in edges.column_names if name not in renewed}
    return pa.table(renewed | rest, schema=columns.EDGES)


def _signatures(
    triples: tuple[Keys, Keys, Keys], types: list[str], relations: list[str]
) -> tuple[Signature, ...]:
    if not relations:
        return ()
    shape = len(types), len(relations), len(types)
    codes, counts = np.unique(np.ravel_multi_index(triples, shape), return_counts=True)
    return tuple(
        Signature(types[subject], relations[relation], types[object_], int(count))
        for subject, relation, object_, count in zip(
            *np.unravel_index(codes, shape), counts, strict=True
        )
    )
