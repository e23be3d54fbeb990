"""A random graph with the shape of `biomed`, at any multiple of its size, as a user's two tables.

Each type has `biomed`'s share of the nodes and each relation its share of the edges. Degrees are
log-normal, with a spread that gives hubs like `biomed`'s at its size. A larger graph draws more
nodes from the same distribution: its typical node is the same, and its largest hubs are larger.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv
from scipy.special import ndtri

from kgrag.graph.store import Keys

_NODES = {
    "anatomy": 400,
    "biological_process": 11_400,
    "cellular_component": 1_400,
    "disease": 23_900,
    "drug": 1_600,
    "gene": 21_000,
    "molecular_function": 2_900,
    "pathway": 1_800,
    "phenotype": 22_800,
}
_EDGES = {
    ("disease", "has_phenotype", "phenotype"): 236_000,
    ("disease", "subclass_of", "disease"): 35_800,
    ("drug", "binds", "gene"): 11_600,
    ("drug", "chemically_similar_to", "drug"): 6_500,
    ("drug", "decreases_expression_of", "gene"): 21_100,
    ("drug", "has_side_effect", "phenotype"): 139_000,
    ("drug", "increases_expression_of", "gene"): 18_800,
    ("drug", "treats", "disease"): 1_200,
    ("gene", "actively_involved_in", "biological_process"): 502_000,
    ("gene", "downregulated_in", "disease"): 7_600,
    ("gene", "enables", "molecular_function"): 93_500,
    ("gene", "expressed_in", "anatomy"): 371_000,
    ("gene", "gene_associated_with_condition", "disease"): 23_200,
    ("gene", "interacts_with", "gene"): 147_000,
    ("gene", "located_in", "cellular_component"): 70_200,
    ("gene", "overexpressed_in", "anatomy"): 97_800,
    ("gene", "participates_in", "pathway"): 84_400,
    ("gene", "regulates", "gene"): 35_800,
    ("gene", "underexpressed_in", "anatomy"): 102_000,
    ("gene", "upregulated_in", "disease"): 7_700,
    ("phenotype", "subclass_of", "phenotype"): 22_800,
}
_SPREAD = 1.3
_SOURCES = ("Alpha", "Beta", "Gamma", "Delta")
_SYLLABLES = [first + second for first in "bdfgklmnprtvz" for second in "aiou"]
_WORDS = 20_000
_PLAIN = csv.WriteOptions(quoting_style="none", include_header=False)


def write_tables(folder: Path, scale: float) -> None:
    """Write nodes.csv and edges.csv. The same scale always gives the same files."""
    random = np.random.default_rng(0)
    sizes = {kind: max(int(count * scale), 2) for kind, count in _NODES.items()}
    for name, header, parts in (
        ("nodes.csv", b"id,name,type,synonyms\n", _nodes(sizes, random)),
        ("edges.csv", b"subject,predicate,object,provenance\n", _edges(sizes, scale, random)),
    ):
        with (folder / name).open("wb") as file:
            file.write(header)
            for part in parts:
                csv.write_csv(part, file, _PLAIN)


def _ids(kind: str, numbers: Keys) -> pa.Array:
    return pc.binary_join_element_wise(kind.upper(), pa.array(numbers).cast(pa.string()), ":")


def _nodes(sizes: dict[str, int], random: np.random.Generator) -> Iterator[pa.Table]:
    words = pa.array(["".join(parts) for parts in random.choice(_SYLLABLES, (_WORDS, 4))])

    def names(count: int) -> pa.Array:
        picks = random.integers(_WORDS, size=(3, count))
        return pc.binary_join_element_wise(*map(words.take, picks), " ")

    for kind, count in sizes.items():
        columns = _ids(kind, np.arange(count)), names(count), pa.repeat(kind, count), names(count)
        yield pa.table(columns, names=["id", "name", "type", "synonyms"])


def _edges(sizes: dict[str, int], scale: float, random: np.random.Generator) -> Iterator[pa.Table]:
    weights = {
        kind: random.permutation(np.exp(_SPREAD * ndtri((np.arange(size) + 0.5) / size)))
        for kind, size in sizes.items()
    }
    for (start, relation, end), count in _EDGES.items():
        if relation == "subclass_of":
            subjects, objects = _hierarchy(sizes[start], int(count * scale), random)
        else:
            subjects, objects = _pairs(weights[start], weights[end], int(count * scale), random)
        sources = pa.array(_SOURCES).take(random.integers(len(_SOURCES), size=len(subjects)))
        columns = _ids(start, subjects), pa.repeat(relation, len(subjects)), _ids(end, objects)
        yield pa.table([*columns, sources], names=["subject", "predicate", "object", "provenance"])


def _hierarchy(size: int, count: int, random: np.random.Generator) -> tuple[Keys, Keys]:
    """Children and parents, where a parent has about five children and node 0 is the root."""
    children = np.resize(np.arange(1, size), count)
    return children, (children / random.uniform(3, 8, count)).astype(np.int64)


def _pairs(
    starts: np.ndarray, ends: np.ndarray, count: int, random: np.random.Generator
) -> tuple[Keys, Keys]:
    """Distinct pairs, each end drawn by its weight, in random order."""
    count = min(count, len(starts) * len(ends) // 4)
    cells = np.empty(0, np.int64)
    while (missing := count - len(cells)) > 0:
        first, second = (random.choice(len(w), missing, p=w / w.sum()) for w in (starts, ends))
        drawn = np.sort(np.r_[cells, (first * len(ends) + second)[first != second]])
        cells = drawn[np.diff(drawn, prepend=-1) > 0]
    return np.divmod(random.permutation(cells), len(ends))
