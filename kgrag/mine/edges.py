"""Mined edges: each is the pool of the statements that make it, and keeps them all."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from kgrag.core.document import Document
from kgrag.core.facts import Edge
from kgrag.core.record import SCORE_DIGITS
from kgrag.mine.assertion import RelationMention

MOST_CONFIDENCE = 0.9
"""However many papers agree, a mined edge stays below a curated one, which has 1."""
STATEMENTS = "statements"
"""The qualifier that lists the supporting sentences. A curated edge can have it too."""

Quote = Mapping[str, Any]
"""An entry of `STATEMENTS`: sentence, document, source, method, confidence; pmid, year, url."""


class Key(NamedTuple):
    """What makes two edges the same."""

    subject: str
    relation: str
    object: str
    negated: bool


def quote(statement: RelationMention, document: Document, source: str) -> Quote:
    """A statement as an edge stores it."""
    sentences = sorted(
        filter(None, (statement.context, statement.sentence)), key=lambda s: s.number
    )
    fields = {
        "sentence": " … ".join(sentence.text for sentence in sentences),
        "document": document.id,
        "source": source,
        "pmid": document.pmid,
        "year": document.year,
        "url": document.url,
        "method": statement.method,
        "confidence": round(min(statement.confidence, MOST_CONFIDENCE), SCORE_DIGITS),
    }
    return {name: value for name, value in fields.items() if value is not None}


def pooled(quotes: Iterable[Quote]) -> list[Quote]:
    """Each sentence of each paper once: the earliest first, and then the most confident."""
    distinct: dict[tuple[str, str], Quote] = {}
    for each in sorted(quotes, key=_order):
        distinct.setdefault((_paper(each), each["sentence"]), each)
    return list(distinct.values())


def mined_edge(key: Key, quotes: Iterable[Quote]) -> Edge:
    """The edge, whose `sentence`, `pmid` and `year` are those of its earliest statement."""
    kept = pooled(quotes)
    by_paper: dict[str, float] = {}
    for each in kept:  # A paper that repeats itself is no more likely to be right.
        by_paper[_paper(each)] = max(by_paper.get(_paper(each), 0), each["confidence"])
    confidence = 1 - math.prod(1 - probability for probability in by_paper.values())
    first = {name: kept[0][name] for name in ("sentence", "pmid", "year") if name in kept[0]}
    return Edge(
        *key,
        sources=tuple(sorted({each["source"] for each in kept})),
        publications=tuple(dict.fromkeys(f"PMID:{q['pmid']}" for q in kept if "pmid" in q)),
        urls=tuple(dict.fromkeys(each["url"] for each in kept if "url" in each)),
        origin="mined",
        confidence=round(min(confidence, MOST_CONFIDENCE), SCORE_DIGITS),
        qualifiers=first | {STATEMENTS: kept},
    )


def _paper(quote: Quote) -> str:
    return f"PMID:{quote['pmid']}" if "pmid" in quote else str(quote["document"])


def _order(quote: Quote) -> tuple[float, float, str, str]:
    return quote.get("year", math.inf), -quote["confidence"], _paper(quote), quote["sentence"]
