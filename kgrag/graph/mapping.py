"""A mapping: which labels, relationship types and properties of a database mean what."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from kgrag.core.facts import Step
from kgrag.core.schema import Schema


@dataclass(frozen=True)
class Label:
    """How the nodes with one label are read. `docs/neo4j.md` explains each field."""

    label: str
    type: str
    id: Mapping[str, str | None] = field(hash=False)
    name: tuple[str, ...] = ("name",)
    synonyms: tuple[str, ...] = ()
    definition: tuple[str, ...] = ()
    xrefs: Mapping[str, str | None] = field(default_factory=dict, hash=False)
    linkable: bool = True


@dataclass(frozen=True)
class Relationship:
    """How one relationship type between two labels is read.

    With `reverse`, the relationship starts at the relation's object. `source` is cited when a
    relationship names no source of its own. One with a property below its number in `at_least`
    is ignored.
    """

    type: str
    start: str
    end: str
    relation: str
    reverse: bool = False
    negated: bool = False
    confidence: str | None = None
    source: str | None = None
    at_least: Mapping[str, float] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Traversal:
    """A relationship, walked from the label `near` to the label `far`."""

    relationship: Relationship
    near: Label
    far: Label
    outgoing: bool

    def back(self) -> Traversal:
        """The same relationship, walked the other way."""
        return Traversal(self.relationship, self.far, self.near, not self.outgoing)


@dataclass(frozen=True)
class GraphMapping:
    """All that is needed to read a database as a graph.

    Attributes:
        name: What the database is called in citations.
        sources, publications, urls, qualifiers: Relationships' properties that hold these;
            `publications` gives each property's prefix.
        retired: A property that is true on nodes and relationships which are to be ignored.
        declared: Additions to the schema.
        pushed: The name under which kgrag itself wrote the graph, if it did.
        stamp: The number that marks everything written by that push.
        date: The release date of the database's contents, if it is known.
        mined: For some properties, the values that mean text mining. A relationship that has only
            such values in them is mined.
    """

    name: str
    labels: tuple[Label, ...]
    relationships: tuple[Relationship, ...]
    sources: tuple[str, ...] = ()
    publications: Mapping[str, str | None] = field(default_factory=dict)
    urls: tuple[str, ...] = ()
    qualifiers: tuple[str, ...] = ()
    retired: str | None = None
    declared: Mapping[str, Any] = field(default_factory=dict)
    pushed: str | None = None
    stamp: int | None = None
    date: str | None = None
    mined: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def traversals(self, schema: Schema) -> dict[tuple[Step, bool], list[Traversal]]:
        """What must be walked for each step and polarity (True for negative edges)."""
        labels = {label.label: label for label in self.labels}
        found: dict[tuple[Step, bool], list[Traversal]] = {}
        for entry in self.relationships:
            along = Traversal(entry, labels[entry.start], labels[entry.end], outgoing=True)
            forward = along.back() if entry.reverse else along
            step = Step(entry.relation)
            found.setdefault((step, entry.negated), []).append(forward)
            found.setdefault((schema.opposite(step), entry.negated), []).append(forward.back())
            # For a symmetric relation, the reverse step is another name for the forward one.
            found.setdefault(
                (Step(entry.relation, True), entry.negated), found[step, entry.negated]
            )
        return found

    def to_dict(self) -> dict[str, Any]:
        """The mapping as a manifest holds it."""
        return asdict(self)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> GraphMapping:
        """The mapping that `to_dict` gave."""
        labels = tuple(Label(**_tupled(label.items())) for label in stored["labels"])
        relationships = tuple(Relationship(**entry) for entry in stored["relationships"])
        fields = {**_tupled(stored.items()), "labels": labels, "relationships": relationships}
        return cls(**fields)


def _tupled(fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields}
