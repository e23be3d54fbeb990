"""One heap for all threads. With one each, a server keeps what each has freed, and grows."""

from __future__ import annotations

import ctypes
import os
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before Arrow is imported, which is when it chooses its allocator."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
