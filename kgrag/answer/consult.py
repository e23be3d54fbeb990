"""A second opinion, as in DR.KNOWS: an LLM reads findings and paths, and names diseases."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING

from kgrag.answer.prompt.briefing import Briefer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.errors import InputError
from kgrag.core.narration import Message, Narration
from kgrag.core.settings import shipped_yaml
from kgrag.diagnose.proposals import Advice, Consultant
from kgrag.llm.client import open_llm
from kgrag.llm.protocol import LLMError
from kgrag.llm.quoting import inert, quoted
from kgrag.llm.reply import Reply
from kgrag.llm.tokens import count_chat, count_tokens

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

_MOST_PROPOSED = 5
_CANDIDATES, _PATHS_EACH = 5, 3
_LONGEST_NAME = 80
_ITEM = re.compile(r"^\s*(?:\d+[.):]|[-*•])\s+(.+)", re.MULTILINE)
_REMARK = re.compile(r"\s*(?:[(:]|\s[-–—]\s|\d+(?:\.\d+)?\s*%).*")


def consultant(linker: Linker, narration: Narration | None) -> Consultant:
    """What `Workup.diagnose` calls for advice. The note's words are sent as `Narration` allows."""
    if narration is None or narration.llm is None:
        raise InputError("Consulting needs an LLM. Name one with --llm.")
    llm = open_llm(narration.llm, narration.model)

    def consult(result: Diagnosis, note: str | None) -> Advice:
        if narration.dry_run or not (result.findings or result.candidates):
            return Advice(())
        briefer = Briefer(linker, narration, trusted=narration.send_text or llm.local)
        # Its last lines give the graph's ranking, which small models copy, and another task.
        *patient, _, _ = briefer.diagnosis(result, note).task
        reply = Reply(llm, _chat(patient, result, narration.budget), narration.reply_tokens)
        try:
            names = proposed_names(reply.read())
        except LLMError as error:
            return Advice(
                (), [f"The LLM was not consulted, so the ranking is the graph's: {error}"]
            )
        silent = [] if names else ["The LLM named no disease, so the ranking is the graph's."]
        return Advice(names, [*reply.warnings, *silent])

    return consult


def _chat(patient: list[str], result: Diagnosis, budget: int) -> list[Message]:
    """The patient and the task, with as many of the best paths as the budget has room for."""
    words = shipped_yaml("consult.yaml")

    def chat(paths: list[str]) -> list[Message]:
        recorded = [words["paths"], *paths] if paths else []
        lines = [*patient, *recorded, words["task"].format(most=_MOST_PROPOSED)]
        return [
            {"role": "system", "content": words["system"]},
            {"role": "user", "content": "\n".join(lines)},
        ]

    room, paths = budget - count_chat(chat([""])), []
    for line in _best_paths(result):
        room -= count_tokens(line) + 1
        if room < 0:
            break
        paths.append(line)
    return chat(paths)


def _best_paths(result: Diagnosis) -> Iterator[str]:
    """Each candidate's best path, and then each one's second best."""
    texts = {path.id: path.text for path in result.evidence}
    each = (one.explains[:_PATHS_EACH] for one in result.candidates[:_CANDIDATES])
    for bearings in zip_longest(*each):
        yield from (f"- {quoted(texts[one.citation])}" for one in bearings if one)


def proposed_names(reply: str) -> list[str]:
    """The distinct names in a reply's list, or in its lines if it has no list, without remarks."""
    lines = _ITEM.findall(reply) or re.split(r"[\n;]", reply)
    names: dict[str, str] = {}
    for line in lines:
        name = inert(_REMARK.sub("", line.replace("*", ""))).strip(" .'")
        if 0 < len(name) <= _LONGEST_NAME and not line.rstrip().endswith(":"):
            names.setdefault(name.casefold(), name)
    return list(names.values())[:_MOST_PROPOSED]
