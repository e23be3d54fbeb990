"""Cited paths as an SVG picture that reads from left to right."""

from __future__ import annotations

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from kgrag.core.schema import Schema
from kgrag.render.html.markup import Child, Data, Markup, tag

_PATHS_DRAWN = 12
_WIDTH, _HEIGHT, _GAP, _BEND, _ROW, _MARGIN = 150, 36, 150, 48, 44, 8
_LETTERS = 23


class _Place(NamedTuple):
    """A node in a column; or, with no node, the room for an edge to cross that column."""

    column: int
    name: str


class _Line(NamedTuple):
    edge: Data
    places: tuple[_Place, ...]
    backward: bool


def picture(evidence: Sequence[Data]) -> Child:
    """The first paths, joined where they share a node. Nothing, if none has an edge."""
    walks = [path for path in evidence if path.get("edges")]
    if not walks:
        return None
    nodes, lines = _placed(walks[:_PATHS_DRAWN])
    rows = _rows(lines)
    leaving, reaching = (Counter(line.places[end] for line in lines) for end in (0, 1))
    width = (max(place.column for place in rows) + 1) * (_WIDTH + _GAP) - _GAP + 2 * _MARGIN
    height = max(rows.values()) + _HEIGHT / 2 + _MARGIN
    drawing = tag(
        "svg",
        (_edge(each, rows, reaching[each.places[1]] <= leaving[each.places[0]]) for each in lines),
        (_node(node, place, rows[place]) for place, node in nodes.items()),
        viewBox=f"0 0 {width} {height:.0f}",
        width=width,
        role="img",
        aria_label="The cited paths, which are also listed in words",
    )
    cut = f"The first {_PATHS_DRAWN} of {len(walks)} paths. " * (len(walks) > _PATHS_DRAWN)
    key = "Solid edges are recorded, and dashed ones mined from text or learned from cases."
    return tag("figure", tag("div", drawing, class_="wide"), tag("figcaption", cut, key))


def _placed(walks: Sequence[Data]) -> tuple[dict[_Place, Data], list[_Line]]:
    """A node's column is its place in its path; an end that paths share takes the furthest."""
    furthest: dict[str, int] = defaultdict(int)
    for walk in walks:
        end = walk["nodes"][-1]["id"]
        furthest[end] = max(furthest[end], len(walk["nodes"]) - 1)
    nodes: dict[_Place, Data] = {}
    lines: dict[object, _Line] = {}
    for walk in walks:
        places = [_Place(column, node["id"]) for column, node in enumerate(walk["nodes"])]
        places[-1] = _Place(furthest[places[-1].name], places[-1].name)
        nodes |= dict(zip(places, walk["nodes"], strict=True))
        for edge, (near, far) in zip(walk["edges"], pairwise(places), strict=False):
            key = near, far, edge["relation"], edge["negated"]
            crossed = (_Place(column, str(key)) for column in range(near.column + 1, far.column))
            lines[key] = _Line(edge, (near, *crossed, far), edge["subject"] != near.name)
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


def _node(node: Data, place: _Place, y: float) -> Markup:
    words = textwrap.wrap(node["name"], _LETTERS, max_lines=2, placeholder="…")
    x, top = _left(place), y + 4 - 6.5 * (len(words) - 1)
    return tag(
        "g",
        tag("title", f"{node['name']} ({node['type']}, {node['id']})"),
        tag("rect", x=x, y=y - _HEIGHT / 2, width=_WIDTH, height=_HEIGHT, rx=8),
        (tag("text", line, x=x + _WIDTH / 2, y=top + 13 * n) for n, line in enumerate(words)),
        class_="node",
        data_type=node["type"],
    )


def _edge(line: _Line, rows: dict[_Place, float], at_end: bool) -> Markup:
    """The line and its arrow, with its words at whichever end is less crowded."""
    first, second, last = line.places[0], line.places[1], line.places[-1]
    start, stop = _left(first) + _WIDTH, _left(last)
    relation = _schema().relation(line.edge["relation"])
    words = relation.wording(reverse=line.backward, negated=line.edge["negated"])
    x, y, back = (start, rows[first], 7) if line.backward else (stop, rows[last], -7)
    arrow = tag("path", d=f"M{x} {y}l{back} -3.5v7z", class_="arrow")
    label = tag(
        "text",
        textwrap.shorten(words, _LETTERS, placeholder="…"),
        x=_left(second) - 9 if at_end else start + 9,
        y=rows[second if at_end else first] - 4,
        text_anchor="end" if at_end else "start",
    )
    return tag(
        "g",
        tag("title", words),
        tag(
            "path", d=f"M{start} {rows[first]}{''.join(_curves(line.places, rows, at_end))}H{stop}"
        ),
        None if relation.symmetric else arrow,
        label,
        class_="edge negated" if line.edge["negated"] else "edge",
        data_origin=line.edge["origin"],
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
