"""Running a job on a row, and keeping only what is needed to judge it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from kgrag.core.diagnosis import Option
from kgrag.core.errors import InputError
from kgrag.core.mention import Profile
from kgrag.core.plan import Count
from kgrag.core.record import Record
from kgrag.evaluation.ties import Level
from kgrag.formats.rows import Row
from kgrag.requests import Ask, Diagnose, Link, Paths, Request, Search, Verify

_LONGEST_TIE = 100
_Result = TypeVar("_Result", bound=Record)


class RankedAnswer(NamedTuple):
    """One answer of a ranking: the id of a node or a document, or an option's number."""

    id: str
    level: Level
    recorded: bool = False


@dataclass(frozen=True)
class Prediction:
    """What a job said.

    Attributes:
        chosen: The ids of a set of answers, if the job gave one.
        options: The options by their numbers, from the likeliest.
        value: The one answer to a question of truth, choice or number, as text.
        conclusion: For a yes-or-no question, "true" or "false" if a person may take that away.
        named: The ids of the diseases that the note itself names.
    """

    ranked: tuple[RankedAnswer, ...] = ()
    chosen: tuple[str, ...] | None = None
    options: tuple[RankedAnswer, ...] = ()
    value: str | None = None
    conclusion: str | None = None
    answered: bool = False
    probability: float | None = None
    named: tuple[str, ...] = ()
    profile: Profile = Profile()
    ranker: str | None = None
    error: str | None = None


@dataclass(frozen=True)
class Predictor:
    """An `Engine`, the request that each row completes, and how far down a ranking counts."""

    engine: object
    request: Request[Any]
    top: int

    def __call__(self, row: Row) -> tuple[Row, Prediction]:
        try:
            return row, getattr(self, f"_{self.request.verb}")(self.request.from_row(row), row)
        except InputError as error:
            return row, Prediction(error=str(error))

    def _run(self, request: Request[_Result], **changes: Any) -> _Result:
        return replace(request, **changes).run(self.engine)

    def _whole_ties(
        self, request: Request[_Result], ranked: Callable[[_Result], Sequence[RankedAnswer]]
    ) -> tuple[_Result, tuple[RankedAnswer, ...]]:
        """Run for one more answer than counts, and for many more if that one ties with the last."""
        found = ranked(result := self._run(request, top=self.top + 1))
        if len(found) > self.top and found[self.top - 1].level == found[self.top].level:
            found = ranked(self._run(request, top=self.top + _LONGEST_TIE))
        return result, tuple(found)

    def _diagnose(self, request: Diagnose, row: Row) -> Prediction:
        """Only the ranking is measured, so no LLM words it."""
        result, ranked = self._whole_ties(
            replace(
                request.unworded(), problems=request.problems or bool(row.fields.get("labels"))
            ),
            lambda found: [RankedAnswer(one.node.id, (one.score,)) for one in found.candidates],
        )
        numbered = [
            RankedAnswer(str(number), _option_level(option))
            for number, option in enumerate(result.options, 1)
        ]
        numbered.sort(key=lambda one: one.level, reverse=True)
        probability = result.candidates[0].probability if ranked else None
        if result.choice:
            probability = result.options[result.choice - 1].probability
        return Prediction(
            ranked,
            chosen=tuple(problem.node.id for problem in result.problems),
            options=tuple(numbered) if ranked else (),
            answered=bool(ranked),
            probability=probability,
            named=tuple(one.node.id for one in result.named if one.subject == "patient"),
            profile=result.profile,
            ranker=result.ranker,
        )

    def _ask(self, request: Ask, row: Row) -> Prediction:
        answer = self._run(request, top=self.top)
        count = len(answer.entities) if isinstance(answer.plan, Count) else None
        concluded = {"yes": "true", "no": "false"}.get(answer.conclusion or "")
        given = answer.choice, concluded, answer.verdict, count
        value = next((one for one in given if one is not None), None)
        return Prediction(
            chosen=tuple(node.id for node in answer.entities),
            value=None if value is None else str(value).lower(),
            conclusion=concluded,
            answered=value is not None or bool(answer.entities),
        )

    def _link(self, request: Link, row: Row) -> Prediction:
        linking = self._run(request)
        own = (m for m in linking.mentions if m.status != "absent" and m.subject == "patient")
        chosen = tuple(dict.fromkeys(mention.node.id for mention in own))
        return Prediction(chosen=chosen, answered=bool(chosen), profile=linking.profile)

    def _paths(self, request: Paths, row: Row) -> Prediction:
        given: dict[str, Any] = {n: value for n in ("relation", "type") if (value := row.text(n))}
        order = {"recorded": 2, "inferred": 1, "contradicted": 0}
        result, ranked = self._whole_ties(
            replace(request, target=None, **given),
            lambda found: [
                RankedAnswer(one.node.id, (order[one.basis], one.score), one.basis == "recorded")
                for one in found.answers
            ],
        )
        return Prediction(ranked, answered=bool(ranked), ranker=result.ranker)

    def _verify(self, request: Verify, row: Row) -> Prediction:
        """A text is as good as its worst sentence."""
        statuses = {claim.status for claim in self._run(request).claims}
        worst = (s for s in ("contradicted", "unsupported", "supported") if s in statuses)
        value = next(worst, "uncited")
        return Prediction(value=value, answered=value != "uncited")

    def _search(self, request: Search, row: Row) -> Prediction:
        """A document ranks where its best passage does."""
        best: dict[str, RankedAnswer] = {}
        for passage in self._run(request, top=self.top + _LONGEST_TIE).evidence:
            best.setdefault(passage.document, RankedAnswer(passage.document, (passage.score,)))
        return Prediction(tuple(best.values()), answered=bool(best))


def _option_level(option: Option) -> Level:
    """An option that the graph lacks is never chosen, whatever probability is left for it."""
    return option.node is not None, option.probability or 0, option.fit == "exact"
