"""How well established each disease is, whoever the patient. The network makes a prior of it.

The graph has no prevalences. But a disease that many vocabularies list, that has a known gene and
a long description, is diagnosed more often than one reported in a single family. Which source
lists a disease is left out on purpose: it would only tell how a set of cases was labelled.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.relatives import Relatives, stem


@dataclass(frozen=True)
class Standing:
    """For each disease, features with a mean of zero over the graph: (diseases, features)."""

    features: Floats


def find_standing(store: Store, index: FindingIndex, relatives: Relatives) -> Standing:
    """Describe every disease."""
    nodes = store.catalog.table.select(["name", "xrefs"]).take(index.diseases)
    vocabularies = [
        len({x.partition(":")[0] for x in ids or ()}) for ids in nodes["xrefs"].to_pylist()
    ]
    columns: list[Floats | Keys] = [
        _standardised(np.array(vocabularies, float)),
        _standardised(np.log1p(np.diff(relatives.weight.indptr))),
        np.minimum(relatives.genes, 1),
        np.log(np.maximum(relatives.genes, 1)),
        np.log1p(relatives.subtypes),
        np.array([stem(name) != name for name in nodes["name"].to_pylist()], float),
        np.log1p(index.annotated) / 2,
        np.log1p(index.size) / 2,
    ]
    features = np.column_stack(columns)
    return Standing((features - features.mean(axis=0)).astype(np.float32))


def _standardised(values: Floats) -> Floats:
    """Graphs differ in how much of this they record, so only a disease's place in it counts."""
    scaled: Floats = values / (2 * values.std() + 1e-6)
    return scaled
