"""`kgrag link`: find the graph's concepts in a text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import options, reporting, terminal
from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Linking, Mention, Profile
from kgrag.core.narration import Narration

if TYPE_CHECKING:
    from kgrag.formats.rows import Row

_STYLES = {"present": "green", "absent": "red", "uncertain": "yellow", "hypothetical": "yellow"}


@batching.options
def command(
    text: Annotated[
        str | None, typer.Argument(help="The text, or - for standard input.", metavar="TEXT")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A note, a folder of them, a phenopacket or FHIR."),
    ] = None,
    type: Annotated[
        list[str] | None,
        typer.Option(metavar="TYPE", help="Only this type: phenotype, disease, gene, drug..."),
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="The text's language.")] = "en",
    nested: Annotated[
        bool, typer.Option("--nested", help="Also give names that lie within longer ones.")
    ] = False,
    why: Annotated[
        bool, typer.Option("--why", help="Show each link's reasons and alternatives.")
    ] = False,
    phenopacket: Annotated[
        bool, typer.Option("--phenopacket", help="Print a GA4GH phenopacket.")
    ] = False,
    encoder: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Also consult this transformer.")
    ] = None,
    llm: Annotated[
        str | None, typer.Option(metavar="URL|hf:MODEL", help="Let an LLM propose phrases.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The server's model, if it has several.")
    ] = None,
    send_text: Annotated[
        bool, typer.Option("--send-text", help="Let an LLM on another machine read the text.")
    ] = False,
    graph: options.Graph = None,
    as_json: options.Json = False,
    html: reporting.Html = None,
    *,
    batch: batching.Batch | None,
) -> None:
    """Find the graph's concepts in a text, with their clinical context."""
    from kgrag.engine import Engine

    if [text, file, batch].count(None) != 2:
        raise InputError("Give exactly one of: a text, --file FILE, or --batch FILE.")
    if batch and phenopacket:
        raise InputError("--phenopacket takes a text, a file or a folder, and not --batch.")
    cases = [] if batch else _cases(text, file)
    several = len(cases) != 1 or bool(file and file.is_dir())
    reporting.refuse_several(html, several=several)
    types = [word for given in type or () for word in given.split(",")]
    narration = Narration(llm=llm, model=model, send_text=send_text) if llm else None
    with Engine.open(graph) as engine:
        link = partial(
            engine.link,
            type=types,
            language=language,
            nested=nested,
            encoder=encoder,
            narration=narration,
        )

        def as_data(case: Case) -> dict[str, object]:
            return _phenopacket(case, link(case), graph) if phenopacket else link(case).to_dict()

        if batch:
            link(Case("settings", "?"))  # A wrong option is one error, and not one in each row.
            batch.run(("text",), partial(_link_row, link), gives=Linking)
        elif several:
            _run_cases(cases, link, as_data if as_json or phenopacket else None, why=why)
        else:
            linking = link(cases[0])
            reporting.write_report(html, linking)
            if phenopacket:
                terminal.write_json(_phenopacket(cases[0], linking, graph), indent=2)
            else:
                terminal.show(linking, partial(_draw, why=why), as_json=as_json)


def _cases(text: str | None, file: Path | None) -> list[Case]:
    from kgrag.formats.cases import read_cases

    return [Case("note", text)] if text is not None and text != "-" else read_cases(file or "-")


def _link_row(link: Callable[[Case], Linking], row: Row) -> Linking:
    return link(Case(str(row.id), row.required("text")))


def _run_cases(
    cases: Sequence[Case],
    link: Callable[[Case], Linking],
    as_data: Callable[[Case], dict[str, object]] | None,
    *,
    why: bool,
) -> None:
    """One JSON line a case, or one table. A case that cannot be read does not stop the rest."""
    for case in cases:
        if as_data:
            terminal.write_json(
                {"id": case.id, **({"error": case.fault} if case.fault else as_data(case))}
            )
        elif case.fault:
            terminal.report_error(case.fault)
        else:
            terminal.console().print(terminal.text(case.id, "bold underline"))
            terminal.show(link(case), lambda result: _draw(result, why=why), as_json=False)
            terminal.write("\n")
    if failed := sum(bool(case.fault) for case in cases):
        raise InputError(f"{failed} of {len(cases)} files could not be read.")


def _phenopacket(case: Case, linking: Linking, graph: str | None) -> dict[str, object]:
    from kgrag.core import settings
    from kgrag.formats.phenopacket import phenopacket
    from kgrag.graph.manifest import Manifest

    dates = Manifest.read(settings.graph_folder(settings.graph_name(graph))).dates
    terminal.warn(linking.warnings)
    versions = {"HP": dates["HPO"]} if "HPO" in dates else {}
    return phenopacket(case.id, linking.mentions, linking.profile, versions=versions)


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
