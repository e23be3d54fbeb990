import json

import pytest

from kgrag.core import settings
from kgrag.core.errors import InputError, StoreError
from kgrag.graph.shelf import open_store


def test_an_unknown_graph_s_error_lists_those_that_are_built(empty_home, build_random):
    build_random("mine")
    with pytest.raises(InputError, match=r"No graph named 'mien'\. Built: mine\."):
        open_store("mien")


@pytest.mark.parametrize("name", ["../outside", "a/b", ".hidden", "", "x" * 65])
def test_a_name_cannot_lead_out_of_the_home(name):
    with pytest.raises(InputError, match="cannot name a graph"):
        settings.graph_folder(name)


def test_any_file_that_is_cut_short_is_reported_as_damage(empty_home, build_random):
    folder = build_random("mine").folder
    for file in sorted(folder.iterdir()):
        whole = file.read_bytes()
        file.write_bytes(whole[: len(whole) // 2])
        with pytest.raises(StoreError, match="is damaged"):
            open_store("mine")
        file.write_bytes(whole)
    assert len(open_store("mine").catalog) == 60


def test_a_later_format_is_named_as_such(empty_home, build_random):
    manifest = build_random("mine").folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99, "new": 1}))
    with pytest.raises(StoreError, match=r"has format 99.*Upgrade"):
        open_store("mine")
