"""Between a store's keys and the values by which the database knows its nodes."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from kgrag.graph.catalog import Catalog
from kgrag.graph.columns import load_table, save_table
from kgrag.graph.mapping import GraphMapping, Label
from kgrag.graph.neo4j import properties
from kgrag.graph.neo4j.properties import Handle
from kgrag.graph.store import Keys

UNKNOWN = -1
_FILE = "handles.arrow"


def write_handles(folder: Path, handles: Iterable[tuple[int, int, Handle]]) -> None:
    """Store each catalog node's handles, given as (position of the label, key, handle)."""
    rows = [
        {"label": label, "key": key, "text" if isinstance(handle, str) else "number": handle}
        for label, key, handle in sorted(handles, key=lambda entry: entry[:2])
    ]
    types = {"label": pa.int32(), "key": pa.int64(), "text": pa.string(), "number": pa.int64()}
    save_table(folder / _FILE, pa.Table.from_pylist(rows, pa.schema(types)))


class Registry:
    """Catalog nodes have their keys on disk. Any other node gets one when it is first met."""

    def __init__(self, folder: Path, catalog: Catalog, mapping: GraphMapping) -> None:
        self._size = len(catalog)
        self._table = load_table(folder / _FILE)
        self._positions = {label: position for position, label in enumerate(mapping.labels)}
        self._keys: dict[Label, dict[Handle, int]] = {}
        self._rows: dict[Label, tuple[Keys, list[Handle]]] = {}
        self._met: list[tuple[Label, Handle]] = []
        self._lock = threading.Lock()

    def met(self, key: int) -> tuple[Label, Handle]:
        """The label and handle of a node that is not in the catalog."""
        return self._met[key - self._size]

    def met_id(self, key: int) -> str:
        """The id of a node that is not in the catalog."""
        label, handle = self.met(key)
        return properties.curie(handle, next(iter(label.id.values())))

    def handles(self, keys: Keys, label: Label) -> list[Handle]:
        """The handles of those nodes that have the label."""
        if not label.linkable:
            met = map(self.met, keys[keys >= self._size].tolist())
            return [handle for owner, handle in met if owner == label]
        known, handles = self._listed(label)
        return [handles[row] for row in np.flatnonzero(np.isin(known, keys)).tolist()]

    def keys(self, label: Label, handles: Sequence[Any]) -> Keys:
        """The keys for what a query returned; `UNKNOWN` for a linkable node that is not listed."""
        if label.linkable:
            self._listed(label)
            find = self._keys[label].get
            keys = [UNKNOWN if type(h) is list else find(h, UNKNOWN) for h in handles]
            return np.array(keys, np.int64)
        with self._lock:
            return np.array([self._meet(label, handle) for handle in handles], np.int64)

    def _meet(self, label: Label, value: Any) -> int:
        handle = properties.scalar(value)
        if handle is None:
            return UNKNOWN
        keys = self._keys.setdefault(label, {})
        if handle not in keys:
            keys[handle] = self._size + len(self._met)
            self._met.append((label, handle))
        return keys[handle]

    def _listed(self, label: Label) -> tuple[Keys, list[Handle]]:
        with self._lock:
            if label not in self._rows:
                rows = self._table.filter(self._table["label"].to_numpy() == self._positions[label])
                pairs = zip(rows["text"].to_pylist(), rows["number"].to_pylist(), strict=True)
                handles = [number if text is None else text for text, number in pairs]
                self._keys[label] = dict(zip(handles, rows["key"].to_pylist(), strict=True))
                self._rows[label] = rows["key"].to_numpy(), handles
            return self._rows[label]
