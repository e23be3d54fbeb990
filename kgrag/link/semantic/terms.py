"""The names of one type of node, indexed by their words and by their meaning."""

from __future__ import annotations

import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from kgrag.core import progress
from kgrag.core.schema import identifier
from kgrag.graph import columns
from kgrag.graph.store import Store, derived
from kgrag.link.dictionary import Dictionary, is_symbol
from kgrag.link.lexicon import KINDS
from kgrag.link.semantic.neighbours import Neighbours, write_neighbours
from kgrag.link.vectors import GRID, directions, load_vectors
from kgrag.link.wording import Wording
from kgrag.text.encoder import Vectors
from kgrag.text.language import REMEMBERED_WORDS

Item = TypeVar("Item")
Alike: TypeAlias = tuple[NDArray[np.intp], Vectors]
"""Some words of an index, and how well one lemma can stand for each."""

WIDTH = 8
"""The most words of a name or a phrase that are compared. 97% of HPO's names have no more."""
SAME_ROOT = 0.95
EQUIVALENT = 0.9
LEAST_NEEDED = 0.2
"""A lighter word of a name is optional."""

_VERSION = 1


def clipped(items: Sequence[Item]) -> list[Item]:
    """At most `WIDTH` of the items, keeping both ends."""
    return [*items[: WIDTH - 1], items[-1]] if len(items) > WIDTH else list(items)


class TermIndex:
    """Arrays with one entry a term, and one entry a word of the terms' vocabulary.

    Word 0 pads short terms: it has no weight, and is like no word.

    Attributes:
        rows: Each term's row in the lexicon.
        words: Each term's words, with shape (terms, WIDTH).
        weights: How much each word counts in a name. Optional words count for little.
        strict: Words with no near equivalent: numbers, letters and people's names.
    """

    def __init__(self, store: Store, dictionary: Dictionary, wording: Wording, type: str) -> None:
        self.type = type
        self.lexicon = lexicon = dictionary.lexicon
        self._wording = wording
        stamp = f"{lexicon.stamp}-{load_vectors().digest}"
        folder = derived(
            store,
            f"terms-{_VERSION}-{identifier(type)}-{store.type_names.index(type)}-{stamp}",
            lambda at: _build(at, store, dictionary, wording, type),
        )
        self.neighbours = Neighbours(folder)
        self.rows: NDArray[np.int32] = columns.load_array(folder, "rows")
        self.words: NDArray[np.int32] = columns.load_array(folder, "words")
        self.weights: NDArray[np.float32] = columns.load_array(folder, "weights")
        self.strict: NDArray[np.bool_] = columns.load_array(folder, "strict")
        self.sides: NDArray[np.int64] = columns.load_array(folder, "sides")
        self.nodes: NDArray[np.int32] = lexicon.nodes[self.rows]
        self.kinds: NDArray[np.int8] = lexicon.kinds[self.rows]
        self._by_row = columns.load_array(folder, "by_row")
        self._sorted_rows = self.rows[self._by_row]
        self._centres = columns.load_array(folder, "node_vectors")
        self._centre_of = columns.load_array(folder, "node_number")
        self.word_vectors: Vectors = columns.load_array(folder, "word_vectors")
        self._anchored = columns.load_array(folder, "anchored")
        self._anchor_bounds = columns.load_array(folder, "anchor_bounds")
        lemmas = (folder / "vocabulary.txt").read_text(encoding="utf-8").split("\n")
        self.numbers = dict(zip(lemmas, range(len(lemmas)), strict=True))
        roots = (folder / "roots.txt").read_text(encoding="utf-8").split("\n")
        self._root_order = sorted(range(len(roots)), key=roots.__getitem__)
        self._root_of = roots.__getitem__
        self.among = cache(self._among)
        """Whether each word of the vocabulary is one of some lemmas."""
        self._contraries = lru_cache(maxsize=REMEMBERED_WORDS)(self._find_contraries)
        self.variants = lru_cache(maxsize=REMEMBERED_WORDS)(self._find_variants)
        """A lemma's equivalents and words of the same root, each with a fixed similarity."""
        self.alike: dict[str, Alike] = {}
        """What `Likeness` has found for recent lemmas."""

    def _among(self, lemmas: frozenset[str]) -> NDArray[np.bool_]:
        among = np.zeros(len(self.numbers), bool)
        among[[self.numbers[lemma] for lemma in lemmas if lemma in self.numbers]] = True
        return among

    def of_rows(self, rows: NDArray[Any]) -> NDArray[Any]:
        """The terms that are in these rows of the lexicon."""
        return np.asarray(self._by_row[np.searchsorted(self._sorted_rows, rows)])

    def node_vectors(self, terms: NDArray[Any]) -> Vectors:
        """For each term, the direction of all its node's names together."""
        return np.asarray(self._centres[self._centre_of[terms]])

    def anchored_on(self, words: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Pairs of a position in `words` and a multi-word term that has it as its rarest word."""
        first = self._anchor_bounds[words]
        counts = self._anchor_bounds[words + 1] - first
        which = np.repeat(np.arange(len(words)), counts)
        return which, self._anchored[
            np.arange(len(which)) + (first - counts.cumsum() + counts)[which]
        ]

    def contraries(self, lemmas: Sequence[str]) -> NDArray[np.intp]:
        """For each lemma and then for no word, up to two words of the opposite meaning, or -1."""
        return np.array([*map(self._contraries, lemmas), (-1, -1)])

    def _find_contraries(self, lemma: str) -> tuple[int, ...]:
        known = [self.numbers[w] for w in self._wording.contraries(lemma) if w in self.numbers]
        return (*known, -1, -1)[:2]

    def _find_variants(self, lemma: str) -> tuple[tuple[int, float], ...]:
        equivalents = self._wording.equivalents.get(lemma, ())
        variants = {self.numbers[word]: EQUIVALENT for word in equivalents if word in self.numbers}
        root = self._wording.root(lemma)
        first = bisect.bisect_left(self._root_order, root, key=self._root_of)
        last = bisect.bisect_right(self._root_order, root, first, key=self._root_of)
        variants |= dict.fromkeys(self._root_order[first:last], SAME_ROOT)
        if lemma in self.numbers:
            variants[self.numbers[lemma]] = 1.0
        return tuple(variants.items())


def _build(folder: Path, store: Store, dictionary: Dictionary, wording: Wording, type: str) -> None:
    lexicon = dictionary.lexicon
    rows = np.flatnonzero(store.catalog.type_codes[lexicon.nodes] == store.type_names.index(type))
    with progress.task(f"Indexing the meanings of {len(rows):,} {type} names"):
        names = lexicon.texts.take(rows).to_pylist()
        numbers = {"": 0}
        words = np.zeros((len(rows), WIDTH), np.int32)
        for term, name in zip(words, names, strict=True):
            content = clipped(wording.content(name))
            term[: len(content)] = [numbers.setdefault(lemma, len(numbers)) for lemma in content]
        vectors = load_vectors().of(numbers)
        vectors[0] = 0
        weights = _save_vocabulary(folder, list(numbers), vectors, dictionary, wording)
        # Symbols, bare eponyms and findings that HPO lacks are matched by spelling alone.
        worded = ~np.array([is_symbol(name) for name in names], bool) & (words[:, 0] > 0)
        worded &= lexicon.kinds[rows] != KINDS.index("eponym")
        worded &= ~lexicon.outlying[lexicon.nodes[rows]] | (type != "phenotype")
        meanings = directions(sum(vectors[column] for column in words.T) + np.zeros(1, np.float32))
        order = write_neighbours(folder, meanings, worded)
        rows, words, worded, meanings = rows[order], words[order], worded[order], meanings[order]
        keys, node_number = np.unique(lexicon.nodes[rows], return_inverse=True)
        node_vectors = np.zeros((len(keys), vectors.shape[1]), np.float32)
        np.add.at(node_vectors, node_number[worded], meanings[worded])
        columns.save_arrays(
            folder,
            rows=rows.astype(np.int32),
            by_row=np.argsort(rows),
            words=words,
            node_number=node_number,
            node_vectors=directions(node_vectors),
        )
        _save_anchors(folder, words, weights, worded & (words[:, 1] > 0))


def _save_vocabulary(
    folder: Path, lemmas: list[str], vectors: Vectors, dictionary: Dictionary, wording: Wording
) -> Vectors:
    strict = np.array([dictionary.speller.is_strict(lemma) for lemma in lemmas])
    weights: Vectors = np.clip(np.linalg.norm(vectors, axis=1) / GRID, 0.5, 2.0).astype(np.float32)
    weights[[lemma in wording.optional for lemma in lemmas]] = 0.1
    weights[0], strict[0] = 0, False
    (folder / "vocabulary.txt").write_text("\n".join(lemmas), encoding="utf-8")
    (folder / "roots.txt").write_text("\n".join(map(wording.root, lemmas)), encoding="utf-8")
    columns.save_arrays(
        folder,
        weights=weights,
        strict=strict,
        sides=np.array([wording.sides(lemma) for lemma in lemmas], np.int64),
        word_vectors=directions(vectors * ~strict[:, None]),
    )
    return weights


def _save_anchors(
    folder: Path, words: NDArray[np.int32], weights: Vectors, wanted: NDArray[np.bool_]
) -> None:
    uses = np.bincount(words.ravel(), minlength=len(weights)) / np.maximum(weights, 1e-6) ** 3
    uses[0] = np.inf
    terms = np.flatnonzero(wanted)
    anchors = words[terms, uses[words[terms]].argmin(axis=1)]
    order = np.argsort(anchors, kind="stable")
    bounds = np.searchsorted(anchors[order], np.arange(len(weights) + 1))
    columns.save_arrays(folder, anchored=terms[order], anchor_bounds=bounds)
