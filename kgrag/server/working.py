"""Runs each request on a thread of its own, and gives up on it when its time is over."""

from __future__ import annotations

import asyncio
import json
import threading
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from typing import Any, TypeAlias

from starlette.responses import Response, StreamingResponse

from kgrag.core.claim import Claim
from kgrag.server.failures import failure, failure_response, json_response
from kgrag.server.limits import Abandoned, LimitError, abandoned, stop_if_abandoned

LINES = "application/x-ndjson"
_THREADS = 48  # Most of a slow request is spent waiting, for an LLM or a database.

Event: TypeAlias = dict[str, Any]
Work: TypeAlias = Callable[[Callable[[Claim], None]], Event]
"""Is given a function to call with each checked claim, and returns an event with a `result`."""


class Workers:
    """The threads of one server."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="kgrag-request")

    def close(self) -> None:
        """Take no more work."""
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def outcome(self, work: Work) -> Any:
        """The work's result, or its error."""
        events = [event async for event in self._events(work)]
        return events[-1]["result"]

    async def respond(self, work: Work, *, stream: bool = False) -> Response:
        """The result as JSON or, with `stream`, a line for each claim and then one for it."""
        try:
            if not stream:
                return json_response(await self.outcome(work))
            events = self._events(work)
            # Wait for the first, so that a bad request still gets its status.
            return StreamingResponse(_lines(await anext(events), events), media_type=LINES)
        except Exception as error:
            return failure_response(error)

    async def _events(self, work: Work) -> AsyncGenerator[Event]:
        loop, given_up = asyncio.get_running_loop(), threading.Event()
        queue: asyncio.Queue[Event | Exception] = asyncio.Queue()

        def put(event: Event | Exception) -> None:
            stop_if_abandoned()
            loop.call_soon_threadsafe(queue.put_nowait, event)

        def run() -> None:
            abandoned.set(given_up)
            with suppress(Abandoned):
                stop_if_abandoned()
                try:
                    put(work(lambda claim: put({"claim": claim.to_dict()})))
                except Exception as error:
                    put(error)

        deadline = loop.time() + self._timeout
        self._pool.submit(run)
        try:
            while True:
                try:
                    async with asyncio.timeout_at(deadline):
                        event = await queue.get()
                except TimeoutError:
                    problem = f"The request passed the time limit of {self._timeout:g} seconds."
                    raise LimitError("timeout", problem) from None
                if isinstance(event, Exception):
                    raise event
                yield event
                if "result" in event:
                    return
        finally:
            given_up.set()


async def _lines(first: Event, rest: AsyncGenerator[Event]) -> AsyncGenerator[str]:
    async with aclosing(rest):
        yield json.dumps(first) + "\n"
        try:
            async for event in rest:
                yield json.dumps(event) + "\n"
        except Exception as error:
            yield json.dumps(failure(error)[1]) + "\n"
