"""Read a mapping from its YAML file. `docs/neo4j.md` describes the format."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped
from kgrag.graph.declarations import check_declarations
from kgrag.graph.mapping import GraphMapping, Label, Relationship
from kgrag.io.nested import check_keys, checked_date, read_yaml

FORMAT = 1
_PARTS = ("nodes", "relationships", "provenance", "schema")
_TOP = ("format", "name", "date", "layout", "retired", *_PARTS)
_NODE = ("type", "id", "name", "synonyms", "definition", "xrefs", "linkable")
_RELATIONSHIP = ("type", "from", "to", "relation", "reverse", "negated", "confidence", "source")
_PROVENANCE = ("sources", "publications", "urls", "qualifiers")


@dataclass(frozen=True)
class _Section:
    """Part of the file, whose values are checked as they are taken."""

    values: Mapping[Any, Any]
    place: str

    @classmethod
    def of(cls, value: Any, place: str, allowed: Collection[str] | None = None) -> _Section:
        if not isinstance(value, dict):
            raise InputError(f"{place}: expected 'key: value' entries, but found {value!r}.")
        if allowed is not None:
            check_keys(value, allowed, place)
        return cls(value, place)

    def wrong(self, key: str, expected: str) -> InputError:
        found = repr(self.values[key]) if key in self.values else "nothing"
        return InputError(f"{self.place}: {key!r} must be {expected}, but is {found}.")

    def section(self, key: str, allowed: Collection[str] | None = None) -> _Section:
        return _Section.of(self.values.get(key) or {}, f"{self.place}, {key}", allowed)

    def text(self, key: str, default: str | None = None) -> str:
        value = default if self.values.get(key) is None else self.values[key]
        if not isinstance(value, str) or not value.strip():
            raise self.wrong(key, "a name")
        return value

    def optional(self, key: str) -> str | None:
        return None if self.values.get(key) is None else self.text(key)

    def flag(self, key: str, default: bool) -> bool:
        if not isinstance(value := self.values.get(key, default), bool):
            raise self.wrong(key, "true or false")
        return value

    def prefixes(self, key: str) -> dict[str, str | None]:
        """One property, a list of them, or each with the prefix for its values."""
        value = self.values.get(key) or {}
        value = [value] if isinstance(value, str) else value
        if isinstance(value, list) and all(isinstance(name, str) for name in value):
            return dict.fromkeys(value)
        if isinstance(value, dict) and all(
            isinstance(name, str) and isinstance(prefix, str | None)
            for name, prefix in value.items()
        ):
            return value
        raise self.wrong(key, "a property's name, a list of them, or {property: PREFIX}")

    def names(self, key: str) -> tuple[str, ...]:
        return tuple(self.prefixes(key))


def read_mapping(name_or_path: str) -> GraphMapping | None:
    """A shipped mapping or a file's. None stands for kgrag's own layout, which describes itself."""
    known = {path.stem: path for path in shipped("ontologies", "mappings").glob("*.yaml")}
    path = known.get(name_or_path) or Path(name_or_path)
    if not path.is_file():
        raise InputError(
            f"No mapping named {name_or_path!r}. Give one of {', '.join(sorted(known))}, "
            "a YAML file, or auto to draft one."
        )
    top = _Section.of(read_yaml(path), str(path), _TOP)
    if top.values.get("format", str(FORMAT)) != str(FORMAT):
        raise top.wrong("format", f"{FORMAT}, the only one that this kgrag reads")
    if top.optional("layout") == "kgrag":
        return None
    return _mapping(top, path.stem)


def _mapping(top: _Section, default_name: str) -> GraphMapping:
    nodes = top.section("nodes")
    labels = tuple(_label(str(label), nodes.section(label, _NODE)) for label in nodes.values)
    if not labels:
        raise top.wrong("nodes", "one entry for each label")
    listed = top.values.get("relationships") or []
    if not isinstance(listed, list):
        raise top.wrong("relationships", "a list")
    relationships = (
        _relationship(_Section.of(entry, f"{top.place}, relationship {n}", _RELATIONSHIP), labels)
        for n, entry in enumerate(listed, 1)
    )
    provenance = top.section("provenance", _PROVENANCE)
    declared = top.section("schema", ("types", "relations"))
    check_declarations(declared.values, declared.place)
    return GraphMapping(
        name=top.text("name", default_name),
        labels=labels,
        relationships=tuple(dict.fromkeys(relationships)),
        sources=provenance.names("sources"),
        publications=provenance.prefixes("publications"),
        urls=provenance.names("urls"),
        qualifiers=provenance.names("qualifiers"),
        retired=top.optional("retired"),
        declared=declared.values,
        date=checked_date(top.optional("date"), top.place),
    )


def node_type(word: str) -> str:
    """The schema's type for a word, or else a new type of that name."""
    try:
        return Schema().find_type(word)
    except InputError:
        return identifier(word)


def _label(label: str, entry: _Section) -> Label:
    ids, linkable = entry.prefixes("id"), entry.flag("linkable", True)
    if not ids or (len(ids) > 1 and not linkable):
        raise entry.wrong("id", "the property that identifies a node (just one, if not linkable)")
    return Label(
        label=label,
        type=node_type(entry.text("type", label)),
        id=ids,
        name=entry.names("name") or ("name",),
        synonyms=entry.names("synonyms"),
        definition=entry.names("definition"),
        xrefs=entry.prefixes("xrefs"),
        linkable=linkable,
    )


def _relationship(entry: _Section, labels: Collection[Label]) -> Relationship:
    names = [label.label for label in labels]
    for end in ("from", "to"):
        if entry.text(end) not in names:
            raise entry.wrong(end, f"one of the labels under 'nodes' ({', '.join(names)})")
    return Relationship(
        type=entry.text("type"),
        start=entry.text("from"),
        end=entry.text("to"),
        relation=identifier(entry.text("relation", entry.text("type"))),
        reverse=entry.flag("reverse", False),
        negated=entry.flag("negated", False),
        confidence=entry.optional("confidence"),
        source=entry.optional("source"),
    )
