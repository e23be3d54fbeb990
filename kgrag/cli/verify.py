"""`kgrag verify`: check any text's claims against the graph."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag import requests
from kgrag.cli import options, terminal
from kgrag.cli.batch import Batch
from kgrag.cli.citations import print_evidence
from kgrag.core.claim import Verification
from kgrag.core.errors import InputError
from kgrag.core.restriction import Restriction

if TYPE_CHECKING:
    pass

_STYLES = {"supported": "green", "unsupported": "yellow", "contradicted": "red", "uncited": "dim"}


def command(
    text: Annotated[
        str | None, typer.Argument(metavar="TEXT", help="The text, or - for standard input.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="Read the text from a file.")
    ] = None,
    *,
    request: requests.Verify,
    graph: options.Graph = None,
    restriction: Restriction,
    output: options.Output,
    batch: Batch,
) -> None:
    """Check each sentence of a text, such as a chatbot's answer, against the graph."""
    from kgrag.io.files import read_text

    if [text, file, batch or None].count(None) != 2:
        raise InputError("Give one thing to check: TEXT, --file FILE or --batch FILE.")
    # Unlike Path, os.path does not fail on a text that is too long for a file's name.
    if text and Path(text).suffix and os.path.isfile(text):  # noqa: PTH113
        raise InputError(f"{text} is a file. To check what it says, use: --file {text}")
    output.refuse_several(batch)
    if file is not None or text == "-":
        text = read_text(file or Path("-"))
    with options.engine(graph, restriction) as engine:
        if text is None:
            return batch.run(engine, request)
        result = replace(request, text=text).run(engine)
    output.report(result)
    return terminal.show(result, _draw, as_json=output.as_json)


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
