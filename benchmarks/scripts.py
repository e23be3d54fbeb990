"""How many of the illness scripts' findings an independent source records too.

python -m benchmarks.scripts [--show]

A source records an edge if it gives the disease that finding or a narrower one. Each source knows
few of the diseases and few kinds of finding, so its silence is no denial. A random sample of the
other edges has model-labelled verdicts in `script-edges.tsv`; `--show` prints a fresh sample.
"""

from __future__ import annotations

import argparse
import csv
import gzip
import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeAlias

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from kgrag.core.findings import SCRIPT_SOURCE
from kgrag.engine import open_graph
from kgrag.graph.hierarchy import Lineage
from kgrag.link.linker import Linker

Pair: TypeAlias = tuple[int, int]
"""The keys of a disease and a finding."""

VERDICTS = Path(__file__).with_name("script-edges.tsv")
SAMPLE = 100
EXACT = 0.9
# Further down, the rows that Groza et al. mined for a disease are mostly noise.
FIRST_ROWS = 30


def rows(*parts: str, delimiter: str = "\t") -> Iterator[dict[str, str]]:
    with gzip.open(data_path(*parts), "rt", encoding="utf-8") as lines:
        yield from csv.DictReader((x for x in lines if x[0] != "#"), delimiter=delimiter)


def checks() -> dict[str, Iterable[tuple[str, str]]]:
    """The diseases and findings of each source outside the graph, as ids or names."""
    mappings = rows("sources", "mondo_exactmatch_doid.sssom.tsv.gz")
    mondo = {row["object_id"]: row["subject_id"] for row in mappings}
    return {
        "Disease Ontology": (
            (mondo.get(row["disease_id"], row["disease_label"]), row["symptom_label"])
            for row in rows("sources", "disease-symptom.tsv.gz")
        ),
        "Rotmensch et al.": (
            (row["Diseases"], name)
            for row in rows("checks", "DerivedKnowledgeGraph_final.csv.gz", delimiter=",")
            for name in re.findall(r"(\w[^,(]*) \([\d.]+\)", row["Symptoms"])
        ),
        "Groza et al.": (
            (row["disease"], row["phenotype_id"])
            for row in rows("checks", "hpo-common-2015.tsv.gz")
            if int(row["row"]) <= FIRST_ROWS
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print a sample of unrecorded edges")
    show = parser.parse_args().show
    store = open_graph("general")
    linker, lineage = Linker(store), Lineage(store)

    @cache
    def keys(name: str, kind: str) -> list[int]:
        nodes = (match.node for match in linker.lookup(name, types=[kind]) if match.score >= EXACT)
        return [key for node in nodes if (key := store.key(node.id)) is not None]

    edges = store.scan("has_phenotype").select(["subject", "object", "sources", "negated"])
    stated = [edge for edge in edges.to_pylist() if not edge["negated"]]
    scripted = {(e["subject"], e["object"]) for e in stated if SCRIPT_SOURCE in e["sources"]}
    diseases = {disease for disease, _ in scripted}
    sources: dict[str, set[Pair]] = {
        "HPO annotations": {
            (e["subject"], e["object"]) for e in stated if e["sources"] != [SCRIPT_SOURCE]
        }
    }
    for source, named in checks().items():
        sources[source] = {
            (disease, finding)
            for one, other in named
            for disease in keys(one, "disease")
            for finding in keys(other, "phenotype")
        }
    sources["Any of them"] = set().union(*sources.values())

    table, recorded = [], set[Pair]()
    for source, every in sources.items():
        pairs = [pair for pair in every if pair[0] in diseases]
        above = lineage.of(finding for _, finding in pairs)
        implied = {(pair[0], key) for pair, up in zip(pairs, above, strict=True) for key in up}
        recorded, covered = scripted & implied, {disease for disease, _ in pairs}
        theirs = sum(disease in covered for disease, _ in scripted)
        shares = (f"{len(recorded) / total:.1%}" for total in (len(scripted), theirs))
        table.append([source, len(covered), len(recorded), *shares])
    print(f"{len(scripted):,} findings of {len(diseases):,} scripts\n")
    print_table(["Source", "Diseases", "Edges", "Of all", "Of its diseases' edges"], table)

    if show:
        rest = ("\t".join(node.name for node in store.nodes(pair)) for pair in scripted - recorded)
        print(*sorted(rest, key=lambda x: hashlib.sha256(x.encode()).digest())[:SAMPLE], sep="\n")
    else:
        with VERDICTS.open(encoding="utf-8") as lines:
            verdicts = Counter(row["verdict"] for row in csv.DictReader(lines, delimiter="\t"))
        print_table(["Model-labelled verdict", "Unrecorded edges"], verdicts.most_common())


if __name__ == "__main__":
    main()
