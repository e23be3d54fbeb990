"""Diagnoses that an LLM proposes, fused with the graph's ranking.

A proposal multiplies a disease's odds by a factor that falls with its place in the LLM's list. So
it can decide between close candidates, but cannot lift a disease that the findings do not support.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from kgrag.core.diagnosis import Candidate, Diagnosis
from kgrag.core.facts import Node
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.graph.store import Store
from kgrag.link.labels import LabelReader

TERM = "llm"
_ODDS_OF_THE_FIRST = 20.0
_DECAY_POWER = 1.5
# A name with more subtypes than this, such as "cancer", proposes none of them.
_LARGEST_FAMILY = 60
# The graph supports a proposal whose recorded findings add this much to its score.
_LEAST_SUPPORT = 1.0
_RECORDED = ("exact", "broader", "narrower")


class Advice(NamedTuple):
    """The names of diseases that an LLM proposes, likeliest first, and what went wrong."""

    names: Sequence[str]
    warnings: Sequence[str] = ()


Consultant: TypeAlias = Callable[[Diagnosis, str | None], Advice]
"""From the graph's own diagnosis, and the note if there is one, to an LLM's advice."""


@dataclass(frozen=True)
class Proposals:
    """An LLM's advice as diseases of the graph.

    Attributes:
        families: Each proposed disease, with the ids of itself and its subtypes.
        added: By key, what is added to the score of each of those that has findings.
    """

    families: dict[Node, frozenset[str]]
    added: dict[int, float]
    warnings: tuple[str, ...]

    @classmethod
    def of(
        cls, advice: Advice, store: Store, indexes: DiagnosisIndex, labels: LabelReader
    ) -> Proposals:
        """Link the names."""
        families: dict[Node, frozenset[str]] = {}
        added: dict[int, float] = {}
        lacking = []
        for place, name in enumerate(advice.names, 1):
            node = next(iter(labels.disease(name).nodes), None)
            key = store.catalog.find(node.id) if node else None
            if node is None or key is None:
                lacking.append(repr(name))
                continue
            keys = [key]
            if indexes.taxonomy.beneath[key] <= _LARGEST_FAMILY:
                keys += indexes.taxonomy.walks(key, up=False)
            families.setdefault(node, frozenset(store.catalog.ids(keys)))
            for one in np.intersect1d(keys, indexes.findings.diseases).tolist():
                added.setdefault(one, math.log1p(_ODDS_OF_THE_FIRST / place**_DECAY_POWER))
        unlinked = f"The LLM alone proposed these, which the graph lacks: {', '.join(lacking)}."
        return cls(families, added, (*advice.warnings, *([unlinked] if lacking else [])))

    def marked(self, result: Diagnosis, top: int, *, closed: bool) -> Diagnosis:
        """The best candidates, and after them each proposal that is not among those.

        Args:
            closed: The caller gave the only diseases that may be listed.
        """
        proposed = frozenset().union(*self.families.values())
        kept = list(result.candidates[:top])
        floor = min((one.score for one in result.candidates), default=0.0)
        for node, family in () if closed else self.families.items():
            if not any(one.node.id in family for one in kept):
                unscored = Candidate(node, floor, 0.0, (), terms={TERM: floor})
                kept.append(next((c for c in result.candidates if c.node.id in family), unscored))
        candidates = tuple(
            replace(one, proposed="supported" if _supported(one) else "llm_alone")
            if one.node.id in proposed
            else one
            for one in sorted(kept, key=lambda one: -one.score)
        )
        ids = {one.node.id for one in candidates}
        left_out = sum(one.probability for one in result.candidates if one.node.id not in ids)
        return replace(
            result,
            candidates=candidates,
            none_of_these=round(result.none_of_these + left_out, SCORE_DIGITS),
            groups=tuple(group for group in result.groups if ids.issuperset(group.members)),
            warnings=(*result.warnings, *self.warnings),
        )


def _supported(candidate: Candidate) -> bool:
    recorded = (bearing.score for bearing in candidate.explains if bearing.how in _RECORDED)
    return sum(recorded) >= _LEAST_SUPPORT
