"""What to say where everyday words claim more than the relation that they are read as."""

from __future__ import annotations

import re

from kgrag.plan.rules import rules


def caveat(relation: str, words: str) -> str | None:
    """The reservation, if any, with which an edge of the relation bears out these words."""
    entry = rules().caveats.get(relation)
    if entry and re.search(rf"\b({'|'.join(entry.words)})", words, re.IGNORECASE):
        return entry.say
    return None
