"""`diagnose --batch`: memory at 1,000 and 100,000 cheap rows, and speed on one core and on all.

    python -m benchmarks.batch [--rows 1000 100000] [--cases 4000]

Memory is that of a whole run: the largest process's peak, and the peak of all its processes' summed
proportional sizes, which counts shared pages once. Speed includes the start. The peer for speed is
the same file cut into a piece a core, each run by a process of its own at once.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import kgrag
from benchmarks.measuring import print_table
from kgrag.io import machine

_DIAGNOSE = (sys.executable, "-m", "kgrag", "diagnose", "--graph", "rare")
_CHEAP = ("--top", "1", "--ranker", "likelihood")
_SAMPLE_SECONDS = 0.25


class Run(NamedTuple):
    seconds: float
    largest: float
    summed: float
    digest: str


def _save(file: Path, rows: Iterable[dict[str, Any]]) -> Path:
    with file.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(row) + "\n" for row in rows)
    return file


def _patients(engine: kgrag.Engine, count: int, findings: int) -> list[dict[str, Any]]:
    """Rows with some of one disease's features."""
    chance = random.Random(0)
    diseases = chance.sample(engine.ask("Which diseases have seizures?").entities, 50)
    pages = (engine.neighbours(one.id, relation="has_phenotype", top=50) for one in diseases)
    features = [[one.node for one in page.groups[0].neighbours] for page in pages]
    rows = []
    for number in range(count):
        chosen = chance.sample(own := chance.choice(features), min(findings, len(own)))
        rows.append({"id": f"p{number}", "observed": [node.id for node in chosen]})
    return rows


def _run(files: Sequence[Path], *options: str, sampled: bool = False) -> Run:
    """Run a process for each file at once."""
    outputs = [file.with_suffix(".out") for file in files]
    start = time.perf_counter()
    running = [
        psutil.Popen(
            [*_DIAGNOSE, "--batch", file, "--output", output, *options],
            stderr=subprocess.DEVNULL,
        )
        for file, output in zip(files, outputs, strict=True)
    ]
    largest = summed = 0
    while sampled and running[0].poll() is None:
        with suppress(psutil.Error):
            sizes = [one.memory_full_info() for one in (running[0], *running[0].children())]
            largest = max(largest, *(size.rss for size in sizes))
            summed = max(summed, sum(getattr(size, "pss", size.uss) for size in sizes))
        time.sleep(_SAMPLE_SECONDS)
    statuses = [process.wait() for process in running]
    if any(statuses):
        raise SystemExit("kgrag diagnose --batch failed.")
    seconds = time.perf_counter() - start
    digest = hashlib.sha256()
    for output in outputs:
        with output.open("rb") as lines:
            for line in lines:
                digest.update(line)
        output.unlink()
    return Run(seconds, largest / 1e6, summed / 1e6, digest.hexdigest())


def _memory(engine: kgrag.Engine, folder: Path, sizes: Sequence[int], jobs: int) -> None:
    table = []
    for size in sizes:
        file = _save(folder / "cheap.jsonl", _patients(engine, size, 2))
        for count in sorted({1, jobs}):
            run = _run([file], *_CHEAP, "--jobs", str(count), sampled=True)
            figures = f"{run.largest:.0f}", f"{run.summed:.0f}", f"{run.seconds:.1f}"
            table.append([f"{size:,}", count, *figures])
    print_table(["Cheap rows", "Jobs", "Largest process, MB", "All, MB", "Seconds"], table)


def _speed(engine: kgrag.Engine, folder: Path, cases: int, jobs: int) -> None:
    rows = _patients(engine, cases, 6)
    whole, small = _save(folder / "all.jsonl", rows), _save(folder / "few.jsonl", rows[:10])
    pieces = [
        _save(folder / f"piece-{n}.jsonl", rows[n * cases // jobs : (n + 1) * cases // jobs])
        for n in range(jobs)
    ]
    _run([small])  # Indexes are built once, and not in a timed run.
    runs = {
        "--jobs 1": _run([whole], "--jobs", "1"),
        f"default, {jobs} cores": _run([whole]),
        f"cut by hand in {jobs}": _run(pieces, "--jobs", "1"),
    }
    alone = runs["--jobs 1"]
    print_table(
        [f"{cases:,} rows", "Seconds", "Rows a second", "Speed-up", "Same bytes"],
        (
            [
                name,
                f"{run.seconds:.1f}",
                f"{cases / run.seconds:.0f}",
                f"{alone.seconds / run.seconds:.2f}",
                run.digest == alone.digest,
            ]
            for name, run in runs.items()
        ),
    )
    few = {"--jobs 1": ("--jobs", "1"), "default": ()}
    print_table(
        ["10 rows", "Seconds, best of 3"],
        (
            [name, f"{min(_run([small], *options).seconds for _ in range(3)):.2f}"]
            for name, options in few.items()
        ),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="*", default=[1_000, 100_000])
    parser.add_argument("--cases", type=int, default=4_000)
    arguments = parser.parse_args()
    with kgrag.Engine.open("rare") as engine, tempfile.TemporaryDirectory() as folder:
        if arguments.rows:
            _memory(engine, Path(folder), arguments.rows, max(machine.cores(), 2))
        if arguments.cases:
            _speed(engine, Path(folder), arguments.cases, machine.cores())


if __name__ == "__main__":
    main()
