"""The random graph on both stores."""

import pytest

from kgrag.core import settings
from kgrag.graph.manifest import Manifest
from kgrag.graph.neo4j.push import push
from kgrag.graph.shelf import open_store
from kgrag.graph.writer import write_records
from tests.graph.oracle import Oracle, make_graph


@pytest.fixture(scope="session")
def oracle():
    return Oracle(*make_graph())


@pytest.fixture(scope="session")
def build_random(home):
    """Write the random graph of a seed under a name, and open it."""

    def build(name, **options):
        manifest = Manifest(name, dates={"Dated": "2024-05-06"})
        write_records(settings.graph_folder(name), manifest, *make_graph(**options))
        return open_store(name)

    return build


@pytest.fixture(scope="session")
def embedded(build_random, unique):
    return build_random(unique("random"))


@pytest.fixture(scope="session")
def pushed(embedded, neo4j, unique):
    name = unique("pushed")
    push(embedded, neo4j.server, name)
    return open_store(name)


@pytest.fixture(
    scope="session", params=["embedded", pytest.param("pushed", marks=pytest.mark.neo4j)]
)
def store(request):
    return request.getfixturevalue(request.param)
