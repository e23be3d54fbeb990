"""A connection to Neo4j: credentials, timeouts, retries, and errors that name their cause."""

from __future__ import annotations

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from kgrag.core.errors import InputError, StoreError

if TYPE_CHECKING:
    import neo4j

Rows = list[dict[str, Any]]
Run = Callable[..., Rows]
"""Runs `(query, **parameters)` in one transaction, and returns every row."""

_Result = TypeVar("_Result")
_SCHEMES = ("bolt", "bolt+s", "bolt+ssc", "neo4j", "neo4j+s", "neo4j+ssc")
_CONNECT_SECONDS = 5
_RETRY_SECONDS = 20  # Time for a server to restart. The last pause runs about half as long again.
_OLDEST_BOLT = (5, 2)  # That of Neo4j 5.7.
_QUERY_SECONDS = 60.0
_CREDENTIALS = "NEO4J_USERNAME and NEO4J_PASSWORD"

PATIENT = 30
"""How many times the usual timeout is allowed for work on a whole graph, in a push or attach."""


class Server:
    """One database of one server. It connects at first use, and may be shared between threads."""

    def __init__(self, uri: str, database: str) -> None:
        self.uri = _checked(uri)
        self.database = database
        self._timeout = _timeout()
        self._driver: neo4j.Driver | None = None
        self._lock = threading.Lock()

    def read(self, work: Callable[[Run], _Result], *, patience: float = 1) -> _Result:
        """Do `work` in one read-only transaction; from its start again, if the server restarts."""
        return self._transact(work, patience, write=False)

    def write(self, work: Callable[[Run], _Result]) -> _Result:
        """Do `work` in one transaction. It may be repeated, so it must be idempotent."""
        return self._transact(work, PATIENT, write=True)

    def rows(self, query: str, /, **parameters: Any) -> Rows:
        """The rows of one read-only query that may go through a whole graph."""
        return self.read(lambda run: run(query, **parameters), patience=PATIENT)

    def change(self, query: str, /, **parameters: Any) -> Rows:
        """The rows of one idempotent query that writes."""
        return self.write(lambda run: run(query, **parameters))

    def close(self) -> None:
        """Disconnect. A later query connects again."""
        with self._lock:
            if self._driver is not None:
                self._driver.close()
                self._driver = None

    def __del__(self) -> None:
        if getattr(self, "_driver", None) is not None:
            self.close()

    def _transact(self, work: Callable[[Run], _Result], patience: float, *, write: bool) -> _Result:
        import neo4j

        @neo4j.unit_of_work(timeout=self._timeout * patience)
        def attempt(transaction: neo4j.ManagedTransaction) -> _Result:
            def run(query: str, /, **parameters: Any) -> Rows:
                return [dict(record) for record in transaction.run(query, parameters)]

            return work(run)

        with (
            self._explained(patience),
            self._connected().session(
                database=self.database, notifications_min_severity="OFF"
            ) as session,
        ):
            return session.execute_write(attempt) if write else session.execute_read(attempt)

    def _connected(self) -> neo4j.Driver:
        import neo4j

        with self._lock:
            if self._driver is None:
                # Or Python prints each retry, where one error at the end says it all.
                if not (logger := logging.getLogger("neo4j")).handlers:
                    logger.addHandler(logging.NullHandler())
                password = os.environ.get("NEO4J_PASSWORD")
                driver = neo4j.GraphDatabase.driver(
                    self.uri,
                    auth=(os.environ.get("NEO4J_USERNAME") or "neo4j", password)
                    if password
                    else None,
                    connection_timeout=_CONNECT_SECONDS,
                    connection_acquisition_timeout=3 * _CONNECT_SECONDS,
                    max_transaction_retry_time=_RETRY_SECONDS,
                    telemetry_disabled=True,
                )
                try:
                    # A transaction would keep retrying for half a minute.
                    self._check_kind(driver.get_server_info())
                except BaseException:
                    driver.close()
                    raise
                self._driver = driver
            return self._driver

    def _check_kind(self, server: neo4j.ServerInfo) -> None:
        if "memgraph" in server.agent.lower():
            cause = "is Memgraph, whose Cypher lacks the subqueries that kgrag uses"
        elif tuple(server.protocol_version) < _OLDEST_BOLT:
            cause = f"is {server.agent}, and kgrag needs Neo4j 5.7 or later"
        else:
            return
        raise StoreError(
            f"The server at {self.uri} {cause}. Export its nodes and edges as CSV, and read them "
            "with: kgrag build nodes.csv edges.csv --name NAME. Hetionet needs no server: "
            "kgrag build hetionet"
        )

    @contextmanager
    def _explained(self, patience: float) -> Iterator[None]:
        from neo4j import exceptions

        try:
            yield
        except exceptions.Neo4jError as error:
            # The server's own words about security name the user, so they are not chained.
            raise StoreError(self._refusal(error, patience)) from None
        except (exceptions.DriverError, OSError, ValueError) as error:
            if isinstance(error, ValueError) and self._driver is not None:
                raise
            if isinstance(error, exceptions.ServiceUnavailable | exceptions.SessionExpired):
                self.close()  # The next query then fails at once, unless the server is back.
            cause = str(error).partition("\n")[0].rstrip(":")
            raise StoreError(
                f"Neo4j at {self.uri} cannot be reached ({cause}). "
                "Check that the server is running, and that this is its Bolt address."
            ) from error

    def _refusal(self, error: neo4j.exceptions.Neo4jError, patience: float) -> str:
        code, place = error.code or "", f"Neo4j at {self.uri}"
        if code.endswith(("Unauthorized", "AuthenticationRateLimit", "CredentialsExpired")):
            return f"{place} did not accept the credentials. Set {_CREDENTIALS}."
        if ".Security." in code:
            return f"{place} does not allow this to the user in {_CREDENTIALS}."
        if code.endswith("DatabaseNotFound"):
            return f"{place} has no database {self.database!r}. Name the right one with --database."
        if "TimedOut" in code:
            return (
                f"{place} did not finish within {self._timeout * patience:g} s, so there is no "
                "answer. Ask for less, or raise KGRAG_NEO4J_TIMEOUT (seconds)."
            )
        return f"{place} failed: {error.message} ({code})"


def _checked(uri: str) -> str:
    if "@" in uri:
        raise InputError(f"Leave the credentials out of the address, and set {_CREDENTIALS}.")
    try:
        parts = urlsplit(uri)
        if parts.scheme in _SCHEMES and parts.hostname and parts.port != 0:
            return uri
    except ValueError:
        pass
    raise InputError(f"{uri!r} is not a Neo4j address. Expected one like bolt://localhost:7687.")


def _timeout() -> float:
    given = os.environ.get("KGRAG_NEO4J_TIMEOUT") or _QUERY_SECONDS
    try:
        if 0 < (seconds := float(given)) < float("inf"):
            return seconds
    except ValueError:
        pass
    raise InputError(f"KGRAG_NEO4J_TIMEOUT is {given!r}. Expected a number of seconds above 0.")
