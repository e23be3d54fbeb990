import pytest

from kgrag.graph.hierarchy import broader_names, walks, without_number


def test_walks_are_shortest_and_end_on_a_cycle():
    parents = {"a": "bc", "b": "d", "c": "e", "e": "d", "d": "a"}
    found = walks("a", lambda node: ((node + parent, parent) for parent in parents[node]))
    assert found == {"a": (), "b": ("ab",), "c": ("ac",), "d": ("ab", "bd"), "e": ("ac", "ce")}


@pytest.mark.parametrize("name", ["Brachydactyly, type A1", "Brachydactyly 3", "Brachydactyly IV"])
def test_a_numbered_subtype_is_one_to_diagnosis_and_to_questions(name):
    assert without_number(name) == "Brachydactyly"
    assert ("brachydactyly",) in broader_names(name)
