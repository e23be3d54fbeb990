"""SmolLM2-360M-Instruct, behind a real `transformers serve` and in this process."""

import os
import socket
import subprocess
import sys
import time

import pytest

from kgrag import Narration
from kgrag.llm.client import open_llm
from kgrag.llm.protocol import PromptTooLong
from kgrag.llm.reply import Reply
from kgrag.llm.tokens import count_tokens

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
QUESTION = "Which gene is associated with Marfan syndrome?"
START_SECONDS = 300


def downloaded(name):
    """The model's name, once its files are in the cache."""
    pytest.importorskip("transformers")
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(name, allow_patterns=["*.json", "merges.txt", "model.safetensors"])
    except OSError as error:
        pytest.skip(f"needs {name} from the Hugging Face Hub: {error}")
    return name


@pytest.fixture(scope="module")
def model():
    return downloaded(MODEL)


@pytest.fixture
def served(model, tmp_path):
    for module in ("accelerate", "fastapi", "uvicorn"):
        pytest.importorskip(module)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", model]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    log = tmp_path / "serve.log"
    with log.open("w") as file:
        environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
        server = subprocess.Popen(command, stdout=file, stderr=file, env=environment)
    try:
        deadline = time.monotonic() + START_SECONDS
        while "Uvicorn running" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def assert_checked(answer):
    ids = {evidence["id"] for evidence in answer["evidence"]}
    assert not any("failed" in warning for warning in answer["warnings"])
    assert any("FBN1" in claim["text"] for claim in answer["claims"])
    assert "The graph records" not in answer["claims"][0]["text"]
    assert all(ids.issuperset(claim["citations"]) for claim in answer["claims"])


def test_a_real_server_words_the_graphs_answer(cli, rare, served):
    asked = cli("ask", QUESTION, "--llm", served, "--model", MODEL, "--reply-tokens", 20, "--json")
    assert_checked(asked.json)


def test_a_local_model_streams_and_refuses_what_overflows(rare, model):
    heard = []
    narration = Narration(llm=f"hf:{model}", reply_tokens=20, on_claim=heard.append)
    answer = rare.ask(QUESTION, narration=narration)
    assert_checked(answer.to_dict())
    assert heard[0] == answer.claims[0]
    with pytest.raises(PromptTooLong):
        Reply(open_llm(f"hf:{model}"), [{"role": "user", "content": "FBN1 " * 9000}], 20).read()


def test_the_token_estimate_errs_on_the_high_side(rare, model):
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    for question in (QUESTION, "Features of Marfan syndrome", "Genes associated with cataract"):
        prompt = rare.ask(question, narration=Narration(dry_run=True)).prompt
        assert 1 <= count_tokens(prompt) / len(tokenizer.encode(prompt).ids) <= 1.5
