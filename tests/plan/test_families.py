import pytest

from tests.clinic import asker, names

SUBTYPES = [
    "Orlov disease 2",
    "Orlov disease, type IV",
    "Orlov disease 3, with tremor",
    "Orlov disease, familial, 5",
    "Orlov disease, vascular type",
]
OTHERS = ["Orlov disease-like 1", "Pseudo Orlov disease 2", "Orlov disease, deafness, and rash"]


@pytest.mark.parametrize("own", [["Orlov disease"], []])
def test_numbered_subtypes_count_by_name_whether_or_not_the_disease_is_a_node(tmp_path, own):
    genes = {name: f"GEN{number}" for number, name in enumerate([*own, *SUBTYPES, *OTHERS])}
    edges = "|".join(
        f"{gene} gene_associated_with_condition {name}" for name, gene in genes.items()
    )
    ask = asker(tmp_path, {"disease": [*genes], "gene": [*genes.values()]}, edges, "")
    answer = ask("Which genes cause Orlov disease?")
    assert names(answer) == {genes[name] for name in [*own, *SUBTYPES]}
    assert "5 subtypes of Orlov disease counted by name" in answer.text
    assert names(ask("Which gene causes Orlov disease 2?")) == {genes["Orlov disease 2"]}
    assert ask("Which gene causes Orlov disease 9?").unknown == ("Orlov disease 9",)
