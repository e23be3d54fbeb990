"""AlzKB as CSV: its database's dump, and the table of edges that KRAGEN exports.

Both are read by the mapping that `kgrag attach` uses for an AlzKB server.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.facts import Synonym
from kgrag.core.schema import identifier
from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.draft import Draft
from kgrag.ingest.readers import cells
from kgrag.ingest.reading import Reading, split
from kgrag.ingest.support import Support, encode
from kgrag.io.tables import column_name

_SOURCE = "AlzKB"
_EDGE_COLUMNS = ("source_label", "source", "relationship_type", "target_label", "target")
_DUMP_COLUMNS = ("id", "labels", "start", "end", "type")


@cache
def _mapping() -> dict[str, Any]:
    return dict(shipped_yaml("mappings", "alzkb.yaml"))


@cache
def _relation(words: str) -> tuple[str, bool]:
    """The relation for a type or for KRAGEN's words, and whether it runs the other way."""
    letters = "".join(word for word in identifier(words).split("_") if word != "the").upper()
    wanted = shipped_yaml("formats", "alzkb.yaml").get(words, letters)
    for entry in _mapping()["relationships"]:
        if entry["type"] == wanted:
            return entry["relation"], entry.get("reverse", False)
    return identifier(words), False


def _add_node(draft: Draft, label: str, properties: Mapping[str, str]) -> int:
    """Add a node, given its properties by their `column_name`. None of them identifies all."""
    entry = _mapping()["nodes"].get(label, {})
    kind = entry.get("type") or cells.node_type(label) or "concept"

    def curies(section: str) -> list[str]:
        given = (
            (prefix, properties.get(column_name(p))) for p, prefix in entry.get(section, {}).items()
        )
        # A column of integers with gaps comes out of a data frame as "348.0".
        return [ids.prefixed(prefix, code.removesuffix(".0")) for prefix, code in given if code]

    naming = entry.get("name", "commonName")
    naming = [*([naming] if isinstance(naming, str) else naming), "name"]
    names = [name for p in naming if (name := properties.get(column_name(p)))]
    own = curies("id") or [ids.local(name, kind) for name in names[:1]]
    if not own:
        raise ValueError(f"its {label} has neither an id nor a name.")
    key = draft.node(own[0], kind, names[0] if names else None)
    draft.add_synonyms(key, map(Synonym, names[1:]))
    draft.add_xrefs(key, own[1:] + curies("xrefs"), loose=True)
    return key


def _add_edge(draft: Draft, first: int, words: str, second: int, support: Support) -> None:
    if not words:
        raise ValueError("it has no relationship type.")
    relation, reverse = _relation(words)
    draft.edge(*((second, relation, first) if reverse else (first, relation, second)), support)


def _properties(cell: str) -> dict[str, str]:
    """A dictionary in Python's syntax. It is parsed as a literal, and never run."""
    try:
        stated = ast.literal_eval(cell).items()
        # An escape can spell half a character, which no table can store.
        return {column_name(k): str(v).encode().decode().strip() for k, v in stated if v}
    except (ValueError, SyntaxError, AttributeError, TypeError, RecursionError, MemoryError):
        raise ValueError(f"{cell[:60]!r} is not a node's properties, like {{'name': …}}.") from None


def read_edges(reading: Reading) -> None:
    """Read a table whose rows hold both nodes' properties."""
    draft, support = reading.draft, Support((_SOURCE,))

    @cache
    def key(label: str, cell: str) -> int:
        return _add_node(draft, label, _properties(cell))

    with reading.table(_EDGE_COLUMNS) as table:
        table.require(*_EDGE_COLUMNS)
        for row in table:
            try:
                source, target = (
                    key(row.cells[f"{e}_label"], row.cells[e]) for e in ("source", "target")
                )
                _add_edge(draft, source, row.cells["relationship_type"], target, support)
            except ValueError as error:
                raise table.error(row, str(error)) from None


def read_dump(reading: Reading) -> None:
    """Read one table of nodes and then edges, as Neo4j and Memgraph export a database."""
    draft, keys = reading.draft, {}
    with reading.table(_DUMP_COLUMNS) as table:
        table.require(*_DUMP_COLUMNS)
        for row in table:
            number, labels, start, end, words = (row.cells[name] for name in _DUMP_COLUMNS)
            try:
                if labels:
                    keys[number.removesuffix(".0")] = _add_node(draft, _label(labels), row.cells)
                    continue
                ends = [keys.get(cell.removesuffix(".0")) for cell in (start, end)]
                if ends[0] is None or ends[1] is None:
                    raise ValueError(f"no row above it has the _id {start!r} or {end!r}.")
                _add_edge(draft, ends[0], words, ends[1], _support(row.cells))
            except ValueError as error:
                raise table.error(row, str(error)) from None


def _label(cell: str) -> str:
    labels = split(cell, ":;") or [cell]
    return next((label for label in labels if label in _mapping()["nodes"]), labels[0])


def _support(row: Mapping[str, str]) -> Support:
    provenance = _mapping()["provenance"]
    sources = {s for p in provenance["sources"] for s in cells.listed(row.get(column_name(p), ""))}
    stated = {name: row.get(column_name(name), "") for name in provenance["qualifiers"]}
    qualifiers = {name: cells.number(cell, name) for name, cell in stated.items()}
    return Support(tuple(sorted(sources)) or (_SOURCE,), qualifiers=encode(qualifiers))
