"""The paths behind a plan's nodes, how strong they are, and what their edges add."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kgrag.answer.draft import Draft
from kgrag.core.facts import Edge, Node, Path, Step
from kgrag.core.plan import HIERARCHY, Plan
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.verbalise import describe, provenance
from kgrag.graph.store import Link, Store, fetch_paths

MOST_WEIGHED = 400
"""Of a longer list, only this many are weighed to find the best: each costs a look at its edges."""
# A frequency counts as if two more patients had been seen, so that 1 of 1 is below 95 of 100.
_PRIOR_PATIENTS = 2
_PRIOR_FREQUENCY = 0.5
_PATIENTS_OF_A_CLASS = 10


@dataclass(frozen=True)
class Supported:
    """A node of a result, and the paths from it back to what the question named."""

    key: int
    node: Node
    paths: tuple[Path, ...]
    score: float


def supported(draft: Draft, plan: Plan, keys: Sequence[int]) -> list[Supported]:
    """The nodes with their paths, by frequency, then by how direct and well attested they are."""
    trails = [draft.execution.trails(plan, key) for key in keys]
    fetched = iter(fetch_paths(draft.store, [trail for own in trails for trail in own]))
    paths = [tuple(backwards(next(fetched)) for _ in own) for own in trails]
    edges = [edge for own in paths for path in own for edge in path.edges]
    unstated = _PRIOR_FREQUENCY if any("frequency" in e.qualifiers for e in edges) else 1.0
    found = [
        Supported(key, node, own, round(_strength(own, unstated), SCORE_DIGITS))
        for key, node, own in zip(keys, draft.store.nodes(keys), paths, strict=True)
    ]
    # However often a mined statement is made, it ranks below the rarest curated feature.
    least = min((item.score for item in found if not is_mined(item.paths)), default=1.0)
    ranked = (
        replace(item, score=round(item.score * least, SCORE_DIGITS))
        if is_mined(item.paths)
        else item
        for item in found
    )
    return sorted(ranked, key=_order)


def is_mined(paths: Sequence[Path]) -> bool:
    """Whether the paths rest on any edge that was mined from text."""
    return any(edge.origin == "mined" for path in paths for edge in path.edges)


def _order(item: Supported) -> tuple[float, int, int, str]:
    edges = [edge for path in item.paths for edge in path.edges]
    attested = sum(len(edge.sources) + len(edge.publications) for edge in edges)
    return -item.score, len(edges), -attested, item.node.id


def _strength(paths: Sequence[Path], unstated: float) -> float:
    edges = [edge for path in paths for edge in path.edges if edge.relation != HIERARCHY]
    return min((edge.confidence * _frequency(edge, unstated) for edge in edges), default=1.0)


def _frequency(edge: Edge, unstated: float) -> float:
    if edge.negated or (share := edge.qualifiers.get("frequency")) is None:
        return unstated
    patients = _patients(edge) or (0, _PATIENTS_OF_A_CLASS)
    total = float(share) * patients[1] + _PRIOR_FREQUENCY * _PRIOR_PATIENTS
    return total / (patients[1] + _PRIOR_PATIENTS)


def _patients(edge: Edge) -> tuple[int, int] | None:
    """How many patients had it, and of how many, if the frequency rests on counts alone."""
    reports = [report for report in edge.qualifiers.get("reports", ()) if "frequency" in report]
    if not reports or not all("count" in report for report in reports):
        return None
    return sum(r["count"][0] for r in reports), sum(r["count"][1] for r in reports)


def backwards(path: Path) -> Path:
    """The same path from its other end."""
    return Path(path.nodes[::-1], path.edges[::-1])


def frequency(paths: Sequence[Path]) -> str | None:
    """In words, the frequency of the one edge among the paths that has any."""
    edges = [
        e for path in paths for e in path.edges if "frequency" in e.qualifiers and not e.negated
    ]
    if len(edges) != 1 or len(paths) != 1:
        return None
    if patients := _patients(edges[0]):
        return f"{patients[0]:,} of {patients[1]:,}"
    return f"about {edges[0].qualifiers['frequency']:.0%}"


def remarks(paths: Sequence[Path]) -> list[str]:
    """What to say beside some paths: a drug's action on its target, and that they are mined."""
    edges = [edge for path in paths for edge in path.edges]
    actions = edges[0].qualifiers.get("actions") if len(edges) == 1 else None
    return ([", ".join(actions)] if actions else []) + ["mined from text"] * is_mined(paths)


def statement(draft: Draft, path: Path, score: float = 1.0) -> str:
    """A path as a cited sentence, with the frequency, onset and sex that its edges give."""
    details = [f"in {share} patients" for share in [frequency([path])] if share]
    details = [detail.replace("% patients", "% of patients") for detail in details]
    details += remarks([path])
    for edge in path.edges:
        if (key := draft.store.key(str(edge.qualifiers.get("onset", "")))) is not None:
            details.append(draft.store.nodes([key])[0].name.lower())
        if sex := edge.qualifiers.get("sex"):
            details.append(f"in {sex}s")
    aside = f" ({'; '.join(details)})" if details else ""
    return f"{describe(draft.schema, path)[:-1]}{aside} {draft.cite([path], score)}."


def report_conflicts(draft: Draft, paths: Sequence[Path]) -> None:
    """Set beside any of the paths' edges the edge that says the opposite."""
    edges = list(dict.fromkeys(edge for path in paths for edge in path.edges))
    links = [_opposed(draft.store, edge) for edge in edges]
    found = [link for link, edge in zip(links, draft.store.edges(links), strict=True) if edge]
    for path in fetch_paths(draft.store, [[link] for link in found]):
        said = f"{describe(draft.schema, path)[:-1]} ({provenance(path.edges[0])})"
        draft.say(f"The sources disagree: {said} {draft.cite([path], 0.0)}.")
        draft.warnings.append(f"The sources disagree: {said}.")


def _opposed(store: Store, edge: Edge) -> Link:
    subject, object_ = store.key(edge.subject), store.key(edge.object)
    assert subject is not None and object_ is not None  # The edge came from this store.
    return Link(subject, Step(edge.relation), object_, not edge.negated)
