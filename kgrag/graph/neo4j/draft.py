"""Inspect a database, and draft a mapping for a person to correct."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count, product
from pathlib import Path
from typing import Any

import yaml

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped_yaml
from kgrag.graph import layout
from kgrag.graph.neo4j import inspection, properties
from kgrag.graph.neo4j.mapping_file import FORMAT, node_type
from kgrag.graph.neo4j.server import Server

_LARGE = 1_000_000
_HEADER = """\
# A draft, guessed from a sample of the database. Check each label's type and id, and each
# relationship's relation and direction (docs/neo4j.md has the format). Then attach again with
# --mapping and this file.
"""


def write_draft(server: Server, name: str, folder: Path) -> Path:
    """Write the draft to NAME.mapping.yaml, or beside it if that file exists and differs."""
    with progress.task("Inspecting the database"):
        drafted = _draft(server, name)
    options: dict[str, Any] = {"sort_keys": False, "default_flow_style": None, "width": 200}
    text = _HEADER + yaml.safe_dump(drafted, allow_unicode=True, **options)
    paths = (folder / f"{name}.mapping{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
    path = next(p for p in paths if not p.exists() or p.read_bytes() == text.encode())
    path.write_bytes(text.encode())
    return path


def _draft(server: Server, name: str) -> dict[str, Any]:
    usual = shipped_yaml("properties.yaml")
    indexed = inspection.indexes(server)
    sizes = {
        label: inspection.node_count(server, label)
        for label in inspection.labels(server)
        if label != "KgragGraph" and not label.startswith(layout.label(""))
    }
    nodes, seen = {}, set[str]()
    for label, size in sizes.items():
        sample = inspection.sample_nodes(server, label)
        seen.update(*sample)
        sought = [name for owner, name in sorted(indexed) if owner == label]
        if entry := _node_entry(label, sample, sought, usual):
            nodes[label] = entry | ({"linkable": False} if size > _LARGE else {})
    if not nodes:
        raise InputError(
            f"The database {server.database!r} at {server.uri} has no labelled nodes with an id "
            "or a name. For a graph that kgrag pushed, use --mapping kgrag."
        )
    relationships, carried = [], set[str]()
    for kind in inspection.relationship_types(server):
        rows = inspection.sample_relationships(server, kind)
        carried.update(*(row["properties"] for row in rows))
        pairs = {
            pair
            for row in rows
            for pair in product(*(_narrowest(row[end], nodes, sizes) for end in ("starts", "ends")))
        }
        relationships += [_relationship_entry(kind, a, b, nodes) for a, b in sorted(pairs)]
    provenance: dict[str, Any] = {
        part: _among(carried, usual[part]) for part in ("sources", "urls", "qualifiers")
    }
    provenance["publications"] = dict.fromkeys(_among(carried, usual["publications"]), "PMID")
    drafted = {"format": FORMAT, "name": name, "nodes": nodes, "relationships": relationships}
    retired = next(iter(_among(seen, usual["retired"])), None)
    return drafted | {"provenance": provenance, "retired": retired}


def _among(present: Iterable[str], usual: Sequence[str]) -> list[str]:
    """The properties that have one of the usual names, in the order of those names."""
    return [name for word in usual for name in sorted(present) if identifier(name) == word]


def _node_entry(
    label: str, sample: Sequence[Mapping[str, Any]], sought: list[str], usual: Mapping[str, Any]
) -> dict[str, Any] | None:
    present = sorted(set[str]().union(*sample))
    names = _among(present, usual["name"])
    ranked = list(dict.fromkeys([*_among(present, usual["id"]), *sought, *names, *present]))
    distinct = Counter(
        {
            name: len({properties.scalar(node.get(name)) for node in sample} - {None})
            for name in ranked
        }
    )
    if not distinct.total():
        return None
    # The first likely property that tells nearly as many nodes apart as any does.
    chosen = next(name for name in ranked if distinct[name] >= max(distinct.values()) / 2)
    entry = {
        "type": node_type(label),
        # Bare ids are unique only within a label.
        "id": {chosen: re.sub(r"\W+", "_", label).strip("_") or "node"},
        "name": names or [chosen],
        "synonyms": _among(present, usual["synonyms"]),
        "definition": _among(present, usual["definition"]),
    }
    return {key: value for key, value in entry.items() if value}


def _narrowest(
    labels: Iterable[str], mapped: Collection[str], sizes: Mapping[str, int]
) -> list[str]:
    """Of a node's labels, the one that says most about it."""
    return sorted((label for label in labels if label in mapped), key=sizes.__getitem__)[:1]


def _relationship_entry(
    kind: str, start: str, end: str, nodes: Mapping[str, Any]
) -> dict[str, str]:
    """A relation of the schema is used only if its name or wording, and its types, all fit."""
    words, ends = identifier(kind), (nodes[start]["type"], nodes[end]["type"])
    fitting = (
        relation.name
        for relation in Schema().relations.values()
        if words == identifier(relation.forward)
        and ends[0] in relation.subjects
        and ends[1] in relation.objects
    )
    return {"type": kind, "from": start, "to": end, "relation": next(fitting, words)}
