"""What a ranking is asked for, in the graph's own steps and types."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.facts import Step
from kgrag.core.schema import Schema
from kgrag.core.settings import shipped_yaml
from kgrag.rank.arrays import Mask

CONNECTION = "connection"
MECHANISM = "mechanism"


class Rules(NamedTuple):
    """The contents of `ontologies/ranking.yaml`."""

    molecular: list[str]
    traits: list[str]
    alike: list[str]
    hierarchy: list[str]
    opposed: dict[str, list[str]]
    corroborated: list[str]
    not_walked: list[str]
    not_passed: list[str]
    like: dict[str, str]
    targets: list[str]
    incidental: list[str]
    predicted: list[str]


@cache
def rules() -> Rules:
    """What ranking knows of the schema's types and relations."""
    return Rules(**shipped_yaml("ranking.yaml"))


@dataclass(frozen=True)
class PathQuery:
    """A question about paths, apart from the nodes that it is asked of.

    Attributes:
        relation: The relation to predict. Without one, any connection counts.
        mechanism: Only recorded and mechanistic paths count.
        steps: The steps that a path may take.
        recording: The steps by which a single edge answers the question.
        opposing: The steps by which a single edge speaks against an answer.
        via: The types that a path may pass through.
    """

    source_types: frozenset[str]
    answer_types: frozenset[str]
    relation: str | None
    mechanism: bool
    max_hops: int
    steps: tuple[Step, ...]
    recording: tuple[Step, ...]
    opposing: tuple[Step, ...]
    via: frozenset[str]

    @property
    def is_recording(self) -> Mask:
        """Which of `steps` are among `recording`."""
        return np.array([step in self.recording for step in self.steps], bool)


def pose(
    schema: Schema,
    source_types: Collection[str],
    answer_types: Collection[str] | None = None,
    *,
    relation: str | None = None,
    intent: str | None = None,
    max_hops: int = 3,
    reverse: bool | None = None,
    via: Collection[str] = (),
) -> PathQuery:
    """The question about paths from nodes of some types to nodes of others, or of any type."""
    if not 1 <= max_hops <= limits.HOPS:
        raise InputError(f"Paths can have from 1 to {limits.HOPS} hops, not {max_hops}.")
    if intent not in (None, CONNECTION, MECHANISM):
        raise InputError(f"No intent {intent!r}. The intents are: {CONNECTION}, {MECHANISM}.")
    steps = recording = tuple(
        step
        for step in schema.steps
        if step.relation == relation or is_walked(schema, step.relation)
    )
    opposing: tuple[Step, ...] = ()
    reached = set(schema.types if answer_types is None else answer_types)
    if relation is not None:
        recording = _steps_of(schema, relation, source_types, reached, reverse)
        reached &= {end for step in recording for end in _ends(schema, step, source_types)}
        opposed = rules().opposed.get(relation, ())
        opposing = tuple(step for step in steps if step.relation in opposed)
        steps = tuple(step for step in steps if step not in opposing)
        if relation in rules().hierarchy and not schema.relation(relation).symmetric:
            # A recorded parent is no subtype, though paths may well pass through it.
            opposing += tuple(map(schema.opposite, recording))
    return PathQuery(
        source_types=frozenset(source_types),
        answer_types=frozenset(reached),
        relation=relation,
        mechanism=intent == MECHANISM,
        max_hops=max_hops,
        steps=steps,
        recording=recording,
        opposing=opposing,
        via=frozenset(via or set(schema.types).difference(rules().not_passed)),
    )


def is_walked(schema: Schema, relation: str) -> bool:
    """Whether paths take a relation unasked. One that refines another would count them twice."""
    return relation not in rules().not_walked and not schema.relation(relation).refines


def _joined(schema: Schema, step: Step) -> set[tuple[str, str]]:
    """The types that a step joins in this graph, or may join by its declaration."""
    relation = schema.relation(step.relation)
    if ends := schema.ends(step):
        return set(ends)
    pairs = {(subject, object_) for subject in relation.subjects for object_ in relation.objects}
    return {(end, start) for start, end in pairs} if step.reverse else pairs


def _ends(schema: Schema, step: Step, starts: Collection[str]) -> set[str]:
    return {end for start, end in _joined(schema, step) if start in starts}


def _steps_of(
    schema: Schema, relation: str, starts: Collection[str], ends: set[str], reverse: bool | None
) -> tuple[Step, ...]:
    """The steps of the relation's family that join these types: by default forward, if any does."""
    forward = [Step(member) for member in schema.family(relation) or (relation,)]
    ways = {False: forward, True: [schema.opposite(step) for step in forward]}
    for steps in ways.values() if reverse is None else [ways[reverse]]:
        if fitting := tuple(step for step in steps if _ends(schema, step, starts) & ends):
            return fitting
    joined = sorted({pair for step in forward for pair in _joined(schema, step)})
    asked = _listed(starts) + ("" if ends == set(schema.types) else f" to {_listed(ends)}")
    raise InputError(
        f"The relation {relation!r} does not lead from {asked}. In this graph it joins: "
        f"{', '.join(' and '.join(pair) for pair in joined) or 'nothing'}. "
        "Give nodes of those types, or leave the relation out."
    )


def _listed(types: Collection[str]) -> str:
    return " or ".join(sorted(types))


class Transit(IntEnum):
    """How a mechanism may pass through a node."""

    NEVER = 0
    WITHOUT_TURNING = 1
    FREELY = 2


def transit(inner: str, ends: Sequence[str]) -> Transit:
    """How a mechanism between nodes of the types `ends` may pass one of the type `inner`."""
    peers = len(ends) == 2 and ends[0] == ends[1]
    if inner in rules().traits or (inner in rules().alike and (peers or inner in ends)):
        return Transit.NEVER
    if inner in ends and inner not in rules().molecular:
        return Transit.WITHOUT_TURNING
    return Transit.FREELY
