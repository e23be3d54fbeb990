"""A process that answers requests for a server, from its own copy of the server's service.

It reads requests on standard input, writes replies on standard output, and ends with its input.
Each message is a pickle after its length.
"""

from __future__ import annotations

import asyncio
import gc
import json
import os
import pickle
import sys
import threading
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import kgrag
from kgrag.core import settings
from kgrag.core.errors import KgragError
from kgrag.core.narration import Narration
from kgrag.io.machine import share_one_heap
from kgrag.server.limits import Limits

if TYPE_CHECKING:
    from kgrag.graph.store import Store
    from kgrag.server.service import Service

LENGTH_BYTES = 8


class Call(NamedTuple):
    """A request whose `body` has passed its route's checks."""

    verb: str
    body: bytes
    stream: bool


class Reply(NamedTuple):
    """A whole response."""

    content: bytes
    status_code: int
    media_type: str | None


@dataclass(frozen=True)
class Setup:
    """What a replica opens, and the `versions` that it must find to give the server's answers."""

    graph: str
    narration: Narration
    corpus: str | None
    limits: Limits
    versions: dict[str, object]

    @classmethod
    def of(cls, store: Store, narration: Narration, corpus: str | None, limits: Limits) -> Setup:
        """For replicas of the service with these arguments. They get no LLM."""
        without_llm = replace(narration, llm=None)
        return cls(store.folder.name, without_llm, corpus, limits, _versions(store, corpus))


def _versions(store: Store, corpus: str | None) -> dict[str, object]:
    """Whatever can be replaced on disk while a server runs, and would change its answers."""
    from kgrag.search.registry import corpus_version

    weights = sorted((settings.home() / "weights" / store.folder.name).glob("[!.]*/*"))
    return {
        "kgrag": kgrag.__version__,
        "the graph": store.manifest.fingerprint,
        "the trained weights": [file.stat().st_mtime_ns for file in weights],
        "the corpus": corpus and corpus_version(corpus),
    }


def framed(message: object) -> bytes:
    """A message as it is sent."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def _received() -> Any:
    if not (length := sys.stdin.buffer.read(LENGTH_BYTES)):
        os._exit(0)
    return pickle.loads(sys.stdin.buffer.read(int.from_bytes(length)))


def _send(output: IO[bytes], message: object) -> None:
    try:
        output.write(framed(message))
        output.flush()
    except OSError:
        os._exit(0)


def _open(setup: Setup) -> Service:
    from kgrag.graph.shelf import open_store
    from kgrag.server.service import Service

    store = open_store(setup.graph)
    for what, found in _versions(store, setup.corpus).items():
        if found != setup.versions[what]:
            raise KgragError(f"There is another version of {what} now. Restart the server.")
    service = Service(store, narration=setup.narration, corpus=setup.corpus, limits=setup.limits)
    service.warm()
    gc.freeze()
    return service


async def _serve(setup: Setup, output: IO[bytes]) -> None:
    from kgrag.server.bodies import BODIES
    from kgrag.server.threads import whole_body

    kinds, loop = {kind.verb: kind for kind in BODIES}, asyncio.get_running_loop()

    async def answer(number: int, call: Call) -> None:
        body = BODIES[kinds[call.verb]].model_validate(json.loads(call.body))
        work = partial(service.respond, kinds[call.verb], body)
        response = await threads.respond(work, stream=call.stream, hints=vars(body)["hints"])
        reply = Reply(await whole_body(response), response.status_code, response.media_type)
        _send(output, (number, reply))

    def listen() -> None:
        while True:
            asyncio.run_coroutine_threadsafe(answer(*_received()), loop)

    # It listens from the start, so that it ends with the server even while it is loading.
    threading.Thread(target=listen, daemon=True).start()
    try:
        service = _open(setup)
    except KgragError as error:
        _send(output, str(error))
        os._exit(1)
    threads = service.threads()
    _send(output, None)
    await asyncio.Event().wait()


def main() -> None:
    """Serve. The first message in is the `Setup`; the first out is None, or why it failed."""
    share_one_heap()
    # A library that prints must not write among the replies.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    asyncio.run(_serve(_received(), output))
