"""The network's inputs. They describe flows and degrees, and never name a node."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kgrag.graph.store import Keys
from kgrag.paths.subgraph import Subgraphs
from kgrag.rank.arrays import Floats, total

NODE_FEATURES = 4
EDGE_FEATURES = 8
DEGREE_COLUMNS = slice(0, 2)
"""The edge features that are the degrees of the edge's start and end."""

# Logarithms of flows and counts are shifted and scaled to about unit size.
_USUAL_SCORE, _SCORE_SPREAD = -8.0, 3.0
_USUAL_COUNT, _COUNT_SPREAD = 2.0, 2.0


def network_inputs(graphs: Subgraphs, priors: Floats, intents: Keys) -> dict[str, NDArray[Any]]:
    """The arguments of `PathGNN.forward`, in order.

    Args:
        priors: (bundles,) the bundles' scores by the learned weights.
        intents: (pairs,)
    """
    masses, size = np.exp(priors), len(graphs.node_pair)
    start, end = graphs.edge_ends
    pair_flow = total(graphs.bundle_pair, masses)[graphs.node_pair]
    flow = graphs.through(masses)
    node_flow = np.maximum(total(start, flow, size), total(end, flow, size))
    source_degree, target_degree, support = graphs.edge_facts
    node_features = [
        _score(node_flow),
        _score(pair_flow),
        np.sqrt(node_flow / pair_flow),
        _count(np.log(graphs.node_size)),
    ]
    edge_features = [
        _count(source_degree),
        _count(target_degree),
        _score(flow),
        _score(graphs.through(np.exp(graphs.bundle_dwpc))),
        np.sqrt(flow / pair_flow[start]),
        np.sqrt(flow / node_flow[start] * flow / node_flow[end]),
        _count(np.log(graphs.through(graphs.bundle_size))),
        support,
    ]
    return {
        "node_type": graphs.node_type.astype(np.int64),
        "node_role": graphs.node_role.astype(np.int64),
        "node_intent": intents[graphs.node_pair].astype(np.int64),
        "node_features": np.stack(node_features, axis=1).astype(np.float32),
        "edge_index": graphs.edge_ends.astype(np.int64),
        "edge_slot": graphs.edge_slot.astype(np.int64),
        "edge_step": graphs.edge_step.astype(np.int64),
        "edge_features": np.stack(edge_features, axis=1).astype(np.float32),
        "edge_attention": np.sqrt(flow / node_flow[graphs.edge_ends]).astype(np.float32),
    }


def _score(flow: Floats) -> Floats:
    return (np.log(flow) - _USUAL_SCORE) / _SCORE_SPREAD


def _count(logarithm: Floats) -> Floats:
    return (logarithm - _USUAL_COUNT) / _COUNT_SPREAD
