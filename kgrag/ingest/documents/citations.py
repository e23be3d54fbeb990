"""Abstracts in the line formats of NCBI: PubTator, and what PubMed saves as "PubMed format"."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from kgrag.ingest.documents.fields import Found, document_from
from kgrag.ingest.documents.markup import RETRACTED
from kgrag.io import files

PUBTATOR_LINE = re.compile(r"([^\s|]+)\|([ta])\|(.*)")
MEDLINE_OPENING = re.compile(r"PMID- \d")
_MEDLINE_LINE = re.compile(r"([A-Z][A-Z ]{3})- (.*)")


def read_pubtator(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """Titles and abstracts. The annotations under them are not read: kgrag links for itself."""
    lines = filter(None, map(PUBTATOR_LINE.match, files.as_text(stream, name)))
    for id, group in groupby(lines, key=lambda line: line[1]):
        parts = {line[2]: line[3] for line in group}
        yield document_from({"pmid": id, "title": parts.get("t"), "text": parts.get("a")}, name, id)


def read_medline(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """Records of tagged lines, each beginning with its PMID."""
    record: dict[str, list[str]] = defaultdict(list)
    tag = ""
    for line in files.as_text(stream, name):
        if tagged := _MEDLINE_LINE.match(line):
            tag, line = tagged[1].strip(), tagged[2]
            if tag == "PMID" and record:
                yield _citation(record, name)
                record.clear()
        if line.strip():
            record[tag].append(line.strip())
    yield _citation(record, name)


def _citation(record: dict[str, list[str]], name: str) -> Found:
    fields = {
        "pmid": record["PMID"],
        "title": record["TI"] or record["BTI"],
        "text": record["AB"],
        "date": record["DP"],
    }
    return replace(document_from(fields, name, name), retracted=RETRACTED in record["PT"])
