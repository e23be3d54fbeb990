"""A diagnosis, as the terminal shows it."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Mapping

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from kgrag.cli import terminal
from kgrag.cli.citations import sources
from kgrag.cli.terminal import text
from kgrag.core.diagnosis import Bearing, Candidate, Code, Diagnosis, Problem
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.mention import Mention, Profile

_IN_GRID = 5
_GRID_ROWS = 8
_PATHS_SHOWN = 5
_LONGEST_QUOTE = 170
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
_KINDS = ("Present", "Uncertain", "Absent", "In relatives", "Hypothetical")
_CLINICAL_IDS = ("OMIM:", "ORPHA:")


def print_diagnosis(result: Diagnosis, *, in_full: bool = False) -> None:
    """Print the findings, the ranking, the reasons for the best candidates, and what to do next."""
    screen = terminal.console()
    for title, body in _sections(result, in_full):
        screen.print(title if isinstance(title, Text) else text(title, "bold"))
        if body is not None:
            screen.print(Padding(body, (0, 0, 0, 2), expand=False))
        screen.print()
    more = "For every candidate's paths, add --show all. " * (
        bool(result.candidates) and not in_full
    )
    screen.print(text(f"{more}{result.coverage} {result.notice}", "dim"))


def _sections(
    result: Diagnosis, in_full: bool
) -> Iterator[tuple[str | Text, RenderableType | None]]:
    names = {mention.node.id: mention.node.name for mention in result.findings}
    evidence = {path.id: path for path in result.evidence}
    if result.findings or result.profile != Profile():
        yield "Patient", _patient(result)
    if result.named:
        yield "Diagnoses that the note itself names", _named(result)
    if not result.candidates:
        present = any(_label(mention) in ("Present", "Uncertain") for mention in result.findings)
        cause = "the graph records no disease with these findings" if present else "no findings"
        if result.options and not any(option.node for option in result.options):
            cause, present = "the graph has none of the options", True
        yield text(f"Nothing found: {cause}{'' if present else ' are present'}."), None
        return
    if result.problems:
        yield "Problem list", _problems(result, names)
    yield "Differential diagnosis", _ranking(result)
    if result.none_of_these >= _LIKELY:
        yield text("The right diagnosis is probably not in this list.", "yellow"), None
    if len(result.candidates) > 1 and (grid := _grid(result, names, in_full)):
        yield "Where the leading candidates differ", grid
    for rank, candidate in enumerate(result.candidates[: None if in_full else 1], 1):
        title = text(f"{rank}. {candidate.node.name}", "bold")
        title.append_text(text(f"  {_ids(candidate)}", "not bold dim"))
        yield title, _reasons(candidate, names, evidence, None if in_full else _PATHS_SHOWN)
    if result.side_effects:
        paths = [evidence[effect.citation] for effect in result.side_effects]
        rows = [(f"[{p.id}]", _path(p)) for p in paths] if in_full else _side_effects(result, names)
        yield "A current medicine could explain", _rows(rows)
    if result.next_findings:
        yield "To tell the top candidates apart, look for", _next_findings(result)


def _patient(result: Diagnosis) -> Table:
    kinds: dict[str, dict[str, None]] = {label: {} for label in _KINDS}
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


def _named(result: Diagnosis) -> Table:
    kinds: dict[str, dict[str, None]] = {label: {} for label in _KINDS}
    for mention in result.named:
        kinds[_label(mention)][mention.node.name + _aside(mention)] = None
    return _rows((label, text("; ".join(names))) for label, names in kinds.items() if names)


def _problems(result: Diagnosis, names: Mapping[str, str]) -> Table:
    table = _table()
    table.add_column("Disease", overflow="fold", min_width=20)
    table.add_column("ICD-10", no_wrap=True)
    table.add_column("Basis", no_wrap=True)
    table.add_column("Accounts for", overflow="fold")
    for one in result.problems:
        basis = "named" if one.probability is None else f"inferred, {_chance(one.probability)[0]}"
        findings = "; ".join(names[finding] for finding in one.findings)
        table.add_row(text(one.node.name), _icd(one.codes), basis, text(findings))
    return _with_legend(table, _borrowed_codes(result.problems))


def _table() -> Table:
    return Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim")


def _with_legend(table: Table, *lines: str) -> Table:
    framed = Table.grid()
    framed.add_row(table)
    for line in filter(None, lines):
        framed.add_row(text(line, "dim"))
    return framed


def _icd(codes: Iterable[Code]) -> Text:
    code = next((code for code in codes if code.system == "ICD10CM"), None)
    return text(code.code + "*" * (not code.exact) if code else "")


def _borrowed_codes(diseases: Iterable[Candidate | Problem]) -> str:
    borrowed = any(_icd(one.codes).plain.endswith("*") for one in diseases)
    return "* the code of a broader disease" * borrowed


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
    table = _table()
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column("Disease", overflow="fold")
    coded = any(_icd(one.codes) for one in result.candidates)
    table.add_column("ICD-10" * coded, no_wrap=True)
    table.add_column("Probability", justify="right", no_wrap=True)
    table.add_column("", style="cyan", no_wrap=True)
    table.add_column("Explains", justify="right", no_wrap=True)
    table.add_column("○", justify="right", style="dim", no_wrap=True)
    ranks = {one.node.id: (rank, one) for rank, one in enumerate(result.candidates, 1)}
    groups = {member: group for group in result.groups for member in group.members}

    def add(node_id: str, indent: int) -> None:
        rank, one = ranks[node_id]
        recorded = sum(bearing.how not in _INFERRED for bearing in one.explains)
        numbers = [str(n) for n, option in enumerate(result.options, 1) if option.node == one.node]
        remarks = [f"option {', '.join(numbers)}"] * bool(numbers) + ["named"] * one.named
        name = text(one.node.name)
        name.append(f" ({'; '.join(remarks)})" if remarks else "", "dim")
        table.add_row(
            str(rank),
            Padding(name, (0, 0, 0, indent)),
            _icd(one.codes),
            *_chance(one.probability),
            f"{recorded} of {len(_present(one))}" if _present(one) else "",
            f"+{inferred}" if (inferred := len(one.explains) - recorded) else "",
        )

    for node_id in ranks:
        group = groups.get(node_id)
        if group is None:
            add(node_id, 0)
        elif group.members[0] == node_id:
            name = text(group.name, "bold")
            name.append(", any form", "not bold dim")
            table.add_row("", name, "", *_chance(group.probability))
            for member in group.members:
                add(member, 2)
    table.add_row("", text("None of these", "italic"), "", *_chance(result.none_of_these))
    return _with_legend(table, _borrowed_codes(result.candidates))


def _present(candidate: Candidate) -> list[str]:
    """The ids of all present findings, those that support this candidate most first."""
    denied = [one.finding for one in candidate.against if one.how == "denied"]
    return [*(one.finding for one in candidate.explains), *candidate.unexplained, *denied]


def _chance(probability: float) -> tuple[str, str]:
    percent = round(probability * 100)
    words = "<1%" if percent < 1 else ">99%" if percent > 99 else f"{percent}%"
    return words, "█" * round(probability * _BAR_WIDTH)


def _grid(result: Diagnosis, names: Mapping[str, str], in_full: bool) -> Table | None:
    """The findings that do not bear on all the leading candidates alike, if there are any."""
    shown = result.candidates[: None if in_full else _IN_GRID]
    bearings = [{one.finding: one for one in (*c.explains, *c.against)} for c in shown]
    present = _present(shown[0])
    absent = [one.finding for c in shown for one in c.against if one.how == "absent"]
    marks = {
        finding: [
            _MARKS[each[finding].how] if finding in each else _UNEXPLAINED for each in bearings
        ]
        for finding in present + absent
    }
    telling = [finding for finding, row in marks.items() if len(set(row)) > 1]
    if not telling:
        return None
    telling.sort(key=lambda finding: _MARKS["absent"] not in marks[finding])
    table = _table()
    table.add_column(overflow="fold")
    for rank in range(1, len(shown) + 1):
        table.add_column(str(rank), justify="center", no_wrap=True)
    for finding in telling[: None if in_full else _GRID_ROWS]:
        name = names[finding] + ("" if finding in present else " (absent)")
        table.add_row(text(name), *(text(*mark) for mark in marks[finding]))
    more = 0 if in_full else len(telling) - _GRID_ROWS
    return _with_legend(table, f"and {more} more" * (more > 0), _LEGEND)


def _reasons(
    candidate: Candidate,
    names: Mapping[str, str],
    evidence: Mapping[str, Evidence],
    most: int | None,
) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for bearings in (candidate.explains, candidate.against):
        for bearing in bearings[:most]:
            line = _bearing(bearing, evidence[bearing.citation])
            table.add_row(text(*_MARKS[bearing.how]), _signed(bearing.score), line)
        if rest := bearings[len(bearings[:most]) :]:
            listed = "; ".join(names[bearing.finding] for bearing in rest)
            total = _signed(sum(bearing.score for bearing in rest))
            table.add_row("", total, text(f"{len(rest)} more paths, to: {listed}"))
    borne = {bearing.citation for bearing in (*candidate.explains, *candidate.against)}
    for citation in candidate.citations:
        if citation not in borne:
            table.add_row(text("≈", "yellow"), "", _path(evidence[citation], cited=True))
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
    for edge in path.edges:
        sentence = edge.qualifiers.get("sentence")
        if sentence and sentence not in path.text:
            line.append_text(text(f"\n“{textwrap.shorten(sentence, _LONGEST_QUOTE)}”", "italic"))
    mined = "".join(f", {e.urls[0]}" for e in path.edges if e.origin == "mined" and e.urls)
    if path.edges:
        line.append_text(text(f"\n{often}{sources(path)}{mined}", "dim"))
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


def _side_effects(result: Diagnosis, names: Mapping[str, str]) -> list[tuple[str, Text]]:
    lines: dict[str, list[str]] = {}
    for effect in result.side_effects:
        cited = f"{names[effect.finding]} [{effect.citation}]"
        lines.setdefault(terminal.printable(effect.medicine.name), []).append(cited)
    return [(medicine, text("; ".join(cited))) for medicine, cited in lines.items()]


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


def _ids(candidate: Candidate) -> str:
    node = candidate.node
    cuis = (f"UMLS:{code.code}" for code in candidate.codes if code.system == "UMLS" and code.exact)
    exact = (x for x in node.xrefs if x.startswith(_CLINICAL_IDS) and x not in node.loose_xrefs)
    return ", ".join(dict.fromkeys([node.id, *exact, *cuis]))


def _signed(score: float) -> str:
    return f"{score:+.1f}" if abs(score) >= 0.1 else f"{score:+.2f}"
