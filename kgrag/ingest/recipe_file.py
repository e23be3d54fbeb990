"""Reading a recipe's YAML, with an error for each slip that would otherwise be ignored."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from kgrag.core.declarations import check_declarations
from kgrag.core.nested import check_keys, expect, read_yaml

_KEYS = ("description", "extends", "encoder", "sources", "merge", "types", "relations")


def parse(path: Path) -> dict[str, Any]:
    """The fields of a recipe that have a value."""
    parsed = expect(read_yaml(path), dict, path, "a recipe")
    check_keys(parsed, _KEYS, str(path))
    recipe = {key: value for key, value in parsed.items() if value is not None}
    expect(recipe.get("encoder", ""), str, path, "'encoder'")
    check_declarations(recipe, path)
    return recipe
