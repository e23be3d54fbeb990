"""Plans in words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from kgrag.core import plan as plans
from kgrag.core.facts import Node, Step
from kgrag.core.plan import NodeSet, Plan
from kgrag.core.schema import Schema, plain_verb
from kgrag.core.verbalise import listed

_NAMES_SHOWN = 3
_ROLE = re.compile(r"(not )?(?:an?|the) ((?:(?!o[rf] )\w+ )*?\w+)( (?:of|for)(?: .* of)?)")
_PREDICATED_ROLE = re.compile(r'(?:is an?|is the|are) ((?:(?!with )\w+ ){1,3}?of [^"].*)')


def names(nodes: Sequence[Node]) -> str:
    """Some nodes in few words. Those named after the first, as its subtypes are, go unsaid."""
    distinct = list(dict.fromkeys(node.name for node in nodes))
    if len(distinct) > 1 and all(n.lower().startswith(distinct[0].lower()[:8]) for n in distinct):
        return distinct[0] if _is_stem(distinct) else _shortened(distinct)
    return _shortened(distinct) or "nothing"


def _is_stem(distinct: Sequence[str]) -> bool:
    return all(len(name) >= len(distinct[0]) for name in distinct) and not distinct[0][-1].isdigit()


def _shortened(distinct: Sequence[str]) -> str:
    return listed(distinct[:_NAMES_SHOWN], "or", more=max(len(distinct) - _NAMES_SHOWN, 0))


def result_types(schema: Schema, plan: Plan) -> set[str]:
    """The types that the plan's nodes can have."""
    match plan:
        case plans.Start(nodes):
            return {node.type for node in nodes}
        case plans.Follow(source, steps, kind):
            starts = result_types(schema, source)
            ends = {end for step in steps for start, end in schema.ends(step) if start in starts}
            return ends if kind is None else {kind}
        case plans.Intersect(parts):
            return set.intersection(*(result_types(schema, part) for part in parts))
        case plans.Unite(parts):
            return set().union(*(result_types(schema, part) for part in parts))
    return result_types(schema, plan.source)


def noun(schema: Schema, plan: Plan, *, plural: bool = True) -> str:
    """The word for the plan's nodes."""
    kinds = [schema.types[kind] for kind in sorted(result_types(schema, plan))]
    words = [kind.plural if plural else kind.words[0] for kind in kinds]
    return listed(words, "or") if 0 < len(words) < 3 else "nodes" if plural else "node"


def noun_phrase(schema: Schema, plan: NodeSet, *, plural: bool = True) -> str:
    """The plan's nodes in words: "genes that are associated with Marfan syndrome"."""
    match plan:
        case plans.Start(nodes):
            return names(nodes)
        case plans.Subtypes(source):
            return noun_phrase(schema, source)
        case plans.Subtract(plans.Subtypes(source), without) if source == without:
            return f"{'subtypes' if plural else 'subtype'} of {noun_phrase(schema, source)}"
    clause = predicate(schema, plan, plural=plural)
    simple = isinstance(plan, plans.Follow) and len(plan.steps) == 1 and not plan.negated
    # "Features of X" reads better than "phenotypes that are features of X".
    if simple and (role := _PREDICATED_ROLE.fullmatch(clause)):
        return role[1]
    return f"{noun(schema, plan, plural=plural)} that {clause}"


def broadest(schema: Schema, plan: NodeSet) -> NodeSet:
    """The plan without those steps of its last hop whose parent relation is also there."""
    if not isinstance(plan, plans.Follow):
        return plan
    said = {step.relation for step in plan.steps}
    kept = (step for step in plan.steps if schema.relation(step.relation).parent not in said)
    return replace(plan, steps=tuple(kept))


def predicate(schema: Schema, plan: NodeSet, *, plural: bool = False) -> str:
    """What holds of the plan's nodes: "is associated with Marfan syndrome"."""
    match plan:
        case plans.Follow(source, steps, _, negated):
            verbs = [_verb(schema, step, negated, plural) for step in steps]
            if not isinstance(source, plans.Start | plans.Subtypes):
                verbs = list(map(_before_a_set, verbs))
            said = listed(list(dict.fromkeys(verbs)), "or")
            return f"{said} {noun_phrase(schema, source)}{_action(plan)}"
        case plans.Intersect(parts) | plans.Unite(parts):
            return _joined(schema, parts, isinstance(plan, plans.Intersect), plural)
        case plans.Subtract(source, without) if source != plans.Subtypes(without):
            kept = predicate(schema, source, plural=plural)
            if isinstance(without, plans.Start | plans.Subtypes):
                return f"{kept}, other than {noun_phrase(schema, without)}"
            return f"{kept}, leaving out {noun_phrase(schema, without)}"
        case plans.Subtract():
            return f"{'are' if plural else 'is a'} {noun_phrase(schema, plan, plural=plural)}"
    return f"{'are' if plural else 'is'} {noun_phrase(schema, plan)}"


def _action(plan: plans.Follow) -> str:
    acts = plan.actions and any(step.relation == plans.BINDS for step in plan.steps)
    return f" (as {listed(plan.actions[:2], 'or')})" if acts else ""


def _joined(schema: Schema, parts: Sequence[NodeSet], every: bool, plural: bool) -> str:
    word = "and" if every else "or"
    follows = [part for part in parts if isinstance(part, plans.Follow)]
    if len(follows) == len(parts) and len({(f.steps, f.negated, f.actions) for f in follows}) == 1:
        verbs = [_verb(schema, step, follows[0].negated, plural) for step in follows[0].steps]
        sources = [noun_phrase(schema, follow.source) for follow in follows]
        lead = "" if not every else "both " if len(parts) == 2 else "all of "
        if every and (role := re.fullmatch(r"(.* )(the (?!.* of$).*[^s])", verbs[-1])):
            verbs[-1], lead = role[1].strip(), f"{lead}{role[2]}s "
        return f"{listed(verbs, 'or')} {lead}{listed(sources, word)}{_action(follows[0])}"
    return f" {word} ".join(predicate(schema, part, plural=plural) for part in parts)


def _before_a_set(verb: str) -> str:
    """A verb's words before "genes that...", where they are written for a name."""
    verb = re.sub(r"\b(with|in|to) the (?!.* of$).*", r"\1", verb)
    return re.sub(r"\bthe (?!.* (?:of|by)$)(.*)", r"a \1 among", verb)


def _verb(schema: Schema, step: Step, negated: bool, plural: bool) -> str:
    """The words from a step's target back to its source."""
    reverse = not step.reverse and not schema.relation(step.relation).symmetric
    words = schema.relation(step.relation).wording(reverse=reverse, negated=negated)
    if not plural:
        return words
    first, _, rest = words.partition(" ")
    if first == "is":
        role = _ROLE.fullmatch(rest)
        return f"are {role[1] or ''}{role[2]}s{role[3]}" if role else f"are {rest}"
    return f"{'do' if first == 'does' else plain_verb(first) or first} {rest}".strip()


def steps_in_words(schema: Schema, plan: Plan) -> list[tuple[Plan, str]]:
    """Each stage of the plan with its sentence. They refer to each other by number, from 1."""
    stages = plans.stages(plan)
    numbers = {stage: f"({number})" for number, stage in enumerate(stages, 1)}
    return [(stage, _step(schema, stage, numbers)) for stage in stages]


def _step(schema: Schema, plan: Plan, numbers: dict[Plan, str]) -> str:
    used = [numbers[earlier] for earlier in plans.inputs(plan)]
    match plan:
        case plans.Start(nodes):
            shown = [f"{node.name} ({node.id})" for node in nodes[:_NAMES_SHOWN]]
            return f"Start at {listed(shown, more=len(nodes) - len(shown)) or 'no node'}."
        case plans.Follow(_, steps, _, negated):
            verbs = listed([_verb(schema, step, negated, True) for step in steps], "or")
            return f"Find the {noun(schema, plan)} that {verbs} {used[0]}{_action(plan)}."
        case plans.Subtypes():
            return f"Add every subtype of {used[0]}."
        case plans.Intersect():
            return f"Keep what is in {listed(used)} alike."
        case plans.Unite():
            return f"Take what is in {listed(used, 'or')}."
        case plans.Subtract():
            return f"Take {used[0]} without {used[1]}."
        case plans.Count():
            return f"Count {used[0]}."
        case plans.Test(_, negated):
            return f"Test whether {used[0]} {'is empty' if negated else 'has any node'}."
        case plans.Choose(_, _, negated):
            place = "not in" if negated else "in"
            return f"Choose which of {listed(used[1:], 'or')} is {place} {used[0]}."
        case plans.RankPaths(_, _, relation, kind, hops):
            goal = used[1] if len(used) > 1 else schema.types[kind].plural if kind else "any node"
            purpose = f", to predict {relation!r}" if relation else ""
            return f"Rank the paths of up to {hops} hops from {used[0]} to {goal}{purpose}."
