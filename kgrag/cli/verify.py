"""`kgrag verify`: check any text's claims against the graph."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import options, reporting, terminal
from kgrag.cli.citations import print_evidence
from kgrag.core.claim import Verification
from kgrag.core.errors import InputError

if TYPE_CHECKING:
    from kgrag.formats.rows import Row

_STYLES = {"supported": "green", "unsupported": "yellow", "contradicted": "red", "uncited": "dim"}


@batching.options
def command(
    text: Annotated[
        str | None, typer.Argument(metavar="TEXT", help="The text, or - for standard input.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="Read the text from a file.")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Keep only the sentences that the graph supports.")
    ] = False,
    graph: options.Graph = None,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    as_json: options.Json = False,
    html: reporting.Html = None,
    *,
    batch: batching.Batch | None,
) -> None:
    """Check each sentence of a text, such as a chatbot's answer, against the graph."""
    from kgrag.engine import Engine
    from kgrag.io.files import read_text

    if sum(given is not None for given in (text, file, batch)) != 1:
        raise InputError("Give one thing to check: TEXT, --file FILE or --batch FILE.")
    # Unlike Path, os.path does not fail on a text that is too long for a file's name.
    if text and Path(text).suffix and os.path.isfile(text):  # noqa: PTH113
        raise InputError(f"{text} is a file. To check what it says, use: --file {text}")
    reporting.refuse_several(html, several=batch is not None)
    if file is not None or text == "-":
        text = read_text(file or Path("-"))
    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        verify = partial(engine.verify, strict=strict)
        if batch is not None:
            batch.run(("text",), partial(_verify_row, verify), gives=Verification)
        else:
            result = verify(text or "")
            reporting.write_report(html, result)
            terminal.show(result, _draw, as_json=as_json)


def _verify_row(verify: Callable[[str], Verification], row: Row) -> Verification:
    return verify(row.required("text"))


def _draw(result: Verification) -> None:
    from rich.table import Table

    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for claim in result.claims:
        line = terminal.text(claim.cited())
        if claim.reason:
            cited = "".join(f"[{id}]" for id in claim.citations if claim.failed)
            line.append_text(terminal.text(f"\n{claim.reason} {cited}".rstrip(), "dim"))
        table.add_row(terminal.text(claim.status, _STYLES[claim.status]), line)
    console = terminal.console()
    console.print(table)
    counts = Counter[str](claim.status for claim in result.claims)
    summary = ", ".join(f"{counts[status]} {status}" for status in _STYLES if counts[status])
    note = " Unsupported means not recorded, which may still be true." * bool(counts["unsupported"])
    console.print(terminal.text(f"\n{summary or 'No claims'}.{note}", "bold"))
    if result.evidence:
        console.print()
        print_evidence(result.evidence)
