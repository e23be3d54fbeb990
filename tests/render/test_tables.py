import sys

import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter

from kgrag import Answer, InputError, KgragError, Node
from kgrag.render.tables import layout

MARFAN = "OMIM:154700"
RESULTS = {
    "ask": lambda engine: engine.ask("Which genes cause Marfan syndrome?"),
    "link": lambda engine: engine.link("No seizures. His mother has asthma."),
    "neighbours": lambda engine: engine.neighbours("FBN1"),
    "paths": lambda engine: engine.paths("FBN1", MARFAN, top=2),
    "verify": lambda engine: engine.verify("FBN1 causes Marfan syndrome. So does CFTR."),
    "search": lambda engine: engine.search("long thin fingers", top=2),
}


@pytest.mark.parametrize("verb", RESULTS)
def test_every_result_fills_its_columns_and_draws_itself(rare, verb):
    result = RESULTS[verb](rare)
    columns = layout(type(result)).columns
    assert result.to_rows()
    for row in result.to_rows():
        assert row.keys() == columns.keys()
        assert all(isinstance(cell, columns[name] | None) for name, cell in row.items())
    assert list(result.to_frame()) == list(columns)
    assert "<div" in DisplayFormatter().format(result)[0]["text/html"]


def test_an_answer_has_a_row_for_every_entity_however_few_are_cited(rare):
    answer = rare.ask("Which diseases have arachnodactyly?", top=2)
    table = answer.to_frame()
    assert list(table.node) == [node.id for node in answer.entities]
    assert table.citations.notna().sum() == 2 < len(table)
    assert all(row.name in row.evidence for row in table.dropna(subset="citations").itertuples())


def test_an_unknown_verdict_is_not_false(rare):
    absent = rare.ask("Is CFTR associated with Marfan syndrome?").to_frame().iloc[0]
    assert (absent.verdict, absent.basis) == (False, "absent")
    assert Answer("Nothing is known.").to_frame().verdict[0] is pd.NA


def test_edges_keep_their_true_direction(rare):
    edge = rare.paths(MARFAN, "FBN1", top=1).to_frame("edges").iloc[0]
    assert (edge.subject_name, edge.object, edge.citation) == ("FBN1", MARFAN, "P1")


def test_findings_keep_their_context(rare):
    table = rare.diagnose("Tall stature. No seizures.", top=1).to_frame("findings")
    assert list(zip(table.name, table.status, strict=True)) == [
        ("Tall stature", "present"),
        ("Seizure", "absent"),
    ]


def test_an_empty_result_keeps_its_columns_and_warnings():
    table = Answer("", warnings=("Careful.",)).to_frame("evidence")
    assert (len(table), table.score.dtype, table.attrs["warnings"]) == (0, float, ["Careful."])


def test_text_stays_text_in_a_notebook():
    drawn = Answer("<script>a()</script>", warnings=("<img src=x>",))._repr_html_()
    assert "&lt;script&gt;" in drawn
    assert "<script" not in drawn
    assert "<img" not in drawn


def test_what_is_no_table_says_so():
    with pytest.raises(InputError, match="Its parts: evidence, edges, claims"):
        Answer("").to_frame("findings")
    with pytest.raises(InputError, match="to_dict"):
        Node("A:1", "a", "gene").to_frame()
    assert Node("A:1", "a", "gene")._repr_html_() is None


def test_without_pandas_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(KgragError, match=r"pip install .*\[notebooks\]"):
        Answer("").to_frame()
