"""Where the benchmarks find public data, and keep what they compute."""

from __future__ import annotations

import gzip
import json
import os
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


def data_path(*parts: str) -> Path:
    """A file or folder under KGRAG_DATA."""
    path = Path(os.environ.get("KGRAG_DATA") or ROOT.parent / "shared" / "data").joinpath(*parts)
    if not path.exists():
        sys.exit(f"{path} is missing. Set KGRAG_DATA; docs/benchmarks.md says where the data is.")
    return path


def work_path(name: str) -> Path:
    """A folder for what is slow to make, such as a peer's environment. Git ignores it."""
    folder = Path(os.environ.get("KGRAG_BENCHMARK_WORK") or ROOT / "benchmarks" / ".work") / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def read_jsonl(*parts: str) -> list[dict[str, Any]]:
    """The rows of a gzipped JSON Lines file under KGRAG_DATA."""
    with gzip.open(data_path(*parts), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
