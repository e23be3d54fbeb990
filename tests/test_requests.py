"""An option is declared once, in its request, and every surface offers it."""

import asyncio
import dataclasses
import inspect
import json
import subprocess
import sys

import pytest
import typer.main

import kgrag
from kgrag import requests
from kgrag.cli.app import _application
from kgrag.formats.rows import Row
from kgrag.server.bodies import BODIES
from kgrag.server.mcp import ToolServer
from tests.serving import odd_store, serving

# Adds one field and one keyword, and then uses the option on each surface.
NEW_OPTION = """
import asyncio, dataclasses, json, sys
from typing import Annotated
from kgrag import Engine, requests
from kgrag.core.options import Option

@dataclasses.dataclass(frozen=True)
class Verify(requests.Verify):
    tone: Annotated[str, Option("A new option.")] = "plain"

requests.Verify = requests.JOBS["verify"] = Verify
real, heard = Engine.verify, []
def verify(engine, text, *, tone="plain", **others):
    heard.append(tone)
    return real(engine, text, **others)
Engine.verify = verify

from kgrag.cli.app import main
from kgrag.graph.shelf import open_store
from kgrag.server.mcp import ToolServer
from tests.serving import serving

text, rows = "Allopurinol treats gout.", sys.argv[1]
for arguments in (
    ["verify", text, "--tone", "command"],
    ["verify", "--batch", rows, "--tone", "batch"],
    ["evaluate", rows, "--job", "verify", "--tone", "evaluate"],
):
    try:
        main([*arguments, "--graph", "odd"])
    except SystemExit as stop:
        assert not stop.code
with serving(open_store("odd")) as client:
    client.post("/verify", json={"text": text, "tone": "http"}).raise_for_status()
asyncio.run(ToolServer(Engine.open("odd")).call_tool("verify", {"text": text, "tone": "mcp"}))
print(json.dumps(heard))
"""


@pytest.fixture
def engine(empty_home):
    return kgrag.Engine(odd_store(empty_home / "graphs" / "odd"))


@pytest.mark.slow
def test_a_new_field_appears_on_every_surface(engine, tmp_path):
    rows = tmp_path / "rows.jsonl"
    rows.write_text('{"text": "Allopurinol treats gout.", "gold": "true"}')
    done = subprocess.run([sys.executable, "-c", NEW_OPTION, rows], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    heard = json.loads(done.stdout.splitlines()[-1])
    assert heard == ["command", "batch", "evaluate", "http", "mcp"]


@pytest.mark.parametrize("kind", BODIES, ids=lambda kind: kind.verb)
def test_a_verbs_keywords_are_its_requests_fields_with_their_defaults(kind):
    _, *keywords = inspect.signature(getattr(kgrag.Engine, kind.verb)).parameters.values()
    fields = {field.name: field.default for field in dataclasses.fields(kind)}
    assert {keyword.name for keyword in keywords} == set(fields)
    for keyword in keywords:
        if keyword.default is not keyword.empty:
            assert (keyword.default or None) == (fields[keyword.name] or None)


def test_a_server_offers_every_option_but_those_that_name_a_model_or_a_corpus(engine):
    tools = asyncio.run(ToolServer(engine).list_tools())
    for tool in tools:
        kind = requests.JOBS[tool.name]
        names = {field.name for field in dataclasses.fields(kind)}
        withheld = {"corpus", "encoder", "narration", "findings"}
        assert set(tool.input_schema["properties"]) == names - withheld
        assert set(BODIES[kind].model_fields) & names == names - withheld | (names & {"findings"})
    assert {"candidates", "problems", "genes"} < set(tools[1].input_schema["properties"])


def test_every_command_that_calls_an_llm_can_limit_its_reply():
    for command in typer.main.get_command(_application([])).commands.values():
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert ("--llm" in flags) == ("--reply-tokens" in flags), command.name


@pytest.mark.parametrize(
    ("kind", "values", "cause"),
    [
        (requests.Ask, {"top": 0}, "top 1 or more, not 0"),
        (requests.Paths, {"max_hops": 6}, "max_hops 1 to 5, not 6"),
        (requests.Diagnose, {"setting": "ward"}, "No setting 'ward'. Choose clinic or literature"),
        (requests.Diagnose, {"genes": "FBN1"}, "genes must be a list"),
        (requests.Diagnose, {"age": "old"}, "the age 'old'"),
    ],
)
def test_a_value_that_a_field_cannot_hold_is_refused(kind, values, cause):
    with pytest.raises(kgrag.InputError, match=cause):
        kind(**values)


def test_a_row_gives_the_patient_and_its_lists_take_the_place_of_the_requests():
    request = requests.Diagnose(genes=["TTN"], candidates=["Gout"], top=3)
    cells = {"observed": "HP:1", "absent": "HP:2|HP:3", "genes": "FBN1, CFTR HGNC:5"}
    read = request.from_row(Row(1, cells))
    assert (read.genes, read.candidates, read.top) == (("FBN1", "CFTR", "HGNC:5"), ("Gout",), 3)
    assert (read.case().observed, read.case().excluded) == (("HP:1",), ("HP:2", "HP:3"))


def test_restrictions_add_up(engine):
    both = engine.restricted(until=1990, sources=["formulary", "PubMed"])
    both = both.restricted(curated_only=True).restricted(until=2020, sources="Formulary")
    answer = both.ask("Which drugs treat gout?", route="graph")
    assert answer.entities == ()
    assert any("curated" in line and "1990" in line for line in answer.warnings)
    assert "PubMed" not in " ".join(answer.warnings)
    with pytest.raises(kgrag.InputError, match="limited to PubMed already"):
        engine.restricted(sources="PubMed").restricted(sources="Formulary")


def test_an_llm_is_consulted_alike_by_evaluate_http_and_mcp(rare, rare_store):
    chats = []

    def llm(messages):
        chats.append(messages)
        return "1. Marfan syndrome"

    case, narration = {"observed": ["HP:0001083"]}, kgrag.Narration(llm=llm)
    rare.evaluate([case | {"gold": "OMIM:154700"}], top=1, consult=True, narration=narration)
    assert chats and all(chat == chats[0] for chat in chats)
    called = ToolServer(rare, None, narration).call_tool("diagnose", case | {"consult": True})
    with serving(rare_store, llm=llm) as client:
        served = client.post("/diagnose", json=case | {"consult": True}).json()
        refused = client.post("/diagnose", json=case | {"consult": True, "use_llm": False})
    for result in (served, asyncio.run(called).structured_content):
        assert any(candidate.get("proposed") for candidate in result["candidates"])
    assert "Consulting needs an LLM" in refused.json()["error"]
