"""Fit the model by which a graph of rare diseases notices everyday findings, for common.json.

    python -m benchmarks.everyday_training

It is a logistic regression, on `rare`, of whether a case is a lay complaint or a case report. The
reports are cut to a few findings, as short as the complaints, or length would tell. The everyday
findings stay as they are: the HPO terms that MedlinePlus gives for three or more common diseases.
"""

from __future__ import annotations

import json
import random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.clinical_cases import rare_rows, vignettes
from benchmarks.diagnosis import open_graph
from kgrag.core.mention import Linking
from kgrag.diagnose import coverage
from kgrag.diagnose.diagnoser import Diagnoser
from kgrag.graph.shelf import open_store
from kgrag.link.linker import Linker

RIDGE = 2e-3


def main() -> None:
    open_graph("rare")
    store, chance = open_store("rare"), random.Random(0)
    diagnoser, linker, model = Diagnoser(store), Linker(store), coverage.everyday_model()
    index = diagnoser.indexes.findings
    usual = coverage.everyday_terms(store, index, model["findings"])
    complaints = [diagnoser.read(linker.read_note(row["text"]), None) for row in vignettes()["lay"]]
    reports = [
        diagnoser.read(Linking(()), None, chance.sample(ids, min(len(ids), length)))
        for ids in (row["observed"] for row in rare_rows())
        for length in (2, 3, 5)
    ]
    lay, rare = (
        np.array(
            [
                coverage.everyday_features(index, usual, one.case)
                for one in readings
                if not one.case.empty
            ]
        )
        for readings in (complaints, reports)
    )

    def loss(weights: np.ndarray) -> float:
        surprise = -np.log(expit(lay @ weights)).mean() - np.log(expit(-rare @ weights)).mean()
        return float(surprise + RIDGE * weights @ weights)

    weights = minimize(loss, np.zeros(lay.shape[1])).x.round(3).tolist()
    everyday = json.dumps({**model, "weights": weights})
    coverage.EVERYDAY_FILE.write_text(f'{{\n "format": 1,\n "everyday": {everyday}\n}}\n', "utf-8")


if __name__ == "__main__":
    main()
