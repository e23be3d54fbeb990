"""`kgrag push`."""

from __future__ import annotations

from kgrag.cli import attach, options


def command(
    uri: attach.Uri,
    name: attach.Name,
    graph: options.Graph = None,
    database: attach.Database = "neo4j",
    as_json: options.Json = False,
) -> None:
    """Load a built graph into Neo4j, and use it there under a new name.

    Credentials come from NEO4J_USERNAME and NEO4J_PASSWORD. A push that was stopped carries on.
    """
    from contextlib import closing

    from kgrag.engine import open_graph
    from kgrag.graph.neo4j.push import push
    from kgrag.graph.neo4j.server import Server

    with closing(Server(uri, database)) as server:
        attach.report(push(open_graph(graph), server, name), as_json=as_json)
