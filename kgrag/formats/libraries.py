"""A graph as an object of NetworkX or PyTorch Geometric."""

from __future__ import annotations

from typing import Any

import numpy as np
import pyarrow.compute as pc

from kgrag.core.errors import import_extra
from kgrag.formats.selection import Selection

_NODE_FIELDS = ("name", "type", "xrefs", "synonyms", "definition")


def _edge_name(relation: str, negated: bool) -> str:
    """A negative edge goes by another name, so that nothing counts it as a positive one."""
    return f"not_{relation}" if negated else relation


def to_networkx(selection: Selection) -> Any:
    """A `networkx.MultiDiGraph` of node ids, whose edges are keyed by relation.

    Nodes and edges have the fields of `Node` and `Edge` as attributes.
    """
    import networkx

    graph = networkx.MultiDiGraph(name=selection.manifest.name)
    for node in selection.nodes():
        graph.add_node(node.id, **{name: getattr(node, name) for name in _NODE_FIELDS})
    for edge in selection.edges():
        fields = edge.to_dict()
        ends = fields.pop("subject"), fields.pop("object")
        graph.add_edge(*ends, _edge_name(edge.relation, edge.negated), **fields)
    return graph


def to_pyg(selection: Selection) -> Any:
    """A `torch_geometric.data.HeteroData`.

    Each node type has `node_id`, `name` and `num_nodes`. Each (type, relation, type) has
    `edge_index`, shape (2, edges), and `edge_weight`, which is the confidence.
    """
    torch = import_extra("torch", "train")
    data = import_extra("torch_geometric.data", "train").HeteroData()
    nodes = selection.node_table
    types = sorted(pc.unique(nodes["type"]).to_pylist())
    codes = np.array([types.index(kind) for kind in nodes["type"].to_pylist()], np.int64)
    positions = np.empty(len(nodes), np.int64)
    for code, kind in enumerate(types):
        rows = np.flatnonzero(codes == code)
        positions[rows] = np.arange(len(rows))
        data[kind].num_nodes = len(rows)
        data[kind].node_id = nodes["id"].take(rows).to_pylist()
        data[kind].name = nodes["name"].take(rows).to_pylist()
    for table in filter(len, selection.edge_tables):
        relation = table["relation"].cast("string").combine_chunks().dictionary_encode()
        ends = np.stack([table["subject"].to_numpy(), table["object"].to_numpy()])
        negated = table["negated"].fill_null(False).to_numpy()
        confidence = table["confidence"].fill_null(1.0).to_numpy().astype(np.float32)
        shape = len(types), len(relation.dictionary), 2, len(types)
        parts = codes[ends[0]], relation.indices.to_numpy(), negated.astype(int), codes[ends[1]]
        kinds = np.ravel_multi_index(parts, shape)
        for kind in np.unique(kinds):
            subject, number, negative, object_ = map(int, np.unravel_index(kind, shape))
            name = _edge_name(relation.dictionary[number].as_py(), bool(negative))
            edges = data[types[subject], name, types[object_]]
            edges.edge_index = torch.from_numpy(positions[ends[:, kinds == kind]]).contiguous()
            edges.edge_weight = torch.from_numpy(confidence[kinds == kind])
    return data
