"""Train the diagnosis network on a graph's simulated patients, and on labelled cases if given."""

from __future__ import annotations

import copy
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from kgrag.core import progress
from kgrag.core.diagnosis import LabelledCase
from kgrag.core.errors import InputError
from kgrag.core.training import Training, TrainingReport, Validation
from kgrag.diagnose.rankers import RANKERS, TASK
from kgrag.diagnose.subgraph import Subgraph
from kgrag.diagnose.training.examples import Example, Examples, capped
from kgrag.diagnose.training.fitting import Stage, case_weights, fit, predict
from kgrag.diagnose.training.network import Network, network_of, pack_parameters
from kgrag.diagnose.training.validation import FOLDS, HeldOut, calibrate, fold_of, validation
from kgrag.graph.store import Store
from kgrag.io import folders
from kgrag.rank import learning, weights

CASES_A_DISEASE = 10
_MOST_SIMULATED = 6000
_SIMULATED_A_DISEASE = 20
_HELD_OUT_EVERY = 10
# Fewer labelled cases than this can neither choose between rankers nor calibrate one.
_ENOUGH_CASES = 30
_ON_SIMULATED = Stage("Learning from simulated patients", epochs=4, rate=5e-3)
_ON_LABELLED = Stage("Learning from labelled cases", epochs=2, rate=1.5e-3)
# The shares of the time limit by which simulating, and learning from the simulated, must end.
_SIMULATED_BY, _LEARNED_BY = 0.35, 0.7


@dataclass(frozen=True)
class Trained:
    """A network, its scores for cases that it had not seen, and whether training finished."""

    network: Network
    held: HeldOut
    finished: bool


def train_diagnosis(
    store: Store, cases: Sequence[LabelledCase], training: Training
) -> TrainingReport:
    """Adapt the shipped network to a graph and to its cases, and keep the weights for it."""
    began, seconds = time.monotonic(), training.minutes * 60
    folder = training.output or weights.trained_folder(store, TASK)
    weights.check_replaceable(folder)
    device = learning.start(training)
    maker = Examples(store)
    kept = capped(cases, CASES_A_DISEASE)
    labelled = gather(maker.labelled(kept), len(kept), "Reading the cases") if kept else []
    if cases and not any(example.covered for example in labelled):
        raise InputError(
            f"None of the {len(cases)} cases has both a finding and a disease with findings in the "
            f"graph {store.manifest.name!r}. Give ids of its diseases in the field 'gold'."
        )
    count = min(_MOST_SIMULATED, _SIMULATED_A_DISEASE * maker.diseases)
    patients = maker.simulated(count, training.seed)
    simulated = gather(patients, count, "Simulating patients", began + seconds * _SIMULATED_BY)
    network = network_of(weights.Weights.load(weights.SHIPPED / TASK)).to(device)
    trained = train(network, simulated, labelled, training.seed, began, seconds)
    record = save(trained, folder, {"graphs": [store.manifest.name], "seed": training.seed})
    warnings = _warnings(cases, kept, labelled)
    if not trained.finished or len(simulated) < count:
        warnings.append("Training stopped at the time limit. A higher --minutes lets it finish.")
    rows = tuple(Validation(**row) for row in record["validation"])
    return TrainingReport(TASK, str(folder), record["default"], rows, tuple(warnings))


def gather(
    examples: Iterable[Example], count: int, description: str, deadline: float = torch.inf
) -> list[Example]:
    """The examples, with progress. Past the deadline, only as many as validation needs."""
    gathered = []
    with progress.task(description, count) as advance:
        for example in examples:
            gathered.append(example)
            advance(1)
            if time.monotonic() > deadline and len(gathered) >= _ENOUGH_CASES:
                break
    return gathered


def train(
    network: Network,
    simulated: Sequence[Example],
    labelled: Sequence[Example],
    seed: int,
    began: float,
    seconds: float,
) -> Trained:
    """Train in place. Validate across folds of the labelled cases, or else on simulated ones."""
    taught = [one for number, one in enumerate(simulated) if number % _HELD_OUT_EVERY]
    prior = network.prior.weight.detach().clone()
    finished = fit(network, taught, _ON_SIMULATED, seed, began + seconds * _LEARNED_BY)
    # Simulated patients are not drawn by prevalence, so the prior learned from them is dropped.
    network.prior.weight.data = prior
    if _validates(labelled):
        examples, scores = labelled, [one.baseline for one in labelled]
        for fold in range(FOLDS):
            trial = copy.deepcopy(network)
            others = [one for one in labelled if fold_of(one) != fold]
            finished &= fit(trial, others, _ON_LABELLED, seed, began + seconds)
            rows = [row for row, one in enumerate(labelled) if fold_of(one) == fold]
            for row, found in zip(rows, predict(trial, [labelled[r] for r in rows]), strict=True):
                scores[row] = found
    else:
        examples = simulated[::_HELD_OUT_EVERY]
        scores = predict(network, examples)
    if labelled:
        finished &= fit(network, labelled, _ON_LABELLED, seed, began + seconds)
    by_ranker = {"gnn": scores, "likelihood": [example.baseline for example in examples]}
    return Trained(network, HeldOut(examples, case_weights(examples), by_ranker), finished)


def save(trained: Trained, folder: Path, about: dict[str, Any]) -> dict[str, Any]:
    """Write the weights, with their validation and calibration. Returns their record."""
    held = trained.held
    rows = validation(held, "labelled cases" if held.examples[0].label else "simulated patients")
    mrr = {row.ranker: row.value for row in rows if row.measure == "MRR"}
    record = {
        **about,
        "default": max(RANKERS, key=mrr.__getitem__),
        "calibrated_on": rows[0].subject,
        "calibration": {ranker: calibrate(held, ranker) for ranker in RANKERS},
        "validation": [row.to_dict() for row in rows],
        **pack_parameters(trained.network),
    }
    with folders.staged(folder) as draft:
        export(trained.network, draft / weights.MODEL)
        weights.write_record(draft, record)
    return record


def export(network: Network, path: Path) -> None:
    """Write the network for one case with any number of candidates and findings."""
    pairs, pictures, standing = network.sizes
    many = {"K": 5, "F": 3}
    shapes: tuple[tuple[str | int, ...], ...] = (
        ("K", "F", pairs),
        ("F",),
        ("F", "F"),
        ("K", "K"),
        ("K", pictures),
        ("K", standing),
    )
    inputs, dynamic = {}, {}
    for name, shape in zip(Subgraph._fields, shapes, strict=True):
        inputs[name] = torch.ones(1, *(many[n] if isinstance(n, str) else n for n in shape))
        dynamic[name] = {axis: n for axis, n in enumerate(shape, 1) if isinstance(n, str)}
    learning.export_onnx(network, inputs, dynamic, ["support", "picture", "prior"], path)


def _validates(labelled: Sequence[Example]) -> bool:
    return sum(example.covered for example in labelled) >= _ENOUGH_CASES


def _warnings(
    cases: Sequence[LabelledCase], kept: Sequence[LabelledCase], labelled: Sequence[Example]
) -> list[str]:
    counts = {
        f"left out, being beyond the first {CASES_A_DISEASE} of one disease": len(cases)
        - len(kept),
        "left out, having no present finding that reaches a disease": len(kept) - len(labelled),
        "of a disease that has no findings in the graph, which teaches only 'none of these'": sum(
            not example.covered for example in labelled
        ),
    }
    warnings = [f"Cases {what}: {count}." for what, count in counts.items() if count]
    if not _validates(labelled):
        warnings.append(
            f"With fewer than {_ENOUGH_CASES} labelled cases, validation and probabilities rest on "
            "simulated patients, who are easier than real ones."
        )
    return warnings
