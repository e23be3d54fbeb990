"""Gradient descent for the heads that `kgrag.diagnose.scripts.scoring` runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from kgrag.diagnose.scripts.features import LACKED, Fit

HIDDEN = {"findings": 24, "named": 8, "typical_features": 8}
# The features of these terms are signed so that no weight of theirs should be negative.
MONOTONE = ("resemblance", "prevalence", "age", "sex", "course", "requirement")
# Vignettes are written evenly over diseases, so they cannot teach how much commoner one is than
# another. This is assumed: the nats between a disease that is seen daily and one seen rarely.
ASSUMED = {"prevalence": 1.2}
EPOCHS, BATCH, RATE, DECAY = 12, 24, 0.03, 0.05
CENTRE = 0.3


class Contest(NamedTuple):
    """A case's shortlisted scripts, which of them are right, and how much the case counts."""

    fit: Fit
    right: np.ndarray
    weight: float


class Batch(NamedTuple):
    met: dict[str, tuple[Tensor, Tensor, Tensor]]
    whole: dict[str, Tensor]
    right: Tensor
    real: Tensor
    weights: Tensor


def batched(contests: Sequence[Contest]) -> Batch:
    width = max(len(one.right) for one in contests)

    def padded(arrays: Sequence[np.ndarray]) -> Tensor:
        pads = ([(0, width - len(a)), *[(0, 0)] * (a.ndim - 1)] for a in arrays)
        return torch.from_numpy(np.stack([np.pad(a, p) for a, p in zip(arrays, pads, strict=True)]))

    def joined(kind: str) -> tuple[Tensor, Tensor, Tensor]:
        every = [one.fit.met[kind] for one in contests]
        rows = np.concatenate([own.row + number * width for number, own in enumerate(every)])
        strength = np.concatenate([own.strength for own in every], dtype=np.float32)
        features = np.concatenate([own.features for own in every])
        return torch.from_numpy(rows), torch.from_numpy(strength), torch.from_numpy(features)

    return Batch(
        {kind: joined(kind) for kind in contests[0].fit.met},
        {name: padded([c.fit.whole[name] for c in contests]) for name in contests[0].fit.whole},
        padded([one.right for one in contests]),
        padded([np.ones(len(one.right), bool) for one in contests]),
        torch.tensor([one.weight for one in contests]),
    )


class Head(nn.Module):
    def __init__(self, name: str, features: int) -> None:
        super().__init__()
        self.monotone = name in MONOTONE
        start = ASSUMED.get(name, 0.7 if self.monotone else 0.0)
        self.linear = nn.Parameter(torch.full((features,), start), name not in ASSUMED)
        self.bias = nn.Parameter(torch.tensor(-1.0 if name == LACKED else 0.0), not self.monotone)
        self.hidden = nn.Linear(features, HIDDEN[name]) if name in HIDDEN else None
        self.output = nn.Parameter(torch.zeros(HIDDEN.get(name, 0)))

    def forward(self, features: Tensor) -> Tensor:
        if self.monotone:
            return features @ self.linear.abs()
        centred = features - CENTRE
        outputs = centred @ self.linear + self.bias
        return outputs + self.hidden(centred).relu() @ self.output if self.hidden else outputs

    @torch.no_grad()
    def exported(self) -> dict[str, Tensor]:
        """With the centring folded into the biases."""
        if self.monotone:
            return {"linear": self.linear.abs(), "bias": self.bias}
        parts = {"linear": self.linear, "bias": self.bias - CENTRE * self.linear.sum()}
        if self.hidden:
            bias = self.hidden.bias - CENTRE * self.hidden.weight.sum(1)
            parts |= {"hidden": self.hidden.weight, "hidden_bias": bias, "output": self.output}
        return parts


class Network(nn.Module):
    def __init__(self, fit: Fit) -> None:
        super().__init__()
        inputs = {**{kind: own.features for kind, own in fit.met.items()}, **fit.whole}
        self.heads = {name: Head(name, features.shape[1]) for name, features in inputs.items()}
        self.registered = nn.ModuleList(self.heads.values())

    def forward(self, batch: Batch) -> Tensor:
        totals = torch.zeros(batch.real.numel())
        for kind, (rows, strength, features) in batch.met.items():
            added = strength * nn.functional.softplus(self.heads[kind](features))
            totals = totals.index_add(0, rows, -added if kind == LACKED else added)
        whole = sum(self.heads[name](features) for name, features in batch.whole.items())
        return (totals.view(batch.real.shape) + whole).masked_fill(~batch.real, -1e4)


def trained(contests: Sequence[Contest], seed: int) -> Network:
    """A network that has learned to put the right scripts first."""
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    contests = [one for one in contests if one.right.any()]
    network = Network(contests[0].fit)
    parts = np.array_split(chance.permutation(len(contests)), len(contests) // BATCH)
    batches = [batched([contests[row] for row in rows]) for rows in parts]
    groups = [
        {"params": head.parameters(), "weight_decay": 0 if head.monotone else DECAY}
        for head in network.heads.values()
    ]
    optimiser, steps = torch.optim.AdamW(groups, lr=RATE), EPOCHS * len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, (step + 1) / 10) * (1 - step / steps)
    )
    for _ in range(EPOCHS):
        for number in chance.permutation(len(batches)):
            batch = batches[number]
            totals = network(batch)
            surprise = totals.logsumexp(1) - totals.masked_fill(~batch.right, -1e4).logsumexp(1)
            optimiser.zero_grad()
            (surprise * batch.weights).mean().backward()
            optimiser.step()
            schedule.step()
    return network


@torch.no_grad()
def scores(networks: Sequence[Network], contests: Sequence[Contest]) -> list[np.ndarray]:
    """Each contest's scores, as the mean of the networks'."""
    found = []
    for start in range(0, len(contests), BATCH):
        some = contests[start : start + BATCH]
        totals = torch.stack([network(batched(some)) for network in networks]).mean(0).numpy()
        found += [row[: len(one.right)] for row, one in zip(totals, some, strict=True)]
    return found


def exported(networks: Sequence[Network]) -> dict[str, dict[str, Any]]:
    """The heads as `scoring` reads them, with the networks along each array's first axis."""
    heads = {}
    for name in networks[0].heads:
        parts = [network.heads[name].exported() for network in networks]
        heads[name] = {
            part: torch.stack([one[part] for one in parts])
            .detach()
            .double()
            .numpy()
            .round(4)
            .tolist()
            for part in parts[0]
        }
    return heads
