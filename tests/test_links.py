"""Every relative link in the docs leads to a file, and to a heading if it names one."""

import re

import pytest

from tests.conftest import ROOT

PAGES = sorted(
    page
    for pattern in ("README.md", "docs/*.md", "cypher/*.md", "examples/*/README.md")
    for page in ROOT.glob(pattern)
)
CODE_BLOCK = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
RELATIVE_LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = HEADING.findall(prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in RELATIVE_LINK.findall(prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def test_every_link_leads_somewhere():
    broken = [f"{page.relative_to(ROOT)}: {link}" for page in PAGES for link in broken_links(page)]
    assert broken == []


def test_the_readme_leads_to_every_guide():
    linked = {link.partition("#")[0] for link in RELATIVE_LINK.findall(prose(ROOT / "README.md"))}
    assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} - linked == set()


@pytest.mark.parametrize("link", ["other.md", "#install", "page.md#comment"])
def test_a_missing_file_or_heading_is_found(link, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"# 1. Set up\n```sh\n# comment\n```\n[good](#1-set-up), [bad]({link})\n")
    assert list(broken_links(page)) == [link]
