"""Does the best mechanistic path from a drug to a disease run through DrugMechDB's gene?

    python -m benchmarks.drugmechdb [--study]

It measures the weights that `kgrag paths` uses on the graph `hetionet`, which never saw
DrugMechDB. The file's first third was studied in designing the ranker, and is left out.
"""

from __future__ import annotations

import argparse
import csv
import re
from collections.abc import Sequence

import numpy as np

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from benchmarks.path_accuracy import METHODS, key_of, with_interval
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Step
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store, keys_of
from kgrag.paths.ranker import PathRanker

BY_TARGET = ["binds", "gene_associated_with_condition"]
# Enough paths for each sort to have its best among them.
DEEP = 200

Golds = dict[tuple[int, int], set[int]]


def read_golds(store: Store, *, study: bool) -> Golds:
    """The gold genes of each pair that has one which the drug binds and the disease is tied to."""
    with data_path("paths", "drugmechdb-hetionet.tsv").open() as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    studied = {(row["compound"], row["disease"]) for row in rows[: len(rows) // 3]}
    golds: Golds = {}
    for row in rows:
        names = row["compound"], row["disease"]
        genes = re.findall(r"Gene::\d+", row["genes_with_CbG_and_DaG"])
        if genes and (names in studied) == study:
            pair = key_of(store, names[0]), key_of(store, names[1])
            golds.setdefault(pair, set()).update(key_of(store, gene) for gene in genes)
    return golds


def baselines(store: Store, drug: int, disease: int, gold: set[int]) -> tuple[float, float]:
    """The chance of a gold gene: for a random one between the two, and for the best connected."""
    bound = store.hop(np.array([drug]), [Step(BY_TARGET[0])]).target
    genes = store.hop(np.array([disease]), [Step(BY_TARGET[1], reverse=True)], into=bound).target
    right = np.isin(genes, list(gold))
    degrees = store.degrees(genes, store.schema.steps).sum(axis=1)
    return right.mean(), right[degrees == degrees.max()].mean()


def first_is_gold(store: Store, paths: Sequence[Evidence], gold: set[int]) -> float:
    """Whether the first of the paths has a gold gene."""
    return float(bool(paths) and not gold.isdisjoint(keys_of(store, paths[0].nodes).tolist()))


def measure(store: Store, ranker: PathRanker, name: str, golds: Golds) -> list[list[float]]:
    """For each pair, a hit among its drug-gene-disease paths, and among all that are shown."""
    hits = []
    for pair, gold in golds.items():
        drug, disease = store.nodes(pair)
        shown = ranker.rank([drug], [disease], ranker=name).evidence
        deep = shown if any(map(_by_target, shown)) else ()
        deep = deep or ranker.rank([drug], [disease], ranker=name, top=DEEP).evidence
        mechanistic = [path for path in shown if path.kind == "mechanistic"]
        candidates = list(filter(_by_target, deep)), mechanistic
        hits.append([first_is_gold(store, paths, gold) for paths in candidates])
    return hits


def _by_target(path: Evidence) -> bool:
    return [edge.relation for edge in path.edges] == BY_TARGET


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", action="store_true", help="Measure the first third instead.")
    store = open_store("hetionet")
    golds, ranker = read_golds(store, study=parser.parse_args().study), PathRanker(store)
    drugs = [drug for drug, _ in golds]
    chance, popular = np.transpose([baselines(store, *pair, gold) for pair, gold in golds.items()])
    rows = [
        ["Chance", with_interval(chance, drugs), ""],
        [METHODS["popularity"], with_interval(popular, drugs), ""],
    ]
    for name in list(METHODS)[1:]:
        columns = np.transpose(measure(store, ranker, name, golds))
        rows.append([METHODS[name], *(with_interval(column, drugs) for column in columns)])
    print(f"{len(golds)} pairs\n")
    print_table(["Method", "Among drug-gene-disease paths", "Among all mechanistic paths"], rows)


if __name__ == "__main__":
    main()
