"""The options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

Graph = Annotated[
    str | None,
    typer.Option(
        "--graph", metavar="NAME", help="The graph to use. Default: $KGRAG_GRAPH, else rare."
    ),
]
Top = Annotated[int, typer.Option("--top", min=1, metavar="N", help="How many results to show.")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Corpus = Annotated[
    str | None,
    typer.Option("--corpus", metavar="NAME", help="Text to search, as `kgrag index` named it."),
]
Rerank = Annotated[
    bool, typer.Option("--rerank", help="Re-order the best passages with a cross-encoder. Slower.")
]
Until = Annotated[
    int | None,
    typer.Option("--until", min=1000, max=9999, metavar="YEAR", help="Use no later evidence."),
]
Sources = Annotated[
    list[str] | None,
    typer.Option("--source", metavar="NAME", help="Use only this source's evidence. Repeatable."),
]
CuratedOnly = Annotated[
    bool, typer.Option("--curated-only", help="Leave out what was mined from text.")
]
