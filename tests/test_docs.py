"""The examples in the guides really run.

A page opts in with `<!-- tested -->`, or `<!-- tested: biomed -->` to name the graphs that it
needs beside `general` and `rare`. Its `sh` and `python` blocks then run in order, in a folder that
holds `examples/` and with a KGRAG_HOME of its own. Two comments act on the block right after them:

    <!-- not run: reason -->   It is skipped.
    <!-- output -->            Each of its lines is in the output of the block before, whatever
                               the numbers and the spacing. "..." stands for anything.
"""

import contextlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kgrag.core import settings
from kgrag.io import folders

ROOT = Path(__file__).resolve().parent.parent
TESTED = re.compile(r"^<!-- tested:?([\w\s.-]*?)-->$", re.MULTILINE)
BLOCK = re.compile(
    r"(?:^<!-- (?P<mark>not run|output)\b[^\n]*-->\s*)?^```(?P<kind>\w*)\n(?P<body>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
PAGES = [
    page
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    if TESTED.search(page.read_text(encoding="utf-8"))
]


def run_page(text, folder):
    """Run a page's blocks in the current folder, and return how many ran."""
    names, printed, ran = {}, "", 0
    for block in BLOCK.finditer(text):
        kind, body = block["kind"], block["body"]
        if block["mark"] == "output":
            for line in body.splitlines():
                parts = (re.escape(plain(part)) for part in line.split("..."))
                assert re.search(".*".join(parts), plain(printed)), f"No {line!r} in:\n{printed}"
        elif not block["mark"] and kind in ("sh", "python"):
            printed = run_shell(body, folder) if kind == "sh" else run_python(body, names)
            ran += 1
    return ran


def plain(words):
    return " ".join(re.sub(r"[<>+-]?\d[\d.,]*", "0", words.replace("█", "")).split())


def run_shell(script, folder):
    kgrag = f'kgrag() {{ {shlex.quote(sys.executable)} -m kgrag "$@"; }}'
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", f"{kgrag}\n{script}"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{script}\nexited with {done.returncode}:\n{done.stdout}"
    return done.stdout


def run_python(code, names):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile(code, "<example>", "exec"), names)
    return printed.getvalue()


def built(name, request):
    from kgrag.ingest.building import build

    data = None if name in settings.SELF_BUILDING else request.getfixturevalue("data") / "sources"
    folders.once(settings.graph_folder(name), lambda: build([name], data=data))
    return settings.graph_folder(name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_guides_examples_run_and_print_what_it_shows(page, request, tmp_path, monkeypatch):
    text = page.read_text(encoding="utf-8")
    graphs = [
        built(name, request) for name in {*settings.SELF_BUILDING, *TESTED.search(text)[1].split()}
    ]
    # Links share the graphs and their indexes. What a guide builds or trains stays its own.
    (tmp_path / "home" / "graphs").mkdir(parents=True)
    for graph in graphs:
        (tmp_path / "home" / "graphs" / graph.name).symlink_to(graph)
    shutil.copytree(ROOT / "examples", tmp_path / "work" / "examples")
    monkeypatch.setenv("KGRAG_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("KGRAG_GRAPH")
    monkeypatch.chdir(tmp_path / "work")
    assert run_page(text, tmp_path / "work") > 0


@pytest.mark.parametrize(
    "page",
    [
        "```sh\nfalse\necho 'went on'\n```\n",
        "```python\nprint('3 cats')\n```\n<!-- output -->\n```text\n3 dogs\n```\n",
    ],
)
def test_a_page_fails_if_a_command_does_or_if_it_shows_other_output(page, tmp_path):
    with pytest.raises(AssertionError):
        run_page(page, tmp_path)
