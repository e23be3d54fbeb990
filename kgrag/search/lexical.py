"""BM25 over lists of terms, computed by bm25s and memory-mapped."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import bm25s
import numpy as np
from numpy.typing import NDArray

_K1, _B = 1.5, 0.75
_NO_TERMS = ["-"]  # bm25s divides by the texts' mean length, so none may be empty.


def write_lexical(folder: Path, texts: Iterable[Sequence[str]]) -> None:
    """Index some texts, each given as its terms."""
    vocabulary: dict[str, int] = {}
    numbered = [
        [vocabulary.setdefault(term, len(vocabulary)) for term in terms or _NO_TERMS]
        for terms in texts
    ]
    index = bm25s.BM25(k1=_K1, b=_B)
    index.index((numbered, vocabulary), create_empty_token=False, show_progress=False)
    index.save(folder, show_progress=False)


class LexicalIndex:
    """The index that `write_lexical` left in a folder."""

    def __init__(self, folder: Path) -> None:
        index = bm25s.BM25.load(folder, mmap=True, show_progress=False)
        self._vocabulary: dict[str, int] = index.vocab_dict
        self._weights, self._rows, self._bounds = (
            np.asarray(index.scores[name]) for name in ("data", "indices", "indptr")
        )
        self.size: int = index.scores["num_docs"]

    def __contains__(self, term: str) -> bool:
        return term in self._vocabulary

    def scores(self, query: Mapping[str, float]) -> NDArray[np.float32]:
        """Every text's BM25 score for weighted terms, which bm25s's own search cannot take."""
        scores = np.zeros(self.size, np.float32)
        for term, weight in query.items():
            postings = self._postings(term)
            scores[self._rows[postings]] += weight * self._weights[postings]
        return scores

    def coverages(self, terms: Collection[str]) -> NDArray[np.float32]:
        """The share of some terms, weighed by their rarity, that each text has."""
        shares = np.zeros(self.size, np.float32)
        total = sum(map(self.rarity, terms))
        for term in terms:
            shares[self._rows[self._postings(term)]] += self.rarity(term) / total
        return shares

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency, which is greatest for one that no text has."""
        return math.log((self.size + 1) / (self._count(term) + 0.5))

    def weights(self, terms: Sequence[str]) -> dict[str, float]:
        """How much each term says of a text that has these terms."""
        counts = Counter(terms).items()
        return {term: self.rarity(term) * count / (count + _K1) for term, count in counts}

    def _postings(self, term: str) -> slice:
        column = self._vocabulary.get(term)
        return slice(0, 0) if column is None else slice(*self._bounds[column : column + 2].tolist())

    def _count(self, term: str) -> int:
        postings = self._postings(term)
        return int(postings.stop - postings.start)


def highest(scores: NDArray[Any], count: int) -> NDArray[np.intp]:
    """The positions of the highest scores above 0, best first. Ties break by position."""
    floor = np.partition(scores, -count)[-count] if len(scores) > count else 0
    rows = np.flatnonzero(scores >= floor if floor > 0 else scores > 0)
    return rows[np.argsort(-scores[rows], kind="stable")][:count]


def scaled(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """BM25 scores as shares of the highest."""
    return scores / (scores.max(initial=0) or np.float32(1))
