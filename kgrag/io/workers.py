"""Spawned processes that all run one function, and that end when their parent does.

Each has a pipe of its own. `ProcessPoolExecutor` shares one, and waits for ever if a worker is
killed while it sends a result.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, Generic, Self, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
# A worker waits while its thread here waits for the interpreter, once for each block that it reads.
_SWITCH_SECONDS = 0.0005
_SPAWN = multiprocessing.get_context("spawn")


@dataclass(frozen=True)
class Outcome(Generic[_Result]):
    """The results for some items, up to the first that raised an error."""

    results: list[_Result]
    error: Exception | None = None

    def replay(self) -> Iterator[_Result]:
        """Give the results, and then raise the error."""
        yield from self.results
        if self.error is not None:
            raise self.error


def attempt(function: Callable[[_Item], _Result], items: list[_Item]) -> Outcome[_Result]:
    """Call the function on each item, and keep any error for its turn."""
    results = []
    try:
        for item in items:
            results.append(function(item))
    except Exception as error:
        return Outcome(results, error)
    return Outcome(results)


class _Worker:
    def __init__(self, function: bytes, lifeline: Connection) -> None:
        self._pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(
            target=_serve, args=(function, theirs, lifeline), daemon=True
        )
        with theirs:
            self._process.start()

    def call(self, items: list[Any]) -> Outcome[Any] | None:
        try:
            self._pipe.send(items)
            outcome: Outcome[Any] = self._pipe.recv()
        except (EOFError, OSError):
            return None
        return outcome

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Workers(Generic[_Item, _Result]):
    """Up to `count` workers, each started when first needed.

    One that dies is replaced only if it was the last, since memory may have run out.
    """

    def __init__(self, function: Callable[[_Item], _Result], count: int) -> None:
        self.count = count
        # Kept as bytes, so that a worker limits its threads before it imports NumPy.
        self._function = pickle.dumps(function)
        # Nothing is sent: workers see the pipe close when this process lets go of it, or dies.
        self._lifeline, self._held = _SPAWN.Pipe(duplex=False)
        self._threads = ThreadPoolExecutor(count)
        self._lock = threading.Lock()
        self._started: list[_Worker] = []
        # None is a place for a worker that has not been started.
        self._idle = LifoQueue[_Worker | None]()
        for _ in range(count):
            self._idle.put(None)

    def submit(self, items: list[_Item]) -> Future[Outcome[_Result] | None]:
        """Queue items for the next free worker. None comes back if it dies with them."""
        return self._threads.submit(self._call, items)

    def _call(self, items: list[_Item]) -> Outcome[_Result] | None:
        worker, outcome = self._idle.get(), None
        try:
            worker = worker or self._start()
            outcome = worker.call(items) if worker else None
            return outcome
        finally:
            with self._lock:
                if outcome is not None:
                    self._idle.put(worker)
                elif self.count == 1:
                    self._idle.put(None)
                else:
                    self.count -= 1

    def _start(self) -> _Worker | None:
        with self._lock:
            if self._held.closed:
                return None
            self._started.append(_Worker(self._function, self._lifeline))
            return self._started[-1]

    def __enter__(self) -> Self:
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        return self

    def __exit__(self, *exception: object) -> None:
        sys.setswitchinterval(self._usual_switch)
        with self._lock:
            self._held.close()
            for worker in self._started:
                worker.stop()
        self._threads.shutdown(cancel_futures=True)
        self._lifeline.close()


def _serve(pickled: bytes, pipe: Connection, lifeline: Connection) -> None:
    # Ctrl-C reaches every process of the group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    opened = attempt(pickle.loads, [pickled])
    with suppress(EOFError, ConnectionError):
        while True:
            items = pipe.recv()
            pipe.send(opened if opened.error else attempt(opened.results[0], items))


def _end_with(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
