"""Gradient descent for the network: first on simulated patients, then on labelled ones."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from kgrag.core import progress
from kgrag.diagnose.training.examples import Example
from kgrag.diagnose.training.network import Network
from kgrag.rank.arrays import Floats

_BATCH = 16
_WARM_UP_STEPS = 20
# The prior has few weights, and has to move far in few steps.
_PRIOR_RATE = 0.02
# Only differences between candidates are ranked. This keeps an idle finding's support near zero.
_SUPPORT_COST = 0.02
_LARGEST_GRADIENT = 2.0
# A case weighs 1 / (cases of its disease) ** this.
_CROWDING_POWER = 0.75


class Stage(NamedTuple):
    """One stage of training: its epochs and its learning rate."""

    description: str
    epochs: int
    rate: float


def case_weights(examples: Sequence[Example]) -> Floats:
    """How much each example counts, with a mean of 1."""
    diseases = [one.label.gold if one.label else number for number, one in enumerate(examples)]
    counts = Counter(diseases)
    weights = np.array([counts[disease] ** -_CROWDING_POWER for disease in diseases])
    return weights / weights.mean() if len(weights) else weights


def fit(
    network: Network, examples: Sequence[Example], stage: Stage, seed: int, deadline: float
) -> bool:
    """Train in place to put the right candidate first. False if `time.monotonic` cut it short."""
    examples = [example for example in examples if example.right.any()]
    weights = case_weights(examples)
    random = np.random.default_rng(seed)
    plan = [rows for _ in range(stage.epochs) for rows in _shuffled(examples, random)]
    prior = [network.prior.weight]
    rest = [weight for weight in network.parameters() if weight is not prior[0]]
    optimiser = torch.optim.AdamW(
        [{"params": rest, "lr": stage.rate}, {"params": prior, "lr": _PRIOR_RATE}], fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, (step + 1) / _WARM_UP_STEPS) * (1 - step / max(len(plan), 1))
    )
    with progress.task(stage.description, len(plan)) as advance:
        for rows in plan:
            if time.monotonic() > deadline:
                return False
            optimiser.zero_grad()
            _loss(network, [examples[row] for row in rows], weights[rows]).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), _LARGEST_GRADIENT)
            optimiser.step()
            schedule.step()
            advance(1)
    return True


def predict(network: Network, examples: Sequence[Example]) -> list[Floats]:
    """Each example's scores, before the costs of absent findings."""
    scores: dict[int, Floats] = {}
    with torch.no_grad():
        for rows in _batches(examples, range(len(examples))):
            totals, _ = _scores(network, [examples[row] for row in rows])
            scores.update(zip(rows, totals.cpu().numpy(), strict=True))
    return [scores[row] for row in range(len(examples))]


def _scores(network: Network, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    parts = zip(*(example.subgraph for example in batch), strict=True)
    device = network.prior.weight.device
    inputs = [torch.from_numpy(np.stack(part)).to(device, torch.float32) for part in parts]
    support, typical, prior = network(*inputs)
    return support.sum(2) + typical + prior, support


def _loss(network: Network, batch: Sequence[Example], weights: Floats) -> Tensor:
    totals, support = _scores(network, batch)
    right = torch.from_numpy(np.stack([example.right for example in batch])).to(totals.device)
    cross_entropy = totals.logsumexp(1) - totals.masked_fill(~right, -torch.inf).logsumexp(1)
    weighted = cross_entropy @ torch.from_numpy(weights).to(totals)
    return (weighted + _SUPPORT_COST * support.mean((1, 2)).sum()) / _BATCH


def _shuffled(examples: Sequence[Example], random: np.random.Generator) -> list[list[int]]:
    batches = list(_batches(examples, random.permutation(len(examples)).tolist()))
    return [batches[place] for place in random.permutation(len(batches))]


def _batches(examples: Sequence[Example], order: Sequence[int]) -> Iterator[list[int]]:
    """Examples of one shape go together, so that nothing is padded."""
    shapes = defaultdict(list)
    for row in order:
        shapes[examples[row].subgraph.pairs.shape].append(row)
    for rows in shapes.values():
        for start in range(0, len(rows), _BATCH):
            yield rows[start : start + _BATCH]
