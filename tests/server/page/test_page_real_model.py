"""The page as a user starts it: `kgrag serve`, with a real LLM server and a real Chromium."""

import json
import re
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kgrag.core import settings
from tests.llm.test_real_model import (
    downloaded,
    served,  # noqa: F401
)
from tests.server.page.driving import diagnose, exported, settled, visit
from tests.server.page.invented import LINKED_CODE, invented_store

pytestmark = pytest.mark.xdist_group("server")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WRITING_SECONDS = 300


@pytest.fixture
def model():
    return downloaded(MODEL)


@pytest.fixture
def explorer(request, empty_home):
    invented_store(settings.graph_folder("invented"))
    command = [sys.executable, "-m", "kgrag", "serve", "--graph", "invented", "--no-browser"]
    command += ["--port", "0", "--timeout", str(WRITING_SECONDS), "--reply-tokens", "24"]
    command += ["--llm", request.getfixturevalue("served"), "--model", MODEL]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **output) as server:
        try:
            line = next(line for line in server.stdout if line.startswith("Serving"))
            yield SimpleNamespace(base_url=re.search(r"http://\S+", line)[0])
        finally:
            server.kill()


def assert_worded_and_checked(view):
    """The sentences on the screen are the LLM's, each with the status that the result gives it."""
    expect(view.locator(".loading")).to_have_count(0, timeout=WRITING_SECONDS * 1000)
    result = json.loads(exported(view, "JSON"))
    assert not any(re.search("LLM (failed|did not)", warning) for warning in result["warnings"])
    labels = view.locator(".claim").evaluate_all("all => all.map((claim) => claim.dataset.is)")
    statuses = [label.replace("not checked", "unsupported") for label in labels]
    assert statuses == [claim["status"] for claim in result["claims"]] != []


def test_a_real_llm_words_the_answers_and_every_link_template_gives_a_link(page, explorer):
    view = visit(page, explorer, "#ask?q=Which drugs treat asthma?")
    expect(view.locator("article")).to_be_visible(timeout=WRITING_SECONDS * 1000)
    assert_worded_and_checked(view)
    view.get_by_role("tab", name="Prompt").click()
    expect(view.get_by_role("tabpanel")).to_contain_text("Donepezil")
    expect(view.get_by_text("No LLM was asked")).to_have_count(0)

    view = visit(page, explorer, "#diagnose")
    diagnose(view, "She has nausea.")
    settled(view)
    view.get_by_role("button", name="Summarise with the LLM").click()
    assert_worded_and_checked(view)

    view = visit(page, explorer, "#explore?node=Donepezil")
    view.locator(".node-card .sources").get_by_role("button").click()
    links = view.locator(".node-card .sources a").evaluate_all(
        "all => Object.fromEntries(all.map((a) => [a.textContent, [a.href, a.target, a.rel]]))"
    )
    for prefix, template in settings.shipped_yaml("links.yaml").items():
        address = template.replace("{}", LINKED_CODE.replace(" ", "%20"))
        assert links[f"{prefix}:{LINKED_CODE}"] == [address, "_blank", "noreferrer"]
        assert template.count("{}") == 1 and "{" not in urlsplit(template).netloc
        assert urlsplit(address).scheme in ("http", "https")
