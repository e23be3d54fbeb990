"""`kgrag train`: learn a graph's own weights, for paths or for diagnosis."""

from __future__ import annotations

import warnings
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from kgrag.cli import options, terminal
from kgrag.core.errors import InputError, import_extra
from kgrag.core.training import Training, TrainingReport

_TASKS = ("paths", "diagnosis")
_DEFAULTS = Training()


def command(
    *,
    task: Annotated[
        str | None,
        typer.Option(metavar="paths|diagnosis", help="Default: paths; with --cases, diagnosis."),
    ] = None,
    relation: Annotated[
        list[str] | None,
        typer.Option(metavar="R", help="Learn to predict this relation. May be repeated."),
    ] = None,
    cases: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Cases with findings and a known diagnosis in 'gold'."),
    ] = None,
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
) -> None:
    """Train a ranker on a graph's own edges, or on labelled cases. The graph then uses it."""
    training = Training(
        seed=seed, minutes=minutes, device=device, output=output and output.resolve()
    )
    task = task or ("diagnosis" if cases else "paths")
    if task not in _TASKS:
        raise InputError(f"No task {task!r}. The tasks are: {', '.join(_TASKS)}.")
    if task == "paths" and cases:
        raise InputError("--cases trains diagnosis. Leave it out, or leave out --task paths.")
    if task == "diagnosis" and (relation or also):
        raise InputError("--relation and --also train paths. Leave them out to train diagnosis.")
    with warnings.catch_warnings():
        # PyG uses parts of torch that are deprecated, which a user can do nothing about.
        warnings.simplefilter("ignore", FutureWarning)
        for module in ("torch", "onnxscript", "torch_geometric"):
            import_extra(module, "train")
    if task == "paths":
        report = _train_paths([graph, *(also or ())], relation or [], training)
    else:
        report = _train_diagnosis(graph, cases, training)
    terminal.show(report, _draw, as_json=as_json)


def _train_paths(graphs: list[str | None], words: list[str], training: Training) -> TrainingReport:
    from kgrag.engine import open_graph
    from kgrag.rank.gnn.training import train_paths

    with ExitStack() as opened:
        stores = [opened.enter_context(closing(open_graph(name))) for name in dict.fromkeys(graphs)]
        return train_paths(stores, training, [stores[0].schema.find_relation(w) for w in words])


def _train_diagnosis(graph: str | None, cases: Path | None, training: Training) -> TrainingReport:
    from kgrag.cli.cases import read_cases
    from kgrag.engine import Engine, open_graph
    from kgrag.rank.differential.training import train_diagnosis

    with closing(open_graph(graph)) as store:
        labelled = [] if cases is None else read_cases(Engine(store), cases)
        return train_diagnosis(store, labelled, training)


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
    screen.print(terminal.text(f"Default ranker: {report.default}."))
    screen.print(terminal.text(f"The weights are in {report.folder}"), soft_wrap=True)
