"""Everything that diagnosis computes from a graph ahead of time, kept in the graph's folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.findings import finding_steps
from kgrag.graph.store import Store, derived
from kgrag.rank.differential import mapped
from kgrag.rank.differential.coverage import Coverage, read_coverage
from kgrag.rank.differential.demographics import Demographics, read_demographics
from kgrag.rank.differential.index import FindingIndex, build_index
from kgrag.rank.differential.knowledge import Knowledge, read_knowledge
from kgrag.rank.differential.relatives import Relatives, find_relatives
from kgrag.rank.differential.resemblance import Company, Words, find_company, read_words
from kgrag.rank.differential.standing import Standing, find_standing

_VERSION = "diagnosis-5"


@dataclass(frozen=True)
class Atlas:
    """The arrays of one graph."""

    index: FindingIndex
    relatives: Relatives
    company: Company
    standing: Standing
    words: Words
    demographics: Demographics
    coverage: Coverage


def open_atlas(store: Store) -> Atlas:
    """Map a graph's atlas, after building it if this is its first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing diseases and their findings"):
            knowledge = read_knowledge(store)
            if not len(knowledge.diseases):
                raise _no_findings(store)
            index, *others = _from_annotations(store, knowledge)
            words = read_words(store.catalog.table, index)
            demographics = read_demographics(store, knowledge, index)
            for part in (index, *others, words, demographics, read_coverage(store, knowledge)):
                mapped.save(folder, part)

    if not finding_steps(store.schema):
        raise _no_findings(store)
    folder = derived(store, _VERSION, fill)
    return Atlas(
        mapped.load(folder, FindingIndex),
        mapped.load(folder, Relatives),
        mapped.load(folder, Company),
        mapped.load(folder, Standing),
        mapped.load(folder, Words),
        mapped.load(folder, Demographics),
        mapped.load(folder, Coverage),
    )


def redrawn(store: Store, atlas: Atlas, knowledge: Knowledge) -> Atlas:
    """The atlas for the same graph with other annotations, such as with some hidden."""
    return Atlas(
        *_from_annotations(store, knowledge), atlas.words, atlas.demographics, atlas.coverage
    )


def _from_annotations(
    store: Store, knowledge: Knowledge
) -> tuple[FindingIndex, Relatives, Company, Standing]:
    index = build_index(knowledge)
    names = store.catalog.table["name"].take(index.diseases).to_pylist()
    relatives = find_relatives(knowledge, index, names)
    return index, relatives, find_company(index), find_standing(store, index, relatives)


def _no_findings(store: Store) -> InputError:
    relations = ", ".join(sorted({step.relation for step in store.schema.steps})) or "none"
    return InputError(
        f"The graph {store.manifest.name!r} gives no disease any findings, so it cannot rank "
        f"diagnoses. Its relations are: {relations}. Name the one that joins a disease to a "
        "finding has_phenotype or has_symptom, or use --graph rare."
    )
