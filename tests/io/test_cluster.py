"""Batches on a real Dask scheduler, with its workers as processes on loopback."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from tests.conftest import ROOT
from tests.servers import free_port

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.slow
QUIET = ("--no-dashboard", "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0")
FINDINGS = ["HP:0001083", "HP:0001166", "HP:0001250", "HP:0001251", "HP:0002616"]


class Cluster:
    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        self.address = f"tcp://127.0.0.1:{(port := free_port())}"
        self._start("scheduler", "--port", str(port))
        self.client = stack.enter_context(distributed.Client(self.address, timeout=60))

    def _start(self, kind, *arguments, **environment):
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{kind}", *arguments, *QUIET],
            cwd=self._folder,
            env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
            stderr=subprocess.DEVNULL,
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process

    def workers(self, count, **environment):
        options = (self.address, "--no-nanny", "--nthreads", "1")
        started = [self._start("worker", *options, **environment) for _ in range(count)]
        self.client.wait_for_workers(count, timeout=120)
        return started


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.fixture
def batch(cli, rare, tmp_path):
    rows = [{"id": n, "observed": FINDINGS[n % 4 :][: 1 + n % 3]} for n in range(200)]
    lines = [*map(json.dumps, rows[:100]), "{broken", *map(json.dumps, rows[100:])]
    (tmp_path / "rows.jsonl").write_text("\n".join(lines))

    def run(output, *options):
        given = ("--batch", tmp_path / "rows.jsonl", "--output", tmp_path / output, "--top", 2)
        return cli("diagnose", *given, *options)

    return run


def test_a_worker_killed_midway_changes_no_byte_and_a_cut_run_resumes(cluster, batch, tmp_path):
    here, there = tmp_path / "here.jsonl", tmp_path / "there.jsonl"
    batch(here.name, "--jobs", 1)
    victim, _ = cluster.workers(2)
    written = []

    def kill_at_the_first_result():
        while not (there.exists() and there.stat().st_size):
            time.sleep(0.01)
        victim.kill()
        written.append(there.stat().st_size)

    threading.Thread(target=kill_at_the_first_result, daemon=True).start()
    assert batch(there.name, "--cluster", cluster.address).code == 2
    assert written[0] < here.stat().st_size
    assert there.read_bytes() == here.read_bytes()

    os.truncate(there, there.stat().st_size * 4 // 5)
    batch(there.name, "--cluster", cluster.address, "--resume")
    assert there.read_bytes() == here.read_bytes()


def test_a_worker_with_another_graph_is_refused(cluster, batch, tmp_path):
    (tmp_path / "edges.csv").write_text("subject,predicate,object\na,treats,b\n")
    other = {"KGRAG_HOME": str(tmp_path / "other")}
    build = [sys.executable, "-m", "kgrag", "build", tmp_path / "edges.csv", "--name", "mine"]
    subprocess.run(build, env=os.environ | other, cwd=ROOT, check=True, capture_output=True)
    (tmp_path / "other/graphs/mine").rename(tmp_path / "other/graphs/rare")
    cluster.workers(1, **other)
    done = batch("out.jsonl", "--cluster", cluster.address)
    assert done.code == 1
    assert "was refused: it differs in the graph" in " ".join(done.err.split())


def test_an_address_with_no_scheduler_is_named(batch, monkeypatch):
    monkeypatch.setattr("kgrag.io.cluster._CONNECT_SECONDS", 0.2)
    done = batch("out.jsonl", "--cluster", f"tcp://127.0.0.1:{free_port()}")
    assert (done.code, "No Dask scheduler" in done.err) == (1, True)
