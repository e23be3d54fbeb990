"""Everyday diagnosis, open-ended and with no LLM, beside BM25 over the same illness scripts.

    python -m benchmarks.clinical [SET ...] [--graphs clinical general] [--study]

A subtype of the right disease is right. The hierarchy of `clinical` judges every graph, and a label
that names no disease of it exactly is a miss. `--study` reads the training sets in place of the
test sets. ECE is the calibration error of the first candidate.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

import bm25s
import numpy as np
import Stemmer

import kgrag
from benchmarks.clinical_cases import Row, cases, emergencies, visits
from benchmarks.datasets import read_jsonl
from benchmarks.diagnosis import calibration_error, open_graph, percent, unseen
from benchmarks.measuring import print_table
from kgrag.core.evaluation import Outcome
from kgrag.diagnose.scripts.index import open_scripts, wordings
from kgrag.evaluation.measures import measure
from kgrag.graph.hierarchy import Lineage
from kgrag.graph.shelf import open_store
from kgrag.link.labels import LabelReader
from kgrag.link.linker import Linker

OPEN_ENDED = ("avey", "medqa-open", "visits", "emergencies", "common")
SETS = (*OPEN_ENDED, "check-ups", "medqa", "reese")
HEADER = ("Cases", "n", "Method", "Top-1", "Top-3", "Top-10", "ECE", "Other")


class Judge:
    """Says which diseases, of any graph, count as a row's label."""

    def __init__(self) -> None:
        open_graph("clinical")
        store = self._store = open_store("clinical")
        linker = Linker(store)
        self._labels, self._lineage = LabelReader(store, lambda: linker), Lineage(store)

    def right(self, row: Row, nodes: Sequence[kgrag.Node]) -> list[bool]:
        exact = (one for one in map(self._labels.disease, row["gold"]) if one.fit == "exact")
        gold = {self._store.key(label.nodes[0].id) for label in exact}
        keys = [self._store.key(node.id) for node in nodes]
        return [key is not None and not gold.isdisjoint(self._lineage.of([key])[0]) for key in keys]


class ScriptSearch:
    """BM25, with one document for each script: its names, findings and risk factors."""

    def __init__(self) -> None:
        store = open_store("clinical")
        index = open_scripts(store)
        assert index is not None
        names = [" ".join(wordings(node)) for node in store.nodes(index.concepts)]
        texts = [
            " ".join(names[concept] for concept in concepts)
            for concepts in np.split(index.concept, index.starts[1:-1])
        ]
        self._diseases, self._index = store.nodes(index.diseases), bm25s.BM25()
        self._index.index(self._tokens(texts), show_progress=False)

    @staticmethod
    def _tokens(texts: list[str]) -> Any:
        stemmer = Stemmer.Stemmer("english")
        return bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)

    def best(self, text: str) -> list[kgrag.Node]:
        scores = self._index.get_scores(self._tokens([text])[0])
        return [self._diseases[place] for place in np.argsort(-scores, kind="stable")[:10]]


def accuracy(rights: Sequence[Sequence[bool]]) -> list[str]:
    """Top 1, 3 and 10, the first and last with their intervals."""
    outcomes = [
        Outcome("", None, (), None, {"answered": 1, "top_1": any(r[:1]), "top_10": any(r[:10])})
        for r in rights
    ]
    found = measure(outcomes, [str(number) for number in range(len(outcomes))], seed=0)
    third = np.mean([any(right[:3]) for right in rights])
    return [percent(found["top_1"]), f"{100 * third:.1f}", percent(found["top_10"])]


def open_ended(engine: kgrag.Engine, judge: Judge, name: str, rows: Sequence[Row]) -> list[str]:
    results = [engine.diagnose(row["text"]) for row in rows]
    pairs = list(zip(rows, results, strict=True))
    rights = [judge.right(row, [one.node for one in found.candidates]) for row, found in pairs]
    sure = [found.candidates[0].probability if found.candidates else 0 for found in results]
    error = calibration_error(sure, [any(right[:1]) for right in rights])
    other = f"mean probability {np.mean(sure):.2f}; "
    other += f"{np.mean([len(found.urgent) for found in results]):.1f} urgent a case"
    if name == "emergencies":
        listed = [any(judge.right(row, [e.node for e in found.urgent])) for row, found in pairs]
        both = [flag and any(right[:3]) for flag, right in zip(listed, rights, strict=True)]
        other += f"; in urgent {np.mean(listed):.1%}, and in the top 3 too {np.mean(both):.1%}"
    return [*accuracy(rights), f"{error:.3f}", other]


def evaluated(engine: kgrag.Engine, rows: Sequence[Row], **options: Any) -> list[str]:
    found = engine.evaluate(rows, **options).measures
    first = percent(found.get("top_1") or found["accuracy"])
    tenth = "" if "options" in rows[0] else percent(found["top_10"])
    return [first, "", tenth, f"{found['ece'].value:.3f}", ""]


def rows_of(name: str, *, held_out: bool) -> list[Row]:
    if name in ("avey", "medqa-open"):
        return cases(f"{name}-{'test' if held_out else 'train'}")
    if name == "emergencies":
        return emergencies(held_out=held_out)
    if name in ("visits", "check-ups"):
        return visits(held_out=held_out, healthy=name == "check-ups")
    if name == "reese":
        return unseen(read_jsonl("diagnosis", "reese.jsonl.gz" if held_out else "train.jsonl.gz"))
    return read_jsonl("diagnosis", f"{name}.jsonl.gz") if held_out or name == "common" else []


def table(wanted: Sequence[str], graphs: Sequence[str], held_out: bool) -> Iterator[list[Any]]:
    judge, search = Judge(), ScriptSearch()
    engines = {graph: open_graph(graph) for graph in graphs}
    for name in wanted:
        if not (rows := rows_of(name, held_out=held_out)):
            continue
        for graph, engine in engines.items():
            if name in OPEN_ENDED:
                figures = open_ended(engine, judge, name, rows)
            elif name == "check-ups":
                lists = (engine.diagnose(row["text"], problems=True).problems for row in rows)
                figures = [*[""] * 4, f"{sum(not found for found in lists)} empty problem lists"]
            else:
                figures = evaluated(engine, rows, exact=name == "reese")
            yield [name, len(rows), graph, *figures]
        if name in OPEN_ENDED:
            rights = [judge.right(row, search.best(row["text"])) for row in rows]
            yield [name, len(rows), "BM25 over the scripts", *accuracy(rights), "", ""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"Of {', '.join(SETS)}. Or all.")
    parser.add_argument("--graphs", nargs="+", default=["clinical", "general"])
    parser.add_argument("--study", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(SETS):
        parser.error(f"no set {min(unknown)!r}")
    print_table(HEADER, list(table(arguments.sets or SETS, arguments.graphs, not arguments.study)))


if __name__ == "__main__":
    main()
