"""Whatever is done to a file, its build gives a sound graph or an `InputError`."""

import csv
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kgrag.core.errors import InputError
from tests.mutation import changed_json, changed_text

OBO = "format-version: 1.2\n\n[Term]\nid: Z:1\nname: a\n\n[Term]\nid: Z:2\nis_a: Z:1 ! a\n"
TEXTS = [
    OBO,
    "subject,predicate,object,pmid,score,frequency\nA:1,treats,b,12|13,0.5,1/2\nc,binds,b,,,\n",
    "id\tcategory\tname\txref\tsynonym\nA:1\tbiolink:Drug\tx\tB:1\ta|b\n",
    "database_id\tdisease_name\thpo_id\treference\tfrequency\taspect\nOMIM:1\tD\tHP:9\tPMID:5\t1/2\tP",
    "source\tmetaedge\ttarget\nCompound::DB1\tCbG\tGene::1\n",
]
GRAPH = {
    "nodes": [{"id": "Z:1", "lbl": "a", "meta": {"definition": {"val": "d"}}}, {"id": "Z:2"}],
    "edges": [{"sub": "Z:2", "pred": "is_a", "obj": "Z:1"}],
}
HETNET = {
    "nodes": [{"kind": "Gene", "identifier": 1, "name": "A"}],
    "edges": [{"source_id": ["Gene", 1], "target_id": ["Gene", 1], "kind": "x", "data": {"y": 1}}],
}
quick = settings(
    max_examples=60,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.mark.slow
@quick
@given(
    st.sampled_from(TEXTS).flatmap(changed_text)
    | st.sampled_from([{"graphs": [GRAPH]}, HETNET]).flatmap(changed_json).map(json.dumps)
)
def test_a_spoilt_file_gives_a_sound_graph_or_an_input_error(built, write, text):
    try:
        graph = built(write("source", text))
    except InputError:
        return
    assert all(node.id and node.name and node.type for node in graph.nodes.values())
    assert all(edge.relation and edge.sources for edge in graph.edges.values())


NAMES = st.sampled_from(["NA", "null", "a, b", 'the "c"', "Ménière", "Na+/K+", "#1", "5;6", "古"])


@pytest.mark.slow
@settings(quick, max_examples=25)
@given(
    st.sets(st.tuples(NAMES, st.sampled_from(["likes", "fears"]), NAMES), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_table_s_graph_holds_exactly_its_rows(built, tmp_path, facts, delimiter, encoding):
    with (tmp_path / "t.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("head", "type", "tail"), *sorted(facts)])
    assert built(tmp_path / "t.csv").facts == facts


def test_a_comment_line_in_an_obo_term_is_passed_over(built, write):
    graph = built(write("z.obo", OBO.replace("is_a", "! a comment\nis_a")))
    assert list(graph.edges) == [("Z:2", "subclass_of", "Z:1")]


@pytest.mark.parametrize("node", [{"id": ""}, {"id": "Z:1", "lbl": ["a"]}])
def test_a_json_term_with_no_id_or_an_odd_name_is_refused(built, write, node):
    with pytest.raises(InputError, match="an entry of 'nodes' is malformed"):
        built(write("z.json", json.dumps({"graphs": [{"nodes": [node]}]})))


def test_a_node_with_an_empty_name_goes_by_its_id(built, write):
    graph = built(write("z.json", json.dumps({"graphs": [{"nodes": [{"id": "Z:1", "lbl": ""}]}]})))
    assert graph.nodes["Z:1"].name == "Z:1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(HETNET).replace('"x"', '" "'), "its kind is empty"),
        (
            "source_label,source,relationship_type,target_label,target\n"
            "Gene,{'name': 'a\\ud800'},binds,Gene,{'name': 'b'}",
            "line 2: .* is not a node's properties",
        ),
    ],
)
def test_what_could_not_be_stored_is_refused(built, write, text, cause):
    with pytest.raises(InputError, match=cause):
        built(write("source", text))


@pytest.mark.parametrize(
    "spelling", ["Crohn’s disease", "Ｃrohn's disease", "\x1b[32mCrohn's dis\xadease\u200b\x1b[0m"]
)
def test_typography_does_not_make_a_second_node(built, write, spelling):
    table = f"head,type,tail\na,treats,Crohn's disease\nb,treats,{spelling}"
    assert {object_ for _, _, object_ in built(write("t.csv", table)).facts} == {"Crohn's disease"}


@pytest.mark.parametrize("cell", ["20.301.510", "20\xa0301\xa0510", "20,301,510", "20301510.0"])
def test_a_pmid_that_a_spreadsheet_has_formatted_is_whole(built, write, cell):
    (edge,) = built(write("t.csv", f"head;type;tail;pmid\na;treats;b;{cell}")).edges.values()
    assert edge.publications == ("PMID:20301510",)


def test_a_gene_that_a_spreadsheet_has_made_a_date_is_warned_of(built, write):
    graph = built(write("t.csv", "head,type,tail\nSEPT2,binds,a\n2-Sep,binds,a\n1-Mar,binds,a"))
    (warning,) = graph.manifest.report["warnings"]
    assert "line 3: the name '2-Sep' is a date" in warning


@pytest.mark.parametrize(("version", "date"), [("2025AA", "2025"), ("7", "2001-09-09")])
def test_a_source_dates_from_its_release_or_else_from_its_file(built, write, version, date):
    os.utime(write("t.csv", "head,type,tail\na,binds,b"), (10**9 + 36_000,) * 2)
    graph = built(write("r.yaml", f"sources: {{ours: {{file: t.csv, version: {version}}}}}"))
    assert graph.manifest.dates == {"ours": date}
