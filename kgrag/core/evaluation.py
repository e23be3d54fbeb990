"""How well a job did on labelled cases."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from kgrag.core.record import NOT_IN_JSON, Record

if TYPE_CHECKING:
    from pathlib import Path

_TITLES = {
    "mrr": "MRR",
    "f1": "F1",
    "macro_f1": "Macro F1",
    "ece": "Calibration error",
    "brier": "Brier score",
    "true_passed": "True texts passed",
    "false_passed": "False texts passed",
}
_COLUMNS: Mapping[str, type] = {
    **dict.fromkeys(("case", "patient", "labels", "answer"), str),
    **dict.fromkeys(("probability", "right", "reciprocal_rank"), float),
    **dict.fromkeys(("found", "missed", "spurious", "groups", "failure"), str),
}


def title_of(name: str) -> str:
    """What a reader calls a measure."""
    if cut := re.fullmatch(r"(top|recall|ndcg)_(\d+)", name):
        return {"top": "Top-", "recall": "Recall at ", "ndcg": "nDCG at "}[cut[1]] + cut[2]
    return _TITLES.get(name, name.replace("_", " ").capitalize())


@dataclass(frozen=True, slots=True)
class Outcome(Record):
    """What happened on one case.

    Attributes:
        scores: Its part of each measure that is a mean over cases, such as "top_1" or "mrr".
        found, missed, spurious: For a set of answers: the labels that were given, those that were
            not, and the answers that match no label.
        probability: That of the first answer, if the job gives one.
        groups: Its subgroup by each column that was asked for.
        error: Why the job could not run on it. It then counts as wrong and unanswered.
    """

    id: str
    patient: str | None
    labels: tuple[str, ...]
    answer: str | None
    scores: Mapping[str, float] = field(default_factory=dict, hash=False)
    found: tuple[str, ...] | None = None
    missed: tuple[str, ...] = ()
    spurious: tuple[str, ...] = ()
    probability: float | None = None
    groups: Mapping[str, str] = field(default_factory=dict, hash=False)
    error: str | None = None

    @property
    def right(self) -> float:
        """Whether the first or only answer is right. A tie gives a fraction."""
        return self.scores.get("top_1", self.scores.get("accuracy", 0.0))


@dataclass(frozen=True, slots=True)
class Measure(Record):
    """A figure from 0 to 1, its 95% interval, and the number of cases that it rests on."""

    value: float
    low: float
    high: float
    cases: int


@dataclass(frozen=True, slots=True)
class Subgroup(Record):
    """The measures on the cases that have a `value` in the column `by`."""

    by: str
    value: str
    cases: int
    measures: Mapping[str, Measure] = field(hash=False)


@dataclass(frozen=True, slots=True)
class Band(Record):
    """Cases whose first answer has a probability from `low` to `high`, and how they fared."""

    low: float
    high: float
    cases: int
    probability: float
    accuracy: float


@dataclass(frozen=True, slots=True)
class LabelCounts(Record):
    """How the cases' labels were found in the graph. Each case counts each of its labels.

    Attributes:
        inexact: Read as a broader code, or by some of their words.
        missing: The graph has no such node, so that they always count as missed.
        without_findings: The graph has the disease, but no findings for it or for a subtype.
        commonest_missing: The missing labels that most cases have, with their counts.
    """

    total: int = 0
    inexact: int = 0
    missing: int = 0
    without_findings: int = 0
    commonest_missing: Mapping[str, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Evaluation(Record):
    """The result of `evaluate`.

    Attributes:
        calibration: Bands of probability, each a tenth wide.
        abstention: The cases that would still be answered, for each least probability.
        run: The versions, settings and checksums that it takes to repeat the run.
        outcomes: One for each case. `to_rows` gives them as a table.
    """

    job: str
    cases: int
    patients: int
    measures: Mapping[str, Measure] = field(hash=False)
    subgroups: tuple[Subgroup, ...] = ()
    calibration: tuple[Band, ...] = ()
    abstention: tuple[Band, ...] = ()
    labels: LabelCounts = LabelCounts()
    run: Mapping[str, Any] = field(default_factory=dict, hash=False)
    warnings: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = field(default=(), metadata=NOT_IN_JSON, repr=False)

    COLUMNS = _COLUMNS

    def to_rows(self) -> list[dict[str, Any]]:
        """A row for each case."""
        return [
            {
                "case": one.id,
                "patient": one.patient,
                "answer": one.answer,
                "probability": one.probability,
                "right": one.right,
                "reciprocal_rank": one.scores.get("mrr"),
                **{
                    name: "; ".join(getattr(one, name) or ()) or None
                    for name in ("labels", "found", "missed", "spurious")
                },
                "groups": "; ".join(f"{by}={value}" for by, value in one.groups.items()) or None,
                "failure": one.error,
            }
            for one in self.outcomes
        ]

    def plot(self, path: str | Path | None = None) -> Any:
        """The measures as a matplotlib `Figure`, also saved if a .png, .svg or .pdf is named."""
        from kgrag.render.plots import plot

        return plot(self, path)
