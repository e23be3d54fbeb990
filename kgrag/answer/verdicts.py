"""Answers to whether something holds. A missing edge is never said to be a "no"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from kgrag.answer.draft import Draft
from kgrag.answer.listing import answer_list, as_walked, say_if_only_subtypes
from kgrag.answer.support import (
    backwards,
    frequency,
    is_co_occurrence,
    is_mined,
    quote_labels,
    report_conflicts,
    statement,
    supported,
)
from kgrag.core import plan as plans
from kgrag.core.answer import Conclusion
from kgrag.core.facts import Path, Step
from kgrag.core.plan import HIERARCHY, NodeSet
from kgrag.core.verbalise import listed, provenance
from kgrag.graph.hierarchy import without_number
from kgrag.graph.mechanisms import MECHANISM_STEP
from kgrag.graph.store import Keys, Link, fetch_paths
from kgrag.plan.building import by_negative_edges
from kgrag.plan.reading import Intent
from kgrag.plan.verbalise import noun_phrase, predicate
from kgrag.statements.relations import relation_table

UNSETTLED = "The graph cannot settle the question as it was put. This is what it records."
_PATHS_SHOWN = 3
_FEW = 2


def answer_test(
    draft: Draft, plan: plans.Test, intent: Intent, *, partial: bool = False, broader: bool = False
) -> None:
    """Give the verdict, what the graph records for it, and what it does not record.

    Args:
        partial: The question asks more than the plan does, so a recorded edge gives no verdict.
        broader: A name replaces a narrower one, so `palliates` may not also replace `treats`.
    """
    verdict = draft.execution.verdict(plan)
    subjects, conditions, negated = _statement(plan)
    if any(_is_overruled(draft, subject, c) for subject in subjects for c in conditions):
        verdict = negated
    holds = verdict != negated
    if not holds and not broader and (eased := _palliating(draft, subjects, conditions)):
        _judge(draft, subjects, [eased], intent, holds=True)
        draft.say(
            "The graph has it as easing the symptoms, and not as treating the disease itself."
        )
        draft.conclusion = "unknown" if partial else "no" if negated else "yes"
        return
    if holds and partial:
        draft.say(UNSETTLED)
    elif intent in ("plan", "sources"):
        draft.verdict = verdict
    if subjects:
        _judge(draft, subjects, conditions, intent, holds=holds)
    else:
        answer_list(draft, plan.source)
        if holds and relation_table().null_values.issuperset(node.id for node in draft.entities):
            draft.verdict, draft.conclusion = None, "unknown"
            return
    if holds and partial:
        draft.entities, draft.basis = (), None
    if intent in ("plan", "sources"):
        draft.conclusion = _conclusion(draft, partial=partial)


def _conclusion(draft: Draft, *, partial: bool) -> Conclusion:
    """What may be taken from the verdict: nothing, from a missing edge or from co-occurrence."""
    paths = [Path(item.nodes, item.edges) for item in draft.cited() if item.score]
    if paths and all(is_co_occurrence(draft.schema, [path]) for path in paths):
        draft.say("That two names are found in the same papers does not show that this is so.")
    elif draft.basis == "recorded" and not partial:
        return "yes" if draft.verdict else "no"
    return "unknown"


def _palliating(
    draft: Draft, subjects: Sequence[NodeSet], conditions: Sequence[NodeSet]
) -> NodeSet | None:
    """The condition by `palliates`, if that holds where treating is asked. People call it so."""
    match subjects, conditions:
        case [subject], [plans.Follow(_, steps) as asked] if _asks_treating(steps):
            near = replace(asked, steps=(Step("palliates", steps[0].reverse),))
            return near if len(draft.execution.keys(plans.Intersect((subject, near)))) else None
    return None


def _asks_treating(steps: Sequence[Step]) -> bool:
    return any(step.relation == "treats" for step in steps)


def _statement(plan: plans.Test) -> tuple[Sequence[NodeSet], Sequence[NodeSet], bool]:
    """The named nodes that must each meet some conditions, and whether that is denied.

    A test of whether there is any such node has no named ones.
    """
    match plan.source:
        case plans.Intersect((subject, *conditions)) if _is_named(subject):
            return [subject], conditions, plan.negated
        case plans.Subtract(named, condition) if _is_named(named) and not _is_named(condition):
            each = named.parts if isinstance(named, plans.Unite) else [named]
            return each, [condition], not plan.negated
    return (), (), plan.negated


def _is_named(plan: NodeSet) -> bool:
    if isinstance(plan, plans.Subtypes | plans.Unite):
        return all(map(_is_named, plans.inputs(plan)))
    return isinstance(plan, plans.Start)


def _judge(
    draft: Draft,
    subjects: Sequence[NodeSet],
    conditions: Sequence[NodeSet],
    intent: Intent,
    *,
    holds: bool,
) -> None:
    """Test each subject against each part of the condition, so that a partial truth shows."""
    whole = [plans.Intersect((subject, *conditions)) for subject in subjects]
    pairs = [(subject, part) for subject in subjects for c in conditions for part in _parts(c)]
    found = {pair: _paths(draft, *pair) for pair in pairs}
    against = [
        path
        for (subject, part), paths in found.items()
        if not paths or _is_overruled(draft, subject, part)
        for path in _paths(draft, _root(subject), by_negative_edges(part))
    ]
    barred = [p for s in subjects for c in conditions for p in _barring(draft, s, c)]
    draft.basis = "recorded" if holds or against or barred else "absent"
    if holds:
        draft.entities = draft.store.nodes(draft.execution.keys(plans.Unite(tuple(whole))))
    paths = [path for own in found.values() for path in own]
    for path in (*against, *barred, *paths):
        draft.say(statement(draft, path))
    quote_labels(draft, paths[:1])
    report_conflicts(draft, paths)
    _say_attributes(draft, paths, intent)
    if not (holds or against or barred):
        _say_missing(draft, [pair for pair in pairs if not found[pair]] or pairs)
    elif holds and len(pairs) == 1 and intent == "plan":
        subject, part = pairs[0]
        say_if_only_subtypes(draft, part, subject)
        _say_which(draft, subject, part)


def _say_which(draft: Draft, subject: NodeSet, condition: NodeSet) -> None:
    """For "is it A or B?", say which alternatives lack a record, and choose if one alone has it."""
    sides = (
        side.parts if isinstance(side, plans.Unite) else [side] for side in (subject, condition)
    )
    pairs = [(one, other) for one, other in product(*sides)]
    lacking = [pair for pair in pairs if not len(draft.execution.keys(plans.Intersect(pair)))]
    if lacking:
        _say_missing(draft, lacking)
    if len(lacking) == len(pairs) - 1 > 0:
        draft.choice = next(n for n, pair in enumerate(pairs, 1) if pair not in lacking)


def _is_overruled(draft: Draft, subject: NodeSet, condition: NodeSet) -> bool:
    """Whether only mined edges affirm what a curated one denies."""
    denials = _paths(draft, _root(subject), by_negative_edges(condition))
    if all(is_mined([path]) for path in denials):
        return False
    affirmations = _paths(draft, subject, condition)
    return bool(affirmations) and all(is_mined([path]) for path in affirmations)


def _parts(condition: NodeSet) -> list[NodeSet]:
    """The sets that a node must be in to meet the condition."""
    if isinstance(condition, plans.Intersect):
        return [part for each in condition.parts for part in _parts(each)]
    if isinstance(condition, plans.Subtract) and not _is_named(condition.source):
        return _parts(condition.source)
    return [condition]


def _barring(draft: Draft, subject: NodeSet, condition: NodeSet) -> list[Path]:
    """The paths by which a subject is what "but not" rules out."""
    if isinstance(condition, plans.Subtract) and not _is_named(condition.source):
        return _paths(draft, _root(subject), condition.without)
    return []


def _root(subject: NodeSet) -> NodeSet:
    return subject.source if isinstance(subject, plans.Subtypes) else subject


def _paths(draft: Draft, subject: NodeSet, condition: NodeSet) -> list[Path]:
    """The best paths that put a subject, or else one of its subtypes, in a set."""
    for named in dict.fromkeys((_root(subject), subject)):
        both = plans.Intersect((named, condition))
        if keys := draft.execution.keys(both).tolist():
            best = supported(draft, both, keys)[: min(_PATHS_SHOWN, draft.top)]
            return [path for item in best for path in _joined(item.paths)]
    return []


def _joined(paths: Sequence[Path]) -> Sequence[Path]:
    """Two paths from a subtype as one: "X has the feature Y, which is a kind of Z"."""
    if len(paths) != 2 or any(edge.relation != HIERARCHY for edge in paths[0].edges):
        return paths
    down = backwards(paths[1])
    return [Path(down.nodes + paths[0].nodes[1:], down.edges + paths[0].edges)]


def _say_attributes(draft: Draft, paths: Sequence[Path], intent: Intent) -> None:
    if intent == "frequency" and paths and not any(frequency([path]) for path in paths):
        draft.say("The graph records no frequency for this.")
    onsets = (edge.qualifiers.get("onset") for path in paths for edge in path.edges)
    if intent == "onset" and paths and not any(onsets):
        draft.say("The graph records no age of onset for this.")
    for path in paths if intent == "sources" else ():
        origins = dict.fromkeys(provenance(edge) for edge in path.edges)
        papers = dict.fromkeys(paper for edge in path.edges for paper in edge.publications)
        cited = f"cites {listed([*papers])}" if papers else "cites no publication"
        draft.say(f"It comes from {listed([*origins])}, and {cited} {draft.cite([path])}.")


def _say_missing(draft: Draft, pairs: Sequence[tuple[NodeSet, NodeSet]]) -> None:
    schema = draft.schema
    claims = [
        f"{noun_phrase(schema, s)} {predicate(schema, as_walked(draft, part, missing=True))}"
        for s, part in pairs
    ]
    draft.say(f"The graph records no evidence that {', or that '.join(claims)}.")
    for subject, part in pairs:
        for path in _other_edges(draft, _root(subject), part) or _instead(draft, subject, part):
            draft.say(f"It does record that {statement(draft, path, 0.0)}")


def _other_edges(draft: Draft, subject: NodeSet, part: NodeSet) -> list[Path]:
    """The edges of other relations between the two nodes of a statement."""
    if not isinstance(part, plans.Follow) or not _is_named(part.source):
        return []
    keys, steps = draft.execution.keys, [s for s in draft.schema.steps if s != MECHANISM_STEP]
    ends = np.union1d(keys(_root(part.source)), _numbered(draft, subject, part))
    hop = draft.store.hop(keys(subject), steps, into=ends)
    links = [
        Link(int(hop.source[at]), steps[hop.step[at]], int(hop.target[at]))
        for at in np.arange(min(len(hop), _PATHS_SHOWN))
    ]
    return fetch_paths(draft.store, [[link] for link in links])


def _instead(draft: Draft, subject: NodeSet, part: NodeSet) -> list[Path]:
    """The subject's gene, or its inheritance, where another was asked about."""
    if not isinstance(part, plans.Follow) or not _is_named(part.source):
        return []
    if not all(step.relation in relation_table().few_valued for step in part.steps):
        return []
    steps = [draft.schema.opposite(step) for step in part.steps]
    hop = draft.store.hop(draft.execution.keys(_root(subject)), steps)
    columns = zip(hop.source.tolist(), hop.step.tolist(), hop.target.tolist(), strict=True)
    links = {target: Link(source, steps[step], target) for source, step, target in columns}
    return fetch_paths(draft.store, [[link] for link in links.values() if len(links) <= _FEW])


def _numbered(draft: Draft, subject: NodeSet, part: plans.Follow) -> Keys:
    """The subject's neighbours that have the other name plus a number, subtypes or not."""
    store, keys = draft.store, draft.execution.keys
    named = {node.name.lower() for node in store.nodes(keys(_root(part.source)))}
    reached = store.hop(keys(subject), [*{*map(draft.schema.opposite, part.steps)}]).target
    alike = [without_number(node.name).lower() in named for node in store.nodes(reached)]
    return np.compress(alike, reached)
