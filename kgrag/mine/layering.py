"""Lay mined edges over a graph's own, without letting either pass for the other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kgrag.core.extraction import Conflict
from kgrag.core.facts import Edge, Node, Step
from kgrag.core.findings import SCRIPT_SOURCE
from kgrag.graph import columns
from kgrag.graph.store import Link, Store
from kgrag.mine.edges import STATEMENTS, Key, mined_edge, pooled
from kgrag.mine.triggers import opposites


class Layer(NamedTuple):
    """What mined edges do to a graph.

    Attributes:
        table: All the edges of the new graph, in the columns of `columns.EDGES`.
        agreements: The curated edges that the text states too.
    """

    table: pa.Table
    agreements: list[Edge]
    conflicts: list[Conflict]


def lay_over(store: Store, mined: Sequence[Edge], nodes: Sequence[Node] = ()) -> Layer:
    """The graph's edges with the mined ones.

    Args:
        nodes: Ends that the graph lacks. They take the rows after its own.
    """
    ids = {id for edge in mined for id in (edge.subject, edge.object)}
    keys = {id: key for id in ids if (key := store.catalog.find(id)) is not None}
    apart = [edge for edge in mined if not {edge.subject, edge.object} <= keys.keys()]
    mined = [edge for edge in mined if {edge.subject, edge.object} <= keys.keys()]
    earlier = store.edges([_link(keys, edge) for edge in mined])
    joined = [_joined(old, new) for old, new in zip(earlier, mined, strict=True)]
    rows = {node.id: row for row, node in enumerate(nodes, len(store.catalog))}
    added = columns.edge_table([*joined, *apart], keys | rows)
    replaced = [old for old in earlier if old]
    relations = sorted({signature.relation for signature in store.manifest.signatures})
    parts = [_without(store.scan(name), name, replaced, keys) for name in relations]
    return Layer(
        pa.concat_tables([*parts, added]),
        [edge for edge in joined if edge.origin == "curated"],
        _conflicts(store, keys, mined),
    )


def _link(keys: Mapping[str, int], edge: Edge) -> Link:
    return Link(keys[edge.subject], Step(edge.relation), keys[edge.object], edge.negated)


def _joined(old: Edge | None, new: Edge) -> Edge:
    """A graph has one row for an edge. Any but one of ours keeps its sources and its standing."""
    if old is None:
        return new
    if STATEMENTS not in new.qualifiers:
        return old
    quotes = [*old.qualifiers.get(STATEMENTS, ()), *new.qualifiers[STATEMENTS]]
    key = Key(old.subject, old.relation, old.object, old.negated)
    if old.origin == "drafted" or (old.origin == "mined" and SCRIPT_SOURCE in old.sources):
        # The paper is the better witness, and the model's frequency must not pass for its.
        mined = mined_edge(key, quotes)
        kept = {name: value for name, value in old.qualifiers.items() if name != "frequency"}
        sources = tuple(sorted({*old.sources, *mined.sources}))
        return replace(mined, sources=sources, qualifiers={**kept, **mined.qualifiers})
    if old.origin == "mined" and "sentence" in old.qualifiers and STATEMENTS in old.qualifiers:
        return mined_edge(key, quotes)
    return replace(old, qualifiers={**old.qualifiers, STATEMENTS: pooled(quotes)})


def _without(
    table: pa.Table, relation: str, edges: Sequence[Edge], keys: Mapping[str, int]
) -> pa.Table:
    """A relation's table less the rows of some edges."""
    own = [(keys[e.subject], keys[e.object], e.negated) for e in edges if e.relation == relation]
    if not own:
        return table
    rows = (table[name].to_numpy() for name in ("subject", "object", "negated"))
    return table.filter(~np.isin(_codes(*rows), _codes(*map(np.array, zip(*own, strict=True)))))


def _codes(*columns: np.ndarray) -> np.ndarray:
    subjects, objects, negated = (column.astype(np.int64) for column in columns)
    return np.asarray(subjects << 32 | objects << 1 | negated)


def _conflicts(store: Store, keys: Mapping[str, int], mined: Sequence[Edge]) -> list[Conflict]:
    """Each mined edge with any curated one of the other polarity or of the opposite relation."""
    opposite = opposites()
    against = [(edge, replace(edge, negated=not edge.negated)) for edge in mined]
    against += [
        (edge, replace(edge, relation=opposite[edge.relation]))
        for edge in mined
        if edge.relation in opposite and not edge.negated
    ]
    found = store.edges([_link(keys, opposed) for _, opposed in against])
    return [
        Conflict(edge, curated)
        for (edge, _), curated in zip(against, found, strict=True)
        if curated and curated.origin == "curated"
    ]
