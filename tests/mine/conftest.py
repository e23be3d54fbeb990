"""Mining on top of the graph in `tests/small_graph.py`."""

import json

import pytest

from tests.small_graph import small_engine


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return small_engine(tmp_path_factory.mktemp("small") / "graph")


@pytest.fixture
def papers(tmp_path):
    """Write documents, each a text or a row of fields, to a file of JSON Lines."""

    def write(*documents, name="papers.jsonl"):
        rows = ({"text": each} if isinstance(each, str) else each for each in documents)
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def mined(small, papers, empty_home):
    """Mine some documents into the graph "mined", and give its edges in words."""

    def extract(*documents, **options):
        result = small.extract(papers(*documents), name="mined", **options)
        names = {node.id: node.name for node in result.nodes}
        return {
            f"{names[e.subject]} {'not ' * e.negated}{e.relation} {names[e.object]}"
            for e in result.edges
        }

    return extract
