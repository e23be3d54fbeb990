import pytest


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("marf", "Marfan syndrome"),
        ("syn MARF", "Marfan syndrome"),
        ("fbn1", "FBN1"),
        ("hp:0001250", "Seizure"),
        ("spider fin", "Arachnodactyly"),
        ("arachnodactily", "Arachnodactyly"),
        ("sjogren-lars", "Sjögren-Larsson syndrome"),
    ],
)
def test_the_likeliest_node_comes_first(rare, typed, first):
    assert rare.complete(typed).matches[0].node.name == first


def test_each_node_is_offered_once_and_types_are_kept_to(rare):
    nodes = [match.node for match in rare.complete("marf", type="phenotype", top=3).matches]
    assert len(set(nodes)) == len(nodes) > 0
    assert {node.type for node in nodes} == {"phenotype"}


@pytest.mark.parametrize("typed", ["", " ", ".*", "(", "arfan syndrom qq", "\\"])
def test_signs_and_the_middles_of_words_complete_nothing(rare, typed):
    assert rare.complete(typed).matches == ()
