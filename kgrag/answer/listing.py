"""Answers that are a set of nodes, or its size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from kgrag.answer.draft import Draft
from kgrag.answer.support import (
    MOST_WEIGHED,
    Supported,
    frequency,
    quote_labels,
    refinements,
    remarks,
    report_conflicts,
    supported,
    validity,
)
from kgrag.core import plan as plans
from kgrag.core.facts import Node, Step
from kgrag.core.plan import NodeSet
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.verbalise import listed
from kgrag.plan.building import combined
from kgrag.plan.rules import DISEASE
from kgrag.plan.verbalise import broadest, noun_phrase

_ALSO_SHOWN = 3
_SIDE_EFFECTS = Step("has_side_effect")
_RISK_FACTORS = Step("risk_factor_for", reverse=True)


def answer_list(draft: Draft, plan: NodeSet) -> None:
    """Say how many nodes the plan has, and name the best of them."""
    draft.entities = say_list(draft, plan, "The graph records", draft.top)
    draft.basis = "recorded" if draft.entities else "absent"
    if not draft.entities:
        draft.say(f"The graph records no {noun_phrase(draft.schema, as_walked(draft, plan))}.")
    else:
        _say_narrower_relations(draft, plan)
        say_if_only_subtypes(draft, plan)
        _say_if_unordered(draft, plan)
    if (
        draft.entities
        and isinstance(plan, plans.Subtract)
        and isinstance(plan.without, plans.Follow)
    ):
        draft.say("Only what the graph records is left out: a missing edge does not show absence.")
    for other in _neighbouring(draft, plan):
        lead = "It also records" if draft.entities else "It does record"
        say_list(
            draft, other, lead, min(_ALSO_SHOWN, draft.top), aside=True, what=_rest(draft, other)
        )


def _say_if_unordered(draft: Draft, plan: NodeSet) -> None:
    """Warn that side effects are unordered, or the first few would pass for the commonest."""
    effects = isinstance(plan, plans.Follow) and plan.steps == (_SIDE_EFFECTS,)
    if effects and len(draft.entities) > draft.top and not _has_frequencies(draft):
        draft.say("They are not in order of how common they are.")


def _has_frequencies(draft: Draft) -> bool:
    return any("frequency" in edge.qualifiers for item in draft.cited() for edge in item.edges)


def _rest(draft: Draft, plan: NodeSet) -> str:
    """The words for what is left of a list once its strongest kind is taken out."""
    if not isinstance(plan, plans.Subtract):
        return ""
    plural = len(draft.execution.keys(plan)) > 1
    return f"other {noun_phrase(draft.schema, plan.source, plural=plural)}"


def answer_each(draft: Draft, plan: NodeSet) -> None:
    """Answer for each part of a union in turn: "the targets and side effects of X"."""
    found: list[Node] = []
    for part in plan.parts if isinstance(plan, plans.Unite) else [plan]:
        answer_list(draft, part)
        found += draft.entities
    draft.entities = list(dict.fromkeys(found))
    draft.basis = "recorded" if found else "absent"


def say_how_ordered(draft: Draft) -> None:
    """For a question about what is common or typical, say what the list can tell of that."""
    if _has_frequencies(draft):
        draft.say("All are counted, and the most frequent come first.")
    elif draft.entities:
        draft.warnings.append(
            "The graph does not record which of these are common or typical, so all are listed."
        )


def say_list(
    draft: Draft, plan: NodeSet, lead: str, most: int, *, aside: bool = False, what: str = ""
) -> list[Node]:
    """Say a plan's nodes in one sentence, if it has any, and return them all, best first.

    Args:
        aside: The nodes are not the answer, so their evidence scores nothing.
        what: The words for the nodes, in place of the plan's own.
    """
    keys = draft.execution.keys(plan).tolist()
    if not keys:
        return []
    reach = _reach(draft, plan)
    keys.sort(key=lambda key: -reach.get(key, 0.0))
    weighed: list[Supported] = []
    for tier, own in _tiers(draft, plan, keys):
        found = supported(draft, tier, own[: max(MOST_WEIGHED, most) - len(weighed)])
        weights = reach or _subtypes_reached(draft, tier)
        weighed += sorted(found, key=lambda i: (-i.score, validity(i), -weights.get(i.key, 0.0)))
    shown = weighed[:most]
    kinds = {draft.store.type_names[code] for code in draft.store.type_codes(np.array(keys))}
    worded = (
        replace(plan, type=kinds.pop())
        if isinstance(plan, plans.Follow) and len(kinds) == 1
        else plan
    )
    what = what or noun_phrase(draft.schema, as_walked(draft, worded), plural=len(keys) > 1)
    kinds_differ = bool(_refined(draft, plan))
    items = listed([_item(draft, item, aside, kinds_differ) for item in shown])
    link = ":" if len(shown) == len(keys) else ", among them"
    draft.say(f"{lead} {len(keys):,} {what}{link} {items}.", paragraph=True)
    report_conflicts(draft, [path for item in shown for path in item.paths])
    if not aside:
        quote_labels(draft, [path for item in shown[:_ALSO_SHOWN] for path in item.paths])
    placed = {item.key for item in weighed}
    rest = [key for key in keys if key not in placed]
    return [item.node for item in weighed] + draft.store.nodes(rest)


def _refined(draft: Draft, plan: NodeSet) -> list[plans.Follow]:
    """The plan by each kind of its link, the strongest first.

    Causal genes come before risk genes, and any stated edge before co-occurrence in papers.
    """
    if isinstance(plan, plans.Subtract):
        return _refined(draft, plan.source)
    if not isinstance(plan, plans.Follow) or plan.negated:
        return []
    tiers: list[tuple[Step, ...]] = [
        (kind,) for step in plan.steps for kind in refinements(draft.schema, step)
    ]
    stated = tuple(s for s in plan.steps if not draft.schema.relation(s.relation).co_occurrence)
    if 0 < len(stated) < len(plan.steps):
        tiers.append(stated)
    return [replace(plan, steps=steps) for steps in tiers]


def _tiers(draft: Draft, plan: NodeSet, keys: Sequence[int]) -> Iterator[tuple[NodeSet, list[int]]]:
    """The keys by the strongest kind of link that each has, with the plan that shows that link."""
    for tier in _refined(draft, plan):
        held = set(draft.execution.keys(tier).tolist())
        yield tier, [key for key in keys if key in held]
        keys = [key for key in keys if key not in held]
    yield plan, list(keys)


def _subtypes_reached(draft: Draft, plan: NodeSet) -> Mapping[int, float]:
    """For the genes of one kind of link: how many forms of the disease have each."""
    if not isinstance(plan, plans.Follow) or not _is_refined(draft, plan):
        return {}
    hop = draft.store.hop(draft.execution.keys(plan.source), plan.steps)
    return Counter(hop.target.tolist())


def _is_refined(draft: Draft, plan: plans.Follow) -> bool:
    return all(draft.schema.relation(step.relation).refines for step in plan.steps)


def _reach(draft: Draft, plan: NodeSet) -> dict[int, float]:
    """For the ends of a chain: how many of its middle nodes lead to each, damped by its degree."""
    if not isinstance(plan, plans.Follow) or not isinstance(plan.source, plans.Follow):
        return {}
    hop = draft.store.hop(draft.execution.keys(plan.source), plan.steps, negated=plan.negated)
    keys, counts = np.unique(hop.target, return_counts=True)
    degrees = draft.store.degrees(keys, list(map(draft.schema.opposite, plan.steps))).sum(axis=1)
    weights = np.round(counts / np.sqrt(np.maximum(degrees, 1)), SCORE_DIGITS)
    return dict(zip(keys.tolist(), weights.tolist(), strict=True))


def _item(draft: Draft, item: Supported, aside: bool, kinds: bool) -> str:
    detail = "; ".join(
        filter(None, [frequency(item.paths), *remarks(draft.schema, item.paths, kinds=kinds)])
    )
    if item.paths:
        citations = draft.cite(item.paths, 0.0 if aside else item.score)
    else:
        citations = draft.cite_record(
            item.node, f"The graph has {item.node.name} ({item.node.id})."
        )
    return f"{item.node.name}{f' ({detail})' if detail else ''} {citations}"


def as_walked(draft: Draft, plan: NodeSet, *, missing: bool = False) -> NodeSet:
    """The plan for wording: only the steps that found something, and the broadest of those.

    With `missing`, it words an edge that is not there, and so by all the steps that were tried.
    """
    match plan:
        case plans.Follow(source, steps):
            used = steps if missing else _used_steps(draft, plan) or steps
            return broadest(
                draft.schema, replace(plan, source=as_walked(draft, source), steps=used)
            )
        case plans.Subtract(source, without):
            return plans.Subtract(as_walked(draft, source), as_walked(draft, without))
        case plans.Intersect(parts) | plans.Unite(parts):
            return replace(plan, parts=tuple(as_walked(draft, part) for part in parts))
    return plan


def _used_steps(draft: Draft, plan: plans.Follow) -> tuple[Step, ...]:
    if len(plan.steps) == 1:
        return plan.steps
    return tuple(s for s in plan.steps if len(draft.execution.keys(replace(plan, steps=(s,)))))


def _say_narrower_relations(draft: Draft, plan: NodeSet) -> None:
    """Say so where a list is worded by one relation, and some of it rests on a weaker one."""
    narrower: dict[str, None] = {}
    for stage in plans.stages(plan):
        if isinstance(stage, plans.Follow):
            used = [draft.schema.relation(step.relation) for step in _used_steps(draft, stage)]
            names = {relation.name for relation in used}
            narrower |= {repr(r.forward): None for r in used if r.parent in names and not r.refines}
    if narrower:
        draft.say(f"For some, the edge says only {listed([*narrower], 'or')}.")


def say_if_only_subtypes(draft: Draft, plan: NodeSet, *among: NodeSet) -> None:
    """Say so if only subtypes of the named disease have the edges, and it has none itself."""
    match plan:
        case plans.Follow(plans.Subtypes(plans.Start(nodes) as named)):
            own = combined("and", [*among, replace(plan, source=named)])
            if all(node.type == DISEASE for node in nodes) and not len(draft.execution.keys(own)):
                name = noun_phrase(draft.schema, named)
                draft.say(f"This is recorded only for subtypes, and not for {name} as a whole.")


def _neighbouring(draft: Draft, plan: NodeSet) -> Sequence[NodeSet]:
    """What the asker may also have meant: palliating beside treating, or procedures for drugs."""
    if not isinstance(plan, plans.Follow):
        return []
    related = ((draft.schema.relation(step.relation).see_also, step) for step in plan.steps)
    steps = {Step(name, step.reverse) for name, step in related if name}
    steps = steps.intersection(draft.schema.steps).difference(plan.steps)
    others: list[NodeSet] = [replace(plan, steps=tuple(sorted(steps)))] if steps else []
    if _is_refined(draft, plan) and not plan.negated:
        parents = (draft.schema.relation(step.relation).parent for step in plan.steps)
        broader = tuple(Step(name, plan.steps[0].reverse) for name in parents if name)
        # "What causes it?" asks for more than genes.
        if plan.type is None and plan.steps[0].reverse and _RISK_FACTORS in draft.schema.steps:
            others.append(replace(plan, steps=(_RISK_FACTORS,)))
        others += [replace(plan, negated=True), plans.Subtract(replace(plan, steps=broader), plan)]
    elif plan.actions and not np.size(draft.execution.keys(plan)):
        others.append(replace(plan, actions=()))
    elif plan.type is not None and not np.size(draft.execution.keys(plan)):
        family = draft.schema.family
        wider = {Step(name, s.reverse) for s in plan.steps for name in family(s.relation)}
        others.append(replace(plan, steps=tuple(sorted(wider)), type=None))
    return others
