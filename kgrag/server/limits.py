"""How much one request may ask for, and how its work is stopped when its time is up."""

from __future__ import annotations

import threading
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from kgrag.core.errors import InputError
from kgrag.core.record import Record

if TYPE_CHECKING:
    from kgrag.core.restriction import Restriction
    from kgrag.graph.store import Store


@dataclass(frozen=True, slots=True)
class Limits(Record):
    """The most that a request may have: bytes of body, hops of a path, results, and seconds."""

    max_body: int = 1_000_000
    max_hops: int = 4
    max_top: int = 200
    timeout: float = 60.0


class LimitError(InputError):
    """A request went past the field of `Limits` that is named in `limit`."""

    def __init__(self, limit: str, problem: str, status: int = 422) -> None:
        option = "--" + limit.replace("_", "-")
        super().__init__(f"{problem} That limit is {limit}, which kgrag serve {option} sets.")
        self.limit, self.status = limit, status


class Abandoned(BaseException):
    """Nobody waits for this work any more. It is no `Exception`, so that no stage catches it."""


abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)
"""In a request's thread: set when its time is up or its client has gone."""


def stop_if_abandoned() -> None:
    """End the current request's work if nobody waits for it."""
    if (event := abandoned.get()) is not None and event.is_set():
        raise Abandoned


def interruptible(store: Store) -> Store:
    """The store, ending abandoned work at its next hop, since a thread cannot be killed."""
    return cast("Store", _Interruptible(store))


class _Interruptible:
    def __init__(self, store: Store) -> None:
        self._store = store

    def hop(self, *arguments: Any, **options: Any) -> Any:
        stop_if_abandoned()
        return self._store.hop(*arguments, **options)

    def restricted(self, restriction: Restriction) -> Store:
        return interruptible(self._store.restricted(restriction))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)
