"""`kgrag attach`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import options, terminal

if TYPE_CHECKING:
    from kgrag.graph.manifest import Manifest

Uri = Annotated[
    str, typer.Argument(metavar="URI", help="The server's address, such as bolt://localhost:7687.")
]
Name = Annotated[str, typer.Option("--name", metavar="NAME", help="What to call the graph.")]
Database = Annotated[
    str,
    typer.Option("--database", metavar="NAME", envvar="NEO4J_DATABASE", help="The Neo4j database."),
]


def command(
    uri: Uri,
    mapping: Annotated[
        str,
        typer.Option(
            "--mapping",
            metavar="M",
            help="spoke, alzkb, hetionet, kgrag (a pushed graph), a YAML file, "
            "or auto to draft one.",
        ),
    ],
    name: Name,
    database: Database = "neo4j",
    as_json: options.Json = False,
) -> None:
    """Use a Neo4j database, read-only, as a graph.

    Credentials come from NEO4J_USERNAME and NEO4J_PASSWORD.
    """
    from contextlib import closing

    from kgrag.core.settings import graph_folder
    from kgrag.graph.neo4j.attach import attach, check_replaceable
    from kgrag.graph.neo4j.draft import write_draft
    from kgrag.graph.neo4j.server import Server

    with closing(Server(uri, database)) as server:
        if mapping == "auto":
            check_replaceable(graph_folder(name))
            mapping = str(write_draft(server, name, Path()))
            terminal.warn([f"{mapping} is a guess. Correct it, and attach again with that file."])
        report(attach(server, mapping, name), as_json=as_json)


def report(manifest: Manifest, *, as_json: bool) -> None:
    """Say what a graph in Neo4j holds, and how to use it."""
    nodes, edges = sum(manifest.types.values()), sum(s.edges for s in manifest.signatures)
    warnings = manifest.report.get("warnings", [])
    if as_json:
        summary = {"name": manifest.name, "nodes": nodes, "edges": edges, "warnings": warnings}
        terminal.write_json(summary, indent=2)
    else:
        terminal.write(
            f"{manifest.name} is in Neo4j: {nodes:,} nodes and {edges:,} edges. "
            f"Use it with --graph {manifest.name}\n"
        )
    terminal.warn(warnings)
