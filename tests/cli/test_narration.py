"""The LLM options of `ask` and `diagnose`."""

import pytest

from tests.scripted_server import ScriptedServer

QUESTION = "Which gene is associated with Marfan syndrome?"
ASK, DIAGNOSE = ("ask", QUESTION), ("diagnose", "--hpo", "HP:0001083,HP:0001166,HP:0002616")
REPLY = "Marfan syndrome is caused by FBN1 [P9]. It is spread by \x1b[31mticks [P1]."


def test_each_sentence_is_printed_once_and_a_failed_one_is_marked(cli, rare):
    with ScriptedServer(REPLY) as server:
        shown, strict = (cli(*ASK, "--llm", server.url, *more) for more in ([], ["--strict"]))
    assert shown.out.count("Marfan syndrome is caused by FBN1 [P1].") == 1
    assert shown.out.count("ticks. [unsupported]") == 1 and "\x1b" not in shown.out
    assert "caused by FBN1" in strict.out and "ticks" not in strict.out + strict.err


@pytest.mark.parametrize("command", [ASK, DIAGNOSE])
def test_show_prompt_prints_what_would_be_sent_and_sends_nothing(cli, rare, command):
    with ScriptedServer(REPLY) as server:
        shown = cli(*command, "--llm", server.url, "--show", "prompt")
        assert server.requests == []
        result = cli(*command, "--llm", server.url, "--json").json
    assert shown.out == f"{server.prompts[0]}\n" == cli(*command, "--show", "prompt").out
    assert "[unsupported]" in result["text"] and result["claims"][-1]["status"] == "unsupported"


@pytest.mark.parametrize("command", [ASK, DIAGNOSE])
def test_a_server_that_is_gone_leaves_the_graphs_result(cli, rare, command):
    with ScriptedServer() as server:
        pass
    shown = cli(*command, "--llm", server.url)
    assert (shown.code, shown.out) == (0, cli(*command).out)
    assert "is the server running?" in shown.err


@pytest.mark.parametrize(
    "option", [("--llm", "llama3"), ("--audience", "cat"), ("--budget", 0), ("--profile", "age=x")]
)
def test_a_bad_option_exits_with_2(cli, rare, option):
    shown = cli(*ASK, *option)
    assert (shown.code, shown.out) == (2, "") and str(option[1])[-1] in shown.err
