"""Evidence as every output shows it: how it is marked, and who says so."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.passage import Passage
from kgrag.core.verbalise import MODEL_WRITTEN, frequency, provenance


class Mark(NamedTuple):
    """A kind of support, its sign in a grid, and what a legend says of it."""

    kind: str
    sign: str
    meaning: str


RECORDED = Mark("recorded", "●", "recorded")
MINED = Mark("mined", "◆", "mined or learned")
DRAFTED = Mark("drafted", "◇", MODEL_WRITTEN)
INFERRED = Mark("inferred", "○", "inferred")
AGAINST = Mark("against", "✗", "against")
NOTHING = Mark("nothing", "·", "nothing recorded")
MARKS = RECORDED, MINED, DRAFTED, INFERRED, AGAINST, NOTHING

DRAFTED_NOTE = (
    "Model-written evidence has not been reviewed by a clinician, and its frequencies are "
    "estimates."
)


class Attribution(NamedTuple):
    """Who states an edge, for how many patients, and where to check it.

    Attributes:
        sources: With their dates, and with the origin unless it is curated.
        more: How many publications were left out.
        quote: The sentence that the edge was mined from, with its year.
    """

    mark: Mark
    sources: str
    frequency: str | None
    urls: tuple[str, ...]
    publications: tuple[str, ...]
    more: int
    quote: str | None


def mark_of(evidence: Evidence) -> Mark:
    """A path is as well founded as its weakest edge."""
    return _weakest(evidence.edges)


def _weakest(edges: Iterable[Edge]) -> Mark:
    origins = {edge.origin for edge in edges}
    if "drafted" in origins:
        return DRAFTED
    return MINED if origins - {"curated"} else RECORDED


def marked_text(evidence: Evidence) -> str:
    """The evidence's words, for a place that has no room for its sources."""
    mark = mark_of(evidence)
    return evidence.text if mark is RECORDED else f"{evidence.text} ({mark.meaning})"


def kind_of(evidence: Evidence) -> str:
    """A path's kind. One edge is "recorded" only if a curated source states it."""
    return mark_of(evidence).meaning if evidence.kind == "recorded" else evidence.kind


def document_of(evidence: Evidence) -> Passage | None:
    """The passage, if the evidence is a piece of text and not a path or a fact."""
    return evidence if isinstance(evidence, Passage) and not evidence.edges else None


def attribution(edge: Edge, most: int, disease: Node | None = None) -> Attribution:
    """An edge's attribution, with at most so many links and publications.

    Args:
        disease: The one that the reader will take a frequency to be about.
    """
    often = _frequency(edge)
    if often and disease is not None and edge.subject != disease.id:
        often += " with the related disease"
    sentence, year = (edge.qualifiers.get(name) for name in ("sentence", "year"))
    quote = f"“{sentence}”" + (f" ({year})" if year else "") if sentence else None
    more = max(len(edge.publications) - most, 0)
    return Attribution(
        _weakest([edge]),
        provenance(edge),
        often,
        edge.urls[:most],
        edge.publications[:most],
        more,
        quote,
    )


def _frequency(edge: Edge) -> str | None:
    """As a count where the sources give one, since 1 of 1 is not 100%."""
    if edge.origin == "drafted":
        return frequency(edge)
    reports = [report for report in edge.qualifiers.get("reports", ()) if "frequency" in report]
    if reports and all("count" in report for report in reports):
        having, seen = (sum(report["count"][part] for report in reports) for part in (0, 1))
        return f"in {having} of {seen} reported"
    share = edge.qualifiers.get("frequency")
    if not isinstance(share, float | int) or not share:
        return None
    return f"in about {share:.0%} of patients" if share >= 0.01 else "in under 1% of patients"
