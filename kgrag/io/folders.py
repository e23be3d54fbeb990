"""Folders that are either whole or absent, whatever happens to the process writing them."""

from __future__ import annotations

import gc
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from kgrag.core import seals
from kgrag.core.errors import KgragError

_Contents = TypeVar("_Contents")
# Windows renames no folder whose files are mapped, if only by garbage.
_MAPS_BLOCK_RENAMING = os.name == "nt"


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


def _flush(folder: Path) -> None:
    """Put the files on the disk, lest a power cut take them and those that they replace."""
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `folder` if the block ends without error."""
    draft, previous = _beside(folder, "draft"), _beside(folder, "previous")
    with _writing(folder):
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            yield draft
            if _MAPS_BLOCK_RENAMING:
                gc.collect()
            if exists(folder):
                _flush(draft)
                shutil.rmtree(previous, ignore_errors=True)
                folder.rename(previous)
            draft.rename(folder)
            shutil.rmtree(previous, ignore_errors=True)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def read_steadily(folder: Path, read: Callable[[], _Contents]) -> _Contents:
    """What `read` gives, from a call during which no other folder took this one's place."""
    while True:
        before = _identity(folder)
        try:
            contents = read()
        except KgragError:
            if _identity(folder) == before:
                raise
        else:
            if _identity(folder) == before:
                return contents


def _identity(folder: Path) -> int | None:
    try:
        return folder.stat().st_ino
    except OSError:
        return None


def once(folder: Path, create: Callable[[], object]) -> None:
    """Call `create` unless the folder exists. Of processes that race, one creates it."""
    if not exists(folder):
        with _writing(folder):
            if not exists(folder):
                create()


def is_sound(folder: Path) -> bool:
    """Whether a folder that `cached` fills is there, and undamaged."""
    return exists(folder) and any(folder.iterdir()) and not seals.fault(folder)


def is_writable(folder: Path) -> bool:
    """Whether a folder can be written in, or made if it is missing."""
    return os.access(next(filter(Path.exists, (folder, *folder.parents))), os.W_OK)


def cached(folder: Path, fill: Callable[[Path], object]) -> Path:
    """The folder, first filled by `fill` if it is missing or damaged."""
    if not is_sound(folder):
        with _writing(folder):
            if not is_sound(folder):
                with staged(folder) as draft:
                    fill(draft)
                    seals.write(draft)
    return folder


def evict(cache: Iterable[Path], in_use: Collection[Path], most_bytes: int) -> None:
    """Delete the least recently used of some folders, until they fit. Those in use stay."""
    # Another process may be deleting the same ones, or the disk may be read-only.
    with suppress(OSError):
        for folder in in_use:
            os.utime(folder)
        size = 0
        whole = (folder for folder in cache if not folder.name.startswith("."))
        for folder in sorted(whole, key=lambda folder: -folder.stat().st_mtime_ns):
            size += sum(file.stat().st_size for file in folder.rglob("*"))
            if size > most_bytes and folder not in in_use:
                shutil.rmtree(folder)
