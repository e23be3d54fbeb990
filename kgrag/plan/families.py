"""Subtypes by name, for a graph without a disease hierarchy: "Alzheimer disease 3"."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from kgrag.core.facts import Node, Step
from kgrag.core.plan import HIERARCHY
from kgrag.graph.store import Store, derived
from kgrag.plan.words import lemma, rules, split_words

DISEASE, PHENOTYPE = "disease", "phenotype"
NUMBER = re.compile(r"\d{1,3}[a-z]{0,2}\d?|[ivx]{1,5}[a-e]?|[b-h]")
"""A subtype's number, in lower case: 3, 1a, iv or b."""
_UNCOUNTED = frozenset({",", "'s", "of", "the"})
_AFTER_A_NUMBER = frozenset({",", "with", "without", "due", "(", "and", "/"})
_FILE = "families.json"


class Families:
    """Finds the diseases whose names are a given name with a number or a qualifier."""

    def __init__(self, store: Store) -> None:
        self._store = store
        hierarchy = store.schema.ends(Step(HIERARCHY))
        self.in_use = DISEASE in store.type_names and (DISEASE, DISEASE) not in hierarchy
        """Whether the graph has diseases and no hierarchy of them."""

    def members(self, name: str) -> tuple[Node, ...]:
        """The subtypes of the disease with this name, which need not be a node itself."""
        if not self.in_use:
            return ()
        keys = self._index.get(_key([word.text for word in split_words(name)]), ())
        return tuple(self._store.nodes(keys)) if keys else ()

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        folder = derived(self._store, "families-1", self._write_index)
        return dict(json.loads((folder / _FILE).read_text(encoding="utf-8")))

    def _write_index(self, folder: Path) -> None:
        catalog = self._store.catalog
        keys = np.flatnonzero(catalog.type_codes == self._store.type_names.index(DISEASE))
        index: dict[str, list[int]] = {}
        for key, name in zip(keys.tolist(), catalog.table["name"].take(keys), strict=True):
            for stem in set(map(_key, _stems([word.text for word in split_words(name.as_py())]))):
                index.setdefault(stem, []).append(key)
        index.pop("", None)
        (folder / _FILE).write_text(json.dumps(index), encoding="utf-8")


def _key(words: Sequence[str]) -> str:
    return " ".join(sorted(lemma(word) for word in words if word not in _UNCOUNTED))


def _stems(words: list[str]) -> Iterator[list[str]]:
    """Each part of a name after which only the marks of a subtype follow."""
    if words[:1] == ["type"] and len(words) > 2 and NUMBER.fullmatch(words[1]):
        yield words[2:]
    for cut in range(1, len(words)):
        if words[cut - 1] not in (",", "type") and _is_subtype(words[cut:]):
            yield words[:cut]


def _is_subtype(tail: list[str]) -> bool:
    qualifiers = {*rules()["qualifiers"], *rules()["qualifier_parts"], ","}
    if tail[0] == "," and "type" in tail[2:4] and "," not in tail[1 : tail.index("type")]:
        return True
    for at, word in enumerate(tail):
        if NUMBER.fullmatch(word) and tail[at + 1 : at + 2] != ["linked"]:
            return at + 1 == len(tail) or tail[at + 1] in _AFTER_A_NUMBER
        if word not in qualifiers:
            return False
    return tail[0] == ","
