"""Problem lists for made-up patients who have one disease or two, against the top of the ranking.

    python -m benchmarks.problem_lists [--graph NAME] [--cases N] [--seed N]

A patient with two has the findings of two real cases together. The cases are training cases whose
own paper the graph does not cite, so the shipped ranker has seen them: compare the rows only.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence
from typing import Any

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.diagnosis import Row, open_graph, percent, unseen
from benchmarks.measuring import print_table
from kgrag.core.evaluation import Outcome
from kgrag.evaluation.measures import measure

METHODS: dict[str, Callable[[kgrag.Diagnosis], Sequence[Any]]] = {
    "first candidate": lambda result: result.candidates[:1],
    "first two candidates": lambda result: result.candidates[:2],
    "problem list": lambda result: result.problems,
}


def patients(count: int, diseases: int, seed: int) -> list[list[Row]]:
    by_disease: dict[str, list[Row]] = {}
    for row in unseen(read_jsonl("diagnosis", "train.jsonl.gz")):
        by_disease.setdefault(row["gold"][0], []).append(row)
    draw = random.Random(seed)
    return [
        [draw.choice(by_disease[disease]) for disease in draw.sample(sorted(by_disease), diseases)]
        for _ in range(count)
    ]


def outcome(gold: set[str], listed: set[str]) -> Outcome:
    parts = (gold & listed, gold - listed, listed - gold)
    return Outcome("", None, (), None, {"answered": 1}, *map(tuple, parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graph", default="biomed")
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    engine, table = open_graph(arguments.graph), []
    for diseases in (1, 2):
        results = [
            (
                {engine.node(row["gold"][0]).id for row in rows},
                engine.diagnose(observed=[id for r in rows for id in r["observed"]], problems=True),
            )
            for rows in patients(arguments.cases, diseases, arguments.seed)
        ]
        for name, method in METHODS.items():
            outcomes = [outcome(gold, {one.node.id for one in method(r)}) for gold, r in results]
            found = measure(outcomes, [str(n) for n in range(len(outcomes))], seed=0)
            table.append(
                [diseases, name, *(percent(found[m]) for m in ("precision", "recall", "f1"))]
            )
    print_table(("Diseases", "Listed", "Precision", "Recall", "F1"), table)


if __name__ == "__main__":
    main()
