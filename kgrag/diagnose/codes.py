"""A disease's CUIs and ICD-10-CM codes: its own, or else its nearest mapped ancestor's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kgrag.core.diagnosis import Code
from kgrag.core.facts import Node
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.graph.hierarchy import UP, Lineage
from kgrag.graph.store import Store, keys_of

_ICD = "ICD10CM"
_SYSTEMS = ("UMLS", _ICD)
# An ancestor with more descendants than this is a heading, such as "pancreas disorder". Its code
# means "disease of that organ, unspecified", and ICD files most of those descendants elsewhere.
_LARGEST_FAMILY = 100


class Coder:
    """Finds and remembers the codes of one graph's diseases."""

    def __init__(self, store: Store, indexes: DiagnosisIndex) -> None:
        self._store, self._ancestors = store, Lineage(store, UP)
        self._beneath = indexes.taxonomy.beneath
        self._known: dict[str, tuple[Code, ...]] = {}
        scripts = indexes.scripts
        keys, codes = (scripts.diseases.tolist(), scripts.codes.tolist()) if scripts else ((), ())
        self._of_scripts = {key: code for key, code in zip(keys, codes, strict=True) if code}

    def codes(self, nodes: Sequence[Node]) -> list[tuple[Code, ...]]:
        """Each node's codes. A system in which no near ancestor has one is left out."""
        new = [node for node in nodes if node.id not in self._known]
        lineages = self._ancestors.of(keys_of(self._store, new).tolist())
        for node, steps in zip(new, lineages, strict=True):
            above = dict(zip(steps, self._store.nodes(list(steps)), strict=True))
            found = (self._nearest(system, steps, above) for system in _SYSTEMS)
            self._known[node.id] = tuple(code for codes in found for code in codes)
        return [self._known[node.id] for node in nodes]

    def _nearest(
        self, system: str, steps: Mapping[int, int], nodes: Mapping[int, Node]
    ) -> list[Code]:
        """Of equally near ancestors, the one with the longest code is the most specific."""
        mapped = {}
        for key, node in nodes.items():
            heading = (
                steps[key] and key < len(self._beneath) and self._beneath[key] > _LARGEST_FAMILY
            )
            if system == _ICD and heading:
                continue
            # A script's code is the one that a coder would give. MONDO's is often its category.
            scripted = [self._of_scripts[key]] if system == _ICD and key in self._of_scripts else []
            if codes := scripted or _own(node, system):
                mapped[key] = codes
        if not mapped:
            return []
        key = min(mapped, key=lambda one: (steps[one], -max(map(len, mapped[one])), nodes[one].id))
        exact = steps[key] == 0
        return [Code(system, code, exact, None if exact else nodes[key]) for code in mapped[key]]


def _own(node: Node, system: str) -> list[str]:
    """A range such as I10-I16 is no code, and a disease that is a whole range is no one in it."""
    ids = (id for id in (node.id, *node.xrefs) if id.startswith(f"{system}:"))
    codes = sorted(id.partition(":")[2] for id in ids if id not in node.loose_xrefs)
    return [] if any("-" in code for code in codes) else codes
