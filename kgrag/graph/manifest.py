"""A graph's manifest: its format version, where its facts came from, and what it holds."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from kgrag.core import seals
from kgrag.core.errors import StoreError
from kgrag.core.schema import Schema, Signature

FORMAT = 1
_FILE = "manifest.json"
FILTERED = "filtered."
"""Begins the fingerprint of a graph that is seen with only some of its evidence."""


@dataclass(frozen=True)
class Source:
    """A file or database that a graph was built from."""

    name: str
    version: str | None = None
    licence: str | None = None
    non_commercial: bool = False
    url: str | None = None
    checksum: str | None = None


@dataclass(frozen=True)
class Manifest:
    """What is known of a graph without opening it.

    Attributes:
        dates: The release date for each name that edges give in `sources`; "" if unknown.
        declared: Additions to the schema, in the form of `ontologies/schema.yaml`.
        report: What the build merged and dropped, and where sources conflict.
        encoder: The text encoder that the graph's names are embedded with, if not the default.
        types: The number of nodes of each type.
        signatures: The number of edges, negative ones included, by types and relation.
        fingerprint: A digest of the contents. Derived indexes are filed under it.
        server: For a graph in Neo4j: its address, database and mapping.
    """

    name: str
    description: str = ""
    sources: tuple[Source, ...] = ()
    dates: Mapping[str, str] = field(default_factory=dict)
    declared: Mapping[str, Any] = field(default_factory=dict)
    report: Mapping[str, Any] = field(default_factory=dict)
    encoder: str | None = None
    types: Mapping[str, int] = field(default_factory=dict)
    signatures: tuple[Signature, ...] = ()
    fingerprint: str = ""
    server: Mapping[str, Any] | None = None

    @cached_property
    def source_names(self) -> frozenset[str]:
        """The names of the sources that the graph was built from."""
        return frozenset(source.name for source in self.sources)

    def schema(self) -> Schema:
        """The shipped schema, joined with this graph's own types and relations."""
        return Schema(self.signatures, self.types, self.declared)

    def to_json(self) -> str:
        """The manifest as it is stored."""
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1)

    @classmethod
    def from_json(cls, text: str, where: object) -> Manifest:
        """Read a stored manifest. `where` names its place in errors."""
        try:
            fields = json.loads(text)
            if (version := fields.pop("format")) > FORMAT:
                raise StoreError(
                    f"The graph in {where} has format {version}, and this kgrag reads formats "
                    f"up to {FORMAT}. Upgrade kgrag to open it."
                )
            fields["sources"] = tuple(Source(**source) for source in fields["sources"])
            fields["signatures"] = tuple(Signature(*row) for row in fields["signatures"])
            return cls(**fields)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise damaged(where, "its manifest cannot be understood") from error

    def write(self, folder: Path) -> None:
        """Store the manifest in a graph's folder, as the last of its files, and seal them."""
        (folder / _FILE).write_text(self.to_json(), encoding="utf-8")
        seals.write(folder)

    @classmethod
    def read(cls, folder: Path, *, thorough: bool = False) -> Manifest:
        """The manifest in a graph's folder, once its files pass `seals.fault`."""
        try:
            text = (folder / _FILE).read_text(encoding="utf-8")
        except (OSError, ValueError) as error:
            raise damaged(folder, f"{_FILE} cannot be read") from error
        manifest = cls.from_json(text, folder)
        if fault := seals.fault(folder, thorough=thorough):
            raise damaged(folder, fault)
        return manifest


def damaged(where: object, cause: str) -> StoreError:
    """The error for a stored graph that is not whole."""
    return StoreError(
        f"The graph in {where} is damaged: {cause}. Make it again with the command that made it, "
        "such as: kgrag build RECIPE"
    )
