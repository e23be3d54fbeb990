"""How many of the edges that the schema's phrases find on `biomed` are what their sentences say.

python -m benchmarks.mined_edges [--show]

The sample is drawn from abstracts that the phrases were not studied on: half of it side effects,
which are the commonest edges, and half other relations. `mined-edges.tsv` holds the model-labelled
verdicts. An edge is right if its sentence asserts the relation of those very nodes.
"""

from __future__ import annotations

import argparse
import hashlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from kgrag.engine import open_graph
from kgrag.ingest.documents import read_documents
from kgrag.link.linker import Linker
from kgrag.mine import article
from kgrag.mine.assertion import RelationMention
from kgrag.mine.features import ADVERSE_EVENT
from kgrag.mine.names import find_names
from kgrag.mine.patterns import stated
from kgrag.mine.triggers import Triggers

LABELS = Path(__file__).with_name("mined-edges.tsv")
FILES = (
    "text/scifact/corpus.jsonl.gz",
    "text/nfcorpus/corpus.jsonl.gz",
    "linking/bc5cdr/CDR_DevelopmentSet.PubTator.txt.gz",
    "linking/ncbi-disease/NCBItrainset_corpus.txt.gz",
)
ABSTRACTS = 150, 450  # Of each file. Those before them were studied.
SAMPLED = 50


def statements() -> Iterator[RelationMention]:
    store = open_graph("biomed")
    linker, triggers = Linker(store), Triggers(store.schema, store.type_names)
    for file in FILES:
        for document in islice(read_documents([data_path(file)]), *ABSTRACTS):
            names = find_names(linker, article.full_text(document), triggers.types)
            for sentence in article.sentences(document, names):
                yield from (each for each in stated(sentence, triggers) if each.makes_edge)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--show", action="store_true", help="print the edges with no label")
    show = parser.parse_args().show
    labels = dict(line.split("\t") for line in LABELS.read_text("utf-8").splitlines()[1:])
    strata: dict[str, dict[str, RelationMention]] = defaultdict(dict)
    for each in statements():
        edge = f"{each.subject.id} {'not ' if each.denied else ''}{each.relation} {each.object.id}"
        strata["Side effects" if each.relation == ADVERSE_EVENT else "Others"].setdefault(
            edge, each
        )
    rows = []
    for name, edges in sorted(strata.items()):
        # By a hash, so that a change to the miner leaves most of the sample as it was.
        sample = sorted(edges, key=lambda edge: hashlib.sha256(edge.encode()).digest())[:SAMPLED]
        for edge in (edge for edge in sample if show and edge not in labels):
            each = edges[edge]
            print(edge, each.subject.name, each.object.name, each.sentence.text, sep="\t")
        verdicts = [labels[edge] == "right" for edge in sample if edge in labels]
        rows.append([name, len(edges), len(verdicts), sum(verdicts)])
    print_table(["Edges", "Found", "Labelled", "Right"], rows)


if __name__ == "__main__":
    main()
