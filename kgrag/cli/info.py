"""`kgrag info`: what a graph holds, where it came from, and what its build did."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kgrag.cli import options, terminal

if TYPE_CHECKING:
    from rich.table import Table

    from kgrag.ingest.summary import Summary

_HEADINGS = {
    "merged": "Merged",
    "guessed": "Merged on a guess",
    "dropped": "Dropped",
    "conflicts": "Conflicts",
    "notes": "Notes",
}


def command(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="As for --graph.")] = None,
    graph: options.Graph = None,
    details: Annotated[
        bool, typer.Option("--details", help="Show examples of all that was merged or dropped.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show a graph's counts, sources and licences, and what was merged, dropped or in conflict."""
    from kgrag.core import folders, settings
    from kgrag.engine import open_graph
    from kgrag.graph.manifest import Manifest
    from kgrag.ingest.summary import Summary

    folder = settings.graph_folder(settings.graph_name(name or graph))
    # The manifest is enough, so a graph's server need not be up.
    manifest = Manifest.read(folder) if folders.exists(folder) else open_graph(folder.name).manifest
    terminal.show(Summary.of(manifest), partial(_draw, details=details), as_json=as_json)


def _draw(summary: Summary, *, details: bool) -> None:
    from kgrag.graph.shelf import graph_names

    screen = terminal.console()
    size = f"{summary.name}: {summary.nodes:,} nodes, {summary.edges:,} edges"
    screen.print(terminal.text(size, "bold"))
    server = summary.server and f"On the server {summary.server}"
    encoder = summary.encoder and f"Encoder: {summary.encoder}"
    for line in filter(None, (summary.description, server, encoder)):
        screen.print(terminal.text(line))
    sections = {
        "Nodes": _grid(_in_pairs(summary.types)),
        "Edges": _grid(_in_pairs(summary.relations)),
        "Sources": _grid(map(_source_row, summary.sources), counted=False),
    }
    for field, heading in _HEADINGS.items():
        sections[heading] = _grid(
            (f"{entry.count:,}", "\n  ".join([entry.what, *(entry.examples if details else ())]))
            for entry in getattr(summary, field)
        )
    for heading, grid in sections.items():
        if grid.row_count:
            screen.print(terminal.text(f"\n{heading}", "bold"), grid)
    if not details and any(getattr(summary, field) for field in _HEADINGS):
        screen.print(terminal.text("\nFor examples of each, add --details."))
    if others := [name for name in graph_names() if name != summary.name]:
        screen.print(terminal.text(f"\nOther graphs: {', '.join(others)}"))


def _in_pairs(counts: Mapping[str, int]) -> list[tuple[str, ...]]:
    """Counts and their names, down one column and then a second."""
    cells = [(f"{count:>9,}", name) for name, count in counts.items()]
    half = (len(cells) + 1) // 2
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=("", ""))
    return [(*left, *right) for left, right in pairs]


def _source_row(source: Mapping[str, Any]) -> tuple[str, str, str]:
    mark = "NON-COMMERCIAL: " if source["non_commercial"] else ""
    version = source["version"] or (f"saved {source['date']}" if source["date"] else "")
    return source["name"], version, mark + (source["licence"] or "no licence stated")


def _grid(rows: Iterable[Sequence[str]], *, counted: bool = True) -> Table:
    from rich.table import Table

    grid = Table.grid(padding=(0, 0, 0, 1), pad_edge=True)
    grid.add_column(justify="right" if counted else "left", no_wrap=counted, min_width=9)
    for row in rows:
        grid.add_row(*map(terminal.text, row))
    for column in grid.columns:
        column.overflow = "fold"
    return grid
