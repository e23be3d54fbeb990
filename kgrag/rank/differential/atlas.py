"""Everything that diagnosis computes from a graph ahead of time, kept in the graph's folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.graph.store import Store, derived
from kgrag.rank.differential import mapped
from kgrag.rank.differential.demographics import Demographics, read_demographics
from kgrag.rank.differential.index import FindingIndex, build_index
from kgrag.rank.differential.knowledge import read_knowledge
from kgrag.rank.differential.relatives import Relatives, find_relatives
from kgrag.rank.differential.vocabulary import finding_steps

_VERSION = "diagnosis-1"


@dataclass(frozen=True)
class Atlas:
    """The mapped arrays of one graph."""

    index: FindingIndex
    relatives: Relatives
    demographics: Demographics


def open_atlas(store: Store) -> Atlas:
    """Map a graph's atlas, after building it if this is its first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing diseases and their findings"):
            knowledge = read_knowledge(store)
            if not len(knowledge.diseases):
                raise _no_findings(store)
            index = build_index(knowledge)
            names = store.catalog.table["name"].take(index.diseases).to_pylist()
            mapped.save(folder, index)
            mapped.save(folder, find_relatives(knowledge, index, names))
            mapped.save(folder, read_demographics(store, knowledge, index))

    if not finding_steps(store.schema):
        raise _no_findings(store)
    folder = derived(store, _VERSION, fill)
    return Atlas(
        mapped.load(folder, FindingIndex),
        mapped.load(folder, Relatives),
        mapped.load(folder, Demographics),
    )


def _no_findings(store: Store) -> InputError:
    relations = ", ".join(sorted({step.relation for step in store.schema.steps})) or "none"
    return InputError(
        f"The graph {store.manifest.name!r} gives no disease any findings, so it cannot rank "
        f"diagnoses. Its relations are: {relations}. Name the one that joins a disease to a "
        "finding has_phenotype or has_symptom, or use --graph rare."
    )
