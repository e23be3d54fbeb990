"""Train the diagnosis network from nothing, and report its cross-validation on the training cases.

    python -m benchmarks.diagnosis_training [--output FOLDER]

With `--output kgrag/rank/shipped/diagnosis`, this makes the weights that kgrag ships.
"""

from __future__ import annotations

import argparse
import math
import time
from pathlib import Path

import numpy as np

from benchmarks.datasets import read_jsonl, work_path
from benchmarks.diagnosis import calibration_error, open_graph
from benchmarks.measuring import print_table
from kgrag.core.diagnosis import LabelledCase
from kgrag.core.mention import Mention
from kgrag.core.training import Training
from kgrag.diagnose.calibration import LabelledShortlist, probabilities
from kgrag.diagnose.training import trainer
from kgrag.diagnose.training.examples import Example, Examples, capped
from kgrag.diagnose.training.network import Network
from kgrag.diagnose.training.validation import rank_of
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.rank import learning

GRAPHS = ("rare", "biomed")
SIMULATED = {"rare": 3000, "biomed": 6000}
SEED = 0
# These only teach "none of these", which has few weights.
MISSING_CASES_A_DISEASE = 4
UNSEEN, HIDDEN, MISSING = "train, unseen", "train, paper hidden", "train, disease missing"


def cohorts(store: Store) -> dict[str, list[LabelledCase]]:
    """The training cases, capped by disease. Ids that the graph lacks are left out."""
    found: dict[str, list[LabelledCase]] = {UNSEEN: [], HIDDEN: [], MISSING: []}
    for name in ("train", "ramedis", "hms"):
        for row in sorted(read_jsonl("diagnosis", f"{name}.jsonl.gz"), key=lambda row: row["id"]):
            findings = tuple(
                Mention(0, 0, term, store.catalog.node(key), status=status)
                for field, status in (("observed", "present"), ("excluded", "absent"))
                for term in row.get(field, ())
                if (key := store.key(term)) is not None
            )
            if row["observed"]:
                case = LabelledCase(findings, tuple(row["gold"]), row.get("pmid"))
                found.setdefault(_cohort(name, row), []).append(case)
    return {
        name: capped(cases, MISSING_CASES_A_DISEASE if name == MISSING else trainer.CASES_A_DISEASE)
        for name, cases in found.items()
    }


def _cohort(name: str, row: dict) -> str:
    if name != "train":
        return name
    return MISSING if not row["disease_in_graph"] else HIDDEN if row["paper_in_graph"] else UNSEEN


def examples() -> tuple[list[Example], list[Example], list[tuple[str, str]]]:
    """The simulated examples, the labelled ones, and the graph and cohort of each labelled one."""
    simulated, labelled, origins = [], [], []
    for graph in GRAPHS:
        open_graph(graph).close()
        store = open_store(graph)
        maker = Examples(store)
        for cohort, cases in cohorts(store).items():
            made = list(maker.labelled(cases))
            labelled += made
            origins += [(graph, cohort)] * len(made)
        simulated += maker.simulated(SIMULATED[graph], SEED)
    return simulated, labelled, origins


def report(trained: trainer.Trained, record: dict, origins: list[tuple[str, str]]) -> None:
    """Print each cohort's out-of-fold accuracy and calibration."""
    outcomes = {ranker: trained.held.shortlists(ranker) for ranker in ("likelihood", "gnn")}
    rows = []
    for origin in dict.fromkeys(origins):
        chosen = [
            number
            for number, example in enumerate(trained.held.examples)
            if origins[number] == origin and example.covered != (origin[1] == MISSING)
        ]
        for ranker, all_outcomes in outcomes.items():
            figures = _figures([all_outcomes[n] for n in chosen], record["calibration"][ranker])
            rows.append((*origin, len(chosen), ranker, *figures))
    header = ("Graph", "Cases", "n", "Ranker", "Top-1", "Top-10", "MRR", "ECE", "Top under 0.5")
    print_table(header, rows)


def _figures(outcomes: list[LabelledShortlist], calibration: list[float]) -> list[str]:
    ranks = np.array([rank_of(outcome) for outcome in outcomes])
    sure = np.array([probabilities(outcome.shortlist, calibration).max() for outcome in outcomes])
    return [
        *(f"{100 * (ranks <= top).mean():.1f}" for top in (1, 10)),
        f"{(1 / ranks).mean():.3f}",
        f"{calibration_error(sure, ranks == 1):.3f}",
        f"{(sure < 0.5).mean():.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, help="where to write the weights")
    output = parser.parse_args().output or work_path("diagnosis") / "weights"
    simulated, labelled, origins = examples()
    device = learning.start(Training(seed=SEED, device="cpu"))
    first = simulated[0].subgraph
    sizes = (part.shape[-1] for part in (first.pairs, first.pictures, first.standing))
    network = Network(*sizes).to(device)
    trained = trainer.train(network, simulated, labelled, SEED, time.monotonic(), math.inf)
    report(trained, trainer.save(trained, output, {"graphs": GRAPHS, "seed": SEED}), origins)


if __name__ == "__main__":
    main()
