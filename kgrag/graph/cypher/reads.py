"""The queries that read hops, degrees and nodes, and the fragments that they are made of."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from kgrag.graph.cypher.syntax import fill, literal, quoted
from kgrag.graph.layout import NODE_PROPERTIES, STAMP
from kgrag.graph.mapping import GraphMapping, Label, Traversal

Detail = Literal["confidence", "properties"]

# A bare null would be a grouping key, and then a hop with no edges would return no row.
_NOTHING = "max(null)"


def first_of(variable: str, properties: Iterable[str]) -> str:
    """The value of the first of these properties that a node has."""
    values = [f"{variable}.{quoted(name)}" for name in properties]
    return values[0] if len(values) == 1 else f"coalesce({', '.join(values) or 'null'})"


def anchor(variable: str, label: Label, values: str) -> str:
    """The condition that a node's id is among `values`, in a form that can use indexes."""
    seeks = [f"{variable}.{quoted(name)} IN {values}" for name in label.id]
    if len(seeks) == 1:
        return seeks[0]
    return f"({' OR '.join(seeks)}) AND {first_of(variable, label.id)} IN {values}"


def arrow(walk: Traversal, variable: str = "r") -> str:
    """The relationship's part of a pattern."""
    middle = f"-[{variable}:{quoted(walk.relationship.type)}]-"
    return f"{middle}>" if walk.outgoing else f"<{middle}"


def in_use(mapping: GraphMapping, *variables: str) -> list[str]:
    """Conditions that leave out what the database has retired."""
    if mapping.retired is None:
        return []
    flag = quoted(mapping.retired)
    return [f"NOT coalesce({v}.{flag}, false) IN [true, 'True', 'true']" for v in variables]


def strong_enough(walk: Traversal) -> list[str]:
    """Conditions that leave out a relationship whose property is too low, such as its phase."""
    limits = walk.relationship.at_least.items()
    return [
        f"coalesce(toFloatOrNull(r.{quoted(name)}) >= {literal(least)}, true)"
        for name, least in limits
    ]


def stamped(mapping: GraphMapping, variable: str, stamp: str = "$stamp") -> list[str]:
    """The condition that leaves out all but one push, if the graph was pushed."""
    return [] if mapping.stamp is None else [f"{variable}.{STAMP} = {stamp}"]


def all_of(conditions: Iterable[str]) -> str:
    """The conditions as one."""
    return " AND ".join(conditions) or "true"


def hop(mapping: GraphMapping, walk: Traversal, detail: Detail, *, into: bool, paged: bool) -> str:
    """The edges from the nodes in `$ids`: to those in `$into`, and after `$after`, if asked."""
    far_id = first_of("b", walk.far.id)
    conditions = [anchor("b", walk.far, "$into")] if into else []
    conditions += stamped(mapping, "r") + in_use(mapping, "r", "b") + strong_enough(walk)
    if mapping.pushed is None:
        conditions.append(f"{far_id} IS NOT NULL")
    if paged:
        conditions.append("elementId(r) > $after")
    values = _NOTHING
    if detail == "properties":
        values = "collect(properties(r))"
    elif detail == "confidence" and walk.relationship.confidence:
        values = f"collect(coalesce(toFloatOrNull(r.{quoted(walk.relationship.confidence)}), 1.0))"
    return fill(
        "read_between" if into else "read_hop",
        near=quoted(walk.near.label),
        far=quoted(walk.far.label),
        anchor=all_of([anchor("a", walk.near, "$ids"), *in_use(mapping, "a")]),
        arrow=arrow(walk),
        conditions=all_of(conditions),
        order="ORDER BY elementId(r)" if paged else "",
        near_id=first_of("a", walk.near.id),
        far_id=far_id,
        values=values,
        last="max(elementId(r))" if paged else _NOTHING,
    )


def degrees(mapping: GraphMapping, walk: Traversal, *, symmetric: bool) -> str:
    """How many of a traversal's relationships each node in `$ids` has."""
    # Without a label or condition at the far end, the server has the count at hand.
    alike = sum(entry.type == walk.relationship.type for entry in mapping.relationships)
    far = f"b:{quoted(walk.far.label)}" if alike > 1 else "b"
    conditions = stamped(mapping, "r")
    if conditions and symmetric and not walk.outgoing:
        # A loop is counted on the way out.
        conditions.append("a <> b")
    conditions += strong_enough(walk)
    pattern = f"(a){arrow(walk)}({far})" + (f" WHERE {all_of(conditions)}" if conditions else "")
    return fill(
        "read_degrees",
        near=quoted(walk.near.label),
        anchor=anchor("a", walk.near, "$ids"),
        near_id=first_of("a", walk.near.id),
        pattern=pattern,
    )


def nodes(mapping: GraphMapping, label: Label, *, chosen: bool) -> str:
    """The mapped properties of a label's nodes: all of them, or those in `$ids`."""
    own = (*label.id, *label.name, *label.synonyms, *label.definition, *label.xrefs)
    names = dict.fromkeys(NODE_PROPERTIES if mapping.pushed else own)
    properties = "a {" + ", ".join(f".{quoted(name)}" for name in names) + "}"
    conditions = stamped(mapping, "a") + in_use(mapping, "a")
    return fill(
        "read_nodes" if chosen else "inspect_nodes",
        label=quoted(label.label),
        anchor=all_of([anchor("a", label, "$ids"), *conditions]),
        conditions=all_of(conditions),
        properties=properties,
    )
