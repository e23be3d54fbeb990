"""The faults of OpenAI-compatible servers, played by a scripted one."""

import threading

import pytest

from kgrag.core.errors import InputError
from kgrag.llm.client import open_llm
from kgrag.llm.protocol import LLMError, PromptTooLong
from kgrag.llm.reply import Reply
from kgrag.llm.server import ServerLLM
from tests.scripted_server import Response, ScriptedServer, answers, event, says

CHAT = [{"role": "user", "content": "Which genes are associated with Marfan syndrome? " * 10}]
VLLM_OVERFLOW = "This model's maximum context length is 4096 tokens. However, you requested 5000."
LLAMA_OVERFLOW = "the request exceeds the available context size, try increasing it"


def reply(server, model=None):
    exchange = Reply(ServerLLM(server.url, model), CHAT, 50)
    exchange.read()
    return exchange


def test_a_request_streams_and_sets_the_temperature_and_the_only_model():
    with ScriptedServer("FBN1.") as server:
        assert (reply(server).text, reply(server).warnings) == ("FBN1.", [])
    request = server.requests[0]
    assert (request["temperature"], request["stream"], request["model"]) == (0, True, "only-model")


def test_a_server_with_several_models_asks_for_a_choice():
    with ScriptedServer("FBN1.", models=["llama", "qwen"]) as server:
        with pytest.raises(LLMError, match=r"llama, qwen.*--model"):
            reply(server)
        reply(server, "qwen")
    assert [request["model"] for request in server.requests] == ["qwen"]


def test_a_server_that_lists_no_models_and_does_not_stream_still_works():
    whole = {"choices": [{"message": {"content": "FBN1."}, "finish_reason": "stop"}]}
    with ScriptedServer(answers(200, whole), models=None) as server:
        assert reply(server).text == "FBN1."


@pytest.mark.parametrize(
    "response",
    [
        answers(400, {"object": "error", "message": VLLM_OVERFLOW}),
        answers(400, {"error": {"message": LLAMA_OVERFLOW}}),
        answers(500, {"error": {"message": LLAMA_OVERFLOW}}),
        Response([f'data: {{"error": {{"message": "{LLAMA_OVERFLOW}"}}}}\n\n']),
        Response([f'error: {{"code": 400, "message": "{LLAMA_OVERFLOW}"}}\n\n']),
        Response([]),
        says(""),
    ],
    ids=["vLLM", "llama.cpp 400", "llama.cpp 500", "in data", "as a field", "no body", "no text"],
)
def test_an_overflow_is_recognised_and_never_resent(response):
    with ScriptedServer(response) as server, pytest.raises(PromptTooLong):
        reply(server)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "body",
    [{"error": {"message": "no GPU"}}, {"error": "no GPU"}, {"message": "no GPU"}, "no GPU"],
)
def test_each_shape_of_error_gives_its_message(body):
    with (
        ScriptedServer(answers(400, body)) as server,
        pytest.raises(LLMError, match=r"400: no GPU$"),
    ):
        reply(server)


@pytest.mark.parametrize("status", [408, 409, 429, 503])
def test_a_passing_failure_is_retried(status):
    busy = answers(status, {"error": "busy"}, Retry_After="0.01")
    with ScriptedServer(busy, "FBN1.") as server:
        assert reply(server).text == "FBN1."


def test_retries_are_the_clients_own_and_not_multiplied():
    with ScriptedServer(answers(503, {"error": "busy"}, Retry_After="0.01")) as server:
        with pytest.raises(LLMError, match="503: busy"):
            reply(server)
        assert len(server.requests) == 3


def test_a_refused_parameter_is_renamed_or_left_out():
    renamed = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
    script = [answers(400, {"error": said}) for said in (renamed, "stream_options is unknown")]
    with ScriptedServer(*script, "FBN1.") as server:
        assert reply(server).text == "FBN1."
    assert server.requests[-1]["max_completion_tokens"] == 50
    assert not server.requests[-1].keys() & {"max_tokens", "stream_options"}


@pytest.mark.parametrize(
    ("response", "warning"),
    [
        (says("FBN1.", finish="length"), "length limit"),
        (says("FBN1.", finish=None), "no finish reason"),
        (says("FBN1.", prompt_tokens=20), "read 20 tokens"),
    ],
)
def test_a_cut_answer_or_prompt_is_reported(response, warning):
    with ScriptedServer(response) as server:
        exchange = reply(server)
    assert exchange.text == "FBN1."
    assert [warning in each for each in exchange.warnings] == [True]


@pytest.mark.parametrize(
    "response",
    [
        Response([event(reasoning="TGFBR1?"), event("FBN1.", "stop")]),
        Response([event(reasoning_content="TGFBR1?"), event("FBN1.", "stop")]),
        says("<think>TGFBR1? No.</think>\n\nFBN1."),
        says("TGFBR1? No.</think>FBN1."),
        says("FBN1.<think>Or TGFBR1"),
    ],
    ids=["reasoning", "reasoning_content", "paired", "closing only", "unclosed"],
)
def test_reasoning_is_no_part_of_the_answer(response):
    with ScriptedServer(response) as server:
        assert reply(server).text == "FBN1."


@pytest.mark.parametrize(
    "response", [Response([event(reasoning="Hm"), event(None, "length")]), says("<think>Hm")]
)
def test_reasoning_with_no_answer_is_a_failure_but_no_overflow(response):
    with ScriptedServer(response) as server, pytest.raises(LLMError, match="no answer") as failure:
        reply(server)
    assert not isinstance(failure.value, PromptTooLong)


@pytest.mark.parametrize(
    "response",
    [
        answers(200, "<html>It works!</html>"),
        Response(['data: {"choices": [{"delta"\n\n']),
        Response(['data: {"choices": "none"}\n\n']),
        Response([event("FB")], headers={"Content-Length": "9999"}),
    ],
    ids=["a web page", "broken JSON", "another shape", "a dropped connection"],
)
def test_a_broken_reply_is_an_llm_error(response):
    with ScriptedServer(response) as server, pytest.raises(LLMError):
        reply(server)


def test_a_server_that_falls_silent_times_out(monkeypatch):
    monkeypatch.setenv("KGRAG_LLM_TIMEOUT", "1")
    over = threading.Event()
    with ScriptedServer(Response([event("FB"), lambda: over.wait(30)])) as server:
        with pytest.raises(LLMError, match="timed out"):
            reply(server, "any")
        over.set()


def test_the_key_is_sent_and_never_shown(monkeypatch):
    monkeypatch.setenv("KGRAG_LLM_KEY", "sk-secret")
    refusal = answers(401, {"error": "Incorrect key sk-secret"})
    with (
        ScriptedServer(refusal) as server,
        pytest.raises(LLMError, match="KGRAG_LLM_KEY") as failure,
    ):
        reply(server)
    assert server.headers[0]["Authorization"] == "Bearer sk-secret"
    assert "sk-secret" not in str(failure.value)


def test_what_is_sent_to_this_machine_takes_no_proxy_and_no_redirect(monkeypatch):
    with ScriptedServer("FBN1.") as elsewhere:
        monkeypatch.setenv("HTTP_PROXY", elsewhere.url.removesuffix("/v1"))
        monkeypatch.setenv("NO_PROXY", "")
        moved = answers(307, "", Location=f"{elsewhere.url}/chat/completions")
        with ScriptedServer(moved) as server, pytest.raises(LLMError, match="307"):
            reply(server)
    assert (len(server.requests), elsewhere.requests) == (1, [])


@pytest.mark.parametrize(
    ("url", "local"),
    [
        ("http://localhost:11434", True),
        ("http://127.0.0.1:8000/v1/", True),
        ("http://[::1]:8000/v1", True),
        ("https://llm.example/v1", False),
        ("http://localhost.llm.example/v1", False),
        ("http://localhost@llm.example/v1", False),
    ],
)
def test_only_loopback_counts_as_this_machine(url, local):
    assert open_llm(url).local is local  # Opening contacts nothing.


@pytest.mark.parametrize("name", ["llama3", "hf:", "ftp://llm.example", "http://", "http://a:b/v1"])
def test_what_names_no_llm_is_bad_input(name):
    with pytest.raises(InputError, match="localhost:11434"):
        open_llm(name)


def test_tokens_spent_on_hidden_reasoning_are_no_overflow():
    with ScriptedServer(says("", finish="length")) as server, pytest.raises(LLMError) as raised:
        reply(server)
    assert not isinstance(raised.value, PromptTooLong)
    assert "--reply-tokens" in str(raised.value)


def test_what_a_server_refused_is_not_sent_again():
    refusals = (
        "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
        "Your organization must be verified to stream this model.",
    )
    whole = {"choices": [{"message": {"content": "FBN1."}, "finish_reason": "stop"}]}
    script = [*(answers(400, {"error": said}) for said in refusals), answers(200, whole)]
    with ScriptedServer(*script) as server:
        llm = ServerLLM(server.url)
        assert [Reply(llm, CHAT, 50).read() for _ in range(2)] == ["FBN1.", "FBN1."]
    assert len(server.requests) == 4
    assert set(server.requests[-1]) == {"model", "messages", "temperature", "max_completion_tokens"}


def test_a_reply_that_would_fill_the_window_is_shortened_before_the_prompt():
    with ScriptedServer(answers(400, {"error": VLLM_OVERFLOW}), "FBN1.") as server:
        assert Reply(ServerLLM(server.url), CHAT, 4500).read() == "FBN1."
    assert [request["max_tokens"] for request in server.requests] == [4500, 2048]


def test_a_url_keeps_its_query():
    with ScriptedServer("FBN1.") as server:
        url = f"{server.url}/deployments/a/chat/completions?api-version=2024-10-21"
        Reply(ServerLLM(url, "a"), CHAT, 50).read()
    assert server.paths == ["/v1/deployments/a/chat/completions?api-version=2024-10-21"]


def test_pings_are_passed_over_and_a_line_separator_is_text():
    pings = ['data: {"type": "ping"}\n\n', "event: ping\ndata: {}\n\n"]
    words = event("A B", "stop").replace("A B", "A\u2028B")
    with ScriptedServer(Response([*pings, words])) as server:
        assert reply(server).text == "A\u2028B"
