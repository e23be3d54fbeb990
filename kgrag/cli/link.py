"""`kgrag link`: find the graph's concepts in a text."""

from __future__ import annotations

from kgrag.cli import options, terminal


def command(text: str, graph: options.Graph = None) -> None:
    """Find the graph's concepts in a text, with their clinical context."""
    from kgrag.engine import Engine

    terminal.write_json(Engine.open(graph).link(text).to_dict(), indent=2)
