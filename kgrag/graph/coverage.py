"""How fully a graph covers a relation, so that its silence is not taken for a no."""

from __future__ import annotations

import numpy as np

from kgrag.core.facts import Node, Step
from kgrag.graph.store import Store, keys_of


def coverage_notes(store: Store, step: Step, node: Node | None = None) -> list[str]:
    """Sentences on what the graph's sources leave out of a relation and its narrower ones.

    Args:
        node: The node that the step was to leave. If it has no such edge at all, a sentence says
            so, and how many nodes of its type have.
    """
    schema = store.schema
    family = schema.family(step.relation)
    # A relation that only says what kind an edge is leaves no gap in the broader one.
    narrower = (name for name in family if not schema.relation(name).refines)
    notes = [note for name in (step.relation, *narrower) for note in schema.relation(name).coverage]
    steps = [schema.opposite(Step(name)) if step.reverse else Step(name) for name in family]
    if node is not None and steps and not store.degrees(keys_of(store, [node]), steps).any():
        notes.insert(0, _uncovered(store, steps, node))
    return list(dict.fromkeys(notes))


def _uncovered(store: Store, steps: list[Step], node: Node) -> str:
    note = f"No source in the graph covers this for {node.name}, which does not mean there is none."
    if store.manifest.server:  # Counting would read every node of the type.
        return note
    peers = np.flatnonzero(store.catalog.type_codes == store.type_names.index(node.type))
    covered = int(store.degrees(peers, steps).any(axis=1).sum())
    plural = store.schema.types[node.type].plural
    return f"{note} It is covered for {covered:,} of the graph's {len(peers):,} {plural}."
