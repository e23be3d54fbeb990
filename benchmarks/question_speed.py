"""How long a list question takes, from its words to its cited answer, and from a cold start."""

from __future__ import annotations

import sys
from functools import partial
from statistics import median, quantiles

import yaml

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.free_questions import BATCHES
from benchmarks.measuring import milliseconds, print_table, process_cost
from benchmarks.question_oracle import RELATIONS

_WARM_UP = "Which genes are associated with Alzheimer disease?"


def free_lists(graph: str) -> list[str]:
    """The freely worded questions about a graph whose answer is a list."""
    batches = (yaml.safe_load(file.read_bytes()) for file in sorted(BATCHES.iterdir()))
    return [
        question
        for batch in batches
        for question, expected in batch.get(graph, {}).items()
        if isinstance(expected, list) and expected[0] in (*RELATIONS, "and", "or", "minus")
    ]


def main() -> None:
    alzkb = read_jsonl("questions", "alzkb.jsonl.gz")
    lists = [row["question"] for row in alzkb if row["set"].startswith("OpenEnded")]
    sets = [
        ("AlzKB lists", "hetionet", lists),
        ("Freely worded lists", "hetionet", free_lists("hetionet")),
        ("The same", "biomed", free_lists("hetionet")),
        ("Freely worded lists", "rare", free_lists("rare")),
    ]
    rows = []
    for name, graph, questions in sets:
        with kgrag.Engine.open(graph) as engine:
            engine.ask(_WARM_UP)
            times = milliseconds(partial(engine.ask, route="graph"), questions)
        slow = quantiles(times, n=20)[-1]
        rows.append((name, graph, len(times), f"{median(times):.1f}", f"{slow:.0f}"))
    print_table(("Questions", "Graph", "Count", "Median, ms", "95th percentile, ms"), rows)
    cost = process_cost([sys.executable, "-m", "kgrag", "ask", _WARM_UP, "--graph", "rare"])
    print(f"One question from a cold start: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
