"""A piece of writing: what a corpus is cut from, and what edges are mined from."""

from __future__ import annotations

from dataclasses import dataclass

from kgrag.core.record import Record


@dataclass(frozen=True, slots=True)
class Document(Record):
    """An abstract, a page, a file or a row of a table.

    Attributes:
        id: Unique among the documents that were read together.
        text: The body, which does not repeat the title.
        date: In ISO form, as exact as is known: "2019", "2019-05" or "2019-05-02".
        pmid: Its PubMed id, as digits.
        source: Who published it, such as "PubMed" or "CancerGov", if that is known.
        origin: The file that it came from.
        retracted: Whether its record says that the journal withdrew it.
    """

    id: str
    text: str
    title: str = ""
    url: str | None = None
    date: str | None = None
    pmid: str | None = None
    source: str | None = None
    origin: str = ""
    retracted: bool = False

    @property
    def year(self) -> int | None:
        return int(self.date[:4]) if self.date else None
