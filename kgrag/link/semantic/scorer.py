"""The learned scorer: from a candidate's features to the chance that it is right."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kgrag.link.semantic.features import Features
from kgrag.link.vectors import WEIGHTS


@dataclass(frozen=True)
class Scorer:
    """A network with one hidden layer, trained by `scripts/train_scorers.py`.

    `hidden` has a row for each of the features in `names`, and a last one for the bias.
    """

    names: tuple[str, ...]
    hidden: NDArray[np.float64]
    output: NDArray[np.float64]

    def probabilities(self, features: Features) -> NDArray[np.float64]:
        """A probability for each candidate."""
        inputs = np.stack([features[name] for name in self.names], axis=1).astype(np.float64)
        units = np.maximum(inputs @ self.hidden[:-1] + self.hidden[-1], 0)
        return np.asarray(0.5 + 0.5 * np.tanh((units @ self.output[:-1] + self.output[-1]) / 2))

    def save(self, file: Path) -> None:
        """Write the weights where `load_scorer` can read them."""
        np.savez(file, names=np.array(self.names), hidden=self.hidden, output=self.output)


def scorer_file(type: str) -> Path:
    """Findings have a scorer of their own. That of diseases serves for any other type."""
    return WEIGHTS / f"{'phenotype' if type == 'phenotype' else 'disease'}_scorer.npz"


@cache
def load_scorer(type: str) -> Scorer:
    """The shipped scorer for a type of node."""
    with np.load(scorer_file(type), allow_pickle=False) as stored:
        return Scorer(tuple(stored["names"].tolist()), stored["hidden"], stored["output"])
