import gzip
import json

import pytest

ROWS = [
    {"id": "a", "observed": ["HP:0001083", "HP:0000098"], "excluded": ["HP:0001249"]},
    {"id": "b", "observed": ["HP:0001250"], "excluded": []},
]
LINES = "".join(json.dumps(row | {"ignored": 1}) + "\n" for row in ROWS)
SAVED = {
    "windows.jsonl": ("\n" + LINES).replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell.txt": LINES.encode("utf-16"),
    "packed.jsonl.gz": gzip.compress(LINES.encode()),
    "plain.csv": b'id,observed,excluded\na,"HP:0001083, HP:0000098",HP:0001249\nb,HP:0001250,\n',
    "titled.csv": (
        b"Cohort 1\n\nID;Observed;Excluded\na;HP:0001083|HP:0000098;HP:0001249\nb;HP:0001250;\n"
    ),
    "pandas.tsv": (
        b"id\tobserved\texcluded\na\t['HP:0001083', 'HP:0000098']\t['HP:0001249']\n"
        b"b\t['HP:0001250']\t[]\n"
    ),
}


@pytest.fixture
def batch(cli, rare, tmp_path):
    def run(name, contents):
        (tmp_path / name).write_bytes(contents)
        return cli("diagnose", "--batch", tmp_path / name, "--top", 1)

    return run


def test_each_row_gets_its_own_result_in_order(batch, rare):
    expected = [
        {
            "id": row["id"],
            **rare.diagnose(observed=row["observed"], excluded=row["excluded"], top=1).to_dict(),
        }
        for row in ROWS
    ]
    done = batch("clean.jsonl", LINES.encode())
    assert (done.code, done.lines) == (0, expected)


@pytest.mark.parametrize("name", SAVED)
def test_rows_read_the_same_however_they_were_saved(batch, name):
    assert batch(name, SAVED[name]).lines == batch("clean.jsonl", LINES.encode()).lines


def test_a_bad_row_yields_its_error_and_the_rest_go_on(batch):
    done = batch(
        "mixed.jsonl", b'{broken\n"text"\n{"id": 7, "observed": 3}\n{"id": "x"}\n' + LINES.encode()
    )
    assert done.code == 2
    assert [line["id"] for line in done.lines] == [1, 2, 7, "x", "a", "b"]
    assert ["error" in line for line in done.lines] == [True] * 4 + [False] * 2
    assert "Line 1 is not JSON" in done.lines[0]["error"]
    assert "'observed' must be a list" in done.lines[2]["error"]


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("other.csv", b"a,b\n1,2\n", "Its columns are: a, b"),
        ("list.json", json.dumps(ROWS).encode(), "not JSON Lines"),
        ("empty.csv", b"", "is empty"),
    ],
)
def test_a_file_of_another_shape_is_refused_with_the_cause(batch, name, contents, cause):
    done = batch(name, contents)
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
