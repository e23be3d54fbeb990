"""A disease's CUIs and ICD-10-CM codes: its own, or else its nearest mapped ancestor's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kgrag.core.diagnosis import Code
from kgrag.core.facts import Node
from kgrag.core.findings import IS_A
from kgrag.graph.hierarchy import Lineage
from kgrag.graph.store import Store, keys_of

_SYSTEMS = ("UMLS", "ICD10CM")


class Coder:
    """Finds and remembers the codes of one graph's diseases."""

    def __init__(self, store: Store) -> None:
        self._store, self._ancestors = store, Lineage(store, IS_A)
        self._known: dict[str, tuple[Code, ...]] = {}

    def codes(self, nodes: Sequence[Node]) -> list[tuple[Code, ...]]:
        """Each node's codes. A system in which no ancestor has one is left out."""
        new = [node for node in nodes if node.id not in self._known]
        for node, lineage in zip(
            new, self._ancestors.of(keys_of(self._store, new).tolist()), strict=True
        ):
            steps = dict(zip(self._store.nodes(list(lineage)), lineage.values(), strict=True))
            self._known[node.id] = tuple(code for s in _SYSTEMS for code in _nearest(s, steps))
        return [self._known[node.id] for node in nodes]


def _nearest(system: str, steps: Mapping[Node, int]) -> list[Code]:
    """Of ancestors that are equally near, the one with the longest code is the most specific."""
    mapped = {node: codes for node in steps if (codes := _own(node, system))}
    if not mapped:
        return []
    node = min(mapped, key=lambda one: (steps[one], -max(map(len, mapped[one])), one.id))
    exact = steps[node] == 0
    return [Code(system, code, exact, None if exact else node) for code in mapped[node]]


def _own(node: Node, system: str) -> list[str]:
    """A range such as I10-I16 is no code, and a disease that is a whole range is no one in it."""
    ids = (id for id in (node.id, *node.xrefs) if id.startswith(f"{system}:"))
    codes = sorted(id.partition(":")[2] for id in ids if id not in node.loose_xrefs)
    return [] if any("-" in code for code in codes) else codes
