import json

import pytest

TRUE, FALSE = "FBN1 mutations cause Marfan syndrome.", "Marfan syndrome is caused by [red]CFTR."


def test_each_sentence_is_shown_with_its_status_and_the_evidence(cli, rare):
    shown = cli("verify", f"{TRUE} {FALSE}")
    lines = [" ".join(line.split()) for line in shown.out.splitlines()]
    assert shown.code == 0
    assert lines[0] == f"supported {TRUE[:-1]} [P1]." and f"not checked {FALSE}" in lines
    assert "may be true or false" in " ".join(lines)
    assert "[P1] FBN1 is associated with Marfan syndrome." in lines


def test_a_file_can_be_checked_strictly(cli, rare, tmp_path):
    (tmp_path / "reply.md").write_text(f"{TRUE}\r\n\r\n{FALSE}\r\n", encoding="utf-16")
    result = cli("verify", "--file", tmp_path / "reply.md", "--strict", "--json").json
    assert [claim["text"] for claim in result["claims"]] == [TRUE]
    assert result["evidence"][0]["edges"][0]["subject"] == "NCBIGene:2200"


def test_a_bad_row_does_not_stop_a_batch(cli, rare, tmp_path):
    rows = [{"id": "a", "text": TRUE}, {"id": "b", "text": ""}, {"id": "c", "text": FALSE}]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    shown = cli("verify", "--batch", tmp_path / "rows.jsonl")
    a, b, c = shown.lines
    assert (shown.code, b.keys()) == (2, {"id", "error"})
    assert [row["claims"][0]["status"] for row in (a, c)] == ["supported", "unsupported"]


@pytest.mark.parametrize(
    "arguments", [[], [""], ["--file", "absent.txt"], [TRUE, "--file", "a.txt"]]
)
def test_bad_input_exits_with_2(cli, rare, arguments):
    shown = cli("verify", *arguments)
    assert (shown.code, shown.out) == (2, "") and shown.err.startswith("Error: ")


def test_a_file_s_name_is_not_checked_as_a_claim(cli, tmp_path):
    (tmp_path / "reply.txt").write_text(TRUE)
    shown = cli("verify", tmp_path / "reply.txt")
    assert shown.code == 2 and "--file" in shown.err


def test_a_corpus_supports_its_own_sentence_and_an_unknown_one_is_refused(cli, rare, leaflets):
    passage = rare.search("sports to avoid in Marfan syndrome", corpus=leaflets).evidence[0]
    sentence = next(part for part in passage.text.split(". ") if "sport" in part)
    result = cli("verify", " ".join(sentence.split()), "--corpus", leaflets, "--json").json
    assert (result["claims"][-1]["status"], result["evidence"][-1]["id"][0]) == ("supported", "T")
    assert cli("verify", TRUE, "--corpus", "nowhere").code == 2
