"""Fit the weights, and then the GNN, to examples."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import softplus
from torch_geometric.utils import scatter

from kgrag.core import progress
from kgrag.graph.store import Keys
from kgrag.paths.counting import NO_EDGE
from kgrag.paths.features import network_inputs
from kgrag.paths.query import MECHANISM
from kgrag.paths.subgraph import Subgraphs, stack
from kgrag.paths.training.examples import Example
from kgrag.paths.training.network import PathGNN
from kgrag.paths.vocabulary import GENERAL_INTENTS, LEARNED_HOPS, SLOTS, slot
from kgrag.rank.arrays import Floats, Mask, group, total

EPOCHS = 10
_BATCH = 8
_LEARNING_RATE = 1e-2
_WARM_UP = 0.05
_WEIGHT_DECAY = 0.12
_LONGEST_GRADIENT = 1.0
# How often an example is asked as any connection, and as often as a mechanism.
_OTHER_INTENT_CHANCE = 0.15
# The pull of each step's weight toward its slot's, in examples' worth of loss.
_SHRINKAGE = 0.2
_WEIGHT_ITERATIONS = 60
# The part of the loss that makes scores comparable between questions.
_ODDS_LOSS = 0.5
# Until this share of its time has passed, a slow start does not hurry the schedule.
_CLOCK_GRACE = 0.5
_TINY = 1e-30
_MECHANISM = GENERAL_INTENTS.index(MECHANISM)


class _Labels(NamedTuple):
    """For each pair: its example, whether it is right, and how many candidates it stands for."""

    example: Keys
    right: Mask
    weight: Floats

    @classmethod
    def of(cls, examples: Sequence[Example]) -> _Labels:
        return cls(
            np.repeat(np.arange(len(examples)), [example.graphs.pairs for example in examples]),
            np.concatenate([example.right for example in examples]),
            np.concatenate([example.weight for example in examples]),
        )


def _tensor(array: NDArray[Any], device: torch.device) -> Tensor:
    kind = {"f": torch.float32, "b": torch.bool}.get(array.dtype.kind, torch.int64)
    return torch.as_tensor(array, dtype=kind, device=device)


def _loss(path_scores: Tensor, path_pairs: Keys, labels: _Labels) -> Tensor:
    """Rank each right answer above its example's wrong ones, and read scores as log odds."""
    example, right, weight, pairs = (_tensor(a, path_scores.device) for a in (*labels, path_pairs))
    odds = scatter(path_scores.clamp(max=30).exp(), pairs, dim_size=len(right)) + _TINY
    rivals = scatter(odds * weight * ~right, example)[example]
    scores = odds.log()
    ranking = (torch.log(odds + rivals) - scores) * right
    either = softplus(torch.where(right, -scores, scores))
    loss: Tensor = ((ranking + _ODDS_LOSS * either) * weight).sum()
    return loss


def fit_weights(examples: Sequence[Example], width: int, device: torch.device) -> Floats:
    """The weight of each step in each slot that best ranks the examples: shape (slots, width)."""
    pairs, kinds, dwpc = _sum_by_metapath(examples, width)
    labels, base = _Labels.of(examples), _tensor(dwpc, device)
    by_slot = torch.zeros(SLOTS, 1, device=device, requires_grad=True)
    by_step = torch.zeros(SLOTS, width, device=device, requires_grad=True)
    # A metapath's weight is shared by all its pairs, so it is summed once.
    first, numbers = group(*kinds)
    metapaths, metapath = _tensor(kinds[:, first], device), _tensor(numbers, device)
    optimiser = torch.optim.LBFGS(
        [by_slot, by_step], max_iter=_WEIGHT_ITERATIONS, line_search_fn="strong_wolfe"
    )

    def objective() -> Tensor:
        optimiser.zero_grad()
        table = torch.nn.functional.pad((by_slot + by_step).flatten(), (0, 1))
        scores = base + table[metapaths].sum(dim=0).index_select(0, metapath)
        penalty = _SHRINKAGE * (by_step.square().sum() + by_slot.square().sum())
        loss = (_loss(scores, pairs, labels) + penalty) / len(examples)
        loss.backward()  # type: ignore[no-untyped-call]
        return loss

    optimiser.step(objective)  # type: ignore[no-untyped-call]
    return (by_slot + by_step).detach().cpu().numpy().astype(np.float64)


def _sum_by_metapath(examples: Sequence[Example], width: int) -> tuple[Keys, Keys, Floats]:
    """Bundles summed by pair and steps: the pairs, the places in the table, and the log DWPCs."""
    parts, offset = [], 0
    for graphs in (example.graphs for example in examples):
        kinds = graphs.edge_slot.astype(np.int32) * width + graphs.edge_step
        kinds = np.append(kinds, np.int32(SLOTS * width))[graphs.bundle_edges]
        first, rows = group(graphs.bundle_pair, *kinds)
        dwpc = np.log(total(rows, np.exp(graphs.bundle_dwpc)))
        parts.append((graphs.bundle_pair[first] + offset, kinds[:, first], dwpc))
        offset += graphs.pairs
    pairs, kinds, dwpc = (np.concatenate(column, axis=-1) for column in zip(*parts, strict=True))
    return pairs, kinds, dwpc


def fit_network(
    network: PathGNN,
    examples: Sequence[Example],
    weights: Floats,
    chance: np.random.Generator,
    seconds: float,
) -> bool:
    """Train the network to correct `weights`, and say whether the time limit cut that short."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_WEIGHT_DECAY)
    count = math.ceil(len(examples) / _BATCH)
    orders = (chance.permutation(len(examples)) for _ in range(EPOCHS))
    batches = [batch for order in orders for batch in np.array_split(order, count)]
    began, cut = time.monotonic(), False
    with progress.task("Training the GNN", len(batches)) as advance:
        for done, batch in enumerate(batches):
            # When time is short, the rate falls with the clock, so training still settles.
            spent, planned = (time.monotonic() - began) / max(seconds, _TINY), done / len(batches)
            cut |= spent > max(planned, _CLOCK_GRACE)
            if spent >= 1:
                break
            optimiser.param_groups[0]["lr"] = _learning_rate(
                max(spent, planned) if cut else planned
            )
            optimiser.zero_grad()
            chosen = [examples[position] for position in batch]
            loss = _batch_loss(network, chosen, _intents(chosen, chance), weights)
            (loss / len(chosen)).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(network.parameters(), _LONGEST_GRADIENT)
            optimiser.step()
            advance(1)
    network.eval()
    return cut


def _learning_rate(done: float) -> float:
    return _LEARNING_RATE * min(done / _WARM_UP, 1 - done)


def _intents(examples: Sequence[Example], chance: np.random.Generator) -> Keys:
    """Each example's own intent or, now and then, a more general one."""
    draws = (chance.random(len(examples)) / _OTHER_INTENT_CHANCE).astype(np.int64)
    return np.where(draws < len(GENERAL_INTENTS), draws, [example.intent for example in examples])


def _batch_loss(
    network: PathGNN, examples: Sequence[Example], intents: Keys, weights: Floats
) -> Tensor:
    graphs, labels = stack([example.graphs for example in examples]), _Labels.of(examples)
    device, intents = network.score.weight.device, intents[labels.example]
    edge_intents = intents[graphs.node_pair[graphs.edge_ends[0]]]
    edge_weights = weights[edge_intents, graphs.edge_slot, graphs.edge_step]
    priors = graphs.bundle_dwpc + graphs.along(edge_weights)
    inputs = network_inputs(graphs, priors, intents)
    terms = network(**{name: _tensor(array, device) for name, array in inputs.items()})
    counted, scorable = _counted(graphs, intents)
    edges = _tensor(graphs.bundle_edges[:, counted] - NO_EDGE, device)
    along = torch.nn.functional.pad(terms, (1, 0)).index_select(0, edges.flatten())
    scores = _tensor(priors[counted], device) + along.view(LEARNED_HOPS, -1).sum(dim=0)
    labels = labels._replace(weight=labels.weight * scorable)
    return _loss(scores, graphs.bundle_pair[counted], labels)


def _counted(graphs: Subgraphs, intents: Keys) -> tuple[Mask, Mask]:
    """The bundles that count under each pair's intent, and the pairs that leave to be predicted."""
    counted = graphs.bundle_mechanistic | (intents[graphs.bundle_pair] != _MECHANISM)
    direct = graphs.edge_slot[graphs.bundle_edges[0]] == slot(0, 1)
    has_path = np.bincount(graphs.bundle_pair[counted], minlength=graphs.pairs) > 0
    has_edge = np.bincount(graphs.bundle_pair[direct], minlength=graphs.pairs) > 0
    # Any edge between two nodes records that they are connected.
    return counted, has_path & ~(has_edge & (intents < len(GENERAL_INTENTS)))
