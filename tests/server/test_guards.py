import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from types import FunctionType

import numpy as np
import pytest

from kgrag import Engine, Node
from kgrag.core.facts import Step
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from kgrag.server.guards import Access
from kgrag.server.limits import Abandoned, abandoned, interruptible
from kgrag.server.service import Service
from tests.scripted_server import ScriptedServer
from tests.serving import odd_store, serving

QUESTION = {"question": "Which drugs treat gout?"}
NODE = {"node": "Gout"}


@pytest.fixture(scope="module")
def client(odd):
    with serving(odd, max_body=2000, max_hops=2, max_top=30) as client:
        yield client


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "localhost:9000", 200),
        ("Host", "[::1]", 200),
        ("Host", "other.example", 403),
        ("Host", "localhost.example", 403),
        ("Host", "127.0.0.1.example", 403),
        ("Host", "192.0.2.1", 403),
        ("Origin", "http://other.example", 403),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "null", 403),
    ],
)
def test_only_this_servers_own_host_and_origin_are_answered(client, header, value, status):
    assert client.get("/health", headers={header: value}).status_code == status
    response = client.post("/neighbours", json=NODE, headers={header: value})
    assert response.status_code == status
    assert status == 200 or header in response.json()["error"]


def test_what_a_form_could_send_is_refused(client):
    plain = client.post("/ask", content='{"question": "x"}', headers={"Content-Type": "text/plain"})
    assert plain.status_code == 415
    assert client.get("/ask").status_code == 405


def test_a_shared_server_needs_its_token_for_all_but_the_page_and_health(odd):
    with serving(odd, access=Access("0.0.0.0", "secret", ("Lab.example",))) as client:

        def status(**headers):
            return client.post("/neighbours", json=NODE, headers=headers).status_code

        assert [status(), status(Authorization="Bearer secre")] == [401, 401]
        assert client.get("/about").status_code == 401
        for host, expected in {"lab.example:80": 200, "192.0.2.1": 200, "x.example": 403}.items():
            assert status(Authorization="Bearer secret", Host=host) == expected
        assert [client.get(path).status_code for path in ("/", "/health")] == [200, 200]
        assert client.get("/openapi.json").json()["security"] == [{"token": []}]


@pytest.mark.parametrize(
    ("route", "body", "status", "limit", "value"),
    [
        ("/link", {"text": "gout " * 400}, 413, "max_body", "2000"),
        ("/paths", {"from": "Gout", "max_hops": 3}, 422, "max_hops", "2"),
        ("/ask", QUESTION | {"top": 31}, 422, "max_top", "30"),
    ],
)
def test_a_request_past_a_limit_is_told_which(client, route, body, status, limit, value):
    response = client.post(route, json=body)
    assert (response.status_code, response.json()["limit"]) == (status, limit)
    assert value in response.json()["error"]


def test_the_usual_number_of_hops_yields_to_a_lower_limit(client):
    assert client.post("/paths", json={"from": "Allopurinol", "to": "Gout"}).json()["answers"]


def test_a_body_that_does_not_declare_its_length_is_counted(client):
    pieces = iter([b'{"text": "', b"a" * 1500, b"a" * 1500, b'"}'])
    response = client.post("/link", content=pieces, headers={"Content-Type": "application/json"})
    assert response.status_code == 413


def test_a_body_that_never_arrives_is_given_up(odd):
    with serving(odd, timeout=0.2) as client:
        head = "POST /ask HTTP/1.1\nHost: localhost\nContent-Type: application/json\n"
        with socket.create_connection(("127.0.0.1", client.base_url.port), 60) as connection:
            connection.sendall(f"{head}Content-Length: 9\n\n".replace("\n", "\r\n").encode())
            assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_a_slow_request_holds_up_no_other(odd):
    writing, released = threading.Event(), threading.Event()

    def llm(messages):
        writing.set()
        released.wait(60)
        return "Allopurinol treats Gout."

    with serving(odd, llm=llm) as client, ThreadPoolExecutor() as pool:
        slow = pool.submit(client.post, "/ask", json=QUESTION)
        assert writing.wait(60)
        assert client.post("/ask", json=QUESTION | {"use_llm": False}).status_code == 200
        assert not slow.done()
        released.set()
        assert slow.result().status_code == 200


def test_an_llm_that_hangs_leaves_the_graphs_answer_and_its_work_ends(odd):
    refused, ended, sentences = threading.Event(), threading.Event(), []

    def llm(messages):
        refused.wait(60)
        try:
            for number in range(50):
                sentences.append(number)
                yield "Allopurinol treats Gout. "
        finally:
            ended.set()

    with serving(odd, llm=llm, timeout=1) as client:
        # The first requests may pass the limit while the engine loads.
        assert any(
            client.post("/ask", json=QUESTION | {"use_llm": False}).is_success for _ in range(60)
        )
        response = client.post("/ask", json=QUESTION)
        refused.set()
        assert ended.wait(60)
    answer = response.json()
    assert "Allopurinol" in [node["name"] for node in answer["entities"]]
    assert "The LLM did not finish within 1 seconds" in answer["warnings"][-1]
    assert len(sentences) < 5


def test_a_computation_past_the_time_limit_is_told_so_and_stops(odd, monkeypatch):
    ended = threading.Event()

    def endless(*arguments, **options):
        try:
            while True:
                pass
        finally:
            ended.set()

    in_a_stage = FunctionType(
        endless.__code__, {"__name__": "kgrag.link.x"}, closure=endless.__closure__
    )
    monkeypatch.setattr(Engine, "link", in_a_stage)
    with serving(odd, timeout=0.2) as client:
        response = client.post("/link", json={"text": "gout"})
        assert ended.wait(60)
    assert (response.status_code, response.json()["limit"]) == (422, "timeout")


def test_a_server_says_when_its_graph_has_been_rebuilt(tmp_path):
    with serving(odd_store(tmp_path / "odd")) as client:
        before = client.post("/ask", json=QUESTION).json()
        assert not client.get("/health").json()["rebuilt"]
        write_records(tmp_path / "odd", Manifest("odd"), [Node("D:2", "Pox", "disease")], [])
        after = client.post("/ask", json=QUESTION).json()
        assert client.get("/health").json()["rebuilt"]
    assert after["entities"] == before["entities"]
    assert after["warnings"][:-1] == before["warnings"]
    assert "has been rebuilt" in after["warnings"][-1]


def test_abandoned_work_ends_at_its_next_hop(odd):
    store, given_up = interruptible(odd), threading.Event()
    token = abandoned.set(given_up)
    try:
        assert len(store.hop(np.array([0]), [Step("treats", True)])) == 3
        given_up.set()
        with pytest.raises(Abandoned):
            store.hop(np.array([0]), [Step("treats", True)])
    finally:
        abandoned.reset(token)


def test_a_request_cannot_name_a_file_an_llm_a_graph_or_cypher(client, tmp_path):
    profile = tmp_path / "profile.yaml"
    profile.write_text("age: 70")
    with ScriptedServer("Allopurinol treats Gout.") as llm:
        fields = {
            "llm": llm.url,
            "model": "other",
            "file": str(profile),
            "profile": str(profile),
            "rerank": str(tmp_path),
            "corpus": "other",
            "graph": "rare",
            "cypher": "RETURN 1",
            "send_text": True,
        }
        for name, value in fields.items():
            response = client.post("/ask", json=QUESTION | {name: value})
            assert response.status_code == 422
            assert repr(name) in response.json()["error"]
        assert llm.requests == []


def test_only_the_pages_own_files_are_served(client):
    assert client.get("/page/main.js").headers["content-type"].startswith("text/javascript")
    assert client.get("/page/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize("path", ["/", "/docs", "/about", "/missing"])
def test_every_response_forbids_other_sources_and_caching(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["cache-control"] == "no-store"


def test_an_unforeseen_failure_is_logged_without_the_note(odd, monkeypatch, caplog):
    note = "Mrs Quill has gout"
    monkeypatch.setattr(Service, "_check_top", lambda self, top: {}[note])
    with caplog.at_level(logging.INFO), serving(odd) as client:
        response = client.post("/ask", json={"question": note})
    assert response.status_code == 500
    assert "KeyError" in caplog.text
    assert "Quill" not in caplog.text + response.text
