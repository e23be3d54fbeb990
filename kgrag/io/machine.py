"""How much of the machine this process may use. In a container, that is less than it can see."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

_MEMORY_LIMIT = Path("/sys/fs/cgroup/memory.max")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_KEPT_BYTES = 64 << 20

ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "RAYON")}
"""The environment for one of several processes that share the cores."""


def child_python(code: str) -> list[str]:
    """The command for a new interpreter that runs this code.

    It imports what this process does, whatever the working directory holds.
    """
    paths = [str(Path(path).absolute()) for path in sys.path]
    return [sys.executable, "-P", "-c", f"import sys; sys.path[:] = {paths!r}; {code}"]


def cores() -> int:
    """The number of cores that this process can keep busy."""
    import joblib

    return int(joblib.cpu_count())


def room_for_copies() -> float:
    """How many more processes of this one's size fit in three quarters of the memory."""
    if sys.platform == "win32":
        return 60  # Memory is not known here, and a pool takes no more.
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    size = peak if sys.platform == "darwin" else peak * 1024
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError, ValueError):  # There may be no such file, or no limit in it.
        memory = min(memory, int(_MEMORY_LIMIT.read_text()))
    return max(0.75 * memory / size - 1, 0)


def keep_freed_memory() -> None:
    """For a process that runs query after query, each of which frees its arrays.

    glibc would hand those pages back to the system, and fault them in again for the next query.
    """
    _mallopt(_M_MMAP_THRESHOLD, _KEPT_BYTES // 2)
    _mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)


def share_one_heap() -> None:
    """For a server. With a heap for each thread, it keeps what each has freed, and grows.

    Call this before Arrow is imported, which is when it chooses its allocator.
    """
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    _mallopt(_M_ARENA_MAX, 1)


def _mallopt(parameter: int, value: int) -> None:
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(parameter, value)
