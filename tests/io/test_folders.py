import errno
import subprocess
import sys

import pytest

from kgrag.core.errors import KgragError
from kgrag.io import folders


@pytest.fixture
def folder(tmp_path):
    with folders.staged(tmp_path / "graph") as draft:
        (draft / "file").write_text("earlier")
    return tmp_path / "graph"


def python(code, *arguments):
    preamble = "import os, sys, time; from pathlib import Path; from kgrag.io import folders\n"
    return subprocess.Popen([sys.executable, "-c", preamble + code, *map(str, arguments)])


def test_a_finished_draft_takes_the_folder_s_place(folder):
    with folders.staged(folder) as draft:
        (draft / "other").write_text("later")
    assert [file.name for file in folder.iterdir()] == ["other"]


def test_a_full_disk_is_named_and_leaves_the_earlier_folder(folder):
    with pytest.raises(KgragError, match="No space left"), folders.staged(folder):
        raise OSError(errno.ENOSPC, "No space left on device")
    assert (folder / "file").read_text() == "earlier"
    assert [path for path in folder.parent.iterdir() if path.is_dir()] == [folder]


@pytest.mark.parametrize("renames", [0, 1])
def test_a_kill_before_or_between_the_renames_leaves_the_earlier_folder(folder, renames):
    code = """
rename, left = Path.rename, [int(sys.argv[2])]
def dying(path, target):
    left[0] -= 1
    return rename(path, target) if left[0] >= 0 else os._exit(9)
Path.rename = dying
with folders.staged(Path(sys.argv[1])) as draft:
    (draft / "file").write_text("later")
"""
    assert python(code, folder, renames).wait() == 9
    assert folders.exists(folder)
    assert (folder / "file").read_text() == "earlier"


def test_of_two_first_runs_at_once_one_fills_the_folder_and_both_succeed(tmp_path):
    code = """
def fill(draft):
    with open(sys.argv[2], "a") as log:
        log.write("filled ")
    time.sleep(0.5)
    (draft / "file").write_text("whole")
assert (folders.cached(Path(sys.argv[1]), fill) / "file").read_text() == "whole"
"""
    racers = [python(code, tmp_path / "graph", tmp_path / "log") for _ in range(2)]
    assert [racer.wait() for racer in racers] == [0, 0]
    assert (tmp_path / "log").read_text() == "filled "
