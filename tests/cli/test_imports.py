"""A command loads only the libraries that it needs, since each of these adds to every start."""

import json
import subprocess
import sys

import pytest

HEAVY = {
    *("numpy", "pyarrow", "pyarrow.compute", "scipy", "pandas", "joblib"),
    *("pydantic", "rich", "yaml", "chardet", "rapidfuzz", "jinja2", "matplotlib"),
    *("onnxruntime", "tokenizers", "spacy", "torch", "huggingface_hub", "bm25s", "networkx"),
    *("neo4j", "openai", "fastapi", "mcp", "distributed", "filelock"),
}
GRAPH = {"numpy", "pyarrow"}
NAMES = {*GRAPH, "rapidfuzz"}
RANKING = {*GRAPH, "scipy", "onnxruntime"}
PROCESS = """
import atexit, json, sys
atexit.register(lambda: print(json.dumps(list(sys.modules)), file=sys.stderr))
"""


def loaded_by(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", PROCESS + code, *arguments],
        input="A tall boy of 17 with ectopia lentis. No fever. BP 120/80.",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return HEAVY & set(json.loads(done.stderr.splitlines()[-1]))


def loaded_by_command(*arguments):
    return loaded_by("from kgrag.cli.app import main; main()", *arguments)


def test_importing_the_package_or_asking_for_help_loads_no_engine():
    assert loaded_by("import kgrag") == set()
    assert loaded_by_command("--help") <= {"rich"}


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        (["diagnose", "--hpo", "HP:0001083", "--json"], RANKING),
        (["diagnose", "-"], {*RANKING, *NAMES, "chardet", "rich"}),
        (["link", "-", "--json"], {*NAMES, "chardet"}),
        (["ask", "Which genes cause Marfan syndrome?", "--json"], NAMES),
        (["verify", "FBN1 is associated with Marfan syndrome.", "--json"], NAMES),
        (["paths", "FBN1", "Marfan syndrome", "--json"], {*NAMES, "onnxruntime"}),
    ],
    ids=lambda value: " ".join(value[:2]) if isinstance(value, list) else "",
)
def test_a_command_loads_only_what_it_needs(rare, arguments, needed):
    # A first run may have to build indexes and fill the cache.
    if loaded_by_command(*arguments) - needed:
        assert loaded_by_command(*arguments) <= needed
