"""Turn a merged draft into the store's tables: one row a node, and one row an edge."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kgrag.core.facts import Synonym
from kgrag.core.schema import Schema
from kgrag.graph import columns
from kgrag.graph.adjacency import sort_order
from kgrag.graph.store import Keys
from kgrag.ingest import ids
from kgrag.ingest.draft import Draft
from kgrag.ingest.support import Support, pool

_NO_NODE = -1
_FREQUENCY_DIGITS = 4
_EXAMPLES = 5


def node_rows(draft: Draft, leaders: Keys) -> tuple[Keys, Keys]:
    """The keys that are the graph's nodes, and for every key the row of its node, or -1."""
    typed = np.array([kind is not None for kind in draft.types], bool)
    keys = np.flatnonzero(typed & (leaders == np.arange(len(leaders))))
    # In the order of their ids, a symmetric edge points the same way whatever the sources' order.
    keys = keys[pc.sort_indices(pa.array(draft.ids, pa.string()).take(keys)).to_numpy()]
    rows = np.full(len(leaders), _NO_NODE, np.int32)
    rows[keys] = np.arange(len(keys))
    return keys, rows[leaders]


def node_table(draft: Draft, keys: Keys, rows: Keys) -> pa.Table:
    """The nodes, each with the ids, names and definition of all that were merged into it."""
    every = pa.table(
        {name: pa.array(getattr(draft, f"{name}s"), pa.string()) for name in ("id", "name", "type")}
    ).append_column("key", pa.array(np.arange(len(rows), dtype=np.int32)))
    nodes = every.take(keys).drop_columns("key")
    nodes = nodes.set_column(1, "name", pc.coalesce(nodes["name"], nodes["id"])).combine_chunks()
    merged = every.take(np.setdiff1d(np.flatnonzero(rows != _NO_NODE), keys))
    synonyms = pa.concat_tables([_merged_names(merged, nodes, rows), draft.synonyms.table()])
    xrefs = pa.concat_tables([_merged_ids(merged), draft.xrefs.table()])
    definitions = {rows[key]: text for key, text in reversed(draft.definitions.items())}
    definitions |= {rows[key]: draft.definitions[key] for key in keys if key in draft.definitions}
    for source, described in draft.described.items():
        for key in sorted(key for key in described if rows[key] == _NO_NODE):
            draft.report.add("dropped", f"{source}: entries for ids of no node", draft.label(key))
    return pa.table(
        {
            **{name: nodes[name] for name in nodes.column_names},
            **_xref_lists(_by_row(xrefs, rows), nodes["id"]),
            "synonyms": _synonym_lists(_by_row(synonyms, rows), nodes["name"]),
            "definition": pa.array(map(definitions.get, range(len(keys))), pa.string()),
        }
    )


def _merged_names(merged: pa.Table, nodes: pa.Table, rows: Keys) -> pa.Table:
    """The names of merged ids, as synonyms. One that is another node's own name is only related.

    OMIM calls its entry for the first type "Alzheimer disease", which is the whole family's name.
    """
    merged = merged.filter(pc.is_valid(merged["name"]))
    owners = nodes.take(rows[merged["key"].to_numpy()])

    def typed(types: pa.Array, names: pa.Array) -> pa.Array:
        return pc.binary_join_element_wise(types, pc.utf8_lower(names), "|")

    names = typed(owners["type"], merged["name"])
    taken = pc.is_in(names, typed(nodes["type"], nodes["name"]).combine_chunks())
    foreign = pc.and_(taken, pc.not_equal(names, typed(owners["type"], owners["name"])))
    kinds, languages = pc.if_else(foreign, "related", "exact"), pa.repeat("en", len(merged))
    return pa.table(
        {"key": merged["key"], "text": merged["name"], "kind": kinds, "language": languages}
    )


def _merged_ids(merged: pa.Table) -> pa.Table:
    merged = merged.filter(pc.invert(pc.starts_with(merged["id"], f"{ids.LOCAL}:")))
    return merged.select(["key", "id"]).append_column("loose", pa.repeat(False, len(merged)))


def _by_row(table: pa.Table, rows: Keys) -> pa.Table:
    """The table with each `key` turned into the `row` of its node, less those that have none."""
    found = rows[table["key"].to_numpy()]
    return table.drop_columns("key").append_column("row", pa.array(found)).filter(found != _NO_NODE)


def _lists(rows: pa.ChunkedArray, values: pa.Array, size: int) -> pa.Array:
    offsets = np.searchsorted(rows.to_numpy(), np.arange(size + 1)).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, values)


def _synonym_lists(table: pa.Table, names: pa.Array) -> pa.Array:
    own_name = pc.equal(table["text"], names.take(table["row"]))
    table = table.filter(pc.invert(pc.and_(own_name, pc.equal(table["language"], "en"))))
    # The sort is stable, so of a text that is given twice the first kind stands.
    identity = ("row", "language", "text")
    table = table.sort_by([(name, "ascending") for name in identity])
    table = table.filter(_run_starts([table[name] for name in identity]))
    parts = [table[name].combine_chunks() for name in Synonym._fields]
    fields = pa.StructArray.from_arrays(parts, Synonym._fields)
    return _lists(table["row"], fields, len(names))


def _xref_lists(table: pa.Table, own_ids: pa.Array) -> dict[str, pa.Array]:
    table = table.filter(pc.not_equal(table["id"], own_ids.take(table["row"])))
    table = table.sort_by([(name, "ascending") for name in ("row", "id", "loose")])
    starts = _run_starts([table["row"], table["id"]])
    # An id that a node has both ways was merged on the strength of a cross-reference. It yields
    # to a node that a mapping gives it to: a disease's CUI finds the disease, not the phenotype.
    both_ways = np.zeros(len(table), bool)
    both_ways[:-1] = ~starts[1:] & table["loose"].to_numpy()[1:]
    table, both_ways = table.filter(starts), both_ways[starts]
    loose = table["loose"].to_numpy()
    mapped = table["id"].filter(~loose & ~both_ways).combine_chunks()
    yielding = both_ways & pc.is_in(table["id"], mapped).to_numpy()
    parts = {"xrefs": table, "loose_xrefs": table.filter(loose | yielding)}
    return {
        name: _lists(part["row"], part["id"].combine_chunks(), len(own_ids))
        for name, part in parts.items()
    }


def _run_starts(sorted_columns: Sequence[Any] | Keys) -> NDArray[np.bool_]:
    """Which rows differ from the row before, in Arrow or NumPy columns."""
    starts = np.zeros(len(sorted_columns[0]), bool)
    starts[:1] = True
    for column in sorted_columns if len(starts) > 1 else ():
        starts[1:] |= np.asarray(pc.not_equal(column[1:], column[:-1]))
    return starts


def edge_table(draft: Draft, keys: Keys, rows: Keys) -> pa.Table:
    """The edges between nodes, with repeats pooled. Those that are left out are reported."""
    names, supports = list(draft.relations), list(draft.supports)
    schema = Schema(declared=draft.declared)
    edges = _between_nodes(draft, rows)
    symmetric = np.array([schema.relation(name).symmetric for name in names], bool)
    turned = symmetric[edges[:, 1]] & (edges[:, 0] > edges[:, 2])
    edges[turned, :3] = edges[turned, 2::-1]

    negated = np.array([support.negated for support in supports], bool)[edges[:, 3]]
    order = sort_order(edges[:, 1], edges[:, 0], edges[:, 2], negated, edges[:, 3])
    edges, negated = edges[order], negated[order]
    del order
    distinct = _run_starts(edges.T)
    stated, edges, negated = len(edges), edges[distinct], negated[distinct]
    starts = _run_starts([*edges.T[:3], negated])
    pooled = _pool_runs(edges[:, 3], np.flatnonzero(starts), supports)
    edges = edges[starts]
    draft.report.add(
        "merged", "repeats of an edge, with their sources kept", count=stated - len(edges)
    )
    _report_contradictions(draft, keys, edges[~_run_starts(edges.T[:3])], names)

    relations = pa.DictionaryArray.from_arrays(edges[:, 1], pa.array(names, pa.string()))
    table = {"subject": edges[:, 0], "relation": relations, "object": edges[:, 2]}
    return pa.table(table | _support_columns(supports, pooled))


def _between_nodes(draft: Draft, rows: Keys) -> Keys:
    """The edges with rows for keys, less those of dropped ids and the loops that merging made."""
    stated = np.frombuffer(draft.edges, np.int32).reshape(-1, 4)
    edges = stated.copy()
    edges[:, 0], edges[:, 2] = rows[stated[:, 0]], rows[stated[:, 2]]
    orphaned = (edges[:, 0] == _NO_NODE) | (edges[:, 2] == _NO_NODE)
    looped = ~orphaned & (edges[:, 0] == edges[:, 2]) & (stated[:, 0] != stated[:, 2])
    names = list(draft.relations)
    for what, which in (
        ("edges of ids that were dropped", orphaned),
        ("edges between ids that became one node", looped),
    ):
        _report_edges(draft, "dropped", what, stated[which], names)
    kept: Keys = edges[~(orphaned | looped)]
    return kept


def _report_contradictions(draft: Draft, keys: Keys, edges: Keys, names: list[str]) -> None:
    edges = edges.copy()
    edges[:, 0], edges[:, 2] = keys[edges[:, 0]], keys[edges[:, 2]]
    what = "edges that one statement asserts and another denies (both are kept)"
    _report_edges(draft, "conflicts", what, edges, names)


def _report_edges(draft: Draft, section: Any, what: str, edges: Keys, names: list[str]) -> None:
    for subject, relation, object_, _ in edges[:_EXAMPLES]:
        example = f"{draft.label(subject)} {names[relation]} {draft.label(object_)}"
        draft.report.add(section, what, example)
    draft.report.add(section, what, count=len(edges[_EXAMPLES:]))


def _pool_runs(numbers: Keys, starts: Keys, supports: list[Support]) -> Keys:
    """One support for each run of `numbers`. New ones are appended to `supports`.

    Each round folds the next member into every run that has one, and pools each distinct pair once.
    """
    pooled = numbers[starts].astype(np.int64)
    lengths = np.diff(starts, append=len(numbers))
    runs, member = np.flatnonzero(lengths > 1), 1
    while len(runs):
        size = len(supports)
        pairs, which = np.unique(
            pooled[runs] * size + numbers[starts[runs] + member], return_inverse=True
        )
        supports.extend(
            [pool(supports[pair // size], supports[pair % size]) for pair in pairs.tolist()]
        )
        pooled[runs] = size + which
        member += 1
        runs = runs[lengths[runs] > member]
    return pooled


def _support_columns(supports: list[Support], numbers: Keys) -> dict[str, pa.Array]:
    used, positions = np.unique(numbers, return_inverse=True)
    kept = [supports[number] for number in used.tolist()]
    found = {}
    for field in columns.EDGES:
        if field.name in Support._fields:
            values = pa.array([getattr(support, field.name) for support in kept], field.type)
            if field.name == "frequency":
                values = pc.round(values, _FREQUENCY_DIGITS)
            found[field.name] = values.take(positions)
    return found
