"""Spawned processes that all run one function, and that end when their parent does."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection
from typing import Any, Generic, Self, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")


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


class Workers(Generic[_Item, _Result]):
    """Up to `count` workers. After one dies, half as many go on, in case memory ran out."""

    def __init__(self, function: Callable[[_Item], _Result], count: int) -> None:
        self.count = count
        # Kept as bytes, so that a worker limits its threads before it imports NumPy.
        self._function = pickle.dumps(function)
        self._context = multiprocessing.get_context("spawn")
        # Nothing is sent: workers see the pipe close when this process lets go of it, or dies.
        self._lifeline, self._held = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        setting = (self._function, self._lifeline)
        return ProcessPoolExecutor(self.count, self._context, _begin, setting)

    def submit(self, items: list[_Item]) -> Future[Outcome[_Result]]:
        """Queue items for the next free worker."""
        try:
            return self._pool.submit(_work, items)
        except BrokenProcessPool:
            self._pool.shutdown()
            self.count = max(self.count // 2, 1)
            self._pool = self._new_pool()
            return self._pool.submit(_work, items)

    def outcome(self, future: Future[Outcome[_Result]]) -> Outcome[_Result] | None:
        """Wait for submitted items. None means that a worker's death lost them."""
        try:
            return future.result()
        except BrokenProcessPool:
            return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._held.close()
        self._pool.shutdown()
        self._lifeline.close()


_pickled_function = b""


def _begin(function: bytes, lifeline: Connection) -> None:
    global _pickled_function
    _pickled_function = function
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))
    # Ctrl-C reaches every process of the group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)


@cache
def _function() -> Any:
    return pickle.loads(_pickled_function)


def _work(items: list[Any]) -> Outcome[Any]:
    return attempt(_function(), items)
