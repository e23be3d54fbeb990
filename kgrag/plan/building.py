"""From a question's tree to its Plan."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from kgrag.core import plan as plans
from kgrag.core.facts import Step
from kgrag.core.plan import HIERARCHY, NodeSet
from kgrag.graph.execution import Execution
from kgrag.graph.hierarchy import DOWN
from kgrag.graph.store import Store
from kgrag.plan.routes import Leg, Route
from kgrag.plan.rules import DRUG, rules
from kgrag.plan.sentence import Sentence
from kgrag.plan.starts import Starts
from kgrag.plan.tags import Joiner, Name, content_after
from kgrag.plan.trees import Branches, Shape, Tree
from kgrag.plan.vocabulary import UNTYPED
from kgrag.statements.relations import relation_table


class Builder:
    """Builds the plans of one tree. `starts` gathers what the reader must be told."""

    def __init__(self, store: Store, sentence: Sentence, tree: Tree) -> None:
        self._schema, self._sentence, self._tree = store.schema, sentence, tree
        self._store, self._shape = store, tree.shape
        self._negated = _denials(sentence, tree)
        self.starts = Starts(store)

    def listing(self) -> NodeSet:
        """The nodes that the root stands for."""
        return self._limited(self._shape.root)

    def test(self) -> plans.Test:
        """Whether the statement holds, or whether there is any such node."""
        source, negated = self.condition()
        root = self._sentence[self._shape.root]
        negated ^= self._negated[self._shape.root]
        if not root.names:
            return plans.Test(self.listing() if self.among() else source, negated)
        kind = self._tree.types[self._shape.root]
        if len(root.names) > 1 and root.joiner == "and":
            each = [self.starts.alone(name, kind) for name in root.names]
            return plans.Test(plans.Subtract(combined("or", each), source), not negated)
        subjects = combined("or", [self._subject(name, kind) for name in root.names])
        return plans.Test(plans.Intersect((subjects, source)), negated)

    def condition(self) -> tuple[NodeSet, bool]:
        """The set that the root must be in, and whether that is negated."""
        wanted, unwanted = self._constraints(self._shape.root)
        if wanted:
            return self._variable(self._shape.root), False
        return combined("or", unwanted), True

    def each(self) -> list[NodeSet]:
        """The root's nodes for each name in turn, for a comparison."""
        return [
            self._reach(child, name, branches)
            for child in self._shape.children(self._shape.root)
            for name, branches in self._members(child)
        ]

    def among(self) -> Sequence[Name]:
        """The names in "which of A, B and C", from which the answer is to be chosen."""
        children = [
            child for child in self._shape.children(self._shape.root) if self._limits(child)
        ]
        return [name for child in children for name in self._sentence[child].names]

    def set_aside(self) -> list[int]:
        """The places of the names that "else" refers to: "I tried *X*. What else treats it?"."""
        sentence, root = self._sentence, self._shape.root
        if "other" not in sentence.marks or sentence[root].names:
            return []
        kind = self._tree.types[root]
        return [at for at in self._tree.unread if any(kind in n.types for n in sentence[at].names)]

    def _limits(self, child: int) -> bool:
        return not self._tree.arcs[child].route.legs and not self._negated[child]

    def _subject(self, name: Name, kind: str) -> NodeSet:
        arcs = (self._tree.arcs[child] for child in self._shape.children(self._shape.root))
        routes = [route for arc in arcs for _, route in arc.routes[0] if route.legs]
        steps = [self._schema.opposite(step) for route in routes for step in route.legs[-1].steps]
        if any(step.relation == HIERARCHY for step in steps):
            return self.starts.alone(name, kind)
        return self.starts.with_subtypes(name, kind, steps)

    def _limited(self, node: int) -> NodeSet:
        limits = [self._through(c, False) for c in self._shape.children(node) if self._limits(c)]
        return combined("and", [self._variable(node), *limits])

    def _variable(self, node: int) -> NodeSet:
        wanted, unwanted = self._constraints(node)
        if not wanted:
            return self._recorded_absent(unwanted)
        found = combined("and", wanted)
        if "other" in self._sentence.marks and node == self._shape.root:
            unwanted += self._named_of_type(self._tree.types[node])
        return plans.Subtract(found, combined("or", unwanted)) if unwanted else found

    def _named_of_type(self, kind: str) -> list[NodeSet]:
        """The named nodes that a chain can lead back to: "which drugs share a target with X?"."""
        inner = [at for at, parent in self._shape.parents.items() if parent != self._shape.root]
        places = [*inner, *self.set_aside()]
        names = [name for at in places for name in self._sentence[at].names if kind in name.types]
        if self._sentence[self._shape.root].names:
            return []
        return [self.starts.alone(name, kind) for name in names]

    def _recorded_absent(self, unwanted: Sequence[NodeSet]) -> NodeSet:
        """With nothing to subtract from, only negative edges can answer."""
        self.starts.warnings.append(
            "Only what the sources record as absent is listed. A missing edge does not show "
            "that a relation is absent."
        )
        return combined("and", [by_negative_edges(part) for part in unwanted])

    def _constraints(self, node: int) -> tuple[list[NodeSet], list[NodeSet]]:
        """The sets that a node must be in, and those that it must not be in."""
        runs: list[tuple[bool, list[NodeSet]]] = []
        children = [child for child in self._shape.children(node) if not self._limits(child)]
        for child in children:
            marks = self._sentence.marks_between(*self._shape.previous(child))
            pooled = "union" in self._sentence.marks and not self._negated[child]
            if runs and (pooled or ("or" in marks and "and" not in marks)):
                runs[-1][1].append(self._through(child, runs[-1][0]))
            else:
                denied = self._negated[child]
                runs.append((denied, [self._through(child, denied and len(children) > 1)]))
        return (
            [combined("or", parts) for denied, parts in runs if not denied],
            [combined("or", parts) for denied, parts in runs if denied],
        )

    def _members(self, child: int) -> list[tuple[Name | None, Branches]]:
        names: Sequence[Name | None] = self._sentence[child].names or [None]
        return list(zip(names, self._tree.arcs[child].routes, strict=True))

    def _through(self, child: int, subtracted: bool) -> NodeSet:
        """The nodes that a child leads to. "But not A and B" rules out each of them."""
        tag, arc = self._sentence[child], self._tree.arcs[child]
        parts = [self._reach(child, name, branches) for name, branches in self._members(child)]
        itself = not arc.route.legs
        either = itself or (subtracted and "both" not in self._sentence.lead(child))
        return combined("or" if either else tag.joiner, parts)

    def _reach(self, child: int, name: Name | None, branches: Branches) -> NodeSet:
        found = self._follow(child, name, branches[0][1])
        for joiner, route in branches[1:]:
            found = combined(joiner, [found, self._follow(child, name, route)])
        return found

    def _follow(self, child: int, name: Name | None, route: Route) -> NodeSet:
        self._explain(child, route)
        legs = list(route.legs)
        if name is None:
            found = self._limited(child)
        elif not legs or (legs[0].steps == (DOWN,) and self._is_any_kind(child)):
            return self.starts.with_subtypes(name, route.source)
        elif legs[0].steps == (DOWN,):
            return self.starts.subtypes(name, route.source)
        else:
            found = self.starts.with_subtypes(name, route.source, legs[0].steps)
        if route.wrong_way and self._is_literal(child):
            legs = [
                leg._replace(steps=tuple(map(self._schema.opposite, leg.steps))) for leg in legs
            ]
        for leg in legs[:-1]:
            found = self._hop(child, found, leg, leg.type)
        # "What does it treat?" asks for whatever the relation leads to.
        parent = self._sentence[self._shape.parents[child]]
        typed = parent.types or parent.names or legs[-1].steps[0].relation == HIERARCHY
        return self._hop(child, found, legs[-1], legs[-1].type if typed else None)

    def _hop(self, child: int, source: NodeSet, leg: Leg, kind: str | None) -> plans.Follow:
        """One leg, by the narrower relation that its cue names wherever the graph records that."""
        steps = self._stated(leg.steps)
        narrower = {Step(leg.narrower or "", step.reverse) for step in steps}
        refined = tuple(narrower.intersection(self._schema.steps))
        if leg.actions:
            return plans.Follow(source, steps + refined, kind, actions=leg.actions)
        typed = plans.Follow(source, refined, kind)
        either = plans.Unite((typed, replace(typed, negated=True)))
        if refined and len(Execution(self._store).keys(either)):
            return typed
        if leg.narrower:
            self.starts.notes += filter(
                None, (relation_table().caveats.get(s.relation) for s in steps)
            )
        return plans.Follow(source, steps, kind)

    def _stated(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """The steps for a yes/no question: without co-occurrence, unless there is no other."""
        stating = [s for s in steps if not self._schema.relation(s.relation).co_occurrence]
        return tuple(stating) if stating and self._sentence[self._shape.root].names else steps

    def _is_any_kind(self, child: int) -> bool:
        """Whether a name counts among its own kinds: "what kind of *rash* does it cause?"."""
        parent = self._shape.parents[child]
        return parent in self._tree.arcs[child].cues and len(self._shape.children(parent)) > 1

    def _is_literal(self, child: int) -> bool:
        """Whether a statement's direction is beyond doubt, as in "epilepsy treats valproate"."""
        low, high = sorted((child, self._shape.parents[child]))
        cues = [at for at in self._tree.arcs[child].cues if self._sentence[at].content]
        named = self._sentence[low].names and self._sentence[high].names
        return bool(named) and len(cues) == 1 and low < cues[0] < high

    def _is_wordless(self, child: int) -> bool:
        """Whether a drug only stands beside another name: "ibuprofen pregnancy"."""
        sentence, arc = self._sentence, self._tree.arcs[child]
        parent = self._shape.parents[child]
        named = sentence[child].names and sentence[parent].names and arc.route.legs
        said = arc.cues or arc.spoken or sentence.nouns or "indefinite" in sentence.marks
        return bool(named) and not said and DRUG in (arc.route.source, self._tree.types[parent])

    def _explain(self, child: int, route: Route) -> None:
        types, sentence = self._schema.types, self._sentence
        if route.nearest:
            tags = (sentence[at] for at in self._tree.arcs[child].cues)
            cues = [tag.text for tag in tags if any(sense.nearest for sense in tag.senses)]
            relations = [self._schema.relation(step.relation) for step in route.legs[0].steps]
            relation = min(relations, key=lambda relation: relation.parent is not None)
            self.starts.warnings.append(
                f"The graph has no relation for {' '.join(cues)!r}. This answer is for the "
                f"nearest that it records, {relation.forward!r}, which says less."
            )
        if self._is_wordless(child):
            relation = self._schema.relation(route.legs[0].steps[0].relation)
            wording = self._schema.relation(relation.parent or relation.name).forward
            self.starts.warnings.append(
                f"The question names no relation, and was read as asking for {wording!r}."
            )
        said = " ".join(tag.text for tag in sentence.tags)
        steps = (step for leg in route.legs for step in leg.steps)
        if not sentence[self._shape.root].names:
            self.starts.warnings += filter(None, (_assumption(s.relation, said) for s in steps))
        if len(route.legs) > 1 and not types[route.legs[0].type].stands_for:
            one, through, other = (
                types[k].plural for k in (route.source, *(leg.type for leg in route.legs))
            )
            self.starts.notes.append(f"The graph joins {one} to {other} only through {through}.")
            if route.detour:
                self.starts.warnings.append(
                    f"The question does not name {through}, and this list is reached through them."
                )
        parent = self._shape.parents[child]
        noun = sentence[parent]
        untyped = self._tree.types[parent] == UNTYPED and UNTYPED not in noun.types
        if noun.types and untyped and parent not in self._tree.arcs[child].cues:
            self.starts.notes.append(
                f"These nodes have no types in the graph, so {noun.text!r} did not narrow them."
            )


def combined(joiner: Joiner, parts: Sequence[NodeSet]) -> NodeSet:
    """The parts as one set. With "not", the first less the others."""
    parts = list(dict.fromkeys(parts))
    if len(parts) == 1:
        return parts[0]
    if joiner == "not":
        return plans.Subtract(parts[0], combined("or", parts[1:]))
    kind = plans.Intersect if joiner == "and" else plans.Unite
    return kind(
        tuple(p for part in parts for p in (part.parts if isinstance(part, kind) else [part]))
    )


def by_negative_edges(plan: NodeSet) -> NodeSet:
    """The same set by negative edges. That a subtype is absent says nothing of its parent."""
    match plan:
        case plans.Follow(plans.Subtypes(source)):
            return replace(plan, source=source, negated=True)
        case plans.Follow():
            return replace(plan, negated=True)
        case plans.Intersect(parts) | plans.Unite(parts):
            return plans.Intersect(tuple(map(by_negative_edges, parts)))
    return plans.Start(())


def _assumption(relation: str, words: str) -> str | None:
    """The warning, if any, that these words may mean more than the relation does."""
    entry = rules().assumptions.get(relation)
    if entry is None or re.search(rf"\b({'|'.join(entry.words)})", words, re.IGNORECASE):
        return None
    return entry.say


def _denials(sentence: Sentence, tree: Tree) -> dict[int, bool]:
    """Whether each node's edge is denied. A "not" bears on the next cue or node, else the last."""
    shape = tree.shape
    owners = {at: child for child, arc in tree.arcs.items() for at in arc.cues}
    owners = {at: child for at, child in owners.items() if at not in tree.types}
    owners |= {child: child for child in shape.parents}
    denied = dict.fromkeys(shape.nodes, False)
    for at, tag in enumerate(sentence.tags):
        if tag.has("not"):
            place = min((place for place in owners if place > at), default=max(owners))
            if _in_scope(sentence, tree, at, place):
                denied[_clause(shape, owners[place], at)] ^= True
    return denied


def _in_scope(sentence: Sentence, tree: Tree, at: int, place: int) -> bool:
    """Whether a "not" bears on a place, and not on words that the tree leaves out."""
    if at == sentence.opener + 1 and sentence[at].text.lower() in ("n't", "n’t"):
        return sentence.form != "yes_no"  # "Isn't it so?" asks whether it is.
    if at not in sentence.asking and "stop" in sentence.marks_between(at, place):
        return False
    after = content_after(sentence.tags, at)
    if sentence[after].unknown:
        return sentence[after].text.lower().endswith("ly") and place > at
    return after not in tree.unread or after in tree.types


def _clause(shape: Shape, child: int, at: int) -> int:
    """The highest node that follows the "not" with its whole subtree: "not bind *AD* genes"."""
    while (parent := shape.parents[child]) > at and parent != shape.root:
        child = parent
    return child
