import os
import shutil

import pytest

from kgrag.core import seals
from kgrag.io import folders
from tests.damage import DAMAGES


@pytest.fixture
def sealed(tmp_path):
    folder = tmp_path / "sealed"
    (folder / "inner").mkdir(parents=True)
    (folder / "inner" / "data").write_bytes(bytes(range(256)))
    seals.write(folder)
    return folder


@pytest.fixture
def reads(monkeypatch):
    """The names of the files that are read through."""
    names, checksum = [], seals._checksum
    monkeypatch.setattr(seals, "_checksum", lambda path: names.append(path.name) or checksum(path))
    return names


@pytest.mark.parametrize(
    ("damage", "cause"),
    [("missing", "is missing"), ("cut short", "is cut short"), ("garbled", "has been changed")],
)
def test_damage_in_the_second_of_sealing_is_found(sealed, damage, cause):
    DAMAGES[damage](sealed / "inner" / "data")
    assert seals.fault(sealed) == f"inner/data {cause}"


def test_a_whole_folder_is_not_read_and_a_copy_is_read_once(sealed, reads):
    copy = shutil.copytree(sealed, sealed.with_name("copy"), copy_function=shutil.copy)
    assert (seals.fault(sealed), reads) == (None, [])
    assert (seals.fault(copy), seals.fault(copy), reads) == (None, None, ["data"])


def test_a_change_that_keeps_the_file_s_time_is_found_by_a_thorough_check(sealed):
    file = sealed / "inner" / "data"
    moment = file.stat().st_mtime
    DAMAGES["garbled"](file)
    os.utime(file, (moment, moment))
    assert seals.fault(sealed, thorough=True) == "inner/data has been changed"


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_cache_is_filled_again(tmp_path, damage):
    def fill(draft):
        (draft / "index").write_text("computed from the graph")

    DAMAGES[damage](folders.cached(tmp_path / "cache", fill) / "index")
    assert (folders.cached(tmp_path / "cache", fill) / "index").read_text().endswith("the graph")
    assert seals.fault(tmp_path / "cache", thorough=True) is None
