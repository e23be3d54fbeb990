"""How alike terms are beyond the hierarchy: by the diseases that they share, and by their words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import sparse

from kgrag.core.findings import vocabulary
from kgrag.diagnose.finding_index import FindingIndex, strength
from kgrag.diagnose.matrices import incidence, unit_rows
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats

_DIMENSIONS = 160
_POWER_ITERATIONS = 2
# Each term's vector includes its ancestors', so a term that no disease has still gets one.
_INHERITED = 0.4
_DEFINITION_WEIGHT = 0.3
# Cutting words short is a stemmer that also joins "microcephaly" and "microcephalic".
_STEM_LETTERS = 8
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class CoOccurrence:
    """Unit vectors that are close for terms found in the same diseases, and for those diseases."""

    terms: Floats
    diseases: Floats


@dataclass(frozen=True)
class TfIdf:
    """Unit TF-IDF rows over one vocabulary: for terms, and for diseases' names and definitions."""

    terms: sparse.csr_array
    names: sparse.csr_array
    definitions: sparse.csr_array


def find_co_occurrence(index: FindingIndex) -> CoOccurrence:
    """Latent semantic analysis of diseases by terms, with a seeded randomised SVD."""
    weighted = sparse.diags_array(index.information) @ index.reach
    matrix = unit_rows(weighted.T.tocsr())
    width = min(_DIMENSIONS, *matrix.shape)
    sketch = np.random.default_rng(0).standard_normal((matrix.shape[0], width), np.float32)
    for _ in range(_POWER_ITERATIONS):
        sketch = np.linalg.qr(matrix @ (matrix.T @ sketch)).Q
    projected = matrix.T @ sketch
    # Halfway to whitening, so that the broadest directions do not drown the rest.
    energy, axes = np.linalg.eigh((projected.T @ projected).astype(float))
    own = _unit(projected @ (axes / np.maximum(energy, 1e-6) ** 0.25).astype(np.float32))
    inherited = index.ancestors.copy()
    inherited.data = _INHERITED ** (inherited.data - 1)
    terms = _unit(inherited @ own)
    features = index.features.copy()
    features.data = strength(features.data) * index.information[features.indices]
    return CoOccurrence(terms, _unit(features @ terms))


def read_tf_idf(nodes: pa.Table, index: FindingIndex) -> TfIdf:
    """Count the words of the catalog's names, synonyms and definitions."""
    stems: dict[str, int] = {}
    cells = []
    for keys in (index.terms, index.diseases):
        table = nodes.select(["name", "synonyms", "definition"]).take(keys)
        names = zip(table["name"].to_pylist(), table["synonyms"].to_pylist(), strict=True)
        cells.append(_cells((_all_names(*row) for row in names), stems))
        cells.append(_cells(table["definition"].to_pylist(), stems))
    heights = [len(index.terms)] * 2 + [len(index.diseases)] * 2
    term_names, term_definitions, names, definitions = (
        incidence(rows, columns, (height, len(stems) + 1))
        for (rows, columns), height in zip(cells, heights, strict=True)
    )
    terms = term_names + _DEFINITION_WEIGHT * term_definitions
    used = np.bincount(terms.indices, minlength=terms.shape[1])
    rarity = sparse.diags_array(np.log((len(index.terms) + 1) / (used + 1)).astype(np.float32))
    # Only the words that some term has can ever match.
    return TfIdf(*(unit_rows(part @ rarity)[:, used > 0] for part in (terms, names, definitions)))


def _all_names(name: str, synonyms: Sequence[dict[str, str]] | None) -> str:
    return " ".join([name, *(one["text"] for one in synonyms or () if one["language"] == "en")])


def _cells(texts: Iterable[str | None], stems: dict[str, int]) -> tuple[Keys, Keys]:
    """The row and the stem's number for each distinct stem of each text."""
    empty = set(vocabulary()["empty_words"])
    rows, columns = [], []
    for row, text in enumerate(texts):
        words = set(_WORD.findall((text or "").lower())) - empty
        for stem in sorted({word.removesuffix("s")[:_STEM_LETTERS] for word in words}):
            rows.append(row)
            columns.append(stems.setdefault(stem, len(stems)))
    return np.array(rows, int), np.array(columns, int)


def _unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    unit: Floats = (vectors / np.maximum(lengths, 1e-9)).astype(np.float32)
    return unit
