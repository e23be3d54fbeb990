"""`kgrag ask`: a cited answer to a question."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import citations, options, reporting, terminal
from kgrag.cli import narration as narrating
from kgrag.core.answer import Answer
from kgrag.core.errors import InputError
from kgrag.core.mention import Profile
from kgrag.core.narration import Narration

if TYPE_CHECKING:
    from kgrag.formats.rows import Row
    from kgrag.graph.store import Store


class Shown(StrEnum):
    """What `--show` can print."""

    plan = "plan"
    cypher = "cypher"
    prompt = "prompt"


@narrating.options
@batching.options
def command(
    question: Annotated[
        list[str] | None, typer.Argument(metavar="QUESTION", help="In your own words.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", metavar="TEXT", help="An option to choose from. Give several."),
    ] = None,
    show: Annotated[
        Shown | None,
        typer.Option("--show", help="Print the plan with the answer, or the Cypher or prompt."),
    ] = None,
    graph: options.Graph = None,
    corpus: options.Corpus = None,
    route: Annotated[
        str,
        typer.Option(
            "--route", metavar="auto|graph|text|both", help="Where to look for the answer."
        ),
    ] = "auto",
    rerank: options.Rerank = False,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    top: options.Top = 10,
    as_json: options.Json = False,
    html: reporting.Html = None,
    *,
    batch: batching.Batch | None,
    narration: Narration | None,
    profile: Profile | None,
) -> None:
    """Answer a question from the graph, with citations."""
    if bool(question) == (batch is not None):
        raise InputError('Give either a question or --batch FILE: kgrag ask "What causes gout?"')
    if batch is not None and (option or show not in (None, Shown.plan)):
        raise InputError("--option and --show are for one question. A row may have 'options'.")
    reporting.refuse_several(html, several=batch is not None)
    from kgrag.engine import Engine, open_graph

    stream = not as_json and batch is None and show is None
    live = narrating.Live(narration, stream=stream, prompt_only=show == Shown.prompt)
    store = open_graph(graph)
    limited = Engine(store).restricted(
        until=until, sources=sources or (), curated_only=curated_only
    )
    with limited as engine:
        ask = partial(
            engine.ask,
            top=top,
            corpus=corpus,
            route=route,
            rerank=rerank,
            profile=profile,
            narration=live.narration,
        )
        if batch is not None:
            batch.run(("question",), partial(_ask_row, ask), gives=Answer)
            return
        text = " ".join(question or ())
        answer = ask(text, options=option or [])
        reporting.write_report(html, answer, text)
        if show == Shown.prompt:
            narrating.print_prompt(answer, as_json=as_json)
        elif show == Shown.cypher:
            _print_cypher(store, answer, as_json=as_json)
        else:
            terminal.show(answer, lambda _: _draw(answer, live, show), as_json=as_json)


def _ask_row(ask: Callable[..., Answer], row: Row) -> Answer:
    return ask(row.required("question"), options=row.items("options", "|;"))


def _draw(answer: Answer, live: narrating.Live, show: Shown | None) -> None:
    if show == Shown.plan and answer.steps:
        _print_plan(answer)
    live.print_text(answer)
    terminal.console().print(terminal.text(f"Route: {answer.route}. {answer.reason}", "dim"))
    if answer.evidence:
        terminal.write("\n")
        citations.print_evidence(answer.evidence)


def _print_plan(answer: Answer) -> None:
    from rich.table import Table

    table = Table.grid(padding=(0, 1))
    table.add_column(style="cyan", justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    table.add_column(style="dim", justify="right", no_wrap=True)
    for number, step in enumerate(answer.steps, 1):
        size = f"{step.size:,} node{'s' * (step.size != 1)}"
        table.add_row(f"({number})", terminal.text(step.text), size)
    terminal.console().print(table)
    terminal.write("\n")


def _print_cypher(store: Store, answer: Answer, *, as_json: bool) -> None:
    from kgrag.graph.cypher.compile import browser_query

    query = None if answer.plan is None else browser_query(store, answer.plan)
    if as_json:
        terminal.write_json({**answer.to_dict(), "cypher": query}, indent=2)
    else:
        terminal.write(f"{query or '// There is no plan, and so no query.'}\n")
    terminal.warn(answer.warnings)
