"""`kgrag mcp`: offer the query verbs to an AI assistant."""

from __future__ import annotations

from kgrag.cli import options


def command(
    graph: options.Graph = None,
    corpus: options.Corpus = None,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
) -> None:
    """Offer ask, diagnose, link, paths and verify as MCP tools, on standard input and output."""
    from kgrag.engine import Engine
    from kgrag.server.mcp import ToolServer

    if corpus is not None:
        from kgrag.search.registry import existing_folder

        existing_folder(corpus)
    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        ToolServer(engine, corpus).run()
