"""The graphs that have been built or attached, by name."""

from __future__ import annotations

from kgrag.core import settings
from kgrag.core.errors import InputError
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.store import Store
from kgrag.io import folders


def graph_names() -> list[str]:
    """The names of the graphs under `KGRAG_HOME`."""
    found = (settings.home() / "graphs").glob("[!.]*")
    return sorted(folder.name for folder in found if folder.is_dir())


def read_manifest(name: str, *, thorough: bool = False) -> Manifest:
    """The manifest of the graph of this name, whose server need not be up.

    Args:
        thorough: Read every file for damage, and not only those that have been touched.
    """
    folder = settings.graph_folder(name)
    if not folders.exists(folder):
        raise InputError(
            f"No graph named {name!r}. Built: {', '.join(graph_names()) or 'none yet'}. "
            "Build one with: kgrag build RECIPE"
        )
    return Manifest.read(folder, thorough=thorough)


def open_store(name: str) -> Store:
    """Open the graph of this name, in whichever store it lives."""
    return folders.read_steadily(settings.graph_folder(name), lambda: _open(name))


def _open(name: str) -> Store:
    folder, manifest = settings.graph_folder(name), read_manifest(name)
    if manifest.server is None:
        return EmbeddedStore(folder, manifest)
    from kgrag.graph.neo4j.store import Neo4jStore

    return Neo4jStore(folder, manifest)
