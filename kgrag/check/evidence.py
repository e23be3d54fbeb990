"""The edges that statements are held against, and the search of a graph for them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from kgrag.check.verdict import EXAMPLES
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node, Path, Step
from kgrag.core.schema import Schema
from kgrag.core.verbalise import cite
from kgrag.graph.hierarchy import DOWN, UP, Families, Lineage, walks
from kgrag.graph.store import Keys, Link, Store, fetch_paths, keys_of
from kgrag.statements.tags import PATH, SAME
from kgrag.text.tokens import token_texts

_MOST_SUBTYPES = 500
_MOST_WAYS = 12  # Some may prove to be model-written, or mere co-occurrence.


class FoundEdge(NamedTuple):
    """An edge as it leads from one node to another, and the evidence that shows it.

    `subtype` is the node that the edge really has, where it was a broader one that was named.
    """

    step: Step
    edge: Edge | None
    target: Node
    citations: tuple[str, ...]
    subtype: Node | None = None

    @property
    def negated(self) -> bool:
        """Whether the edge says that the relation does not hold."""
        return self.edge is not None and self.edge.negated

    @property
    def mined(self) -> bool:
        """Whether the edge was mined from text."""
        return self.edge is not None and self.edge.origin == "mined"

    @property
    def drafted(self) -> bool:
        """Whether a model wrote the edge."""
        return self.edge is not None and self.edge.origin == "drafted"

    @property
    def share(self) -> float | None:
        """In what share of patients the edge holds, if that is recorded."""
        share = self.edge.qualifiers.get("frequency") if self.edge else None
        return share if isinstance(share, int | float) else None


class EdgeEvidence:
    """A result's evidence or, if there is none given, whatever the graph turns out to hold."""

    def __init__(
        self, schema: Schema, search: EdgeSearch, given: Iterable[Evidence] | None
    ) -> None:
        self._schema, self.search = schema, search
        self.from_graph = given is None
        self.evidence: dict[str, Evidence] = {}
        self._leaving: dict[str, list[FoundEdge]] = defaultdict(list)
        self._known: set[frozenset[Edge | Node]] = set()
        self._gathered: tuple[set[Node], set[Node]] = set(), set()
        for evidence in given or ():
            self._index(evidence)

    def whole_graph(self) -> EdgeEvidence:
        """EdgeEvidence that are not limited to a result's evidence."""
        return self if self.from_graph else EdgeEvidence(self._schema, self.search, None)

    def gather(self, left: Sequence[Node], right: Sequence[Node]) -> None:
        """Fetch every edge between two lists of nodes at once, so that `direct` need not."""
        if self.from_graph:
            self._add(self.search.between(left, right))
            self._gathered = set(left), set(right)

    def direct(self, left: Sequence[Node], right: Sequence[Node]) -> list[FoundEdge]:
        """Every edge from one of `left` to one of `right`, and what else joins the two."""
        if not (self._gathered[0].issuperset(left) and self._gathered[1].issuperset(right)):
            self.gather(left, right)
        found = [edge for node in left for edge in self._leaving[node.id] if edge.target in right]
        found += [FoundEdge(SAME, None, node, self.about(node)) for node in left if node in right]
        return found if self.from_graph else [*found, *self._on_one_path(left, right)]

    def neighbours(self, nodes: Sequence[Node]) -> Iterator[Node]:
        """Where the edges that are in hand lead from these nodes."""
        return (found.target for node in nodes for found in self._leaving[node.id])

    def implied(
        self, left: Sequence[Node], steps: Collection[Step], right: Sequence[Node]
    ) -> list[FoundEdge]:
        """The edges of a subtype that hold for the broader node that was named."""
        backward = [self._schema.opposite(step) for step in steps if step not in (SAME, PATH)]
        turned = [
            found._replace(step=self._schema.opposite(found.step))
            for found in self._upward(right, backward, left)
        ]
        return [*self._upward(left, steps, right), *turned]

    def leaving(
        self, left: Sequence[Node], steps: Collection[Step], types: Collection[str]
    ) -> tuple[int, list[FoundEdge]]:
        """How many nodes the steps lead to in the graph, and the evidence for some of them."""
        count, examples = self.search.leaving(left, steps, types)
        if self.from_graph:
            self._add(examples)
        return count, [
            found
            for node in (*left, *self.search.numbered_subtypes(left))
            for found in self._leaving[node.id]
            if found.step in steps and not found.negated
            if not types or found.target.type in types
        ]

    def about(self, node: Node, cited: Collection[str] = ()) -> tuple[str, ...]:
        """The citation of what is recorded of the node itself, else of a path that has it."""
        if self.from_graph and frozenset([node]) not in self._known:
            kind = self._schema.types[node.type].words[0]
            text = f"{node.name} ({kind}): {node.definition}" if node.definition else ""
            number = len(self.evidence) + 1
            self._index(Evidence(f"P{number}", text or f"{node.name} ({kind}).", 1.0, (node,), ()))
        having = [evidence for evidence in self.evidence.values() if node in evidence.nodes]
        having.sort(key=lambda evidence: (bool(evidence.edges), evidence.id not in cited))
        return tuple(evidence.id for evidence in having[:1])

    def _upward(
        self, left: Sequence[Node], steps: Collection[Step], right: Sequence[Node]
    ) -> Iterator[FoundEdge]:
        # A child of B's child is no parent of B, and one subtype's features are not the disease's.
        usable = [
            step
            for step in steps
            if not step.reverse
            or (step.relation != UP.relation and not self._describes_subject(step))
        ]
        if self.from_graph:
            self._add(self.search.through_subtypes(left, usable, right))
        goals = {*right, *self.search.numbered_subtypes(right)}
        for node in left:
            for found in self._leaving[node.id]:
                leads = found.step in usable and not found.negated
                if leads and (climb := self._climb(found.target, goals, found.citations)):
                    yield found._replace(citations=climb, subtype=found.target)

    def _describes_subject(self, step: Step) -> bool:
        relation = self._schema.relation(step.relation)
        return (
            relation.describes_subject
            or self._schema.relation(relation.parent or "").describes_subject
        )

    def _climb(
        self, start: Node, goals: Collection[Node], cited: tuple[str, ...]
    ) -> tuple[str, ...] | None:
        """The citations for the way up the hierarchy to a goal, added to `cited`."""

        def leaving(node: Node) -> list[tuple[tuple[str, ...], Node]]:
            ups = (up for up in self._leaving[node.id] if up.step == UP and not up.negated)
            ordered = sorted(ups, key=lambda up: up.citations[0] not in cited)
            return [(up.citations, up.target) for up in ordered]

        reached = (way for node, way in walks(start, leaving).items() if node in goals)
        way = next(reached, None)
        return None if way is None else tuple(dict.fromkeys(chain(cited, *way)))

    def _on_one_path(self, left: Sequence[Node], right: Sequence[Node]) -> Iterator[FoundEdge]:
        for evidence in self.evidence.values():
            ends = [node for node in evidence.nodes if node in right]
            affirmed = len(evidence.edges) > 1 and not any(
                e.negated or e.origin == "drafted" for e in evidence.edges
            )
            if affirmed and ends and any(node in left for node in evidence.nodes):
                yield FoundEdge(PATH, None, ends[0], (evidence.id,))

    def _add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if frozenset(path.edges) not in self._known:
                self._index(cite(self._schema, path, len(self.evidence) + 1, 1.0))

    def _index(self, evidence: Evidence) -> None:
        self.evidence[evidence.id] = evidence
        self._known.add(frozenset(evidence.edges or evidence.nodes))
        for one, edge, other in zip(
            evidence.nodes, evidence.edges, evidence.nodes[1:], strict=False
        ):
            subject, object_ = (one, other) if edge.subject == one.id else (other, one)
            step = Step(edge.relation)
            self._leaving[subject.id].append(FoundEdge(step, edge, object_, (evidence.id,)))
            back = self._schema.opposite(step)
            self._leaving[object_.id].append(FoundEdge(back, edge, subject, (evidence.id,)))


class EdgeSearch:
    """Looks in one graph."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._families = Families(store)
        self._ancestors, self._descendants = Lineage(store), Lineage(store, DOWN)

    def numbered_subtypes(self, nodes: Sequence[Node]) -> list[Node]:
        """The diseases that count as these by name, in a graph without a hierarchy of them."""
        diseases = (node for node in nodes if node.type == "disease")
        return [member for node in diseases for member in self._families.members(node.name)]

    def between(self, left: Sequence[Node], right: Sequence[Node]) -> list[Path]:
        """Every edge between the two, of any relation and either polarity."""
        steps, starts, ends = self._store.schema.steps, self._keys(left), self._keys(right)
        links = [
            link for negated in (False, True) for link in self._links(starts, steps, ends, negated)
        ]
        return fetch_paths(self._store, [[link] for link in links])

    def through_subtypes(
        self, left: Sequence[Node], steps: Collection[Step], right: Sequence[Node]
    ) -> list[Path]:
        """A few paths by one of the steps to a subtype of `right`, and on up the hierarchy."""
        usable = sorted(set(steps) & set(self._store.schema.steps))
        goals = set(self._keys([*right, *self.numbered_subtypes(right)]).tolist())
        types = {node.type for node in right}
        first = self._links(self._keys(left), usable, types=types)
        climbs = self._ancestors.walks(link.target for link in first)
        reached = [
            (link, *climb[goal])
            for link, climb in zip(first, climbs, strict=True)
            for goal in goals.intersection(climb)
        ]
        return fetch_paths(self._store, sorted(reached, key=len)[:_MOST_WAYS])

    def leaves_subtypes(self, nodes: Sequence[Node], step: Step) -> bool:
        """Whether any edge leads by the step from these nodes, or from their subtypes."""
        if step not in self._store.schema.steps:
            return False
        below = {key for found in self._descendants.of(self._keys(nodes).tolist()) for key in found}
        return bool(self._links(np.array(sorted(below), np.int64), [step]))

    def subtypes(self, node: Node, words: Collection[str]) -> list[Node]:
        """The subtypes of a node that have all these words in one of their names."""
        (below,) = self._descendants.of(self._keys([node]).tolist())
        found = [*self._store.nodes(list(below)[1:_MOST_SUBTYPES]), *self.numbered_subtypes([node])]
        return [
            each
            for each in found
            if any(
                set(words) <= set(token_texts(name))
                for name in (each.name, *(s.text for s in each.synonyms))
            )
        ]

    def leaving(
        self, left: Sequence[Node], steps: Collection[Step], types: Collection[str]
    ) -> tuple[int, list[Path]]:
        """How many nodes the steps lead to, and the edges to the first few."""
        usable = sorted(set(steps) & set(self._store.schema.steps))
        links = self._links(self._keys(left), usable, types=types or None)
        examples = fetch_paths(self._store, [[link] for link in links[:EXAMPLES]])
        return len({link.target for link in links}), examples

    def _keys(self, nodes: Sequence[Node]) -> Keys:
        return keys_of(self._store, list(dict.fromkeys(nodes)))

    def _links(
        self,
        starts: Keys,
        steps: Sequence[Step],
        ends: Keys | None = None,
        negated: bool = False,
        types: Collection[str] | None = None,
    ) -> list[Link]:
        if not steps:
            return []
        hop = self._store.hop(starts, steps, into=ends, negated=negated, types=types)
        columns = zip(hop.source.tolist(), hop.step.tolist(), hop.target.tolist(), strict=True)
        return [Link(source, steps[step], target, negated) for source, step, target in columns]
