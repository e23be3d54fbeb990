"""Documents in XML: PubMed's records and MedQuAD's pages."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from kgrag.core.document import Document
from kgrag.core.errors import InputError
from kgrag.ingest.documents.fields import Found, document_from, iso_date
from kgrag.ingest.documents.records import medquad_answers

OPENING = re.compile(r"<\?xml|<(!DOCTYPE )?Pubmed")
RETRACTED = "Retracted Publication"
_ARTICLES = ("PubmedArticle", "PubmedBookArticle")
_MEDQUAD_PAGES = ("Document", "DiseaseFile", "doc")


def read_xml(stream: IO[bytes] | io.BufferedReader, name: str) -> Iterator[Found]:
    """The parser fetches no DTD and no outside entity, and holds one article at a time."""
    try:
        events = ElementTree.iterparse(stream, ("start", "end"))
        _, root = next(events)
        if root.tag not in ("PubmedArticleSet", *_ARTICLES, *_MEDQUAD_PAGES):
            raise InputError(
                f"{name} is XML, but neither PubMed's nor MedQuAD's: it begins with <{root.tag}>."
            )
        for event, element in events:
            if event == "end" and element.tag in _ARTICLES:
                yield _article(element, name)
                root.clear()
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # Or its encoding is odd.
        raise InputError(f"{name} is not well-formed XML: {error}.") from None
    if root.tag in _MEDQUAD_PAGES:
        yield from _page(root, name)


def _words(element: Element | None) -> str:
    """The element's text, with that of the italics and subscripts inside it."""
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _article(record: Element, name: str) -> Document:
    sections = []
    for section in record.iterfind(".//Abstract/AbstractText"):
        label, words = section.get("Label", "UNLABELLED"), _words(section)
        if words:
            sections.append(words if label == "UNLABELLED" else f"{label}: {words}")
    fields = {
        "pmid": _words(record.find("*/PMID")),  # Deeper ones are those of comments and references.
        "title": _words(record.find(".//ArticleTitle")) or _words(record.find(".//BookTitle")),
        "text": "\n\n".join(sections),
        "date": _first_date(record),
    }
    retracted = any(_words(kind) == RETRACTED for kind in record.iter("PublicationType"))
    return replace(document_from(fields, name, name), retracted=retracted)


def _first_date(record: Element) -> str | None:
    """The issue's date, or the day that the article came out online if that was earlier."""
    written = (*record.iter("PubDate"), *record.iter("ArticleDate"))
    dates = (iso_date(" ".join(_words(part) for part in date)) for date in written)
    return min(filter(None, dates), default=None)


def _page(page: Element, name: str) -> Iterator[Found]:
    pairs = []
    for pair in page.iter():
        parts = {part.tag.lower(): part for part in pair}
        if (question := parts.get("question")) is not None:
            answer = "".join(parts["answer"].itertext()) if "answer" in parts else ""
            pairs.append({"qid": question.get("qid"), "question": _words(question), "text": answer})
    return medquad_answers({**page.attrib, "qa": pairs}, name)
