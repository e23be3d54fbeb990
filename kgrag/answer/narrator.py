"""From the graph's result to a wording for its reader: by an LLM and checked, or without one."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kgrag.answer.allergies import with_allergy_flags
from kgrag.answer.check.checker import Checker
from kgrag.answer.check.judging import Outcome
from kgrag.answer.glossing import ENGLISH, glossary, glossed, language_code
from kgrag.answer.prompt.briefing import Briefer
from kgrag.answer.telling import Telling, failure, tell
from kgrag.core.answer import Answer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.mention import Profile
from kgrag.core.narration import Narration
from kgrag.graph.store import Store
from kgrag.llm.client import LLM, LLMError, open_llm

if TYPE_CHECKING:
    from kgrag.answer.asking import Asker
    from kgrag.link.linker import Linker

_TOKENS_PER_PATH = 12  # The least that a path takes in a list, which bounds how many can fit.


class Narrator:
    """Tailors results to their reader. With no evidence, it calls no LLM to word one."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._linker = store, linker

    def answer(
        self,
        asker: Asker,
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
                answer = self._planned(llm, asker, answer, question, options, top)
            except LLMError as error:
                llm, answer = None, replace(answer, warnings=(*answer.warnings, failure(error)))
        told = Telling()
        if answer.evidence and (llm or narration.dry_run):
            wide = _widened(asker, answer, max(top, narration.budget // _TOKENS_PER_PATH), top)
            named = {node for path in wide.evidence for node in path.nodes}
            beyond = sum(node not in named for node in answer.entities)
            briefing = briefer.answer(wide, question, options, profile, beyond)
            told = tell(
                self._store.schema, llm, briefing, narration, partial(self._answer_checker, wide)
            )
            cited = {id for claim in told.claims for id in claim.citations}
            cited |= (
                {path.id for path in told.prompt.evidence} if told.prompt and not llm else set()
            )
            answer = replace(answer, evidence=_in_use(wide.evidence, len(answer.evidence), cited))
        answer = _retold(answer, told) if told.text else _glossed(answer, narration)
        answer = with_allergy_flags(self._store, self._linker, answer, profile)
        warnings = *answer.warnings, *briefer.warnings, *told.warnings, *_limits(narration)
        return replace(answer, warnings=warnings, prompt=told.prompt and str(told.prompt))

    def diagnosis(self, result: Diagnosis, note: str | None, narration: Narration) -> Diagnosis:
        """The diagnosis with an LLM's checked summary, or else with its findings in plain words."""
        llm, briefer = self._prepare(narration)
        told = Telling()
        if any(each.citations for each in result.candidates[:1]) and (llm or narration.dry_run):
            checker = partial(self._diagnosis_checker, result)
            told = tell(
                self._store.schema, llm, briefer.diagnosis(result, note), narration, checker
            )
        plain = glossary((finding.node for finding in result.findings), narration)
        return replace(
            result,
            text=told.text
            or "\n".join(f"{name}: {words}" for name, words in plain.items())
            or None,
            claims=told.claims,
            prompt=told.prompt and str(told.prompt),
            warnings=(*result.warnings, *briefer.warnings, *told.warnings, *_limits(narration)),
        )

    def _prepare(self, narration: Narration) -> tuple[LLM | None, Briefer]:
        """The LLM to call, if any. One that is not named is taken to be on another machine."""
        llm = None if narration.llm is None else open_llm(narration.llm, narration.model)
        trusted = narration.send_text or (llm is not None and llm.local)
        return None if narration.dry_run else llm, Briefer(self._linker, narration, trusted=trusted)

    def _planned(
        self,
        llm: LLM,
        asker: Asker,
        parsed: Answer,
        question: str,
        options: Sequence[str],
        top: int,
    ) -> Answer:
        from kgrag.plan.llm_planner import LLMPlanner

        plan = LLMPlanner(self._store, self._linker, llm).plan(question, options)
        if plan is None or plan == parsed.plan:
            return replace(parsed, warnings=(*parsed.warnings, "The LLM found no better plan."))
        answer = asker.answer_plan(plan, top=top, options=options)
        steps = " ".join(f"({n}) {step.text}" for n, step in enumerate(answer.steps, 1))
        unread = f" ({', '.join(map(repr, parsed.unread))})" if parsed.unread else ""
        warning = (
            f"The parser did not understand the question{unread}, so the LLM planned it: {steps}"
        )
        return replace(answer, warnings=(warning, *answer.warnings))

    def _answer_checker(self, answer: Answer) -> Checker:
        chosen = set(answer.entities if answer.verdict is not False else ())
        members = {"candidate": chosen, "likeliest": chosen}
        outcome = Outcome(members, verdict=answer.verdict, choice=answer.choice, count=len(chosen))
        return Checker(
            self._store, self._linker, answer.evidence, outcome, answer.about, answer.claims
        )

    def _diagnosis_checker(self, result: Diagnosis) -> Checker:
        def findings(status: str) -> set[Node]:
            return {
                m.node for m in result.findings if m.status == status and m.subject == "patient"
            }

        probabilities = {each.node: each.probability for each in result.candidates}
        best = result.candidates[0].node
        members = {
            "finding": findings("present"),
            "no_finding": findings("absent"),
            "likeliest": {best},
            "candidate": set(probabilities),
        }
        outcome = Outcome(members, probabilities)
        return Checker(self._store, self._linker, result.evidence, outcome, [best])


def _needs_a_plan(answer: Answer) -> bool:
    """Whether the parser fell short on a question about things that the graph has."""
    return (
        (answer.plan is None or bool(answer.unread)) and bool(answer.about) and not answer.unknown
    )


def _widened(asker: Asker, answer: Answer, wanted: int, top: int) -> Answer:
    """A list with the paths for more of its nodes, which a prompt may have room for."""
    if answer.plan is None or len(answer.entities) <= top or wanted == top:
        return answer
    known = {frozenset(path.edges) for path in answer.evidence}
    found = asker.answer_plan(answer.plan, top=wanted).evidence
    more = [path for path in found if path.edges and frozenset(path.edges) not in known]
    numbered = (replace(p, id=f"P{n}") for n, p in enumerate(more, len(answer.evidence) + 1))
    return replace(answer, evidence=(*answer.evidence, *numbered))


def _in_use(evidence: Sequence[Evidence], own: int, cited: Collection[str]) -> tuple[Evidence, ...]:
    """The answer's own paths, and of those that were added for the prompt, the cited ones."""
    return tuple(path for at, path in enumerate(evidence) if at < own or path.id in cited)


def _retold(answer: Answer, told: Telling) -> Answer:
    """The LLM's text, and after it what only the graph can say: its verdict and its caveats."""
    rest = answer.text
    if any(claim.status == "supported" for claim in told.claims):
        for claim in answer.claims:
            rest = rest.replace(claim.text, "", 1)
        choice = "" if answer.choice is None else f"option {answer.choice}. "
        rest = choice + re.sub(r"\s+", " ", rest).strip()
    text = f"{told.text}\n\nFrom the graph: {rest}" if rest else told.text
    return replace(answer, text=text, claims=told.claims)


def _glossed(answer: Answer, narration: Narration) -> Answer:
    nodes = [node for path in answer.evidence for node in path.nodes]
    claims = (replace(c, text=glossed(c.text, nodes, narration)) for c in answer.claims)
    return replace(answer, text=glossed(answer.text, nodes, narration), claims=tuple(claims))


def _limits(narration: Narration) -> list[str]:
    """What the settings asked for that could not be done."""
    if language_code(narration.language) == ENGLISH:
        return []
    if narration.llm is None and not narration.dry_run:
        return [
            "Without --llm the sentences stay in English; names are translated if the graph can."
        ]
    return ["The check reads only English, so it cannot support a sentence in another language."]
