"""`kgrag extract`: a graph with the edges that documents state."""

from __future__ import annotations

from typing import Annotated

import typer

from kgrag.cli import options, terminal
from kgrag.core.extraction import DEFAULT_ABSTRACTS, DEFAULT_CONFIDENCE, Extraction
from kgrag.core.facts import Edge, Path
from kgrag.core.narration import READING
from kgrag.core.schema import Schema
from kgrag.core.verbalise import describe

_WARNINGS_SHOWN = 20


def command(
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What to call the graph.")],
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE]...",
            help="Text, Markdown, PDF, JSON Lines, tables, PubMed XML or PubTator; or folders.",
        ),
    ] = None,
    pubmed: Annotated[
        str | None,
        typer.Option("--pubmed", metavar="QUERY", help="Read the abstracts that PubMed finds."),
    ] = None,
    limit: Annotated[
        int, typer.Option("--limit", metavar="N", help="The most abstracts to take from PubMed.")
    ] = DEFAULT_ABSTRACTS,
    min_confidence: Annotated[
        float,
        typer.Option("--min-confidence", metavar="P", help="Leave out less certain statements."),
    ] = DEFAULT_CONFIDENCE,
    across_sentences: Annotated[
        bool, typer.Option("--across-sentences", help="Let a side effect rest on two sentences.")
    ] = False,
    *,
    narration: options.Reading,
    graph: options.Graph = None,
    top: options.Top = 10,
    as_json: options.Json = False,
) -> None:
    """Mine edges from documents, and add them to a copy of the graph in --graph."""
    from kgrag.engine import Engine

    with Engine.open(graph) as engine:
        result = engine.extract(
            *paths or (),
            name=name,
            pubmed=pubmed,
            limit=limit,
            min_confidence=min_confidence,
            across_sentences=across_sentences,
            **{option.name: getattr(narration, option.name) for option in READING},
        )
    if as_json:
        terminal.write_json(result.to_dict(), indent=2)
    else:
        _draw(result, top)
    terminal.warn(result.warnings[-_WARNINGS_SHOWN:])
    if (more := len(result.warnings) - _WARNINGS_SHOWN) > 0:
        terminal.warn([f"There are {more:,} more warnings. --json lists them all."])


def _draw(result: Extraction, top: int) -> None:
    from kgrag.core.settings import graph_folder
    from kgrag.graph.manifest import Manifest

    screen = terminal.console()
    schema = Manifest.read(graph_folder(result.name)).schema()
    counts = {
        "Documents": result.documents,
        "Mined edges": len(result.edges),
        "Already curated": result.agreements,
        "In conflict": len(result.conflicts),
    }
    screen.print(terminal.text(f"Built {result.name} on {result.base}.", "bold"))
    screen.print(terminal.text(" ".join(f"{what}: {n:,}." for what, n in counts.items())))
    if left := ", ".join(f"{count:,} {why}" for why, count in result.left_out.items()):
        screen.print(terminal.text(f"Statements left out: {left}."))
    for edge in result.edges[:top]:
        _draw_edge(result, schema, edge)
    if len(result.edges) > top:
        more = f"\nAnd {len(result.edges) - top:,} more. --top or --json shows them."
        screen.print(terminal.text(more))


def _draw_edge(result: Extraction, schema: Schema, edge: Edge) -> None:
    nodes = {node.id: node for node in result.nodes}
    said = describe(schema, Path((nodes[edge.subject], nodes[edge.object]), (edge,)))
    line = terminal.text(f"\n{edge.confidence:.2f}  {said}")
    for conflict in (each for each in result.conflicts if each.mined == edge):
        against = f" Conflicts with {', '.join(conflict.curated.sources)}."
        line.append_text(terminal.text(against, "yellow"))
    first = edge.qualifiers["statements"][0]
    paper = f"PMID:{first['pmid']}" if "pmid" in first else first["document"]
    where = ", ".join(map(str, filter(None, (paper, first.get("year")))))
    terminal.console().print(
        line, terminal.text(f'"{first["sentence"]}" ({where})', "dim"), sep="\n"
    )
