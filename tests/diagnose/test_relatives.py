import pytest

from kgrag.graph.hierarchy import without_number


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("Noonan syndrome 13", "Noonan syndrome"),
        ("Osteogenesis imperfecta, type IV", "Osteogenesis imperfecta"),
        ("Deafness, autosomal recessive 1A", "Deafness, autosomal recessive"),
        ("Fanconi anemia, complementation group D2", "Fanconi anemia"),
        ("Marfan syndrome", "Marfan syndrome"),
        ("22q11.2 deletion syndrome", "22q11.2 deletion syndrome"),
        ("Trisomy 18", "Trisomy 18"),
        ("Monosomy X", "Monosomy X"),
        ("Ring chromosome 14", "Ring chromosome 14"),
    ],
)
def test_only_a_subtypes_number_is_cut_from_a_name(name, family):
    assert without_number(name) == family
