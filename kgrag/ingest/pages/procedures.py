"""Diagnostic tests. The pages that are about one give the names that are sought in the others."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from kgrag.core.facts import Node, Synonym
from kgrag.ingest.pages.medquad import Page
from kgrag.ingest.pages.rules import rules, says
from kgrag.link.language import load_language


def own_id(name: str) -> str:
    """The id of a test or a disease that only the pages know."""
    return f"NIH:{'-'.join(re.findall(r'[a-z0-9]+', name.lower()))}"


class Tests:
    """The tests that have a page, by their names."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._key = load_language().key
        about = [page for page in pages if _is_test(page.title) and not _is_disorder(page)]
        self._nodes: dict[tuple[str, ...], Node] = {}
        for page in about:
            if self._key(page.title) not in self._nodes:
                names = tuple(Synonym(name) for name in page.synonyms if _is_test(name))
                node = Node(own_id(page.title), page.title, "procedure", synonyms=names)
                self._nodes[self._key(page.title)] = node
        for node in list(self._nodes.values()):
            for synonym in node.synonyms:
                self._nodes.setdefault(self._key(synonym.text), node)
        self._longest = max(map(len, self._nodes), default=0)

    def named_in(self, text: str) -> Iterator[Node]:
        """The tests in a sentence, each by its longest name."""
        words, start = self._key(text), 0
        while start < len(words):
            runs = (words[start : start + length] for length in range(self._longest, 0, -1))
            name = next((run for run in runs if run in self._nodes), None)
            if name:
                yield self._nodes[name]
            start += len(name) if name else 1


def _is_test(name: str) -> bool:
    return says("test_titles", name) and not says("not_tests", name) and " - " not in name


def _is_disorder(page: Page) -> bool:
    return not set(page.semantic_types).isdisjoint(rules()["disorder_types"])
