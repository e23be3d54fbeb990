"""The flags for reading a table of notes, which `diagnose`, `train` and `evaluate` share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

from kgrag.cli.options import Group
from kgrag.core.options import Option
from kgrag.formats.cohort.layout import CohortLayout


def _option(name: str, help: str, metavar: str | None = None, type: Any = str | None) -> Option:
    return Option(help, metavar, name=name, type=type, default=getattr(CohortLayout, name))


_NOTES = (
    _option("group_by", "Read each one's notes as one case.", "patient|encounter"),
    _option(
        "before", "Read only notes before a date, a column's time, or 24h from the first.", "WHEN"
    ),
    _option("patient_column", "Default: subject_id, or the like.", "NAME"),
    _option("encounter_column", "Default: hadm_id, or the like.", "NAME"),
    _option("time_column", "Default: charttime, or the like.", "NAME"),
    _option("text_column", "Default: text.", "NAME"),
)
_LABELS = (
    _option(
        "mask_sections", "Hide the assessment, plan and diagnoses, which give the label.", type=bool
    ),
    _option("label_column", "Default: gold, labels, icd_code, or the like.", "NAME"),
    _option("labels", "A table of labels, such as diagnoses_icd.", "FILE", Path | None),
    _option("label_names", "The codes' titles, such as d_icd_diagnoses.", "FILE", Path | None),
    _option("principal", "Keep only each encounter's first diagnosis.", type=bool),
)

Notes = Annotated[CohortLayout, Group(CohortLayout, _NOTES, "Cohorts")]
LabelledNotes = Annotated[CohortLayout, Group(CohortLayout, _NOTES + _LABELS, "Cohorts")]
