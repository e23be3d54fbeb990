"""The corpora that have been indexed, by name."""

from __future__ import annotations

from pathlib import Path

from kgrag.core import settings
from kgrag.core.errors import InputError
from kgrag.io import folders

_SHELF = "corpora"


def corpus_folder(name: str) -> Path:
    """Where the corpus of this name is, or would be."""
    return settings.named_folder("corpus", _SHELF, name)


def corpus_names() -> list[str]:
    """The names of the corpora under `KGRAG_HOME`."""
    return sorted(folder.name for folder in (settings.home() / _SHELF).glob("[!.]*"))


def existing_folder(name: str) -> Path:
    """The corpus's folder, or an `InputError` that lists the corpora."""
    folder = corpus_folder(name)
    if not folders.exists(folder):
        raise InputError(
            f"No corpus named {name!r}. Indexed: {', '.join(corpus_names()) or 'none yet'}. "
            "Add one with: kgrag index FILE... --name NAME"
        )
    return folder


def corpus_version(name: str) -> tuple[int, int]:
    """What changes each time that the corpus is indexed."""
    status = existing_folder(name).stat()
    return status.st_ino, status.st_mtime_ns
