"""From a question to its answer: read it, route it, run its plan and word the result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from kgrag.answer import overviews
from kgrag.answer.choices import Chooser, match_plain_option
from kgrag.answer.connections import answer_paths, answer_workings
from kgrag.answer.draft import Draft
from kgrag.answer.listing import answer_each, answer_list, say_how_ordered
from kgrag.answer.support import say_coverage
from kgrag.answer.verdicts import answer_test
from kgrag.core import plan as plans
from kgrag.core.answer import Answer, Conclusion, PlanStep
from kgrag.core.errors import InputError
from kgrag.core.facts import Node, Path
from kgrag.core.plan import NodeSet, Plan
from kgrag.core.verbalise import listed
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan.parser import Parser
from kgrag.plan.reading import AnswerOption, Reading
from kgrag.plan.refusals import INTERACTS, UNLISTED_INTERACTION
from kgrag.plan.rules import DISEASE, DRUG, GENE, PHENOTYPE
from kgrag.plan.verbalise import noun_phrase, steps_in_words

if TYPE_CHECKING:
    from kgrag.paths.ranker import PathRanker

_NEAREST_PATHS = 3
_UNLISTED = {
    INTERACTS: UNLISTED_INTERACTION,
    "contraindicated_in": "The graph lacks many contraindications. What it omits may be unsafe.",
}


class Asker:
    """Answers questions from one graph, with no LLM."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self.store, self.linker = store, linker
        self._parser = Parser(store, linker)

    def ask(self, question: str, *, options: Sequence[str] = (), top: int = 10) -> Answer:
        """The graph's answer. Its text names up to `top` nodes, and its entities are all."""
        if isinstance(options, str) or not all(isinstance(option, str) for option in options):
            raise InputError("The options must be a list of texts, one for each option.")
        return self._route(self._parser.read(question, options), top)

    def answer_plan(self, plan: Plan, *, top: int = 10, options: Sequence[str] = ()) -> Answer:
        """The answer that a given plan leads to. `options` are the texts of a `Choose`."""
        sets = plan.options if isinstance(plan, plans.Choose) and options else ()
        offered = (
            AnswerOption(text, s != plans.Start(())) for text, s in zip(options, sets, strict=False)
        )
        starts = (stage for stage in plans.stages(plan) if isinstance(stage, plans.Start))
        about = dict.fromkeys(node for start in starts for node in start.nodes)
        return self._route(Reading(plan, about=tuple(about), options=tuple(offered)), top)

    def paths_between(self, nodes: Sequence[Node]) -> list[Path]:
        """The best short paths from the first disease, finding, drug or gene to the others."""
        nodes = [node for node in nodes if node.type in (DISEASE, PHENOTYPE, DRUG, GENE)]
        if len(nodes) < 2:
            return []
        try:
            ranking = self._ranker.rank(nodes[:1], nodes[1:], max_hops=2, top=_NEAREST_PATHS)
        except InputError:  # No path can join nodes of these types.
            return []
        longer = (item for item in ranking.evidence if len(item.edges) > 1)
        return [Path(item.nodes, item.edges) for item in longer][:_NEAREST_PATHS]

    def _route(self, reading: Reading, top: int) -> Answer:
        if top < 1:
            raise InputError(f"An answer must name at least 1 node, not {top}.")
        if reading.plan is None:
            answer = Answer(reading.failure, route="none")
        else:
            answer = self._from_graph(reading, reading.plan, top)
        return replace(
            answer,
            warnings=tuple(dict.fromkeys(reading.warnings + answer.warnings)),
            about=reading.about,
            plan=reading.plan,
            unread=reading.unread,
            unknown=reading.unknown,
        )

    def _from_graph(self, reading: Reading, plan: Plan, top: int) -> Answer:
        draft = Draft(self.store, top)
        match plan:
            case plans.Test():
                answer_test(
                    draft, plan, reading.intent, partial=reading.partial, broader=reading.broader
                )
            case plans.Choose():
                Chooser(draft, self._ranker, plan, reading.options).answer()
            case plans.RankPaths():
                answer_paths(draft, self._ranker, plan, reading.intent)
            case plans.Count(source):
                answer_list(draft, source)
            case _:
                _answer_set(draft, plan, reading)
        if reading.options and not isinstance(plan, plans.Choose):
            match_plain_option(draft, reading.options)
        if draft.verdict is not None and draft.conclusion is None:
            stated: Conclusion = "yes" if draft.verdict else "no"
            draft.conclusion = stated if draft.basis == "recorded" else "unknown"
        if reading.indirect and draft.basis == "recorded":
            draft.basis = "inferred"
            draft.say("No edge says so directly: this is inferred from the paths that are cited.")
        if draft.basis == "absent" or _safety_warnings(plan):
            say_coverage(draft, plan)
        draft.warnings += _safety_warnings(plan)
        # What two drugs share, or how they are connected, would pass for whether they go together.
        side_by_side = reading.intent == "compare" or isinstance(plan, plans.RankPaths)
        if side_by_side and sum(node.type == "drug" for node in reading.about) > 1:
            draft.warnings.append(UNLISTED_INTERACTION)
        for number, note in enumerate([*_subtype_notes(draft, plan), *reading.notes]):
            draft.say(note, paragraph=number == 0)
        return replace(draft.finish(), steps=_steps(draft, plan))

    @cached_property
    def _ranker(self) -> PathRanker:
        from kgrag.paths.ranker import PathRanker

        return PathRanker(self.store)


def _answer_set(draft: Draft, plan: NodeSet, reading: Reading) -> None:
    match reading.intent:
        case "overview" | "define":
            overviews.answer_overview(draft, plan, reading)
        case "each":
            answer_each(draft, plan)
        case "identify":
            overviews.answer_identifier(draft, plan, reading)
        case "synonyms":
            overviews.answer_synonyms(draft, plan)
        case "prevalence":
            overviews.answer_prevalence(draft, plan)
        case "workings":
            answer_workings(draft, plan)
        case "compare":
            overviews.answer_comparison(draft, plan)
        case "more" | "fewer":
            overviews.answer_more(draft, plan, fewer=reading.intent == "fewer")
        case _:
            answer_list(draft, plan)
            if reading.intent == "frequency":
                say_how_ordered(draft)


def _safety_warnings(plan: Plan) -> list[str]:
    """What to say of the relations whose silence could be read as "safe"."""
    follows = (stage for stage in plans.stages(plan) if isinstance(stage, plans.Follow))
    return [
        _UNLISTED[s.relation] for each in follows for s in each.steps if s.relation in _UNLISTED
    ]


def _subtype_notes(draft: Draft, plan: Plan) -> list[str]:
    """Say whose subtypes counted, unless the subtypes themselves were asked for."""
    stages = plans.stages(plan)
    asked = [stage.source for stage in stages if isinstance(stage, plans.Subtract)]
    options = plan.options if isinstance(plan, plans.Choose) else ()
    names = [
        noun_phrase(draft.schema, stage)
        for stage in stages
        if isinstance(stage, plans.Subtypes) and stage not in (*asked, *options)
    ]
    return [f"Subtypes of {listed(names)} count too."] if names else []


def _steps(draft: Draft, plan: Plan) -> tuple[PlanStep, ...]:
    def size(stage: Plan) -> int:
        ranked = isinstance(stage, plans.RankPaths)
        return len(draft.entities if ranked else draft.execution.keys(stage))

    return tuple(PlanStep(text, size(stage)) for stage, text in steps_in_words(draft.schema, plan))
