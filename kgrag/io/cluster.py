"""One function over a stream of items, on a Dask cluster, in order and in bounded memory."""

from __future__ import annotations

import logging
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from kgrag.core.errors import KgragError, import_extra
from kgrag.io.workers import Outcome, attempt

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
Identity = Callable[[], Mapping[str, object]]
"""Gives, by name, all that decides the results on the machine that it runs on."""

_CONNECT_SECONDS = 10
_WORKERLESS_SECONDS = 60
_CHUNK = 16
_CHUNKS_PER_THREAD = 3
_OPENING = threading.Lock()


class _Job(NamedTuple):
    """The functions are bytes, so that a worker opens the graph only once it has been checked.

    `started` keeps a worker from reusing what it opened for an earlier batch.
    """

    function: bytes
    identity: bytes
    expected: tuple[tuple[str, str], ...]
    started: float


def mapped(
    function: Callable[[_Item], _Result],
    items: Iterable[_Item],
    address: str,
    identity: Identity,
    *,
    crashed: Callable[[_Item], _Result],
) -> Generator[_Result, None, None]:
    """As `parallel.mapped`. Work that a lost worker held goes to another.

    Args:
        address: The scheduler's, such as tcp://10.0.0.5:8786.
        identity: A worker on which this differs from here is refused.
        crashed: Gives the result for an item that kills one worker after another.
    """
    distributed = import_extra("distributed", "cluster")
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    job = _Job(pickle.dumps(function), pickle.dumps(identity), _described(identity), time.time())
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise KgragError(
            f"No Dask scheduler answers at {address} ({error}). Give the address that "
            "`dask scheduler` prints, such as tcp://10.0.0.5:8786."
        ) from error
    with client:
        _check_workers(client, job)
        for chunk, future in _submitted(client, job, iter(items)):
            if (outcome := _outcome(client, future)) is not None:
                yield from outcome.replay()
                continue
            for item in chunk:
                alone = _outcome(client, client.submit(_work, job, [item], pure=False))
                yield from [crashed(item)] if alone is None else alone.replay()


def _check_workers(client: Any, job: _Job) -> None:
    try:
        faults = client.run(_difference, job, on_error="return")
    except OSError as error:
        raise _lost() from error
    for worker, fault in sorted(faults.items()):
        if fault:
            raise _refusal(f"The worker at {worker}", fault)


def _submitted(client: Any, job: _Job, items: Iterator[_Item]) -> Iterator[tuple[list[_Item], Any]]:
    """Each chunk with its future, while later ones are already at work."""
    waiting: deque[tuple[list[_Item], Any]] = deque()
    unreadable, ahead = None, 0
    while not unreadable:
        chunk: list[_Item] = []
        try:
            chunk.extend(islice(items, _CHUNK))
        except Exception as error:  # It has its turn after the results of the items before it.
            unreadable = error
        if not chunk:
            break
        waiting.append((chunk, client.submit(_work, job, chunk, pure=False)))
        if len(waiting) > ahead:
            ahead = _CHUNKS_PER_THREAD * max(1, _threads(client))
        while len(waiting) > ahead:
            yield waiting.popleft()
    yield from waiting
    if unreadable:
        raise unreadable


def _outcome(client: Any, future: Any) -> Outcome[Any] | None:
    """None if every worker that took the task died."""
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    while True:
        try:
            outcome: Outcome[Any] = future.result(timeout=_WORKERLESS_SECONDS)
        except KilledWorker:
            return None
        except TimeoutError:
            if not _threads(client):
                raise KgragError(
                    f"The scheduler at {client.scheduler.address} has no worker. Start one with "
                    "`dask worker`, and run this again, with --resume if it has an --output."
                ) from None
        except (CancelledError, OSError) as error:
            raise _lost() from error
        else:
            return outcome


def _threads(client: Any) -> int:
    try:
        return sum(client.nthreads().values())
    except (OSError, AttributeError) as error:  # A client that has lost its scheduler has None.
        raise _lost() from error


def _lost() -> KgragError:
    return KgragError(
        "The connection to the Dask scheduler was lost. Run this again, with --resume if it has "
        "an --output."
    )


def _refusal(worker: str, fault: object) -> KgragError:
    return KgragError(
        f"{worker} was refused: {fault} Every worker needs this kgrag, and the same graph, "
        "weights and corpus under its own KGRAG_HOME."
    )


def _described(identity: Identity) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(value)) for name, value in identity().items())


def _difference(job: _Job) -> str | None:
    """How this machine differs from the caller's, if it does."""
    try:
        found = dict(_described(pickle.loads(job.identity)))
    except KgragError as error:
        return str(error)
    differing = [name for name, value in job.expected if found.get(name) != value]
    return f"it differs in {' and '.join(differing)}." if differing else None


@lru_cache(maxsize=2)
def _opened(job: _Job) -> Any:
    if fault := _difference(job):  # It may have joined after the others were checked.
        raise _refusal("A worker", fault)
    return pickle.loads(job.function)


def _work(job: _Job, items: list[Any]) -> Outcome[Any]:
    with _OPENING:
        function = _opened(job)
    return attempt(function, items)
