import json


def test_workers_open_their_own_connections(cli, embedded, pushed, tmp_path):
    starts = embedded.nodes(list(range(8)))
    rows = tmp_path / "rows.jsonl"
    rows.write_text("".join(json.dumps({"from": node.id}) + "\n" for node in starts))
    arguments = "paths", "--batch", rows, "--max-hops", 2, "--ranker", "dwpc", "--graph"
    here = cli(*arguments, embedded.manifest.name, "--jobs", 1)
    there = cli(*arguments, pushed.folder.name, "--jobs", 2)
    assert (there.code, there.lines) == (0, here.lines)
    assert any(line["answers"] for line in there.lines[1:4])
