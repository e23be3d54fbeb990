"""The scores of one question's edges and paths."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats
from kgrag.rank.counting import Paths
from kgrag.rank.expansion import Neighbourhood
from kgrag.rank.question import Question, is_mechanism


class Scoring:
    """Scores by the degree-weighted path count."""

    rescores = False
    """Whether `paths` gives other scores than the sums of `edges`."""

    def __init__(self, question: Question, around: Neighbourhood, types: Sequence[str]) -> None:
        self._around = around
        ends = [*question.source_types]
        if len(question.answer_types) == 1:
            ends += question.answer_types
        self._barred = np.array([question.mechanism and not is_mechanism(t, ends) for t in types])

    def edges(self, edges: Keys, hop: int, length: int) -> Floats:
        """The scores of edges at one hop of paths of one length; -inf if no such path counts."""
        scores = self._edges(edges, hop, length)
        if hop < length - 1 and self._barred.any():
            barred = self._barred[self._around.types[self._around.edges.target[edges]]]
            return np.where(barred, -np.inf, scores)
        return scores

    def paths(self, paths: Paths) -> Floats:
        """The final scores of all the paths to some answers."""
        return paths.scores(self._edges)

    def _edges(self, edges: Keys, hop: int, length: int) -> Floats:
        return self._around.dwpc[edges]
