"""`kgrag export`: a graph, or an answer's subgraph, for other tools."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import options, terminal
from kgrag.core.errors import InputError

if TYPE_CHECKING:
    from kgrag.formats.exporting import Export


def command(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A file for GraphML; a folder for KGX or Neo4j.")
    ],
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="kgx|graphml|neo4j",
            help="Default: graphml for a path that ends in .graphml, else kgx.",
        ),
    ] = None,
    question: Annotated[
        str | None,
        typer.Option("--ask", metavar="QUESTION", help="Only what this question's answer cites."),
    ] = None,
    result: Annotated[
        Path | None,
        typer.Option(
            "--result",
            metavar="FILE",
            help="Only what is cited in this --json output of ask, diagnose, paths or verify. "
            "- is standard input.",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="For neo4j: the name to attach the import by."),
    ] = None,
    graph: options.Graph = None,
    top: options.Top = 10,
    as_json: options.Json = False,
) -> None:
    """Write a graph, or the subgraph behind an answer, as KGX, GraphML or files for Neo4j."""
    from kgrag.engine import Engine
    from kgrag.formats.selection import read_result

    if question is not None and result is not None:
        raise InputError("Give --ask or --result, and not both.")
    with Engine.open(graph) as engine:
        cited = read_result(result) if result else None
        answer = None if question is None else engine.ask(question, top=top)
        written = engine.export(path, format=format, result=answer or cited, name=name)
    terminal.show(written, _draw, as_json=as_json)


def _draw(written: Export) -> None:
    terminal.write(f"Wrote {written.path}: {written.nodes:,} nodes, {written.edges:,} edges.\n")
