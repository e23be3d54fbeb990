"""`kgrag train`: learn a graph's own weights for paths or for diagnosis, or a cohort's edges."""

from __future__ import annotations

import datetime
import warnings
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from kgrag.cli import cohorts, options, terminal
from kgrag.core.errors import InputError, import_extra
from kgrag.core.training import Cohort, Training, TrainingReport
from kgrag.formats.cohort.layout import CohortLayout
from kgrag.io.files import plain_name

_TASKS = ("paths", "diagnosis", "cohort")
_DEFAULTS = Training()
_MIN_COUNT = Cohort("").min_count


def command(
    *,
    task: Annotated[
        str | None,
        typer.Option(
            metavar="paths|diagnosis|cohort", help="Default: paths; with --cases, cohort."
        ),
    ] = None,
    relation: Annotated[
        list[str] | None,
        typer.Option(metavar="R", help="Learn to predict this relation. May be repeated."),
    ] = None,
    cases: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Notes or findings, with their known diagnoses."),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Give a cohort's edges to a new graph."),
    ] = None,
    min_count: Annotated[
        int, typer.Option(metavar="N", help="The fewest patients behind a cohort's edge.")
    ] = _MIN_COUNT,
    also: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Learn paths from this graph too. May be repeated."),
    ] = None,
    minutes: Annotated[
        float, typer.Option(metavar="N", help="The time limit.")
    ] = _DEFAULTS.minutes,
    seed: Annotated[int, typer.Option(metavar="N", help="The random seed.")] = _DEFAULTS.seed,
    device: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: a GPU if there is one, else cpu.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the weights here, and leave the graph's alone."),
    ] = None,
    graph: options.Graph = None,
    as_json: options.Json = False,
    layout: cohorts.LabelledNotes,
) -> None:
    """Train a ranker on a graph's own edges, or on labelled cases. The graph then uses it.

    With --cases it learns how common each disease is in your cohort, and which findings go with
    it. With --task diagnosis it trains the network instead, which needs the train extra.
    """
    training = Training(
        seed=seed, minutes=minutes, device=device, output=output and output.resolve()
    )
    task = task or ("cohort" if cases else "paths")
    if task not in _TASKS:
        raise InputError(f"No task {task!r}. The tasks are: {', '.join(_TASKS)}.")
    if task == "paths" and cases:
        raise InputError("--cases trains diagnosis. Leave it out, or leave out --task paths.")
    if task != "paths" and (relation or also):
        raise InputError("--relation and --also train paths. Leave them out to train diagnosis.")
    if task == "cohort":
        if cases is None:
            raise InputError("A cohort is learned from labelled cases. Give them with --cases.")
        if output or device:
            raise InputError(
                "--output and --device are for a network, which --task diagnosis trains. "
                "To leave the graph as it is, give --name for a new one."
            )
        cohort = Cohort(_stem(cases), graph=name, min_count=min_count)
        terminal.show(_train_cohort(graph, cases, layout, cohort, seed), _draw, as_json=as_json)
        return
    if name is not None or min_count != _MIN_COUNT:
        raise InputError(f"--name and --min-count are for a cohort, and not for --task {task}.")
    with warnings.catch_warnings():
        # PyG uses parts of torch that are deprecated, which a user can do nothing about.
        warnings.simplefilter("ignore", FutureWarning)
        for module in ("torch", "onnxscript", "torch_geometric"):
            import_extra(module, "train")
    if task == "paths":
        report = _train_paths([graph, *(also or ())], relation or [], training)
    else:
        report = _train_diagnosis(graph, cases, layout, training)
    terminal.show(report, _draw, as_json=as_json)


def _train_paths(graphs: list[str | None], words: list[str], training: Training) -> TrainingReport:
    from kgrag.engine import open_graph
    from kgrag.paths.training.trainer import train_paths

    with ExitStack() as opened:
        stores = [opened.enter_context(closing(open_graph(name))) for name in dict.fromkeys(graphs)]
        return train_paths(stores, training, [stores[0].schema.find_relation(w) for w in words])


def _train_diagnosis(
    graph: str | None, cases: Path | None, layout: CohortLayout, training: Training
) -> TrainingReport:
    from kgrag.cli.cases import read_cases
    from kgrag.diagnose.training.trainer import train_diagnosis
    from kgrag.engine import Engine, open_graph

    with closing(open_graph(graph)) as store:
        labelled = [] if cases is None else read_cases(Engine(store), cases, layout)
        return train_diagnosis(store, labelled, training)


def _train_cohort(
    graph: str | None, cases: Path, layout: CohortLayout, cohort: Cohort, seed: int
) -> TrainingReport:
    from kgrag.cli.cases import read_cases
    from kgrag.core import settings
    from kgrag.diagnose.training.cohort import train_cohort
    from kgrag.engine import Engine, open_graph
    from kgrag.ingest.recipes import built_in

    if cohort.graph is not None:
        settings.graph_folder(cohort.graph)  # A bad name fails before the notes are read.
        if cohort.graph in built_in() and cohort.graph != settings.graph_name(graph):
            raise InputError(f"{cohort.graph!r} is a built-in graph's name. Give another --name.")
    with closing(open_graph(graph)) as store:
        labelled = read_cases(Engine(store), cases, layout)
        if cases.exists():
            saved = datetime.date.fromtimestamp(cases.stat().st_mtime)
            cohort = replace(cohort, date=saved.isoformat())
        return train_cohort(store, labelled, cohort, seed)


def _stem(file: Path) -> str:
    return Path(plain_name(file)).stem


def _draw(report: TrainingReport) -> None:
    from rich import box
    from rich.table import Table

    rankers = list(dict.fromkeys(row.ranker for row in report.validation))
    lines: dict[tuple[str, str, int], dict[str, float]] = {}
    for row in report.validation:
        lines.setdefault((row.subject, row.measure, row.cases), {})[row.ranker] = row.value
    table = Table("Validation", "Measure", "Cases", *rankers, box=box.SIMPLE_HEAD, show_edge=False)
    for (subject, measure, cases), values in lines.items():
        figures = (f"{values[ranker]:.3f}" if ranker in values else "" for ranker in rankers)
        table.add_row(terminal.text(subject), measure, str(cases), *figures)
    screen = terminal.console()
    if lines:
        screen.print(table, "")
    if report.learned:
        said = (
            "Learned from {patients:,} patients: the priors of {diseases:,} diseases, and "
            "{edges:,} edges to findings."
        )
        screen.print(terminal.text(said.format(**report.learned)))
        screen.print(terminal.text(f"Use them with --graph {Path(report.folder).name}"))
        return
    screen.print(terminal.text(f"Default ranker: {report.default}."))
    screen.print(terminal.text(f"The weights are in {report.folder}"), soft_wrap=True)
