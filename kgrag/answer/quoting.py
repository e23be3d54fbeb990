"""Passages in an answer: quoted word for word, and in a prompt beside the paths."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.passage import Passage

if TYPE_CHECKING:
    from kgrag.search.excerpts import Excerpt

# A document's own "[12]" or "[P1]" would pass for a citation of the answer's.
_LIKE_A_CITATION = re.compile(r"\[(\s*[PT]?\s?\d[^\]]{0,40})\]", re.IGNORECASE)


def quoted(excerpt: Excerpt) -> Claim:
    """An excerpt as a line of an answer, which holds because it is the passage's own words."""
    passage = excerpt.passage
    whole = " ".join(passage.text.split())
    words = " ".join(excerpt.sentences)
    if words not in whole:
        words = " … ".join(excerpt.sentences)
    line = words if passage.edges else f'{passage.title or passage.document}: "{words}"'
    line = _LIKE_A_CITATION.sub(r"(\1)", line)
    return Claim(f"{line} [{passage.id}]", (passage.id,), "supported")


def interleaved(evidence: Sequence[Evidence]) -> list[Evidence]:
    """Paths and passages, each in its order, so that any prefix gives both about as much room."""
    used = {False: 0, True: 0}
    starts = []
    for item in evidence:
        kind = isinstance(item, Passage)
        starts.append(used[kind])
        used[kind] += len(item.text)
    return [evidence[at] for at in sorted(range(len(evidence)), key=starts.__getitem__)]
