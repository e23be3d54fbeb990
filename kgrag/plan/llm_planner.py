"""Ask an LLM for the Plan of a question that the parser could not read, and let it revise."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kgrag.core import plan as plans
from kgrag.core.errors import InputError
from kgrag.core.facts import Node, Step
from kgrag.core.narration import Message
from kgrag.core.plan import NodeSet, Plan
from kgrag.core.schema import Schema
from kgrag.graph.execution import Execution
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.llm.protocol import LLM
from kgrag.llm.quoting import inert, prompts, quoted
from kgrag.llm.reply import Reply, json_in
from kgrag.plan.verbalise import result_types

ROUNDS = 3
_LEAST_REPLY_TOKENS = 1024
_MOST_STEPS = 16
_INPUTS = {"find": 0, "follow": 1, "subtypes": 1, "count": 1, "test": 1, "choose": 1}
_INPUTS |= dict.fromkeys(("intersect", "unite", "subtract", "paths"), 2)
_FIELDS = {"find": {"name", "type"}, "follow": {"relation", "type", "reverse", "negated"}}
_FIELDS |= {"test": {"negated"}, "choose": {"negated"}}


class LLMPlanner:
    """Plans with one LLM. A plan may start only at nodes that the question names."""

    def __init__(self, store: Store, linker: Linker, llm: LLM, reply_tokens: int) -> None:
        self._store, self._linker, self._llm = store, linker, llm
        self._reply_tokens = max(reply_tokens, _LEAST_REPLY_TOKENS)

    def plan(self, question: str, options: Sequence[str] = ()) -> Plan | None:
        """A valid plan, or None if the LLM declines or has none after `ROUNDS` tries.

        A plan with an empty step is sent back, and stands only if the LLM proposes it again.

        Raises:
            LLMError: If the LLM gives no reply.
        """
        named = self._named(question)
        offered = [tuple(match.node for match in self._linker.lookup(each)) for each in options]

        def find(name: str) -> list[Node]:
            meant = {match.node for match in self._linker.lookup(name)}
            return [node for node in named if node in meant or node.name == name]

        reader = ProposalReader(self._store.schema, find, list(map(plans.Start, offered)))
        chat, tried = self._opening(question, options, named), set()
        for _ in range(ROUNDS):
            text = Reply(self._llm, chat, self._reply_tokens).read()
            try:
                steps = reader.read(json_in(text))
                if not steps or steps[-1] in tried or not (problem := self._emptiness(steps)):
                    return steps[-1] if steps else None
                tried.add(steps[-1])
            except (BadProposal, ValueError) as error:
                problem = str(error)
            chat += [
                {"role": "assistant", "content": text},
                {"role": "user", "content": f"{problem} Reply with the whole plan, as JSON."},
            ]
        return None

    def _named(self, question: str) -> list[Node]:
        """The nodes of the question's names, without those that are only part of a longer one."""
        nodes: list[Node] = []
        end = 0
        for span in self._linker.spans(question):
            if span.end > end:
                best = {match.node.type: match.node for match in reversed(span.matches)}
                nodes += reversed(best.values())
                end = span.end
        return list(dict.fromkeys(nodes))

    def _opening(
        self, question: str, options: Sequence[str], named: Sequence[Node]
    ) -> list[Message]:
        example = prompts()["planner_example"]
        lines = [
            "Relations (subject RELATION object):",
            *(inert(" ".join(signature[:3])) for signature in self._store.schema.signatures),
            f"Names: {', '.join(f'{quoted(node.name)} ({inert(node.type)})' for node in named)}",
            f"Question: {quoted(question)}",
            *(f"Option {number}: {quoted(option)}" for number, option in enumerate(options, 1)),
        ]
        return [
            {"role": "system", "content": prompts()["planner"]},
            {"role": "user", "content": example["question"]},
            {"role": "assistant", "content": example["plan"]},
            {"role": "user", "content": "\n".join(lines)},
        ]

    def _emptiness(self, steps: Sequence[Plan]) -> str | None:
        """Each step's size, if one is empty. A test's own input may be: that is its answer."""
        execution = Execution(self._store)
        last = steps[-1]
        answers = (last, last.source) if isinstance(last, plans.Test) else ()
        sizes = [len(execution.keys(step)) for step in steps]
        if all(size or step in answers for step, size in zip(steps, sizes, strict=True)):
            return None
        listed = ", ".join(f"step {number}: {size}" for number, size in enumerate(sizes, 1))
        return f"A step gave no nodes ({listed}). Revise the plan, or repeat it if it is right."


class BadProposal(Exception):
    """What is wrong with a proposal, in words that the LLM can act on."""


class ProposalReader:
    """Turns an LLM's JSON into a Plan. None of the JSON is run: it only picks nodes and steps.

    Args:
        find: The nodes that the question calls by a name; none if it has no such name.
        options: The nodes of each option, for a multiple-choice question.
    """

    def __init__(
        self, schema: Schema, find: Callable[[str], Sequence[Node]], options: Sequence[NodeSet]
    ) -> None:
        self._schema, self._find, self._options = schema, find, tuple(options)

    def read(self, proposal: Any) -> list[Plan]:
        """The plan up to each step, in order; the last is the whole. Raises `BadProposal`."""
        steps = proposal.get("steps") if isinstance(proposal, dict) else proposal
        if not isinstance(steps, list) or len(steps) > _MOST_STEPS:
            raise BadProposal(f'It must be {{"steps": [...]}}, with at most {_MOST_STEPS} steps.')
        done: list[Plan] = []
        for number, step in enumerate(steps, 1):
            try:
                done.append(self._step(step, done))
            except (BadProposal, InputError) as error:
                raise BadProposal(f"Step {number}: {error}") from error
        used = set(plans.stages(done[-1])) if done else set()
        for number, plan in enumerate(done, 1):
            if plan not in used:
                raise BadProposal(f"The last step does not use step {number}.")
        return done

    def _step(self, step: Any, done: Sequence[Plan]) -> Plan:
        op = step.get("op") if isinstance(step, dict) else None
        if not isinstance(op, str) or op not in _INPUTS:
            raise BadProposal(f'"op" must be one of: {", ".join(_INPUTS)}.')
        # A field that is ignored would be a part of the question that is silently dropped.
        if extra := step.keys() - {"op", "of", "id", "step"} - _FIELDS.get(op, set()):
            raise BadProposal(f'"{op}" has no field "{min(extra)}".')
        inputs, negated = _inputs(step, op, done), _flag(step, "negated") or False
        match op:
            case "find":
                return self._start(step)
            case "follow":
                return self._follow(step, inputs[0], negated)
            case "subtypes":
                return plans.Subtypes(inputs[0])
            case "intersect":
                return plans.Intersect(inputs)
            case "unite":
                return plans.Unite(inputs)
            case "subtract":
                return plans.Subtract(
                    inputs[0], inputs[1] if len(inputs) == 2 else plans.Unite(inputs[1:])
                )
            case "count":
                return plans.Count(inputs[0])
            case "test":
                return plans.Test(inputs[0], negated)
            case "choose" if self._options:
                return plans.Choose(inputs[0], self._options, negated)
            case "paths" if len(inputs) == 2:
                return plans.RankPaths(*inputs)
        raise BadProposal('"choose" needs a question with options, and "paths" exactly two steps.')

    def _start(self, step: Mapping[str, Any]) -> plans.Start:
        name, kind = _text(step, "name"), self._type(step)
        nodes = [node for node in self._find(name) if kind in (None, node.type)]
        if not nodes:
            raise BadProposal(f"{name!r} is not among the names that the question has.")
        return plans.Start(tuple(nodes))

    def _follow(self, step: Mapping[str, Any], source: NodeSet, negated: bool) -> plans.Follow:
        schema, kind, reverse = self._schema, self._type(step), _flag(step, "reverse")
        relation = schema.find_relation(_text(step, "relation"))
        starts = result_types(schema, source)

        def walkable(backward: bool) -> tuple[Step, ...]:
            ways = (Step(member) for member in schema.family(relation))
            return tuple(
                way
                for way in map(schema.opposite if backward else lambda way: way, ways)
                if any(start in starts and kind in (None, end) for start, end in schema.ends(way))
            )

        # Between two types a relation can be walked only one way, whatever the LLM says.
        steps = walkable(bool(reverse)) or walkable(not reverse)
        if not steps:
            goal = f" to a {kind}" if kind else ""
            raise BadProposal(
                f"{relation} does not lead from a {' or '.join(sorted(starts))}{goal}."
            )
        return plans.Follow(source, steps, kind, negated)

    def _type(self, step: Mapping[str, Any]) -> str | None:
        return None if step.get("type") is None else self._schema.find_type(_text(step, "type"))


def _text(step: Mapping[str, Any], field: str) -> str:
    if not isinstance(value := step.get(field), str) or not value.strip():
        raise BadProposal(f'"{field}" must be given, as text.')
    return value


def _flag(step: Mapping[str, Any], field: str) -> bool | None:
    if (value := step.get(field)) is not None and not isinstance(value, bool):
        raise BadProposal(f'"{field}" must be true or false.')
    return value


def _inputs(step: Mapping[str, Any], op: str, done: Sequence[Plan]) -> tuple[NodeSet, ...]:
    given = step.get("of", [])
    numbers = given if isinstance(given, list) else [given]
    if min(len(numbers), 2) != _INPUTS[op]:
        wanted = ("no step", "one earlier step", "two earlier steps or more")[_INPUTS[op]]
        raise BadProposal(f'"{op}" takes {wanted} in "of".')
    inputs = []
    for number in numbers:
        if str(number) not in map(str, range(1, len(done) + 1)):
            raise BadProposal(f"{number!r} is not the number of an earlier step.")
        earlier = done[int(number) - 1]
        if isinstance(earlier, plans.Count | plans.Test | plans.Choose | plans.RankPaths):
            raise BadProposal(f"Step {number} gives no nodes, and can only be the last.")
        inputs.append(earlier)
    return tuple(inputs)
