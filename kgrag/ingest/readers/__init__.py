"""One reader per format. A reader is a function that adds a file's contents to the draft."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from kgrag.core import files, tables
from kgrag.core.errors import InputError
from kgrag.core.settings import shipped_yaml
from kgrag.ingest.reading import Reading
from kgrag.ingest.recipes import Ingredient, check_keys

Reader: TypeAlias = Callable[[Reading], None]


@cache
def _formats() -> dict[str, dict[str, Any]]:
    return dict(shipped_yaml("formats", "readers.yaml"))


def choose(ingredient: Ingredient, path: Path) -> Reader:
    """The reader for the source's format, which is told from the contents if it is not given."""
    name = ingredient.format or detect(path)
    if name not in _formats():
        raise InputError(
            f"The source {ingredient.key!r} has the unknown format {name!r}. "
            f"The formats are: {', '.join(sorted(_formats()))}."
        )
    entry = _formats()[name]
    check_keys(
        ingredient.options, entry.get("options", ()), f"The {name} source {ingredient.key!r}"
    )
    module, _, function = entry["reader"].partition(".")
    reader: Reader = getattr(importlib.import_module(f"{__name__}.{module}"), function)
    return reader


def detect(path: Path) -> str:
    """The name of a file's format."""
    raise NotImplementedError
