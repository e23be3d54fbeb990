"""Runs each request on a thread of its own, and gives up on it when its time is over."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, TypeAlias

from starlette.responses import Response, StreamingResponse

from kgrag.core.claim import Claim
from kgrag.server.failures import failure, failure_response, json_response
from kgrag.server.limits import Task, stop_if_abandoned, time_is_up
from kgrag.server.presentation import claim_view

LINES = "application/x-ndjson"
_THREADS = 48  # Most of a slow request is spent waiting, for an LLM or a database.
_SECONDS_BETWEEN_STOPS = 0.1
# Threads that compute at once take twice as long in all, from fighting over the interpreter's
# lock. So requests take turns, but the next starts anyway when one has had this long.
_SECONDS_ALONE = 0.2

Event: TypeAlias = dict[str, Any]
Work: TypeAlias = Callable[[Callable[[Claim], None]], Event]
"""Is given a function to call with each checked claim, and returns an event with a `result`."""


class _TimeIsUp(Exception):
    """One attempt has reached the time limit."""


class Threads:
    """The threads of one process.

    Args:
        remote: The graph is on a server, so requests mostly wait, and need not take turns.
    """

    def __init__(self, timeout: float, *, remote: bool = False) -> None:
        self._timeout, self._remote, self._turn = timeout, remote, asyncio.Lock()
        # Requests that wait for an LLM which hangs must leave threads for the others.
        self._pool, self._llm_pool = (
            ThreadPoolExecutor(_THREADS, thread_name_prefix="kgrag-request") for _ in range(2)
        )

    def close(self) -> None:
        """Take no more work."""
        for pool in (self._pool, self._llm_pool):
            pool.shutdown(wait=False, cancel_futures=True)

    async def result(self, work: Work, fallback: Work | None = None) -> Any:
        """The work's result. Raises its error, or a `LimitError` at the time limit."""
        events = [event async for event in self._with_fallback(work, fallback)]
        return events[-1]["result"]

    async def respond(
        self, work: Work, fallback: Work | None = None, *, stream: bool = False, hints: bool = True
    ) -> Response:
        """The result as JSON or, with `stream`, a line for each claim and then one for it.

        Args:
            fallback: For work that calls an LLM: the same without it, for when time runs out.
            hints: An error may give advice about the command line.
        """
        try:
            if not stream:
                return json_response(await self.result(work, fallback))
            events = self._with_fallback(work, fallback)
            # Wait for the first, so that a bad request still gets its status.
            return StreamingResponse(_lines(await anext(events), events), media_type=LINES)
        except Exception as error:
            return failure_response(error, hints=hints)

    async def _with_fallback(self, work: Work, fallback: Work | None) -> AsyncGenerator[Event]:
        attempts = [(work, self._llm_pool), (fallback, self._pool)] if fallback else []
        for attempt, pool in attempts or [(work, self._pool)]:
            with suppress(_TimeIsUp):
                async with aclosing(self._events(attempt, pool)) as events:
                    async for event in events:
                        yield event
                return
        raise time_is_up(self._timeout)

    async def _events(self, work: Work, pool: ThreadPoolExecutor) -> AsyncGenerator[Event]:
        loop, task = asyncio.get_running_loop(), Task()
        queue: asyncio.Queue[Event | Exception] = asyncio.Queue()

        def put(event: Event | Exception) -> None:
            stop_if_abandoned()
            loop.call_soon_threadsafe(queue.put_nowait, event)

        def run() -> None:
            try:
                put(work(lambda claim: put({"claim": claim.to_dict(), "view": claim_view(claim)})))
            except Exception as error:
                put(error)

        def stop() -> None:
            if not task.stop():
                loop.call_later(_SECONDS_BETWEEN_STOPS, stop)

        deadline = loop.time() + self._timeout
        starting = loop.create_task(self._in_turn(partial(task.run, run), pool))
        try:
            while True:
                try:
                    async with asyncio.timeout_at(deadline):
                        event = await queue.get()
                except TimeoutError:
                    raise _TimeIsUp from None
                if isinstance(event, Exception):
                    raise event
                yield event
                if "result" in event:
                    return
        finally:
            starting.cancel()
            stop()

    async def _in_turn(self, run: Callable[[], None], pool: ThreadPoolExecutor) -> None:
        if self._remote or pool is self._llm_pool:
            pool.submit(run)
            return
        async with self._turn:
            await asyncio.wait([asyncio.wrap_future(pool.submit(run))], timeout=_SECONDS_ALONE)


async def whole_body(response: Response) -> bytes:
    """All that one of `Threads.respond`'s responses has to send."""
    if isinstance(response, StreamingResponse):
        return "".join([str(line) async for line in response.body_iterator]).encode()
    return bytes(response.body)


async def _lines(first: Event, rest: AsyncGenerator[Event]) -> AsyncGenerator[str]:
    async with aclosing(rest):
        yield json.dumps(first) + "\n"
        try:
            async for event in rest:
                yield json.dumps(event) + "\n"
        except Exception as error:
            yield json.dumps(failure(error)[1]) + "\n"
