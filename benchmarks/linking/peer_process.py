"""Runs in a peer's own environment: `python peer_process.py PEER FOLDER < texts > results`.

The folder holds the peer's vocabulary, and its index once that has been built.
"""

from __future__ import annotations

import contextlib
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Annotate = Callable[[list[str]], list[Any]]


def fasthpocr(folder: Path) -> Annotate:
    """For each text: the start, end and id of every concept that FastHPOCR finds."""
    from FastHPOCR.HPOAnnotator import HPOAnnotator

    if not (folder / "hp.index").exists():
        _index_hpo(folder)
    annotator = HPOAnnotator(str(folder / "hp.index"))
    return lambda texts: [
        [(hit.getStartOffset(), hit.getEndOffset(), hit.getHPOUri()) for hit in hits]
        for hits in map(annotator.annotate, texts)
    ]


def _index_hpo(folder: Path) -> None:
    from FastHPOCR.cr.CRIndexKB import CRIndexKB
    from FastHPOCR.IndexHPO import IndexHPO

    # FastHPOCR scans its whole vocabulary for each cluster's words. This gives the same lists
    # from a single pass.
    members: dict[str, list[str]] = {}

    def cluster_words(_: object, cluster: str, clusters: dict[str, str]) -> list[str]:
        if not members:
            for word, its_cluster in clusters.items():
                members.setdefault(its_cluster, []).append(word)
        return list(members.get(cluster, ()))

    CRIndexKB.compileClusterList = cluster_words
    IndexHPO(str(folder / "hp.obo"), str(folder)).index()


def scispacy(folder: Path) -> Annotate:
    """For each mention: the id and similarity of the candidate generator's best concept."""
    from scispacy.candidate_generation import CandidateGenerator, create_tfidf_ann_index
    from scispacy.linking_utils import KnowledgeBase

    concepts = KnowledgeBase(str(folder / "concepts.jsonl"))
    aliases, vectorizer, index = create_tfidf_ann_index(str(folder), concepts)
    generator = CandidateGenerator(index, vectorizer, aliases, concepts)

    def best(candidates: list[Any]) -> tuple[str | None, float]:
        scored = [(each.concept_id, float(max(each.similarities))) for each in candidates]
        return max(scored, key=lambda pair: pair[1], default=(None, 0.0))

    # 30 neighbours is what scispaCy's own linker asks for.
    return lambda mentions: [best(candidates) for candidates in generator(mentions, 30)]


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        annotate = {"fasthpocr": fasthpocr, "scispacy": scispacy}[sys.argv[1]](Path(sys.argv[2]))
        inputs = json.load(sys.stdin)
        start = time.perf_counter()
        results = annotate(inputs)
        seconds = time.perf_counter() - start
    json.dump({"results": results, "seconds": seconds}, sys.stdout)
