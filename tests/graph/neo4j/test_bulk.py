"""Tests that stop and start a server, and so have one of their own."""

import threading

import pytest

from kgrag.core.errors import InputError, StoreError
from kgrag.graph.neo4j import push as pushing
from kgrag.graph.neo4j.attach import attach
from kgrag.graph.neo4j.bulk import export_for_import
from kgrag.graph.shelf import open_store
from tests.graph.oracle import everything
from tests.servers import OwnNeo4j

pytestmark = pytest.mark.neo4j


@pytest.fixture(scope="module")
def imported(credentials, embedded, tmp_path_factory):
    """A new server, loaded by neo4j-admin."""
    own, files = OwnNeo4j(tmp_path_factory.mktemp("server")), tmp_path_factory.mktemp("files")
    export_for_import(embedded, files, "bulk")
    own.script("admin", "database", "import", "full", "neo4j", "@import.args", cwd=files)
    try:
        own.script("start")
        for statement in (files / "indexes.cypher").read_text(encoding="utf-8").splitlines():
            own.run(statement)
        yield own
    finally:
        own.server.close()
        own.script("stop")


def test_an_imported_export_is_the_same_graph(imported, embedded, unique):
    name = unique("imported")
    assert "warnings" not in attach(imported.server, "kgrag:bulk", name).report
    assert everything(open_store(name)) == everything(embedded)


def test_a_restart_in_mid_push_is_outlasted_or_reported(imported, embedded, unique, monkeypatch):
    name, reading = unique("restarted"), unique("reading")
    attach(imported.server, "kgrag:bulk", reading)
    reader = open_store(reading)
    assert everything(reader) == everything(embedded)
    restart, write = threading.Thread(target=imported.script, args=["start"]), pushing._write

    def interrupted(*arguments, **place):
        if place["batch"] == 6 and restart.ident is None:
            imported.script("stop")
            with pytest.raises(StoreError, match="cannot be reached"):
                everything(open_store(reading))
            restart.start()
        write(*arguments, **place)

    monkeypatch.setattr(pushing, "_write", interrupted)
    try:
        pushing.push(embedded, imported.server, name)
    except StoreError as error:
        # The driver retries for 30 s, which a restart on a busy machine can exceed.
        assert "cannot be reached" in str(error)
        restart.join()
        pushing.push(embedded, imported.server, name)
    restart.join()
    assert everything(open_store(name)) == everything(reader) == everything(embedded)


@pytest.mark.parametrize("exported_before", [False, True])
def test_an_export_leaves_a_folder_of_other_files_alone(embedded, tmp_path, exported_before):
    if exported_before:
        export_for_import(embedded, tmp_path)
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="holds something else"):
        export_for_import(embedded, tmp_path)
    assert (tmp_path / "thesis.txt").read_text() == "mine"
