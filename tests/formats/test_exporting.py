import csv

import networkx
import pyarrow as pa
import pytest

from kgrag.core import settings
from kgrag.core.errors import InputError, KgragError
from kgrag.core.facts import Edge, Node, Path, Synonym
from kgrag.core.ranking import Ranking
from kgrag.core.verbalise import cite
from kgrag.formats import kgx, libraries
from kgrag.formats.exporting import export
from kgrag.formats.selection import select
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.shelf import open_store
from kgrag.graph.writer import write_graph, write_records
from kgrag.ingest.building import build

NODES = [
    Node(
        "A:1",
        "=SUM(A1)",
        "drug",
        ("B:1", "C:1"),
        ("C:1",),
        (Synonym("'+x", "lay"), Synonym("[2H] | y"), Synonym("癫痫", "exact", "zh")),
        'Two\nlines,\ta tab and "quotes".',
    ),
    Node("A:2", '"NA" <&>', "disease"),
    Node("A:3", "null", "snack_food"),
    Node("A:4", "alone", "disease"),
]
DATES = {"First; of two": "2020-01-02", "Second": "2021"}
PROVENANCE = {"sources": tuple(DATES), "dates": DATES}
EDGES = [
    Edge("A:1", "goes_with", "A:3", origin="mined", confidence=0.25, **PROVENANCE),
    Edge(
        "A:1",
        "treats",
        "A:2",
        publications=("ISBN-13:978-0", "PMID:1"),
        urls=("https://example.org/a?b=1&c",),
        qualifiers={"frequency": 0.5, "sex": "male", "onset": "HP:1", "deep": [{"é": [1, 2]}]},
        **PROVENANCE,
    ),
    Edge("A:1", "treats", "A:2", negated=True, **PROVENANCE),
]
DECLARED = {"relations": {"goes_with": {"symmetric": True, "forward": "goes well with"}}}


@pytest.fixture
def store(empty_home):
    sources = (Source("Second", licence="CC BY-NC", non_commercial=True),)
    manifest = Manifest("odd", sources=sources, dates=DATES, declared=DECLARED)
    write_records(settings.graph_folder("odd"), manifest, NODES, EDGES)
    return open_store("odd")


@pytest.fixture
def result(store):
    evidence = cite(store.schema, Path((NODES[1], NODES[0]), (EDGES[1],)), 1, 0)
    return Ranking((), (evidence,))


def read_back(*inputs):
    return select(open_store(build(inputs, name="again").name))


@pytest.mark.parametrize("files", [[""], ["nodes.tsv", "edges.tsv"]])
def test_kgx_reads_back_as_the_same_graph(store, tmp_path, files):
    export(store, tmp_path / "out")
    again = read_back(*(tmp_path / "out" / file for file in files))
    assert (list(again.nodes()), list(again.edges())) == (NODES, EDGES)


def test_an_exports_recipe_keeps_relations_and_licences(store, tmp_path):
    written = export(store, tmp_path / "out")
    manifest = read_back(tmp_path / "out").manifest
    assert manifest.declared == DECLARED
    assert any(source.non_commercial for source in manifest.sources)
    assert written.warnings == ("The licence of Second bars commercial use.",)


def test_a_folder_that_is_named_like_a_file_is_said_to_be_one(store, tmp_path):
    written = export(store, tmp_path / "genes.csv")
    assert (tmp_path / "genes.csv" / "edges.tsv").is_file()
    assert "genes.csv is a folder" in written.warnings[-1]


@pytest.mark.slow
def test_a_part_of_the_real_rare_graph_reads_back_bit_for_bit(rare_store, tmp_path, monkeypatch):
    whole = select(rare_store)
    edges = pa.concat_tables(table[::40] for table in whole.edge_tables)
    monkeypatch.setenv("KGRAG_HOME", str(tmp_path / "home"))
    part = write_graph(settings.graph_folder("part"), rare_store.manifest, whole.node_table, edges)
    export(open_store("part"), tmp_path / "out")
    assert build([tmp_path / "out"], name="again").fingerprint == part.fingerprint


def test_kgx_has_biolinks_names_and_no_formula(store, tmp_path):
    export(store, tmp_path)
    tables = {}
    for name in ("nodes", "edges"):
        with (tmp_path / f"{name}.tsv").open(encoding="utf-8", newline="") as lines:
            tables[name] = list(csv.DictReader(lines, delimiter="\t"))
    first = tables["nodes"][0]
    assert (first["category"], first["name"]) == ("biolink:Drug", "'=SUM(A1)")
    assert [row["predicate"] for row in tables["edges"]][:2] == [
        "biolink:related_to",
        "biolink:treats",
    ]


def test_graphml_is_read_by_networkx(store, tmp_path):
    export(store, tmp_path / "g.graphml")
    graph = networkx.read_graphml(tmp_path / "g.graphml", force_multigraph=True)
    assert dict(graph.nodes(data="name")) == {node.id: node.name for node in NODES}
    found = sorted((s, d["relation"], o, d["negated"]) for s, o, d in graph.edges(data=True))
    assert found == [(e.subject, e.relation, e.object, e.negated) for e in EDGES]


def test_a_result_exports_only_what_it_cites(store, result, tmp_path):
    export(store, tmp_path / "out", result=result)
    again = read_back(tmp_path / "out")
    assert (list(again.nodes()), list(again.edges())) == (NODES[:2], [EDGES[1]])


def test_a_result_of_another_graph_is_refused(store, tmp_path):
    foreign = {"evidence": [{"edges": [{"subject": "A:2", "relation": "treats", "object": "A:1"}]}]}
    with pytest.raises(InputError, match="lacks 1 of the edges"):
        export(store, tmp_path / "out", result=foreign)


def test_an_export_replaces_an_export_and_nothing_else(store, tmp_path):
    export(store, tmp_path / "out")
    export(store, tmp_path / "out")
    (tmp_path / "edges.tsv").write_text("mine")
    with pytest.raises(InputError, match=r"already holds .*edges\.tsv"):
        export(store, tmp_path)
    assert (tmp_path / "edges.tsv").read_text() == "mine"


def test_a_full_disk_leaves_the_earlier_export_whole(store, result, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    export(store, out := tmp_path / "out")
    before = {path: path.read_bytes() for path in out.iterdir()}
    monkeypatch.setattr(kgx, "write_edges", full)
    with pytest.raises(KgragError, match="No space left"):
        export(store, out, result=result)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_networkx_gets_every_edge_under_its_relation(store, result):
    graph = libraries.to_networkx(select(store))
    assert graph.nodes["A:4"]["name"] == "alone"
    assert set(graph["A:1"]["A:2"]) == {"treats", "not_treats"}
    assert graph["A:1"]["A:2"]["treats"]["publications"] == ["ISBN-13:978-0", "PMID:1"]
    assert list(libraries.to_networkx(select(store, result)).edges) == [("A:1", "A:2", "treats")]


def test_pyg_gets_an_index_for_each_kind_of_edge(store):
    pytest.importorskip("torch_geometric")
    graph = libraries.to_pyg(select(store))
    assert graph.validate()
    found = {
        (graph[first].node_id[row], relation, graph[second].node_id[column])
        for (first, relation, second), index in graph.edge_index_dict.items()
        for row, column in index.T.tolist()
    }
    assert found == {(e.subject, "not_" * e.negated + e.relation, e.object) for e in EDGES}
    assert graph["drug", "goes_with", "snack_food"].edge_weight.tolist() == [0.25]
