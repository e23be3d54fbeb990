"""Neo4j against the embedded store: the same answers, and how long they take.

Needs `biomed`, and a server in KGRAG_TEST_NEO4J_URI: `eval "$(scripts/neo4j start)"`.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import numpy as np

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.errors import StoreError
from kgrag.core.facts import Node, Step
from kgrag.graph.neo4j.push import push
from kgrag.graph.neo4j.server import Server
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store

PUSHED = "benchmark"
Call = Callable[[kgrag.Engine], Any]

# A question about one edge of the relation, with its subject {0} and its object {1}.
LISTS = {
    "Which genes are associated with {1}?": "gene_associated_with_condition",
    "What are the features of {0}?": "has_phenotype",
    "Which drugs treat {1}?": "treats",
    "What are the side effects of {0}?": "has_side_effect",
    "Which drugs bind {1}?": "binds",
}
OTHERS = {
    "Does {0} treat {1}?": "treats",
    "How many genes does {0} bind?": "binds",
    "Which drugs bind genes associated with {1}?": "treats",
    "Tell me about {0}": "has_phenotype",
    "How is {0} related to {1}?": "palliates",
}

# What a Neo4j user would write: enumerate every path, and weight it by its nodes' degrees.
PLAIN = """
MATCH p = (a:Kgrag_drug {id: $source, kgrag_graph: $name})
  -[*..3]-(b:Kgrag_disease {id: $target, kgrag_graph: $name})
WITH p, reduce(weight = 1.0, n IN nodes(p) | weight * COUNT { (n)--() } ^ -0.4) AS weight
RETURN [n IN nodes(p) | n.id] AS path, weight ORDER BY weight DESC LIMIT 10
"""


def edge_ends(store: Store, relation: str, count: int) -> list[list[Node]]:
    edges = store.scan(relation)
    rows = random.Random(0).sample(range(len(edges)), count)
    return [store.nodes([row["subject"], row["object"]]) for row in edges.take(rows).to_pylist()]


def questions(store: Store, templates: dict[str, str]) -> list[Call]:
    texts = [
        template.format(*(node.name for node in ends))
        for template, relation in templates.items()
        for ends in edge_ends(store, relation, 20)
    ]
    return [lambda engine, text=text: engine.ask(text) for text in texts]


def hubs(store: Store, node_type: str, count: int) -> list[str]:
    """The ids of the nodes of a type that have the most edges, the hierarchy's apart."""
    keys = np.flatnonzero(store.catalog.type_codes == store.type_names.index(node_type))
    steps = [step for step in store.schema.steps if step != Step("subclass_of", reverse=True)]
    return store.catalog.ids(keys[np.argsort(-store.degrees(keys, steps).sum(axis=1))[:count]])


def timed(calls: Sequence[Call], engine: Any) -> tuple[list[Any], float]:
    """The results and the median milliseconds, after one round has warmed the server."""
    for call in calls:
        call(engine)
    results, times = [], []
    for call in calls:
        start = time.perf_counter()
        results.append(call(engine))
        times.append(time.perf_counter() - start)
    return results, median(times) * 1000


def content(result: Any) -> str:
    """A result's JSON, but for the name of the graph, which a diagnosis mentions."""
    return json.dumps(result.to_dict()).replace(repr(PUSHED), "'biomed'")


def plain_milliseconds(server: Server, source: str, target: str) -> float:
    start = time.perf_counter()
    try:
        server.read(
            lambda run: run(PLAIN, source=source, target=target, name=PUSHED), patience=1 / 3
        )
    except StoreError as error:
        print(f"Counted only up to its timeout: {error}")
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pushed", action="store_true", help="reuse the last run's push")
    reuse = parser.parse_args().pushed
    server = Server(os.environ.get("KGRAG_TEST_NEO4J_URI") or sys.exit(__doc__), "neo4j")
    store = open_store("biomed")
    if not reuse:
        start = time.perf_counter()
        push(store, server, PUSHED)
        print(f"Pushing and attaching biomed: {time.perf_counter() - start:.0f} s\n")

    cases = [case for case in read_jsonl("diagnosis", "train.jsonl.gz") if case["observed"]]
    treatments = edge_ends(store, "treats", 10)
    pairs = list(zip(hubs(store, "drug", 5), hubs(store, "disease", 5), strict=True))
    work: dict[str, list[Call]] = {
        "List questions": questions(store, LISTS),
        "Other questions": questions(store, OTHERS),
        "Diagnoses": [
            lambda engine, c=case: engine.diagnose(observed=c["observed"], excluded=c["excluded"])
            for case in random.Random(0).sample(cases, 50)
        ],
        "Three-hop ranking": [
            lambda engine, end=end: engine.paths(end.id, relation="treats")
            for ends in treatments
            for end in ends
        ],
        "Paths between hubs": [lambda engine, p=pair: engine.paths(*p) for pair in pairs],
    }
    engines, rows = (kgrag.Engine.open("biomed"), kgrag.Engine.open(PUSHED)), []
    for name, calls in work.items():
        (expected, embedded), (found, served) = (timed(calls, engine) for engine in engines)
        same = sum(content(a) == content(b) for a, b in zip(expected, found, strict=True))
        cited = sum(bool(result.evidence) for result in found)
        rows.append([name, len(calls), cited, same, f"{embedded:.0f}", f"{served:.0f}"])
    plain = median(plain_milliseconds(server, *pair) for pair in pairs)
    rows.append(["The same hubs, plain `MATCH`", len(pairs), "", "", "", f"{plain:.0f}"])
    print_table(["Work", "Cases", "With evidence", "Identical", "Embedded, ms", "Neo4j, ms"], rows)


if __name__ == "__main__":
    main()
