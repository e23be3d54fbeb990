"""Files that are one document each: plain text, Markdown, HTML, RTF, DOCX and PDF."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from kgrag.ingest.documents.fields import Found, document_from
from kgrag.io import files, nested, richtext

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"\s*# +(.+)")
_PMID_LINE = re.compile(r"^PMID: ?(\d+)", re.MULTILINE)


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


def read_formatted(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """HTML, RTF, DOCX or PDF. A file's own date is when it was made, so it is not used."""
    content = files.read_whole(stream, name)
    if read := richtext.reader(content, name):
        yield document_from(read(content, name)._asdict(), name, name)
