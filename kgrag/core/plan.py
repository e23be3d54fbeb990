"""A Plan: a question as a small typed tree that either store can run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from kgrag.core.facts import Node, Step


@dataclass(frozen=True)
class Start:
    """The given nodes."""

    nodes: tuple[Node, ...]


@dataclass(frozen=True)
class Follow:
    """The nodes one edge away from `source`, by any of the steps.

    Only nodes of `type` are kept, if it is given. With `negated`, negative edges are followed
    in place of positive ones. With `actions`, an edge of `BINDS` counts only if it records one.
    """

    source: NodeSet
    steps: tuple[Step, ...]
    type: str | None = None
    negated: bool = False
    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Subtypes:
    """The nodes of `source`, and all that are below them in the hierarchy."""

    source: NodeSet


@dataclass(frozen=True)
class Intersect:
    """The nodes that are in every part."""

    parts: tuple[NodeSet, ...]


@dataclass(frozen=True)
class Unite:
    """The nodes that are in any part."""

    parts: tuple[NodeSet, ...]


@dataclass(frozen=True)
class Subtract:
    """The nodes of `source` that are not in `without`."""

    source: NodeSet
    without: NodeSet


@dataclass(frozen=True)
class Count:
    """How many nodes `source` has."""

    source: NodeSet


@dataclass(frozen=True)
class Test:
    """Whether `source` has any node. With `negated`, whether it has none."""

    __test__ = False  # Not a pytest class.

    source: NodeSet
    negated: bool = False


@dataclass(frozen=True)
class Choose:
    """Which of the options share a node with `source`. With `negated`, which share none."""

    source: NodeSet
    options: tuple[NodeSet, ...]
    negated: bool = False


@dataclass(frozen=True)
class RankPaths:
    """The best paths from `source` to `target`, or to whatever a relation or type points at."""

    source: NodeSet
    target: NodeSet | None = None
    relation: str | None = None
    type: str | None = None
    max_hops: int = 3


NodeSet: TypeAlias = Start | Follow | Subtypes | Intersect | Unite | Subtract
Plan: TypeAlias = NodeSet | Count | Test | Choose | RankPaths

HIERARCHY = "subclass_of"
"""The relation from a node to its parent."""
BINDS = "binds"
"""The relation whose edges may have the qualifier `actions`, such as "inhibitor"."""


def inputs(plan: Plan) -> tuple[NodeSet, ...]:
    """The plans whose results this one uses."""
    match plan:
        case Start():
            return ()
        case Intersect(parts) | Unite(parts):
            return parts
        case Subtract(source, without):
            return source, without
        case Choose(source, options):
            return source, *options
        case RankPaths(source, target) if target is not None:
            return source, target
    return (plan.source,)


def stages(plan: Plan) -> list[Plan]:
    """Every distinct part of the plan, each after its inputs; the plan itself is last."""
    ordered: dict[Plan, None] = {}

    def visit(part: Plan) -> None:
        if part not in ordered:
            for earlier in inputs(part):
                visit(earlier)
            ordered[part] = None

    visit(plan)
    return list(ordered)
