"""Read a mapping from its YAML file. `docs/neo4j.md` describes the format."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, StringConstraints, model_validator

from kgrag.core.errors import InputError
from kgrag.core.schema import Schema, identifier
from kgrag.core.settings import shipped
from kgrag.graph.declarations import check_declarations
from kgrag.graph.mapping import GraphMapping, Label, Relationship
from kgrag.io.nested import checked_date, read_yaml
from kgrag.io.shapes import Several, Shape, checked

FORMAT = 1


def _with_prefixes(given: Any) -> Any:
    names = [given] if isinstance(given, str) else given
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return dict.fromkeys(names)
    if not isinstance(given, dict):
        raise ValueError("give a property's name, a list of them, or {property: PREFIX}.")
    return given


_Name = Annotated[str, StringConstraints(pattern=r"\S")]
_Properties = Annotated[dict[str, str | None], BeforeValidator(_with_prefixes)]


class _Node(Shape):
    id: _Properties
    type: _Name | None = None
    name: _Properties = Field(default_factory=dict)
    synonyms: _Properties = Field(default_factory=dict)
    definition: _Properties = Field(default_factory=dict)
    xrefs: _Properties = Field(default_factory=dict)
    linkable: StrictBool = True

    @model_validator(mode="after")
    def _identified(self) -> Self:
        if not self.id or (len(self.id) > 1 and not self.linkable):
            raise ValueError("'id' must name a property, and just one if it is not linkable.")
        return self


class _Relationship(Shape):
    type: _Name
    start: _Name = Field(alias="from")
    end: _Name = Field(alias="to")
    relation: _Name | None = None
    reverse: StrictBool = False
    negated: StrictBool = False
    confidence: _Name | None = None
    source: _Name | None = None
    at_least: dict[str, Annotated[float, Field(allow_inf_nan=False)]] = Field(default_factory=dict)


class _Provenance(Shape):
    sources: _Properties = Field(default_factory=dict)
    publications: _Properties = Field(default_factory=dict)
    urls: _Properties = Field(default_factory=dict)
    qualifiers: _Properties = Field(default_factory=dict)
    mined: dict[str, Several[str]] = Field(default_factory=dict)


class _MappingFile(Shape):
    format: Literal["1"] = "1"
    name: _Name | None = None
    date: str | None = None
    layout: _Name | None = None
    retired: _Name | None = None
    nodes: dict[str, _Node] = Field(default_factory=dict)
    relationships: tuple[_Relationship, ...] = ()
    provenance: _Provenance = _Provenance()
    declared: dict[Literal["types", "relations"], Any] = Field({}, alias="schema")

    @model_validator(mode="after")
    def _joined(self) -> Self:
        if not self.nodes and self.layout != "kgrag":
            raise ValueError("'nodes' must have one entry for each label.")
        for number, entry in enumerate(self.relationships, 1):
            for key, label in (("from", entry.start), ("to", entry.end)):
                if label not in self.nodes:
                    raise ValueError(
                        f"relationship {number}: {key!r} must be one of the labels under 'nodes' "
                        f"({', '.join(self.nodes)}), but is {label!r}."
                    )
        return self


def read_mapping(name_or_path: str) -> GraphMapping | None:
    """A shipped mapping or a file's. None stands for kgrag's own layout, which describes itself."""
    known = {path.stem: path for path in shipped("ontologies", "mappings").glob("*.yaml")}
    path = known.get(name_or_path) or Path(name_or_path)
    if not path.is_file():
        raise InputError(
            f"No mapping named {name_or_path!r}. Give one of {', '.join(sorted(known))}, "
            "a YAML file, or auto to draft one."
        )
    file = checked(_MappingFile, read_yaml(path), path, "a mapping")
    if file.layout == "kgrag":
        return None
    declared = {str(section): entries for section, entries in file.declared.items()}
    check_declarations(declared, path)
    return GraphMapping(
        name=file.name or path.stem,
        labels=tuple(_label(label, node) for label, node in file.nodes.items()),
        relationships=tuple(dict.fromkeys(map(_relationship, file.relationships))),
        sources=tuple(file.provenance.sources),
        publications=file.provenance.publications,
        urls=tuple(file.provenance.urls),
        qualifiers=tuple(file.provenance.qualifiers),
        mined=file.provenance.mined,
        retired=file.retired,
        declared=declared,
        date=checked_date(file.date, path),
    )


def node_type(word: str) -> str:
    """The schema's type for a word, or else a new type of that name."""
    try:
        return Schema().find_type(word)
    except InputError:
        return identifier(word)


def _label(label: str, node: _Node) -> Label:
    return Label(
        label=label,
        type=node_type(node.type or label),
        id=node.id,
        name=tuple(node.name) or ("name",),
        synonyms=tuple(node.synonyms),
        definition=tuple(node.definition),
        xrefs=node.xrefs,
        linkable=node.linkable,
    )


def _relationship(entry: _Relationship) -> Relationship:
    relation = identifier(entry.relation or entry.type)
    return Relationship(relation=relation, **entry.model_dump(exclude={"relation"}))
