"""Where an answer comes from: the graph, text, both or neither, and why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kgrag.answer.quoting import quoted
from kgrag.core import plan as plans
from kgrag.core.answer import Answer
from kgrag.core.errors import InputError
from kgrag.core.verbalise import listed

if TYPE_CHECKING:
    from kgrag.answer.asking import Asker
    from kgrag.search.searcher import Searcher, Support

ROUTES = ("auto", "graph", "text", "both")
_ANSWERED = "The graph's relations answer the question."
_OWN_TEXT = "the graph's definitions and facts"


class Router:
    """Asks the graph, and searches text for what the graph leaves open.

    Text is only ever quoted: `entities`, `verdict`, `choice` and `basis` are the graph's alone.

    Args:
        searcher: Called only when text is needed, since searching loads the encoder.
        route: One of `ROUTES`. All but "auto" overrule the choice.
    """

    def __init__(
        self,
        asker: Asker,
        searcher: Callable[[], Searcher],
        *,
        corpus: str | None = None,
        route: str = "auto",
        rerank: bool | str = False,
    ) -> None:
        if route not in ROUTES:
            raise InputError(f"No route {route!r}. Choose {listed(ROUTES, 'or')}.")
        if corpus is not None:
            from kgrag.search.registry import corpus_version

            corpus_version(corpus)  # A mistyped name fails now, whatever route is taken.
        self._asker, self._searcher = asker, searcher
        self._corpus, self._route, self._rerank = corpus, route, rerank

    def ask(self, question: str, *, options: Sequence[str] = (), top: int = 10) -> Answer:
        """The answer by whichever route has evidence."""
        answer = self._asker.ask(question, options=options, top=top)
        gap = self._gap(answer)
        if gap is None:
            return replace(answer, reason=self._graph_reason(answer))
        if self._route == "text":
            answer = Answer("", about=answer.about)
        places = self._places(answer)
        for corpus in places:
            support = self._searcher().support(
                question,
                corpus=corpus,
                top=top,
                rerank=self._rerank,
                # Where the graph has said what it lacks, a name's definition adds nothing.
                beyond_names=corpus is None and self._route == "auto" and _is_understood(answer),
            )
            if support.passages:
                return _with_text(answer, support, gap, _place(corpus))
        return _without_text(answer, gap, listed([_place(corpus) for corpus in places], "or"))

    def answer_plan(
        self, plan: plans.Plan, *, top: int = 10, options: Sequence[str] = ()
    ) -> Answer:
        """The graph's answer to a given plan."""
        return replace(self._asker.answer_plan(plan, top=top, options=options), reason=_ANSWERED)

    def _gap(self, answer: Answer) -> str | None:
        """Why text should be searched, if it should."""
        if self._route != "auto":
            return None if self._route == "graph" else f"The route {self._route!r} was asked for"
        if answer.plan is None:
            return _why_unplanned(answer)
        decided = isinstance(answer.plan, plans.Test | plans.Choose)
        if answer.basis == "absent" and (self._corpus or not decided):
            return "The graph records no such fact"
        if self._corpus is None:
            return None
        if answer.unread:
            return f"The graph's answer leaves out {listed([*map(repr, answer.unread)])}"
        if answer.basis != "recorded":
            return "The graph records no direct answer"
        if isinstance(answer.plan, plans.Start):
            return "The question asks for a description"
        return None

    def _graph_reason(self, answer: Answer) -> str:
        if self._route == "graph":
            return "The route 'graph' was asked for."
        if answer.basis == "absent":
            return "The graph knows what the question names, and records no such fact."
        return _ANSWERED

    def _places(self, answer: Answer) -> list[str | None]:
        """The corpus, and then the graph's own text if the graph has given nothing."""
        if self._corpus is None:
            return [None]
        return [self._corpus] if answer.plan is not None else [self._corpus, None]


def _place(corpus: str | None) -> str:
    return _OWN_TEXT if corpus is None else f"the corpus {corpus!r}"


def _is_understood(answer: Answer) -> bool:
    parsed = bool(answer.about) and not answer.unread and not answer.unknown
    return parsed or answer.plan is not None


def _why_unplanned(answer: Answer) -> str:
    if answer.unknown:
        return f"The graph has no node for {listed([*map(repr, answer.unknown)], 'or')}"
    if not answer.about:
        return "The question names no node of the graph"
    return "No relation of the graph fits the question"


def _with_text(answer: Answer, support: Support, gap: str, place: str) -> Answer:
    claims = [quoted(excerpt) for excerpt in support.excerpts]
    planned = answer.plan is not None
    opening = answer.text if planned or _is_understood(answer) else f"{gap}."
    lines = [opening, f"The closest text in {place} says:", *(claim.text for claim in claims)]
    if support.unmet:
        unmet = listed([*map(repr, support.unmet)], "or")
        lines.append(f"This text does not mention {unmet}, and may not answer the question.")
    # The parser's refusal, which is also its warning, no longer stands.
    kept = [warning for warning in answer.warnings if planned or warning not in answer.text]
    return replace(
        answer,
        text="\n".join(lines),
        route="both" if answer.evidence or answer.verdict is not None else "text",
        reason=f"{gap}, and text in {place} bears on the question.",
        evidence=(*answer.evidence, *support.passages),
        claims=(*answer.claims, *claims),
        warnings=(*kept, *support.warnings),
    )


def _without_text(answer: Answer, gap: str, places: str) -> Answer:
    reason = f"{gap}, and nothing in {places} bears on the question."
    if answer.plan is not None:
        return replace(answer, reason=reason)
    text = f"There is no evidence on this in {places}. {answer.text}"
    return replace(answer, text=text.strip(), reason=reason)
