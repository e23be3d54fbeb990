"""The GNN, in PyTorch Geometric: question-conditioned message passing that scores edges."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch_geometric.nn import MessagePassing

from kgrag.paths.features import DEGREE_COLUMNS, EDGE_FEATURES, NODE_FEATURES
from kgrag.paths.subgraph import OBJECT, ROLES
from kgrag.paths.vocabulary import SLOTS, Vocabulary
from kgrag.rank import learning

WIDTH = 24
LAYERS = 2
_EMBEDDING_SCALE = 0.3
_MESSAGE_DROPOUT = 0.2
# Exact degrees would let the network recognise particular nodes, so training blurs them.
_DEGREE_NOISE = 0.15


class _Relay(MessagePassing):  # type: ignore[misc]
    """NBFNet's message, the sender's state times the edge's, summed at each receiver."""

    def forward(self, states: Tensor, edge_index: Tensor, edges: Tensor) -> Tensor:
        received: Tensor = self.propagate(edge_index, states=states, edges=edges)
        return received

    def message(self, states_j: Tensor, edges: Tensor) -> Tensor:
        return states_j * edges


class _Layer(nn.Module):
    """One round of messages, toward the object and back toward the subject."""

    def __init__(self) -> None:
        super().__init__()
        self.onward = _Relay(aggr="sum", flow="source_to_target")
        self.backward = _Relay(aggr="sum", flow="target_to_source")
        self.send = nn.Linear(WIDTH, WIDTH)
        nn.init.ones_(self.send.bias)
        self.update = nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))

    def forward(self, states: Tensor, edge_index: Tensor, onward: Tensor, back: Tensor) -> Tensor:
        sent = self.send(torch.tanh(states))
        heard = self.onward(sent, edge_index, onward), self.backward(sent, edge_index, back)
        updated: Tensor = states + self.update(torch.cat([states, *heard], dim=1))
        return updated


class PathGNN(nn.Module):
    """Gives each edge of some subgraphs a term to add to its score. Untrained, it adds nothing.

    A pair's two ends start from the question's intent. No node has an embedding of its own.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.types = _embedding(len(vocabulary.types) + 1)
        self.roles = _embedding(len(ROLES))
        self.intents = _embedding(len(vocabulary.intents))
        self.steps = _embedding(vocabulary.width)
        self.slots = _embedding(SLOTS)
        self.read_node = nn.Linear(NODE_FEATURES, WIDTH)
        self.read_edge = nn.Linear(EDGE_FEATURES, WIDTH)
        self.layers = nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.from_start, self.from_end = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.from_edge = nn.Linear(WIDTH, WIDTH, bias=False)
        self.score = nn.Linear(WIDTH, 1, bias=False)
        nn.init.zeros_(self.score.weight)

    def forward(
        self,
        node_type: Tensor,
        node_role: Tensor,
        node_intent: Tensor,
        node_features: Tensor,
        edge_index: Tensor,
        edge_slot: Tensor,
        edge_step: Tensor,
        edge_features: Tensor,
        edge_attention: Tensor,
    ) -> Tensor:
        """The edges' terms, shape (edges,), for the arrays of `features.network_inputs`."""
        if self.training:
            edge_attention = nn.functional.dropout(edge_attention, _MESSAGE_DROPOUT)
            noise = _DEGREE_NOISE * torch.randn_like(node_features[:, 0])
            edge_features = edge_features.clone()
            edge_features[:, DEGREE_COLUMNS] += noise[edge_index].T
        seeds = self.intents(node_intent) * (node_role <= OBJECT).unsqueeze(1)
        states = self.types(node_type) + self.roles(node_role) + seeds
        states = states + self.read_node(node_features)
        kinds = (self.slots.weight.unsqueeze(1) + self.steps.weight).flatten(0, 1)
        kind = kinds.index_select(0, edge_slot * self.steps.num_embeddings + edge_step)
        edges = torch.relu(kind + self.read_edge(edge_features))
        # A node listens to each edge by the part of its own flow that the edge carries.
        back, onward = (edges * edge_attention[end].unsqueeze(1) for end in range(2))
        for layer in self.layers:
            states = layer(states, edge_index, onward, back)
        start = self.from_start(states).index_select(0, edge_index[0])
        end = self.from_end(states).index_select(0, edge_index[1])
        terms: Tensor = self.score(torch.relu(start + end + self.from_edge(edges))).squeeze(1)
        return terms

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> NDArray[np.float32]:
        """`forward` on arrays, as ONNX runs it."""
        with torch.no_grad():
            terms: NDArray[np.float32] = self(*map(torch.as_tensor, inputs.values())).numpy()
        return terms

    def export(self, path: Path) -> None:
        """Write the network as ONNX."""
        nodes, edges = 5, 7
        inputs = {
            "node_type": torch.zeros(nodes, dtype=torch.int64),
            "node_role": torch.zeros(nodes, dtype=torch.int64),
            "node_intent": torch.zeros(nodes, dtype=torch.int64),
            "node_features": torch.zeros(nodes, NODE_FEATURES),
            "edge_index": torch.zeros(2, edges, dtype=torch.int64),
            "edge_slot": torch.zeros(edges, dtype=torch.int64),
            "edge_step": torch.zeros(edges, dtype=torch.int64),
            "edge_features": torch.zeros(edges, EDGE_FEATURES),
            "edge_attention": torch.zeros(2, edges),
        }
        dynamic = {name: {0: name.partition("_")[0]} for name in inputs}
        dynamic |= {"edge_index": {1: "edge"}, "edge_attention": {1: "edge"}}
        learning.export_onnx(self, inputs, dynamic, ["terms"], path)


def _embedding(count: int) -> nn.Embedding:
    embedding = nn.Embedding(count, WIDTH)
    nn.init.normal_(embedding.weight, std=_EMBEDDING_SCALE)
    return embedding
