"""The API's routes: one for each query verb, and the few that the page needs besides."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import TemplateError
from pydantic import BaseModel, Field

import kgrag
from kgrag import requests
from kgrag.core.errors import InputError
from kgrag.core.mention import Case
from kgrag.core.record import Record
from kgrag.render import html
from kgrag.server.about import About
from kgrag.server.bodies import BODIES, Strict, Upload
from kgrag.server.failures import failure_response, json_response
from kgrag.server.pool import Pool
from kgrag.server.replica import Call
from kgrag.server.schemas import Failure, model_of, response_of
from kgrag.server.service import Service
from kgrag.server.threads import LINES, Event, Threads


class Health(BaseModel):
    """The server is up."""

    status: Literal["ok"]
    version: str
    rebuilt: bool = Field(description="The graph has changed since the server opened it.")


@dataclass(frozen=True, slots=True)
class Patients(Record):
    """The patients in a file."""

    cases: tuple[Case, ...]


class ReportRequest(Strict):
    """A result, and what was asked."""

    # The result is sent back whole, since an LLM that was asked again would word it differently.
    result: dict[str, Any] = Field(description="As another route gave it.")
    title: str | None = Field(None, description="By default, one that names the nodes.")

    def page(self, graph: str) -> str:
        """The report, of a result from the graph of this name."""
        try:
            return html.page(self.result, self.title, graph)
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            TemplateError,
            TypeError,
            ValueError,
        ) as error:
            raise InputError("The 'result' is not one that a route gave. Send it whole.") from error


class _Verb(NamedTuple):
    request: type[requests.Request[Any]]
    response: type[BaseModel]
    streams: bool


# The verbs that an LLM can word, each with the keys that its `show` can add.
_ADDED = {"ask": {"cypher": str, "prompt": str}, "diagnose": {"prompt": str}}
_VERBS = {
    kind.verb: _Verb(
        kind,
        response_of(kind.result, view=dict[str, Any], **_ADDED.get(kind.verb, {})),
        kind.verb in _ADDED,
    )
    for kind in BODIES
}
_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request is wrong, or past a limit."},
    "5XX": {"model": Failure, "description": "The graph or a model could not be used."},
}
_STREAM = {
    "description": (
        f"The result. With 'Accept: {LINES}', a line with a `claim` for each of an LLM's "
        "sentences as it is checked, and last a line with the `result` or an `error`."
    ),
    "content": {LINES: {"schema": {"type": "string"}}},
}


def routes(service: Service, threads: Threads, pool: Pool | None = None) -> APIRouter:
    """The routes, all working on one service."""
    router = APIRouter(responses=_FAILURES)
    for name, verb in _VERBS.items():
        router.add_api_route(
            f"/{name}",
            _endpoint(verb, service, threads, pool),
            methods=["POST"],
            name=name,
            description=(getattr(kgrag.Engine, name).__doc__ or "").partition("\n")[0],
            response_model=verb.response,
            responses={200: _STREAM} if verb.streams else None,
        )

    @router.post("/read", response_model=model_of(Patients))
    async def read(body: Upload) -> Response:
        """The patients in a file, to choose among, and to see the words of a note."""

        def work(on_claim: object) -> Event:
            return {"result": Patients(tuple(body.cases())).to_dict()}

        return await threads.respond(work, hints=False)

    @router.post("/report", response_class=HTMLResponse)
    async def report(body: ReportRequest) -> Response:
        """A result of another route as a self-contained HTML report."""
        try:
            return HTMLResponse(
                await threads.result(lambda _: {"result": body.page(service.about.graph)})
            )
        except Exception as error:
            return failure_response(error)

    @router.get("/about", response_model=model_of(About))
    async def about() -> Response:
        """The graph that is served, the limits, and examples to try."""
        return json_response(service.about.to_dict())

    @router.get("/health")
    async def health() -> Health:
        """Whether the server is up. It needs no token."""
        rebuilt = service.watch.warning() is not None
        return Health(status="ok", version=kgrag.__version__, rebuilt=rebuilt)

    return router


def _endpoint(
    verb: _Verb, service: Service, threads: Threads, pool: Pool | None
) -> Callable[..., Any]:
    async def endpoint(body: Any, request: Request) -> Response:
        stream = verb.streams and LINES in request.headers.get("accept", "")
        work = partial(service.respond, verb.request, body)
        without_llm = partial(service.respond_without_llm, verb.request, body)
        fallback = without_llm if service.calls_llm(body) else None
        here = partial(threads.respond, work, fallback, stream=stream, hints=body.hints)
        if pool is None or service.calls_llm(body):
            return await here()
        return await pool.respond(Call(verb.request.verb, await request.body(), stream), here)

    endpoint.__annotations__["body"] = BODIES[verb.request]
    return endpoint
