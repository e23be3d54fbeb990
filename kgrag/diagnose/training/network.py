"""The graph network that re-ranks a shortlist. Only training imports it; it runs through ONNX."""

from __future__ import annotations

import base64
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.nn import DenseGraphConv

from kgrag.rank.weights import Weights

_WIDTH = 32


def _layers(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Network(nn.Module):
    """Scores each pair of a finding and a candidate, given all the other pairs.

    Messages pass between one candidate's findings that go together, so that five signs of one
    fault need not count five times, and between alike candidates for one finding. The arguments
    of `forward` are the fields of `Subgraph`, each with a leading axis of B cases.
    """

    def __init__(self, pair_features: int, picture_features: int, standing_features: int) -> None:
        super().__init__()
        self.sizes = pair_features, picture_features, standing_features
        self.embed = _layers(pair_features, _WIDTH, _WIDTH)
        self.among_findings = DenseGraphConv(_WIDTH, _WIDTH, aggr="mean")
        self.among_candidates = DenseGraphConv(_WIDTH, _WIDTH, aggr="mean")
        self.from_candidate = nn.Linear(_WIDTH, _WIDTH, bias=False)
        self.from_finding = nn.Linear(_WIDTH, _WIDTH, bias=False)
        self.support = nn.Linear(_WIDTH, 1)
        self.picture = _layers(picture_features, _WIDTH // 2, 1)
        self.prior = nn.Linear(standing_features, 1, bias=False)
        nn.init.zeros_(self.prior.weight)

    def forward(
        self,
        pairs: Tensor,
        weights: Tensor,
        alike: Tensor,
        kin: Tensor,
        pictures: Tensor,
        standing: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Support (B, K, F), never negative; and `typical_features` and `prior`, (B, K)."""
        cases, candidates, findings, _ = pairs.shape
        state = self.embed(pairs).relu()
        flat = state.reshape(cases * candidates, findings, -1)
        edges = alike[:, None].expand(-1, candidates, -1, -1).reshape(-1, findings, findings)
        within = self.among_findings(flat, edges).reshape(state.shape)
        flat = state.transpose(1, 2).reshape(cases * findings, candidates, -1)
        edges = kin[:, None].expand(-1, findings, -1, -1).reshape(-1, candidates, candidates)
        across = self.among_candidates(flat, edges).reshape(cases, findings, candidates, -1)
        context = self.from_candidate(state.mean(2, keepdim=True)) + self.from_finding(
            state.mean(1, keepdim=True)
        )
        state = state + (within + across.transpose(1, 2) + context).relu()
        support = nn.functional.softplus(self.support(state)[..., 0]) * weights[:, None]
        return support, self.picture(pictures)[..., 0], self.prior(standing)[..., 0]


def pack_parameters(network: Network) -> dict[str, Any]:
    """What `network_of` needs in a record of weights, so that training can go on from them."""
    flat = torch.cat([weight.detach().cpu().flatten() for weight in network.parameters()])
    packed = base64.b64encode(flat.numpy().astype("<f4").tobytes()).decode()
    return {"sizes": network.sizes, "parameters": packed}


def network_of(weights: Weights) -> Network:
    """The PyG model that some weights were exported from."""
    network = Network(*weights.record["sizes"])
    flat = np.frombuffer(base64.b64decode(weights.record["parameters"]), "<f4")
    nn.utils.vector_to_parameters(torch.tensor(flat), network.parameters())
    return network
