import json
from pathlib import Path

import pytest

NOTE = Path(__file__).parents[2] / "examples" / "note.txt"
pytestmark = pytest.mark.usefixtures("rare")


def test_json_has_the_documented_keys(cli):
    [mention] = cli("link", "No seizures.", "--json").json["mentions"]
    expected = {"start": 3, "end": 11, "text": "seizures", "status": "absent", "subject": "patient"}
    assert expected.items() <= mention.items()
    assert (mention["node"]["id"], mention["historical"]) == ("HP:0001250", False)


def test_the_table_shows_context_reasons_and_the_profile(cli):
    out = cli("link", "--file", NOTE, "--why").out
    for words in (
        "HP:0001083",
        "absent (denies)",
        "relative (father)",
        "allergic to penicillin",
        "measurement",
    ):
        assert words in out


def test_nothing_found_is_no_error(cli):
    outcome = cli("link", "[bold]Good morning")
    assert (outcome.code, outcome.out.strip()) == (0, "Nothing in the text links to the graph.")


def test_a_table_of_notes_gives_a_line_a_row(cli, tmp_path):
    (tmp_path / "notes.csv").write_text('id,text\na,"Fever, FBN1"\nb,\n')
    outcome = cli("link", "--batch", tmp_path / "notes.csv", "--type", "gene")
    first, second = outcome.lines
    assert [mention["text"] for mention in first["mentions"]] == ["FBN1"]
    assert (outcome.code, second["id"], "error" in second) == (2, "b", True)


def test_a_folder_gives_a_phenopacket_a_file(cli, tmp_path):
    (tmp_path / "a.txt").write_text("Fever.")
    (tmp_path / "b.txt").write_text("")
    outcome = cli("link", "--file", tmp_path, "--phenopacket")
    packet, failure = outcome.lines
    assert packet["phenotypicFeatures"] == [{"type": {"id": "HP:0001945", "label": "Fever"}}]
    assert packet["metaData"]["resources"][0]["version"] == "2025-01-16"
    assert (outcome.code, failure["id"]) == (2, "b.txt")


def test_an_unknown_id_in_a_phenopacket_is_a_warning(cli, tmp_path):
    features = [{"type": {"id": curie}} for curie in ("HP:0001250", "HP:9999999")]
    (tmp_path / "p.json").write_text(json.dumps({"phenotypicFeatures": features}))
    outcome = cli("link", "--file", tmp_path / "p.json", "--json")
    assert len(outcome.json["mentions"]) == 1
    assert "HP:9999999" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "exactly one of"),
        (("",), "empty"),
        (("--file", "missing.txt"), "missing.txt"),
        (("fever", "--type", "colour"), "No node type 'colour'"),
        (("fever", "--language", "xx"), "language 'xx'"),
    ],
)
def test_bad_input_gets_its_cause(cli, arguments, cause):
    outcome = cli("link", *arguments)
    assert outcome.code == 2
    assert cause in outcome.err
