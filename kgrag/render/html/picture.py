"""Where the nodes and edges of cited paths go, in a picture that reads from left to right."""

from __future__ import annotations

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.schema import Schema

_PATHS_DRAWN = 12
_WIDTH, _HEIGHT, _GAP, _BEND, _ROW, _MARGIN = 150, 36, 150, 48, 44, 8
_LETTERS = 23


class _Place(NamedTuple):
    """A node in a column; or, with no node, the room for an edge to cross that column."""

    column: int
    name: str


class _Line(NamedTuple):
    edge: Edge
    places: tuple[_Place, ...]
    backward: bool


class Box(NamedTuple):
    """A node: its rectangle's corner and size, and each line of its name with its baseline."""

    node: Node
    x: float
    y: float
    lines: list[tuple[str, float]]
    width: int = _WIDTH
    height: int = _HEIGHT


class Arrow(NamedTuple):
    """An edge: the SVG paths of its line and its head, and its words with their place."""

    edge: Edge
    line: str
    head: str | None
    words: str
    label: str
    x: float
    y: float
    anchor: str


class Picture(NamedTuple):
    """The first `drawn` of `total` paths."""

    width: int
    height: int
    boxes: list[Box]
    arrows: list[Arrow]
    drawn: int
    total: int


def picture(evidence: Sequence[Evidence]) -> Picture | None:
    """The first paths, joined where they share a node. Nothing, if none has an edge."""
    walks = [path for path in evidence if path.edges]
    if not walks:
        return None
    nodes, lines = _placed(walks[:_PATHS_DRAWN])
    rows = _rows(lines)
    leaving, reaching = (Counter(line.places[end] for line in lines) for end in (0, 1))
    width = (max(place.column for place in rows) + 1) * (_WIDTH + _GAP) - _GAP + 2 * _MARGIN
    height = max(rows.values()) + _HEIGHT / 2 + _MARGIN
    boxes = [_box(node, place, rows[place]) for place, node in nodes.items()]
    arrows = [_arrow(e, rows, reaching[e.places[1]] <= leaving[e.places[0]]) for e in lines]
    return Picture(width, round(height), boxes, arrows, len(walks[:_PATHS_DRAWN]), len(walks))


def _placed(walks: Sequence[Evidence]) -> tuple[dict[_Place, Node], list[_Line]]:
    """A node's column is its place in its path; an end that paths share takes the furthest."""
    furthest: dict[str, int] = defaultdict(int)
    for walk in walks:
        end = walk.nodes[-1].id
        furthest[end] = max(furthest[end], len(walk.nodes) - 1)
    nodes: dict[_Place, Node] = {}
    lines: dict[object, _Line] = {}
    for walk in walks:
        places = [_Place(column, node.id) for column, node in enumerate(walk.nodes)]
        places[-1] = _Place(furthest[places[-1].name], places[-1].name)
        nodes |= dict(zip(places, walk.nodes, strict=True))
        for edge, (near, far) in zip(walk.edges, pairwise(places), strict=False):
            key = near, far, edge.relation, edge.negated
            crossed = (_Place(column, str(key)) for column in range(near.column + 1, far.column))
            lines[key] = _Line(edge, (near, *crossed, far), edge.subject != near.name)
    return nodes, list(lines.values())


def _rows(lines: Sequence[_Line]) -> dict[_Place, float]:
    """Each place's height: columns are centred, and ordered by what leads to them."""
    columns: dict[int, dict[_Place, list[_Place]]] = defaultdict(dict)
    for line in lines:
        columns[line.places[0].column].setdefault(line.places[0], [])
        for near, far in pairwise(line.places):
            columns[far.column].setdefault(far, []).append(near)
    tallest = max(map(len, columns.values()))
    rows: dict[_Place, float] = {}
    for _, before in sorted(columns.items()):
        wanted = {place: fmean([rows[p] for p in near] or [0]) for place, near in before.items()}
        for row, place in enumerate(sorted(wanted, key=wanted.__getitem__)):
            rows[place] = _MARGIN + _HEIGHT / 2 + (row + (tallest - len(wanted)) / 2) * _ROW
    return rows


def _left(place: _Place) -> int:
    return _MARGIN + place.column * (_WIDTH + _GAP)


def _box(node: Node, place: _Place, y: float) -> Box:
    words = textwrap.wrap(node.name, _LETTERS, max_lines=2, placeholder="…")
    top = y + 4 - 6.5 * (len(words) - 1)
    lines = [(line, top + 13 * number) for number, line in enumerate(words)]
    return Box(node, _left(place), y - _HEIGHT / 2, lines)


def _arrow(line: _Line, rows: dict[_Place, float], at_end: bool) -> Arrow:
    """The line and its head, with its words at whichever end is less crowded."""
    first, second, last = line.places[0], line.places[1], line.places[-1]
    start, stop = _left(first) + _WIDTH, _left(last)
    relation = _schema().relation(line.edge.relation)
    words = relation.wording(reverse=line.backward, negated=line.edge.negated)
    x, y, back = (start, rows[first], 7) if line.backward else (stop, rows[last], -7)
    return Arrow(
        line.edge,
        f"M{start} {rows[first]}{''.join(_curves(line.places, rows, at_end))}H{stop}",
        None if relation.symmetric else f"M{x} {y}l{back} -3.5v7z",
        words,
        textwrap.shorten(words, _LETTERS, placeholder="…"),
        _left(second) - 9 if at_end else start + 9,
        rows[second if at_end else first] - 4,
        "end" if at_end else "start",
    )


def _curves(places: Sequence[_Place], rows: dict[_Place, float], at_end: bool) -> Iterator[str]:
    """Each gap has a bend, and a level stretch for words: after the bend if `at_end`."""
    for step, (near, far) in enumerate(pairwise(places)):
        x = _left(near) + _WIDTH + (0 if at_end and not step else _GAP - _BEND - 8)
        middle = x + _BEND / 2
        yield f"H{x}C{middle} {rows[near]} {middle} {rows[far]} {x + _BEND} {rows[far]}"


@cache
def _schema() -> Schema:
    return Schema()
