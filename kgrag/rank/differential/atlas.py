"""Everything that diagnosis computes from a graph ahead of time, kept in the graph's folder."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.findings import finding_steps
from kgrag.graph.store import Store, derived
from kgrag.rank.arrays import Floats
from kgrag.rank.differential import mapped
from kgrag.rank.differential.breadth import Breadth, find_breadth
from kgrag.rank.differential.coverage import Coverage, read_coverage
from kgrag.rank.differential.demographics import Demographics, read_demographics
from kgrag.rank.differential.index import FindingIndex, build_index
from kgrag.rank.differential.knowledge import Knowledge, read_knowledge
from kgrag.rank.differential.pages import read_pages
from kgrag.rank.differential.prior import Repute, read_repute
from kgrag.rank.differential.relatives import Relatives, find_relatives, without_headings
from kgrag.rank.differential.resemblance import Company, Words, find_company, read_words
from kgrag.rank.differential.standing import Standing, find_standing
from kgrag.rank.differential.taxonomy import Taxonomy, read_taxonomy

_VERSION = "diagnosis-7"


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
    taxonomy: Taxonomy
    repute: Repute
    breadth: Breadth

    @cached_property
    def priors(self) -> dict[str, Floats]:
        """The terms of each disease's score that hold for any patient."""
        return self.repute.priors(self.index.diseases)


def open_atlas(store: Store) -> Atlas:
    """Map a graph's atlas, after building it if this is its first use."""

    def fill(folder: Path) -> None:
        with progress.task("Indexing diseases and their findings"):
            knowledge = read_knowledge(store)
            if not len(knowledge.diseases):
                raise _no_findings(store)
            index, relatives, *others = _from_annotations(store, knowledge)
            coverage, taxonomy = read_coverage(store, knowledge), read_taxonomy(store, knowledge)
            pages = read_pages(store)
            if pages:
                relatives = without_headings(
                    relatives, taxonomy.beneath[index.diseases], coverage.rare
                )
            parts: tuple[Any, ...] = (
                *(index, relatives, *others, coverage, taxonomy),
                read_words(store.catalog.table, index),
                read_demographics(store, knowledge, index),
                read_repute(store, index.diseases, pages, taxonomy, coverage.rare),
                find_breadth(index, relatives, coverage.rare),
            )
            for part in parts:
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
        mapped.load(folder, Taxonomy),
        mapped.load(folder, Repute),
        mapped.load(folder, Breadth),
    )


def redrawn(store: Store, atlas: Atlas, knowledge: Knowledge) -> Atlas:
    """The atlas for the same graph with other annotations, such as with some hidden."""
    index, relatives, company, standing = _from_annotations(store, knowledge)
    return replace(atlas, index=index, relatives=relatives, company=company, standing=standing)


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
