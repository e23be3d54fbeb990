"""Ask an LLM for the Plan of a question that the parser could not read, and let it revise."""

from __future__ import annotations

from collections.abc import Sequence

from kgrag.core import plan as plans
from kgrag.core.facts import Node
from kgrag.core.narration import Message
from kgrag.core.plan import Plan
from kgrag.graph.execution import Execution
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.llm.protocol import LLM
from kgrag.llm.quoting import inert, prompts, quoted
from kgrag.llm.reply import Reply, json_in
from kgrag.plan.proposal import BadProposal, ProposalReader

ROUNDS = 3
_LEAST_REPLY_TOKENS = 1024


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
