"""Which disease does a drug treat? Filtered MRR over Hetionet's diseases.

    python -m benchmarks.treats [folds] [polo] [shuffled]

Each split trains its own weights, on a graph without its test edges. Needs the graph `hetionet`
and the extra `train`.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from benchmarks.path_accuracy import METHODS, key_of, train, treats_scores, with_interval
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Keys, Store
from kgrag.graph.writer import write_graph
from kgrag.paths.training.hiding import HidingStore, Triple, triples
from kgrag.paths.training.validation import rank_among

FOLDS = 5
SWAP_ROUNDS = 20

Result = tuple[int, dict[str, float]]
"""A test edge's drug, and the rank of its disease by each method."""


def polo(store: Store, part: str) -> list[Triple]:
    """The edges of one part of PoLo's split."""
    lines = data_path("paths", f"treats-{part}.tsv").read_text().splitlines()
    rows = (line.split("\t") for line in lines)
    return [Triple(key_of(store, drug), "treats", key_of(store, end)) for drug, _, end in rows]


def evaluate(whole: Store, seen: Store, tested: Sequence[Triple]) -> Iterator[Result]:
    """Train on `seen`. Rank each test edge's disease among those that its drug does not treat."""
    print(f"Training without {len(tested)} test edges...", file=sys.stderr, flush=True)
    model = train(seen)
    treated = {(edge.subject, edge.object) for edge in triples(whole, "treats")}
    diseases = np.flatnonzero(
        whole.catalog.type_codes == whole.type_names.index("disease")
    ).tolist()
    by_drug = defaultdict(list)
    for edge in tested:
        by_drug[edge.subject].append(diseases.index(edge.object))
    for drug, positions in by_drug.items():
        scores = treats_scores(seen, model, drug, diseases)
        wrong = np.array([(drug, disease) not in treated for disease in diseases])
        for position in positions:
            yield drug, {name: rank_among(s[position], s[wrong]) for name, s in scores.items()}


def by_folds(store: Store) -> Iterator[Result]:
    """Cross-validation over every treatment."""
    edges = triples(store, "treats")
    for fold in np.array_split(np.random.default_rng(0).permutation(len(edges)), FOLDS):
        tested = [edges[position] for position in fold]
        yield from evaluate(store, HidingStore(store, tested), tested)


def by_polo(store: Store) -> Iterator[Result]:
    """PoLo's test edges, on a graph that has only its training edges."""
    tested = polo(store, "test")
    return evaluate(store, HidingStore(store, tested + polo(store, "dev")), tested)


def by_shuffled(store: Store) -> Iterator[Result]:
    """The same edges, on a graph that keeps nothing of the real one but its degrees."""
    tested = polo(store, "test")
    seen, chance = HidingStore(store, tested + polo(store, "dev")), np.random.default_rng(0)
    tables = []
    for relation in sorted({step.relation for step in store.schema.steps}):
        table = seen.scan(relation)
        ends = np.stack([table[end].to_numpy() for end in ("subject", "object")])
        barred = [(edge.subject, edge.object) for edge in tested if edge.relation == relation]
        symmetric = store.schema.relation(relation).symmetric
        objects = swap_objects(ends, barred, chance, symmetric=symmetric)
        tables.append(table.set_column(table.column_names.index("object"), "object", [objects]))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary) / "shuffled"
        write_graph(folder, Manifest("shuffled"), store.catalog.table, pa.concat_tables(tables))
        yield from evaluate(store, EmbeddedStore(folder), tested)


def swap_objects(
    ends: Keys, barred: Sequence[tuple[int, int]], chance: np.random.Generator, *, symmetric: bool
) -> Keys:
    """New objects for the edges `ends` (2, edges), which keep every degree.

    Random pairs of edges swap objects, unless that makes a loop, a duplicate or a barred edge.
    """

    def codes(subjects: Keys, objects: Keys) -> Keys:
        pairs = np.stack([subjects, objects]).astype(np.int64)
        first, second = np.sort(pairs, axis=0) if symmetric else pairs
        return first << 32 | second

    subjects, objects = ends.copy()
    forbidden = codes(*np.array(barred, np.int64).reshape(-1, 2).T)
    for _ in range(SWAP_ROUNDS):
        pairs = chance.permutation(len(objects))[: len(objects) // 2 * 2].reshape(2, -1)
        swapped = objects[pairs[::-1]]
        proposed = codes(subjects[pairs], swapped)
        everything = np.concatenate([proposed.ravel(), codes(subjects, objects), forbidden])
        _, which, counts = np.unique(everything, return_inverse=True, return_counts=True)
        fresh = counts[which[: proposed.size]].reshape(2, -1) == 1
        allowed = (fresh & (subjects[pairs] != swapped)).all(axis=0)
        objects[pairs[:, allowed]] = swapped[:, allowed]
    return objects


def report(results: Sequence[Result]) -> None:
    """Print each method's measures, and its paired gains."""
    drugs = [drug for drug, _ in results]
    ranks = {name: np.array([found[name] for _, found in results]) for name in METHODS}
    rows = [
        [
            title,
            with_interval(1 / ranks[name], drugs),
            with_interval(1 / ranks[name] - 1 / ranks["dwpc"], drugs, signed=True),
            *(f"{np.mean(ranks[name] <= depth):.3f}" for depth in (1, 10)),
        ]
        for name, title in METHODS.items()
    ]
    print_table(["Method", "MRR", "Gain over DWPC", "Hits@1", "Hits@10"], rows)
    gain = with_interval(1 / ranks["gnn"] - 1 / ranks["weights"], drugs, signed=True)
    print(f"The GNN's gain over learned weights: {gain}\n", flush=True)


def main() -> None:
    splits = {"folds": by_folds, "polo": by_polo, "shuffled": by_shuffled}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("splits", nargs="*", metavar="|".join(splits), help="Default: all.")
    names = parser.parse_args().splits or list(splits)
    if not set(names) <= set(splits):
        parser.error(f"The splits are: {', '.join(splits)}.")
    store = open_store("hetionet")
    for name in names:
        results = list(splits[name](store))
        print(f"{name}: {len(results)} test edges\n")
        report(results)


if __name__ == "__main__":
    main()
