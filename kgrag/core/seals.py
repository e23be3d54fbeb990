"""Seals: how a stored folder is known to be as it was written, without reading it.

A seal lists each file's size and checksum, and the one time of modification that all were given.
Whatever writes to a file changes its time, so only a file with another time needs to be read.
"""

from __future__ import annotations

import json
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

FILE = ".seal"
_FORMAT = 1
_BLOCK_BYTES = 1 << 20


def write(folder: Path) -> None:
    """Seal a folder that is complete. Files that are added later are no part of it."""
    # In the past, so that no later write has it; and even, so that every file system can store it.
    moment = int(time.time()) // 2 * 2 - 2
    files = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name != FILE:
            files[path.relative_to(folder).as_posix()] = path.stat().st_size, _checksum(path)
            os.utime(path, (moment, moment))
    seal = {"format": _FORMAT, "time": moment, "files": files}
    (folder / FILE).write_text(json.dumps(seal), encoding="utf-8")


def fault(folder: Path, *, thorough: bool = False) -> str | None:
    """What is wrong with a sealed folder, such as "edges.arrow is cut short"; None if nothing is.

    A folder that was copied without its seal is taken on trust.

    Args:
        thorough: Read every file, which also finds what the disk itself has changed.
    """
    try:
        seal = json.loads((folder / FILE).read_bytes())
        moment = int(seal["time"])
        files = {name: (int(size), int(sum_)) for name, (size, sum_) in seal["files"].items()}
    except FileNotFoundError:
        return None
    except (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return f"{FILE} cannot be read"
    for name, (size, checksum) in files.items():
        if found := _file_fault(folder / name, size, checksum, moment, thorough):
            return f"{name} {found}"
    return None


def _file_fault(path: Path, size: int, checksum: int, moment: int, thorough: bool) -> str | None:
    try:
        status = path.stat()
        if status.st_size != size:
            return "is cut short" if status.st_size < size else "has been changed"
        touched = status.st_mtime != moment
        if (touched or thorough) and _checksum(path) != checksum:
            return "has been changed"
    except FileNotFoundError:
        return "is missing"
    except (OSError, ValueError) as error:
        return f"cannot be read ({getattr(error, 'strerror', error)})"
    if touched:
        # A sound copy: with its old time back, it is read only this once.
        with suppress(OSError, OverflowError):
            os.utime(path, (moment, moment))
    return None


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum
