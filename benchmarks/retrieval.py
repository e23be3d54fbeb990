"""nDCG@10 of `search` on NFCorpus, SciFact and LiveQA, beside BM25 and the encoder alone.

python -m benchmarks.retrieval [COLLECTION...] [--study] [--rerank]
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable, Sequence
from statistics import mean

import bm25s
import numpy as np
import Stemmer

import kgrag
from benchmarks.corpora import Topic, indexed, topics
from benchmarks.measuring import print_table
from kgrag.search.corpus import Corpus
from kgrag.text.encoder import named_encoder

Ranker = Callable[[str], list[str]]
_DEPTH = 10


def ndcg(ranked: Sequence[str], topic: Topic) -> float:
    """As trec_eval has it: the gain is the grade, and an unjudged document has none."""

    def gain(grades: Sequence[int]) -> float:
        return sum(grade / math.log2(rank) for rank, grade in enumerate(grades[:_DEPTH], 2))

    found = [topic.grades.get(document, 0) for document in dict.fromkeys(ranked)]
    return gain(found) / gain(sorted(topic.grades.values(), reverse=True))


def plain_bm25(corpus: Corpus) -> Ranker:
    """bm25s as its own documentation uses it: whole documents, stemmed, with its stop words."""
    documents, stemmer = corpus.documents(), Stemmer.Stemmer("english")

    def tokens(texts: list[str]) -> bm25s.tokenization.Tokenized:
        return bm25s.tokenize(texts, stopwords="en", stemmer=stemmer, show_progress=False)

    index = bm25s.BM25()
    index.index(tokens([f"{each.title} {each.text}" for each in documents]), show_progress=False)

    def rank(query: str) -> list[str]:
        rows, scores = index.retrieve(tokens([query]), k=_DEPTH, show_progress=False)
        return [documents[row].id for row in rows[0][scores[0] > 0]]

    return rank


def plain_dense(corpus: Corpus) -> Ranker:
    """Documents by the cosine of their best passage."""
    ids, encoder = [each.id for each in corpus.documents()], named_encoder(corpus.manifest.encoder)

    def rank(query: str) -> list[str]:
        rows = corpus.dense.nearest(encoder.encode([query])[0], 10 * _DEPTH)
        return [ids[row] for row in np.asarray(corpus.chunks[rows, 0]).tolist()]

    return rank


def searching(engine: kgrag.Engine, corpus: str, *, rerank: bool = False) -> Ranker:
    """The documents of the ten passages that `kgrag search` prints."""
    return lambda query: [
        passage.document for passage in engine.search(query, corpus=corpus, rerank=rerank).evidence
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", nargs="*", default=["nfcorpus", "scifact", "liveqa"])
    parser.add_argument("--study", action="store_true", help="use the training queries")
    parser.add_argument("--rerank", action="store_true", help="add the cross-encoder (slow)")
    arguments = parser.parse_args()
    engine, rows = kgrag.Engine.open("rare"), []
    for collection in arguments.collections:
        corpus, asked = Corpus(indexed(collection)), topics(collection, study=arguments.study)
        rankers = [plain_bm25(corpus), plain_dense(corpus), searching(engine, corpus.name)]
        rankers += [searching(engine, corpus.name, rerank=True)] * arguments.rerank
        scores = (mean(ndcg(rank(topic.query), topic) for topic in asked) for rank in rankers)
        rows.append([collection, len(asked), *(f"{score:.3f}" for score in scores)])
    header = [
        "Collection",
        "Queries",
        "BM25",
        "Encoder",
        "kgrag",
        *["Re-ranked"] * arguments.rerank,
    ]
    print_table(header, rows)


if __name__ == "__main__":
    main()
