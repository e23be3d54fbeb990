import json

import pytest

from kgrag.core import settings
from kgrag.core.errors import InputError, StoreError
from kgrag.core.facts import Node
from kgrag.graph import shelf
from kgrag.graph.manifest import Manifest
from kgrag.graph.shelf import open_store
from kgrag.graph.writer import write_records
from tests.damage import DAMAGES, damaged


def test_an_unknown_graph_s_error_lists_those_that_are_built(empty_home, build_random):
    build_random("mine")
    with pytest.raises(InputError, match=r"No graph named 'mien'\. Built: mine\."):
        open_store("mien")


@pytest.mark.parametrize("name", ["../outside", "a/b", ".hidden", "", "x" * 65])
def test_a_name_cannot_lead_out_of_the_home(name):
    with pytest.raises(InputError, match="cannot name a graph"):
        settings.graph_folder(name)


@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_to_any_file_is_reported(empty_home, build_random, damage):
    for file in sorted(build_random("mine").folder.glob("[!.]*")):
        with damaged(file, damage), pytest.raises(StoreError, match="is damaged"):
            open_store("mine")
    assert len(open_store("mine").catalog) == 60


def test_a_graph_that_is_replaced_while_it_opens_is_not_half_of_each(
    empty_home, build_random, monkeypatch
):
    build_random("mine")
    opening = shelf.EmbeddedStore

    def interrupted(folder, manifest):
        monkeypatch.setattr(shelf, "EmbeddedStore", opening)
        write_records(folder, Manifest("mine"), [Node("A:1", "one", "gene")], [])
        return opening(folder, manifest)

    monkeypatch.setattr(shelf, "EmbeddedStore", interrupted)
    store = open_store("mine")
    assert (len(store.catalog), store.manifest.types) == (1, {"gene": 1})


def test_a_later_format_is_named_as_such(empty_home, build_random):
    manifest = build_random("mine").folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99, "new": 1}))
    with pytest.raises(StoreError, match=r"has format 99.*Upgrade"):
        open_store("mine")
