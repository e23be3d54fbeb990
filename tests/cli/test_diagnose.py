import csv
import json

import pytest

from kgrag.cli.lists import READERS

MARFAN = "HP:0001083,HP:0000098,HP:0002616,HP:0001166,HP:0002107"
NOTE = (
    "A 19-year-old woman with ectopia lentis, tall stature, arachnodactyly, a pneumothorax and an "
    "aortic root aneurysm. No intellectual disability. Her mother has seizures."
)

pytestmark = pytest.mark.usefixtures("rare")


def test_the_report_names_findings_candidates_paths_scope_and_the_notice_once(cli):
    outcome = cli("diagnose", "--hpo", MARFAN, "--absent", "HP:0001249", "--age", "18 months")
    words = " ".join(outcome.out.split())
    assert outcome.code == 0
    assert "Age, sex 18 months Present Ectopia lentis;" in words
    assert "Absent Intellectual disability" in words
    assert "1. Marfan syndrome OMIM:154700, ORPHA:558" in words
    assert "Marfan syndrome has the feature Ectopia lentis. [P" in words
    assert "None of these" in words
    assert "rare diseases" in words
    assert words.count("not a medical device") == 1


def test_a_note_gives_findings_with_their_place_status_and_subject(cli, tmp_path):
    (tmp_path / "note.txt").write_text(NOTE)
    result = cli("diagnose", tmp_path / "note.txt", "--json", "--top", 3).json
    read = {m["node"]["id"]: (m["status"], m["subject"]) for m in result["findings"]}
    assert read["HP:0001249"] == ("absent", "patient")
    assert read["HP:0001250"] == ("present", "family")
    assert all(NOTE[m["start"] : m["end"]] == m["text"] for m in result["findings"])
    assert result["profile"]["sex"] == "female"
    assert [one["node"]["id"] for one in result["candidates"]][:1] == ["OMIM:154700"]
    assert len(result["candidates"]) == 3


def test_ids_may_be_repeated_spaced_or_spelled_otherwise(cli):
    plain = cli("diagnose", "--hpo", "HP:0001083,HP:0000098,HP:0002616", "--json").json
    loose = cli("diagnose", "--hpo", "hp_0001083; HP: 0000098,", "--hpo", "HP:0002616", "--json")
    assert loose.json["candidates"] == plain["candidates"]


def test_a_batch_answers_each_row_as_if_alone_and_goes_on_after_a_bad_one(cli, tmp_path):
    rows = [
        {"id": "ids", "observed": MARFAN.split(","), "gold": ["OMIM:1"]},
        {"id": "bad", "observed": ["HP:9999999"]},
        {"id": "absent", "observed": [], "excluded": ["HP:0001250"]},
        {"id": "note", "text": NOTE},
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    outcome = cli("diagnose", "--batch", tmp_path / "rows.jsonl")
    ids, bad, absent, note = outcome.lines
    assert outcome.code == 2
    assert ids == {"id": "ids", **cli("diagnose", "--hpo", MARFAN, "--json").json}
    assert "HP:9999999" in bad["error"]
    assert absent["candidates"] == []
    assert note["candidates"][0]["node"]["id"] == "OMIM:154700"


@pytest.mark.parametrize(
    "given",
    [
        ["cystic fibrosis, Marfan syndrome"],
        ["OMIM:219700,OMIM:154700"],
        ["Ehlers-Danlos syndrome, hypermobility type; Marfan syndrome"],
        ["Ehlers-Danlos syndrome, hypermobility type", "OMIM:154700"],
        ["labels.txt"],
    ],
)
def test_candidates_are_a_list_or_a_file(cli, given, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "labels.txt").write_text("# Ours\ncystic fibrosis\n\nOMIM:154700\tMarfan\n")
    flags = [part for value in given for part in ("--candidates", value)]
    result = cli("diagnose", "--hpo", MARFAN, *flags, "--json").json
    assert (result["choice"], len(result["options"])) == (2, 2)


def test_a_rows_options_take_the_place_of_the_candidates(cli, tmp_path):
    rows = [{"text": NOTE, "options": ["Marfan syndrome", "cystic fibrosis"]}, {"text": NOTE}]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    candidates = ("--candidates", "OMIM:219700,OMIM:143100,OMIM:154700")
    outcome = cli("diagnose", "--batch", tmp_path / "rows.jsonl", *candidates)
    assert [line["choice"] for line in outcome.lines] == [1, 3]


def test_a_cohort_gives_a_tidy_table_with_every_case_or_prompts_with_paths(cli, tmp_path):
    notes, table = tmp_path / "notes.csv", tmp_path / "out.csv"
    notes.write_text(
        f'SUBJECT_ID,HADM_ID,TEXT\n@1,10,"{NOTE}"\n2,20,All well.\n@1,10,"{NOTE} Scoliosis."\n'
    )
    arguments = ("diagnose", "--batch", notes, "--group-by", "encounter", "--top", 2)
    assert cli(*arguments, "--output", table).code == 0
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(r["id"], r["patient"], r["rank"]) for r in rows] == [
        ("20", "2", ""),
        ("10", "'@1", "1"),
        ("10", "'@1", "2"),
    ]
    assert rows[1]["node"] == "OMIM:154700"
    well, ill = cli(*arguments, "--show", "prompt").lines
    assert [m["text"] for m in ill["findings"]].count("ectopia lentis") == 1
    assert (well["prompt"], "Scoliosis" in ill["prompt"], "P1" in ill["prompt"]) == (
        None,
        True,
        True,
    )


def test_a_folder_gives_a_line_for_each_file_and_reports_an_unreadable_one(cli, tmp_path):
    (tmp_path / "a.txt").write_text(NOTE)
    (tmp_path / "b.txt").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(20))
    outcome = cli("diagnose", tmp_path, "--json")
    assert outcome.code == 2
    assert ["error" in line for line in outcome.lines] == [False, True]


def test_a_phenopacket_that_kgrag_wrote_gives_the_same_diagnosis(cli, tmp_path):
    arguments = ("diagnose", "--hpo", MARFAN, "--absent", "HP:0001249", "--sex", "f")
    (tmp_path / "p.json").write_text(cli(*arguments, "--show", "phenopacket").out)
    again = cli("diagnose", tmp_path / "p.json", "--json").json
    assert again["candidates"] == cli(*arguments, "--json").json["candidates"]


def test_a_note_with_no_findings_is_an_honest_nothing(cli, tmp_path):
    (tmp_path / "note.txt").write_text("The train left on time.")
    outcome = cli("diagnose", tmp_path / "note.txt")
    assert outcome.code == 0
    assert "Nothing found" in outcome.out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((), "Nothing to diagnose"),
        (("--hpo", ","), "Nothing to diagnose"),
        (("missing.txt",), "missing.txt"),
        (("notes.csv.gz",), "is a table"),
        (("--hpo", "HP:9999999"), "HP:9999999"),
        (("--hpo", MARFAN, "--age", "old"), "old"),
        (("--hpo", MARFAN, "--graph", "nowhere"), "nowhere"),
        (("--hpo", MARFAN, "--batch", "rows.jsonl"), "--batch"),
        (("--hpo", MARFAN, "--before", "24h"), "--before is for a table"),
        (("--hpo", MARFAN, "--candidates", "missing.txt"), "missing.txt"),
        (("--hpo", MARFAN, "--candidates", ","), "names no disease"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(cli, arguments, complaint):
    outcome = cli("diagnose", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert complaint in outcome.err


def test_a_note_in_place_of_a_file_is_told_how_to_be_given(cli):
    shown = cli("diagnose", "Tall boy with dislocated lenses. " * 20)
    assert shown.code == 2 and "kgrag diagnose -" in " ".join(shown.err.split())


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        (None, "FBN1, CFTR;HGNC:5"),
        ("genes.txt", "# Ours\nFBN1\nCFTR\tHGNC:5\n"),
        ("variants.tsv", "Chrom\tGene Symbol\n15\tFBN1\n7\tCFTR\n1\tHGNC:5\n"),
    ],
)
def test_genes_are_a_list_or_a_file(name, contents, tmp_path):
    if name:
        (tmp_path / name).write_text(contents)
    given = str(tmp_path / name) if name else contents
    assert READERS["genes"]([given]) == ("FBN1", "CFTR", "HGNC:5")


def test_a_column_that_could_mean_no_is_read_or_reported(cli, tmp_path):
    (tmp_path / "rows.csv").write_text(
        "id,observed,Absent,ruled out,note_id\n"
        "a,HP:0001083,HP:0001250,,7\nb,HP:0001083,,HP:0001250,8\n"
    )
    read, unread = cli("diagnose", "--batch", tmp_path / "rows.csv", "--top", 1).lines
    assert [finding["status"] for finding in read["findings"]] == ["present", "absent"]
    assert not any("column" in warning for warning in read["warnings"])
    assert "'ruled_out' was not read" in unread["warnings"][0]


def test_an_encoding_that_is_not_unicode_is_named_once_and_can_be_given(cli, tmp_path):
    (tmp_path / "note.txt").write_text("Pan Łukasz Żółć: ectopia lentis, größer.", "cp1250")
    guessed = cli("diagnose", tmp_path / "note.txt", "--top", 1)
    assert guessed.err.count("Warning: " + str(tmp_path / "note.txt") + " is not Unicode") == 1
    assert "Unicode" not in cli("diagnose", tmp_path / "note.txt", "--encoding", "cp1250").err
    assert cli("diagnose", tmp_path / "note.txt", "--encoding", "klingon").code == 2


def test_a_bulk_export_gives_a_line_for_each_patient(cli, tmp_path):
    def condition(patient):
        coding = {"system": "http://human-phenotype-ontology.org", "code": "HP:0001083"}
        subject = {"reference": f"Patient/{patient}"}
        return {"resourceType": "Condition", "subject": subject, "code": {"coding": [coding]}}

    file = tmp_path / "Condition.ndjson"
    file.write_text("\n".join(json.dumps(condition(id)) for id in "ab"))
    lines = cli("diagnose", "--batch", file, "--top", 1).lines
    assert [(line["id"], len(line["candidates"])) for line in lines] == [("a", 1), ("b", 1)]
