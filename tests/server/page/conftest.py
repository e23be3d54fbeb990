"""A server on a small invented graph."""

import pytest

from tests.server.page.invented import invented_store
from tests.serving import serving


@pytest.fixture(scope="session")
def invented_graph(tmp_path_factory):
    return invented_store(tmp_path_factory.mktemp("invented"))


@pytest.fixture(scope="session")
def invented(invented_graph):
    with serving(invented_graph) as client:
        yield client
