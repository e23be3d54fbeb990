"""The options for reading a table of notes, which `diagnose`, `train` and `evaluate` share."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from kgrag.formats.cohort.layout import CohortLayout

__all__ = ["CohortLayout", "options", "options_without_labels"]


def _option(kind: Any, help: str, metavar: str | None = None) -> tuple[Any, str, str | None]:
    return kind, help, metavar


_NOTES = {
    "group_by": _option(str | None, "Read each one's notes as one case.", "patient|encounter"),
    "before": _option(
        str | None, "Read only notes before a date, a column's time, or 24h from the first.", "WHEN"
    ),
    "mask_sections": _option(
        bool, "Hide the assessment, plan and diagnoses, which give the label."
    ),
    "patient_column": _option(str | None, "Default: subject_id, or the like.", "NAME"),
    "encounter_column": _option(str | None, "Default: hadm_id, or the like.", "NAME"),
    "time_column": _option(str | None, "Default: charttime, or the like.", "NAME"),
    "text_column": _option(str | None, "Default: text.", "NAME"),
}
_LABELS = {
    "label_column": _option(str | None, "Default: gold, labels, icd_code, or the like.", "NAME"),
    "labels": _option(Path | None, "A table of labels, such as diagnoses_icd.", "FILE"),
    "label_names": _option(Path | None, "The codes' titles, such as d_icd_diagnoses.", "FILE"),
    "principal": _option(bool, "Keep only each encounter's first diagnosis."),
}


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for notes and labels, which it receives as `layout`."""
    return _extended(command, _NOTES | _LABELS)


def options_without_labels(command: Callable[..., None]) -> Callable[..., None]:
    """As `options`, for a command that reads no labels."""
    return _extended(command, _NOTES)


def _extended(
    command: Callable[..., None], shared: dict[str, tuple[Any, str, str | None]]
) -> Callable[..., None]:
    own = inspect.signature(command, eval_str=True).parameters
    parameters = [parameter for parameter in own.values() if parameter.name != "layout"]
    for name, (kind, help, metavar) in shared.items():
        flag = f"--{name.replace('_', '-')}"
        option = typer.Option(flag, help=help, metavar=metavar, rich_help_panel="Cohorts")
        parameters.append(
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=getattr(CohortLayout, name),
                annotation=Annotated[kind, option],
            )
        )

    @functools.wraps(command)
    def extended(**arguments: Any) -> None:
        layout = CohortLayout(**{name: arguments.pop(name) for name in shared})
        command(**arguments, layout=layout)

    extended.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    extended.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return extended
