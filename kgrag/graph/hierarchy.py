"""The hierarchy: walking up or down it, and which names are those of subtypes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from kgrag.core.facts import Node, Step
from kgrag.core.plan import HIERARCHY
from kgrag.graph.store import Keys, Link, Store, derived
from kgrag.text.grammar import grammar
from kgrag.text.morphology import lemma
from kgrag.text.tokens import token_texts

UP, DOWN = Step(HIERARCHY), Step(HIERARCHY, reverse=True)
NUMBER = re.compile(r"\d{1,3}[a-z]{0,2}\d?|[ivx]{1,5}[a-e]?|[b-h]")
"""A subtype's number, in lower case: 3, 1a, iv or b."""

_UNCOUNTED = frozenset({",", "'s", "of", "the"})
_AFTER_A_NUMBER = frozenset({",", "with", "without", "due", "(", "and", "/"})
_FILE = "families.json"
_FEWEST_PLACED = 0.2
_Node = TypeVar("_Node", bound=Hashable)
_Edge = TypeVar("_Edge")


def walks(
    start: _Node, leaving: Callable[[_Node], Iterable[tuple[_Edge, _Node]]]
) -> dict[_Node, tuple[_Edge, ...]]:
    """A shortest walk to each node that can be reached, nearest first and `start` itself included.

    Args:
        leaving: A node's edges, each with the node that it leads to. They may form cycles.
    """
    found: dict[_Node, tuple[_Edge, ...]] = {start: ()}
    queue = [start]
    for node in queue:
        for edge, beyond in leaving(node):
            if beyond not in found:
                found[beyond] = (*found[node], edge)
                queue.append(beyond)
    return found


class Lineage:
    """Ancestors (`UP`) or descendants (`DOWN`), fetched a level at a time and remembered."""

    def __init__(self, store: Store, step: Step = UP) -> None:
        self._store, self._step = store, step
        self._leaving: dict[int, list[tuple[Link, int]]] = {}

    def walks(self, keys: Iterable[int]) -> list[Mapping[int, tuple[Link, ...]]]:
        """For each key, a shortest walk to each node that it reaches, as `walks` gives them."""
        keys = list(keys)
        self._fetch(set(keys))
        return [walks(key, self._leaving.__getitem__) for key in keys]

    def of(self, keys: Iterable[int]) -> list[Mapping[int, int]]:
        """For each key, the steps to each node that it reaches, itself included, nearest first."""
        return [{key: len(walk) for key, walk in found.items()} for found in self.walks(keys)]

    def _fetch(self, frontier: set[int]) -> None:
        fetched: dict[int, list[tuple[Link, int]]] = {}
        while frontier := {k for k in frontier if k not in self._leaving and k not in fetched}:
            hop = self._store.hop(np.array(sorted(frontier), np.int64), [self._step])
            fetched |= {key: [] for key in frontier}
            for source, target in zip(hop.source.tolist(), hop.target.tolist(), strict=True):
                fetched[source].append((Link(source, self._step, target), target))
            frontier = set(hop.target.tolist())
        # All at once, so that another thread never sees a node without those beyond it.
        self._leaving.update(fetched)


def without_number(name: str) -> str:
    """A disease's name without the number of its subtype: the nearest of its `broader_names`."""
    return re.sub(grammar().subtypes.numbered, "", name, flags=re.IGNORECASE) or name


def broader_names(name: str) -> Iterator[Sequence[str]]:
    """The tokens of each name of which this one is a subtype, by a number or by qualifiers."""
    words = token_texts(name)
    if (nearest := without_number(name)) != name:
        yield token_texts(nearest)
    if words[:1] == ("type",) and len(words) > 2 and NUMBER.fullmatch(words[1]):
        yield words[2:]
    for cut in range(1, len(words)):
        if words[cut - 1] not in (",", "type") and _marks_a_subtype(words[cut:]):
            yield words[:cut]


def _marks_a_subtype(tail: tuple[str, ...]) -> bool:
    qualifiers = {*grammar().subtypes.qualifiers, *grammar().subtypes.qualifier_parts, ","}
    if tail[0] == "," and "type" in tail[2:4] and "," not in tail[1 : tail.index("type")]:
        return True
    for at, word in enumerate(tail):
        if NUMBER.fullmatch(word) and tail[at + 1 : at + 2] != ("linked",):
            return at + 1 == len(tail) or tail[at + 1] in _AFTER_A_NUMBER
        if word not in qualifiers:
            return False
    return tail[0] == ","


class Families:
    """Subtypes by name, for diseases that the graph's hierarchy leaves out."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # A graph that holds MONDO has a parent for nearly every disease, and `general` for few.
        self.in_use = "disease" in store.type_names and self._mostly_without_parents()
        """Whether the graph has diseases, and nearly all have no place in a hierarchy."""

    def members(self, name: str) -> tuple[Node, ...]:
        """The subtypes of the disease with this name, which need not be a node itself."""
        keys = self._index.get(_key(token_texts(name)), ()) if self.in_use else ()
        return tuple(self._store.nodes(keys)) if keys else ()

    def _mostly_without_parents(self) -> bool:
        if ("disease", "disease") not in self._store.schema.ends(UP):
            return True
        placed = self._store.degrees(self._diseases, [UP, DOWN]).any(axis=1)
        return bool(placed.mean() < _FEWEST_PLACED)

    @cached_property
    def _diseases(self) -> Keys:
        code = self._store.type_names.index("disease")
        return np.flatnonzero(self._store.catalog.type_codes == code)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        folder = derived(self._store, "families-2", self._write_index)
        return dict(json.loads((folder / _FILE).read_text(encoding="utf-8")))

    def _write_index(self, folder: Path) -> None:
        names = self._store.catalog.table["name"].take(self._diseases).to_pylist()
        index: dict[str, list[int]] = {}
        for key, name in zip(self._diseases.tolist(), names, strict=True):
            for broader in set(map(_key, broader_names(name))):
                index.setdefault(broader, []).append(key)
        index.pop("", None)
        (folder / _FILE).write_text(json.dumps(index), encoding="utf-8")


def _key(words: Sequence[str]) -> str:
    return " ".join(sorted(lemma(word) for word in words if word not in _UNCOUNTED))
