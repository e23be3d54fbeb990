"""How much of the machine this process may use. In a container, that is less than it can see."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path

_MEMORY_LIMIT = Path("/sys/fs/cgroup/memory.max")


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
