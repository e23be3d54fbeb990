"""The time and memory that a synthetic UMLS of 5M names and 20M relations takes to build.

It is harder than a real release of its size: no row is filtered out, and no relation is there
again as its inverse, so nearly every row becomes an edge. The files take 2 GB, and are kept.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.datasets import work_path
from benchmarks.measuring import print_table, process_cost
from kgrag.core import settings
from kgrag.graph.manifest import Manifest
from kgrag.io import folders

_NAMES, _RELATIONS = 5_000_000, 20_000_000
_NAMES_PER_CONCEPT = 4
_SOURCES = ("SNOMEDCT_US", "MSH", "NCI", "OMIM", "MDR", "CHV")
_TYPES = ("T047", "T184", "T033", "T121", "T023", "T028", "T061")
_KINDS = ("isa", "has_manifestation", "may_treat", "has_finding_site", "due_to", "", "part_of")
_SYLLABLES = ("car", "dio", "neu", "ro", "my", "path", "osis", "hep", "at", "itis", "ren", "al")
_BLOCK = 100_000


def _names(concepts: int, random: np.random.Generator) -> Iterator[str]:
    words = ["".join(random.choice(_SYLLABLES, 4)) for _ in range(20_000)]
    for start in range(0, concepts * _NAMES_PER_CONCEPT, _BLOCK):
        size = min(_BLOCK, concepts * _NAMES_PER_CONCEPT - start)
        for atom, picks in enumerate(random.integers(len(words), size=(size, 3)).tolist(), start):
            concept, place = divmod(atom, _NAMES_PER_CONCEPT)
            status, source = "S" if place else "P", _SOURCES[atom % len(_SOURCES)]
            text = " ".join(words[pick] for pick in picks)
            yield (
                f"C{concept:07}|ENG|{status}|L{atom:07}|PF|S{atom:07}|Y|A{atom:08}||||{source}|PT|"
                f"{atom}|{text}|0|N||\n"
            )


def _relations(concepts: int, count: int, random: np.random.Generator) -> Iterator[str]:
    for start in range(0, count, _BLOCK):
        size = min(_BLOCK, count - start)
        # Cubing a uniform number makes hubs of the first concepts, as real graphs have.
        firsts = (random.random(size) ** 3 * concepts).astype(int)
        choices = concepts, len(_KINDS), len(_SOURCES)
        seconds, kinds, sources = (random.integers(n, size=size) for n in choices)
        rows = np.column_stack([firsts, seconds, kinds, sources]).tolist()
        for number, (first, second, kind, source) in enumerate(rows, start):
            name = _SOURCES[source]
            yield (
                f"C{first:07}||CUI|RO|C{second:07}||CUI|{_KINDS[kind]}|R{number:08}||{name}|{name}"
                "|||N||\n"
            )


def _write(folder: Path, scale: float) -> None:
    random, concepts = np.random.default_rng(0), int(_NAMES * scale) // _NAMES_PER_CONCEPT
    contents = {
        "MRCONSO": _names(concepts, random),
        "MRSTY": (f"C{n:07}|{_TYPES[n % len(_TYPES)]}|||AT{n}||\n" for n in range(concepts)),
        "MRREL": _relations(concepts, int(_RELATIONS * scale), random),
    }
    for name, lines in contents.items():
        with (folder / f"{name}.RRF").open("w", encoding="utf-8") as file:
            file.writelines(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="a share of the full size")
    scale = parser.parse_args().scale
    work = work_path("umls")
    files = folders.cached(work / f"scale-{scale:g}", lambda folder: _write(folder, scale))
    with tempfile.TemporaryDirectory(dir=work) as home:
        os.environ["KGRAG_HOME"] = home
        cost = process_cost([sys.executable, "-m", "kgrag", "build", files, "--name", "synthetic"])
        manifest = Manifest.read(settings.graph_folder("synthetic"))
    built = sum(manifest.types.values()), sum(s.edges for s in manifest.signatures)
    figures = _NAMES * scale, _RELATIONS * scale, *built, *cost
    header = ["Names", "Relations", "Nodes", "Edges", "Build (s)", "Peak (MB)"]
    print_table(header, [[f"{figure:,.0f}" for figure in figures]])


if __name__ == "__main__":
    main()
