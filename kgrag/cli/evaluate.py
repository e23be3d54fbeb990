"""`kgrag evaluate`: score a job on labelled cases."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from kgrag.cli import cohorts, options, terminal
from kgrag.cli.batch import JOBS_HELP, jobs_for
from kgrag.core.errors import InputError
from kgrag.core.options import Option, options_of
from kgrag.core.restriction import Restriction
from kgrag.requests import JOBS

# A row gives the first few, and the command has flags of its own for the others.
_NOT_PASSED = ("observed", "excluded", "options", "age", "sex", "top", "mask_sections", "strict")


def _passed() -> tuple[Option, ...]:
    """The options of all jobs. One that several have takes what the first of them does."""
    jobs: dict[str, dict[str, Option]] = {}
    for job, kind in JOBS.items():
        for option in options_of(kind):
            if not option.argument and option.name not in _NOT_PASSED:
                jobs.setdefault(option.name, {})[job] = option
    return tuple(
        replace(next(iter(same.values())), help=_help(same), panel="Passed to the job")
        for same in jobs.values()
    )


def _help(same: Mapping[str, Option]) -> str:
    jobs: dict[str, list[str]] = {}
    for job, option in same.items():
        jobs.setdefault(option.help, []).append(job)
    return " ".join(f"For {', '.join(names)}: {help}" for help, names in jobs.items())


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
    *,
    passed: Annotated[dict[str, Any], options.Group(dict, _passed())],
    layout: cohorts.LabelledNotes,
    graph: options.Graph = None,
    restriction: Restriction,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help=JOBS_HELP)] = None,
    as_json: options.Json = False,
) -> None:
    """Measure how well a job does on your own labels, with intervals and subgroups."""
    from kgrag.formats import sheets
    from kgrag.formats.cohort.reading import Cohort
    from kgrag.render.plots import check_picture
    from kgrag.render.terminal.evaluation import evaluation

    if plot is not None:
        check_picture(plot)
    if output is not None:
        _check_table(output, [file, layout.labels, layout.label_names])
    with options.engine(graph, restriction) as engine:
        result = engine.evaluate(
            Cohort(file, **layout.chosen()),
            job=job,
            top=top,
            by=by or (),
            exact=exact,
            resample_by=resample_by,
            seed=seed,
            jobs=jobs_for(jobs, "narration" in passed and passed["narration"].llm),
            **passed,
        )
    terminal.show(result, evaluation, as_json=as_json)
    if output is not None:
        sheets.write_table(output, result.COLUMNS, result.to_rows())
    if plot is not None:
        result.plot(plot)


def _check_table(table: Path, inputs: Iterable[object]) -> None:
    """Fail, before any work is done, if a table should not or could not be written there."""
    from kgrag.formats.sheets import DELIMITERS, PARQUET

    if table.suffix.lower() not in (*DELIMITERS, PARQUET):
        raise InputError(f"{table} cannot be a table. End its name in .csv, .tsv or .parquet.")
    if not table.absolute().parent.is_dir():
        raise InputError(f"There is no folder {table.parent} to write {table.name} in.")
    if any(isinstance(file, Path) and file.resolve() == table.resolve() for file in inputs):
        raise InputError(f"{table} is an input, and would be lost. Name another file.")
