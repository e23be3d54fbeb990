"""The chance that a document reports a drug as a cause of a condition.

A linear model scores each pair's words. A small network then sets that score beside the pair's
counts and the scores of its rivals, since an abstract that names five drugs usually blames one.
`scripts/train_harms.py` fits both.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kgrag.mine.features import Pair

Floats: TypeAlias = NDArray[np.float64]

WEIGHTS = Path(__file__).with_name("harms.npz")
_NO_RIVAL = -4.0


@dataclass(frozen=True)
class Classifier:
    """Fitted weights.

    Attributes:
        words: The weight of each feature in `Pair.words`.
        hidden: Shape (inputs + 1, units), for the columns of `inputs` and a bias.
        output: Shape (units + 1,).
    """

    words: Mapping[str, float]
    hidden: Floats
    output: Floats

    def weight(self, features: Iterable[str]) -> float:
        """The linear model's score, less its bias."""
        # A set's order varies between runs, and with it the last digits of a sum.
        return sum(self.words.get(feature, 0.0) for feature in sorted(features))

    def chances(self, pairs: Sequence[Pair]) -> Floats:
        """A probability for each of one document's pairs."""
        if not pairs:
            return np.empty(0)
        rows = inputs(pairs, np.array([self.weight(pair.words) for pair in pairs]))
        units = np.tanh(rows @ self.hidden[:-1] + self.hidden[-1])
        return np.asarray(0.5 + 0.5 * np.tanh((units @ self.output[:-1] + self.output[-1]) / 2))

    def save(self, file: Path) -> None:
        """Write the weights where `load_classifier` can read them."""
        np.savez_compressed(
            file,
            words=np.frombuffer("\n".join(self.words).encode(), np.uint8),
            weights=np.array(list(self.words.values()), np.float16),
            hidden=self.hidden.astype(np.float32),
            output=self.output.astype(np.float32),
        )


def inputs(pairs: Sequence[Pair], scores: Floats) -> Floats:
    """The network's inputs for one document's pairs, given their linear scores."""
    columns = [scores, scores - scores.max()]
    for ids in ([pair.drug.id for pair in pairs], [pair.condition.id for pair in pairs]):
        groups = np.unique(ids, return_inverse=True)[1]
        rival = np.full(len(pairs), _NO_RIVAL)
        best = np.zeros(len(pairs))
        for group in range(groups.max() + 1):
            members = np.flatnonzero(groups == group)
            ranked = members[np.argsort(-scores[members], kind="stable")]
            best[members] = rival[members] = scores[ranked[0]]
            rival[ranked[0]] = scores[ranked[1]] if len(ranked) > 1 else _NO_RIVAL
        columns += [rival, scores - best, best - scores.max()]
    counts = np.array([list(pair.counts.values()) for pair in pairs], np.float64)
    return np.column_stack([*columns, counts])


@cache
def load_classifier() -> Classifier:
    """The shipped classifier."""
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        words = stored["words"].tobytes().decode().split("\n")
        return Classifier(
            dict(zip(words, stored["weights"].tolist(), strict=True)),
            stored["hidden"].astype(np.float64),
            stored["output"].astype(np.float64),
        )
