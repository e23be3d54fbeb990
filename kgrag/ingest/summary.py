"""What a graph holds and how it was made, as `kgrag info` shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from kgrag.core.record import Record
from kgrag.graph.manifest import Manifest
from kgrag.ingest.report import SECTIONS


@dataclass(frozen=True, slots=True)
class Entry(Record):
    """One line of a build's account: how often something happened, and the first few cases."""

    what: str
    count: int
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Summary(Record):
    """The result of `info`.

    Attributes:
        types, relations: The number of nodes of each type, and of edges of each relation.
        sources: Each one's name, version, date, licence, non_commercial, url and checksum.
        guessed: Merges that rest on a shared name alone, and may be wrong.
        server: The address of the database, for a graph that is attached.
    """

    name: str
    description: str
    nodes: int
    edges: int
    types: Mapping[str, int]
    relations: Mapping[str, int]
    sources: tuple[Mapping[str, Any], ...]
    merged: tuple[Entry, ...]
    guessed: tuple[Entry, ...]
    dropped: tuple[Entry, ...]
    conflicts: tuple[Entry, ...]
    notes: tuple[Entry, ...]
    encoder: str | None
    server: str | None
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, manifest: Manifest) -> Self:
        """The summary of the graph that has this manifest."""
        relations = Counter[str]()
        for signature in manifest.signatures:
            relations[signature.relation] += signature.edges
        account = {
            section: tuple(
                Entry(entry["what"], entry["count"], tuple(entry["examples"]))
                for entry in manifest.report.get(section, ())
            )
            for section in SECTIONS
        }
        return cls(
            name=manifest.name,
            description=manifest.description,
            nodes=sum(manifest.types.values()),
            edges=relations.total(),
            types=dict(Counter(manifest.types).most_common()),
            relations=dict(relations.most_common()),
            sources=tuple(
                asdict(s) | {"date": manifest.dates.get(s.name)} for s in manifest.sources
            ),
            merged=account["merged"],
            guessed=account["guessed"],
            dropped=account["dropped"],
            conflicts=account["conflicts"],
            notes=account["notes"],
            encoder=manifest.encoder,
            server=manifest.server["uri"] if manifest.server else None,
            warnings=tuple(manifest.report.get("warnings", ())),
        )
