"""An answer while it is being written: its sentences, and the paths that they cite."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kgrag.core.answer import Answer, Basis, Conclusion
from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node, Path
from kgrag.core.verbalise import cite
from kgrag.graph.execution import Execution
from kgrag.graph.store import Store

DRAFTED = "Some of the evidence is model-written, and no clinician has reviewed it."


def is_drafted(edges: Iterable[Edge]) -> bool:
    """Whether a path rests on an edge that a model wrote."""
    return any(edge.origin == "drafted" for edge in edges)


class Draft:
    """Gathers an answer. A sentence cites whatever was cited since the sentence before it.

    Attributes:
        top: How many nodes a sentence may name.
    """

    def __init__(self, store: Store, top: int) -> None:
        self.store, self.schema, self.top = store, store.schema, top
        self.execution = Execution(store)
        self.entities: Sequence[Node] = ()
        self.verdict: bool | None = None
        self.conclusion: Conclusion | None = None
        self.choice: int | None = None
        self.basis: Basis | None = None
        self.truncated = False
        self.warnings: list[str] = []
        self._text = ""
        self._evidence: dict[object, Evidence] = {}
        self._claims: list[Claim] = []
        self._pending: list[str] = []

    def cite(self, paths: Iterable[Path], score: float = 1.0) -> str:
        """The citations of some paths, as they stand in a sentence: "[P1][P2]"."""
        return self.adopt(cite(self.schema, path, 0, score) for path in paths)

    def cite_record(self, node: Node, text: str) -> str:
        """The citation of what the graph records about a node itself, such as its definition."""
        return self.adopt([Evidence("", text, 1.0, (node,), ())])

    def adopt(self, evidence: Iterable[Evidence]) -> str:
        """The citations of evidence that was made elsewhere, which is numbered anew."""
        ids = []
        for item in evidence:
            key = frozenset(item.edges) or item.text
            if key not in self._evidence:
                self._evidence[key] = replace(item, id=f"P{len(self._evidence) + 1}")
            ids.append(self._evidence[key].id)
        self._pending += ids
        return "".join(f"[{id_}]" for id_ in dict.fromkeys(ids))

    def cited(self) -> list[Evidence]:
        """All that has been cited. What only stands beside the answer scores 0."""
        return list(self._evidence.values())

    def say(self, sentence: str, *, paragraph: bool = False) -> None:
        """Add a sentence. One that cites more than drafted edges is a claim, and holds."""
        if sentence.partition(" ")[0].islower():
            sentence = sentence[0].upper() + sentence[1:]
        cited = [item for item in self._evidence.values() if item.id in self._pending]
        if not all(is_drafted(item.edges) for item in cited):
            self._claims.append(Claim(sentence, tuple(dict.fromkeys(self._pending)), "supported"))
        self._pending = []
        gap = "\n" if paragraph else " "
        self._text = f"{self._text}{gap}{sentence}" if self._text else sentence

    def finish(self) -> Answer:
        """The answer as it stands. If drafted edges alone bear it out, it is not `recorded`."""
        grounds = [item for item in self._evidence.values() if item.score]
        if any(is_drafted(item.edges) for item in self._evidence.values()):
            self.warnings.append(DRAFTED)
        if grounds and all(is_drafted(item.edges) for item in grounds):
            self.basis = "inferred" if self.basis == "recorded" else self.basis
            self.conclusion = self.conclusion and "unknown"
        return Answer(
            text=self._text,
            route="graph",
            entities=tuple(self.entities),
            verdict=self.verdict,
            conclusion=self.conclusion,
            choice=self.choice,
            basis=self.basis,
            evidence=tuple(self._evidence.values()),
            claims=tuple(self._claims),
            warnings=tuple(dict.fromkeys(self.warnings)),
            truncated=self.truncated,
        )
