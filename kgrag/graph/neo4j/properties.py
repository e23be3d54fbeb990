"""From the properties in someone else's database to rows of the node and edge tables."""

from __future__ import annotations

import ast
import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kgrag.core.facts import Synonym
from kgrag.graph import layout
from kgrag.graph.mapping import GraphMapping, Label, Relationship

Handle = str | int
"""The value by which a database knows a node, among those with one label."""

_PREFIXED = re.compile(r"[A-Za-z][\w.-]*:\S")
_LEAST_CONFIDENCE = 1e-6


def scalar(value: Any) -> Handle | None:
    """A property as text or a whole number; None if it is empty. Spreadsheets make 348 "348.0"."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        return value if value.strip() else None
    return value if isinstance(value, int) else None


def curie(value: Handle, prefix: str | None) -> str:
    """The value with the prefix, unless it has one of its own."""
    text = str(value).strip()
    return text if prefix is None or _PREFIXED.match(text) else f"{prefix}:{text}"


def handle(label: Label, properties: Mapping[str, Any]) -> Handle | None:
    """The value of the first id property that the node has, as queries will return it."""
    values = (properties.get(name) for name in label.id)
    return scalar(next((value for value in values if value is not None), None))


def listed(value: Any) -> list[Handle]:
    """A property's values: it may be one, a list, or a list written out as text."""
    if isinstance(value, str) and value.startswith("[") and value.endswith("]"):
        try:
            value = ast.literal_eval(value)
        except (ValueError, SyntaxError, MemoryError, RecursionError, TypeError):
            return [value]
    values = map(scalar, value if isinstance(value, list | tuple) else [value])
    return [value for value in values if value is not None]


def confidence(value: Any) -> float:
    """A property as a confidence: above 0 and at most 1, and 1 if it is not a number."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        return 1.0
    return 1.0 if math.isnan(number) else min(max(number, _LEAST_CONFIDENCE), 1.0)


def node_row(mapping: GraphMapping, label: Label, properties: Mapping[str, Any]) -> dict[str, Any]:
    """The row for a node that has a handle. One with no name goes by its id."""
    if mapping.pushed:
        return layout.node_row(properties, label.type)
    own, *exact = _curies([properties], label.id)
    loose = [xref for xref in _curies([properties], label.xrefs) if xref not in (own, *exact)]
    name, *others = _texts([properties], label.name) or [own]
    others += _texts([properties], label.synonyms)
    return {
        "id": own,
        "name": name,
        "type": label.type,
        "xrefs": exact + loose,
        "loose_xrefs": loose,
        "synonyms": [Synonym(text) for text in dict.fromkeys(others) if text != name],
        "definition": next(iter(_texts([properties], label.definition)), None),
    }


def edge_row(
    mapping: GraphMapping, found: Sequence[tuple[Relationship, Mapping[str, Any]]]
) -> dict[str, Any]:
    """The row, less its ends, for all the relationships that state one edge."""
    first = found[0][0]
    row: dict[str, Any] = {"relation": first.relation, "negated": first.negated}
    if mapping.pushed:
        return row | {name: found[0][1].get(name) for name in layout.EDGE_PROPERTIES}
    records = [properties for _, properties in found]
    sources = (
        source
        for entry, properties in found
        for source in _texts([properties], mapping.sources) or [entry.source or mapping.name]
    )
    qualifiers: dict[str, Any] = {}
    for name in mapping.qualifiers:
        values = [record[name] for record in records if _is_plain(record.get(name))]
        if values:
            qualifiers[name] = min(values, key=str)
    return row | {
        "sources": sorted(set(sources)),
        "origin": "mined" if all(_is_mined(mapping, record) for record in records) else None,
        "publications": sorted(_curies(records, mapping.publications)),
        "urls": sorted(_texts(records, mapping.urls)),
        "confidence": max(
            confidence(record.get(entry.confidence or "")) for entry, record in found
        ),
        "qualifiers": json.dumps(qualifiers, sort_keys=True) if qualifiers else None,
    }


def _is_mined(mapping: GraphMapping, record: Mapping[str, Any]) -> bool:
    marks = [
        str(value).lower() in map(str.lower, meaning_mined)
        for name, meaning_mined in mapping.mined.items()
        for value in listed(record.get(name))
    ]
    return bool(marks) and all(marks)


def _is_plain(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_plain, value))
    return isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))


def _texts(records: Iterable[Mapping[str, Any]], names: Iterable[str]) -> list[str]:
    return _curies(records, dict.fromkeys(names))


def _curies(records: Iterable[Mapping[str, Any]], prefixes: Mapping[str, str | None]) -> list[str]:
    found = (
        curie(value, prefix)
        for record in records
        for name, prefix in prefixes.items()
        for value in listed(record.get(name))
    )
    return list(dict.fromkeys(found))
