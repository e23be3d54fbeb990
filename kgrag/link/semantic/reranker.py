"""A transformer of the user's choice, such as SapBERT, beside the linker's own vectors."""

from __future__ import annotations

import hashlib
from pathlib import Path

import numpy as np

from kgrag.core import progress, settings
from kgrag.core.errors import InputError
from kgrag.graph import columns
from kgrag.io import folders
from kgrag.link.semantic import candidates
from kgrag.link.semantic.blocks import Block
from kgrag.link.semantic.candidates import Candidates
from kgrag.link.semantic.terms import TermIndex
from kgrag.link.vectors import GRID, cosines, directions
from kgrag.text.encoder import Encoder, Vectors, named_encoder

# Vectors are cached in groups of names. A group ends at a name whose hash is a multiple of this,
# so a graph that gains or loses a few names still shares nearly all groups with the old one.
_GROUP = 256
_PROBE = "ventricular septal defect"
_SAME_MODEL = 0.99
_CALIBRATION_TERMS = 200
_LEAST_REVIEWED = 0.75
_NEIGHBOURS = 3


class EncoderReranker:
    """Adds the encoder's own nearest names, and averages its cosines with the linker's."""

    def __init__(self, index: TermIndex, name: str) -> None:
        self._index = index
        self._encoder = named_encoder(name)
        names = [text.lower() for text in index.lexicon.texts.take(index.rows).to_pylist()]
        self._vectors = _embedded(self._encoder, names)
        # The scorer learned the linker's scale, so the encoder's distances are stretched to it.
        own, theirs = (self._spacing(each) for each in (index.neighbours.vectors, self._vectors))
        self._stretch = own / theirs if own > 0 and theirs > 0 else 1.0

    def _spacing(self, vectors: Vectors) -> float:
        """The usual distance from a name to the nearest name of another node."""
        nodes = self._index.nodes
        some = np.arange(len(nodes))[:: max(1, len(nodes) // _CALIBRATION_TERMS)]
        table = np.where(nodes[some, None] == nodes, 0, vectors[some] @ vectors.T)
        return 1 - float(np.median(table.max(axis=1))) / GRID**2

    def review(self, block: Block, pairs: Candidates, *, lone: bool) -> Candidates:
        """The candidates again. Only whole segments and promising phrases are encoded."""
        whole = candidates.segments(block, lone=lone)
        phrases, numbers = np.unique(
            np.r_[whole, pairs.positions[pairs.cosines >= _LEAST_REVIEWED]],
            axis=0,
            return_inverse=True,
        )
        words = block.note.words
        texts = [" ".join(words[block.places[at]].text for at in row[row >= 0]) for row in phrases]
        queries = directions(self._encoder.encode([text.lower() for text in texts]))
        count = min(_NEIGHBOURS, len(self._vectors))
        table = queries[numbers.ravel()[: len(whole)]] @ self._vectors.T
        nearest = np.argpartition(-table, count - 1)[:, :count]
        added = candidates.paired(block, self._index, nearest.ravel(), whole.repeat(count, axis=0))
        added = added.select(self._index.neighbours.is_searched(added.terms))
        pairs = candidates.joined([pairs, added])
        number_of = {row.tobytes(): number for number, row in enumerate(phrases)}
        asked = np.array([number_of.get(row.tobytes(), -1) for row in pairs.positions], np.intp)
        theirs = 1 - self._stretch * (1 - cosines(queries[asked], self._vectors[pairs.terms]))
        averaged = np.where(
            (asked < 0) | (pairs.hits >= 0), pairs.cosines, (pairs.cosines + theirs) / 2
        )
        return Candidates(pairs.terms, pairs.positions, pairs.hits, averaged.astype(np.float32))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _embedded(encoder: Encoder, names: list[str]) -> Vectors:
    """The names' directions. They are cached outside the graph, so that graphs share them."""
    root = settings.home() / "vectors" / _digest(encoder.name)
    _check_model(root, encoder)
    distinct = sorted(set(names))
    ends = [at + 1 for at, name in enumerate(distinct[:-1]) if int(_digest(name), 16) % _GROUP == 0]
    groups = [distinct[a:b] for a, b in zip([0, *ends], [*ends, len(distinct)], strict=True)]
    places = [root / _digest("\n".join(group)) for group in groups]
    missing = [(at, group) for at, group in zip(places, groups, strict=True) if not at.is_dir()]
    if total := sum(len(group) for _, group in missing):
        with progress.task(f"Embedding {total:,} names with {encoder.name}, once", total) as done:
            for place, group in missing:
                _store(place, encoder, group)
                done(len(group))
    vectors = np.concatenate([columns.load_array(place, "vectors") for place in places])
    rows = {name: row for row, name in enumerate(distinct)}
    return vectors[[rows[name] for name in names]].astype(np.float32)


def _store(place: Path, encoder: Encoder, texts: list[str]) -> None:
    def fill(folder: Path) -> None:
        columns.save_arrays(folder, vectors=directions(encoder.encode(texts)).astype(np.int16))

    folders.cached(place, fill)


def _check_model(root: Path, encoder: Encoder) -> None:
    """A name can come to hold another model, as when a folder is overwritten."""
    _store(root / "probe", encoder, [_PROBE])
    then = columns.load_array(root / "probe", "vectors").astype(np.float32)
    now = directions(encoder.encode([_PROBE]))
    if then.shape != now.shape or cosines(then, now)[0] < _SAME_MODEL:
        raise InputError(
            f"The vectors in {root} were made by an earlier model called {encoder.name!r} "
            f"({then.shape[1]} numbers a name), and not by the one that has that name now "
            f"({now.shape[1]} numbers). Delete that folder to embed the names again."
        )
