"""Timing, peer environments and result tables, the same way in every benchmark."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from benchmarks.datasets import work_path

Case = TypeVar("Case")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def milliseconds(work: Callable[[Case], object], cases: Iterable[Case]) -> list[float]:
    """The wall-clock time of `work` on each case."""
    times = []
    for case in cases:
        start = time.perf_counter()
        work(case)
        times.append((time.perf_counter() - start) * 1000)
    return times


def process_cost(command: Sequence[str | Path]) -> Cost:
    """The wall-clock time and peak memory of a command, from a cold start of its process."""
    # A child's peak starts at its parent's size, so a small process in between does the waiting.
    waiter = (
        "import resource, subprocess, sys, time; start = time.perf_counter(); "
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    printed = subprocess.check_output([sys.executable, "-S", "-c", waiter, *map(str, command)])
    seconds, peak = map(float, printed.split())
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def peer_python(name: str, *requirements: str) -> Path:
    """The interpreter of an environment of the peer's own, which is made at first use."""
    folder = work_path(f"env-{name}")
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", *requirements], check=True)
        (folder / "ready").touch()
    return python


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print a Markdown table."""
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
