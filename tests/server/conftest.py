"""Servers on the real `rare` graph and on a tiny one, and a real Chromium."""

import os
import shutil

import pytest

from tests.serving import odd_store, serving

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def api(rare_store):
    with serving(rare_store) as client:
        yield client


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    return odd_store(tmp_path_factory.mktemp("odd"))


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("KGRAG_TEST_CHROMIUM"), "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("needs chromium on PATH, or its path in KGRAG_TEST_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def page(browser):
    """A page that must end with nothing in `page.problems`, having asked only loopback."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    page.set_default_timeout(60_000)
    page.problems, page.urls = [], []
    page.on("pageerror", lambda error: page.problems.append(error.stack))
    page.on("console", lambda message: page.problems.append(message.text))
    page.on("request", lambda request: page.urls.append(request.url))
    yield page
    page.close()
    assert page.problems == []
    assert [url for url in page.urls if not url.startswith(("http://127.0.0.1:", "file:"))] == []
