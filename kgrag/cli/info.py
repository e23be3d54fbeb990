"""`kgrag info`: what a graph holds, where it came from, and what its build did."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kgrag.cli import options, terminal

if TYPE_CHECKING:
    from rich.table import Table

    from kgrag.ingest.summary import Entry, Summary

_LARGEST_ENTRIES = 3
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
        bool, typer.Option("--details", help="List all that was merged or dropped, with examples.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Read every file of the graph, to find any damage.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show a graph's counts, sources and licences, and what was merged, dropped or in conflict."""
    from kgrag.core import settings
    from kgrag.engine import open_graph
    from kgrag.graph.shelf import read_manifest
    from kgrag.ingest.summary import Summary
    from kgrag.io import folders

    name = settings.graph_name(name or graph)
    if not folders.exists(settings.graph_folder(name)):
        open_graph(name)  # The default graph builds itself.
    manifest = read_manifest(name, thorough=check)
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
        "Sources": _grid(map(_source_row, _alike(summary.sources, details=details)), counted=False),
    }
    for field, heading in _HEADINGS.items():
        if details or field != "notes":
            sections[heading] = _grid(_account(getattr(summary, field), details=details))
    for heading, grid in sections.items():
        if grid.row_count:
            screen.print(terminal.text(f"\n{heading}", "bold"), grid)
    if not details and any(getattr(summary, field) for field in _HEADINGS):
        screen.print(terminal.text("\nFor the whole account, with examples, add --details."))
    if others := [name for name in graph_names() if name != summary.name]:
        screen.print(terminal.text(f"\nOther graphs: {', '.join(others)}"))


def _in_pairs(counts: Mapping[str, int]) -> list[tuple[str, ...]]:
    """Counts and their names, down one column and then a second."""
    cells = [(f"{count:>9,}", name) for name, count in counts.items()]
    half = (len(cells) + 1) // 2
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=("", ""))
    return [(*left, *right) for left, right in pairs]


def _account(entries: Sequence[Entry], *, details: bool) -> list[tuple[str, str]]:
    """Every entry with its examples; or else the largest few, and the sum of the rest."""
    if details:
        return [(f"{e.count:,}", "\n  ".join([e.what, *e.examples])) for e in entries]
    ordered = sorted(entries, key=lambda entry: -entry.count)
    shown = len(ordered) if len(ordered) <= _LARGEST_ENTRIES + 1 else _LARGEST_ENTRIES
    rows = [(f"{entry.count:,}", entry.what) for entry in ordered[:shown]]
    if rest := ordered[shown:]:
        rows.append((f"{sum(entry.count for entry in rest):,}", f"of {len(rest)} other kinds"))
    return rows


def _alike(sources: Sequence[Mapping[str, Any]], *, details: bool) -> list[Mapping[str, Any]]:
    """The sources; without details, one entry for those of one version and licence."""
    entries: list[Mapping[str, Any]] = []
    for _, run in groupby(sources, lambda source: _source_row(source)[1:]):
        first, *others = run
        if details or len(others) < _LARGEST_ENTRIES:
            entries += [first, *others]
        else:
            entries.append({**first, "name": f"{first['name']}, and {len(others)} more"})
    return entries


def _source_row(source: Mapping[str, Any]) -> tuple[str, str, str]:
    mark = "NON-COMMERCIAL: " if source["non_commercial"] else ""
    version = source["version"] or source["date"] or ""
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
