"""A diagnosis, as the terminal shows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from kgrag.cli import terminal
from kgrag.cli.citations import sources
from kgrag.cli.terminal import text
from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.mention import Mention, Profile

_IN_GRID = 10
_BAR_WIDTH = 10
_LIKELY = 0.5
_MARKS = {
    "exact": ("●", "green"),
    "broader": ("●", "green"),
    "narrower": ("●", "green"),
    "similar": ("○", "yellow"),
    "borrowed": ("○", "yellow"),
    "absent": ("✗", "red"),
    "denied": ("✗", "red"),
}
_INFERRED = ("similar", "borrowed")
_UNEXPLAINED = ("·", "dim")
_LEGEND = "● recorded   ○ inferred   ✗ against   · nothing recorded"
_CLINICAL_IDS = ("OMIM:", "ORPHA:")


def print_diagnosis(result: Diagnosis, *, in_full: bool = False) -> None:
    """Print the findings, the ranking, the reasons for the best candidates, and what to do next."""
    screen = terminal.console()
    for title, body in _sections(result, in_full):
        screen.print(title if isinstance(title, Text) else text(title, "bold"))
        if body is not None:
            screen.print(Padding(body, (0, 0, 0, 2), expand=False))
        screen.print()
    screen.print(text(f"{result.coverage} {result.notice}", "dim"))


def _sections(
    result: Diagnosis, in_full: bool
) -> Iterator[tuple[str | Text, RenderableType | None]]:
    names = {mention.node.id: mention.node.name for mention in result.findings}
    evidence = {path.id: path for path in result.evidence}
    if result.findings or result.profile != Profile():
        yield "Patient", _patient(result)
    if not result.candidates:
        present = any(_label(mention) in ("Present", "Uncertain") for mention in result.findings)
        cause = "the graph records no disease with these findings" if present else "no findings"
        yield text(f"Nothing found: {cause}{'' if present else ' are present'}."), None
        return
    yield "Differential diagnosis", _ranking(result)
    if result.none_of_these >= _LIKELY:
        caution = "The right diagnosis is probably not in this list."
        yield text(caution, "yellow"), None
    yield "Which candidate explains what", _grid(result, names)
    for rank, candidate in enumerate(result.candidates[: None if in_full else 1], 1):
        title = text(f"{rank}. {candidate.node.name}", "bold")
        title.append_text(text(f"  {_ids(candidate.node)}", "not bold dim"))
        yield title, _reasons(candidate, names, evidence)
    if not in_full and len(result.candidates) > 1:
        yield text("For the paths behind the other candidates, add --show all.", "dim"), None
    if result.side_effects:
        paths = [evidence[effect.citation] for effect in result.side_effects]
        yield "A current medicine could explain", _rows((f"[{p.id}]", _path(p)) for p in paths)
    if result.next_findings:
        yield "To tell the top candidates apart, look for", _next_findings(result)


def _patient(result: Diagnosis) -> Table:
    kinds: dict[str, dict[str, None]] = {
        label: {} for label in ("Present", "Uncertain", "Absent", "In relatives", "Hypothetical")
    }
    for mention in result.findings:
        kinds[_label(mention)][mention.node.name + _aside(mention)] = None
    profile = result.profile
    who = [_age(profile.age)] if profile.age is not None else []
    rows = {
        "Age, sex": ", ".join([*who, *filter(None, [profile.sex])]),
        **{label: "; ".join(names) for label, names in kinds.items()},
        "Medicines": ", ".join(profile.medicines),
    }
    for unscored in ("In relatives", "Hypothetical"):
        rows[unscored] += " (not scored)" if rows[unscored] else ""
    return _rows((label, text(words)) for label, words in rows.items() if words)


def _label(mention: Mention) -> str:
    return "In relatives" if mention.subject == "family" else mention.status.capitalize()


def _aside(mention: Mention) -> str:
    if mention.subject == "family" and mention.status != "present":
        return f" ({mention.status})"
    return " (past)" if mention.historical and mention.subject == "patient" else ""


def _age(years: float) -> str:
    for unit, per_year, below in (("day", 365.25, 1 / 6), ("month", 12, 2)):
        if years < below:
            count = round(years * per_year)
            return f"{count} {unit}{'' if count == 1 else 's'}"
    return f"{int(years)} years"


def _ranking(result: Diagnosis) -> Table:
    """The candidates in order, with the subtypes of one disease gathered under the best of them."""
    table = Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim")
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column("Disease", overflow="fold")
    table.add_column("Probability", justify="right", no_wrap=True)
    table.add_column("", style="cyan", no_wrap=True)
    table.add_column("Explains", justify="right", no_wrap=True)
    table.add_column("Inferred", justify="right", style="dim", no_wrap=True)
    ranks = {one.node.id: (rank, one) for rank, one in enumerate(result.candidates, 1)}
    groups = {member: group for group in result.groups for member in group.members}

    def add(node_id: str, indent: int) -> None:
        rank, one = ranks[node_id]
        inferred = sum(bearing.how in _INFERRED for bearing in one.explains)
        recorded = f"{len(one.explains) - inferred} of {len(_present(one))}"
        name = Padding(text(one.node.name), (0, 0, 0, indent))
        table.add_row(
            str(rank), name, *_chance(one.probability), recorded, f"+{inferred}" if inferred else ""
        )

    for node_id in ranks:
        group = groups.get(node_id)
        if group is None:
            add(node_id, 0)
        elif group.members[0] == node_id:
            name = text(group.name, "bold")
            name.append(", any of these forms", "not bold dim")
            table.add_row("", name, *_chance(group.probability))
            for member in group.members:
                add(member, 2)
    table.add_row("", text("None of these", "italic"), *_chance(result.none_of_these))
    return table


def _present(candidate: Candidate) -> list[str]:
    """The ids of all present findings, those that support this candidate most first."""
    denied = [one.finding for one in candidate.against if one.how == "denied"]
    return [*(one.finding for one in candidate.explains), *candidate.unexplained, *denied]


def _chance(probability: float) -> tuple[str, str]:
    percent = round(probability * 100)
    words = "<1%" if percent < 1 else ">99%" if percent > 99 else f"{percent}%"
    return words, "█" * round(probability * _BAR_WIDTH)


def _grid(result: Diagnosis, names: Mapping[str, str]) -> Table:
    shown = result.candidates[:_IN_GRID]
    bearings = [{one.finding: one for one in (*c.explains, *c.against)} for c in shown]
    present = _present(shown[0])
    absent = [one.finding for c in shown for one in c.against if one.how == "absent"]
    table = Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim")
    table.add_column(overflow="fold")
    for rank in range(1, len(shown) + 1):
        table.add_column(str(rank), justify="center", no_wrap=True)
    for finding in dict.fromkeys(present + absent):
        marks = (
            _MARKS[each[finding].how] if finding in each else _UNEXPLAINED for each in bearings
        )
        name = names[finding] + ("" if finding in present else " (absent)")
        table.add_row(text(name), *(text(*mark) for mark in marks))
    framed = Table.grid()
    framed.add_row(table)
    framed.add_row(text(_LEGEND, "dim"))
    return framed


def _reasons(
    candidate: Candidate, names: Mapping[str, str], evidence: Mapping[str, Evidence]
) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for bearing in (*candidate.explains, *candidate.against):
        line = _bearing(bearing, evidence[bearing.citation])
        table.add_row(text(*_MARKS[bearing.how]), _signed(bearing.score), line)
    if candidate.unexplained:
        listed = "; ".join(names[finding] for finding in candidate.unexplained)
        table.add_row(
            text(*_UNEXPLAINED), "", text(f"The graph records nothing close to: {listed}")
        )
    parts = {
        "paths": sum(evidence[citation].score for citation in candidate.citations),
        **{name.replace("_", " "): value for name, value in candidate.terms.items()},
        "remainder": candidate.remainder,
    }
    summed = ", ".join(f"{name} {_signed(value)}" for name, value in parts.items() if value)
    table.add_row(text("=", "dim"), f"{candidate.score:.1f}", text(summed, "dim"))
    return table


def _bearing(bearing: Bearing, path: Evidence) -> Text:
    lead = {"absent": "Absent in the patient, but ", "denied": "Present in the patient, but "}
    line = text(lead.get(bearing.how, ""))
    line.append_text(_path(path, cited=True))
    return line


def _path(path: Evidence, *, cited: bool = False) -> Text:
    line = text(path.text)
    if cited:
        line.append(f" [{path.id}]", "cyan")
    often = "".join(_how_often(edge, path.nodes[0]) for edge in path.edges)
    line.append_text(text(f"\n{often}{sources(path)}", "dim"))
    return line


def _how_often(edge: Edge, disease: Node) -> str:
    """An edge's frequency: as a count where the sources give one, since 1 of 1 is not 100%."""
    where = "" if edge.subject == disease.id else " with the related disease"
    reports = [report for report in edge.qualifiers.get("reports", ()) if "frequency" in report]
    if reports and all("count" in report for report in reports):
        having, seen = (sum(report["count"][part] for report in reports) for part in (0, 1))
        return f"in {having} of {seen} reported{where}; "
    share = edge.qualifiers.get("frequency")
    return f"in about {share:.0%} of patients{where}; " if share else ""


def _next_findings(result: Diagnosis) -> Table:
    ranks = {one.node.id: rank for rank, one in enumerate(result.candidates, 1)}
    table = Table.grid(padding=(0, 2))
    for finding in result.next_findings:
        favoured = ", ".join(str(ranks[node_id]) for node_id in finding.favours)
        table.add_row(
            text(finding.node.name), text(finding.node.id, "dim"), f"would favour {favoured}"
        )
    return table


def _rows(rows: Iterable[tuple[str, Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for label, words in rows:
        table.add_row(label, words)
    return table


def _ids(node: Node) -> str:
    exact = (x for x in node.xrefs if x.startswith(_CLINICAL_IDS) and x not in node.loose_xrefs)
    return ", ".join([node.id, *exact])


def _signed(score: float) -> str:
    return f"{score:+.1f}" if abs(score) >= 0.1 else f"{score:+.2f}"
