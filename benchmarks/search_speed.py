"""The time of a search over MedQuAD, beside bm25s alone, and of one over a graph's own text."""

from __future__ import annotations

import sys

import numpy as np

import kgrag
from benchmarks.corpora import indexed, medquad_questions, topics
from benchmarks.measuring import milliseconds, print_table, process_cost
from benchmarks.retrieval import plain_bm25
from kgrag.search.corpus import Corpus


def main() -> None:
    engine, name = kgrag.Engine.open("rare"), indexed("medquad")
    corpus, short = Corpus(name), medquad_questions()[::50]
    long = [topic.query for topic in topics("liveqa", study=False)]

    def search(query: str) -> object:
        return engine.search(query, corpus=name)

    peer, rows = plain_bm25(corpus), []
    for what, work, queries in [
        ("kgrag, MedQuAD's questions", search, short),
        ("kgrag, LiveQA's questions", search, long),
        ("bm25s alone, MedQuAD's questions", peer, short),
        ("kgrag over the text of rare, MedQuAD's questions", engine.search, short[::8]),
    ]:
        work("a first search, which opens the indexes")
        times = np.percentile(milliseconds(work, queries), [50, 95])
        rows.append([what, len(queries), *(f"{each:.1f}" for each in times)])
    print(f"MedQuAD: {len(corpus.documents()):,} answers, {len(corpus.chunks):,} passages.\n")
    print_table(["Search", "Queries", "Median, ms", "95th percentile, ms"], rows)
    cold = process_cost([sys.executable, "-m", "kgrag", "search", short[0], "--corpus", name])
    print(f"One `kgrag search` from a cold start: {cold.seconds:.1f} s, {cold.megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
