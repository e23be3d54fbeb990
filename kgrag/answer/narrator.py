"""From the graph's result to a wording for its reader: by an LLM and checked, or without one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kgrag.answer.allergies import with_allergy_flags
from kgrag.answer.generation import Generation, failure, generate
from kgrag.answer.glossing import glossary, glossed, language_code
from kgrag.answer.prompt.briefing import Briefer
from kgrag.check.checker import Checker
from kgrag.check.verdict import CheckedResult
from kgrag.core.answer import Answer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.mention import Profile
from kgrag.core.narration import Narration
from kgrag.graph.store import Store
from kgrag.llm.client import open_llm
from kgrag.llm.protocol import LLM, LLMError
from kgrag.plan.llm_planner import LLMPlanner
from kgrag.text.language import ENGLISH

if TYPE_CHECKING:
    from kgrag.answer.asking import Asker
    from kgrag.answer.routing import Router
    from kgrag.link.linker import Linker

_TOKENS_PER_PATH = 12  # The least that a path takes in a list, which bounds how many can fit.


class Narrator:
    """Tailors results to their reader. With no evidence, it calls no LLM to word one."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._linker = store, linker

    def answer(
        self,
        asker: Asker | Router,
        question: str,
        *,
        options: Sequence[str] = (),
        top: int = 10,
        profile: Profile | None = None,
        narration: Narration | None = None,
    ) -> Answer:
        """The graph's answer, planned by the LLM if the parser could not, and worded as asked."""
        narration, profile = narration or Narration(), profile or Profile()
        llm, briefer = self._prepare(narration)
        answer = asker.ask(question, options=options, top=top)
        if llm and _needs_a_plan(answer) and briefer.may_read(question):
            try:
                planner = LLMPlanner(self._store, self._linker, llm, narration.reply_tokens)
                answer = _planned(planner, asker, answer, question, options, top)
            except LLMError as error:
                llm, answer = None, replace(answer, warnings=(*answer.warnings, failure(error)))
        generated = Generation()
        if _has_grounds(answer) and (llm or narration.dry_run):
            wide = _widened(asker, answer, top, narration.budget // _TOKENS_PER_PATH)
            briefing = briefer.answer(wide, question, options, profile)
            generated = generate(
                self._store.schema, llm, briefing, narration, partial(self._checker, wide)
            )
            answer = _with_cited(answer, wide, generated, unsent=llm is None)
        answer = _reworded(answer, generated) if generated.text else _glossed(answer, narration)
        answer = with_allergy_flags(self._store, self._linker, answer, profile)
        warnings = *answer.warnings, *briefer.warnings, *generated.warnings, *_limits(narration)
        return replace(answer, warnings=warnings, prompt=generated.prompt_text)

    def diagnosis(self, result: Diagnosis, note: str | None, narration: Narration) -> Diagnosis:
        """The diagnosis with an LLM's checked summary, or else with its findings in plain words."""
        llm, briefer = self._prepare(narration)
        generated = Generation()
        if any(each.citations for each in result.candidates[:1]) and (llm or narration.dry_run):
            briefing, checker = briefer.diagnosis(result, note), partial(self._checker, result)
            generated = generate(self._store.schema, llm, briefing, narration, checker)
        plain = glossary((finding.node for finding in result.findings), narration)
        terms = "\n".join(f"{name}: {words}" for name, words in plain.items())
        return replace(
            result,
            text=generated.text or terms or None,
            claims=generated.claims,
            prompt=generated.prompt_text,
            warnings=(
                *result.warnings,
                *briefer.warnings,
                *generated.warnings,
                *_limits(narration),
            ),
        )

    def _prepare(self, narration: Narration) -> tuple[LLM | None, Briefer]:
        """The LLM to call, if any. One that is not named is taken to be on another machine."""
        llm = None if narration.llm is None else open_llm(narration.llm, narration.model)
        trusted = narration.send_text or (llm is not None and llm.local)
        return None if narration.dry_run else llm, Briefer(self._linker, narration, trusted=trusted)

    def _checker(self, result: Answer | Diagnosis) -> Checker:
        checker = partial(Checker, self._store, self._linker, result.evidence)
        if isinstance(result, Answer):
            return checker(CheckedResult.of_answer(result), result.about, result.claims)
        return checker(CheckedResult.of_diagnosis(result), [result.candidates[0].node])


def _planned(
    planner: LLMPlanner,
    asker: Asker | Router,
    parsed: Answer,
    question: str,
    options: Sequence[str],
    top: int,
) -> Answer:
    plan = planner.plan(question, options)
    if plan is None or plan == parsed.plan:
        return replace(parsed, warnings=(*parsed.warnings, "The LLM found no better plan."))
    answer = asker.answer_plan(plan, top=top, options=options)
    steps = " ".join(f"({n}) {step.text}" for n, step in enumerate(answer.steps, 1))
    unread = f" ({', '.join(map(repr, parsed.unread))})" if parsed.unread else ""
    warning = f"The parser did not understand the question{unread}, so the LLM planned it: {steps}"
    return replace(answer, warnings=(warning, *answer.warnings))


def _needs_a_plan(answer: Answer) -> bool:
    """Whether the parser fell short on a question about things that the graph has."""
    fell_short = bool(answer.unread) or (answer.plan is None and not answer.evidence)
    return fell_short and bool(answer.about) and not answer.unknown


def _widened(asker: Asker | Router, answer: Answer, top: int, room: int) -> Answer:
    """A list with the paths for more of its nodes, if a prompt may have room for them."""
    if answer.plan is None or min(len(answer.entities), room) <= top:
        return answer
    known = {frozenset(path.edges) for path in answer.evidence}
    found = asker.answer_plan(answer.plan, top=room).evidence
    more = [path for path in found if path.edges and frozenset(path.edges) not in known]
    last = sum(path.id.startswith("P") for path in answer.evidence)
    numbered = (replace(path, id=f"P{number}") for number, path in enumerate(more, last + 1))
    return replace(answer, evidence=(*answer.evidence, *numbered))


def _with_cited(answer: Answer, wide: Answer, generated: Generation, *, unsent: bool) -> Answer:
    """The answer with those of the added paths that its claims, or its unsent prompt, cite."""
    cited = {id for claim in generated.claims for id in claim.citations}
    if unsent and generated.prompt:
        cited = {path.id for path in generated.prompt.evidence}
    added = (path for path in wide.evidence[len(answer.evidence) :] if path.id in cited)
    return replace(answer, evidence=(*answer.evidence, *added))


def _reworded(answer: Answer, generated: Generation) -> Answer:
    """The LLM's text, and after it what only the graph can say: its verdict and its caveats."""
    rest = answer.text
    if any(claim.status == "supported" for claim in generated.claims):
        for claim in answer.claims:
            rest = rest.replace(claim.text, "", 1)
        choice = "" if answer.choice is None else f"option {answer.choice}. "
        rest = choice + re.sub(r"\s+", " ", rest).strip()
    text = f"{generated.text}\n\nFrom the graph: {rest}" if rest else generated.text
    return replace(answer, text=text, claims=generated.claims)


def _glossed(answer: Answer, narration: Narration) -> Answer:
    nodes = [node for path in answer.evidence for node in path.nodes]
    claims = (replace(c, text=glossed(c.text, nodes, narration)) for c in answer.claims)
    return replace(answer, text=glossed(answer.text, nodes, narration), claims=tuple(claims))


def _limits(narration: Narration) -> list[str]:
    """What the settings asked for that could not be done."""
    if language_code(narration.language) == ENGLISH:
        return []
    if narration.llm is None and not narration.dry_run:
        return ["Without --llm, only names are translated, where the graph has translations."]
    return ["The check reads only English, so it cannot support a sentence in another language."]


def _has_grounds(answer: Answer) -> bool:
    """Whether there is evidence to word. Where an edge is missing, it must have both its ends."""
    if answer.verdict is None or answer.basis != "absent":
        return bool(answer.evidence)
    return any(item.score or set(answer.about) <= set(item.nodes) for item in answer.evidence)
