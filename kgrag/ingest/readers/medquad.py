"""MedQuAD's pages. They are read last, against the graph that the other sources have made."""

from __future__ import annotations

import pyarrow as pa

from kgrag.core import progress
from kgrag.graph import columns
from kgrag.graph.store import Store
from kgrag.ingest.pages.medquad import read_pages
from kgrag.ingest.pages.mining import PageMiner
from kgrag.ingest.pages.rules import rules
from kgrag.ingest.reading import Reading
from kgrag.mine.layering import lay_over


def read(reading: Reading) -> None:
    """Check the archive now, and leave its mining until the graph's names can be linked."""
    every = read_pages(reading.path)
    pages = [page for page in every if page.site in rules()["sites"]]
    reading.drop("pages of GARD, and on drugs and herbs", count=len(every) - len(pages))
    draft = reading.draft

    def mine(store: Store) -> tuple[pa.Table, pa.Table]:
        miner = PageMiner(store, pages, draft.report)
        with progress.task(f"Mining {reading.name}", len(pages)) as advance:
            for page in sorted(pages, key=lambda page: not page.sections):
                miner.read(page)
                advance(1)
            miner.read_definitions()
        nodes = [node for id, node in miner.nodes.items() if store.catalog.find(id) is None]
        edges = [*miner.stated(), *miner.descriptions()]
        if date := draft.dates.get(reading.name):
            for source in {source for edge in edges for source in edge.sources}:
                draft.dates.setdefault(source, date)
        layer = lay_over(store, edges, nodes)
        draft.report.add(
            "merged", "curated edges that a page states too", count=len(layer.agreements)
        )
        what = "findings that a page states and a curated source denies (both are kept)"
        for conflict in layer.conflicts:
            draft.report.add("conflicts", what, f"{conflict.mined.subject} {conflict.mined.object}")
        return pa.concat_tables([store.catalog.table, columns.node_table(nodes)]), layer.table

    reading.later.append(mine)
