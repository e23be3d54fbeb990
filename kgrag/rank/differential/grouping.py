"""Candidates that are subtypes of one disease."""

from __future__ import annotations

from collections.abc import Sequence

from kgrag.core.diagnosis import Candidate, Group
from kgrag.core.facts import Node
from kgrag.core.record import SCORE_DIGITS
from kgrag.rank.differential.relatives import stem


def group_subtypes(candidates: Sequence[Candidate], heads: Sequence[Node]) -> tuple[Group, ...]:
    """The groups of two or more, in the order of their best members.

    Args:
        heads: For each candidate, its parent disease, or itself if it has none.
    """
    parents = {head.id for head, one in zip(heads, candidates, strict=True) if head != one.node}
    families: dict[str, list[tuple[Candidate, Node]]] = {}
    for candidate, parent in zip(candidates, heads, strict=True):
        head = candidate.node if candidate.node.id in parents else parent
        families.setdefault(stem(head.name).casefold(), []).append((candidate, head))
    return tuple(
        Group(
            name=stem(family[0][1].name),
            members=tuple(candidate.node.id for candidate, _ in family),
            probability=round(sum(candidate.probability for candidate, _ in family), SCORE_DIGITS),
            basis="hierarchy" if len({head.id for _, head in family}) == 1 else "name",
        )
        for family in families.values()
        if len(family) > 1
    )
