"""The graphs that have been built or attached, by name."""

from __future__ import annotations

from kgrag.core import folders, settings
from kgrag.core.errors import InputError
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.store import Store


def graph_names() -> list[str]:
    """The names of the graphs under `KGRAG_HOME`."""
    found = (settings.home() / "graphs").glob("[!.]*")
    return sorted(folder.name for folder in found if folder.is_dir())


def open_store(name: str) -> Store:
    """Open the graph of this name, in whichever store it lives."""
    folder = settings.graph_folder(name)
    if not folders.exists(folder):
        raise InputError(
            f"No graph named {name!r}. Built: {', '.join(graph_names()) or 'none yet'}. "
            "Build one with: kgrag build RECIPE"
        )
    manifest = Manifest.read(folder)
    if manifest.server is None:
        return EmbeddedStore(folder, manifest)
    from kgrag.graph.neo4j.store import Neo4jStore

    return Neo4jStore(folder, manifest)
