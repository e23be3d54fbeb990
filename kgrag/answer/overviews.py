"""Answers about named nodes themselves: definitions, ids, overviews and comparisons."""

from __future__ import annotations

from collections.abc import Sequence

from kgrag.answer.draft import Draft
from kgrag.answer.listing import say_if_only_subtypes, say_list
from kgrag.answer.support import backwards, supported, values
from kgrag.core import plan as plans
from kgrag.core.facts import Node, Path, Step
from kgrag.core.plan import NodeSet
from kgrag.core.verbalise import describe, listed
from kgrag.plan.building import combined
from kgrag.plan.reading import Reading
from kgrag.plan.verbalise import noun, noun_phrase
from kgrag.plan.vocabulary import UNTYPED, is_planned

_PER_RELATION = 5
_SYNONYMS = {
    "is also called": ("exact", "lay", "abbreviation"),
    "is sold as": ("brand",),
    "has the looser synonyms": ("narrow", "broad", "related"),
}


def answer_overview(draft: Draft, plan: NodeSet, reading: Reading) -> None:
    """Define each named node and, unless a definition is all that is wanted, list its edges."""
    draft.entities = draft.store.nodes(draft.execution.keys(plan))
    draft.basis = "recorded"
    brief = reading.intent == "define"
    if reading.claimed_types and draft.entities[0].type != UNTYPED:
        draft.verdict = (draft.entities[0].type in reading.claimed_types) != reading.negated
    for part in _parts(plan):
        nodes = draft.store.nodes(draft.execution.keys(part))
        defined = _say_definition(draft, part, nodes) or reading.claimed_types
        if not (defined and brief):
            for step in _steps(draft, part):
                most = min(_PER_RELATION, draft.top)
                say_list(draft, plans.Follow(part, (step,)), "The graph records", most, aside=True)


def _parts(plan: NodeSet) -> Sequence[NodeSet]:
    return plan.parts if isinstance(plan, plans.Unite | plans.Intersect) else [plan]


def _say_definition(draft: Draft, part: NodeSet, nodes: Sequence[Node]) -> bool:
    if len({node.name.lower() for node in nodes}) > 1:
        say_list(draft, part, "The graph has", min(_PER_RELATION, draft.top), what="such diseases")
        return False
    node = next((node for node in nodes if node.definition), nodes[0])
    kind = draft.schema.types[node.type].words[0]
    text = f"{node.name} ({node.id}) is {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
    if node.definition:
        definition = node.definition.strip().removesuffix(".")
        text += f', defined as: "{definition}"'
    draft.say(f"{text} {draft.cite_record(node, text + '.')}.", paragraph=True)
    if not node.definition:
        draft.say("The graph holds no definition of it.")
    return bool(node.definition)


def _steps(draft: Draft, part: NodeSet) -> list[Step]:
    """The steps that leave the nodes, in the order of the schema."""
    steps = draft.schema.steps
    degrees = draft.store.degrees(draft.execution.keys(part), steps).sum(axis=0)
    order = list(draft.schema.relations)
    held = (step for step, degree in zip(steps, degrees, strict=True) if degree)
    leaving = [step for step in held if is_planned(draft.schema.relation(step.relation))]
    return sorted(leaving, key=lambda step: order.index(step.relation))


def answer_identifier(draft: Draft, plan: NodeSet, reading: Reading) -> None:
    """Give a node's ids, or judge the claim that it has one."""
    node = draft.store.nodes(draft.execution.keys(plan))[0]
    every = [id_ for id_ in (node.id, *node.xrefs) if id_ not in node.loose_xrefs]
    wanted = reading.vocabularies or [id_.partition(":")[0] for id_ in reading.claimed_ids]
    prefixes = tuple(f"{prefix.lower()}:" for prefix in wanted) or ("",)
    ids = [id_ for id_ in every if id_.lower().startswith(prefixes)]
    loose = [id_ for id_ in node.loose_xrefs if id_.lower().startswith(prefixes)]
    draft.entities, draft.basis = [node], "recorded" if ids or loose else "absent"
    if reading.claimed_ids:
        held = {id_.upper() for id_ in (*ids, *loose)}.issuperset(reading.claimed_ids)
        draft.verdict = held != reading.negated
    if ids or loose:
        kind = ("id" if ids else "cross-reference") + ("s" if len(ids or loose) > 1 else "")
        text = f"{node.name} has the {kind} {listed(ids or loose)}"
        draft.say(f"{text} {draft.cite_record(node, text + '.')}.")
    else:
        draft.say(f"The graph records no {listed(wanted, 'or')} id for {node.name}.")


def answer_synonyms(draft: Draft, plan: NodeSet) -> None:
    """Give a node's own name, and its other names in English."""
    node = draft.store.nodes(draft.execution.keys(plan))[0]
    draft.entities, draft.basis = [node], "absent"
    english = [
        s for s in node.synonyms if s.language == "en" and s.text.lower() != node.name.lower()
    ]
    for lead, kinds in _SYNONYMS.items():
        if names := [*dict.fromkeys(s.text for s in english if s.kind in kinds)]:
            shown = listed(names[: draft.top], more=max(len(names) - draft.top, 0))
            text = f"{node.name} ({node.id}) {lead} {shown}"
            draft.say(f"{text} {draft.cite_record(node, text + '.')}.")
            draft.basis = "recorded"
    if draft.basis == "absent":
        draft.say(f"The graph records no other name for {node.name} ({node.id}).")


def answer_prevalence(draft: Draft, plan: NodeSet) -> None:
    """Say how common a disease is, with what was measured and where."""
    assert isinstance(plan, plans.Follow)
    keys = draft.execution.keys(plan).tolist()
    found = supported(draft, plan, keys)
    draft.entities, draft.basis = [item.node for item in found], "recorded" if keys else "absent"
    for path in [backwards(path) for item in found for path in item.paths][: draft.top]:
        # The path starts at the disease that was named, and the figure may be a subtype's.
        own = Path(path.nodes[-2:], path.edges[-1:])
        scope = [*values(own.edges[0], "measure"), *values(own.edges[0], "region")]
        aside = f" ({', '.join(scope)})" if scope else ""
        draft.say(f"{describe(draft.schema, own)[:-1]}{aside} {draft.cite([own])}.")
    if keys:
        say_if_only_subtypes(draft, plan)
    else:
        draft.say(
            f"The graph does not record how common {noun_phrase(draft.schema, plan.source)} is."
        )


def answer_comparison(draft: Draft, plan: NodeSet) -> None:
    """Say what named nodes share and what each has alone. The entities are what they share."""
    parts = _parts(plan)
    if isinstance(plan, plans.Intersect):
        aspects, most = [parts], draft.top
    else:
        steps = [set(_steps(draft, part)) for part in parts]
        shared = [step for step in _steps(draft, parts[0]) if all(step in own for own in steps)]
        # Where two nodes stand in the hierarchy says little about how they differ.
        shared = [
            step for step in shared if draft.schema.relation(step.relation).subjects
        ] or shared
        aspects = [[plans.Follow(part, (step,)) for part in parts] for step in shared]
        most = min(_PER_RELATION, draft.top)
    found = [node for sets in aspects for node in _compare(draft, sets, most, len(aspects) > 1)]
    draft.entities = list(dict.fromkeys(found))
    draft.basis = (
        "recorded" if any(len(draft.execution.keys(s)) for a in aspects for s in a) else "absent"
    )
    if not aspects:
        named = listed([noun_phrase(draft.schema, part) for part in parts])
        draft.say(f"The graph records no relation by which {named} can be compared.")


def _compare(draft: Draft, sets: Sequence[NodeSet], most: int, aside: bool) -> list[Node]:
    both = combined("and", sets)
    shared = say_list(draft, both, "The graph records", most, aside=aside)
    if not shared:
        draft.say(f"The graph records no {noun_phrase(draft.schema, both)}.", paragraph=True)
    for own in sets if len(sets) > 1 else ():
        alone = combined("not", [own, *(other for other in sets if other != own)])
        plural = len(draft.execution.keys(alone)) > 1
        what = f"{noun_phrase(draft.schema, own, plural=plural)} alone"
        say_list(draft, alone, "It records", most, aside=True, what=what)
    return shared


def answer_more(draft: Draft, plan: NodeSet, *, fewer: bool) -> None:
    """Say which of the named nodes has more, or fewer, of something."""
    parts = _parts(plan)
    sizes = [len(draft.execution.keys(part)) for part in parts]
    best = min(sizes) if fewer else max(sizes)
    draft.basis = "recorded" if any(sizes) else "absent"
    if sizes.count(best) == 1:
        winner = parts[sizes.index(best)]
        start = next(stage for stage in plans.stages(winner) if isinstance(stage, plans.Start))
        draft.entities, draft.choice = start.nodes[:1], sizes.index(best) + 1
        amount = "fewer" if fewer else "more"
        name = noun_phrase(draft.schema, start)
        draft.say(f"The graph records {amount} {noun(draft.schema, winner)} for {name}.")
    else:
        draft.say(
            f"The graph records as many {noun(draft.schema, parts[0])} for one as for another."
        )
    for part in parts:
        if not say_list(draft, part, "It records", min(_PER_RELATION, draft.top), aside=True):
            draft.say(f"It records no {noun_phrase(draft.schema, part)}.")
