"""`kgrag diagnose`: rank diseases for a note, a record, or the ids of findings."""

from __future__ import annotations

import json
import os
import re
import textwrap
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import cohorts, options, reporting, terminal
from kgrag.cli import narration as narrating
from kgrag.cli.cases import Candidates, RowDiagnosis, RowPrompt, diagnose_row, read_candidates
from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Profile
from kgrag.core.narration import Narration

if TYPE_CHECKING:
    from kgrag.core.diagnosis import Diagnosis


class Show(StrEnum):
    """What to print in place of the usual report."""

    ALL = "all"
    PROMPT = "prompt"
    PHENOPACKET = "phenopacket"


@narrating.options
@batching.options
@cohorts.options_without_labels
def command(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE|-]", help="A note, a phenopacket, a FHIR bundle, or a folder of them."
        ),
    ] = None,
    hpo: Annotated[
        list[str] | None,
        typer.Option("--hpo", metavar="ID,ID", help="Findings that the patient has."),
    ] = None,
    absent: Annotated[
        list[str] | None,
        typer.Option("--absent", metavar="ID,ID", help="Findings looked for and not found."),
    ] = None,
    age: Annotated[
        str | None, typer.Option("--age", metavar="AGE", help="In years, or as '18 months'.")
    ] = None,
    sex: Annotated[
        str | None, typer.Option("--sex", metavar="female|male", help="The patient's sex.")
    ] = None,
    note_language: Annotated[
        str, typer.Option("--note-language", metavar="CODE", help="The language of the note.")
    ] = "en",
    ranker: Annotated[
        str | None,
        typer.Option(
            "--ranker", metavar="gnn|likelihood", help="Default: the one that suits the graph."
        ),
    ] = None,
    show: Annotated[
        Show | None,
        typer.Option(
            "--show", help="Every candidate's paths, an LLM's prompt, or a GA4GH phenopacket."
        ),
    ] = None,
    candidates: Candidates = None,
    problems: Annotated[
        bool, typer.Option("--problems", help="List diseases that between them explain the case.")
    ] = False,
    graph: options.Graph = None,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    top: options.Top = 10,
    as_json: options.Json = False,
    html: reporting.Html = None,
    *,
    batch: batching.Batch | None,
    layout: cohorts.CohortLayout,
    narration: Narration | None,
    profile: Profile | None,
) -> None:
    """Rank diseases for a patient, and show the paths for and against each."""
    from kgrag.engine import Engine

    observed, excluded = _ids(hpo), _ids(absent)
    if batch is not None and (file or observed or excluded or show not in (None, Show.PROMPT)):
        raise InputError(
            "--batch takes its cases from the file. Give no FILE or ids, and no --show but prompt."
        )
    if batch is None and (unused := sorted(layout.chosen().keys() - {"mask_sections"})):
        raise InputError(
            f"--{unused[0].replace('_', '-')} is for a table. Give it as --batch FILE."
        )
    cases = [] if batch is not None else _cases(file, observed, excluded)
    several = batch is not None or len(cases) > 1 or (file is not None and Path(file).is_dir())
    reporting.refuse_several(html, several=several)
    live = narrating.Live(
        narration, stream=not (as_json or several), prompt_only=show is Show.PROMPT
    )
    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        diagnose = partial(
            engine.diagnose,
            observed=observed,
            excluded=excluded,
            profile=_demographics(age, sex).completed_by(profile or Profile()),
            candidates=read_candidates(candidates),
            problems=problems,
            mask_sections=layout.mask_sections and batch is None,
            top=top,
            ranker=ranker,
            language=note_language,
            narration=live.narration,
        )
        report = partial(_report, live=live, show=show, as_json=as_json, several=several)
        if batch is not None:
            _run_batch(batch, layout, diagnose, RowPrompt if show else RowDiagnosis)
        elif several:
            _report_each(cases, diagnose, None if as_json and show is None else report)
        else:
            result = diagnose(cases[0])
            reporting.write_report(html, result)
            report(cases[0], result)


def _run_batch(
    batch: batching.Batch,
    layout: cohorts.CohortLayout,
    diagnose: Callable[..., Diagnosis],
    gives: type[RowDiagnosis],
) -> None:
    from kgrag.formats.cohort.reading import Cohort, CohortReader

    reader = CohortReader(Cohort(batch.file, **layout.chosen()))
    try:
        batch.run_rows(reader.rows(), partial(diagnose_row, diagnose, gives), gives=gives)
    finally:
        terminal.warn(reader.warnings)


def _ids(lists: Sequence[str] | None) -> tuple[str, ...]:
    joined = re.sub(r":\s+", ":", ",".join(lists or ()))
    return tuple(filter(None, re.split(r"[\s,;|]+", joined)))


def _demographics(age: str | None, sex: str | None) -> Profile:
    given = {name: value for name, value in (("age", age), ("sex", sex)) if value is not None}
    if not given:
        return Profile()
    from kgrag.formats.profile import read_profile

    return read_profile(json.dumps(given))


def _cases(file: str | None, observed: Sequence[str], excluded: Sequence[str]) -> list[Case]:
    if file is not None:
        from kgrag.formats.cases import read_cases

        # Unlike Path, os.path does not fail on a text that is too long for a file's name.
        if len(file.split()) > 2 and not os.path.exists(file):  # noqa: PTH110
            raise InputError(
                f"There is no file {textwrap.shorten(file, 80)!r}. If that is the note itself, "
                'pipe it in: echo "NOTE" | kgrag diagnose -'
            )
        return read_cases(file)
    if not observed and not excluded:
        raise InputError(
            "Nothing to diagnose. Give a note (kgrag diagnose FILE, or - for standard input), "
            "or findings by id (kgrag diagnose --hpo HP:0001083,HP:0000098)."
        )
    return [Case("patient", None)]


def _report(
    case: Case,
    result: Diagnosis,
    *,
    live: narrating.Live,
    show: Show | None,
    as_json: bool,
    several: bool,
) -> None:
    def draw(result: Diagnosis) -> None:
        from kgrag.cli.differential import print_diagnosis

        if result.text:
            live.print_text(result)
            terminal.write("\n")
        print_diagnosis(result, in_full=show is Show.ALL)

    if several and not as_json and show is not Show.PHENOPACKET:
        terminal.console().rule(terminal.text(case.id, "bold"))
    if show is Show.PROMPT:
        narrating.print_prompt(result, as_json=as_json)
    elif show is Show.PHENOPACKET:
        from kgrag.formats.phenopacket import phenopacket

        diseases = [candidate.node for candidate in result.candidates]
        packet = phenopacket(case.id, result.findings, result.profile, candidates=diseases)
        terminal.write_json(packet, indent=None if several else 2)
        terminal.warn(result.warnings)
    else:
        terminal.show(result, draw, as_json=as_json)


def _report_each(
    cases: Sequence[Case],
    diagnose: Callable[[Case], Diagnosis],
    report: Callable[[Case, Diagnosis], None] | None,
) -> None:
    """Report on every case, or write one JSON line each. A bad one does not stop the rest."""
    failed = 0
    for case in cases:
        try:
            result = diagnose(case)
        except InputError as error:
            failed += 1
            if report is None:
                terminal.write_json({"id": case.id, "error": str(error)})
            else:
                terminal.report_error(f"{case.id}: {error}")
            continue
        if report is None:
            terminal.write_json({"id": case.id, **result.to_dict()})
        else:
            report(case, result)
    if failed:
        raise InputError(f"{failed} of {len(cases)} cases could not be diagnosed.")
