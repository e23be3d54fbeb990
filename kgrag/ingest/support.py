"""What stands behind an edge, and how the support of two statements of one edge is pooled."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

ORIGINS = ("curated", "mined", "learned", "drafted")
UNCOUNTED_PATIENTS = 10
"""A frequency given as a class or a percentage weighs as much as a series of this many."""


class Support(NamedTuple):
    """Everything about an edge but its ends and relation. Edges with equal support share one.

    Attributes:
        patients: The weight of `frequency` when it is pooled.
        qualifiers: The other qualifiers, from `encode`.
    """

    sources: tuple[str, ...]
    negated: bool = False
    publications: tuple[str, ...] = ()
    urls: tuple[str, ...] = ()
    origin: str | None = None
    confidence: float | None = None
    frequency: float | None = None
    patients: int = UNCOUNTED_PATIENTS
    onset: str | None = None
    sex: str | None = None
    qualifiers: str | None = None


def encode(qualifiers: Mapping[str, Any]) -> str | None:
    """The qualifiers that have a value, as `Support` and the store hold them."""
    given = {name: value for name, value in qualifiers.items() if value not in (None, "", [])}
    return json.dumps(given, sort_keys=True) if given else None


def pool(first: Support, second: Support) -> Support:
    """The support of an edge that both state. No source, publication or qualifier is lost."""
    if (first.origin == "drafted") != (second.origin == "drafted"):
        # A model's frequency, sex or onset never alters, or passes for, an independent source's.
        drafted, other = (first, second) if first.origin == "drafted" else (second, first)
        return other._replace(
            sources=_union(first.sources, second.sources),
            qualifiers=_pool_qualifiers(other.qualifiers, drafted.qualifiers),
        )
    measured = [(s.frequency, s.patients) for s in (first, second) if s.frequency is not None]
    patients = sum(weight for _, weight in measured)
    origin = min(first.origin or "curated", second.origin or "curated", key=ORIGINS.index)
    return Support(
        sources=_union(first.sources, second.sources),
        negated=first.negated,
        publications=_union(first.publications, second.publications),
        urls=_union(first.urls, second.urls),
        origin=None if origin == "curated" else origin,
        confidence=first.confidence
        and second.confidence
        and max(first.confidence, second.confidence),
        frequency=sum(share * weight for share, weight in measured) / patients
        if patients
        else None,
        patients=patients or UNCOUNTED_PATIENTS,
        onset=first.onset or second.onset,
        # A feature is limited to one sex only if every statement of it says so.
        sex=first.sex if first.sex == second.sex else None,
        qualifiers=_pool_qualifiers(first.qualifiers, second.qualifiers),
    )


def _union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted({*first, *second}))


def _pool_qualifiers(first: str | None, second: str | None) -> str | None:
    """Where the two differ on a qualifier, it becomes a list of all its values."""
    if not first or not second or first == second:
        return first or second
    pooled = json.loads(first)
    for name, value in json.loads(second).items():
        if name == "sentence" and name in pooled and "statements" in pooled:
            continue  # It is the first of the statements, which have them all.
        if pooled.setdefault(name, value) != value:
            held = _listed(pooled[name])
            pooled[name] = held + [item for item in _listed(value) if item not in held]
    return encode(pooled)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
