"""Diagnosis on the test cases: accuracy, calibration, and cases whose disease the graph lacks.

    python -m benchmarks.diagnosis [GRAPH ...] [--ranker gnn|likelihood] [--unseen]

Each case goes through `Engine.evaluate` once. A subtype of the right disease is not right, a case
with no usable finding is a miss, and intervals come from resampling diseases.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import kgrag
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.measuring import print_table
from kgrag.core import settings
from kgrag.core.evaluation import Measure, Outcome
from kgrag.diagnose.index import open_index
from kgrag.evaluation.measures import measure
from kgrag.graph.shelf import open_store
from kgrag.io import folders

Row = dict[str, Any]

UNSEEN_A_DISEASE = 10
ANNOTATION_BANDS = {"under 25": range(25), "25 to 74": range(25, 75), "75 or more": range(75, 9999)}
HEADER = ("Graph", "Cases", "n", "Top-1", "Top-10", "MRR", "ECE", "Top under 0.5")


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


def calibration_error(confidence: Sequence[float], right: Sequence[bool]) -> float:
    """The expected calibration error of first candidates, as `evaluate` gives it."""
    outcomes = [
        Outcome("", None, (), None, {"top_1": float(hit), "answered": 1}, probability=chance)
        for chance, hit in zip(confidence, right, strict=True)
    ]
    return measure(outcomes, [""] * len(outcomes), seed=0)["ece"].value


def percent(share: Measure) -> str:
    return f"{100 * share.value:.1f} ({100 * share.low:.0f}–{100 * share.high:.0f})"


def figures(outcomes: Sequence[Outcome]) -> list[Any]:
    found = measure(outcomes, [outcome.labels[0] for outcome in outcomes], seed=0)
    doubting = sum((outcome.probability or 0) < 0.5 for outcome in outcomes) / len(outcomes)
    return [
        len(outcomes),
        *(percent(found[name]) for name in ("top_1", "top_10")),
        *(f"{found[name].value:.3f}" for name in ("mrr", "ece")),
        f"{doubting:.1%}",
    ]


def by_annotation(graph: str, rows: Sequence[Row]) -> Iterator[tuple[str, list[Row]]]:
    """The rows in bands of how many findings the graph records for their disease."""
    store = open_store(graph)
    index = open_index(store).findings
    counts = dict(zip(index.diseases.tolist(), index.annotated.tolist(), strict=True))
    for name, band in ANNOTATION_BANDS.items():
        yield name, [row for row in rows if counts.get(store.key(row["gold"][0]), 0) in band]


def by_patient(name: str, outcomes: Sequence[Outcome]) -> Iterator[tuple[str, list[Outcome]]]:
    """The outcomes by age and by sex, for a set that tells them."""
    for by in ("age", "sex"):
        values = sorted({outcome.groups[by] for outcome in outcomes})
        for value in values if len(values) > 1 else ():
            yield f"{name}, {by} {value}", [one for one in outcomes if one.groups[by] == value]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", nargs="*", default=["rare"], metavar="GRAPH")
    parser.add_argument("--ranker", choices=["gnn", "likelihood"])
    parser.add_argument("--unseen", action="store_true", help="of Reese, run only the unseen")
    parser.add_argument("--first", type=int, metavar="N", help="run only so many of each set")
    arguments = parser.parse_args()
    reese = read_jsonl("diagnosis", "reese.jsonl.gz")
    sets = {"Reese-unseen": unseen(reese), "mme": read_jsonl("diagnosis", "mme.jsonl.gz")}
    if not arguments.unseen:
        missing = [row for row in reese if not row["disease_in_graph"] and row["observed"]]
        narratives = read_jsonl("diagnosis", "narratives.jsonl.gz")
        sets = {"Reese": reese, **sets, "Reese, disease missing": missing, "narratives": narratives}
    sets = {name: rows[: arguments.first] for name, rows in sets.items()}
    cases = list({row["id"]: row for rows in sets.values() for row in rows}.values())
    table = []
    for graph in arguments.graphs:
        with open_graph(graph) as engine:
            result = engine.evaluate(cases, exact=True, by=("age", "sex"), ranker=arguments.ranker)
        outcomes = {outcome.id: outcome for outcome in result.outcomes}
        bands = by_annotation(graph, sets["Reese-unseen"])
        named = sets | {f"Reese-unseen, {band} annotations": rows for band, rows in bands}
        for name, rows in named.items():
            whole = [outcomes[row["id"]] for row in rows]
            parts = [(name, whole), *by_patient(name, whole)]
            table += [[graph, title, *figures(part)] for title, part in parts if part]
    print_table(HEADER, table)
    print("Reese and mme give no age or sex. The narratives do, but the linker was tuned on them.")


if __name__ == "__main__":
    main()
