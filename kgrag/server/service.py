"""From a request to the engine's result, as the JSON that the command line prints."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from kgrag.answer.prompt.briefing import reads_as_note
from kgrag.core.claim import Claim
from kgrag.core.errors import InputError, KgragError
from kgrag.core.mention import Case, Mention, Profile
from kgrag.core.narration import Narration
from kgrag.core.record import Record
from kgrag.core.restriction import Restriction
from kgrag.engine import Engine
from kgrag.formats.cases import parse_cases
from kgrag.formats.phenopacket import phenopacket
from kgrag.graph.cypher.compile import browser_query
from kgrag.graph.store import Store
from kgrag.server import bodies
from kgrag.server.about import describe
from kgrag.server.limits import LimitError, Limits, interruptible
from kgrag.server.working import Event

OnClaim = Callable[[Claim], None]
_RESTRICTIONS_KEPT = 4
_USUAL_HOPS = 3


class Service:
    """One graph with the LLM and the corpus that the server was given. Threads share it.

    Each verb returns an event: its `result`, and what only a stream adds to that.
    """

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
        self._whole = Engine(interruptible(store))
        self._restricted = lru_cache(maxsize=_RESTRICTIONS_KEPT)(self._restrict)
        self._restricting = threading.Lock()

    def warm(self) -> None:
        """Build and load the indexes now, so that the first request is not the one to wait."""
        examples, engine = self.about.examples, self._whole
        work: list[Callable[[], object]] = [lambda: engine.complete("a")]
        work += [lambda: engine.ask(examples.questions[0], route="graph")] * bool(
            examples.questions
        )
        work += [lambda: engine.diagnose(examples.notes[0].text)] * bool(examples.notes)
        for step in work:
            # A graph need not suit every verb, and the request that finds so will be told.
            with suppress(KgragError):
                step()

    def ask(self, body: bodies.AskRequest, on_claim: OnClaim) -> Event:
        """Answer a question."""
        narration = self._worded(body, on_claim, prompt_only=body.show == "prompt")
        answer = self._engine(body).ask(
            body.question,
            options=body.options,
            top=self._top(body.top),
            corpus=self._corpus,
            route=body.route,
            rerank=body.rerank,
            profile=body.profile.record() if body.profile else None,
            narration=narration,
        )
        added: dict[str, Any] = {"prompt": answer.prompt} if body.show == "prompt" else {}
        if body.show == "cypher":
            plan = answer.plan
            added["cypher"] = None if plan is None else browser_query(self._store, plan)
        personal = body.profile is not None or reads_as_note(body.question)
        return {**_event(body, answer, added), "prompt": answer.prompt, "personal": personal}

    def diagnose(self, body: bodies.DiagnoseRequest, on_claim: OnClaim) -> Event:
        """Rank diseases."""
        if body.text and body.record is not None:
            raise InputError("Give either 'text' or 'record'.")
        case = _case(body)
        profile = body.profile.record() if body.profile else Profile()
        result = self._engine(body).diagnose(
            case if body.findings is None else case.text,
            findings=None if body.findings is None else self._corrected(body.findings),
            observed=body.observed,
            excluded=body.excluded,
            profile=body.demographics().completed_by(profile),
            candidates=body.options,
            problems=body.problems,
            mask_sections=body.mask_sections,
            language=body.note_language,
            top=self._top(body.top),
            ranker=body.ranker,
            narration=self._worded(body, on_claim, prompt_only=body.show == "prompt"),
        )
        if body.show == "phenopacket":
            diseases = [candidate.node for candidate in result.candidates]
            packet = phenopacket(case.id, result.findings, result.profile, candidates=diseases)
            return {"result": packet}
        added = {"prompt": result.prompt} if body.show == "prompt" else {}
        return {**_event(body, result, added), "prompt": result.prompt}

    def link(self, body: bodies.LinkRequest, on_claim: OnClaim) -> Event:
        """Find concepts."""
        if bool(body.text) == (body.record is not None):
            raise InputError("Give either 'text' or 'record'.")
        linking = self._whole.link(
            _case(body),
            type=body.type,
            language=body.language,
            nested=body.nested,
            narration=self._narration if body.use_llm and self._narration.llm else None,
        )
        return _event(body, linking)

    def paths(self, body: bodies.PathsRequest, on_claim: OnClaim) -> Event:
        """Rank paths."""
        most = self.limits.max_hops
        if (hops := body.max_hops or min(_USUAL_HOPS, most)) > most:
            raise LimitError("max_hops", f"A path may have up to {most} hops, not {hops}.")
        ranking = self._engine(body).paths(
            body.source,
            body.target or None,
            relation=body.relation,
            type=body.type,
            intent=body.intent,
            max_hops=hops,
            ranker=body.ranker,
            top=self._top(body.top),
            novel=body.novel,
            exhaustive=body.exhaustive,
        )
        return _event(body, ranking)

    def verify(self, body: bodies.VerifyRequest, on_claim: OnClaim) -> Event:
        """Check a text."""
        return _event(body, self._engine(body).verify(body.text, strict=body.strict))

    def search(self, body: bodies.SearchRequest, on_claim: OnClaim) -> Event:
        """Find passages."""
        found = self._engine(body).search(
            body.query, corpus=self._corpus, top=self._top(body.top), rerank=body.rerank
        )
        return _event(body, found)

    def complete(self, body: bodies.CompleteRequest, on_claim: OnClaim) -> Event:
        """Complete a name."""
        found = self._whole.complete(body.text, type=body.type, top=self._top(body.top))
        return _event(body, found)

    def neighbours(self, body: bodies.NeighboursRequest, on_claim: OnClaim) -> Event:
        """Describe a node."""
        found = self._engine(body).neighbours(
            body.node,
            relation=body.relation,
            reverse=body.reverse,
            type=body.type,
            matching=body.matching,
            top=self._top(body.top),
            offset=body.offset,
        )
        return _event(body, found)

    def _top(self, top: int) -> int:
        if top > (most := self.limits.max_top):
            raise LimitError("max_top", f"A request may ask for up to {most} results, not {top}.")
        return top

    def _engine(self, body: bodies.Restricted) -> Engine:
        if not (restriction := body.restriction()):
            return self._whole
        with self._restricting:
            return self._restricted(restriction)

    def _restrict(self, limits: Restriction) -> Engine:
        return self._whole.restricted(
            until=limits.until, sources=limits.sources, curated_only=limits.curated_only
        )

    def _worded(
        self, body: bodies.Worded, on_claim: OnClaim, *, prompt_only: bool
    ) -> Narration | None:
        narration = replace(
            self._narration if body.use_llm else Narration(),
            audience=body.audience,
            language=body.language,
            strict=body.strict,
            dry_run=prompt_only,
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


def _case(body: bodies.DiagnoseRequest | bodies.LinkRequest) -> Case:
    if body.record is None:
        return Case(str(body.id or "patient"), body.text or None)
    cases = parse_cases(json.dumps(body.record), "record.json")
    chosen = [case for case in cases if len(cases) == 1 or case.id == str(body.id)]
    if not chosen:
        ids = ", ".join(case.id for case in cases)
        raise InputError(f"The record has {len(cases)} patients: {ids}. Choose one with 'id'.")
    return chosen[0]


def _event(body: bodies.Body, result: Record, added: dict[str, Any] | None = None) -> Event:
    own = {} if body.id is None else {"id": body.id}
    return {"result": {**own, **result.to_dict(), **(added or {})}}
