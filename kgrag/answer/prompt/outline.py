"""Evidence as a prompt gives it: paths that share a start are written as one tree."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.passage import Passage
from kgrag.core.schema import Schema
from kgrag.core.verbalise import MODEL_WRITTEN, estimate, verb
from kgrag.llm.quoting import inert, quoted


@dataclass
class _Branch:
    """A node, the edge that led to it, the paths that end there, and where others go on."""

    node: Node
    edge: Edge | None = None
    labels: list[str] = field(default_factory=list)
    onward: dict[Edge, _Branch] = field(default_factory=dict)


def opposed(evidence: Sequence[Evidence]) -> dict[str, Evidence]:
    """For each path with an edge that another path denies or affirms, that other path."""

    def pair(edge: Edge, negated: bool) -> tuple[str, str, str, bool]:
        return edge.subject, edge.relation, edge.object, negated

    holders = {pair(e, e.negated): path for path in reversed(evidence) for e in path.edges}
    return {
        path.id: holders[pair(edge, not edge.negated)]
        for path in evidence
        for edge in path.edges
        if pair(edge, not edge.negated) in holders
    }


def _text(evidence: Evidence) -> str:
    return evidence.titled() if isinstance(evidence, Passage) else evidence.text


class Outline:
    """Writes evidence out.

    Args:
        plain_name: A node's name for this reader, if it has another one.
        remarks: Words to put beside some citations, by id.
        roots: Nodes to write paths from. Other paths start at their most shared end.
    """

    def __init__(
        self,
        schema: Schema,
        plain_name: Callable[[Node], str | None],
        remarks: Mapping[str, str],
        roots: Collection[Node],
    ) -> None:
        self._roots = roots
        self._schema, self._plain_name, self._remarks = schema, plain_name, remarks
        self._letters: dict[tuple[str, str], str] = {}
        self._glossed: set[Node] = set()

    def write(self, evidence: Sequence[Evidence]) -> str:
        """Texts, then trees of paths, then conflicts, then the key to the sources."""
        self._letters, self._glossed = {}, set()
        conflicts = opposed(evidence)
        lines = [f"{quoted(_text(each))} [{each.id}]" for each in evidence if not each.edges]
        for root in self._trees(p for p in evidence if p.edges and p.id not in conflicts):
            lines += self._lines(root)
        sides = {frozenset([id, other.id]) for id, other in conflicts.items()}
        for pair in sorted(sides, key=sorted):
            trees = (self._trees([path])[0] for path in evidence if path.id in pair)
            lines.append("Sources disagree: " + " BUT ".join(self._lines(t)[0] for t in trees))
        return "\n".join([*lines, *self._key()])

    def _trees(self, evidence: Iterable[Evidence]) -> list[_Branch]:
        paths = list(evidence)
        uses = Counter(node for path in paths for node in {path.nodes[0], path.nodes[-1]})
        # One way round for all paths, or two trees would each write out the same names.
        turn = len({p.nodes[-1] for p in paths}) < len({p.nodes[0] for p in paths})
        roots: dict[Node, _Branch] = {}
        for path in paths:
            first, last = uses[path.nodes[0]], uses[path.nodes[-1]]
            backward = turn if min(first, last) > 1 else last > first
            way = -1 if backward and path.nodes[0] not in self._roots else 1
            nodes, edges = path.nodes[::way], path.edges[::way]
            branch = roots.setdefault(nodes[0], _Branch(nodes[0]))
            for edge, node in zip(edges, nodes[1:], strict=True):
                branch = branch.onward.setdefault(edge, _Branch(node, edge))
            remark = self._remarks.get(path.id, "by analogy" if path.kind == "analogy" else "")
            branch.labels.append(f"{remark} [{path.id}]".lstrip())
        return list(roots.values())

    def _lines(self, branch: _Branch, sourced: bool = False) -> list[str]:
        """A node and all that follows it: one line for a chain or a list, more where it forks."""
        by_verb: dict[str, list[_Branch]] = defaultdict(list)
        for edge, child in branch.onward.items():
            by_verb[inert(verb(self._schema, edge, branch.node))].append(child)
        head = self._item(branch, sourced)
        if branch.edge is not None and by_verb:
            head += ", which"
        parts = [self._predicate(words, children) for words, children in by_verb.items()]
        if len(parts) == 1:
            return [f"{head} {parts[0][0]}", *parts[0][1:]]
        return [head, *(f" {line}" for part in parts for line in part)]

    def _predicate(self, words: str, children: list[_Branch]) -> list[str]:
        marks = {self._sources(child) for child in children}
        shared = len(marks) == 1
        opening = f"{words} {marks.pop()}".rstrip() if shared else words
        if len(children) == 1:
            first, *rest = self._lines(children[0], shared)
            return [f"{opening} {first}", *rest]
        leaves = "; ".join(self._item(child, shared) for child in children if not child.onward)
        forks = (self._lines(child, shared) for child in children if child.onward)
        return [f"{opening}: {leaves}".rstrip(), *(f" {line}" for fork in forks for line in fork)]

    def _item(self, branch: _Branch, sourced: bool) -> str:
        words = [quoted(branch.node.name)]
        if branch.node not in self._glossed and (plain := self._plain_name(branch.node)):
            self._glossed.add(branch.node)
            words[0] += f"={quoted(plain)}"
        if branch.edge is not None:
            share, drafted = (
                branch.edge.qualifiers.get("frequency"),
                branch.edge.origin == "drafted",
            )
            if isinstance(share, int | float) and not branch.edge.negated:
                words.append(estimate(share) if drafted else f"{share:.0%}")
            words.append(f"({MODEL_WRITTEN})" if drafted else "")
            words.append("" if sourced else self._sources(branch))
        return " ".join(filter(None, [*words, *branch.labels]))

    def _sources(self, branch: _Branch) -> str:
        edge = branch.edge
        if edge is None or not edge.sources:
            return ""
        origin = "" if edge.origin == "curated" else f"{edge.origin} from "
        keys = [(origin + source, edge.dates.get(source, "")) for source in edge.sources]
        for key in keys:
            rounds, letter = divmod(len(self._letters), len(ascii_lowercase))
            self._letters.setdefault(key, f"{ascii_lowercase[letter]}{rounds or ''}")
        return "{" + "".join(sorted(self._letters[key] for key in keys)) + "}"

    def _key(self) -> Iterator[str]:
        by_date: dict[str, list[str]] = defaultdict(list)
        for (source, date), letter in self._letters.items():
            by_date[inert(date)].append(f"{letter}={inert(source)}")
        if by_date:
            dated = (f"{', '.join(named)} ({date or 'undated'})" for date, named in by_date.items())
            yield f"Sources: {'; '.join(dated)}"
