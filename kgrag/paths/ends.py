"""The nodes that a user means by the ends of a path, where a name stands for several."""

from __future__ import annotations

from itertools import product

from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.schema import Schema
from kgrag.link.linker import Linker
from kgrag.paths.query import pose


def resolve_ends(
    linker: Linker,
    schema: Schema,
    source: str,
    target: str | None,
    *,
    relation: str | None = None,
    type: str | None = None,
) -> tuple[list[Node], list[Node]]:
    """The source and the target, if there is one: the likeliest that the relation can join.

    "Alzheimer disease" is a disease to `treats`, and a phenotype to a drug's `has_side_effect`.
    """
    types = None if type is None else [type]
    sources = [[node] for node in _meanings(linker, source, None)]
    targets = [[]] if target is None else [[node] for node in _meanings(linker, target, types)]
    for starts, ends in product(sources, targets):
        try:
            pose(schema, [starts[0].type], [node.type for node in ends] or types, relation=relation)
        except InputError:
            continue
        if starts != ends:
            return starts, ends
    # Nothing fits. Ranking the likeliest pair says why.
    return sources[0], targets[0]


def _meanings(linker: Linker, name: str, types: list[str] | None) -> list[Node]:
    matches = linker.lookup(name, types=types) if name.strip() else ()
    return [match.node for match in matches] or [linker.resolve(name, types=types)]
