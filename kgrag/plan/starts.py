"""From a name to the nodes that a plan starts at, with its subtypes where they count."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kgrag.core.facts import Node, Step
from kgrag.core.plan import HIERARCHY, NodeSet, Start, Subtract, Subtypes
from kgrag.core.verbalise import listed
from kgrag.graph.hierarchy import DOWN
from kgrag.graph.store import Store, keys_of
from kgrag.plan.reading import Reading
from kgrag.plan.rules import DISEASE
from kgrag.plan.tags import IN_PART, LONGEST_ABBREVIATION, SHORTENED, Name

_ALTERNATIVES_SHOWN = 4


class Starts:
    """Resolves the names of one question, and keeps what its reader must be told about them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.about: list[Node] = []
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def annotated(self, reading: Reading) -> Reading:
        """The reading with the nodes, notes and warnings that were gathered here."""
        return replace(
            reading,
            about=tuple(dict.fromkeys(self.about)),
            notes=tuple(dict.fromkeys(self.notes)),
            warnings=tuple(dict.fromkeys(self.warnings)),
        )

    def nodes(self, name: Name, kind: str | None = None, steps: Sequence[Step] = ()) -> list[Node]:
        """The node that is meant, and any of the same name. Nodes with `steps` are preferred."""
        nodes = name.nodes(kind or next(iter(name.types)))
        if len(nodes) > 1 and steps and not name.collective:
            nodes = self._having(nodes, steps) or nodes
        meant = [n for n in nodes if name.collective or n.name.lower() == nodes[0].name.lower()]
        self.about += meant or name.family
        if meant:
            self._explain(name, meant, [node for node in nodes if node not in meant])
        return meant

    def _explain(self, name: Name, meant: list[Node], others: list[Node]) -> None:
        if name.broader:
            self.warnings.append(
                f"The graph has no {name.text!r}. This answer is for the broader {meant[0].name}."
            )
        elif name.collective and IN_PART in name.matches[0].reasons:
            shown = sorted(node.name for node in meant)
            self.warnings.append(
                f"{name.text!r} was read as the genes whose names have those words: "
                f"{listed(shown)}. It may have other members."
            )
        elif others:
            shown = [f"{node.name} ({node.id})" for node in others[:_ALTERNATIVES_SHOWN]]
            self.warnings.append(
                f"{name.text!r} was read as {meant[0].name} ({meant[0].id}). It can also mean "
                f"{listed(shown, 'or', more=len(others) - len(shown))}: ask by that name or id."
            )
        elif _is_abbreviation(name.text, meant[0]):
            rivals = [match.node for match in name.matches if match.node not in meant]
            shown = [f"{node.name} ({node.id})" for node in rivals[:_ALTERNATIVES_SHOWN]]
            self.warnings.append(
                f"{name.text!r} is ambiguous, and was read as {meant[0].name} ({meant[0].id}). "
                f"If it means {listed([*shown, 'something else'], 'or')}, ask by the full name."
            )
        elif reasons := [r for m in name.matches if m.node == meant[0] for r in _doubts(m.reasons)]:
            self.warnings.append(f"{name.text!r} was read as {meant[0].name} ({reasons[0]}).")
        if _is_brand(name.text, meant[0]):
            self.notes.append(
                f"{name.text!r} is a brand. This answer is for {meant[0].name}, in any product."
            )

    def alone(self, name: Name, kind: str | None = None) -> Start:
        """The named nodes themselves; for a name that only numbered diseases have, those."""
        return Start(tuple(self.nodes(name, kind)) or self._family(name, ()))

    def with_family(self, name: Name, kind: str) -> Start:
        """The named nodes, and those that are their subtypes by name."""
        nodes = self.nodes(name, kind)
        return Start((*nodes, *(self._family(name, nodes) if kind == DISEASE else ())))

    def with_subtypes(self, name: Name, kind: str, steps: Sequence[Step] = ()) -> NodeSet:
        """The named nodes and their subtypes, as the start of `steps`.

        The features of a disease are its own, unless only its subtypes have any.
        """
        nodes = self.nodes(name, kind, steps)
        describes = bool(steps) and all(map(self._describes, steps))
        upward = list(steps) == [Step(HIERARCHY)]
        relation = self._store.schema.relation
        stating = [step for step in steps if not relation(step.relation).co_occurrence] or steps
        if nodes and (upward or (describes and self._having(nodes, stating))):
            return Start(tuple(nodes))
        if name.family and kind == DISEASE:
            return Start((*nodes, *self._family(name, nodes)))
        start = Start(tuple(nodes))
        return Subtypes(start) if self._having(nodes, [DOWN]) else start

    def subtypes(self, name: Name, kind: str) -> NodeSet:
        """All that is below the named nodes."""
        nodes = self.nodes(name, kind)
        if name.family and kind == DISEASE:
            return Start(self._family(name, nodes))
        start = Start(tuple(nodes))
        return Subtract(Subtypes(start), start)

    def has_subtypes(self, name: Name) -> bool:
        """Whether the graph has any subtype of what the name can mean."""
        return bool(name.family or self._having([m.node for m in name.matches], [DOWN]))

    def _family(self, name: Name, own: Sequence[Node]) -> tuple[Node, ...]:
        members = tuple(node for node in name.family if node not in own)
        if members:
            count = "1 subtype" if len(members) == 1 else f"{len(members)} subtypes"
            example = min(members, key=lambda node: (len(node.name), node.name))
            self.notes.append(
                f"This graph has no disease hierarchy, so {count} of "
                f"{own[0].name if own else name.text} counted by name, such as {example.name}."
            )
        return members

    def _describes(self, step: Step) -> bool:
        schema = self._store.schema
        relation = schema.relation(step.relation)
        return schema.relation(relation.parent or relation.name).describes_subject > step.reverse

    def _having(self, nodes: Sequence[Node], steps: Sequence[Step]) -> list[Node]:
        if not nodes or not set(steps) & set(self._store.schema.steps):
            return []
        degrees = self._store.degrees(keys_of(self._store, nodes), steps).sum(axis=1)
        return [node for node, degree in zip(nodes, degrees, strict=True) if degree]


def _is_abbreviation(text: str, node: Node) -> bool:
    """Whether the text is a short abbreviation, which may have senses that the graph lacks."""
    listed_as = {s.text.lower() for s in node.synonyms if s.text.isupper()}
    letters = text.isalpha() and len(text) <= LONGEST_ABBREVIATION
    short = text.isupper() or not listed_as.isdisjoint((text.lower(), text.lower()[:-1]))
    return letters and short and text.lower() != node.name.lower()


def _is_brand(text: str, node: Node) -> bool:
    return any(s.kind == "brand" and s.text.lower() == text.lower() for s in node.synonyms)


def _doubts(reasons: Sequence[str]) -> list[str]:
    """Those of a match's reasons that the asker may want to dispute."""
    doubtful = ("typing error", "narrow synonym", "broad synonym", "related synonym")
    return [
        reason
        for reason in reasons
        if any(words in reason for words in (*doubtful, SHORTENED, IN_PART))
    ]
