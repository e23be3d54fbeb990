"""The real server on loopback, in a thread, and a graph whose every text looks like code."""

import threading
from contextlib import contextmanager

import httpx

from kgrag.core.facts import Edge, Node
from kgrag.core.narration import Narration
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from kgrag.server.app import create_app
from kgrag.server.guards import Access
from kgrag.server.limits import Limits
from kgrag.server.listening import address, listen, server_of
from kgrag.server.service import Service

MARKUP = '<img src=x onerror="document.title=1">'
FORMULA = '=SUM(1,"2")'


@contextmanager
def serving(store, *, llm=None, corpus=None, access=None, **limits):
    """A client of a new server. Whatever `access` says, it listens only on loopback."""
    service = Service(store, narration=Narration(llm=llm), corpus=corpus, limits=Limits(**limits))
    server = server_of(create_app(service, access or Access()))
    with listen("127.0.0.1", 0) as listener:
        url = address(listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                client.get("/health").raise_for_status()
                yield client
        finally:
            server.should_exit = True
            thread.join()


def odd_store(folder):
    nodes = [
        Node("D:1", "Gout", "disease", definition=f"A disease {MARKUP}"),
        Node("X:1", "Allopurinol", "drug"),
        Node("X:2", MARKUP, "drug"),
        Node("X:3", FORMULA, "drug"),
        Node("X:4", "Aspirin", "drug"),
    ]
    edges = [
        Edge("X:1", "treats", "D:1", sources=("Formulary",), publications=("PMID:1",)),
        Edge("X:2", "treats", "D:1", sources=(MARKUP,), urls=("javascript:document.title=1",)),
        Edge(
            *("X:3", "treats", "D:1"),
            sources=("PubMed",),
            origin="mined",
            confidence=0.7,
            qualifiers={"sentence": MARKUP},
        ),
        Edge("X:4", "treats", "D:1", negated=True, sources=("Formulary",)),
    ]
    write_records(folder, Manifest("odd", description=MARKUP), nodes, edges)
    return EmbeddedStore(folder)
