"""Checking the types and relations that a recipe or a mapping adds to the schema."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.schema import NodeType, Relation, Schema
from kgrag.io.nested import check_keys, expect

_RECORDS = {"types": NodeType, "relations": Relation}


def check_declarations(declared: Mapping[str, Any], place: object) -> None:
    """Check the entries under "types" and "relations" against the schema's own records."""
    for section, record in _RECORDS.items():
        for name, entry in expect(declared.get(section, {}), dict, place, repr(section)).items():
            _check_text(name, place, f"a name under {section!r}")
            _check_entry(name, expect(entry, dict, place, repr(name)), record, place)
    _check_parents(Schema(declared=declared).relations, place)


def _check_entry(name: str, entry: Mapping[str, Any], record: Any, place: object) -> None:
    shapes = {
        field.name: list if "tuple" in str(field.type) else bool if field.type == "bool" else str
        for field in fields(record)
        if field.name != "name"
    }
    check_keys(entry, shapes, f"{place}, under {name!r}")
    for key, value in entry.items():
        what = f"{key!r} of {name!r}"
        expect(value, shapes[key], place, what)
        if key == "words" and not value:
            raise InputError(f"{place}: {what} is empty. Give a word, or leave it out.")
        if not isinstance(value, bool):
            for item in value if isinstance(value, list) else [value]:
                _check_text(item, place, what)


def _check_text(value: Any, place: object, what: str) -> None:
    if not expect(value, str, place, what).strip():
        raise InputError(f"{place}: {what} is empty. Give a word, or leave it out.")


def _check_parents(relations: Mapping[str, Relation], place: object) -> None:
    for name, relation in relations.items():
        seen, ancestor = set(), relation.parent
        while ancestor and ancestor in relations and ancestor not in seen:
            if ancestor == name:
                raise InputError(f"{place}: the relation {name!r} is its own ancestor.")
            seen.add(ancestor)
            ancestor = relations[ancestor].parent
