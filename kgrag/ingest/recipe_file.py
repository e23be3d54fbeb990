"""Reading a recipe's YAML, with an error for each slip that would otherwise be ignored."""

from __future__ import annotations

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from kgrag.core import settings
from kgrag.core.errors import InputError
from kgrag.graph.declarations import check_declarations
from kgrag.io.nested import check_keys, checked_date, expect, read_yaml

_KEYS = ("description", "extends", "encoder", "sources", "merge", "types", "relations")
_EVIDENCE = ("cross-reference", "name", "synonym")
LOCATIONS = ("file", "url", "package", "sha256", "version", "date")
_TEXTS = (*LOCATIONS, "name", "format", "licence")
_FLAGS = ("non_commercial", "optional")


@dataclass(frozen=True)
class MergeRule:
    """Nodes of a type, from two vocabularies, are one where the evidence in `by` says so."""

    type: str
    between: tuple[str, str]
    by: tuple[str, ...]
    guess: bool = False
    only_unmatched: bool = False


def parse(path: Path) -> dict[str, Any]:
    """The fields of a recipe that have a value."""
    parsed = expect(read_yaml(path), dict, path, "a recipe")
    check_keys(parsed, _KEYS, str(path))
    recipe = {key: value for key, value in parsed.items() if value is not None}
    expect(recipe.get("encoder", ""), str, path, "'encoder'")
    check_declarations(recipe, path)
    sources = expect(recipe.get("sources", {}), dict, path, "'sources'")
    rules = expect(recipe.get("merge", []), list, path, "'merge'")
    return recipe | {
        "sources": {str(key): _source(entry, path, str(key)) for key, entry in sources.items()},
        "merge": [_rule(entry, path) for entry in rules],
    }


def _source(entry: Any, path: Path, key: str) -> dict[str, Any] | None:
    if entry is None or entry is False:
        return None
    if isinstance(entry, str):
        entry = {"url" if "://" in entry else "file": entry}
    source = dict(expect(entry, dict, path, f"the source {key!r}"))
    if "license" in source:
        source["licence"] = source.pop("license")
    for name in _TEXTS:
        if source.get(name) is not None:
            expect(source[name], str, path, f"{name!r} of the source {key!r}")
    for name in _FLAGS:
        expect(source.get(name) or False, bool, path, f"{name!r} of the source {key!r}")
    if "date" in source:
        source["date"] = checked_date(source["date"], path)
    if source.get("file") and not path.is_relative_to(settings.shipped("ontologies")):
        source["file"] = str(path.parent / Path(str(source["file"])).expanduser())
    return source


def _rule(entry: Any, path: Path) -> MergeRule:
    check_keys(
        expect(entry, dict, path, "a merge rule"), [f.name for f in fields(MergeRule)], str(path)
    )
    between, by = entry.get("between"), entry.get("by")
    by = [by] if isinstance(by, str) else by
    paired = isinstance(between, list) and len(between) == 2
    grounded = isinstance(by, list) and by and all(kind in _EVIDENCE for kind in by)
    if not ("type" in entry and paired and grounded):
        raise InputError(
            f"{path}: a merge rule needs a 'type', two prefixes in 'between', and in 'by' any of "
            f"{', '.join(_EVIDENCE)}. This one has: {entry}."
        )
    first, second = map(str, between)
    flags = {flag: bool(entry.get(flag)) for flag in ("guess", "only_unmatched")}
    return MergeRule(str(entry["type"]), (first, second), tuple(by), **flags)
