"""`kgrag mcp`: offer the query verbs to an AI assistant."""

from __future__ import annotations

import logging

from kgrag.cli import options
from kgrag.core.restriction import Restriction


def command(
    graph: options.Graph = None,
    corpus: options.Corpus = None,
    *,
    restriction: Restriction,
    consulted: options.Connection,
) -> None:
    """Offer ask, diagnose, link, paths and verify as MCP tools, on standard input and output.

    An LLM is called only by a diagnosis that asks to consult it.
    """
    from kgrag.search.registry import existing_folder
    from kgrag.server.mcp import ToolServer

    if corpus is not None:
        existing_folder(corpus)
    # The SDK shows every library's log, and one of them might quote a note.
    logging.disable()
    with options.engine(graph, restriction) as engine:
        ToolServer(engine, corpus, consulted).run()
