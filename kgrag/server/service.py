"""From a request to the engine's result, as the JSON that the command line prints."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from kgrag import requests
from kgrag.answer.prompt.briefing import reads_as_note
from kgrag.core.claim import Claim
from kgrag.core.errors import InputError, KgragError
from kgrag.core.mention import Case, Mention
from kgrag.core.narration import Narration
from kgrag.core.options import options_of
from kgrag.core.restriction import Restriction
from kgrag.engine import Engine
from kgrag.formats.cases import structured_cases
from kgrag.graph.store import Store
from kgrag.render.views.wording import result_without_hints
from kgrag.server import bodies, presentation
from kgrag.server.about import describe
from kgrag.server.graph_watch import GraphWatch
from kgrag.server.limits import LimitError, Limits, interruptible
from kgrag.server.threads import Event, Threads

OnClaim = Callable[[Claim], None]
_RESTRICTIONS_KEPT = 4


class Service:
    """One graph with the LLM and the corpus that the server was given. Threads share it."""

    def __init__(
        self,
        store: Store,
        *,
        narration: Narration,
        corpus: str | None,
        limits: Limits,
    ) -> None:
        self.limits = limits
        self.about = describe(store, llm=narration.llm is not None, corpus=corpus, limits=limits)
        self._store, self._narration, self._corpus = store, narration, corpus
        self.watch = GraphWatch(store)
        self._whole = Engine(interruptible(store))
        self._restricted = lru_cache(maxsize=_RESTRICTIONS_KEPT)(self._restrict)
        self._restricting = threading.Lock()

    def threads(self) -> Threads:
        """New threads that suit this graph and these limits."""
        return Threads(self.limits.timeout, remote=self._store.manifest.server is not None)

    def warm(self) -> None:
        """Build and load the indexes now, so that the first request is not the one to wait."""
        examples, engine = self.about.examples, self._whole
        work: list[Callable[[], object]] = [partial(engine.complete, "a")]
        work += (partial(engine.ask, text, route="graph") for text in examples.questions[:1])
        work += (partial(engine.diagnose, note.text) for note in examples.notes[:1])
        for step in work:
            # A graph need not suit every verb, and a request for such a verb gets the error.
            with suppress(KgragError):
                step()

    def respond(
        self, kind: type[requests.Request[Any]], body: Any, on_claim: OnClaim, *warnings: str
    ) -> Event:
        """The `result` for one of `bodies.BODIES`, and what only a stream adds to that."""
        request, show = self._request(kind, body, on_claim), getattr(body, "show", None)
        engine = self._engine(body)
        result = self.watch.run(partial(request.run, engine))
        if warnings:
            result = replace(result, warnings=(*result.warnings, *warnings))
        if show == "phenopacket":
            packet, lost = engine._phenopacket(vars(request)["text"].id, result)
            return {"result": packet, "warnings": lost}
        data = ({} if body.id is None else {"id": body.id}) | result.to_dict()
        if show == "prompt":
            data["prompt"] = result.prompt
        elif show == "cypher":
            data["cypher"] = engine._cypher(result)
        if body.view:
            data["view"] = presentation.view_of(result)
        event = {
            "result": data if body.hints else result_without_hints(data),
            "prompt": getattr(result, "prompt", None),
        }
        if isinstance(request, requests.Ask):
            event["personal"] = request.profile is not None or reads_as_note(request.question)
        return event

    def calls_llm(self, body: Any) -> bool:
        """Whether a request may have to wait for the LLM."""
        return self._narration.llm is not None and getattr(body, "use_llm", False)

    def respond_without_llm(
        self, kind: type[requests.Request[Any]], body: Any, on_claim: OnClaim
    ) -> Event:
        """As `respond`, for a request whose LLM was too slow: the graph's own result."""
        without = body.model_copy(update={"use_llm": False, "consult": False})
        warning = (
            f"The LLM did not finish within {self.limits.timeout:g} seconds, so this is the "
            "graph's own result."
        )
        return self.respond(kind, without, on_claim, warning)

    def _request(
        self, kind: type[requests.Request[Any]], body: Any, on_claim: OnClaim
    ) -> requests.Request[Any]:
        values = bodies.values_of(body, options_of(kind))
        values["corpus"] = self._corpus
        if "top" in values:
            self._check_top(values["top"])
        if "max_hops" in values:
            values["max_hops"] = self._hops(values["max_hops"])
        if hasattr(body, "use_llm"):
            values["narration"] = self._narration_of(body, on_claim)
        if hasattr(body, "record"):
            given = sum(map(bool, (body.text, body.record is not None, body.upload)))
            if given > 1 or (kind is requests.Link and not given):
                raise InputError("Give either 'text' or 'record', or else an 'upload'.")
            values["text"] = _case(body)
        if getattr(body, "findings", None) is not None:
            values["findings"] = self._corrected(body.findings)
            values["text"] = replace(values["text"], observed=(), excluded=())
        if not values.get("target"):
            values["target"] = None
        return kind.of(values)

    def _hops(self, asked: int | None) -> int:
        most = self.limits.max_hops
        if (hops := asked or min(requests.Paths.max_hops, most)) > most:
            raise LimitError("max_hops", f"A path may have up to {most} hops, not {hops}.")
        return hops

    def _check_top(self, top: int) -> None:
        if top > (most := self.limits.max_top):
            raise LimitError("max_top", f"A request may ask for up to {most} results, not {top}.")

    def _engine(self, body: Any) -> Engine:
        values = bodies.values_of(body, options_of(Restriction)) if hasattr(body, "until") else {}
        if not (restriction := Restriction(**values)):
            return self._whole
        with self._restricting:
            return self._restricted(restriction)

    def _restrict(self, wanted: Restriction) -> Engine:
        return self._whole.restricted(
            until=wanted.until, sources=wanted.sources, curated_only=wanted.curated_only
        )

    def _narration_of(self, body: Any, on_claim: OnClaim) -> Narration | None:
        narration = replace(
            self._narration if body.use_llm else Narration(),
            dry_run=getattr(body, "show", None) == "prompt",
            **{name.removeprefix("wording_"): v for name, v in body if name in bodies.WORDING},
        )
        return None if narration == Narration() else replace(narration, on_claim=on_claim)

    def _corrected(self, findings: list[bodies.Finding]) -> list[Mention]:
        mentions = []
        for finding in findings:
            if (key := self._store.catalog.find(finding.node)) is None:
                raise InputError(f"The graph {self.about.graph!r} has no node {finding.node!r}.")
            fields = finding.model_dump(exclude={"node"})
            mentions.append(Mention(node=self._store.catalog.node(key), **fields))
        return mentions


def _case(body: Any) -> Case:
    cases: list[Case]
    if body.upload is not None:
        cases = body.upload.cases()
    elif body.record is not None:
        cases = structured_cases(body.record, "record", "The record")
    else:
        return Case(str(body.id or "patient"), body.text or None)
    chosen = [case for case in cases if len(cases) == 1 or case.id == str(body.id)]
    if not chosen:
        ids = ", ".join(case.id for case in cases)
        raise InputError(f"The record has {len(cases)} patients: {ids}. Choose one with 'id'.")
    return chosen[0]
