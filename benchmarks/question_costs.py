"""Which of the parser's costs matter: set each to 0, and count the questions read otherwise.

python -m benchmarks.question_costs [COST...]

The questions are the training batches of the free ones, and samples of AlzKB's and BioASQ's.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from itertools import islice
from random import Random

import yaml

from benchmarks.datasets import read_jsonl
from benchmarks.free_questions import BATCHES
from benchmarks.measuring import print_table
from kgrag.engine import open_graph
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan.costs import COSTS
from kgrag.plan.parser import Parser

_ENOUGH = 2  # Changed readings, after which a cost is not tried further.
_EVERY = 6


def questions() -> list[tuple[str, str]]:
    """Each question after the name of its graph, in a fixed random order."""
    batches = (yaml.safe_load(file.read_bytes()) for file in sorted(BATCHES.glob("train-*")))
    found = [(graph, q) for batch in batches for graph, own in batch.items() for q in own]
    for graph, file in (("hetionet", "alzkb.jsonl.gz"), ("biomed", "bioasq/train.jsonl.gz")):
        found += [(graph, row["question"]) for row in read_jsonl("questions", file)[::_EVERY]]
    Random(0).shuffle(found)
    return found


@cache
def _opened(graph: str) -> tuple[Store, Linker]:
    store = open_graph(graph)
    linker = Linker(store)
    linker.spans = cache(linker.spans)  # type: ignore[method-assign]  # No cost changes them.
    return store, linker


def readings(asked: list[tuple[str, str]]) -> Iterator[object]:
    """Each question's plan, by new parsers, since a parser remembers its routes' costs."""
    parser = cache(lambda graph: Parser(*_opened(graph)))
    for graph, question in asked:
        reading = parser(graph).read(question)
        yield reading.plan, reading.intent, reading.warnings if reading.plan else ()


@contextmanager
def without(cost: str) -> Iterator[None]:
    usual = getattr(COSTS, cost)
    object.__setattr__(COSTS, cost, 0.0)
    yield
    object.__setattr__(COSTS, cost, usual)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("costs", nargs="*", help="default: all")
    costs = parser.parse_args().costs or [field.name for field in fields(COSTS)]
    asked = questions()
    usual = list(readings(asked))

    def row(cost: str) -> tuple[object, ...]:
        with without(cost):
            compared = zip(asked, usual, readings(asked), strict=True)
            changed = [*islice((q for (_, q), old, new in compared if old != new), _ENOUGH)]
        count = f"{_ENOUGH} or more" if len(changed) == _ENOUGH else len(changed)
        return cost, getattr(COSTS, cost), count, next(iter(changed), "")

    print_table(("Cost", "Value", f"Changed, of {len(asked):,}", "Such as"), map(row, costs))


if __name__ == "__main__":
    main()
