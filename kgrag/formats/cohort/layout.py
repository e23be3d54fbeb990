"""How a table of notes is laid out."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from kgrag.core.errors import InputError

if TYPE_CHECKING:
    from kgrag.formats.cohort.columns import Source


@dataclass(frozen=True, kw_only=True, eq=False)
class CohortLayout:
    """How to read a table of notes. A column that is not named is sought by its usual names.

    Attributes:
        labels: A table of labels, such as diagnoses_icd, to join by encounter or by patient.
        label_names: A table of codes and their titles, such as d_icd_diagnoses.
        principal: Keep only the first diagnosis of each encounter.
        group_by: Read the notes of each patient or encounter as one case.
        before: Read only notes before a time ("2180-07-23"), within a time of the case's first
            note ("24h"), or before the time in a column.
        mask_sections: Hide the assessment, plan, diagnoses and other sections that give the label.
    """

    patient_column: str | None = None
    encounter_column: str | None = None
    time_column: str | None = None
    text_column: str | None = None
    label_column: str | None = None
    labels: Source | None = field(default=None, repr=False)
    label_names: Source | None = field(default=None, repr=False)
    principal: bool = False
    group_by: Literal["patient", "encounter"] | None = None
    before: str | None = None
    mask_sections: bool = False

    def __post_init__(self) -> None:
        if self.group_by not in (None, "patient", "encounter"):
            raise InputError(
                f"Notes cannot be grouped by {self.group_by!r}. Group by patient or encounter, "
                "and name its column with --patient-column or --encounter-column."
            )

    def chosen(self) -> dict[str, Any]:
        """The settings that differ from the defaults."""
        values = {each.name: getattr(self, each.name) for each in fields(CohortLayout)}
        return {name: v for name, v in values.items() if v is not None and v is not False}
