"""The paths behind a plan's nodes, how strong they are, and what their edges add."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from kgrag.answer.draft import Draft, is_drafted
from kgrag.answer.quoting import inert_citations, origins
from kgrag.core import plan as plans
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node, Path, Step
from kgrag.core.plan import BINDS, HIERARCHY, Plan
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.schema import Schema
from kgrag.core.verbalise import describe, estimate, provenance
from kgrag.graph.coverage import coverage_notes
from kgrag.graph.store import Link, Store, fetch_paths

MOST_WEIGHED = 400
"""Of a longer list, only this many are weighed to find the best: each costs a look at its edges."""
# A frequency counts as if two more patients had been seen, so that 1 of 1 is below 95 of 100.
_PRIOR_PATIENTS = 2
_PRIOR_FREQUENCY = 0.5
_PATIENTS_OF_A_CLASS = 10
_GRADES = ("definitive", "strong", "", "moderate", "limited")  # ClinGen's.
_UNGRADED = _GRADES.index("")
_FROM_LABELS = ("treats", "prevents", "contraindicated_in")
_LONGEST_QUOTATION = 400


@dataclass(frozen=True)
class Supported:
    """A node of a result, and the paths from it back to what the question named."""

    key: int
    node: Node
    paths: tuple[Path, ...]
    score: float


def supported(draft: Draft, plan: Plan, keys: Sequence[int]) -> list[Supported]:
    """The nodes with their paths, by frequency, then by how direct and well attested they are."""
    walks = [draft.execution.walks(plan, key) for key in keys]
    fetched = iter(fetch_paths(draft.store, [walk for own in walks for walk in own]))
    paths = [tuple(backwards(next(fetched)) for _ in own) for own in walks]
    edges = [edge for own in paths for path in own for edge in path.edges]
    unstated = _PRIOR_FREQUENCY if any("frequency" in e.qualifiers for e in edges) else 1.0
    found = [
        Supported(key, node, own, round(_strength(own, unstated), SCORE_DIGITS))
        for key, node, own in zip(keys, draft.store.nodes(keys), paths, strict=True)
    ]
    # However often a mined or drafted statement is made, it ranks below the rarest curated one.
    least = min((item.score for item in found if _is_curated(item.paths)), default=1.0)
    scaled = (
        item
        if _is_curated(item.paths)
        else replace(item, score=round(item.score * least, SCORE_DIGITS))
        for item in found
    )
    return sorted(scaled, key=_order)


def is_mined(paths: Sequence[Path]) -> bool:
    """Whether the paths rest on any edge that was mined from text."""
    return any(edge.origin == "mined" for path in paths for edge in path.edges)


def _is_curated(paths: Sequence[Path]) -> bool:
    return not is_mined(paths) and not any(is_drafted(path.edges) for path in paths)


def is_co_occurrence(schema: Schema, paths: Sequence[Path]) -> bool:
    """Whether the paths rest on two names being found in the same papers."""
    return any(schema.relation(e.relation).co_occurrence for path in paths for e in path.edges)


def values(edge: Edge, qualifier: str) -> list[str]:
    """A qualifier's values, of which pooled sources may give several."""
    given = edge.qualifiers.get(qualifier, [])
    return [str(value) for value in (given if isinstance(given, list | tuple) else [given])]


def refinements(schema: Schema, step: Step) -> list[Step]:
    """The graph's steps that say what kind of link a step's edge is, the strongest kind first."""
    own = (r for r in schema.relations.values() if r.refines and r.parent == step.relation)
    steps = (Step(relation.name, step.reverse) for relation in own)
    return [each for each in steps if each in schema.steps and step.relation != BINDS]


def validity(item: Supported) -> int:
    """How far down the grades of evidence for a gene's link the best of the paths is."""
    said = [v for path in item.paths for edge in path.edges for v in values(edge, "validity")]
    return min((_GRADES.index(grade) for grade in said if grade in _GRADES), default=_UNGRADED)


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
    if edges[0].origin == "drafted":
        return estimate(edges[0].qualifiers["frequency"])
    if patients := _patients(edges[0]):
        return f"{patients[0]:,} of {patients[1]:,}"
    return f"about {edges[0].qualifiers['frequency']:.0%}"


def remarks(schema: Schema, paths: Sequence[Path], *, kinds: bool = False) -> list[str]:
    """What to say beside some paths: what their one edge adds, and where they come from.

    Args:
        kinds: The sentence around them names a broader relation, so say which kind of it they are.
    """
    edges = [edge for path in paths for edge in path.edges if edge.relation != HIERARCHY]
    said = []
    if len(edges) == 1:
        relation = schema.relation(edges[0].relation)
        if kinds and relation.refines:
            said.append(re.sub(r"^is an? | (of|for)$", "", relation.forward))
        elif kinds and relation.co_occurrence:
            said.append("co-occurrence only")
        said += [", ".join(values(edges[0], name)) for name in ("actions", "validity", "severity")]
    return [*filter(None, said), *origins(edges)]


def quote_labels(draft: Draft, paths: Sequence[Path]) -> None:
    """Give the sentence behind each mined indication, which may hold only on its conditions."""
    quoting: dict[str, list[Path]] = defaultdict(list)
    for path in paths:
        for edge in path.edges:
            if edge.relation in _FROM_LABELS and (sentences := values(edge, "sentence")):
                quoting[inert_citations(sentences[0])].append(path)
    for sentence, own in quoting.items():
        words = shorten(sentence, _LONGEST_QUOTATION, placeholder=" …")
        draft.say(f'A source says: "{words}" {draft.cite(own)}', paragraph=True)


def statement(draft: Draft, path: Path, score: float = 1.0) -> str:
    """A path as a cited sentence, with the frequency, onset and sex that its edges give."""
    details = remarks(draft.schema, [path])
    if share := frequency([path]):
        counted = f"in {share}{' of' if share.endswith('%') else ''} patients"
        details.insert(0, share if is_drafted(path.edges) else counted)
    for edge in path.edges:
        if (key := draft.store.key(str(edge.qualifiers.get("onset", "")))) is not None:
            details.append(draft.store.nodes([key])[0].name.lower())
        if sex := edge.qualifiers.get("sex"):
            details.append(f"in {sex}s")
    aside = f" ({'; '.join(details)})" if details else ""
    return f"{describe(draft.schema, path)[:-1]}{aside} {draft.cite([path], score)}."


def ranked(draft: Draft, item: Evidence) -> str:
    """A path that the ranker found, as a cited sentence that says if it is mined or drafted."""
    said = "; ".join(origins(item.edges))
    return f"{item.text[:-1]}{f' ({said})' if said else ''} {draft.adopt([item])}."


def report_conflicts(draft: Draft, paths: Sequence[Path]) -> None:
    """Set beside any of the paths' edges the edge that says the opposite, or that refutes it."""
    edges = dict.fromkeys(edge for path in paths for edge in path.edges)
    links = [link for edge in edges for link in _opposed(draft.store, edge)]
    found = [link for link, edge in zip(links, draft.store.edges(links), strict=True) if edge]
    for path in fetch_paths(draft.store, [[link] for link in found]):
        said = f"{describe(draft.schema, path)[:-1]} ({provenance(path.edges[0])})"
        draft.say(f"The sources disagree: {said} {draft.cite([path], 0.0)}.")
        draft.warnings.append(f"The sources disagree: {said}.")


def _opposed(store: Store, edge: Edge) -> list[Link]:
    subject, object_ = store.key(edge.subject), store.key(edge.object)
    assert subject is not None and object_ is not None  # The edge came from this store.
    steps = [Step(edge.relation), *refinements(store.schema, Step(edge.relation))]
    return [Link(subject, step, object_, not edge.negated) for step in steps]


def say_coverage(draft: Draft, plan: Plan) -> None:
    """Say what the sources leave out of a plan's relations, so that silence is not read as a no."""
    notes = []
    for stage in plans.stages(plan):
        if isinstance(stage, plans.Follow) and not stage.negated:
            named = (
                stage.source.source if isinstance(stage.source, plans.Subtypes) else stage.source
            )
            empty = not len(draft.execution.keys(stage))
            node = (
                next(iter(named.nodes), None) if isinstance(named, plans.Start) and empty else None
            )
            notes += coverage_notes(draft.store, _broadest(draft.schema, stage.steps), node)
    for note in dict.fromkeys(notes):
        draft.say(note)


def _broadest(schema: Schema, steps: Sequence[Step]) -> Step:
    return min(steps, key=lambda step: schema.relation(step.relation).parent is not None)
