"""Answers to the freely worded questions, from a graph's edge table with plain Python sets.

It shares no code with the parser or with Plans. An expression is a node's name or a list:

    Imatinib            every node of that name
    +Seizure            those nodes and their subtypes: by the hierarchy, or by a numbered name
    [RELATION, X]       the nodes that a relation of `RELATIONS` joins to X
    [and|or|minus, X, Y, ...]
"""

from __future__ import annotations

import re
from collections import defaultdict
from functools import reduce
from typing import Any

from kgrag.graph.store import Store

# A name, the relations that it covers, and the ends that may be given: subject, object or both.
RELATIONS = {
    "treats": (["treats"], "so"),
    "palliates": (["palliates"], "so"),
    "effect": (["has_side_effect"], "so"),
    "binds": (["binds"], "so"),
    "raises": (["increases_expression_of"], "so"),
    "lowers": (["decreases_expression_of"], "so"),
    "similar": (["chemically_similar_to"], "so"),
    "class": (["member_of"], "so"),
    "gene": (["gene_associated_with_condition"], "so"),
    "up_in": (["upregulated_in"], "so"),
    "down_in": (["downregulated_in"], "so"),
    "features": (["has_phenotype", "cooccurs_with_symptom"], "s"),
    "having": (["has_phenotype", "cooccurs_with_symptom"], "o"),
    "inheritance": (["has_mode_of_inheritance"], "so"),
    "course": (["has_clinical_course"], "so"),
    "site": (["cooccurs_with_anatomy"], "so"),
    "resembles": (["cooccurs_with_disease"], "so"),
    "interacts": (["interacts_with"], "so"),
    "covaries": (["covaries_with"], "so"),
    "regulated_by": (["regulates"], "s"),
    "regulating": (["regulates"], "o"),
    "expressed": (["expressed_in"], "so"),
    "over": (["overexpressed_in"], "so"),
    "under": (["underexpressed_in"], "so"),
    "pathway": (["participates_in"], "so"),
    "process": (["actively_involved_in"], "so"),
    "function": (["enables"], "so"),
    "component": (["located_in"], "so"),
    "children": (["subclass_of"], "o"),
    "parents": (["subclass_of"], "s"),
}
_OPERATORS = {"and": set.intersection, "or": set.union, "minus": set.difference}


class Oracle:
    """Evaluates expressions to sets of node ids."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._ids = store.catalog.table["id"].to_pylist()
        self._names = [name.lower() for name in store.catalog.table["name"].to_pylist()]
        self._neighbours: dict[str, dict[str, set[str]]] = {}

    def evaluate(self, expression: Any) -> set[str]:
        if isinstance(expression, str):
            return self._named(expression)
        head, *rest = expression
        if head in _OPERATORS:
            return reduce(_OPERATORS[head], map(self.evaluate, rest))
        return self._follow(head, self.evaluate(rest[0]))

    def _named(self, text: str) -> set[str]:
        name = text.removeprefix("+").lower()
        pattern = re.escape(name)
        if text.startswith("+") and self._store.manifest.name == "rare":
            pattern += r"(,?( familial,?)?( type)? \d+\w?(,.*| with .*)?)?"
        matches = re.compile(pattern).fullmatch
        found = {id_ for id_, own in zip(self._ids, self._names, strict=True) if matches(own)}
        if not found:
            raise ValueError(f"No node is named {text!r}.")
        while text.startswith("+") and (below := self._follow("children", found) - found):
            found |= below
        return found

    def _follow(self, name: str, nodes: set[str]) -> set[str]:
        if name not in self._neighbours:
            self._neighbours[name] = self._read(*RELATIONS[name])
        return {other for node in nodes for other in self._neighbours[name].get(node, ())}

    def _read(self, relations: list[str], given: str) -> dict[str, set[str]]:
        neighbours = defaultdict(set)
        for relation in relations:
            table = self._store.scan(relation)
            columns = (table[name].to_pylist() for name in ("subject", "object", "negated"))
            for subject, object_, negated in zip(*columns, strict=True):
                if "s" in given and not negated:
                    neighbours[self._ids[subject]].add(self._ids[object_])
                if "o" in given and not negated:
                    neighbours[self._ids[object_]].add(self._ids[subject])
        return neighbours
