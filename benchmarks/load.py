"""Sixteen clients send mixed requests to `kgrag serve` on loopback, after one client has alone.

    python -m benchmarks.load [--graph rare] [--clients 16] [--seconds 120]

It fails if a request gets an error, if an answer differs from the lone client's by a byte, or if
the server's memory in the last quarter of the run is over 5% above that in the second.
"""

from __future__ import annotations

import argparse
import hashlib
import http.client
import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import psutil

from benchmarks.measuring import print_table
from kgrag.engine import Engine, open_graph

MOST_GROWTH = 0.05
FEATURES = 8


class Request(NamedTuple):
    route: str
    body: str


class Reply(NamedTuple):
    request: Request
    status: int
    digest: bytes
    milliseconds: float


def mixed_requests(graph: str, diseases: int) -> list[Request]:
    """A request to each route about each of some random diseases that have enough features."""
    store = open_graph(graph)
    engine, requests, chosen = Engine(store), [], 0
    keys = np.flatnonzero(store.catalog.type_codes == store.type_names.index("disease"))
    for key in np.random.default_rng(0).permutation(keys):
        disease = store.catalog.node(int(key))
        groups = engine.neighbours(disease.id, relation="has_phenotype", top=FEATURES).groups
        features = [neighbour.node for group in groups[:1] for neighbour in group.neighbours]
        if len(features) < FEATURES:
            continue
        *present, absent = (node.name.lower() for node in features)
        note = f"A 9-year-old girl has {', '.join(present)}. There is no {absent}."
        bodies: list[tuple[str, dict[str, Any]]] = [
            ("ask", {"question": f"Which genes are associated with {disease.name}?"}),
            ("ask", {"question": f"Which diseases have both {present[0]} and {present[1]}?"}),
            ("diagnose", {"text": note}),
            ("diagnose", {"observed": [node.id for node in features]}),
            ("link", {"text": note}),
            ("paths", {"from": disease.id, "to": features[0].id}),
            ("verify", {"text": f"{disease.name} causes {absent}."}),
            ("search", {"query": f"{present[2]} with {present[3]}"}),
            ("complete", {"text": disease.name[:5]}),
            ("neighbours", {"node": features[1].id}),
        ]
        requests += [Request(route, json.dumps(body)) for route, body in bodies]
        if (chosen := chosen + 1) == diseases:
            return requests
    raise SystemExit(f"{graph} has only {chosen} diseases with {FEATURES} features.")


@contextmanager
def server(graph: str) -> Iterator[tuple[psutil.Process, int]]:
    command = [sys.executable, "-m", "kgrag", "serve", "--graph", graph, "--port", "0"]
    environment = os.environ | {"KGRAG_TOKEN": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            if not (port := re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())):
                raise SystemExit("The server did not start.")
            yield psutil.Process(process.pid), int(port[1])
        finally:
            process.terminate()


def send(port: int, requests: Iterator[Request]) -> list[Reply]:
    """One client's replies. A broken connection counts as the status 0."""
    replies = []
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        for request in requests:
            start = time.perf_counter()
            try:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", f"/{request.route}", request.body, headers)
                response = connection.getresponse()
                status, digest = response.status, hashlib.sha256(response.read()).digest()
            except (OSError, http.client.HTTPException):
                connection.close()
                status, digest = 0, b""
            replies.append(Reply(request, status, digest, (time.perf_counter() - start) * 1000))
    return replies


def drawn_until(end: float, requests: list[Request], seed: int) -> Iterator[Request]:
    chance = random.Random(seed)
    while time.perf_counter() < end:
        yield chance.choice(requests)


def latencies(replies: list[Reply], route: str) -> list[str]:
    times = [reply.milliseconds for reply in replies if reply.request.route == route]
    return [f"{value:.0f}" for value in np.percentile(times or [np.nan], [50, 95])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--graph", default="rare")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--diseases", type=int, default=30, help="Each gives ten requests.")
    options = parser.parse_args()
    requests = mixed_requests(options.graph, options.diseases)
    with server(options.graph) as (process, port), ThreadPoolExecutor(options.clients) as pool:
        expected = {reply.request: reply.digest for reply in send(port, iter(requests))}
        start = time.perf_counter()
        alone = send(port, iter(requests))
        alone_seconds, start = time.perf_counter() - start, time.perf_counter()
        before, memory = process.memory_info().rss / 1e6, []
        clients = [
            pool.submit(send, port, drawn_until(start + options.seconds, requests, seed))
            for seed in range(options.clients)
        ]
        while len(memory) < 4 or not all(client.done() for client in clients):
            time.sleep(options.seconds / 240)
            memory.append(process.memory_info().rss / 1e6)
        together = [reply for client in clients for reply in client.result()]
        seconds = time.perf_counter() - start

    runs = [(1, alone, alone_seconds), (options.clients, together, seconds)]
    rows = [
        [
            count,
            len(replies),
            f"{len(replies) / took:.1f}",
            sum(reply.status != 200 for reply in replies),
            sum(reply.digest != expected[reply.request] for reply in replies),
        ]
        for count, replies, took in runs
    ]
    print_table(["Clients", "Requests", "A second", "Errors", "Different answers"], rows)
    print_table(
        ["Route", *(f"{count}: {what} ms" for count, _, _ in runs for what in ("median", "p95"))],
        (
            [route, *latencies(alone, route), *latencies(together, route)]
            for route in dict.fromkeys(request.route for request in requests)
        ),
    )
    quarters = [median(part) for part in np.array_split(memory, 4)]
    print_table(
        ["Resident MB before", *(f"Quarter {n}" for n in range(1, 5)), "Peak"],
        [[f"{size:.0f}" for size in (before, *quarters, max(memory))]],
    )
    if any(row[3] or row[4] for row in rows):
        raise SystemExit("Some requests failed, or got another answer.")
    if (growth := quarters[3] / quarters[1] - 1) > MOST_GROWTH:
        raise SystemExit(f"Memory grew by {growth:.0%} from the second quarter to the last.")


if __name__ == "__main__":
    main()
