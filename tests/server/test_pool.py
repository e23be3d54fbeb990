"""`kgrag serve --jobs 2`, as real processes on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest

from kgrag.core import settings
from kgrag.core.facts import Node
from kgrag.graph.manifest import Manifest
from kgrag.graph.neo4j.push import push
from kgrag.graph.writer import write_records
from kgrag.io import machine
from kgrag.server.pool import usual_jobs
from kgrag.server.threads import LINES
from tests.scripted_server import ScriptedServer
from tests.serving import odd_store

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and counts of reads")

QUESTION = {"question": "Which drugs treat gout?"}
REQUESTS = [
    ("/ask", QUESTION, {}),
    ("/ask", QUESTION | {"view": True, "id": 7}, {"Accept": LINES}),
    ("/link", {"text": "Quill has gout, naïvely"}, {}),
    ("/paths", {"from": "Allopurinol", "to": "Gout", "curated_only": True}, {}),
    ("/paths", {"from": "Gout", "max_hops": 3}, {}),
    ("/neighbours", {"node": "Nothing at all", "hints": False}, {}),
]


class Server:
    def __init__(self, process):
        self.process = process
        url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        self.client = httpx.Client(base_url=url, timeout=120, trust_env=False)

    def send(self, request):
        route, body, headers = request
        response = self.client.post(route, json=body, headers=headers)
        return response.status_code, response.headers["content-type"], response.content

    def crowd(self, requests=REQUESTS):
        with ThreadPoolExecutor(len(requests)) as threads:
            return list(threads.map(self.send, requests))

    @property
    def replicas(self):
        return psutil.Process(self.process.pid).children()

    def share(self, check=lambda replies: True, requests=REQUESTS):
        """Send crowds until each of two replicas has been seen to write a whole answer."""
        deadline, served = time.monotonic() + 300, set()
        while len(served) < 2:
            assert time.monotonic() < deadline
            before = {one: one.io_counters().write_chars for one in self.replicas}
            assert check(self.crowd(requests))
            time.sleep(0.1)
            ready = [one for one in before if one.status() == "sleeping" and one.num_threads() > 2]
            served |= {one for one in ready if one.io_counters().write_chars > before[one] + 500}


@contextmanager
def served(*flags, graph="odd"):
    if graph == "odd":
        odd_store(settings.graph_folder(graph))
    command = [sys.executable, "-m", "kgrag", "serve", "--graph", graph, "--port", "0"]
    with subprocess.Popen(
        [*command, "--jobs", "2", "--max-hops", "2", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"KGRAG_TOKEN": "", "KGRAG_ENTAILMENT": "none"},
        start_new_session=True,
    ) as process:
        try:
            server = Server(process)
            with server.client:
                yield server
        finally:
            process.kill()


@posix
@pytest.mark.slow
def test_replicas_answer_as_the_server_does_are_replaced_and_end_with_it(empty_home):
    with served() as server:
        alone = [server.send(request) for request in REQUESTS]
        assert [status for status, *_ in alone] == [200, 200, 200, 200, 422, 422]
        server.share(alone.__eq__)

        # A stopped replica keeps its requests, so it is sure to die with some in hand.
        victim = server.replicas[0]
        victim.suspend()
        with ThreadPoolExecutor() as threads:
            replies = threads.submit(server.crowd, REQUESTS * 3)
            time.sleep(1)
            assert not replies.done()
            victim.kill()
            assert replies.result() == alone * 3
        server.share(alone.__eq__)

        replicas = server.replicas
        os.killpg(server.process.pid, signal.SIGINT)
        log = server.process.communicate(timeout=60)[1]
    assert server.process.returncode == 0
    assert not any(replica.is_running() for replica in replicas)
    assert log.endswith("A process of the server died. The next request starts another.\n")
    assert "Traceback" not in log


@posix
@pytest.mark.slow
def test_no_replica_opens_a_rebuilt_graph_and_none_outlives_a_killed_server(empty_home):
    with served() as server:
        server.share()
        nodes = [Node("D:2", "Pox", "disease")]
        write_records(settings.graph_folder("odd"), Manifest("odd"), nodes, [])
        expected = server.send(REQUESTS[0])
        assert "has been rebuilt" in json.loads(expected[2])["warnings"][-1]
        assert b"Allopurinol" in expected[2]
        server.replicas[0].kill()
        assert any("died" in line for line in server.process.stderr)
        time.sleep(0.5)
        assert server.crowd([REQUESTS[0]] * 8) == [expected] * 8
        assert "another version of the graph" in server.process.stderr.readline()
        assert server.crowd([REQUESTS[0]] * 8) == [expected] * 8
        server.process.kill()
        # The replicas hold this pipe open for as long as they live.
        assert "Traceback" not in server.process.communicate(timeout=60)[1]


@posix
@pytest.mark.slow
def test_the_llm_stays_with_the_server_and_a_stuck_replica_is_given_up(empty_home):
    unworded = [("/ask", QUESTION | {"use_llm": False}, {})] * 12
    with (
        ScriptedServer(*["Allopurinol treats Gout."] * 20) as llm,
        served("--llm", llm.url, "--timeout", "8") as server,
    ):
        server.share(requests=unworded)
        for replica in server.replicas:
            replica.suspend()
        worded = server.crowd([("/ask", QUESTION, {})] * 4)
        assert all(b'"text": "Allopurinol treats Gout' in content for *_, content in worded)
        statuses = {status for status, *_ in server.crowd(unworded)}
        assert 422 in statuses
        assert statuses <= {200, 422, 503}
        assert server.send(unworded[0])[0] == 200


@posix
def test_each_replica_reaches_neo4j_itself(neo4j, unique, tmp_path):
    push(odd_store(tmp_path / "odd"), neo4j.server, name := unique("served"))
    with served(graph=name) as server:
        alone = [server.send(request) for request in REQUESTS]
        assert b"Allopurinol" in alone[0][2]
        server.share(alone.__eq__)


@pytest.mark.parametrize(
    ("cores", "copies", "jobs"), [(8, 100, 8), (8, 11, 3), (8, 2.5, 1), (1, 100, 1)]
)
def test_by_default_there_is_a_process_a_core_if_memory_allows(monkeypatch, cores, copies, jobs):
    monkeypatch.setattr(machine, "cores", lambda: cores)
    monkeypatch.setattr(machine, "room_for_copies", lambda: copies)
    assert usual_jobs() == jobs
