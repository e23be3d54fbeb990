import pytest

COMMANDS = [
    (["ask", "Which genes are associated with Marfan syndrome?"], "FBN1"),
    (["diagnose", "--hpo", "HP:0200032"], "Wilson disease"),
    (["paths", "FBN1", "HP:0001083", "--max-hops", "2"], "Marfan syndrome"),
]


@pytest.mark.parametrize(("arguments", "expected"), COMMANDS)
def test_html_writes_a_report_beside_the_usual_output(cli, rare, tmp_path, arguments, expected):
    outcome = cli(*arguments, "--html", tmp_path / "report.html", "--json")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert expected in report
    assert "<svg" in report
    assert all(f"[{path['id']}]" in report for path in outcome.json["evidence"][:1])


def test_a_report_that_cannot_be_written_is_refused_first(cli, tmp_path):
    for file, cause in {tmp_path / "no" / "r.html": "does not exist", tmp_path: "a folder"}.items():
        outcome = cli("paths", "FBN1", "--html", file)
        assert (outcome.code, outcome.out) == (2, "")
        assert cause in outcome.err
