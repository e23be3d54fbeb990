"""What it takes to repeat an evaluation. It holds no word of any case."""

from __future__ import annotations

import os
import platform
from collections.abc import Mapping
from dataclasses import is_dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from kgrag.core.narration import Narration
from kgrag.formats.cohort.reading import Cohort
from kgrag.graph.store import Store
from kgrag.io.files import checksum
from kgrag.rank import weights

_LIBRARIES = ("numpy", "scipy", "onnxruntime")
_TASKS = {"diagnose": "diagnosis", "paths": "paths", "ask": "paths"}


def provenance(
    store: Store, cohort: Cohort, job: str, settings: Mapping[str, Any], version: str
) -> dict[str, Any]:
    """The versions of the code, the graph, the weights and the files, and the settings."""
    manifest = store.manifest
    found = weights.find(store, _TASKS[job]) if job in _TASKS else None
    layout = cohort.chosen()
    tables = {"cases": cohort.notes} | {
        n: layout.pop(n) for n in ("labels", "label_names") if n in layout
    }
    return {
        "versions": {
            "kgrag": version,
            "python": platform.python_version(),
            **{name: metadata.version(name) for name in _LIBRARIES},
        },
        "graph": {
            "name": manifest.name,
            "fingerprint": manifest.fingerprint,
            "sources": {
                source.name: source.version or source.checksum for source in manifest.sources
            },
        },
        "weights": found
        and {
            "shipped": found.folder.parent == weights.SHIPPED,
            "checksum": _checksum(found.folder / weights.RECORD),
        },
        "files": {
            role: {"name": Path(file).name, "checksum": _checksum(Path(file))}
            for role, file in tables.items()
            if isinstance(file, str | os.PathLike)
        },
        "settings": {name: _plain(value) for name, value in {**settings, **layout}.items()},
    }


def _checksum(file: Path) -> str | None:
    return f"sha256:{checksum(file)}" if file.is_file() else None


def _plain(value: Any) -> Any:
    if isinstance(value, Narration):
        # A server's address may hold a password.
        local = isinstance(value.llm, str) and value.llm.startswith("hf:")
        return {"model": value.llm if local else value.model, "budget": value.budget}
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    if is_dataclass(value):
        return "given"
    return value if isinstance(value, str | int | float | None) else str(value)
