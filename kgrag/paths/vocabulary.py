"""The numbers that learned weights know steps, types and hops by."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kgrag.core.facts import Step
from kgrag.core.schema import Schema
from kgrag.graph.store import Keys, Store
from kgrag.paths.query import CONNECTION, MECHANISM, PathQuery, rules

LEARNED_HOPS = 3
SLOTS = LEARNED_HOPS * (LEARNED_HOPS + 1) // 2
UNKNOWN = 0
GENERAL_INTENTS = CONNECTION, MECHANISM
"""The intents that come before the relations in every vocabulary."""


def slot(hop: Keys | int, length: Keys | int) -> Keys:
    """A number for each hop, counted from 0, of a path of each length."""
    return np.asarray(length * (length - 1) // 2 + hop)


class Encoding(NamedTuple):
    """One question's steps and types in a vocabulary's numbers.

    Weights read every path from a relation's subject to its object, so a pair has one score
    whichever end it is asked from. If `backward`, the question starts at the object.
    """

    steps: Keys
    types: Keys
    backward: bool

    def slot(self, hop: Keys | int, length: Keys | int) -> Keys:
        """The slot of a hop that is counted from the question's source."""
        return slot(length - 1 - hop if self.backward else hop, length)


@dataclass(frozen=True)
class Vocabulary:
    """Steps and types are numbered from 1, after `UNKNOWN`. Intents are numbered from 0."""

    steps: tuple[Step, ...]
    types: tuple[str, ...]
    intents: tuple[str, ...]

    @classmethod
    def of(cls, stores: Sequence[Store], relations: Iterable[str]) -> Vocabulary:
        """The vocabulary for learning to predict some relations in some graphs."""
        return cls(
            steps=tuple(sorted({step for store in stores for step in store.schema.steps})),
            types=tuple(sorted({name for store in stores for name in store.type_names})),
            intents=(*GENERAL_INTENTS, *relations),
        )

    @property
    def width(self) -> int:
        """How many numbers steps have."""
        return len(self.steps) + 1

    def encode(self, store: Store, question: PathQuery, *, backward: bool = False) -> Encoding:
        """The numbers of a question's steps and of a graph's types, in their own orders."""
        steps = map(store.schema.opposite, question.steps) if backward else question.steps
        known = (step if step in self.steps else _like(store.schema, step) for step in steps)
        return Encoding(
            _numbers(known, self.steps), _numbers(store.type_names, self.types), backward
        )


def _like(schema: Schema, step: Step) -> Step:
    """The step whose weights serve one that they were not trained on."""
    relation = schema.relation(step.relation)
    broader = relation.parent if relation.refines else None
    stand_in = Step(broader or rules().like.get(step.relation, step.relation))
    return schema.opposite(stand_in) if step.reverse else stand_in


def _numbers(names: Iterable[object], known: Sequence[object]) -> Keys:
    numbers = {name: number for number, name in enumerate(known, UNKNOWN + 1)}
    return np.array([numbers.get(name, UNKNOWN) for name in names], np.int64)
