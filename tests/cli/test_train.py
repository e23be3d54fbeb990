"""The checks that `kgrag train` makes before it starts."""

import sys

import pytest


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
