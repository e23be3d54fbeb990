"""Cheap questions about what a database holds."""

from __future__ import annotations

from typing import Any

from kgrag.graph.cypher.syntax import fill, quoted
from kgrag.graph.neo4j.server import Rows, Server

_SAMPLE = 1000


def labels(server: Server) -> list[str]:
    """The labels in use."""
    return [row["name"] for row in server.rows(fill("inspect_labels"))]


def relationship_types(server: Server) -> list[str]:
    """The relationship types in use."""
    return [row["name"] for row in server.rows(fill("inspect_types"))]


def indexes(server: Server) -> set[tuple[str, str]]:
    """Each label and property that an index can seek by."""
    return {(row["label"], row["property"]) for row in server.rows(fill("inspect_indexes"))}


def node_count(server: Server, label: str) -> int:
    """How many nodes have the label."""
    return _count(server, _node(label))


def edge_count(server: Server, start: str | None, kind: str, end: str | None) -> int:
    """How many relationships of a type there are between labels; None is any label."""
    return _count(server, f"{_node(start)}-[:{quoted(kind)}]->{_node(end)}")


def sample_nodes(server: Server, label: str) -> list[dict[str, Any]]:
    """The properties of the first nodes with the label."""
    query = fill("inspect_sample", label=quoted(label))
    return [row["properties"] for row in server.rows(query, limit=_SAMPLE)]


def sample_relationships(server: Server, kind: str) -> Rows:
    """The `starts` and `ends` labels and the `properties` names of a type's first relationships."""
    return server.rows(fill("inspect_relationships", type=quoted(kind)), limit=100 * _SAMPLE)


def _node(label: str | None) -> str:
    return "()" if label is None else f"(:{quoted(label)})"


def _count(server: Server, pattern: str) -> int:
    return int(server.rows(fill("inspect_count", pattern=pattern))[0]["count"])
