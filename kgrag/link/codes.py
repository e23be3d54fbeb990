"""The nodes that an id or an ICD-10-CM code stands for."""

from __future__ import annotations

import re
from collections.abc import Collection

from kgrag.core.facts import Node
from kgrag.graph.hierarchy import Lineage
from kgrag.graph.store import Store

ICD10 = re.compile(r"(?:ICD-?10(?:-?CM)?:)?([A-Z]\d[\dA-Z])\.?([\dA-Z]{0,4})", re.IGNORECASE)


def icd_lineage(text: str) -> list[str]:
    """The ids of a code, its broader codes, and last its category's ".9" ("unspecified").

    The list is empty if the text is not a code.
    """
    if not (icd := ICD10.fullmatch(text)):
        return []
    category, rest = icd[1].upper(), icd[2].upper()
    codes = [f"{category}.{rest[:length]}".rstrip(".") for length in range(len(rest), -1, -1)]
    return [f"ICD10CM:{code}" for code in dict.fromkeys([*codes, f"{category}.9"])]


def nodes_with_id(store: Store, curie: str, types: Collection[str] | None) -> tuple[Node, ...]:
    """The nodes that have the id as their own or as an exact match, else the best loose one.

    Where a disease shares a code with its subtypes, as pneumonia does J18.9, it comes first.
    """
    nodes = {key: store.catalog.node(key) for key in store.catalog.claimants(curie)}
    keys = [key for key, node in nodes.items() if types is None or node.type in types]
    folded = curie.casefold()
    exact = [key for key in keys if folded not in map(str.casefold, nodes[key].loose_xrefs)]
    if len(exact) > 1 and nodes[exact[0]].id.casefold() != folded:
        lineages = Lineage(store).of(exact)
        exact.sort(key=lambda key: -sum(key in lineage for lineage in lineages))
    return tuple(nodes[key] for key in exact or keys[:1])
