"""Diagnosis on the test cases: accuracy, calibration, and cases whose disease the graph lacks.

    python -m benchmarks.diagnosis [GRAPH ...] [--ranker gnn|likelihood]

Each case goes through `Engine.diagnose` with its observed and excluded findings.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

import kgrag
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.measuring import print_table
from kgrag.core import folders, settings
from kgrag.graph.shelf import open_store
from kgrag.rank.differential.atlas import open_atlas

Row = dict[str, Any]

UNSEEN_A_DISEASE = 10
BINS = 10
RESAMPLES = 1000
ANNOTATION_BANDS = {"under 25": (0, 25), "25 to 74": (25, 75), "75 or more": (75, np.inf)}


class Result(NamedTuple):
    """The right disease's place among the first ten, and the first candidate's probability."""

    disease: str
    rank: float
    confidence: float


def open_graph(name: str) -> kgrag.Engine:
    """A built-in graph, which is built from the public data if it is missing."""
    from kgrag.ingest.building import build

    if name != settings.DEFAULT_GRAPH:
        folders.once(settings.graph_folder(name), lambda: build([name], data=data_path("sources")))
    return kgrag.Engine.open(name)


def unseen(rows: Sequence[Row]) -> list[Row]:
    """The first ten cases of each disease in the graph whose own paper the graph does not cite."""
    counts: Counter[str] = Counter()
    kept = []
    for row in sorted(rows, key=lambda row: row["id"]):
        if row["disease_in_graph"] and not row["paper_in_graph"] and row["observed"]:
            counts[row["gold"][0]] += 1
            if counts[row["gold"][0]] <= UNSEEN_A_DISEASE:
                kept.append(row)
    return kept


def judge(row: Row, diagnosis: kgrag.Diagnosis | None) -> Result:
    """A candidate is right if a gold id is its own or an exact cross-reference."""
    candidates = diagnosis.candidates if diagnosis else ()
    nodes = (candidate.node for candidate in candidates)
    ids = ({node.id, *node.xrefs} - set(node.loose_xrefs) for node in nodes)
    rank = next((place for place, own in enumerate(ids, 1) if own & set(row["gold"])), np.inf)
    return Result(row["gold"][0], rank, candidates[0].probability if candidates else 0.0)


def run(engine: kgrag.Engine, row: Row, ranker: str | None) -> Result:
    """A case with no usable finding is a miss."""
    try:
        found = engine.diagnose(
            observed=row["observed"], excluded=row.get("excluded", ()), ranker=ranker
        )
    except kgrag.InputError:
        return judge(row, None)
    return judge(row, found)


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """The expected calibration error, over ten bins of equal width."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(bins))


def accuracy(results: Sequence[Result], top: int) -> str:
    """The share ranked within `top`, with a 95% interval from resampling diseases."""
    _, disease = np.unique([result.disease for result in results], return_inverse=True)
    hits = np.bincount(disease, [result.rank <= top for result in results])
    cases = np.bincount(disease)
    drawn = np.random.default_rng(0).integers(len(cases), size=(RESAMPLES, len(cases)))
    low, high = np.percentile(100 * hits[drawn].sum(axis=1) / cases[drawn].sum(axis=1), [2.5, 97.5])
    return f"{100 * hits.sum() / cases.sum():.1f} ({low:.0f}–{high:.0f})"


def figures(results: Sequence[Result]) -> list[Any]:
    confidence = np.array([result.confidence for result in results])
    error = calibration_error(confidence, np.array([result.rank == 1 for result in results]))
    doubting = f"{(confidence < 0.5).mean():.1%}"
    return [len(results), accuracy(results, 1), accuracy(results, 10), f"{error:.3f}", doubting]


def annotation_counts(graph: str, rows: Sequence[Row]) -> dict[str, int]:
    """How many findings the graph records for each case's disease."""
    store = open_store(graph)
    index = open_atlas(store).index
    counts = dict(zip(index.diseases.tolist(), index.annotated.tolist(), strict=True))
    return {row["id"]: counts.get(store.key(row["gold"][0]), 0) for row in rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", nargs="*", default=["rare"], metavar="GRAPH")
    parser.add_argument("--ranker", choices=["gnn", "likelihood"])
    parser.add_argument("--unseen", action="store_true", help="of Reese, run only the unseen")
    arguments = parser.parse_args()
    reese = read_jsonl("diagnosis", "reese.jsonl.gz")
    sets = {"Reese-unseen": unseen(reese), "mme": read_jsonl("diagnosis", "mme.jsonl.gz")}
    if not arguments.unseen:
        missing = [row for row in reese if not row["disease_in_graph"] and row["observed"]]
        sets = {"Reese": reese, **sets, "Reese, disease missing": missing}
    table = []
    for graph in arguments.graphs:
        rows = {row["id"]: row for cases in sets.values() for row in cases}
        with open_graph(graph) as engine:
            results = {name: run(engine, row, arguments.ranker) for name, row in rows.items()}
        counts = annotation_counts(graph, sets["Reese-unseen"])
        bands = {
            f"Reese-unseen, {name} annotations": [
                row for row in sets["Reese-unseen"] if low <= counts[row["id"]] < high
            ]
            for name, (low, high) in ANNOTATION_BANDS.items()
        }
        for name, cases in (sets | bands).items():
            if cases:
                table.append([graph, name, *figures([results[row["id"]] for row in cases])])
    print_table(("Graph", "Cases", "n", "Top-1", "Top-10", "ECE", "Top under 0.5"), table)


if __name__ == "__main__":
    main()
