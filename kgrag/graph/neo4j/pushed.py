"""The `KgragGraph` node: what a database says about a graph that was pushed to it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from kgrag.core.errors import InputError, StoreError
from kgrag.graph import layout
from kgrag.graph.cypher.syntax import fill
from kgrag.graph.manifest import Manifest
from kgrag.graph.mapping import GraphMapping, Relationship
from kgrag.graph.neo4j.server import Server


def contents(manifest: Manifest) -> str:
    """A digest that two graphs share only if pushing them writes the same."""
    return hashlib.sha256(manifest.to_json().encode()).hexdigest()[:16]


def finished_state(
    manifest: Manifest, relationships: Sequence[Relationship], stamp: int
) -> dict[str, Any]:
    """The node's properties once a push is whole."""
    return {
        "format": layout.FORMAT,
        "stamp": stamp,
        "contents": contents(manifest),
        "manifest": manifest.to_json(),
        "relationships": json.dumps([asdict(entry) for entry in relationships]),
    }


def read_states(server: Server) -> dict[str, Mapping[str, Any]]:
    """The properties of every push in the database, by name."""
    rows = server.rows(fill("read_state"))
    return {row["state"]["name"]: row["state"] for row in rows}


def check_format(server: Server, state: Mapping[str, Any]) -> None:
    """Refuse a push that a later release wrote."""
    if state["format"] > layout.FORMAT:
        raise StoreError(
            f"{state['name']!r} at {server.uri} was pushed in format {state['format']}, and this "
            f"kgrag knows formats up to {layout.FORMAT}. Upgrade kgrag."
        )


def find_push(server: Server, name: str, *, or_only: bool) -> tuple[Manifest, GraphMapping]:
    """The push of this name; with `or_only`, the database's only push will do as well."""
    states = read_states(server)
    if name not in states and or_only and len(states) == 1:
        (name,) = states
    if name not in states:
        raise InputError(
            f"No graph was pushed to {server.uri} as {name!r}. Pushed: "
            f"{', '.join(states) or 'none'}. Choose one with --mapping kgrag:NAME."
        )
    state = states[name]
    check_format(server, state)
    if "loading" in state:
        raise StoreError(
            f"The push of {name!r} to {server.uri} has not finished. Wait for it, or if it was "
            "stopped, run the same kgrag push again."
        )
    manifest = Manifest.from_json(state["manifest"], server.uri)
    relationships = tuple(Relationship(**entry) for entry in json.loads(state["relationships"]))
    return manifest, layout.mapping(manifest, relationships, name, state["stamp"])
