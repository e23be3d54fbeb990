"""Degrees. Those of catalog nodes are counted once, at attach; the server is asked for the rest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from kgrag.core.schema import Schema
from kgrag.graph.columns import load_array, save_arrays
from kgrag.graph.cypher import reads
from kgrag.graph.mapping import GraphMapping, Traversal
from kgrag.graph.neo4j.registry import Registry
from kgrag.graph.neo4j.server import Run
from kgrag.graph.store import Keys

_Item = TypeVar("_Item")
_NODES_PER_QUERY = 20_000


def chunks(items: Sequence[_Item], size: int = _NODES_PER_QUERY) -> Iterator[Sequence[_Item]]:
    """The items, as many at a time as one query should take."""
    return (items[start : start + size] for start in range(0, len(items), size))


def count_degrees(
    run: Run, mapping: GraphMapping, schema: Schema, registry: Registry, walk: Traversal, keys: Keys
) -> tuple[Keys, Keys]:
    """Ask the server. Returns the keys that have such relationships, sorted, and how many."""
    symmetric = schema.relation(walk.relationship.relation).symmetric
    query = reads.degrees(mapping, walk, symmetric=symmetric)
    ids, degrees = [], []
    for handles in chunks(registry.handles(keys, walk.near)):
        (row,) = run(query, ids=handles, stamp=mapping.stamp)
        ids += row["ids"]
        degrees += row["degrees"]
    found, position = np.unique(registry.keys(walk.near, ids), return_inverse=True)
    totals = np.bincount(position, degrees, len(found)).astype(np.int32)
    return found[totals > 0], totals[totals > 0]


def look_up(known: Keys, degrees: Keys, keys: Keys) -> Keys:
    """The degree of each of `keys`, given those of the sorted keys `known`; 0 for any other."""
    if not len(known):
        return np.zeros(len(keys), np.int32)
    position = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return np.where(known[position] == keys, degrees[position], 0)


def both_ways(mapping: GraphMapping, schema: Schema) -> list[Traversal]:
    """Every traversal, in the order in which its degrees are stored."""
    groups = mapping.traversals(schema).values()
    return list(dict.fromkeys(walk for group in groups for walk in group))


def write_statistics(folder: Path, counted: Sequence[tuple[Keys, Keys]]) -> None:
    """Store what `count_degrees` gave for each of `both_ways`."""
    nothing = np.empty(0, np.int32)
    save_arrays(
        folder,
        degree_start=np.cumsum([0, *(len(keys) for keys, _ in counted)]),
        degree_key=np.concatenate([nothing, *(keys for keys, _ in counted)]),
        degree=np.concatenate([nothing, *(degrees for _, degrees in counted)]),
    )


def read_statistics(folder: Path, walks: Sequence[Traversal]) -> dict[Traversal, tuple[Keys, Keys]]:
    """What `write_statistics` stored, by traversal."""
    starts, keys, degrees = (load_array(folder, f"degree{part}") for part in ("_start", "_key", ""))
    return {
        walk: (keys[start:end], degrees[start:end])
        for walk, start, end in zip(walks, starts, starts[1:], strict=False)
    }
