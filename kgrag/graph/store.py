"""What a stage may ask of a graph. Both stores serve this protocol and pass one contract suite.

Nodes travel as integer *keys*. A key below `len(store.catalog)` is a row of the catalog; a server
may hand out higher ones for nodes that are not linkable. Ask for a whole hop at a time, never for
a node at a time: on a server each call is a round trip.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kgrag.core import facts, limits, settings
from kgrag.core.errors import InputError, StoreError
from kgrag.core.facts import Edge, Node, Step
from kgrag.core.restriction import Restriction
from kgrag.core.schema import Schema
from kgrag.graph.catalog import Catalog
from kgrag.graph.manifest import FILTERED, Manifest
from kgrag.io import folders

if TYPE_CHECKING:
    import pyarrow as pa

    from kgrag.graph.mapping import Label

Keys: TypeAlias = NDArray[np.integer[Any]]


class Link(NamedTuple):
    """One edge as it is walked, which is enough to identify it."""

    source: int
    step: Step
    target: int
    negated: bool = False


@dataclass(frozen=True)
class Hop:
    """The edges that leave a frontier, as parallel arrays with one entry an edge.

    Entries are ordered by `source` as the frontier was, then by `step` in `Step`'s own order,
    then by the id of `target`.

    Attributes:
        source: The key that the edge leaves.
        step: A position in the steps that were asked for.
        target: The key that it reaches.
        source_degree: How many edges of this step and polarity leave `source`, unfiltered.
        target_degree: How many of them reach `target`, unfiltered.
        confidence: Above 0 and at most 1.
    """

    source: Keys
    step: Keys
    target: Keys
    source_degree: Keys
    target_degree: Keys
    confidence: NDArray[np.float32]

    def __len__(self) -> int:
        return len(self.source)

    @classmethod
    def joined(cls, hops: Sequence[Hop]) -> Hop:
        """The hops' entries, end to end."""
        keys = np.empty(0, np.int64)
        parts = [cls(keys, keys, keys, keys, keys, np.empty(0, np.float32)), *hops]
        return cls(*(np.concatenate([getattr(p, c.name) for p in parts]) for c in fields(cls)))

    def select(self, which: NDArray[Any]) -> Hop:
        """The entries that a mask or an array of positions picks."""
        return Hop(*(getattr(self, column.name)[which] for column in fields(self)))


class Store(Protocol):
    """A graph that is open for reading. It may be shared between threads."""

    folder: Path
    manifest: Manifest
    schema: Schema
    catalog: Catalog
    type_names: tuple[str, ...]

    def nodes(self, keys: Sequence[int] | Keys) -> list[Node]:
        """The nodes with these keys, in order."""

    def key(self, node_id: str) -> int | None:
        """The key of the node that has this id, as its own or as a cross-reference."""

    def type_codes(self, keys: Keys) -> Keys:
        """Each node's type, as a position in `type_names`."""

    def id_order(self, keys: Keys) -> Keys:
        """Numbers that sort as these nodes' ids do, for breaking ties among them."""

    def degrees(self, keys: Keys, steps: Sequence[Step]) -> Keys:
        """How many positive edges leave each node by each step: shape (keys, steps)."""

    def hop(
        self,
        frontier: Keys,
        steps: Sequence[Step],
        *,
        types: Collection[str] | None = None,
        into: Keys | None = None,
        negated: bool = False,
    ) -> Hop:
        """Every edge that leaves the frontier by one of the steps.

        Args:
            frontier: Distinct keys.
            steps: Distinct steps. One that the graph lacks has no edges.
            types: Keep only edges to nodes of these types.
            into: Keep only edges to these nodes.
            negated: Follow negative edges in place of positive ones.
        """

    def edges(self, links: Sequence[Link]) -> list[Edge | None]:
        """Each link's edge, in its true direction and with its provenance; None if it has none."""

    def scan(self, relation: str) -> pa.Table:
        """Every edge of a relation, in the columns of `columns.EDGES`, for building an index."""

    def stored_ids(self, keys: Keys, label: Label) -> list[Any]:
        """The values by which a database knows those of these nodes that have the label."""

    def restricted(self, restriction: Restriction) -> Store:
        """The graph with only the edges that are admitted. Degrees stay the whole graph's."""

    def close(self) -> None:
        """Let go of any connection."""


def keys_of(store: Store, nodes: Sequence[Node]) -> Keys:
    """The nodes' keys, in order."""
    keys = [store.key(node.id) for node in nodes]
    if None in keys:
        missing = nodes[keys.index(None)]
        raise InputError(f"The graph {store.manifest.name!r} has no node {missing.id}.")
    return np.array(keys, np.int64)


def fetch_paths(store: Store, walks: Sequence[Sequence[Link]]) -> list[facts.Path]:
    """The records for walks of one link or more, fetched together."""
    links = list(dict.fromkeys(link for walk in walks for link in walk))
    keys = list(dict.fromkeys(key for link in links for key in (link.source, link.target)))
    nodes = dict(zip(keys, store.nodes(keys), strict=True))
    edges = {}
    for link, edge in zip(links, store.edges(links), strict=True):
        if edge is None:
            raise _changed(store, nodes[link.source], link.step, nodes[link.target])
        edges[link] = edge
    return [
        facts.Path(
            (nodes[walk[0].source], *(nodes[link.target] for link in walk)),
            tuple(edges[link] for link in walk),
        )
        for walk in walks
    ]


def _changed(store: Store, source: Node, step: Step, target: Node) -> StoreError:
    return StoreError(
        f"The graph {store.manifest.name!r} no longer has the {step.relation} edge between "
        f"{source.id} and {target.id}. If its database has changed, attach it again."
    )


def derived(store: Store, name: str, fill: Callable[[Path], object]) -> Path:
    """The folder of an index that is computed from the graph, once, by `fill`.

    Put a version in `name` ("lexicon-1"), and raise it whenever the index's contents change.
    """
    fingerprint = store.manifest.fingerprint
    folder = store.folder / "derived" / f"{name}-{fingerprint}"
    if not folders.is_sound(folder) and not folders.is_writable(folder.parent):
        folder = settings.spare_folder() / folder.name
    folders.cached(folder, fill)
    if fingerprint.startswith(FILTERED):
        in_use = list(folder.parent.glob(f"*-{fingerprint}"))
        folders.evict(folder.parent.glob(f"*-{FILTERED}*"), in_use, limits.FILTERED_INDEXES)
    return folder
