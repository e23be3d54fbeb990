"""How much of the machine this process may use. In a container, that is less than it can see."""

from __future__ import annotations

import math
import os
import sys
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")


def _limit(name: str) -> list[int]:
    """The numbers in a control group's file; none if it sets no limit."""
    try:
        return [int(word) for word in (_CGROUP / name).read_text().split()]
    except (OSError, ValueError):
        return []


def cores() -> int:
    """The number of cores that this process can keep busy."""
    affinity = getattr(os, "sched_getaffinity", None)
    count = len(affinity(0)) if affinity else os.cpu_count() or 1
    if quota := _limit("cpu.max"):
        count = min(count, math.ceil(quota[0] / quota[1]))
    return count


def room_for_copies() -> float:
    """How many more processes of this one's size fit in three quarters of the memory."""
    if sys.platform == "win32":
        return 60  # Memory is not known here, and a pool takes no more.
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    size = peak if sys.platform == "darwin" else peak * 1024
    memory = min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *_limit("memory.max")])
    return max(0.75 * memory / size - 1, 0)
