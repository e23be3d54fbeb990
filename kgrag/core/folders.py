"""Folders that are either whole or absent, whatever happens to the process writing them."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from kgrag.core.errors import KgragError


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.{role}")


def _lock(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    # One instance per path makes the lock re-entrant within a thread.
    return FileLock(_beside(folder, "lock"), is_singleton=True)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        with _lock(folder):
            yield
    except OSError as error:
        raise KgragError(
            f"Could not write {folder}: {error.strerror or error}. Nothing was changed. "
            "Check the free space and permissions, or set KGRAG_HOME to another folder."
        ) from error


def exists(folder: Path) -> bool:
    """Whether the folder is there, after undoing a replacement that was killed half way."""
    if folder.is_dir():
        return True
    previous = _beside(folder, "previous")
    if previous.is_dir():
        with _writing(folder):
            if previous.is_dir() and not folder.is_dir():
                previous.rename(folder)
    return folder.is_dir()


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `folder` if the block ends without error."""
    draft, previous = _beside(folder, "draft"), _beside(folder, "previous")
    with _writing(folder):
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            yield draft
            if exists(folder):
                shutil.rmtree(previous, ignore_errors=True)
                folder.rename(previous)
            draft.rename(folder)
            shutil.rmtree(previous, ignore_errors=True)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def once(folder: Path, create: Callable[[], object]) -> None:
    """Call `create` unless the folder exists. Of processes that race, one creates it."""
    if not exists(folder):
        with _writing(folder):
            if not exists(folder):
                create()


def cached(folder: Path, fill: Callable[[Path], object]) -> Path:
    """The folder, first filled by `fill` if it is missing."""

    def create() -> None:
        with staged(folder) as draft:
            fill(draft)

    once(folder, create)
    return folder
