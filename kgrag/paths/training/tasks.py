"""Which relations to learn in which graphs, and which of their edges to keep for validation."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from kgrag.core.errors import InputError
from kgrag.core.schema import Schema
from kgrag.graph.store import Store
from kgrag.paths.query import rules
from kgrag.paths.training.hiding import Triple, triples
from kgrag.paths.vocabulary import GENERAL_INTENTS

FEWEST_EDGES = 20
MAJOR_EDGES, MINOR_EDGES = 800, 120
"""How many edges a round hides: of the first relation or one that was named, and of the others."""

_HELD_SHARE = 0.15
# A larger relation is thinned to this many rounds' worth of edges.
_POOL_ROUNDS = 4


@dataclass(frozen=True)
class TrainingTask:
    """One relation in one graph: `size` of the `taught` edges are hidden in each round."""

    store: Store
    relation: str
    size: int
    taught: Sequence[Triple]
    held: Sequence[Triple] = ()


def plan_tasks(stores: Sequence[Store], named: Sequence[str], seed: int) -> list[TrainingTask]:
    """The tasks for the named relations or, if there are none, for the usual ones."""
    found = named or [name for store in stores for name in _usual_relations(store)]
    relations = [name for name in dict.fromkeys(found) if name not in GENERAL_INTENTS]
    tasks: list[TrainingTask] = []
    for relation in relations:
        size = MAJOR_EDGES if named or not tasks else MINOR_EDGES
        pools = [(store, _distinct_pairs(store, relation, size)) for store in stores]
        enough = [(store, edges) for store, edges in pools if len(edges) >= FEWEST_EDGES]
        if named and not enough:
            raise InputError(
                f"The relation {relation!r} joins {max(len(edges) for _, edges in pools)} pairs of "
                f"nodes, and training needs {FEWEST_EDGES}. Name another, or rank by DWPC."
            )
        tasks += [_split(store, relation, size, edges, seed) for store, edges in enough]
    if not tasks:
        raise InputError(
            f"The graph {stores[0].manifest.name!r} has no relation to learn with {FEWEST_EDGES} "
            "edges or more. `kgrag paths` ranks it by DWPC, which needs no training."
        )
    return tasks


def _usual_relations(store: Store) -> list[str]:
    """The listed relations and the graph's own; failing those, all that it has."""
    counts: dict[str, int] = {}
    for signature in store.schema.signatures:
        counts[signature.relation] = counts.get(signature.relation, 0) + signature.edges
    ample = sorted(name for name, count in counts.items() if count >= FEWEST_EDGES)
    built_in = Schema().relations
    listed = [name for name in rules().predicted if name in ample]
    return listed + [name for name in ample if name not in built_in] or ample


def _distinct_pairs(store: Store, relation: str, size: int) -> list[Triple]:
    edges = triples(store, relation, most=size * _POOL_ROUNDS)
    by_pair = {(edge.subject, edge.object): edge for edge in edges if edge.subject != edge.object}
    return list(by_pair.values())


def _split(store: Store, relation: str, size: int, edges: list[Triple], seed: int) -> TrainingTask:
    """Hold subjects out by their ids, so that two graphs with the same facts hold out the same."""
    ids = store.catalog.ids(edge.subject for edge in edges)
    lots = [hashlib.sha256(f"{seed} {id_}".encode()).digest() for id_ in ids]
    drawn = [edge for _, edge in sorted(zip(lots, edges, strict=True), key=lambda pair: pair[0])]
    held = round(len(edges) * _HELD_SHARE)
    return TrainingTask(store, relation, size, taught=drawn[held:], held=drawn[:held])
