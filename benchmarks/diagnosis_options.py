"""What candidate genes, the setting `clinic` and a consulted LLM add to a diagnosis.

    python -m benchmarks.diagnosis_options [genes] [setting] [consult] [--graph NAME] [--study]

genes: each Reese-unseen case gets a gene of its disease, among 50 other disease genes drawn at
    random. A case whose disease has no gene in the graph gets the 50 alone, and is a miss.
setting: the hospital cohorts are training cases, and chose the weight of prevalence.
consult: the replies are scripted, on Avey's training vignettes. No LLM runs.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

import kgrag
from benchmarks.clinical import Judge
from benchmarks.clinical_cases import Row, cases
from benchmarks.datasets import read_jsonl
from benchmarks.diagnosis import open_graph, unseen
from benchmarks.measuring import print_table
from kgrag.core.findings import HAS_GENE
from kgrag.diagnose.index import open_index
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link

OTHER_GENES = 50
Table = Iterator[list[Any]]


def tops(rights: Sequence[Sequence[bool]]) -> list[Any]:
    return [len(rights), *(f"{np.mean([any(r[:top]) for r in rights]):.1%}" for top in (1, 10))]


def genes(graph: str, *, study: bool) -> Table:
    engine, store, chance = open_graph(graph), open_store(graph), random.Random(0)
    every = store.hop(np.array(open_index(store).findings.diseases), [HAS_GENE])
    # Diseases with many genes are common ones, whose genes are associations and not causes.
    pool = sorted(set(store.catalog.ids(every.target[every.source_degree <= 3].tolist())))
    diseases, causes = [], []
    for row in unseen(read_jsonl("diagnosis", "train.jsonl.gz" if study else "reese.jsonl.gz")):
        key = store.key(row["gold"][0])
        own = every.select(every.source == key).target.tolist()
        links = [Link(key, HAS_GENE, gene) for gene in own]
        attested = [len(edge.sources) for edge in store.edges(links)]
        causal = store.catalog.ids([own[int(np.argmax(attested))]] if own else [])
        others = chance.sample(sorted(set(pool) - set(store.catalog.ids(own))), OTHER_GENES)
        result = engine.diagnose(
            observed=row["observed"], excluded=row["excluded"], genes=causal + others
        )
        diseases.append([store.key(one.node.id) == key for one in result.candidates])
        causes.append([one.node.id in causal for one in result.genes])
    name = "unseen training cases" if study else "Reese-unseen"
    yield [name, "--genes: the disease", *tops(diseases)]
    yield [name, "--genes: the gene", *tops(causes)]


def setting(graph: str, *, study: bool) -> Table:
    engine = open_graph(graph)
    sets = {name: read_jsonl("diagnosis", f"{name}.jsonl.gz") for name in ("ramedis", "hms")}
    sets["ramedis"] = sets["ramedis"][::3]
    if not study:
        sets["mme"] = read_jsonl("diagnosis", "mme.jsonl.gz")
    for name, rows in sets.items():
        for chosen in ("literature", "clinic"):
            found = engine.evaluate(rows, exact=True, setting=chosen).measures
            figures = (f"{found[top].value:.1%}" for top in ("top_1", "top_10"))
            yield [name, f"--setting {chosen}", len(rows), *figures]


def consult(graph: str, *, study: bool) -> Table:
    engine, store, judge, chance = open_graph(graph), open_store(graph), Judge(), random.Random(0)
    scripts = open_index(store).scripts
    assert scripts is not None, f"{graph} has no illness scripts"
    names = [node.name for node in store.nodes(scripts.diseases)]
    replies: dict[str, Callable[[Row], list[str]] | None] = {
        "no LLM": None,
        "the right disease, then four at random": lambda row: [
            row["gold"][-1],
            *chance.sample(names, 4),
        ],
        "the right disease third, among four at random": lambda row: [
            *chance.sample(names, 2),
            row["gold"][-1],
            *chance.sample(names, 2),
        ],
        "five diseases at random": lambda row: chance.sample(names, 5),
    }
    for title, reply in replies.items():
        rights = []
        for row in cases("avey-train"):
            options: dict[str, Any] = {}
            if reply:
                text = "\n".join(f"{n}. {name}" for n, name in enumerate(reply(row), 1))
                narration = kgrag.Narration(llm=lambda chat, text=text: text)
                options = {"consult": True, "narration": narration}
            found = engine.diagnose(row["text"], **options).candidates
            rights.append(judge.right(row, [one.node for one in found]))
        yield ["avey-train", f"--consult: {title}", *tops(rights)]


def main() -> None:
    parts = {
        "genes": (genes, "biomed"),
        "setting": (setting, "biomed"),
        "consult": (consult, "clinical"),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Of {', '.join(parts)}. Or all.")
    parser.add_argument("--graph", help="By default biomed, and clinical for consult.")
    parser.add_argument("--study", action="store_true", help="read no test set")
    arguments = parser.parse_args()
    table = [
        row
        for part, graph in map(parts.__getitem__, arguments.parts or parts)
        for row in part(arguments.graph or graph, study=arguments.study)
    ]
    print_table(("Cases", "Method", "n", "Top-1", "Top-10"), table)


if __name__ == "__main__":
    main()
