"""Credit for a ranking that has ties: what it would earn on average if they broke at random."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

CUTS = (1, 3, 5, 10)

Level = tuple[float, ...]
"""Answers with equal levels are tied."""


def rank_scores(
    levels: Sequence[Level], hits: Sequence[Collection[int]], labels: int, top: int
) -> dict[str, float]:
    """Top-k, the reciprocal rank, and recall and nDCG at `top`. Nothing beyond `top` counts.

    Args:
        levels: Of the answers, best first. A tie that crosses `top` must be whole.
        hits: For each answer, the numbers of the labels that it matches.
    """
    first = _first_hit(levels, [bool(hit) for hit in hits])
    cuts = [*(cut for cut in CUTS if cut < top), top]
    scores = {f"top_{k}": sum(p for rank, p in first if rank <= k) for k in cuts}
    scores["mrr"] = sum(p / rank for rank, p in first if rank <= top)
    each = [_first_hit(levels, [label in hit for hit in hits]) for label in range(labels)]
    within = [(rank, p) for chances in each for rank, p in chances if rank <= top]
    ideal = sum(1 / math.log2(1 + rank) for rank in range(1, min(labels, top) + 1))
    scores[f"recall_{top}"] = sum(p for _, p in within) / labels
    # One answer can match a label and its parent too, which would pass the ideal.
    scores[f"ndcg_{top}"] = min(sum(p / math.log2(1 + rank) for rank, p in within) / ideal, 1)
    return {name: float(score) for name, score in scores.items()}


def _first_hit(levels: Sequence[Level], right: Sequence[bool]) -> list[tuple[int, float]]:
    """Each rank that the first right answer may have, with its probability."""
    for above, tied in _ties(levels):
        if count := sum(right[above : above + tied]):
            orders = math.comb(tied, count)
            places = range(1, tied - count + 2)
            return [(above + at, math.comb(tied - at, count - 1) / orders) for at in places]
    return []


def _ties(levels: Sequence[Level]) -> Iterator[tuple[int, int]]:
    above = 0
    for _, equal in groupby(levels):
        yield above, (tied := len(list(equal)))
        above += tied
