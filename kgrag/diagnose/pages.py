"""The pages that a graph has on its diseases, such as NIH's in `clinical`."""

from __future__ import annotations

import json
from typing import NamedTuple

from kgrag.core.findings import DESCRIBED_IN, SYMPTOM_LINES
from kgrag.diagnose.annotations import scan
from kgrag.graph.store import Store


class Page(NamedTuple):
    """A page's disease by key, its source, and its sentences: those on symptoms, and the rest."""

    disease: int
    source: str
    symptoms: list[str]
    rest: list[str]


def read_pages(store: Store) -> list[Page]:
    """Every page that the graph, as it is restricted, joins to a disease."""
    edges = scan(store, DESCRIBED_IN).select(["subject", "object", "sources", "qualifiers"])
    texts = store.catalog.table["definition"].take(edges["object"]).to_pylist()
    pages = []
    for edge, text in zip(edges.to_pylist(), texts, strict=True):
        lines = (text or "").splitlines()
        count = int(json.loads(edge["qualifiers"] or "{}").get(SYMPTOM_LINES, 0))
        source = next(iter(edge["sources"] or ()), "")
        pages.append(Page(edge["subject"], source, lines[:count], lines[count:]))
    return pages
