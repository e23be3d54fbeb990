"""The evidence that statements are held against."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from kgrag.check.search import UP, Search
from kgrag.check.tags import PATH, SAME
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node, Path, Step
from kgrag.core.schema import Schema
from kgrag.core.verbalise import cite


class Found(NamedTuple):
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


class Facts:
    """A result's evidence or, if there is none given, whatever the graph turns out to hold."""

    def __init__(self, schema: Schema, search: Search, given: Iterable[Evidence] | None) -> None:
        self._schema, self.search = schema, search
        self.from_graph = given is None
        self.evidence: dict[str, Evidence] = {}
        self._leaving: dict[str, list[Found]] = defaultdict(list)
        self._known: set[frozenset[Edge | Node]] = set()
        for evidence in given or ():
            self._index(evidence)

    def whole_graph(self) -> Facts:
        """Facts that are not limited to a result's evidence."""
        return self if self.from_graph else Facts(self._schema, self.search, None)

    def direct(self, left: Sequence[Node], right: Sequence[Node]) -> list[Found]:
        """Every edge from one of `left` to one of `right`, and what else joins the two."""
        if self.from_graph:
            self._add(self.search.between(left, right))
        found = [edge for node in left for edge in self._leaving[node.id] if edge.target in right]
        found += [Found(SAME, None, node, self.about(node)) for node in left if node in right]
        return found if self.from_graph else [*found, *self._on_one_path(left, right)]

    def implied(
        self, left: Sequence[Node], steps: Collection[Step], right: Sequence[Node]
    ) -> list[Found]:
        """The edges of a subtype that hold for the broader node that was named."""
        backward = [self._schema.opposite(step) for step in steps if step not in (SAME, PATH)]
        turned = [
            found._replace(step=self._schema.opposite(found.step))
            for found in self._upward(right, backward, left)
        ]
        return [*self._upward(left, steps, right), *turned]

    def leaving(
        self, left: Sequence[Node], steps: Collection[Step], types: Collection[str]
    ) -> tuple[int, list[Found]]:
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
    ) -> Iterator[Found]:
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
        ways, queue = {start: cited}, [start]
        for node in queue:
            if node in goals:
                return tuple(dict.fromkeys(ways[node]))
            ups = (up for up in self._leaving[node.id] if up.step == UP and not up.negated)
            for up in sorted(ups, key=lambda up: up.citations[0] not in ways[node]):
                if up.target not in ways:
                    ways[up.target] = ways[node] + up.citations
                    queue.append(up.target)
        return None

    def _on_one_path(self, left: Sequence[Node], right: Sequence[Node]) -> Iterator[Found]:
        for evidence in self.evidence.values():
            ends = [node for node in evidence.nodes if node in right]
            affirmed = len(evidence.edges) > 1 and not any(e.negated for e in evidence.edges)
            if affirmed and ends and any(node in left for node in evidence.nodes):
                yield Found(PATH, None, ends[0], (evidence.id,))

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
            self._leaving[subject.id].append(Found(step, edge, object_, (evidence.id,)))
            back = self._schema.opposite(step)
            self._leaving[object_.id].append(Found(back, edge, subject, (evidence.id,)))
