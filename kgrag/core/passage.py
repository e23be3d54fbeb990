"""Text that a result cites, and the results of indexing and searching it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Edge, Node
from kgrag.core.record import Record


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage(Evidence):
    """Evidence that a search of text found, cited by its `id` ("T1").

    It is part of a document, or else the graph's own text: a definition, with its one node, or a
    fact in words, with its edge and both nodes. The `document` of those is the first node's id.

    Attributes:
        start: With `end`, the offsets of `text` in the document's text, in characters.
        source: Who published the document, or the graph's name.
    """

    document: str
    title: str = ""
    url: str | None = None
    date: str | None = None
    source: str | None = None
    start: int = 0
    end: int = 0
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The record as `--json` prints it. Only a fact has `nodes` and `edges`."""
        of_paths = {"kind", "share"} if self.edges else {"kind", "share", "nodes", "edges"}
        return {key: value for key, value in Record.to_dict(self).items() if key not in of_paths}

    def origin(self) -> str:
        """Where the text is from, in one line."""
        parts = (self.title, self.document, self.source, self.date, self.url)
        return ", ".join(dict.fromkeys(part for part in parts if part))

    def titled(self) -> str:
        """The text on one line, after the title that says what it is about."""
        untitled = not self.title or self.text.startswith(self.title)
        return " ".join((self.text if untitled else f"({self.title}) {self.text}").split())


@dataclass(frozen=True, slots=True)
class Retrieval(Record):
    """The result of `search`: passages, best first, and the synonyms that were also sought."""

    evidence: tuple[Passage, ...]
    synonyms: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Indexing(Record):
    """The result of `index`.

    Attributes:
        embedded: How many passages this run embedded. The rest had their vectors already.
        encoder: None if none could be had, so that the corpus is searched by its words alone.
        approximate: Whether the corpus is large enough to have an approximate index.
        warnings: Among them, one for each document that could not be read.
    """

    name: str
    documents: int
    passages: int
    embedded: int
    encoder: str | None
    approximate: bool
    warnings: tuple[str, ...] = ()
