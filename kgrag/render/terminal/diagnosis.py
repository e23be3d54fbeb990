"""A diagnosis in the terminal."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import Group
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from kgrag.core.diagnosis import Candidate, Code, Diagnosis, Problem
from kgrag.render.terminal.parts import (
    STYLES,
    Drawing,
    attributed,
    cited,
    labelled,
    section,
    table,
    text,
)
from kgrag.render.views import diagnosis as views
from kgrag.render.views.diagnosis import DiagnosisView, Reason
from kgrag.render.views.evidence import INFERRED, NOTHING, Mark
from kgrag.render.views.wording import percent, signed

_IN_GRID = 5
_GRID_ROWS = 8
_PATHS_SHOWN = 5
_GENES_SHOWN = 10
_BAR_WIDTH = 10


def diagnosis(result: Diagnosis, *, in_full: bool = False) -> Drawing:
    """Emergencies, the findings, the ranking, the reasons for the best, and what to do next."""
    view = DiagnosisView(result)
    if result.urgent:
        yield from _urgent(view, in_full)
    if view.patient:
        yield from section("Patient", labelled(view.patient.items()))
    if result.problems:
        yield from section("Problem list", _problems(view), _borrowed_codes(result.problems))
    if view.named:
        yield from section("Diagnoses that the note itself names", labelled(view.named.items()))
    if result.genes:
        yield from _genes(view, in_full)
    if view.nothing_found:
        yield from section(text(view.nothing_found))
    else:
        yield from _differential(view, in_full)
    # A long report scrolls its first lines away.
    if view.urgent_line:
        yield text(f"Urgent: {view.urgent_line}.", "bold red")
    more = "For every candidate's paths, add --show all. "
    yield text((more if result.candidates and not in_full else "") + view.small_print, "dim")


def _urgent(view: DiagnosisView, in_full: bool) -> Drawing:
    listed = table("Emergency", "Probability", "Suggested by", right=["Probability"])
    for one in view.result.urgent:
        listed.add_row(
            text(one.node.name, "bold"), percent(one.probability), text(view.grounds(one))
        )
    body = Group(listed, text(views.NOT_RULED_OUT, "dim"))
    title = text(views.URGENT, "bold red")
    yield Panel(body, title=title, title_align="left", border_style="red", expand=False)
    if in_full:
        yield cited(view.paths(id for one in view.result.urgent for id in one.citations))
    yield ""


def _problems(view: DiagnosisView) -> Table:
    listed = table("Disease", "Kind", "ICD-10", "Basis", "Accounts for")
    listed.columns[0].min_width = 20
    for column in listed.columns[1:4]:
        column.no_wrap = True
    for one in view.result.problems:
        basis = "named" if one.probability is None else f"inferred, {percent(one.probability)}"
        findings = text(view.grounds(one))
        listed.add_row(text(one.node.name), one.kind, _icd(one.codes), basis, findings)
    return listed


def _genes(view: DiagnosisView, in_full: bool) -> Drawing:
    genes = view.result.genes
    shown = genes[: None if in_full else _GENES_SHOWN]
    listed = table("#", "Gene", "Score", "Basis", "Through", right=["#", "Score"])
    for rank, one in enumerate(shown, 1):
        basis, through = text(one.basis, STYLES[one.basis]), text(view.grounds(one))
        listed.add_row(str(rank), text(one.node.name), f"{one.score:.1f}", basis, through)
    paths = view.paths(id for one in genes[: None if in_full else 1] for id in one.citations)
    more = f"and {len(genes) - len(shown)} more" if len(genes) > len(shown) else ""
    yield from section("Candidate genes", listed, more, cited(paths))


def _differential(view: DiagnosisView, in_full: bool) -> Drawing:
    result = view.result
    yield from section("Differential diagnosis", _ranking(view), _borrowed_codes(result.candidates))
    if view.caution:
        yield from section(text(view.caution, "yellow"))
    if rows := view.differences(None if in_full else _IN_GRID):
        shown = rows[: None if in_full else _GRID_ROWS]
        grid = table("")
        for rank in range(1, len(rows[0].marks) + 1):
            grid.add_column(str(rank), justify="center", no_wrap=True)
        for row in shown:
            grid.add_row(text(row.name), *map(_mark, row.marks))
        more = f"and {len(rows) - len(shown)} more" if len(rows) > len(shown) else ""
        yield from section("Where the leading candidates differ", grid, more, views.legend(shown))
    for rank, candidate in enumerate(result.candidates[: None if in_full else 1], 1):
        title = text(f"{rank}. {candidate.node.name}", "bold")
        title.append_text(text(f"  {', '.join(views.identifiers(candidate))}", "not bold dim"))
        yield from section(title, _reasons(view, candidate, None if in_full else _PATHS_SHOWN))
    if result.side_effects:
        yield from section("A current medicine could explain", _side_effects(view, in_full))
    if result.next_findings:
        sought = Table.grid(padding=(0, 2))
        for one in result.next_findings:
            favours = f"would favour {view.favoured(one)}"
            sought.add_row(text(one.node.name), text(one.node.id, "dim"), favours)
        yield from section("To tell the top candidates apart, look for", sought)


def _ranking(view: DiagnosisView) -> Table:
    coded = "ICD-10" if any(views.icd(one.codes) for one in view.result.candidates) else ""
    figures = "#", "Probability", "Explains", INFERRED.sign
    listed = table("#", "Disease", coded, "Probability", "", *figures[2:], right=figures)
    listed.columns[2].no_wrap = listed.columns[4].no_wrap = True
    for rank, one, group in view.places():
        if one is not None:
            name, remarks = text(one.node.name), "; ".join(view.remarks(one))
            name.append(f" ({remarks})" if remarks else "", "dim")
            inferred = len(view.marked(one, INFERRED))
            listed.add_row(
                str(rank),
                Padding(name, (0, 0, 0, 2 if group else 0)),
                _icd(one.codes),
                *_probability(one.probability),
                view.explained(one),
                text(f"+{inferred}" if inferred else "", "dim"),
            )
        elif group is not None:
            name = text(group.name, "bold").append(", any form", "not bold dim")
            listed.add_row("", name, "", *_probability(group.probability))
    none = text("None of these", "italic")
    listed.add_row("", none, "", *_probability(view.result.none_of_these))
    return listed


def _probability(share: float) -> tuple[str, Text]:
    return percent(share), text("█" * round(share * _BAR_WIDTH), "cyan")


def _icd(codes: Iterable[Code]) -> Text:
    code = views.icd(codes)
    return text("" if code is None else code.code if code.exact else f"{code.code}*")


def _borrowed_codes(diseases: Iterable[Candidate | Problem]) -> str:
    borrowed = any(_icd(one.codes).plain.endswith("*") for one in diseases)
    return "* the code of a broader disease" if borrowed else ""


def _mark(mark: Mark) -> Text:
    return text(mark.sign, STYLES[mark.kind])


def _reasons(view: DiagnosisView, candidate: Candidate, most: int | None) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(overflow="fold")

    def add(reason: Reason) -> None:
        line = text(reason.lead)
        if path := reason.path:
            line.append_text(text(path.text)).append(f" [{path.id}]", "cyan")
            attributed(line, path, candidate.node)
        grid.add_row(_mark(reason.mark), "" if reason.score is None else signed(reason.score), line)

    for reasons in (view.reasons(candidate.explains), view.reasons(candidate.against)):
        for reason in reasons[:most]:
            add(reason)
        if rest := reasons[len(reasons[:most]) :]:
            listed = "; ".join(reason.finding for reason in rest)
            total = signed(sum(reason.score or 0 for reason in rest))
            grid.add_row("", total, text(f"{len(rest)} more paths, to: {listed}"))
    for reason in view.other_reasons(candidate):
        add(reason)
    if candidate.unexplained:
        listed = "; ".join(view.names(candidate.unexplained))
        add(Reason(NOTHING, None, f"The graph records nothing close to: {listed}", None))
    grid.add_row(text("=", "dim"), f"{candidate.score:.1f}", text(view.sum(candidate), "dim"))
    return grid


def _side_effects(view: DiagnosisView, in_full: bool) -> Table:
    effects = view.result.side_effects
    if in_full:
        return cited(view.paths(effect.citation for effect in effects))
    lines: dict[str, list[str]] = {}
    for effect, name in zip(effects, view.names(one.finding for one in effects), strict=True):
        lines.setdefault(effect.medicine.name, []).append(f"{name} [{effect.citation}]")
    return labelled((medicine, "; ".join(names)) for medicine, names in lines.items())
