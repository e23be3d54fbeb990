"""Building small graphs from text, and looking at all that they hold."""

import textwrap

import pytest

from kgrag.formats.selection import select
from kgrag.graph.shelf import open_store
from kgrag.ingest.building import build


class Built:
    """A graph's nodes by id, and its edges by (subject, relation, object), "not " if negated."""

    def __init__(self, store):
        self.store, self.manifest = store, store.manifest
        whole = select(store)
        self.nodes = {node.id: node for node in whole.nodes()}
        self.edges = {
            (edge.subject, "not " * edge.negated + edge.relation, edge.object): edge
            for edge in whole.edges()
        }

    @property
    def facts(self):
        """The edges, by their ends' names."""
        return {(self.nodes[s].name, r, self.nodes[o].name) for s, r, o in self.edges}

    def find(self, curie):
        return self.store.nodes([self.store.key(curie)])[0]

    def count(self, section, words=""):
        """How many events the report has whose description holds these words."""
        return sum(e["count"] for e in self.manifest.report[section] if words in e["what"])


@pytest.fixture
def write(tmp_path):
    """Write a file of dedented text. "→" is a tab."""

    def save(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n").replace("→", "\t"), encoding="utf-8")
        return path

    return save


@pytest.fixture
def built(empty_home):
    def run(*inputs, name="mine", data=None):
        return Built(open_store(build(inputs, name=name, data=data).name))

    return run


@pytest.fixture
def ontology(write):
    """Write an OBO file, given the clauses of each term after its id and name."""

    def save(file, *terms):
        frames = [
            "\n".join(["[Term]", f"id: {id_}", f"name: {name}", *clauses])
            for id_, name, *clauses in terms
        ]
        return write(file, "\n\n".join(["format-version: 1.2\ndata-version: 2030-01-02", *frames]))

    return save


@pytest.fixture
def mappings(write):
    """Write an SSSOM file, given rows such as "MONDO:1 skos:exactMatch OMIM:1"."""

    def save(*rows, file="map.sssom.tsv"):
        lines = ["subject_id predicate_id object_id predicate_modifier", *rows]
        return write(file, "\n".join(line.replace(" ", "\t") for line in lines))

    return save
