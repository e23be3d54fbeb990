"""Shares a server's requests among processes, since one interpreter keeps only one core busy.

The server's own process answers a lone client, and every request that needs the LLM. Under load
it only passes requests on: were it computing too, each of its reads and writes would wait for the
interpreter's lock. Replicas start afresh on every platform. A fork would copy the locks of the
server's threads, and share its connection to Neo4j.

uvicorn's own workers would each load the LLM, and share out connections and not requests, so that
clients who keep theirs open can all end up with one worker.
"""

from __future__ import annotations

import asyncio
import itertools
import logging
import os
import pickle
import signal
import subprocess
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from starlette.responses import Response

from kgrag.core.errors import KgragError
from kgrag.io import machine
from kgrag.server.failures import failure_response
from kgrag.server.limits import time_is_up
from kgrag.server.replica import LENGTH_BYTES, Call, Reply, Setup, framed

_log = logging.getLogger("kgrag.server")

# More start when all are busy, so that one person's server does not fill a large machine.
_STARTED_AT_ONCE = 2
# A process grows to about this many times its size at the start, if it loads every model.
_GROWTH = 3
_SECONDS_OF_GRACE = 10.0
_FIRST_PAUSE = 5.0
_DIED = "The process that had this request died. If memory ran out, serve with fewer --jobs."


def usual_jobs() -> int:
    """One process a core, if as many fit in memory. Ask once this one has loaded its indexes."""
    return max(1, min(machine.cores(), int((machine.room_for_copies() + 1) / _GROWTH) - 1))


class _ReplicaDied(Exception):
    """A replica ended before it replied."""


class _Replica:
    """The server's end of one process. `waiting` has the replies that it owes."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process, self._numbers = process, itertools.count()
        self.waiting: dict[int, asyncio.Future[Reply]] = {}

    def send(self, message: object) -> None:
        assert self._process.stdin is not None
        self._process.stdin.write(framed(message))

    async def receive(self) -> Any:
        assert self._process.stdout is not None
        length = int.from_bytes(await self._process.stdout.readexactly(LENGTH_BYTES))
        return pickle.loads(await self._process.stdout.readexactly(length))

    async def ask(self, call: Call) -> Reply:
        number = next(self._numbers)
        self.waiting[number] = asyncio.get_running_loop().create_future()
        self.send((number, call))
        try:
            return await self.waiting[number]
        finally:
            del self.waiting[number]

    async def relay(self) -> None:
        """Hand out replies until the process ends."""
        while True:
            number, reply = await self.receive()
            if (future := self.waiting.get(number)) and not future.done():
                future.set_result(reply)

    def kill(self) -> None:
        # `Process.kill` would reap one that has just died, and asyncio would then warn.
        if self._process.returncode is None:
            with suppress(OSError):
                os.kill(self._process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))

    async def end(self) -> None:
        self.kill()
        for future in self.waiting.values():
            if not future.done():
                future.set_exception(_ReplicaDied())
        await self._process.wait()


class Pool:
    """Up to `jobs` replicas of one service. Use it from the server's event loop alone."""

    def __init__(self, setup: Setup, jobs: int) -> None:
        self._setup, self._jobs = setup, jobs
        self._supervisors: set[asyncio.Task[None]] = set()
        self._ready: list[_Replica] = []
        self._here = self._requests = 0
        self._pause, self._paused_until = _FIRST_PAUSE, 0.0

    def grow(self) -> None:
        """Start more replicas, if the open requests need them."""
        wanted = min(self._jobs, max(_STARTED_AT_ONCE, self._requests))
        while len(self._supervisors) < wanted and time.monotonic() >= self._paused_until:
            self._supervisors.add(task := asyncio.create_task(self._supervise()))
            task.add_done_callback(self._supervisors.discard)

    async def close(self) -> None:
        """End every replica, whatever it is doing."""
        self._jobs = 0
        for task in self._supervisors:
            task.cancel()
        await asyncio.gather(*self._supervisors, return_exceptions=True)

    async def respond(self, call: Call, here: Callable[[], Awaitable[Response]]) -> Response:
        """The response of the process that has least to do; `here` gives this one's."""
        self._requests += 1
        try:
            self.grow()
            if (replica := self._idlest()) and not self._suits_here(replica):
                return await self._forward(call, replica)
            self._here += 1
            try:
                return await here()
            finally:
                self._here -= 1
        finally:
            self._requests -= 1

    def _suits_here(self, idlest: _Replica) -> bool:
        """Whether a request is alone, or this process must stand in for a missing replica."""
        standing_in = len(self._ready) < self._jobs and self._here <= len(idlest.waiting)
        return self._requests == 1 or standing_in

    def _idlest(self) -> _Replica | None:
        return min(self._ready, key=lambda replica: len(replica.waiting), default=None)

    async def _forward(self, call: Call, replica: _Replica, *, again: bool = True) -> Response:
        timeout = self._setup.limits.timeout
        try:
            async with asyncio.timeout(timeout + _SECONDS_OF_GRACE):
                return Response(**(await replica.ask(call))._asdict())
        except TimeoutError:
            # A replica keeps the time limit itself, so this one is stuck.
            replica.kill()
            return failure_response(time_is_up(timeout))
        except _ReplicaDied:
            # The request may be what killed it, so it is never tried in the server's own process.
            if again and (other := self._idlest()):
                return await self._forward(call, other, again=False)
            return failure_response(KgragError(_DIED))

    async def _supervise(self) -> None:
        """Run one replica from its start to its end."""
        try:
            replica = _Replica(await _spawn())
        except OSError as error:
            return self._back_off(str(error))
        try:
            replica.send(self._setup)
            if problem := await replica.receive():
                return self._back_off(problem)
            self._ready.append(replica)
            self._pause = _FIRST_PAUSE
            await replica.relay()
        except (asyncio.IncompleteReadError, OSError):
            if replica in self._ready:
                _log.warning("A process of the server died. The next request starts another.")
            else:
                self._back_off("It died while loading.")
        finally:
            self._ready = [other for other in self._ready if other is not replica]
            await replica.end()

    def _back_off(self, cause: str) -> None:
        if time.monotonic() >= self._paused_until:
            _log.warning("The server goes on with fewer processes, as one did not start. %s", cause)
            self._paused_until = time.monotonic() + self._pause
            self._pause *= 2


async def _spawn() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *machine.child_python("from kgrag.server.replica import main; main()"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | machine.ONE_THREAD,
        # Ctrl-C is the server's to handle.
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
