"""`kgrag link`: find the graph's concepts in a text."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag import requests
from kgrag.cli import options, terminal
from kgrag.cli.batch import Batch
from kgrag.cli.cases import report_each
from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Linking, Mention, Profile

if TYPE_CHECKING:
    pass

_STYLES = {"present": "green", "absent": "red", "uncertain": "yellow", "hypothetical": "yellow"}


def command(
    text: Annotated[
        str | None, typer.Argument(help="The text, or - for standard input.", metavar="TEXT")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A note, a folder of them, a phenopacket or FHIR."),
    ] = None,
    *,
    request: requests.Link,
    why: Annotated[
        bool, typer.Option("--why", help="Show each link's reasons and alternatives.")
    ] = False,
    phenopacket: Annotated[
        bool, typer.Option("--phenopacket", help="Print a GA4GH phenopacket.")
    ] = False,
    graph: options.Graph = None,
    output: options.Output,
    batch: Batch,
) -> None:
    """Find the graph's concepts in a text, with their clinical context."""
    from kgrag.formats.cases import read_cases

    if [text, file, batch or None].count(None) != 2:
        raise InputError("Give exactly one of: a text, --file FILE, or --batch FILE.")
    if batch and phenopacket:
        raise InputError("--phenopacket takes a text, a file or a folder, and not --batch.")
    cases = []
    if not batch:
        cases = read_cases(file or "-") if text in (None, "-") else [Case("note", text)]
    several = len(cases) != 1 or bool(file and file.is_dir())
    output.refuse_several(several)

    def link(case: Case) -> Linking:
        return replace(request, text=case).run(engine)

    def report(case: Case, linking: Linking) -> None:
        output.report(linking)
        if phenopacket:
            packet = engine._phenopacket(case.id, linking)
            terminal.write_json(packet, indent=None if several else 2)
            terminal.warn(linking.warnings)
        else:
            terminal.show(linking, partial(_draw, why=why), as_json=output.as_json)

    with options.engine(graph) as engine:
        if several:
            link(Case("settings", "?"))  # A wrong option is one error, and not one in each case.
        if batch:
            batch.run(engine, request)
        elif several:
            as_json = output.as_json or phenopacket
            report_each(cases, link, report, as_json=as_json, own_lines=phenopacket)
        else:
            report(cases[0], link(cases[0]))


def _draw(linking: Linking, *, why: bool) -> None:
    from rich.table import Table

    screen = terminal.console()
    if not linking.mentions:
        screen.print("Nothing in the text links to the graph.")
    else:
        table = Table("Words", "Concept", "Id", "Context", "Score", box=None, pad_edge=False)
        for column in table.columns:
            column.overflow = "fold"
        table.columns[2].no_wrap = True
        for mention in linking.mentions:
            concept = terminal.text(mention.node.name, "bold")
            if why:
                concept.append_text(terminal.text(_explanation(mention), "not bold dim"))
            table.add_row(
                terminal.text(" ".join(mention.text.split())),
                concept,
                terminal.text(mention.node.id, "cyan"),
                terminal.text(_context(mention), _STYLES[mention.status]),
                f"{mention.score:.2f}",
            )
        screen.print(table)
    if known := _profile(linking.profile):
        screen.print(terminal.text(f"\nPatient: {known}"))


def _context(mention: Mention) -> str:
    parts = [mention.status, *["relative"] * (mention.subject == "family")]
    words = ", ".join(parts + ["past"] * mention.historical)
    own = " ".join(mention.text.split())
    return f"{words} ({mention.cue})" if mention.cue and mention.cue != own else words


def _explanation(mention: Mention) -> str:
    others = (f"or {m.node.name} ({m.node.id}, {m.score:.2f})" for m in mention.alternatives)
    return "".join(f"\n{line}" for line in ("; ".join(mention.reasons), *others))


def _profile(profile: Profile) -> str:
    age = profile.age
    parts = [
        age is not None and _age(age),
        profile.sex,
        profile.medicines and f"takes {', '.join(profile.medicines)}",
        profile.allergies and f"allergic to {', '.join(profile.allergies)}",
    ]
    return "; ".join(part for part in parts if isinstance(part, str))


def _age(years: float) -> str:
    if years >= 2:
        return f"{int(years)} years"
    return f"{round(years * 12)} months" if years >= 1 / 6 else f"{round(years * 365.25)} days"
