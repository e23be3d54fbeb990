import os
import re
import signal
import subprocess
import sys

import httpx
import pytest

from kgrag.core import settings
from kgrag.server.listening import listen
from tests.serving import odd_store


@pytest.mark.slow
def test_it_serves_on_loopback_logs_no_note_and_stops_cleanly(empty_home):
    odd_store(settings.graph_folder("odd"))
    command = [sys.executable, "-m", "kgrag", "serve", "--graph", "odd", "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"KGRAG_TOKEN": "secret"}, **options) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                assert client.post("/link", json={"text": "Quill"}).status_code == 401
                client.headers["Authorization"] = "Bearer secret"
                linked = client.post("/link?q=Quill", json={"text": "Quill has gout"}).json()
                refused = client.post("/link", json={"text": ["Quill has gout"]})
        finally:
            server.send_signal(signal.SIGINT)
            printed = "".join(server.communicate(timeout=60))
    assert [mention["node"]["id"] for mention in linked["mentions"]] == ["D:1"]
    assert refused.status_code == 422
    assert "Quill" not in printed + refused.text
    assert "Traceback" not in printed
    assert server.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "needs a token"),
        (["--host", ""], "needs a token"),
        (["--token", "two words"], "no spaces"),
        (["--llm", "nonsense"], "does not name an LLM"),
        (["--corpus", "missing"], "No corpus named"),
    ],
)
def test_a_wrong_setting_stops_it_before_it_listens(cli, monkeypatch, arguments, cause):
    monkeypatch.delenv("KGRAG_TOKEN", raising=False)
    monkeypatch.delattr("kgrag.server.listening.socket")
    outcome = cli("serve", *arguments)
    assert outcome.code == 2
    assert cause in outcome.err


def test_a_port_in_use_is_explained(cli):
    with listen("127.0.0.1", 0) as taken:
        outcome = cli("serve", "--port", taken.getsockname()[1])
    assert outcome.code == 1
    assert "Choose another --port" in outcome.err
