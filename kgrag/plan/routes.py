"""Which steps lead from one node type to another, given the cues that were said."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kgrag.core.facts import Step
from kgrag.core.plan import HIERARCHY
from kgrag.core.schema import Schema
from kgrag.graph.hierarchy import DOWN
from kgrag.plan.costs import COSTS
from kgrag.plan.rules import DRUG_CLASS, rules
from kgrag.plan.vocabulary import UNTYPED, Sense, is_planned

_NEVER_VAGUE = (HIERARCHY, "close_match")


class Cue(NamedTuple):
    """A phrase as it bears on one route.

    `from_source` says whether the verb's doer, or what the noun stands for, is the route's source.
    """

    senses: tuple[Sense, ...]
    from_source: bool
    vague: bool = False


class Leg(NamedTuple):
    """One hop: by any of the steps, to nodes of a type. The rest are as in `Sense`."""

    steps: tuple[Step, ...]
    type: str
    narrower: str | None = None
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Route:
    """How to get from nodes of the `source` type to the wanted ones. With no legs, they are it.

    Attributes:
        guessed: Neither a cue nor the two types say that this relation is meant.
        wrong_way: The cue names this relation, but reads in the other direction.
        nearest: A cue says more than the relation records.
        detour: Its second leg does more than lead to a class's drugs or a gene's protein.
    """

    source: str
    legs: tuple[Leg, ...]
    cost: float
    guessed: bool = False
    wrong_way: bool = False
    nearest: bool = False
    detour: bool = False


class Routes:
    """Finds routes in one graph's schema."""

    def __init__(self, schema: Schema, by_name: Collection[str] = ()) -> None:
        """`by_name` holds the types whose subtypes are found by name."""
        self.schema = schema
        self._steps: dict[tuple[str, str], list[Step]] = {(k, k): [DOWN] for k in by_name}
        for step in schema.steps:
            for ends in _usual_ends(schema, step):
                self._steps.setdefault(ends, []).append(step)
        self._bridges: dict[tuple[str, str], list[str]] = {}
        for one, through, other in rules().bridges:
            for ends in ((one, other), (other, one)):
                self._bridges.setdefault(ends, []).append(through)
        self.between = lru_cache(maxsize=50_000)(self._between)
        """The cheapest route from one type to another that fits every cue, if there is one."""

    def ends(self, relation: str) -> list[tuple[str, str]]:
        """The pairs of subject and object types that a relation joins."""
        wanted = (Step(relation), DOWN) if relation == HIERARCHY else (Step(relation),)
        return [ends for ends, steps in self._steps.items() if any(s in steps for s in wanted)]

    def may_join(self, source: str, target: str) -> bool:
        """Whether some cues could give a route between two types."""
        ends = source, target
        return source == target or ends in self._steps or ends in self._bridges

    def _between(self, source: str, target: str, cues: tuple[Cue, ...]) -> Route | None:
        routes = [self._direct(source, target, cues)]
        for through in self._bridges.get((source, target), ()):
            routes.append(self._bridged((source, through, target), cues))
        return min(filter(None, routes), key=lambda route: route.cost, default=None)

    def _direct(self, source: str, target: str, cues: Sequence[Cue]) -> Route | None:
        costs = {step: self._cost(step, cues) for step in self._steps.get((source, target), ())}
        least = min(costs.values(), default=math.inf)
        if least == math.inf:
            return None
        steps = tuple(step for step, cost in costs.items() if math.isclose(cost, least))
        senses = [(cue, self._sense(steps[0], cue)) for cue in cues]
        said = [sense for step in steps for cue in cues if (sense := self._sense(step, cue))]
        narrower = next((sense.narrower for sense in said if sense.narrower), None)
        actions = next((sense.actions for sense in said if sense.actions), ())
        return Route(
            source,
            (Leg(steps, target, narrower, actions),),
            least,
            guessed=not cues and least > COSTS.implied_relation,
            wrong_way=any(s and self._is_wrong_way(steps[0], cue, s) for cue, s in senses),
            nearest=any(sense and sense.nearest for _, sense in senses),
        )

    def _bridged(self, types: tuple[str, str, str], cues: Sequence[Cue]) -> Route | None:
        """Two hops, each by the cues that fit it, or else by the relation that is implied."""
        hops, unused = [], {cue for cue in cues if not cue.vague}
        cost = 0.0 if cues else COSTS.implied_relation
        for source, target in pairwise(types):
            fitting = [c for c in cues if not c.vague and self._direct(source, target, [c])]
            if (hop := self._direct(source, target, fitting)) is None:
                return None
            cost += hop.cost if unused.intersection(fitting) else 0.0
            unused -= set(fitting)
            hops.append(hop)
        if unused:
            return None
        protein = bool(self.schema.types[types[1]].stands_for)
        cost += 0.0 if protein else COSTS.bridge
        legs = hops[0].legs + hops[1].legs
        nearest = hops[0].nearest or hops[1].nearest
        detour = not protein and DRUG_CLASS not in types
        return Route(types[0], legs, cost, hops[0].guessed, nearest=nearest, detour=detour)

    def _cost(self, step: Step, cues: Sequence[Cue]) -> float:
        if cues:
            return sum(self._cue_cost(step, cue) for cue in cues)
        if step.relation in _NEVER_VAGUE:
            return math.inf
        return COSTS.implied_relation if self.is_implied(step) else COSTS.guessed_relation

    def is_implied(self, step: Step) -> bool:
        """Whether naming the two types is enough to mean the step's relation."""
        relation = self.schema.relation(step.relation)
        return self.schema.relation(relation.parent or relation.name).implied

    def _cue_cost(self, step: Step, cue: Cue) -> float:
        if sense := self._sense(step, cue):
            unusual = COSTS.unusual_hint * (not sense.outright and not self.is_implied(step))
            return sense.cost + unusual + COSTS.wrong_way * self._is_wrong_way(step, cue, sense)
        return COSTS.vague_cue if cue.vague and step.relation not in _NEVER_VAGUE else math.inf

    def _sense(self, step: Step, cue: Cue) -> Sense | None:
        return min(
            (sense for sense in cue.senses if sense.relation == step.relation),
            key=lambda sense: sense.cost + COSTS.wrong_way * self._is_wrong_way(step, cue, sense),
            default=None,
        )

    def _is_wrong_way(self, step: Step, cue: Cue, sense: Sense) -> bool:
        if sense.subject is None or self.schema.relation(step.relation).symmetric:
            return False
        return (cue.from_source == sense.subject) == step.reverse


def _usual_ends(schema: Schema, step: Step) -> Collection[tuple[str, str]]:
    """The pairs of types that a step joins, without same-type pairs that the schema lacks."""
    relation, ends = schema.relation(step.relation), schema.ends(step)
    loops = {UNTYPED, *set(relation.subjects).intersection(relation.objects)}
    usual = [(a, b) for a, b in ends if a != b or a in loops or not relation.subjects]
    return (usual or ends) if is_planned(relation) else ()
