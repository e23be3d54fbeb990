"""A pool of joblib's processes that all run one function, and end when their parent does."""

from __future__ import annotations

import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from joblib.externals.loky import ProcessPoolExecutor

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
_pickled = b""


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
    """`count` workers. When one dies the pool starts again with fewer, as memory may be short."""

    def __init__(self, function: Callable[[_Item], _Result], count: int) -> None:
        self.count, self._function = count, pickle.dumps(function)
        self._pool = self._started()

    def submit(self, items: list[_Item]) -> Future[Outcome[_Result]]:
        """Queue items. If a worker dies, every unfinished future raises `BrokenExecutor`."""
        try:
            future: Future[Outcome[_Result]] = self._pool.submit(_work, items)
        except BrokenExecutor:
            self.close()
            self.count = max(1, self.count - 1)
            self._pool = self._started()
            return self.submit(items)
        return future

    def close(self) -> None:
        """Stop the workers, whatever they are doing."""
        self._pool.shutdown(kill_workers=True)

    def _started(self) -> Any:
        return ProcessPoolExecutor(
            self.count,
            initializer=_prepare,
            initargs=(self._function, os.getpid()),
            env=dict.fromkeys(_THREAD_COUNTS, "1"),
        )


def _prepare(function: bytes, parent: int) -> None:
    global _pickled
    _pickled = function
    # Ctrl-C reaches every process of the group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


@cache
def _function() -> Any:
    return pickle.loads(_pickled)


def _work(items: list[Any]) -> Outcome[Any]:
    # Unpickled here, so that a failure to open the graph is an item's error and no crash.
    return attempt(lambda item: _function()(item), items)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(0)
