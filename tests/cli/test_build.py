"""`build`, `info` and `export`, as they are typed."""

import networkx
import pytest

import kgrag

TABLE = """Our table
subject,predicate,object,negated
[bold]zorbamab,treats,glimmer pox,
[bold]zorbamab,treats,glimmer pox,yes
rest,treats,boredom,
"""


@pytest.fixture
def table(empty_home, tmp_path):
    (tmp_path / "edges.csv").write_text(TABLE)
    return tmp_path / "edges.csv"


def test_build_says_what_it_built_and_where_to_see_what_it_left_out(cli, table):
    outcome = cli("build", table, "--name", "mine")
    assert outcome.code == 0
    assert "Built mine: 4 nodes, 3 edges." in outcome.out
    assert "kgrag info mine --details" in outcome.out


def test_info_shows_counts_sources_drops_and_conflicts(cli, table):
    recipe = table.with_name("mine.yaml")
    recipe.write_text(
        "sources: {Ours: {file: edges.csv, version: v2, licence: CC BY-NC, non_commercial: true}}"
    )
    built = cli("build", recipe, "--json").json
    assert cli("info", "--graph", "mine", "--json").json == built
    assert (built["types"], built["relations"]) == ({"concept": 4}, {"treats": 3})
    shown = " ".join(cli("info", "mine", "--details").out.split())
    assert "Ours v2 NON-COMMERCIAL: CC BY-NC" in shown
    assert "Dropped 1 Ours: lines above the header Our table" in shown
    assert "Conflicts 1 edges that one statement asserts and another denies" in shown
    assert "([bold]zorbamab)" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "biomd"], "biomed, clinical, general"),
        (["build", "rare", "hetionet"], "needs a name"),
        (["build", "rare", "--name", "../up"], "cannot name a graph"),
        (["build", "biomed", "--data", "absent"], "There is no folder absent"),
        (["info", "absent"], "No graph named 'absent'"),
        (["export", "out", "--graph", "edges", "--format", "dot"], "kgx, graphml, neo4j"),
        (["export", "out", "--graph", "edges", "--result", "edges.csv"], "is not a result"),
    ],
)
def test_bad_input_exits_with_2(cli, table, monkeypatch, arguments, message):
    monkeypatch.chdir(table.parent)
    cli("build", table)
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_export_writes_the_subgraph_of_a_question_or_a_saved_result(cli, table, tmp_path):
    cli("build", table)
    question, saved = "What treats boredom?", tmp_path / "answer.json"
    saved.write_text(cli("ask", question, "--graph", "edges", "--json").out)
    for option in (["--ask", question], ["--result", saved]):
        outcome = cli("export", tmp_path / "a.graphml", "--graph", "edges", *option)
        assert "a.graphml: 2 nodes" in outcome.out
        graph = networkx.read_graphml(tmp_path / "a.graphml")
        assert list(graph.edges) == [("local:rest", "local:boredom")]


def test_python_has_the_same_verbs(table, tmp_path):
    with kgrag.Engine.build(table, name="mine") as engine:
        assert engine.info().edges == engine.to_networkx().number_of_edges() == 3
        assert engine.export(tmp_path / "out").nodes == 4
