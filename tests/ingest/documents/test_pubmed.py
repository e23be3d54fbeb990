"""E-utilities, against a server on loopback that keeps NCBI's rules."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise
from urllib.parse import parse_qsl

import pytest

from kgrag import Engine, InputError, KgragError
from kgrag.ingest.documents import pubmed
from kgrag.ingest.documents.pubmed import PubMedSearch
from tests.small_graph import small_engine

ARTICLE = """<PubmedArticle><MedlineCitation><PMID>{}</PMID><Article>
<Journal><JournalIssue><PubDate><Year>2019</Year><Month>May</Month></PubDate></JournalIssue></Journal>
<ArticleTitle>A trial</ArticleTitle><Abstract>
<AbstractText Label="RESULTS"><i>Probenecid</i> treats asthma.</AbstractText>
</Abstract></Article></MedlineCitation></PubmedArticle>"""


class Eutils(HTTPServer):
    """Has the papers 1 to `count`. Each of `faults` is given in the place of one reply."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.count, self.page, self.lost = 3, 10_000, set()
        self.faults, self.requests, self.times = [], [], []

    def reply(self, path, fields):
        if path.endswith("efetch.fcgi"):
            ids = [id for id in fields["id"].split(",") if id not in self.lost]
            return f"<PubmedArticleSet>{''.join(map(ARTICLE.format, ids))}</PubmedArticleSet>"
        start = int(fields["retstart"])
        if start > 9998:
            return json.dumps({"esearchresult": {"ERROR": "'retstart' cannot be larger than 9998"}})
        end = min(start + int(fields["retmax"]), start + self.page, self.count, 9999)
        ids = [str(number + 1) for number in range(start, end)]
        return json.dumps({"esearchresult": {"count": str(self.count), "idlist": ids}})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.times.append(time.monotonic())
        fields = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        server.requests.append((self.path, fields))
        fault = server.faults.pop(0) if server.faults else None
        status, body, headers = fault or (200, server.reply(self.path, fields), {})
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def ncbi(monkeypatch):
    with Eutils() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("KGRAG_EUTILS_URL", f"http://127.0.0.1:{server.server_port}/eutils")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("NCBI_API_KEY", raising=False)
        yield server
        server.shutdown()


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that the client would have slept."""
    slept = []
    monkeypatch.setattr(pubmed.time, "sleep", slept.append)
    return slept


def test_ids_and_abstracts_are_fetched_a_page_at_a_time(ncbi, pauses):
    ncbi.count, ncbi.page = 450, 300
    documents = list(search := PubMedSearch("asthma", 1000))
    assert [each.pmid for each in documents] == [str(number) for number in range(1, 451)]
    assert [path.rpartition("/")[2] for path, _ in ncbi.requests] == [
        *["esearch.fcgi"] * 2,
        *["efetch.fcgi"] * 3,
    ]
    first = documents[0]
    assert (first.text, first.date) == ("RESULTS: Probenecid treats asthma.", "2019-05")
    assert search.warnings == []


@pytest.mark.parametrize(("key", "per_second"), [("", 3), ("secret", 10)])
def test_requests_come_no_faster_than_ncbi_allows(ncbi, monkeypatch, key, per_second):
    monkeypatch.setenv("NCBI_API_KEY", key)
    ncbi.page = 2
    list(PubMedSearch("asthma", 3))
    assert min(later - earlier for earlier, later in pairwise(ncbi.times)) >= 1 / per_second
    assert all(f.get("api_key", "") == key and "secret" not in path for path, f in ncbi.requests)


def test_a_search_stops_at_the_ten_thousand_that_pubmed_gives_and_says_so(ncbi, pauses):
    ncbi.count = 25_000
    search = PubMedSearch("asthma", 10_000)
    assert sum(1 for _ in search) == 9999
    assert "25,000 matches" in search.warnings[0]


@pytest.mark.parametrize(("query", "limit"), [(" ", 5), ("asthma", 0), ("asthma", 10_001)])
def test_a_search_that_pubmed_would_refuse_is_never_sent(ncbi, query, limit):
    with pytest.raises(InputError):
        PubMedSearch(query, limit)
    assert ncbi.requests == []


@pytest.mark.parametrize(
    "fault",
    [
        (503, "busy", {}),
        (200, '{"esearchresult": {"ERROR": "Search Backend failed"}}', {}),
        (200, "<html>Maintenance</html>", {}),
        (200, '{"esearchresult": {"count": "3", "idl', {"Content-Length": "999"}),
    ],
)
def test_a_passing_fault_is_retried(ncbi, pauses, fault):
    ncbi.faults = [fault]
    assert len(list(PubMedSearch("asthma", 3))) == 3


def test_a_page_that_was_cut_short_is_fetched_again_and_read_once(ncbi, pauses):
    ncbi.faults = [None, (200, f"<PubmedArticleSet>{ARTICLE.format(1)}<Pubm", {})]
    assert [each.pmid for each in PubMedSearch("asthma", 3)] == ["1", "2", "3"]


def test_the_pause_that_the_server_asks_for_is_kept(ncbi, pauses):
    ncbi.faults = [(429, "slow down", {"Retry-After": "30"})]
    list(PubMedSearch("asthma", 3))
    assert max(pauses) > 20


def test_a_refusal_is_not_retried_and_does_not_show_the_key(ncbi, pauses, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", "secret")
    ncbi.faults = [(400, '{"error": "API key invalid", "api-key": "secret"}', {})]
    with pytest.raises(KgragError, match=r"400.*NCBI_API_KEY") as raised:
        list(PubMedSearch("asthma", 3))
    assert len(ncbi.requests) == 1 and "secret" not in str(raised.value)


def test_a_missing_record_is_named(ncbi, pauses):
    ncbi.lost = {"2"}
    assert len(list(search := PubMedSearch("asthma", 3))) == 2
    assert search.warnings[0].endswith(": 2.")


def test_a_query_with_no_match_is_bad_input(ncbi, pauses):
    ncbi.count = 0
    with pytest.raises(InputError, match="nothing for 'zorbitis'"):
        list(PubMedSearch("zorbitis", 3))


def test_abstracts_become_edges_and_an_outage_leaves_them_whole(ncbi, pauses, empty_home, tmp_path):
    small = small_engine(tmp_path / "small")
    (edge,) = small.extract(name="trials", pubmed="asthma").edges
    assert (edge.publications, edge.qualifiers["year"]) == (("PMID:1", "PMID:2", "PMID:3"), 2019)
    ncbi.faults = [None, *[(500, "down", {})] * 9]
    with pytest.raises(KgragError, match="Nothing was changed"):
        small.extract(name="trials", pubmed="gout")
    assert Engine.open("trials").ask("Does probenecid treat asthma?").verdict
