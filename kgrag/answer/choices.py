"""Answers to multiple-choice questions: by a recorded edge, or else inferred and said to be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kgrag.answer import support
from kgrag.answer.draft import Draft
from kgrag.answer.listing import as_walked
from kgrag.answer.support import Supported, statement, supported
from kgrag.core import plan as plans
from kgrag.core.answer import Basis
from kgrag.core.errors import InputError
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.plan import NodeSet
from kgrag.core.verbalise import listed
from kgrag.plan.reading import AnswerOption
from kgrag.plan.verbalise import noun_phrase, predicate

if TYPE_CHECKING:
    from kgrag.paths.ranker import PathRanker

_MOST_SOURCES = 50
_PATHS_SHOWN = 3


@dataclass
class _Score:
    """How near an option comes to the question's conditions."""

    met: int = 0
    reached: int = 0
    score: float = 0.0
    evidence: list[Evidence] = field(default_factory=list)

    @property
    def order(self) -> tuple[int, int, float]:
        return self.met, self.reached, self.score


class Chooser:
    """Answers one question. Options are numbered from 1."""

    def __init__(
        self, draft: Draft, ranker: PathRanker, plan: plans.Choose, options: Sequence[AnswerOption]
    ) -> None:
        self._draft, self._ranker, self._plan = draft, ranker, plan
        self._sets = dict(enumerate(plan.options, 1))
        given = options or [AnswerOption(noun_phrase(draft.schema, s), True) for s in plan.options]
        self._options = dict(enumerate(given, 1))
        self._known = [number for number, option in self._options.items() if option.known]
        self._unknown = [n for n, o in self._options.items() if not o.known and not o.special]
        self._fits = {n: fit for n in self._known if (fit := self._support(n))}
        self._claim = predicate(draft.schema, as_walked(draft, plan.source))

    def answer(self) -> None:
        """Choose, or say that the graph cannot."""
        if self._unknown:
            texts = [repr(self._options[number].text) for number in self._unknown]
            self._draft.warnings.append(f"The graph has nothing named {listed(texts, 'or')}.")
        if self._plan.negated:
            self._choose_lacking()
        elif self._fits:
            self._choose_recorded()
        elif (none := self._special("none")) and not self._unknown:
            self._choose(none, "absent")
            self._draft.say(f"The graph records no option that {self._claim}: {self._label(none)}.")
        else:
            self._draft.say(f"The graph records no option that {self._claim}.")
            self._draft.basis = "absent"
            self._infer(self._known)

    def _support(self, number: int) -> Supported | None:
        both = plans.Intersect((self._sets[number], self._plan.source))
        found = supported(
            self._draft, both, self._draft.execution.keys(both).tolist()[:_MOST_SOURCES]
        )
        return min(found, key=_hops, default=None)

    def _special(self, kind: str) -> int | None:
        return next((n for n, option in self._options.items() if option.special == kind), None)

    def _label(self, number: int) -> str:
        return f"option {number}, {self._options[number].text}"

    def _nodes(self, number: int) -> tuple[Node, ...]:
        return next(s for s in plans.stages(self._sets[number]) if isinstance(s, plans.Start)).nodes

    def _choose(self, number: int, basis: Basis) -> None:
        self._draft.choice, self._draft.basis = number, basis
        self._draft.entities = self._nodes(number)[:1]

    def _cite_fits(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            for path in self._fits[number].paths:
                self._draft.say(statement(self._draft, path))

    def _choose_recorded(self) -> None:
        draft, options = self._draft, self._options
        fits = sorted(self._fits, key=lambda n: (options[n].broader, _hops(self._fits[n])))
        everything = self._special("all") if len(fits) == len(self._known) > 1 else None
        if len(fits) > 1 and options[fits[0]].broader:
            draft.say("The graph cannot tell the options apart: it has only their broader concept.")
        else:
            self._choose(everything or fits[0], "recorded")
            draft.say(f"The answer is {self._label(everything or fits[0])}.")
        draft.entities = list(dict.fromkeys(self._nodes(number)[0] for number in fits))
        self._cite_fits(fits)
        if len(fits) > 1 and not everything:
            numbers = listed([str(number) for number in sorted(fits)])
            draft.warnings.append(f"More than one option fits what the graph records: {numbers}.")

    def _choose_lacking(self) -> None:
        draft = self._draft
        lacking = [number for number in self._known if number not in self._fits]
        if len(lacking) == 1:
            self._choose(lacking[0], "absent")
            name = self._options[lacking[0]].text
            draft.say(f"The answer is {self._label(lacking[0])}.")
            draft.say(f"The graph records no evidence that {name} {self._claim}.")
        elif lacking:
            numbers = listed([str(number) for number in lacking], "or")
            draft.say(f"The graph records no evidence that option {numbers} {self._claim}.")
            draft.basis = "absent"
            self._infer(lacking)
        elif len(self._unknown) == 1 and self._fits:
            self._choose(self._unknown[0], "inferred")
            draft.say(
                f"By elimination, the answer is inferred to be {self._label(self._unknown[0])}."
            )
        else:
            draft.say(f"Every option that the graph has {self._claim}, so none can be chosen.")
        self._cite_fits(list(self._fits))

    def _infer(self, numbers: Sequence[int]) -> None:
        """Choose the one option with the strongest paths, or for a denial the weakest."""
        draft, negated = self._draft, self._plan.negated
        scores = self._scores(numbers)
        ranked = sorted(numbers, key=lambda n: scores[n].order, reverse=not negated)
        orders = [scores[number].order for number in ranked] + [_Score().order]
        if not ranked or orders[0] == orders[1] or self._options[ranked[0]].broader:
            draft.say("Its paths favour no option either, so none is chosen.")
            return
        self._choose(ranked[0], "inferred")
        strength = "weakest" if negated else "strongest"
        draft.say(
            f"The answer is inferred, not recorded: {self._label(ranked[0])}, which has the "
            f"{strength} indirect paths."
        )
        best = sorted(scores[ranked[0]].evidence, key=lambda item: -item.score)
        for item in [] if negated else best[:_PATHS_SHOWN]:
            draft.say(support.ranked(draft, item))

    def _scores(self, numbers: Sequence[int]) -> dict[int, _Score]:
        scores = {number: _Score() for number in numbers}
        keys = self._draft.execution.keys
        for condition in _conditions(self._plan.source):
            for number in numbers:
                scores[number].met += bool(
                    len(keys(plans.Intersect((self._sets[number], condition))))
                )
            self._add_paths(condition, scores)
        return scores

    def _add_paths(self, condition: plans.Follow, scores: dict[int, _Score]) -> None:
        draft = self._draft
        named = condition.source
        named = named.source if isinstance(named, plans.Subtypes) else named
        sources = draft.store.nodes(draft.execution.keys(named)[:_MOST_SOURCES])
        # Where options fall back on one broader node, it stands for the option that names it.
        numbers = sorted(scores, key=lambda number: not self._options[number].broader)
        owners = {node: n for n in numbers for node in self._nodes(n) if node not in sources}
        if not sources or not owners:
            return
        try:
            relation = condition.steps[0].relation
            ranking = self._ranker.rank(sources, list(owners), relation=relation, top=len(owners))
        except InputError:  # The relation cannot be predicted between these types.
            return
        draft.truncated |= ranking.truncated
        cited = {item.id: item for item in ranking.evidence}
        seen = set()
        for answer in ranking.answers:
            number = owners[answer.node]
            if answer.basis != "contradicted" and number not in seen:
                seen.add(number)
                scores[number].reached += 1
                scores[number].score += answer.score
                scores[number].evidence += [cited[id_] for id_ in answer.citations]


def _hops(item: Supported) -> int:
    return sum(len(path.edges) for path in item.paths)


def _conditions(plan: NodeSet) -> list[plans.Follow]:
    match plan:
        case plans.Follow():
            return [plan]
        case plans.Intersect(parts) | plans.Unite(parts):
            return [condition for part in parts for condition in _conditions(part)]
    return []


def match_plain_option(draft: Draft, options: Sequence[AnswerOption]) -> None:
    """Choose among options that name no node: "true" and "false", or numbers for a count."""
    if draft.verdict is None and draft.choice is not None:
        return
    draft.choice = None
    for number, option in enumerate(options, 1):
        by_verdict = draft.verdict is not None and option.special == str(draft.verdict).lower()
        if by_verdict or (draft.verdict is None and option.text == str(len(draft.entities))):
            draft.choice = number
            draft.say(f"The answer is option {number}, {option.text}.")
            return
    draft.warnings.append("The graph has none of the options, so none is chosen.")
