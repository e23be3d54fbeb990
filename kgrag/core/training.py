"""How a ranker is to be trained, and what came of it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path

from kgrag.core.errors import InputError
from kgrag.core.record import Record


@dataclass(frozen=True, slots=True)
class Training:
    """The settings that every kind of training shares.

    Attributes:
        minutes: The time limit. A run that ends before it is repeatable from its seed.
        device: A torch device. By default a GPU if there is one, else the CPU.
        output: A folder for the weights, in place of the one that the graph reads its own from.
    """

    seed: int = 0
    minutes: float = 20.0
    device: str | None = None
    output: Path | None = None

    def __post_init__(self) -> None:
        if not 0 < self.minutes < math.inf:
            raise InputError(f"The time limit must be above 0 minutes, not {self.minutes}.")
        if not 0 <= self.seed < 2**32:
            raise InputError(f"The seed must be from 0 to {2**32 - 1}, not {self.seed}.")


@dataclass(frozen=True, slots=True)
class Validation(Record):
    """How one ranker did on held-out `cases` of a `subject`, such as a relation."""

    subject: str
    ranker: str
    measure: str
    value: float
    cases: int


@dataclass(frozen=True, slots=True)
class TrainingReport(Record):
    """The result of `train`. `default` says which ranker is now used unless another is named."""

    task: str
    folder: str
    default: str
    validation: tuple[Validation, ...] = ()
    warnings: tuple[str, ...] = ()
