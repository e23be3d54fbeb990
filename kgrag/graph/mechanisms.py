"""The mechanisms that a graph's sources record, as opposed to the paths that ranking infers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kgrag.core.facts import Edge, Node, Path, Step
from kgrag.core.verbalise import WORDING
from kgrag.graph.store import Link, Store, fetch_paths, keys_of

HAS_MECHANISM_IN = Step("has_mechanism_in")
HAS_PATHOPHYSIOLOGY = Step("has_pathophysiology")
MECHANISM_STEP = Step("mechanism_step")
CHAINS = "chains"
"""A qualifier of `HAS_MECHANISM_IN`. Each chain has `nodes` (ids), `verbs` and `urls`."""
POSITION = "position"
"""A qualifier of `HAS_PATHOPHYSIOLOGY`: the step's place in its source's account, from 1."""


def recorded_mechanisms(store: Store, subject: Node, targets: Sequence[Node] = ()) -> list[Path]:
    """How a drug works or a disease arises, by the graph's own edges. Empty if none is recorded.

    For a drug, each path leads from it to a disease, which is one of `targets` if any are given.
    For a disease, each path is one edge to a step of its mechanism, whose `definition` explains it.
    """
    steps = [HAS_MECHANISM_IN, HAS_PATHOPHYSIOLOGY]
    hop = store.hop(
        keys_of(store, [subject]), steps, into=keys_of(store, targets) if targets else None
    )
    columns = (column.tolist() for column in (hop.source, hop.step, hop.target))
    walks = [[Link(start, steps[step], end)] for start, step, end in zip(*columns, strict=True)]
    found = fetch_paths(store, walks)
    own = [path for path in found if path.edges[0].relation == HAS_PATHOPHYSIOLOGY.relation]
    # A disease may have several accounts, which repeat each other's steps.
    own.sort(key=lambda path: (path.edges[0].urls, _position(path.edges[0])))
    distinct: dict[str, Path] = {}
    for path in own:
        distinct.setdefault(path.nodes[1].name.casefold(), path)
    return [*distinct.values()] + [
        chain for path in found for chain in _chains(store, path.edges[0])
    ]


def _position(edge: Edge) -> float:
    position = edge.qualifiers.get(POSITION, 0)
    return float(min(position) if isinstance(position, list) else position)


def _chains(store: Store, edge: Edge) -> list[Path]:
    """Mechanisms share their steps, so each edge is given the verb and the links of this one."""
    paths = []
    for chain in edge.qualifiers.get(CHAINS, ()):
        keys = [key for node_id in chain["nodes"] if (key := store.key(node_id)) is not None]
        if len(keys) < len(chain["nodes"]):
            continue
        edges = store.edges([Link(start, MECHANISM_STEP, end) for start, end in pairwise(keys)])
        worded = tuple(
            replace(step, urls=tuple(chain["urls"]), qualifiers={WORDING: verb})
            for step, verb in zip(edges, chain["verbs"], strict=True)
            if step
        )
        if len(worded) == len(edges):
            paths.append(Path(tuple(store.nodes(keys)), worded))
    return paths
