import subprocess
import sys
import time
from unittest import mock

import numpy as np
import pytest
from neo4j import ManagedTransaction

from kgrag.core.errors import InputError, StoreError
from kgrag.core.facts import Step
from kgrag.graph.neo4j import push as pushing
from kgrag.graph.neo4j import reader
from kgrag.graph.neo4j.attach import attach
from kgrag.graph.shelf import open_store
from tests.graph.oracle import STEPS, everything, make_graph


def stored(neo4j, name):
    """How many nodes and relationships the database holds for a name, of whichever push."""
    query = "MATCH (a {kgrag_graph: $name}) RETURN count(a) AS n, sum(COUNT { (a)-->() }) AS e"
    return tuple(neo4j.run(query, name=name)[0].values())


def sizes(seed=0):
    return tuple(map(len, make_graph(seed)))


def test_pushing_again_changes_nothing(cli, neo4j, embedded, unique):
    name = unique("again")
    arguments = "push", neo4j.uri, "--graph", embedded.manifest.name, "--name", name, "--json"
    first = cli(*arguments)
    attached = open_store(name)
    assert cli(*arguments).json == first.json
    assert (first.json["nodes"], first.json["edges"]) == stored(neo4j, name) == sizes()
    assert everything(attached) == everything(embedded)


def test_a_killed_push_carries_on_and_the_earlier_one_serves_meanwhile(
    neo4j, embedded, build_random, unique
):
    name, newer = unique("killed"), build_random(unique("newer"), seed=1)
    pushing.push(embedded, neo4j.server, name)
    slowly = (
        "import time; from kgrag.graph.neo4j import push; from kgrag.cli.app import main; "
        "write = push._write; "
        "push._write = lambda *a, **k: (write(*a, **k), time.sleep(0.2)); main()"
    )
    arguments = ["push", neo4j.uri, "--graph", newer.manifest.name, "--name", name]
    with subprocess.Popen([sys.executable, "-c", slowly, *arguments]) as process:
        progress = "MATCH (graph:KgragGraph {name: $name}) RETURN graph.loaded AS loaded"
        while (neo4j.run(progress, name=name)[0]["loaded"] or 0) < 7:
            assert process.poll() is None
            time.sleep(0.05)
        process.kill()

    earlier = open_store(name)
    assert everything(earlier) == everything(embedded)
    with pytest.raises(StoreError, match="has not finished"):
        attach(neo4j.server, f"kgrag:{name}", unique("colleague"))

    pushing.push(newer, neo4j.server, name)
    assert everything(open_store(name)) == everything(newer)
    assert stored(neo4j, name) == sizes(1)
    with pytest.raises(StoreError, match="attach again"):
        everything(earlier)


def test_a_batch_that_is_sent_twice_is_loaded_once(neo4j, embedded, unique, monkeypatch):
    write, name = pushing._write, unique("twice")
    monkeypatch.setattr(pushing, "_write", lambda *a, **k: [write(*a, **k) for _ in "12"])
    pushing.push(embedded, neo4j.server, name)
    assert stored(neo4j, name) == sizes()


def test_pushing_again_restores_what_was_deleted(neo4j, embedded, unique):
    name = unique("mended")
    pushing.push(embedded, neo4j.server, name)
    neo4j.run("MATCH (a {kgrag_graph: $name, id: 'N:1'}) DETACH DELETE a", name=name)
    pushing.push(embedded, neo4j.server, name)
    assert everything(open_store(name)) == everything(embedded)
    assert stored(neo4j, name) == sizes()


def test_what_others_wrote_is_neither_changed_nor_read(neo4j, embedded, build_random, unique):
    name, smaller = unique("guest"), build_random(unique("smaller"), seed=2, size=30)
    pushing.push(embedded, neo4j.server, name)
    neo4j.run(
        """
        MATCH (kept {kgrag_graph: $name, id: 'N:1'}), (gone {kgrag_graph: $name, id: 'N:50'}),
              (noted {kgrag_graph: $name, id: 'N:51'}), (drug {kgrag_graph: $name, id: 'N:3'})
        CREATE (:Kgrag_disease {id: 'N:1', name: 'theirs', owner: $name})
            -[:SEE {owner: $name}]->(gone),
               (drug)-[:TREATS {owner: $name}]->(kept)
        SET kept.owner = $name, noted.owner = $name
        WITH 1 AS one MATCH ({kgrag_graph: $name})-[r:BINDS]->() WITH r LIMIT 1 SET r.owner = $name
        """,
        name=name,
    )
    theirs = """RETURN
        COLLECT { MATCH (a {owner: $name}) RETURN [elementId(a), a.name] AS x ORDER BY x }
        + COLLECT { MATCH ()-[r {owner: $name}]->() RETURN [elementId(r), type(r)] AS x ORDER BY x
        } AS all"""
    before = neo4j.run(theirs, name=name)
    pushing.push(smaller, neo4j.server, name)
    assert neo4j.run(theirs, name=name) == before
    assert len(before[0]["all"]) == 6
    assert everything(open_store(name)) == everything(smaller)


def test_a_colleague_attaches_a_push_under_any_name(cli, neo4j, embedded, pushed, unique):
    name = unique("colleague")
    done = cli("attach", neo4j.uri, "--mapping", f"kgrag:{pushed.manifest.name}", "--name", name)
    assert (done.code, "Warning" in done.err) == (0, False)
    assert everything(open_store(name)) == everything(embedded)
    unknown = cli("attach", neo4j.uri, "--mapping", "kgrag:nothing", "--name", name)
    assert unknown.code == 2
    assert pushed.manifest.name in unknown.err


def test_a_built_graph_is_never_replaced_by_an_attached_one(neo4j, embedded):
    with pytest.raises(InputError, match="would be lost"):
        pushing.push(embedded, neo4j.server, embedded.manifest.name)


def test_a_push_in_a_later_format_is_named_as_such(neo4j, embedded, unique):
    name = unique("future")
    neo4j.run("CREATE (:KgragGraph {name: $name, format: 99})", name=name)
    with pytest.raises(StoreError, match=r"format 99.*Upgrade"):
        pushing.push(embedded, neo4j.server, name)


def test_a_list_longer_than_a_page_comes_back_whole(neo4j, embedded, pushed, monkeypatch):
    expected = everything(embedded)
    assert embedded.degrees(np.arange(len(embedded.catalog)), STEPS).max() > 4
    monkeypatch.setattr(reader, "EDGES_PER_PAGE", 2)
    assert everything(pushed) == expected


def test_round_trips_do_not_grow_with_the_frontier(neo4j, pushed):
    def queries(frontier):
        send = ManagedTransaction.run
        with mock.patch.object(ManagedTransaction, "run", autospec=True, side_effect=send) as sent:
            assert len(pushed.hop(frontier, [Step("binds")]))
        assert sent.called
        return sent.call_count

    keys = np.arange(len(pushed.catalog))
    binders = keys[pushed.degrees(keys, [Step("binds")])[:, 0] > 0]
    assert queries(binders[:1]) == queries(keys)
