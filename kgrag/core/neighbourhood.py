"""What browsing a graph gives: names that complete some letters, and a node's neighbours."""

from __future__ import annotations

from dataclasses import dataclass

from kgrag.core.facts import Edge, Node
from kgrag.core.record import Record


@dataclass(frozen=True, slots=True)
class Completion(Record):
    """A node, and that name or id of it which the typed letters fit."""

    node: Node
    text: str


@dataclass(frozen=True, slots=True)
class Completions(Record):
    """The result of `complete`, likeliest first."""

    matches: tuple[Completion, ...]


@dataclass(frozen=True, slots=True)
class Neighbour(Record):
    """A node that is one edge away, and that edge."""

    node: Node
    edge: Edge


@dataclass(frozen=True, slots=True)
class NeighbourGroup(Record):
    """The neighbours by one relation, in one direction and of one polarity.

    Attributes:
        reverse: The neighbours are the edges' subjects.
        text: The words that lead from the node to each neighbour.
        total: How many there are. `neighbours` is one page of them: the surest edges first,
            then (but for a hub) the commonest and best attested, then the most specific nodes.
    """

    relation: str
    reverse: bool
    negated: bool
    text: str
    total: int
    neighbours: tuple[Neighbour, ...]


@dataclass(frozen=True, slots=True)
class Neighbourhood(Record):
    """The result of `neighbours`: what the graph records about one node."""

    node: Node
    definition: str | None
    synonyms: tuple[str, ...]
    groups: tuple[NeighbourGroup, ...]
    warnings: tuple[str, ...] = ()
