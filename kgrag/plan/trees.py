"""A reading of a question as a tree.

The tree's nodes are places in the sentence: names, and *variables* for the nodes that nouns stand
for. The root is what is asked for or, in a statement, one of the names.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kgrag.plan.routes import Route
from kgrag.plan.tags import Joiner

Branches = tuple[tuple[Joiner, Route], ...]


class Arc(NamedTuple):
    """How a child narrows its parent.

    Attributes:
        routes: For each of the child's names, or for the one variable, a route for each of the
            coordinated cues ("treat or palliate").
        cues: The places of the cues that chose the routes.
        spoken: A word that asks for a relation chose the routes, if only a sibling's.
        guessed: Nothing in the question says that the child is related in this way.
    """

    routes: tuple[Branches, ...]
    cost: float
    cues: tuple[int, ...] = ()
    guessed: bool = False
    spoken: bool = False

    @property
    def route(self) -> Route:
        """The route of the first name by the first cue."""
        return self.routes[0][0][1]


@dataclass(frozen=True)
class Shape:
    """A tree without labels. A root that is no noun and no name is at the question's opener."""

    root: int
    parents: Mapping[int, int]

    def children(self, parent: int) -> list[int]:
        """A node's children, in the order of the sentence."""
        return [node for node in self.nodes if self.parents.get(node) == parent]

    def subtree(self, node: int) -> set[int]:
        """A node and all below it."""
        return self._subtrees[node]

    @cached_property
    def _subtrees(self) -> dict[int, set[int]]:
        subtrees = {node: {node} for node in self.nodes}
        for node in self.parents:
            above = node
            while above != self.root:
                above = self.parents[above]
                subtrees[above].add(node)
        return subtrees

    @cached_property
    def nodes(self) -> list[int]:
        """Every node, in the order of the sentence."""
        return sorted([self.root, *self.parents])

    def previous(self, child: int) -> tuple[int, int]:
        """The node before a child's subtree, or -1, and the first place of that subtree."""
        first = min(self.subtree(child))
        return max((node for node in self.nodes if node < first), default=-1), first


@dataclass(frozen=True)
class Tree:
    """A shape with a type for each variable, and an arc from each child to its parent."""

    shape: Shape
    types: Mapping[int, str]
    arcs: Mapping[int, Arc]
    unread: tuple[int, ...]
    cost: float

    @property
    def spoken(self) -> bool:
        """Whether words of the question chose every relation."""
        return all(arc.spoken for arc in self.arcs.values())

    @property
    def nearest(self) -> bool:
        """Whether some relation says less than the word that asked for it."""
        return any(route.nearest for route in self._routes())

    @property
    def detour(self) -> bool:
        """Whether two of its nodes are joined through a type that the question does not name."""
        return any(route.detour for route in self._routes())

    def _routes(self) -> list[Route]:
        return [route for arc in self.arcs.values() for way in arc.routes for _, route in way]
