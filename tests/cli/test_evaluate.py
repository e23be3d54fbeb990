import csv
import hashlib
import json

import pytest

NOTE = "A 19-year-old woman with ectopia lentis, tall stature and an aortic root aneurysm."

pytestmark = pytest.mark.usefixtures("rare")


@pytest.fixture
def cases(tmp_path):
    rows = [
        ("id", "subject_id", "site", "text", "gold"),
        ("=1+1", "7", "$\\frac{", NOTE, "OMIM:154700"),
        ("b", "7", "north", NOTE, "Marfan syndrome"),
        ("c", "8", "north", NOTE, "cystic fibrosis"),
        ("d", "9", "north", NOTE, "J18.9"),
    ]
    with (tmp_path / "cases.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return tmp_path / "cases.csv"


def test_the_report_the_table_and_the_plot(cli, cases, tmp_path):
    plot, table = tmp_path / "plot.png", tmp_path / "outcomes.csv"
    outcome = cli("evaluate", cases, "--by", "site", "--plot", plot, "--output", table)
    words = " ".join(outcome.out.split())
    assert outcome.code == 0
    assert "4 cases of 3 patients" in words
    assert "Top-1 50.0%" in words
    assert "site: north 3 33.3%" in words
    assert "counted as missed: 1, such as J18.9" in words
    assert plot.read_bytes().startswith(b"\x89PNG")
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(row["case"], row["right"]) for row in rows[::2]] == [("'=1+1", "1.0"), ("c", "0.0")]


def test_the_record_says_how_to_repeat_the_run_and_quotes_no_note(cli, cases, rare):
    outcome = cli("evaluate", cases, "--ranker", "likelihood", "--seed", 3, "--json")
    run = outcome.json["run"]
    assert run["files"]["cases"]["checksum"].endswith(
        hashlib.sha256(cases.read_bytes()).hexdigest()
    )
    assert run["graph"]["sources"]["HPO"] == "2025-01-16"
    assert (run["settings"]["ranker"], run["settings"]["seed"]) == ("likelihood", 3)
    assert "ectopia" not in outcome.out.lower()
    again = rare.evaluate(cases, ranker="likelihood", seed=3, jobs=2).to_dict()
    assert json.loads(json.dumps(again)) == outcome.json


def test_an_output_that_cannot_be_written_is_refused_before_any_work(cli, cases):
    before = cases.read_bytes()
    for flag, file, complaint in [
        ("--plot", cases.with_name("plot.gif"), ".png"),
        ("--plot", cases.parent / "nowhere" / "plot.png", "no folder"),
        ("--output", cases, "is an input"),
    ]:
        outcome = cli("evaluate", cases, flag, file)
        assert (outcome.code, outcome.out) == (2, "")
        assert complaint in outcome.err
    assert cases.read_bytes() == before
