"""Documents in XML: PubMed's records, PMC's articles in JATS, and MedQuAD's pages."""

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
from kgrag.ingest.documents.fields import Found, document_from, doi_url, iso_date
from kgrag.ingest.documents.records import medquad_answers
from kgrag.ingest.pages.medquad import pairs
from kgrag.io.richtext import element_text

OPENING = re.compile(r"<\?xml|<(!DOCTYPE )?(Pubmed|article\b|pmc-articleset)")
RETRACTED = "Retracted Publication"
_ARTICLES = ("PubmedArticle", "PubmedBookArticle")
_NOT_PROSE = ("table-wrap", "fig", "disp-formula", "tex-math", "supplementary-material")
_MEDQUAD_PAGES = ("Document", "DiseaseFile", "doc")


def read_xml(stream: IO[bytes] | io.BufferedReader, name: str) -> Iterator[Found]:
    """The parser fetches no DTD and no outside entity, and holds one article at a time."""
    try:
        events = ElementTree.iterparse(stream, ("start", "end"))
        _, root = next(events)
        if root.tag not in (
            "PubmedArticleSet",
            "pmc-articleset",
            "article",
            *_ARTICLES,
            *_MEDQUAD_PAGES,
        ):
            raise InputError(
                f"{name} is XML, but neither PubMed's nor MedQuAD's, nor JATS: it begins with "
                f"<{root.tag}>."
            )
        for event, element in events:
            if event == "end" and element.tag in _ARTICLES:
                yield _article(element, name)
                root.clear()
            elif event == "end" and element.tag == "article":
                yield _full_text(element, name)
                root.clear()
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # Or its encoding is odd.
        raise InputError(f"{name} is not well-formed XML: {error}.") from None
    if root.tag in _MEDQUAD_PAGES:
        yield from _page(root, name)


def _words(element: Element | None) -> str:
    return "" if element is None else element_text(element)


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


def _full_text(article: Element, name: str) -> Document:
    """An article's abstract and body, less its tables, formulas and numbers of references."""
    ids = {id.get("pub-id-type"): _words(id) for id in article.iterfind("front/*/article-id")}
    for element in list(article.iter()):
        if element.tag in _NOT_PROSE or element.get("ref-type") == "bibr":
            element.text, element[:] = None, []
    parts = (*article.iterfind("front/*/abstract"), *article.iterfind("body"))
    dates = (
        iso_date("-".join(_words(date.find(part)) for part in ("year", "month", "day")))
        for date in article.iterfind("front/*/pub-date")
    )
    fields = {
        "pmid": ids.get("pmid"),
        "url": None if ids.get("pmid") else doi_url(ids.get("doi")),
        "title": _words(article.find("front/*/title-group/article-title")),
        "text": "\n\n".join(block for part in parts for block in _paragraphs(part)),
        "date": min(filter(None, dates), default=None),
    }
    return document_from(fields, name, ids.get("pmcid") or ids.get("pmc") or name)


def _paragraphs(element: Element) -> Iterator[str]:
    if element.tag not in ("p", "title"):
        for child in element:
            yield from _paragraphs(child)
    elif words := _words(element):
        yield f"## {words}" if element.tag == "title" else words


def _first_date(record: Element) -> str | None:
    """The issue's date, or the day that the article came out online if that was earlier."""
    written = (*record.iter("PubDate"), *record.iter("ArticleDate"))
    dates = (iso_date(" ".join(_words(part) for part in date)) for date in written)
    return min(filter(None, dates), default=None)


def _page(page: Element, name: str) -> Iterator[Found]:
    qa = [{"qid": one.id, "question": one.question, "text": one.answer} for one in pairs(page)]
    return medquad_answers({**page.attrib, "qa": qa}, name)
