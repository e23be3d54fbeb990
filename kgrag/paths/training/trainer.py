"""Train the path rankers on graphs, by hiding their own edges."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.training import Training, TrainingReport, Validation
from kgrag.graph.store import Store
from kgrag.io import folders
from kgrag.paths.model import RANKERS, TASK, PathModel
from kgrag.paths.training import fitting, validation
from kgrag.paths.training.examples import Example, exercises, make_example
from kgrag.paths.training.network import PathGNN
from kgrag.paths.training.tasks import TrainingTask, plan_tasks
from kgrag.paths.vocabulary import GENERAL_INTENTS, SLOTS, Vocabulary
from kgrag.rank import learning, weights
from kgrag.rank.arrays import Floats

_Item = TypeVar("_Item")
_Ranks = dict[str, list[float]]

# The first round's hard cases are DWPC's mistakes, and the second's are the learned weights'.
_ROUNDS = 2
# The share of the time limit that has passed when each stage must end.
_EXAMPLES_END, _NETWORK_END, _VALIDATION_END = 0.45, 0.75, 0.9
# However short the limit, a stage does this many exercises of each task.
_FEWEST_EXERCISES = 5


def train_paths(
    stores: Sequence[Store], training: Training, relations: Sequence[str] = ()
) -> TrainingReport:
    """Learn from some graphs, validate, and store the weights as the first one's own.

    Args:
        relations: What to learn to predict. By default see `tasks.plan_tasks`.
    """
    folder = training.output or weights.trained_folder(stores[0], TASK)
    weights.check_replaceable(folder)
    trainer = Trainer(plan_tasks(stores, relations, training.seed), training)
    model = trainer.fit()
    results = trainer.validate(model)
    model = replace(model, defaults={name: _verdict(results, name) for name in model.joins})
    measured = tuple(row for result in results for row in _summarise(*result))
    record = {
        "seed": training.seed,
        "cut_by_time_limit": trainer.cut,
        "graphs": {store.manifest.name: store.manifest.fingerprint for store in stores},
        "validation": [row.to_dict() for row in measured],
    }
    trainer.save(model, folder, record)
    return TrainingReport(
        task=TASK,
        folder=str(folder),
        default=", ".join(f"{ranker} for {name}" for name, ranker in model.defaults.items()),
        validation=measured,
        warnings=(_CUT.format(training.minutes),) if trainer.cut else (),
    )


_CUT = (
    "The limit of {:g} minutes cut training short, so another run may give other weights. "
    "Raise it with --minutes, or learn fewer relations with --relation."
)


class Trainer:
    """One training run. `cut` says whether the time limit has shortened any of its stages."""

    def __init__(self, tasks: Sequence[TrainingTask], training: Training) -> None:
        self._tasks = tasks
        self._began, self._seconds = time.monotonic(), training.minutes * 60
        self._device = learning.start(training)
        self._chance = np.random.default_rng(training.seed)
        relations = dict.fromkeys(task.relation for task in tasks)
        self._vocabulary = Vocabulary.of([task.store for task in tasks], relations)
        self._examples: list[Example] = []
        self.network = PathGNN(self._vocabulary)
        self.cut = False

    def fit(self) -> PathModel:
        """The model, whose network runs in torch and is the default for every relation."""
        table: Floats = np.zeros((len(self._vocabulary.intents), SLOTS, self._vocabulary.width))
        for done in range(1, _ROUNDS + 1):
            description = f"Hiding edges and collecting paths, round {done} of {_ROUNDS}"
            self._collect(table, _EXAMPLES_END * done / _ROUNDS, description)
            table = self._fit_weights()
        self.cut |= fitting.fit_network(
            self.network.to(self._device),
            self._examples,
            table,
            self._chance,
            self._left(_NETWORK_END),
        )
        joins: dict[str, set[tuple[str, str]]] = {}
        for task in self._tasks:
            joins.setdefault(task.relation, set()).update(_joined_types(task))
        defaults = dict.fromkeys(joins, "gnn")
        return PathModel(self._vocabulary, table, self.network.cpu().run, joins, defaults)

    def validate(self, model: PathModel) -> list[tuple[TrainingTask, _Ranks]]:
        """Each ranker's reciprocal rank for each held edge of each task."""
        results = []
        with progress.task("Validating against DWPC", len(self._tasks)) as advance:
            for task, seconds in self._shares(_VALIDATION_END):
                ranks: _Ranks = {ranker: [] for ranker in RANKERS}
                asked = exercises(task.store, task.relation, task.held, self._chance)
                for exercise in self._within(asked, seconds):
                    for ranker, found in validation.reciprocal_ranks(exercise, model).items():
                        ranks[ranker] += found
                results.append((task, ranks))
                advance(1)
        return results

    def save(self, model: PathModel, folder: Path, record: dict[str, object]) -> None:
        """Store the model, with more for its record, in the place of what the folder holds."""
        with progress.task("Exporting to ONNX"), folders.staged(folder) as draft:
            self.network.export(draft / weights.MODEL)
            weights.write_record(draft, {**record, **model.to_record()})

    def _collect(self, table: Floats, end: float, description: str) -> None:
        sizes = [min(task.size, len(task.taught)) for task in self._tasks]
        with progress.task(description, sum(sizes)) as advance:
            for (task, seconds), size in zip(self._shares(end), sizes, strict=True):
                drawn = self._chance.choice(len(task.taught), size, replace=False)
                edges = [task.taught[position] for position in drawn]
                asked = exercises(task.store, task.relation, edges, self._chance, idle=True)
                for exercise in self._within(asked, seconds):
                    if example := make_example(exercise, self._vocabulary, table, self._chance):
                        self._examples.append(example)
                    advance(len(exercise.objects))
        if not any(example.right.any() for example in self._examples):
            raise InputError(
                "No hidden edge can be reached by another path of up to three hops, so there is "
                "nothing to learn. Name another relation, or rank this graph by DWPC."
            )

    def _fit_weights(self) -> Floats:
        """Each relation's weights from its own examples, and the general intents' from all."""
        width, intents = self._vocabulary.width, range(len(self._vocabulary.intents))
        with progress.task("Fitting the weights of hops and relations"):
            pooled = fitting.fit_weights(self._examples, width, self._device)
            rows = [pooled] * len(intents)
            for intent in intents[len(GENERAL_INTENTS) :]:
                own = [example for example in self._examples if example.intent == intent]
                if 0 < len(own) < len(self._examples):
                    rows[intent] = fitting.fit_weights(own, width, self._device)
        return np.stack(rows)

    def _left(self, end: float) -> float:
        """The seconds until this share of the time limit has passed."""
        return self._began + end * self._seconds - time.monotonic()

    def _shares(self, end: float) -> Iterator[tuple[TrainingTask, float]]:
        """Each task with its part of the time that a stage has left when its turn comes."""
        for position, task in enumerate(self._tasks):
            to_come = sum(later.size for later in self._tasks[position:])
            yield task, self._left(end) * task.size / to_come

    def _within(self, items: Iterable[_Item], seconds: float) -> Iterator[_Item]:
        deadline = time.monotonic() + seconds
        for count, item in enumerate(items):
            if count >= _FEWEST_EXERCISES and time.monotonic() > deadline:
                self.cut = True
                return
            yield item


def _joined_types(task: TrainingTask) -> set[tuple[str, str]]:
    ends = np.array([(edge.subject, edge.object) for edge in task.taught])
    names = np.array(task.store.type_names)[task.store.type_codes(ends.ravel())]
    return set(map(tuple, names.reshape(-1, 2).tolist()))


def _verdict(results: Sequence[tuple[TrainingTask, _Ranks]], relation: str) -> str:
    own = [ranks for task, ranks in results if task.relation == relation]
    pooled = {ranker: [rank for ranks in own for rank in ranks[ranker]] for ranker in RANKERS}
    return validation.default_ranker(pooled)


def _summarise(task: TrainingTask, ranks: _Ranks) -> Iterator[Validation]:
    subject = f"{task.relation} in {task.store.manifest.name}"
    for ranker in reversed(RANKERS):
        mean = round(math.fsum(ranks[ranker]) / len(ranks[ranker]), SCORE_DIGITS)
        yield Validation(subject, ranker, f"MRR@{validation.DEPTH}", mean, len(ranks[ranker]))
