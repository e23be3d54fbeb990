"""A cross-encoder's say in the order of passages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from kgrag.search.corpus import encoded_text
from kgrag.search.relevance import Hit
from kgrag.text.cross_encoder import CrossEncoder

DEFAULT_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANKED = 20
"""How many of the best passages the cross-encoder reads."""
_WEIGHT = 0.5


@cache
def load_reranker(name: str) -> CrossEncoder:
    """The cross-encoder of this name, or an `InputError`."""
    return CrossEncoder(name)


def reranked(query: str, hits: Sequence[Hit], model: CrossEncoder) -> list[Hit]:
    """The hits, with the model's opinion of the first few added to their scores."""
    first = [hit.passage for hit in hits[:RERANKED]]
    if len(first) < 2:
        return list(hits)
    logits = model.scores(query, [encoded_text(each.title, each.text) for each in first])
    bonuses = _WEIGHT * (logits - logits.min()) / (np.ptp(logits) or 1)
    raised = [
        replace(hit, passage=replace(hit.passage, score=hit.passage.score + bonus))
        for hit, bonus in zip(hits, bonuses.tolist(), strict=False)
    ]
    return [*sorted(raised, key=lambda hit: -round(hit.passage.score, 4)), *hits[RERANKED:]]
