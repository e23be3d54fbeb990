"""The cheapest way to label a tree's edges with relations, given the question's cues."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from kgrag.core.plan import HIERARCHY
from kgrag.plan.costs import COSTS
from kgrag.plan.routes import Cue, Route, Routes
from kgrag.plan.sentence import Sentence
from kgrag.plan.tags import Joiner, Name
from kgrag.plan.trees import Arc, Shape, Tree
from kgrag.plan.vocabulary import Sense

_KIND_OF = Cue((Sense(HIERARCHY, subject=True),), from_source=False)


class Labeller:
    """Assigns the sentence's cues to the edges of one shape, under one typing."""

    def __init__(
        self, sentence: Sentence, routes: Routes, shape: Shape, types: Mapping[int, str]
    ) -> None:
        self._sentence, self._routes, self._shape, self._types = sentence, routes, shape, types
        self._arcs: dict[tuple[int, tuple[int, ...]], Arc | None] = {}

    def cheapest(self) -> Tree | None:
        """The cheapest labelling, if the types allow any."""
        cues = self._sentence.cues
        trees = []
        for choice in product(*map(self._places_for, cues)):
            given = dict(zip(cues, choice, strict=True))
            if (arcs := self._label({at: child for at, (child, _) in given.items()})) is not None:
                cost = sum(arc.cost for arc in arcs.values()) + sum(cost for _, cost in choice)
                unread = tuple(at for at, (child, cost) in given.items() if child is None and cost)
                trees.append(Tree(self._shape, self._types, arcs, unread, cost))
        return min(trees, key=lambda tree: tree.cost, default=None)

    def _places_for(self, at: int) -> list[tuple[int | None, float]]:
        """The children whose edges a cue may label, with the cost of each and of none."""
        places: list[tuple[int | None, float]] = [
            (child, cost)
            for child, cost in self._reachable(at)
            if self._cued(child, (at,)) is not None
        ]
        return [*places, (None, self._unread_cost(at))]

    def _unread_cost(self, at: int) -> float:
        tag = self._sentence[at]
        if tag.soft or (tag.types and at in self._types):
            return 0.0
        if tag.has("vague"):
            return COSTS.unread_vague
        weak = at in self._types or not any(sense.outright or sense.nearest for sense in tag.senses)
        return COSTS.unread_hint if weak else COSTS.unread_word

    def _reachable(self, at: int) -> Iterator[tuple[int, float]]:
        """The edges that a cue stands near enough to, with nothing foreign in between."""
        shape = self._shape
        for child, parent in shape.parents.items():
            if self._is_system(child):
                continue
            if at in self._types:
                if at in (child, parent):
                    yield child, 0.0
                continue
            if min(shape.subtree(child)) < at < child:
                continue  # What narrows a noun does not come before that noun's own verb.
            low, high = sorted((at, child))
            between = {n for n in shape.nodes if low < n < high} - shape.subtree(child)
            ahead = self._sentence.marks_between(at, min(shape.subtree(child)))
            if at < child and not between and ahead & {"and", "or"}:
                continue  # In "treat zorbitis and cause nausea", nausea is not what is treated.
            stranded = at > max(shape.nodes) or len(shape.children(parent)) == 1
            describes = parent == at + 1 and self._sentence[parent].senses  # "close relatives"
            if not between:
                yield child, 0.0
            elif between == {parent} and stranded and not describes:
                yield child, COSTS.cue_past_parent

    def _label(self, given: Mapping[int, int | None]) -> dict[int, Arc] | None:
        cues = {c: tuple(at for at in given if given[at] == c) for c in self._shape.parents}
        arcs = {}
        for child, own in cues.items():
            if self._is_system(child):
                arc = self._kind_of(child)
            elif any(self._sentence[at].content for at in own):
                arc = self._cued(child, own)
            else:
                arc = self._uncued(child, cues)
            if arc is None:
                return None
            arcs[child] = arc
        related = {self._shape.parents[c] for c, arc in arcs.items() if arc.route.legs}
        return arcs if related == set(self._types) else None

    def _cued(self, child: int, cues: tuple[int, ...]) -> Arc | None:
        if (child, cues) not in self._arcs:
            self._arcs[child, cues] = self._arc(child, cues, child)
        return self._arcs[child, cues]

    def _arc(self, child: int, places: tuple[int, ...], seen_from: int) -> Arc | None:
        """The child's arc by some cues, which read as they do for the child `seen_from`."""
        sentence, parent = self._sentence, self._shape.parents[child]
        cues = {at: sentence.cue(at, seen_from, parent) for at in places}
        branches: list[tuple[Joiner, tuple[Cue, ...]]] = [("and", tuple(cues.values()))]
        for at in places:
            for joiner, tag in sentence[at].branches:
                other = cues | {at: sentence.cue(at, seen_from, parent, tag)}
                branches.append((joiner, tuple(other.values())))
        arc = self._by_cues(child, branches)
        if arc is None:
            return None
        verbs = [at for at in places if sentence[at].content and not sentence.is_noun(at)]
        apart = verbs and any(verbs[0] < at < verbs[-1] for at in sentence.nouns if at not in verbs)
        spoken = any(sentence[at].content for at in places)
        relations = {step.relation for step in arc.route.legs[0].steps}
        said = (sense for at in places for sense in sentence[at].senses)
        outright = any(sense.outright and sense.relation in relations for sense in said)
        loops = not sentence[child].names and self._types[child] == self._types[parent]
        if loops and not outright:
            return None  # "Drugs associated with drug-induced rash" asks for no similar drugs.
        cost = arc.cost + COSTS.cues_apart * bool(apart)
        return arc._replace(cost=cost, cues=places, spoken=spoken)

    def _by_cues(
        self, child: int, branches: Sequence[tuple[Joiner, tuple[Cue, ...]]]
    ) -> Arc | None:
        target = self._types[self._shape.parents[child]]
        members, costs = [], []
        for kinds in self._kinds(child):
            routes = []
            for joiner, cues in branches:
                found = [(self._routes.between(k, target, cues), c) for k, c in kinds.items()]
                priced = [replace(route, cost=route.cost + cost) for route, cost in found if route]
                if not priced:
                    return None
                routes.append((joiner, min(priced, key=lambda route: route.cost)))
            members.append(tuple(routes))
            costs.append(max(route.cost for _, route in routes))
        return Arc(tuple(members), max(costs), guessed=any(m[0][1].guessed for m in members))

    def _kinds(self, child: int) -> list[Mapping[str, float]]:
        names: Sequence[Name] = self._sentence[child].names
        return [name.types for name in names] or [{self._types[child]: 0.0}]

    def _uncued(self, child: int, cues: Mapping[int, tuple[int, ...]]) -> Arc | None:
        """The arc of a child with no cue of its own: by another's cue, or by its type alone."""
        sentence = self._sentence
        lead = self._lead(child)
        offered = "comma" in lead and sentence[child].joiner == "or"  # "Which is it, A or B?"
        # "Which of these drugs (A, B, C)…", "Of A, B and C, which…"
        listed = sentence[child - 1].has("bracket") or (child == 1 and sentence[0].has("owner"))
        offered |= listed and len(sentence[child].names) > 1 and not lead & {"both", "either"}
        if (offered or lead & {"except", "among"}) and (arc := self._itself(child, 0.0)):
            return arc
        arcs = [self._borrowed(child, cues), self._unspoken(child, lead, cues)]
        if "not" in lead:
            arcs.append(self._itself(child, COSTS.not_itself))
        if sentence[child].names and sentence[child - 1].has("wh", "indefinite", "count"):
            arcs.append(self._kind_of(child))
        return min(filter(None, arcs), key=lambda arc: arc.cost, default=None)

    def _is_system(self, child: int) -> bool:
        """Whether a child and its parent are as in "eye problems"."""
        system = any(name.system for name in self._sentence[child].names)
        return system and self._shape.parents[child] == child + 1

    def _kind_of(self, child: int) -> Arc | None:
        arc = self._by_cues(child, [("and", (_KIND_OF,))])
        return arc and arc._replace(spoken=True)

    def _lead(self, child: int) -> set[str]:
        """The marks of the words that lead up to a child, from the last node or verb."""
        tags = self._sentence.tags
        previous, first = self._shape.previous(child)
        verbs = [at for at in range(previous + 1, first) if tags[at].content and not tags[at].noun]
        start = max([previous, *verbs])
        return self._sentence.marks_between(start - (start == self._sentence.opener >= 0), first)

    def _itself(self, child: int, cost: float) -> Arc | None:
        """The arc of "other than imatinib", which names nodes of the result itself."""
        kind = self._types[self._shape.parents[child]]
        if not self._sentence[child].names or any(kind not in k for k in self._kinds(child)):
            return None
        return Arc(
            tuple((("and", Route(kind, (), 0.0)),) for _ in self._kinds(child)), cost, spoken=True
        )

    def _borrowed(self, child: int, cues: Mapping[int, tuple[int, ...]]) -> Arc | None:
        """The arc by a sibling's cues ("bind A but not B"), or by a noun's ("share a target")."""
        sentence, parent = self._sentence, self._shape.parents[child]
        lenders: list[tuple[tuple[int, ...], int]] = []
        for sibling in sorted(self._shape.children(parent), key=lambda s: (abs(s - child), s)):
            marks = self._lead(max(child, sibling))
            joined = not marks.isdisjoint(("and", "or", "not", "relative", "compare"))
            # An earlier name shares only a verb that follows both: "A but not B binds it".
            reach = [at for at in cues[sibling] if sibling < child or at > sibling]
            if joined and any(sentence[at].content for at in reach):
                lenders.append((cues[sibling], sibling))
        if "other" in sentence.marks and sentence[child].cue:
            lenders.append(((child,), child))
        if "other" in sentence.marks and parent != self._shape.root and sentence[parent].cue:
            lenders.append(((parent,), child))
        for places, lender in lenders:
            if arc := self._arc(child, places, lender):
                return arc._replace(cost=arc.cost + COSTS.ellipsis, cues=())
        return None

    def _unspoken(
        self, child: int, lead: set[str], cues: Mapping[int, tuple[int, ...]]
    ) -> Arc | None:
        """The arc by the two types, unless the child is a circumstance: "in pregnancy"."""
        arc = self._cued(child, cues[child])
        if arc is None:
            return None
        # Two links of a chain may be joined without a word, but not also through a third type.
        if not self._sentence[child].names and len(arc.route.legs) > 1:
            return None
        steps = [step for branches in arc.routes for step in branches[0][1].legs[0].steps]
        arc = arc._replace(guessed=arc.guessed or not all(map(self._routes.is_implied, steps)))
        if self._is_anchored(child):
            return arc
        predicate = not lead.isdisjoint(("auxiliary", "have", "and", "or", "not", "compare"))
        previous, sentence = self._shape.previous(child)[0], self._sentence
        parallel = predicate and sentence[previous - 1].text == sentence[child - 1].text
        if "circumstance" in lead and "auxiliary" not in lead and not parallel:
            return None
        # Before a question that has a cue of its own, a name only sets the scene.
        cued = any(self._sentence[at].content for own in cues.values() for at in own)
        if child < self._shape.parents[child] and (cued or not predicate):
            return None
        return arc._replace(guessed=arc.guessed or not predicate)

    def _is_anchored(self, child: int) -> bool:
        """Whether a child stands next to its parent, or is all that narrows it."""
        shape, parent = self._shape, self._shape.parents[child]
        if len(shape.children(parent)) == 1:
            return True
        if self._sentence[parent].names and "circumstance" in self._lead(child):
            return False
        if child < parent:
            return all(tag.has("article") for tag in self._sentence.tags[child + 1 : parent])
        return shape.previous(child)[0] == parent
