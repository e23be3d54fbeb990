import pytest

from tests.small_graph import small_engine


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """An engine on the graph in `tests/small_graph.py`."""
    return small_engine(tmp_path_factory.mktemp("small") / "graph")
