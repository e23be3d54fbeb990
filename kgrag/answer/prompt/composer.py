"""Fill a token budget with the evidence that says the most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kgrag.answer.glossing import plain_name
from kgrag.answer.prompt.outline import Outline, opposed
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.narration import Message, Narration
from kgrag.core.passage import Passage
from kgrag.core.plan import HIERARCHY
from kgrag.core.schema import Schema
from kgrag.llm.quoting import prompts
from kgrag.llm.tokens import count_chat
from kgrag.text.tokens import index_words

# Each path moves the next one of its shape this many places down, so that a disease's one gene
# comes before its tenth feature.
_PLACES_PER_REPEAT = 3
_FEWEST_WITH_FULL_INSTRUCTIONS = 5
_MISSES_BEFORE_FULL = 10  # One long definition must not shut out the short paths after it.


@dataclass(frozen=True)
class Briefing:
    """All that a prompt could say.

    Attributes:
        evidence: The most relevant first.
        task: The lines after the facts: the patient, the question, and the graph's conclusion.
        style: Instructions for this reader.
        remarks: Words to put beside some citations, by id.
        roots: Nodes to write their paths from.
        beyond: How many more paths the graph has than `evidence`.
    """

    evidence: tuple[Evidence, ...]
    task: tuple[str, ...]
    style: tuple[str, ...] = ()
    remarks: Mapping[str, str] = field(default_factory=dict)
    roots: tuple[Node, ...] = ()
    beyond: int = 0


@dataclass(frozen=True)
class Prompt:
    """A chat for an LLM, the evidence in it, and how many distinct paths did not fit."""

    messages: tuple[Message, ...]
    facts: str
    evidence: tuple[Evidence, ...]
    left_out: int

    @property
    def tokens(self) -> int:
        """An estimate that errs on the high side."""
        return count_chat(self.messages)

    def __str__(self) -> str:
        return "\n\n".join(message["content"] for message in self.messages)


def compose(schema: Schema, briefing: Briefing, narration: Narration, budget: int) -> Prompt:
    """The fullest prompt of at most `budget` tokens, or else one with the best fact alone."""
    outline = Outline(
        schema, lambda node: plain_name(node, narration), briefing.remarks, briefing.roots
    )
    ranked = _ranked(briefing.evidence)
    conflicts = opposed(briefing.evidence)
    places = {path.id: place for place, path in enumerate(briefing.evidence)}

    def with_rival(path: Evidence) -> dict[str, Evidence]:
        """A path comes in with the one that contradicts it, or not at all."""
        return {each.id: each for each in (path, conflicts.get(path.id, path))}

    def write(instructions: str, chosen: Mapping[str, Evidence]) -> Prompt:
        evidence = tuple(sorted(chosen.values(), key=lambda path: places[path.id]))
        left_out = sum(path.id not in chosen for path in ranked) + briefing.beyond
        facts = outline.write(evidence)
        more = [f"Trimmed: the graph has {left_out} more facts."] if left_out else []
        user = "\n".join(
            ["<facts>", facts, "</facts>", *more, *briefing.task, prompts()["closing"]]
        )
        system = " ".join([instructions, *briefing.style])
        messages = {"role": "system", "content": system}, {"role": "user", "content": user}
        return Prompt(messages, facts, evidence, left_out)

    for instructions in (prompts()["instructions"], prompts()["brief_instructions"]):
        chosen: dict[str, Evidence] = {}
        misses = 0
        for path in ranked:
            tried = chosen | with_rival(path)
            if write(instructions, tried).tokens <= budget:
                chosen = tried
            elif (misses := misses + 1) == _MISSES_BEFORE_FULL:
                break
        if len(chosen) >= min(_FEWEST_WITH_FULL_INSTRUCTIONS, len(ranked)):
            break
    return write(instructions, chosen or with_rival(ranked[0]))


def _ranked(evidence: Sequence[Evidence]) -> list[Evidence]:
    """The order in which evidence enters a prompt. Passages share the room with paths."""
    passages = [each for each in evidence if isinstance(each, Passage)]
    paths = [each for each in evidence if not isinstance(each, Passage)]
    ranked = _by_relevance_and_variety(_distinct(paths))
    if not passages:
        return ranked
    from kgrag.answer.quoting import interleaved

    return interleaved([*ranked, *passages])


def _relations(path: Evidence) -> tuple[tuple[str, bool], ...]:
    return tuple((e.relation, e.negated) for e in path.edges if e.relation != HIERARCHY)


def _distinct(evidence: Sequence[Evidence]) -> list[Evidence]:
    """The paths without those that only repeat an earlier one, through a subtype or a namesake."""
    seen: dict[object, list[set[str]]] = {}
    kept = []
    for path in evidence:
        ends = frozenset(node.id for node in (path.nodes[0], path.nodes[-1]))
        middle = " ".join(node.name.lower() for node in path.nodes[1:-1])
        words = {word for word in index_words(middle) if not word.isdigit()}
        alike = seen.setdefault((ends, _relations(path)) if path.edges else path.text, [])
        if not any(words <= other or other <= words for other in alike):
            kept.append(path)
            alike.append(words)
    return kept


def _by_relevance_and_variety(evidence: Sequence[Evidence]) -> list[Evidence]:
    ends = Counter(node for path in evidence for node in {path.nodes[0], path.nodes[-1]})
    repeats: Counter[object] = Counter()
    places = {}
    for place, path in enumerate(evidence):
        anchor = max(path.nodes[0], path.nodes[-1], key=ends.__getitem__)
        shape = anchor, _relations(path), path.kind
        places[path.id] = place + _PLACES_PER_REPEAT * repeats[shape]
        repeats[shape] += 1
    return sorted(evidence, key=lambda path: places[path.id])
