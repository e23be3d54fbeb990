"""How well each word of a text can stand for each word of the names in an index."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kgrag.link.semantic.terms import EQUIVALENT, Alike, TermIndex
from kgrag.link.vectors import GRID, directions
from kgrag.text.encoder import Vectors
from kgrag.text.language import REMEMBERED_WORDS

_LEAST_LIKENESS = 0.55
_SCALE = EQUIVALENT / GRID**2


class Likeness:
    """A table of a block's positions by an index's words, up to 1 for a word and itself.

    The whole table has millions of cells, so only those that are asked for are computed.

    Args:
        lemmas: The block's distinct lemmas.
        vectors: One for each lemma, and the same in every block. Zero to match only variants.
        numbers: Each position's lemma. The last position is no word, and is like none.
    """

    def __init__(
        self, index: TermIndex, lemmas: Sequence[str], vectors: Vectors, numbers: NDArray[Any]
    ) -> None:
        self.width = len(index.word_vectors)
        self._index, self._lemmas = index, lemmas
        self._directions = directions(np.pad(vectors, ((0, 1), (0, 0))))
        self._rows = np.append(numbers[:-1], len(lemmas))
        variants = [
            (row, *pair) for row, lemma in enumerate(lemmas) for pair in index.variants(lemma)
        ]
        rows, words, self._variant_likeness = np.array(variants).reshape(-1, 3).T
        self._variant_rows, self._variant_words = rows.astype(np.intp), words.astype(np.intp)

    def between(self, positions: NDArray[Any], words: NDArray[Any]) -> Vectors:
        """The cells of these positions and words, whose shapes must broadcast together."""
        used = np.zeros(self.width, bool)
        used[words] = True
        column = np.cumsum(used) - 1
        table: Vectors = self._directions @ self._index.word_vectors[used].T
        table *= _SCALE
        variants = used[self._variant_words]
        table[self._variant_rows[variants], column[self._variant_words[variants]]] = (
            self._variant_likeness[variants]
        )
        return np.asarray(table.take(self._rows[positions] * table.shape[1] + column[words]))

    def strong(self) -> tuple[NDArray[np.intp], NDArray[np.intp], Vectors]:
        """The position, word and value of each cell that is high enough to look for a name."""
        remembered = self._index.alike
        known = [remembered.get(lemma) for lemma in self._lemmas]
        new = [row for row, alike in enumerate(known) if alike is None]
        found = dict(zip(new, self._alike(new), strict=True))
        if len(remembered) > REMEMBERED_WORDS:
            remembered.clear()
        remembered.update({self._lemmas[row]: alike for row, alike in found.items()})
        cells = [known[row] or found[row] for row in self._rows[:-1].tolist()]
        words, strength = map(np.concatenate, zip(*cells, strict=True))
        return np.repeat(np.arange(len(cells)), [len(cell[0]) for cell in cells]), words, strength

    def _alike(self, rows: list[int]) -> list[Alike]:
        table: Vectors = self._directions[rows] @ self._index.word_vectors.T
        found = []
        for row, cells in zip(rows, table, strict=True):
            cells *= _SCALE
            for word, likeness in self._index.variants(self._lemmas[row]):
                cells[word] = likeness
            (words,) = (cells >= _LEAST_LIKENESS).nonzero()
            found.append((words, cells[words]))
        return found
