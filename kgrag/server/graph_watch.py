"""Notices that a server's graph has been built again, or removed, while it was running."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kgrag.core.errors import KgragError, StoreError
from kgrag.graph.manifest import Manifest

if TYPE_CHECKING:
    from kgrag.graph.store import Store


class GraphWatch:
    """Compares the graph that was opened with the one that now lies in its folder."""

    def __init__(self, store: Store) -> None:
        self._folder, self._opened = store.folder, store.manifest
        self._stamp: object = None
        self._changed = False

    def warning(self) -> str | None:
        """What to tell clients, if the graph has changed."""
        try:
            # A build puts a new folder in the old one's place.
            status = self._folder.stat()
            if (stamp := (status.st_ino, status.st_ctime_ns)) != self._stamp:
                self._changed = Manifest.read(self._folder).fingerprint != self._opened.fingerprint
                self._stamp = stamp
        except (OSError, KgragError):
            self._changed, self._stamp = True, None
        if not self._changed:
            return None
        return (
            f"The graph {self._opened.name!r} has been rebuilt or removed since this server "
            "started, and the server still has the old one. Restart it to use the new one."
        )

    def run(self, work: Callable[[], Any]) -> Any:
        """The work's result, with any warning added. If files are gone, that is the error."""
        try:
            result = work()
        except (OSError, StoreError) as error:
            if warning := self.warning():
                raise StoreError(warning) from error
            raise
        if hasattr(result, "warnings") and (warning := self.warning()):
            return replace(result, warnings=(*result.warnings, warning))
        return result
