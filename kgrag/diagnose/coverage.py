"""Which diseases a graph can propose, and whether a patient's is probably not among them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kgrag.core.findings import vocabulary
from kgrag.diagnose.annotations import AnnotatedGraph, annotation_table
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import positions
from kgrag.graph.store import Store
from kgrag.rank.arrays import Floats, Mask
from kgrag.rank.weights import SHIPPED

EVERYDAY_FILE = SHIPPED / "common.json"
_MOSTLY = 0.9


@dataclass(frozen=True)
class Coverage:
    """Which diseases have findings from a catalogue of rare diseases, and those catalogues."""

    rare: Mask
    catalogues: NDArray[np.str_]

    @cached_property
    def mostly_rare(self) -> bool:
        """Whether nearly all of the diseases come from those catalogues."""
        return bool(self.rare.mean() >= _MOSTLY)

    def describe(self, graph: str, scripts: int) -> str:
        """Two or three sentences for a report, given how many diseases have a script."""
        total, rare = len(self.rare), int(self.rare.sum())
        scope = f"Ranked among the {total:,} diseases that have findings in the graph {graph!r}."
        if scripts:
            return (
                f"{scope} No other disease can be proposed. {scripts:,} of them have an illness "
                "script, which a model wrote and no clinician has reviewed."
            )
        if not self.mostly_rare:
            return f"{scope} No other disease can be proposed."
        share = "They" if rare == total else f"All but {total - rare:,}"
        return (
            f"{scope} {share} come from catalogues of rare diseases "
            f"({', '.join(self.catalogues)}), so a common illness "
            f"{'has' if rare == total else 'may have'} no right answer here. "
            "The graph 'general' has common diseases."
        )


def read_coverage(store: Store, graph: AnnotatedGraph) -> Coverage:
    """Read the sources of the positive annotations."""
    import pyarrow.compute as pc

    found = graph.annotations.select(~graph.annotations.negated)
    sources = annotation_table(store)["sources"].take(found.row).combine_chunks()
    names, edge = sources.flatten(), pc.list_parent_indices(sources).to_numpy()
    rare = np.zeros(len(graph.diseases), bool)
    catalogues = []
    for catalogue in vocabulary()["rare_disease_sources"]:
        edges = edge[pc.equal(names, catalogue).to_numpy(zero_copy_only=False)]
        rare[found.disease[edges]] = True
        if len(edges):
            catalogues.append(catalogue)
    return Coverage(rare, np.array(catalogues, str))


@cache
def everyday_model() -> Mapping[str, Any]:
    """The everyday findings' ids, and the weights of `everyday_features`."""
    return dict(json.loads(EVERYDAY_FILE.read_text(encoding="utf-8"))["everyday"])


def everyday_terms(store: Store, index: FindingIndex, ids: list[str]) -> Mask:
    """Which of a graph's terms have these ids."""
    keys = [key for key in map(store.catalog.find, ids) if key is not None]
    found = np.zeros(len(index.terms) + 1, bool)
    found[positions(index.terms, np.array(keys, int))] = True
    return found[:-1]


def everyday_features(index: FindingIndex, everyday: Mask, case: Presentation) -> Floats:
    """A constant, the log counts of everyday and other findings, and the others' top weight.

    A child of an everyday term, as pleuritic chest pain is of chest pain, counts half as each.
    """
    lineages = (index.lineage(term).items() for term in case.present.tolist())
    near = ([0.5**n for above, n in one if everyday[above] and n < 2] for one in lineages)
    usual = np.array([max(shares, default=0) for shares in near])
    others = case.weights * (1 - usual)
    surest = others.max(initial=0) ** 2
    return np.array([1, np.log1p(case.weights @ usual), np.log1p(others.sum()), surest])


def chance_of_common(index: FindingIndex, everyday: Mask, case: Presentation) -> float:
    """The probability that a patient with these findings has a common disease."""
    return float(
        1 / (1 + np.exp(-everyday_features(index, everyday, case) @ everyday_model()["weights"]))
    )
