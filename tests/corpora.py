"""Fixtures for the tests of text. `tests/conftest.py` makes them available to all."""

import json
import shutil
from pathlib import Path

import pytest

import kgrag
from kgrag.search.registry import corpus_folder

LEAFLETS = Path(__file__).resolve().parent.parent / "examples" / "leaflets"


@pytest.fixture(scope="session")
def leaflets(home, unique):
    """The name of the example corpus, indexed with the real encoder."""
    name = unique("leaflets")
    kgrag.Engine.index(LEAFLETS, name=name)
    yield name
    shutil.rmtree(corpus_folder(name))


@pytest.fixture
def corpus(unique):
    """A name for a corpus of this test's own."""
    name = unique("corpus")
    yield name
    shutil.rmtree(corpus_folder(name), ignore_errors=True)


@pytest.fixture
def documents_file(tmp_path):
    """Write documents, given as id=text, to a file of JSON Lines."""

    def write(file="texts.jsonl", /, **texts):
        rows = (json.dumps({"_id": id, "text": text}) for id, text in texts.items())
        (tmp_path / file).write_text("\n".join(rows), encoding="utf-8")
        return tmp_path / file

    return write
