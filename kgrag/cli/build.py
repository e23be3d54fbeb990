"""`kgrag build`: a graph from recipes or files."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from kgrag.cli import options, terminal


def command(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="RECIPE|FILE...",
            help="Built-in recipes (such as general, rare, hetionet, biomed and clinical), YAML "
            "recipes, or files of data. All are joined into one graph.",
        ),
    ],
    data: Annotated[
        Path | None,
        typer.Option("--data", metavar="DIR", help="Use the sources here, and download none."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What to call the graph.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Build a graph from a recipe, or from your own files."""
    from kgrag.ingest.building import build
    from kgrag.ingest.summary import Summary

    summary = Summary.of(build(inputs, name=name, data=data))
    if as_json:
        terminal.write_json(summary.to_dict(), indent=2)
    else:
        terminal.write(f"Built {summary.name}: {summary.nodes:,} nodes, {summary.edges:,} edges.\n")
        tally = {"left out": summary.dropped, "in conflict": summary.conflicts}
        counts = {what: sum(entry.count for entry in entries) for what, entries in tally.items()}
        if told := " and ".join(f"{n:,} {what}" for what, n in counts.items() if n):
            terminal.write(
                f"Entries: {told}. For which and why: kgrag info {summary.name} --details\n"
            )
    terminal.warn(summary.warnings)
