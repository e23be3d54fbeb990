"""What a result cites."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kgrag.core.facts import Edge, Node
from kgrag.core.record import Record

PathKind = Literal["recorded", "mechanistic", "analogy"]


@dataclass(frozen=True, slots=True)
class Evidence(Record):
    """A path that can be cited by its `id` ("P1"), with its wording and score.

    `edges[i]` joins `nodes[i]` and `nodes[i + 1]`, and may point either way. With no edges,
    the text is what the graph records about the one node, such as its definition.
    A ranked path has a `share`: its part, from 0 to 1, of the score of the answer that it supports.
    """

    id: str
    text: str
    score: float
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    kind: PathKind = "recorded"
    share: float | None = None
