"""Reading a recipe's YAML, with an error for each slip that would otherwise be ignored."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

import yaml

from kgrag.core import files
from kgrag.core.errors import InputError
from kgrag.core.schema import NodeType, Relation

_KEYS = ("description", "extends", "encoder", "sources", "merge", "types", "relations")
_DECLARED = {"types": NodeType, "relations": Relation}
_SHAPES = {
    list: "a list",
    dict: "a mapping of 'key: value' lines",
    str: "text",
    bool: "true or false",
}


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, of which YAML's own loader silently keeps the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value)) in seen:
                raise yaml.MarkedYAMLError(None, None, f"{name!r} is there twice", key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


# A version such as 1.10 or 2024-01-31 is text, and a recipe has no use for numbers.
for _tag in ("int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.construct_yaml_str)


def parse(path: Path) -> dict[str, Any]:
    """The fields of a recipe that have a value."""
    try:
        parsed = yaml.load(files.read_text(path), _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        cause = getattr(error, "problem", error)
        raise InputError(f"{path}{line}: not valid YAML: {cause}.") from None
    check_keys(expect(parsed, dict, path, "a recipe"), _KEYS, str(path))
    recipe = {key: value for key, value in parsed.items() if value is not None}
    expect(recipe.get("encoder", ""), str, path, "'encoder'")
    for section, record in _DECLARED.items():
        for name, entry in expect(recipe.get(section, {}), dict, path, repr(section)).items():
            _check_declared(name, expect(entry, dict, path, repr(name)), record, path)
    _check_parents(recipe.get("relations", {}), path)
    return recipe


def _check_declared(name: str, entry: Mapping[str, Any], record: Any, path: Path) -> None:
    """Check a type's or a relation's entry against the fields of the schema's record."""
    shapes = {
        field.name: list if "tuple" in str(field.type) else bool if field.type == "bool" else str
        for field in fields(record)
        if field.name != "name"
    }
    check_keys(entry, shapes, f"{path}, under {name!r}")
    for key, value in entry.items():
        expect(value, shapes[key], path, f"{key!r} of {name!r}")
        for item in value if isinstance(value, list) else ():
            expect(item, str, path, f"each of the {key!r} of {name!r}")


def _check_parents(relations: Mapping[str, Any], path: Path) -> None:
    for name in relations:
        ancestor = name
        for _ in relations:
            ancestor = relations.get(ancestor, {}).get("parent")
            if ancestor == name:
                raise InputError(f"{path}: the relation {name!r} is its own ancestor.")


def expect(value: Any, kind: type, path: Path, what: str) -> Any:
    """The value, if it is of the kind that `what` must be."""
    if not isinstance(value, kind):
        raise InputError(f"{path}: {what} must be {_SHAPES[kind]}, not {value!r}.")
    return value


def check_keys(entry: Mapping[str, Any], allowed: Collection[str], where: str) -> None:
    """Fail on a key that would otherwise be ignored, as a misspelt one would."""
    for key in entry:
        if key not in allowed:
            close = difflib.get_close_matches(str(key), list(allowed), 1)
            hint = (
                f"Did you mean {close[0]!r}?"
                if close
                else f"Known: {', '.join(allowed) or 'none'}."
            )
            raise InputError(f"{where}: unknown key {key!r}. {hint}")
