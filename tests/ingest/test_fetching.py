import gzip
import hashlib
import threading
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from kgrag.core import progress
from kgrag.core.errors import InputError, KgragError

TABLE = b"subject,predicate,object\naspirin,treats,headache\n" + b"\n" * 200_000
SHA256 = hashlib.sha256(TABLE).hexdigest()
FACTS = {("aspirin", "treats", "headache")}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests += 1
        self.send_response(server.status)
        self.send_header("Content-Length", str(len(server.body)))
        self.end_headers()
        self.wfile.write(server.body[: server.cut])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.requests, httpd.status, httpd.body, httpd.cut = 0, 200, TABLE, None
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


@pytest.fixture
def recipe(server, write):
    def save(extra=f"sha256: {SHA256}"):
        url = f"http://127.0.0.1:{server.server_port}/v1/edges.csv"
        return write("recipe.yaml", f"sources: {{edges: {{url: '{url}', {extra}}}}}")

    return save


def downloads(home):
    return [path for path in (home / "downloads").rglob("*") if path.is_file()]


def test_a_source_is_downloaded_once_with_progress(built, server, recipe):
    shares = []

    def display(description, total):
        return nullcontext(shares.append if "Downloading" in description else lambda amount: None)

    with progress.displayed(display):
        assert built(recipe()).facts == FACTS
    again = built(recipe())
    assert server.requests == 1
    assert len(shares) > 1
    assert sum(shares) == pytest.approx(1)
    assert again.manifest.sources[0].checksum == f"sha256:{SHA256}"


@pytest.mark.parametrize(
    ("fault", "extra", "cause"),
    [
        ({"cut": 1000}, "", "the transfer was cut short"),
        ({"status": 404}, "", "answered 404"),
        ({"body": TABLE + b"x,y,z"}, f"sha256: {SHA256}", "does not have the SHA-256"),
    ],
)
def test_a_failed_download_says_why_and_caches_nothing(
    built, server, recipe, empty_home, fault, extra, cause
):
    vars(server).update(fault)
    with pytest.raises(KgragError, match=f"{cause}.*--data"):
        built(recipe(extra))
    assert not downloads(empty_home)
    server.status, server.body, server.cut = 200, TABLE, None
    assert built(recipe(extra)).facts == FACTS


def test_a_server_that_is_gone_is_named(built, server, recipe):
    server.shutdown()
    server.server_close()
    with pytest.raises(KgragError, match=r"127\.0\.0\.1.*cannot be reached"):
        built(recipe())


def test_a_damaged_cache_is_fetched_again(built, server, recipe, empty_home):
    built(recipe())
    downloads(empty_home)[0].write_text("subject,predicate,object\na,b,c")
    assert built(recipe()).facts == FACTS
    assert server.requests == 2


def test_a_local_copy_is_used_and_its_difference_noted(built, server, recipe, tmp_path):
    (tmp_path / "edges.csv.gz").write_bytes(gzip.compress(TABLE.replace(b"aspirin", b"rest")))
    graph = built(recipe(), data=tmp_path)
    assert graph.facts == {("rest", "treats", "headache")}
    assert graph.count("notes", "differ from the published") == 1
    assert server.requests == 0


def test_with_a_data_folder_a_missing_source_is_not_downloaded(built, server, recipe, tmp_path):
    with pytest.raises(InputError, match=r"has no edges\.csv"):
        built(recipe(), data=tmp_path)
    assert server.requests == 0


def test_an_optional_source_that_fails_is_reported(built, server, recipe, write):
    server.status = 404
    graph = built(recipe("optional: true"), write("own.csv", "head,relation,tail\na,b,c"))
    assert graph.facts == {("a", "b", "c")}
    assert "404" in graph.manifest.report["warnings"][0]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"<!DOCTYPE html><title>Sign in</title>", "sent a web page"),
        (b"Try again later", "download was deleted"),
    ],
)
def test_a_download_that_is_not_the_file_is_not_kept(
    built, server, recipe, empty_home, body, cause
):
    server.body = body
    with pytest.raises(KgragError, match=cause):
        built(recipe(""))
    assert not downloads(empty_home)
    server.body = TABLE
    assert built(recipe("")).facts == FACTS


def test_an_optional_source_that_breaks_off_leaves_nothing_of_itself(built, server, recipe, write):
    server.body = b"subject,predicate,object\naspirin,treats,headache\nrest,treats,"
    graph = built(write("own.csv", "head,relation,tail\na,b,c"), recipe("optional: true"))
    assert graph.facts == {("a", "b", "c")}
    (warning,) = graph.manifest.report["warnings"]
    assert "line 3" in warning
    assert [source.name for source in graph.manifest.sources] == ["own.csv"]


def test_a_compressed_copy_of_the_published_file_is_no_other_file(built, recipe, tmp_path):
    (tmp_path / "edges.csv.gz").write_bytes(gzip.compress(TABLE))
    assert built(recipe(), data=tmp_path).count("notes", "differ from the published") == 0
