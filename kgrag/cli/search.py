"""`kgrag search`: the passages nearest to a query."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import citations, options, reporting, terminal
from kgrag.core.errors import InputError
from kgrag.core.passage import Retrieval

if TYPE_CHECKING:
    from kgrag.formats.rows import Row

_FIELDS = ("query", "question", "text")


@batching.options
def command(
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="In your own words.")
    ] = None,
    corpus: options.Corpus = None,
    rerank: options.Rerank = False,
    reranker: Annotated[
        str | None,
        typer.Option("--reranker", metavar="MODEL", help="Re-rank with this cross-encoder."),
    ] = None,
    encoder: Annotated[
        str | None,
        typer.Option("--encoder", metavar="MODEL", help="Refuse a corpus of any other encoder."),
    ] = None,
    graph: options.Graph = None,
    top: options.Top = 10,
    as_json: options.Json = False,
    html: reporting.Html = None,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    *,
    batch: batching.Batch | None,
) -> None:
    """Search a corpus or, with none named, the graph's definitions and facts."""
    if bool(query) == (batch is not None):
        raise InputError('Give either a query or --batch FILE: kgrag search "long thin fingers"')
    reporting.refuse_several(html, several=batch is not None)
    from kgrag.engine import Engine
    from kgrag.search.registry import existing_folder

    if corpus is not None:
        existing_folder(corpus)
    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        search = partial(
            engine.search, corpus=corpus, top=top, rerank=reranker or rerank, encoder=encoder
        )
        if batch is not None:
            batch.run(_FIELDS, partial(_search_row, search), gives=Retrieval)
        else:
            found = search(words := " ".join(query or ()))
            reporting.write_report(html, found, words)
            terminal.show(found, _draw, as_json=as_json)


def _search_row(search: Callable[[str], Retrieval], row: Row) -> Retrieval:
    return search(row.text("query") or row.text("question") or row.required("text"))


def _draw(result: Retrieval) -> None:
    if result.evidence:
        citations.print_evidence(result.evidence)
    else:
        terminal.write("No passage matches.\n")
