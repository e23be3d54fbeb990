"""Common diseases on `clinical`, beside BM25 over the same NIH pages.

    python -m benchmarks.clinical [vignettes] [common] [medqa] [reese]

A subtype of the right disease is right, but for Reese. The invented vignettes set the weights and
`common` guided the design, so only `medqa` and Reese-unseen are tests.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import bm25s
import numpy as np
import Stemmer

import kgrag
from benchmarks.clinical_cases import Row, vignettes, with_options
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.diagnosis import open_graph, percent, unseen
from benchmarks.measuring import print_table
from kgrag.core.findings import DESCRIBED_IN
from kgrag.diagnose.index import open_index
from kgrag.graph.shelf import open_store
from kgrag.ingest.pages.medquad import read_pages
from kgrag.link.labels import LabelReader
from kgrag.link.linker import Linker

SETS = ("vignettes", "common", "medqa", "reese")
HEADER = ("Cases", "n", "Method", "Top-1", "Top-10", "Mean probability", "ECE")


class PageSearch:
    """BM25, with one document for each disease: the whole text of all of its pages."""

    def __init__(self) -> None:
        store = self._store = open_store("clinical")
        (archive,) = data_path("sources").glob("MedQuAD*.zip")
        pages = {f"MedQuAD:{page.id}": page for page in read_pages(archive)}
        texts = defaultdict(list)
        edges = store.scan(DESCRIBED_IN.relation)
        ids = store.catalog.ids(edges["object"].to_pylist())
        for disease, id in zip(edges["subject"].to_pylist(), ids, strict=True):
            for section in pages[id].sections:
                texts[disease].append(section.text)
        self.diseases = np.array(list(texts))
        self._index = bm25s.BM25()
        self._index.index(self._tokens(list(map(" ".join, texts.values()))), show_progress=False)
        self._taxonomy, linker = open_index(store).taxonomy, Linker(store)
        self._labels = LabelReader(store, lambda: linker)

    @staticmethod
    def _tokens(texts: list[str]) -> Any:
        stemmer = Stemmer.Stemmer("english")
        return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)

    def _best(self, scores: np.ndarray, labels: Sequence[str]) -> float:
        """The highest score of the labels' diseases and their subtypes, or 0 with no page."""
        ids = [node.id for label in labels for node in self._labels.disease(label).nodes[:1]]
        keys = [key for key in map(self._store.key, ids) if key is not None]
        keys += [subtype for key in keys for subtype in self._taxonomy.walks(key, up=False)]
        return float(scores[np.isin(self.diseases, keys)].max(initial=0))

    def figures(self, rows: Sequence[Row]) -> list[str]:
        """Top-1 and top-10. A tie among options is shared."""
        first, tenth = [], []
        for row in rows:
            scores = self._index.get_scores(self._tokens([row["text"]])[0])
            if "options" in row:
                own = np.array([self._best(scores, [option]) for option in row["options"]])
                first.append((own[row["gold"] - 1] == own.max()) / np.sum(own == own.max()))
            else:
                rank = (
                    1 + np.sum(scores > best) if (best := self._best(scores, row["gold"])) else 99
                )
                first.append(rank <= 1)
                tenth.append(rank <= 10)
        return [f"{100 * np.mean(hits):.1f}" if hits else "" for hits in (first, tenth)]


def figures(engine: kgrag.Engine, rows: Sequence[Row], **options: Any) -> list[str]:
    result = engine.evaluate(rows, **options)
    found = result.measures
    sure = np.mean([outcome.probability or 0 for outcome in result.outcomes])
    first = percent(found.get("top_1") or found["accuracy"])
    tenth = "" if "options" in rows[0] else percent(found["top_10"])
    return [first, tenth, f"{sure:.2f}", f"{found['ece'].value:.3f}"]


def text_sets(wanted: Sequence[str]) -> Iterator[tuple[str, list[Row]]]:
    if "vignettes" in wanted:
        for name, rows in vignettes().items():
            yield f"invented, {name}", rows
            if "wrong" in rows[0]:
                yield f"invented, {name}, four options", with_options(rows)
    for name in ("common", "medqa"):
        if name in wanted:
            yield name, read_jsonl("diagnosis", f"{name}.jsonl.gz")


def table(wanted: Sequence[str]) -> Iterator[list[Any]]:
    clinical = open_graph("clinical")
    if sets := list(text_sets(wanted)):
        search = PageSearch()
        peer = f"BM25 over {len(search.diseases):,} diseases' pages"
        for name, rows in sets:
            yield [name, len(rows), "clinical", *figures(clinical, rows)]
            yield [name, len(rows), peer, *search.figures(rows), "", ""]
            if name == "common":
                yield [name, len(rows), "rare", *figures(open_graph("rare"), rows)]
    if "reese" in wanted:
        rows = unseen(read_jsonl("diagnosis", "reese.jsonl.gz"))
        for graph in ("clinical", "biomed"):
            yield ["Reese-unseen", len(rows), graph, *figures(open_graph(graph), rows, exact=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sets", nargs="*", metavar="SET", help=f"Of {', '.join(SETS)}. Default: all."
    )
    wanted = parser.parse_args().sets or SETS
    if unknown := set(wanted) - set(SETS):
        parser.error(f"no set {min(unknown)!r}")
    print_table(HEADER, list(table(wanted)))


if __name__ == "__main__":
    main()
