"""The checks that `kgrag train` makes before it starts."""

import sys

import pytest

from kgrag.cli.cases import read_cases


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--minutes", "0"], "above 0 minutes"),
        (["--minutes", "nan"], "above 0 minutes"),
        (["--seed", "-1"], "not -1"),
        (["--task", "juggling"], "paths, diagnosis"),
        (["--task", "paths", "--cases", "cases.jsonl"], "--cases trains diagnosis"),
        (["--cases", "cases.jsonl", "--relation", "treats"], "train paths"),
        (["--task", "cohort"], "--cases"),
        (["--cases", "cases.jsonl", "--output", "weights"], "--name for a new one"),
        (["--cases", "cases.jsonl", "--min-count", "0"], "not 0"),
        (["--cases", "cases.jsonl", "--name", "biomed"], "built-in"),
        (["--name", "mine"], "for a cohort"),
    ],
)
def test_bad_input_exits_with_two(cli, arguments, complaint):
    outcome = cli("train", *arguments)
    assert outcome.code == 2
    assert complaint in outcome.err


def test_a_missing_extra_names_its_install_command(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    outcome = cli("train")
    assert outcome.code == 1
    assert "[train]" in outcome.err


def test_an_unlabelled_case_is_left_out_with_a_warning(rare, tmp_path, capsys):
    (tmp_path / "cases.csv").write_text(
        "id,observed,gold\na,HP:0001083,OMIM:154700\nb,HP:0001250,\n"
    )
    cases = read_cases(rare, tmp_path / "cases.csv")
    assert [case.gold for case in cases] == [("OMIM:154700",)]
    assert "Left out: 1 of 2 cases. Case b has no label." in capsys.readouterr().err
