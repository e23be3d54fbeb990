import numpy as np
import pytest

from kgrag.link.linker import Linker
from kgrag.link.semantic.likeness import Likeness
from kgrag.link.semantic.terms import EQUIVALENT
from kgrag.link.vectors import load_vectors

LEMMAS = ["seizure", "kidney", "small", "qzxv"]
NUMBERS = np.array([0, 1, 2, 1, 3, 0])


@pytest.fixture(scope="module")
def index(rare_store):
    return Linker(rare_store).reader().matcher("phenotype").index


def whole_table(index):
    """Each position against each word, by plain cosines. The last position is no word."""
    own, others = (
        rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
        for rows in (load_vectors().of(LEMMAS), index.word_vectors)
    )
    table = EQUIVALENT * own @ others.T
    for row, lemma in enumerate(LEMMAS):
        for word, likeness in index.variants(lemma):
            table[row, word] = likeness
    return np.vstack([table[NUMBERS[:-1]], np.zeros(len(others))])


def test_the_cells_that_are_asked_for_are_those_of_the_whole_table(index):
    likeness = Likeness(index, LEMMAS, load_vectors().of(LEMMAS), NUMBERS)
    positions = np.array([0, 1, 3, 4, -1])[:, None]
    words = np.array([0, *(index.numbers[word] for word in ("renal", "kidney", "fit", "small"))])
    cells = likeness.between(positions, words)
    assert cells == pytest.approx(whole_table(index)[positions, words], abs=0.005)
    assert (cells[1, 2], cells[-1].max()) == (1, 0)


def test_the_strong_cells_are_the_same_when_they_are_remembered(index):
    table = whole_table(index)
    for _ in range(2):
        at, words, strength = Likeness(index, LEMMAS, load_vectors().of(LEMMAS), NUMBERS).strong()
        assert strength == pytest.approx(table[at, words], abs=0.005)
        assert set(zip(*np.nonzero(table > 0.56), strict=True)) <= set(zip(at, words, strict=True))
        assert strength.min() >= 0.55
