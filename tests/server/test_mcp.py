import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from kgrag.server.mcp import ToolServer

ROOT = Path(__file__).resolve().parents[2]
NOTE = (ROOT / "examples" / "note.txt").read_text(encoding="utf-8")
MARFAN = "OMIM:154700"


def session(server, work, **options):
    async def run():
        async with Client(server, **options) as client:
            return await work(client)

    return asyncio.run(run())


@pytest.fixture(scope="module")
def server(rare):
    return ToolServer(rare)


@pytest.fixture
def call(server):
    def run(tool, **arguments):
        result = session(server, lambda client: client.call_tool(tool, arguments))
        if result.is_error:
            return result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    return run


def ids(items):
    return [item["id"] for item in items]


@pytest.mark.slow
def test_the_command_serves_the_official_client_and_logs_no_text(rare, tmp_path):
    async def work(client):
        unknown = await client.call_tool("paths", {"source": "Kellner syndrome"})
        findings = {"observed": ["HP:0001083", "HP:0001166", "HP:0002616", "HP:0002108"]}
        ranked = await client.call_tool("diagnose", findings)
        return (await client.list_tools()).tools, unknown, ranked

    command = StdioServerParameters(
        command=sys.executable, args=["-m", "kgrag", "mcp"], env=dict(os.environ), cwd=ROOT
    )
    with (tmp_path / "log").open("w") as log:
        tools, unknown, ranked = session(stdio_client(command, errlog=log), work)
    assert [tool.name for tool in tools] == ["ask", "diagnose", "link", "paths", "verify"]
    assert all(tool.annotations.read_only_hint for tool in tools)
    assert unknown.is_error
    assert "Kellner syndrome" in unknown.content[0].text
    assert ranked.structured_content["candidates"][0]["node"]["id"] == MARFAN
    assert "Kellner" not in (tmp_path / "log").read_text()


def test_a_client_with_the_older_handshake_is_served(server):
    result = session(server, lambda one: one.call_tool("link", {"text": "Myopia"}), mode="legacy")
    assert result.structured_content["mentions"][0]["node"]["id"] == "HP:0000545"


def test_a_long_list_is_cut_and_counted(call, rare):
    question = "Which diseases have seizures?"
    answer = call("ask", question=question, top=3)
    assert answer["total"] == len(rare.ask(question).entities) > 1000
    assert (len(answer["entities"]), answer["basis"]) == (3, "recorded")
    assert all(f"[{id}]" in answer["text"] for id in ids(answer["evidence"]))
    assert all(evidence["sources"] for evidence in answer["evidence"])


def test_a_missing_edge_is_absent_and_keeps_its_false_verdict(call):
    answer = call("ask", question="Is CFTR associated with Marfan syndrome?")
    assert (answer["verdict"], answer["basis"]) == (False, "absent")


def test_a_diagnosis_is_compact_and_every_citation_has_its_evidence(call, rare):
    result = call("diagnose", text=NOTE)
    assert "Marfan" in result["candidates"][0]["node"]["name"]
    assert "Arachnodactyly" in result["candidates"][0]["recorded"]
    cited = {id for candidate in result["candidates"] for id in candidate["citations"]}
    assert cited == set(ids(result["evidence"]))
    read = {finding["node"]["name"]: finding for finding in result["findings"]}
    assert (read["Seizure"]["status"], read["Asthma"]["subject"]) == ("absent", "family")
    assert "not a medical device" in result["notice"]
    assert len(json.dumps(result)) < len(json.dumps(rare.diagnose(NOTE, top=5).to_dict())) / 5


def test_inferred_findings_are_not_listed_as_recorded(call, rare):
    whole = rare.diagnose(NOTE, top=5).candidates
    expected = [sum(one.how in ("similar", "borrowed") for one in c.explains) for c in whole]
    candidates = call("diagnose", text=NOTE)["candidates"]
    assert [len(candidate.get("inferred", ())) for candidate in candidates] == expected
    assert any(expected)


def test_a_disease_that_the_note_names_is_marked(call):
    first = call("diagnose", text="Known Marfan syndrome. Ectopia lentis, arachnodactyly.")
    assert {one["node"]["id"]: one.get("named") for one in first["candidates"]}[MARFAN]


def test_predictions_are_told_from_recorded_answers(call):
    asked = {"source": MARFAN, "type": "gene", "relation": "gene_associated_with_condition"}
    first, *others = call("paths", **asked, top=3)["answers"]
    assert (first["node"]["name"], first["basis"]) == ("FBN1", "recorded")
    assert [other["basis"] for other in others] == ["inferred"] * 2


def test_verify_gives_each_sentence_its_status(call):
    result = call("verify", text="FBN1 causes Marfan syndrome. CFTR causes Marfan syndrome.")
    assert [claim["status"] for claim in result["claims"]] == ["supported", "unsupported"]
    assert set(result["claims"][0]["citations"]) <= set(ids(result["evidence"]))


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("ask", {"question": "Which genes cause Marfan syndrome?"}),
        ("diagnose", {"observed": ["HP:0001083"]}),
        ("paths", {"source": "FBN1", "target": MARFAN}),
        ("verify", {"text": "FBN1 causes Marfan syndrome."}),
    ],
)
def test_warnings_are_kept(rare, tool, arguments):
    limited = ToolServer(rare.restricted(curated_only=True))
    result = session(limited, lambda client: client.call_tool(tool, arguments))
    assert "Only evidence that is curated was used." in result.structured_content["warnings"]


def test_passages_are_cited_with_their_document(rare, leaflets):
    asked = {"question": "Which sports should people with Marfan syndrome avoid?"}
    result = session(ToolServer(rare, leaflets), lambda client: client.call_tool("ask", asked))
    passages = [one for one in result.structured_content["evidence"] if one["id"][0] == "T"]
    assert "marfan" in passages[0]["sources"][0].lower()


def test_a_file_name_is_read_as_words(call, tmp_path):
    (tmp_path / "a.txt").write_text("He has arachnodactyly.")
    assert "Arachnodactyly" in json.dumps(call("link", text="He has arachnodactyly."))
    assert "Arachnodactyly" not in json.dumps(call("link", text=str(tmp_path / "a.txt")))


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("ask", {"question": "What is gout?", "llm": "hf:any"}, "no argument 'llm'"),
        ("ask", {"question": "What is gout?", "cypher": "RETURN 1"}, "no argument 'cypher'"),
        ("diagnose", {"file": "note.txt"}, "no argument 'file'"),
        ("diagnose", {}, "Nothing to diagnose"),
        ("paths", {"source": "FBN1", "max_hops": 9}, "less than or equal to 5"),
        ("link", {"text": "a" * 100_001}, "at most 100000 characters"),
    ],
)
def test_a_bad_call_is_an_error_that_names_the_cause(call, tool, arguments, cause):
    assert cause in call(tool, **arguments)


def test_calls_at_once_get_their_own_answers(server):
    names = ["Seizure", "Arachnodactyly", "Scoliosis", "Myopia"]

    async def work(client):
        return await asyncio.gather(*(client.call_tool("link", {"text": n}) for n in names))

    results = [result.structured_content for result in session(server, work)]
    assert [result["mentions"][0]["node"]["name"] for result in results] == names
