"""Files that are one document each: plain text, Markdown and PDF."""

from __future__ import annotations

import io
import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from kgrag.core.errors import InputError
from kgrag.ingest.documents.fields import Found, document_from
from kgrag.io import files, nested

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"\s*# +(.+)")
_PMID_LINE = re.compile(r"^PMID: ?(\d+)", re.MULTILINE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BROKEN_WORD = re.compile(r"([^\W\d_]+)-[ \t]*\n([a-z]+)")


def read_prose(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """Front matter and a first heading become fields, and spaces keep their place in the text."""
    text = files.read_whole(files.as_text(stream, name), name)
    fields: dict[Any, Any] = {}
    if len(pmids := _PMID_LINE.findall(text)) == 1:
        fields["pmid"] = pmids[0]
    start = 0
    if (front := _FRONT_MATTER.match(text)) and (stated := _mapping(front[1])):
        fields, start = fields | stated, front.end()
    if not fields.get("title") and (heading := _HEADING.match(text, start)):
        fields["title"], start = heading[1].rstrip("# "), heading.end()
    document = document_from({"id": name} | fields, name, name)
    yield replace(document, text=re.sub(r"[^\n]", " ", text[:start]) + text[start:])


def _mapping(front_matter: str) -> dict[Any, Any]:
    try:
        nested.check_yaml(front_matter)
        stated = yaml.load(front_matter, yaml.BaseLoader)  # Every value stays text.
    except yaml.YAMLError:
        return {}
    return stated if isinstance(stated, dict) else {}


def read_pdf(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """The text of all pages. A PDF's own date is when the file was made, so it is not used."""
    import pypdf

    logger = logging.getLogger("pypdf")
    if not logger.handlers:  # Or Python prints each repair that pypdf makes, with no file name.
        logger.addHandler(logging.NullHandler())
    if not (content := files.read_whole(stream, name)):
        raise InputError(f"{name} is empty.")
    try:
        pdf = pypdf.PdfReader(io.BytesIO(content))
        pages = [page.extract_text() for page in pdf.pages]
        title = pdf.metadata.title if pdf.metadata else None
    except pypdf.errors.FileNotDecryptedError:
        raise InputError(f"{name} is locked with a password. Save a copy without it.") from None
    except Exception as error:  # A damaged file makes pypdf raise nearly anything.
        raise InputError(f"{name} cannot be read as a PDF ({error}).") from error
    if not (text := "\n".join(pages)).strip():
        raise InputError(f"{name} has no text. If it is a scan, run it through OCR first.")
    fields = {"title": title if isinstance(title, str) else None, "text": _unbroken(text)}
    yield document_from(fields, name, name)


def _unbroken(text: str) -> str:
    """Undo typesetting: ligatures, and words cut at the end of a line."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    words = set(re.findall(r"[^\W\d_]+", _BROKEN_WORD.sub(" ", text).lower()))

    def join(cut: re.Match[str]) -> str:
        # "drug-induced" keeps its hyphen, since both halves stand as words elsewhere.
        compound = {cut[1].lower(), cut[2]} <= words and (cut[1] + cut[2]).lower() not in words
        return f"{cut[1]}{'-' if compound else ''}{cut[2]}"

    return _BROKEN_WORD.sub(join, text)
