"""Do scores find indications that Hetionet lacks? AUROC on Rephetio's two validation sets.

    python -m benchmarks.rephetio

It measures the weights that `kgrag paths` uses on the graph `hetionet`. None of these pairs is an
edge there, so there is nothing to hide.
"""

from __future__ import annotations

import csv
import gzip
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from benchmarks.path_accuracy import METHODS, key_of, treats_scores, with_interval
from kgrag.graph.shelf import open_store
from kgrag.paths.model import TASK, PathModel
from kgrag.rank import weights

LABELS = {"status_drugcentral": "DrugCentral", "status_trials": "Clinical trials"}


def placements(
    positives: NDArray[np.float64], negatives: NDArray[np.float64]
) -> NDArray[np.float64]:
    """For each positive, the share of negatives that it beats. Their mean is the AUROC."""
    ordered = np.sort(negatives)
    below, not_above = (np.searchsorted(ordered, positives, side) for side in ("left", "right"))
    return (below + not_above) / 2 / len(negatives)


def main() -> None:
    store = open_store("hetionet")
    model = PathModel.read(weights.find(store, TASK))
    by_disease = defaultdict(list)
    with gzip.open(data_path("paths", "rephetio-validation.tsv.gz"), "rt") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            by_disease[row["disease_id"]].append(row)
    rows = [row for listed in by_disease.values() for row in listed]
    keys = {id_: key_of(store, f"Compound::{id_}") for id_ in {row["compound_id"] for row in rows}}
    parts = [
        treats_scores(
            store,
            model,
            key_of(store, f"Disease::{disease}"),
            [keys[row["compound_id"]] for row in listed],
        )
        for disease, listed in by_disease.items()
    ]
    drugs = np.array([keys[row["compound_id"]] for row in rows])
    statuses = [np.array([row[label] for row in rows]) for label in LABELS]
    table = []
    for name, title in METHODS.items():
        scores = np.concatenate([part[name] for part in parts])
        cells = (
            with_interval(
                placements(scores[status == "1"], scores[status == "0"]), drugs[status == "1"]
            )
            for status in statuses
        )
        table.append([title, *cells])
    counts = [(status == "1").sum() for status in statuses]
    titles = [
        f"{title} ({count:,} positives)"
        for title, count in zip(LABELS.values(), counts, strict=True)
    ]
    print_table(["AUROC", *titles], table)


if __name__ == "__main__":
    main()
