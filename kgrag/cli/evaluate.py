"""`kgrag evaluate`: score a job on labelled cases."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from kgrag.cli import batch as batching
from kgrag.cli import cases, cohorts, options, terminal
from kgrag.cli import narration as narrating
from kgrag.core.mention import Profile
from kgrag.core.narration import Narration
from kgrag.formats.cohort.reading import Cohort


def _of_the_job(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel="Passed to the job")


@narrating.options
@cohorts.options
def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Rows as for --batch, with labels in 'gold'.")
    ],
    job: Annotated[
        str | None,
        typer.Option(
            "--job",
            metavar="NAME",
            help="diagnose, ask, link, paths, verify or search. Default: by the columns.",
        ),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option("--by", metavar="COLUMN", help="Subgroups, such as age or sex. Repeatable."),
    ] = None,
    top: Annotated[
        int, typer.Option("--top", min=1, metavar="N", help="How far down a ranking counts.")
    ] = 10,
    exact: Annotated[
        bool, typer.Option("--exact", help="A subtype of the right disease is not right.")
    ] = False,
    resample_by: Annotated[
        str | None,
        typer.Option("--resample-by", metavar="COLUMN", help="For intervals. Default: patient."),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", min=0, metavar="N", help="For resampling.")] = 0,
    plot: Annotated[
        Path | None, typer.Option("--plot", metavar="FILE", help="Save a .png, .svg or .pdf.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="Each case's outcome: .csv, .tsv, .parquet."),
    ] = None,
    candidates: cases.Candidates = None,
    ranker: Annotated[str | None, _of_the_job("--ranker", "diagnose, paths.", "NAME")] = None,
    note_language: Annotated[
        str | None, _of_the_job("--note-language", "diagnose, link.", "CODE")
    ] = None,
    type: Annotated[str | None, _of_the_job("--type", "link, paths.", "T")] = None,
    relation: Annotated[str | None, _of_the_job("--relation", "paths.", "R")] = None,
    novel: Annotated[bool, _of_the_job("--novel", "paths.")] = False,
    corpus: Annotated[str | None, _of_the_job("--corpus", "ask, search.", "NAME")] = None,
    rerank: Annotated[bool, _of_the_job("--rerank", "ask, search.")] = False,
    graph: options.Graph = None,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    jobs: batching.Jobs = None,
    as_json: options.Json = False,
    *,
    layout: cohorts.CohortLayout,
    narration: Narration | None,
    profile: Profile | None,
) -> None:
    """Measure how well a job does on your own labels, with intervals and subgroups."""
    from kgrag.cli.scorecard import print_evaluation
    from kgrag.engine import Engine
    from kgrag.formats import sheets
    from kgrag.render.plots import check_picture

    if plot is not None:
        check_picture(plot)
    if output is not None:
        cases.check_table(output, [file, layout.labels, layout.label_names])
    passed = {
        "candidates": cases.read_candidates(candidates),
        "ranker": ranker,
        "language": note_language,
        "type": type,
        "relation": relation,
        "novel": novel,
        "corpus": corpus,
        "rerank": rerank,
        "narration": narration,
        "profile": profile,
    }
    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        result = engine.evaluate(
            Cohort(file, **layout.chosen()),
            job=job,
            top=top,
            by=by or (),
            exact=exact,
            resample_by=resample_by,
            seed=seed,
            jobs=jobs or (1 if narration and narration.llm else None),
            **{name: value for name, value in passed.items() if value},
        )
    terminal.show(result, print_evaluation, as_json=as_json)
    if output is not None:
        sheets.write_table(output, result.COLUMNS, result.to_rows())
    if plot is not None:
        result.plot(plot)
