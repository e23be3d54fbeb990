import os
from types import SimpleNamespace

import pytest

from kgrag.core.errors import InputError, StoreError
from kgrag.core.facts import Step
from kgrag.graph.cypher import reads
from kgrag.graph.neo4j.server import Server
from tests.servers import free_port


def test_a_server_that_is_down_is_named(cli, empty_home):
    uri = f"bolt://127.0.0.1:{free_port()}"
    done = cli("attach", uri, "--mapping", "hetionet", "--name", "down")
    assert (done.code, done.out) == (1, "")
    assert f"{uri} cannot be reached" in done.err
    assert not (empty_home / "graphs" / "down").exists()


def test_wrong_credentials_are_reported_and_not_repeated(cli, neo4j, monkeypatch):
    monkeypatch.setenv("NEO4J_USERNAME", "someone-else")
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-password")
    done = cli("attach", neo4j.uri, "--mapping", "hetionet", "--name", "refused")
    assert done.code == 1
    assert "NEO4J_PASSWORD" in done.err
    assert "not-the-password" not in done.err
    assert "someone-else" not in done.err


def test_a_wrong_database_is_named(cli, neo4j):
    done = cli("attach", neo4j.uri, "--mapping", "hetionet", "--name", "x", "--database", "other")
    assert done.code == 1
    assert "no database 'other'" in done.err


def test_credentials_in_an_address_are_refused_unrepeated():
    with pytest.raises(InputError, match="NEO4J_PASSWORD") as raised:
        Server("bolt://neo4j:hunter2@127.0.0.1:7687", "neo4j")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "uri", ["127.0.0.1:7687", "http://127.0.0.1:7474", "bolt://", "bolt://127.0.0.1:x"]
)
def test_an_address_of_another_kind_is_refused(uri):
    with pytest.raises(InputError, match="bolt://localhost:7687"):
        Server(uri, "neo4j")


def test_a_slow_query_is_stopped_and_gives_no_partial_answer(neo4j, monkeypatch):
    monkeypatch.setenv("KGRAG_NEO4J_TIMEOUT", "0.2")
    endless = "UNWIND range(1, 100000) AS a UNWIND range(1, 10000) AS b RETURN sum(a % b)"
    with pytest.raises(StoreError, match=r"within 0\.2 s.*KGRAG_NEO4J_TIMEOUT"):
        Server(neo4j.uri, "neo4j").read(lambda run: run(endless))


def test_the_server_refuses_a_write_on_the_reading_side(neo4j):
    with pytest.raises(StoreError, match="AccessMode"):
        neo4j.server.rows("CREATE (:Unwanted)")


def test_the_password_reaches_no_file(neo4j, pushed):
    files = [path for path in pushed.folder.rglob("*") if path.is_file()]
    assert len(files) > 3
    assert not [
        path for path in files if os.environ["NEO4J_PASSWORD"].encode() in path.read_bytes()
    ]


@pytest.mark.parametrize("into", [False, True])
def test_a_hop_starts_from_an_index_and_scans_nothing(neo4j, pushed, into):
    (walk,) = pushed.mapping.traversals(pushed.schema)[Step("binds"), False]
    query = reads.hop(pushed.mapping, walk, "properties", into=into, paged=False)
    with neo4j.server._connected().session(database="neo4j") as session:
        explained = session.run(f"EXPLAIN {query}", ids=["N:1"], into=["N:2"], limit=1, stamp=1)
        steps = [explained.consume().plan]
    for step in steps:
        steps += step.get("children", [])
    operators = " ".join(step["operatorType"] for step in steps)
    assert "IndexSeek" in operators
    assert "Scan" not in operators


@pytest.mark.parametrize(
    ("agent", "bolt", "cause"),
    [
        ("Neo4j/3.5.12", (3, 0), "Neo4j/3.5.12, and kgrag needs Neo4j 5.7"),
        ("Neo4j/v5.11.0 compatible graph database server - Memgraph", (5, 2), "is Memgraph"),
    ],
)
def test_a_server_of_another_kind_is_named_with_the_way_round(monkeypatch, agent, bolt, cause):
    greeting = SimpleNamespace(agent=agent, protocol_version=bolt)
    monkeypatch.setattr("neo4j.Driver.get_server_info", lambda driver: greeting)
    with pytest.raises(StoreError, match=f"{cause}.*kgrag build"):
        Server(f"bolt://127.0.0.1:{free_port()}", "neo4j").rows("RETURN 1")
