"""What one sentence says of two nodes."""

from __future__ import annotations

from itertools import product
from typing import Literal, NamedTuple

from kgrag.core.facts import Node
from kgrag.mine.article import Sentence, Token
from kgrag.mine.assertion import Assertion
from kgrag.mine.cues import Minable

Method = Literal["phrase", "classifier", "llm"]


class Statement(NamedTuple):
    """A relation as a sentence has it.

    Attributes:
        stance: "negated" is any statement in the scope of a negation.
        denied: The negation is plainly of this relation, which makes a negative edge.
        context: The sentence that names the subject, if `sentence` does not.
    """

    subject: Node
    relation: str
    object: Node
    sentence: Sentence
    method: Method
    confidence: float
    stance: Assertion = "asserted"
    denied: bool = False
    context: Sentence | None = None

    @property
    def triple(self) -> tuple[str, str, str]:
        return self.subject.id, self.relation, self.object.id

    @property
    def makes_edge(self) -> bool:
        return self.stance == "asserted" or self.denied


def between(minable: Minable, subject: Token, object_: Token) -> list[tuple[Node, Node]]:
    """The subjects and objects that two names give a relation; none if their types do not fit."""
    one, other = subject.name, object_.name
    if not one or not other or not set(one.nodes).isdisjoint(other.nodes):
        return []
    ends = product(one.of_type(minable.subjects), other.of_type(minable.objects))
    symmetric = minable.relation.symmetric
    return [(b, a) if symmetric and b.id < a.id else (a, b) for a, b in ends]
