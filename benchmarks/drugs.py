"""What `clinical` knows of drugs: their names, their uses, and the links that its answers cite.

python -m benchmarks.drugs [--graph NAME]
"""

from __future__ import annotations

import argparse
import csv
import gzip
import random
from collections import Counter, defaultdict

import kgrag
from benchmarks.datasets import ROOT, data_path, read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.facts import Edge
from kgrag.core.links import address_of
from kgrag.graph.hierarchy import UP, Lineage
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.link.linker import Linker

_LABELS = {"FDA labels", "EMA labels"}
_SUBJECTS = 12
_QUESTIONS = {
    "treats": ("object", ["What treats {}?", "Which genes are associated with {}?"]),
    "has_phenotype": ("subject", ["What are the symptoms of {}?"]),
    "gene_causes_condition": (
        "subject",
        ["Which pathways is {} in?", "What does {} interact with?"],
    ),
    "binds": (
        "subject",
        ["What does {} bind?", "What are the side effects of {}?", "How does {} work?"],
    ),
}


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / whole:.1%})"


def names(linker: Linker) -> list[list[str]]:
    """How many one-word drug names of MedicationQA link to a drug or a class of drugs."""
    rows = read_jsonl("questions", "medicationqa.jsonl.gz")
    table = []
    for label, part in (("study", rows[: len(rows) // 3]), ("the rest", rows[len(rows) // 3 :])):
        words = [row["drug"].strip() for row in part if len(row["drug"].split()) == 1]
        linked = sum(bool(linker.lookup(word, types=["drug", "drug_class"])) for word in words)
        table.append(
            [f"One-word names of MedicationQA that link, {label}", _share(linked, len(words))]
        )
    return table


def labelled() -> list[list[str]]:
    """The verdicts on a sample of the uses."""
    with (ROOT / "benchmarks" / "label-uses.tsv").open(encoding="utf-8") as file:
        verdicts = Counter(row["verdict"] for row in csv.DictReader(file, delimiter="\t"))
    return [
        [f"Sampled uses that are {v}", _share(n, verdicts.total())] for v, n in verdicts.items()
    ]


def agreement(store: Store, linker: Linker) -> list[list[str]]:
    """How many of the labels' uses MED-RT has too, for the drugs that it covers."""
    listed = defaultdict(set)
    with gzip.open(data_path("checks", "medrt-may-treat.tsv.gz"), "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            listed[row["Name"]].add(f"MESH:{row['rxclassMinConceptItem.classId']}")
    theirs: dict[int | None, set[int]] = defaultdict(set)
    for name, codes in listed.items():
        for match in linker.lookup(name, types=["drug"])[:1]:
            theirs[store.key(match.node.id)] |= {
                k for c in codes for k in store.catalog.claimants(c)
            }
    ours = [
        (row["subject"], row["object"])
        for row in store.scan("treats").to_pylist()
        if _LABELS.intersection(row["sources"]) and theirs.get(row["subject"])
    ]
    lineage = Lineage(store, UP)
    same = sum(condition in theirs[drug] for drug, condition in ours)
    related = sum(
        any(
            one in lineage.of([condition])[0] or condition in lineage.of([one])[0]
            for one in theirs[drug]
        )
        for drug, condition in ours
    )
    return [
        ["Uses that MED-RT lists, for the drugs that it has", _share(same, len(ours))],
        ["The same, counting a broader or narrower condition", _share(related, len(ours))],
    ]


def links(graph: str, store: Store) -> list[list[str]]:
    """How many of the edges that answers cite have a paper or a record to follow."""
    engine, chance = kgrag.Engine.open(graph), random.Random(0)
    cited: set[Edge] = set()
    for relation, (end, questions) in _QUESTIONS.items():
        keys = sorted(set(store.scan(relation)[end].to_pylist()))
        for node in store.nodes(chance.sample(keys, _SUBJECTS)):
            for question in questions:
                evidence = engine.ask(question.format(node.name)).evidence
                cited |= {edge for path in evidence for edge in getattr(path, "edges", ())}
            if relation == "treats":
                cited |= {
                    e for p in engine.paths(node.id, relation=relation).evidence for e in p.edges
                }
    bare = [edge for edge in cited if not edge.urls and not any(map(address_of, edge.publications))]
    sources = Counter(source for edge in bare for source in edge.sources)
    return [
        ["Cited edges with a PMID or a link", _share(len(cited) - len(bare), len(cited))],
        *(
            [f"Without either, from {source}", str(count)]
            for source, count in sources.most_common(4)
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graph", default="clinical")
    graph = parser.parse_args().graph
    store = open_store(graph)
    linker = Linker(store)
    rows = [*names(linker), *labelled(), *agreement(store, linker), *links(graph, store)]
    print_table(["Measure", "Result"], rows)


if __name__ == "__main__":
    main()
