"""`kgrag paths`, on the real `rare` graph."""

import json

import pytest

pytestmark = pytest.mark.usefixtures("rare")


def test_fbn1_reaches_aortic_dissection_through_marfan_syndrome(cli):
    result = cli("paths", "FBN1", "HP:0002647", "--json", "--top", "20").json
    (answer,) = result["answers"]
    assert answer["node"]["id"] == "HP:0002647"
    assert answer["citations"] == [path["id"] for path in result["evidence"]]
    routes = [[node["id"] for node in path["nodes"]] for path in result["evidence"]]
    assert ["NCBIGene:2200", "OMIM:154700", "HP:0002647"] in routes
    assert all(edge["sources"] for path in result["evidence"] for edge in path["edges"])


def test_the_terminal_labels_paths_and_predictions(cli):
    words = " ".join(cli("paths", "FBN1", "HP:0002647", "--top", "2").out.split())
    assert "1. Aortic dissection HP:0002647 inferred" in words
    assert "(mechanistic," in words
    assert "more paths" in words
    assert "a prediction, and not a recorded fact" in words


def test_paths_beside_a_recorded_edge_are_told_apart_by_score(cli, rare):
    words = " ".join(cli("paths", "FBN1", "Marfan syndrome", "--top", "2").out.split())
    for path in rare.paths("FBN1", "Marfan syndrome", top=2).evidence:
        assert f"score {path.score:.1f})" in words


def test_the_relation_decides_what_a_name_means(cli):
    # HPO has both a disease and a phenotype term named "Aniridia".
    arguments = "paths", "Aniridia", "--relation", "has_phenotype", "--json", "--type"
    assert cli(*arguments, "phenotype").json["sources"][0]["type"] == "disease"
    assert cli(*arguments, "disease").json["sources"][0]["id"] == "HP:0000526"


def test_a_batch_answers_each_row_as_the_command_does(cli, tmp_path):
    rows = [
        {"id": "pair", "from": "FBN1", "to": "Marfan syndrome"},
        {"id": "unknown", "from": "Zzyzx"},
        {"id": "open", "from": "FBN1"},
        {"id": "blank", "to": "FBN1"},
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    outcome = cli("paths", "--batch", tmp_path / "rows.jsonl", "--max-hops", "2")
    assert outcome.code == 2
    assert ["error" in line for line in outcome.lines] == [False, True, False, True]
    alone = cli("paths", "FBN1", "Marfan syndrome", "--max-hops", "2", "--json").json
    assert outcome.lines[0] == {"id": "pair", **alone}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "either a node"),
        ([" "], "empty"),
        (["HP:9999999"], "HP:9999999"),
        (["FBN1", "FBN1"], "Both ends"),
        (["FBN1", "--relation", "admires"], "no relation 'admires'"),
        (["FBN1", "--relation", "has_phenotpye"], "Did you mean 'has_phenotype'?"),
        (["FBN1", "--type", "diseaes"], "Did you mean 'disease'?"),
        (["FBN1", "--type", "planet"], "No node type 'planet'"),
        (["FBN1", "--max-hops", "99"], "not 99"),
    ],
)
def test_bad_input_exits_with_two(cli, arguments, complaint):
    outcome = cli("paths", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert complaint in outcome.err
