"""Abstracts in line formats: PubTator, RIS, and what PubMed saves as "PubMed format"."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from kgrag.ingest.documents.fields import Found, document_from, doi_url
from kgrag.ingest.documents.markup import RETRACTED
from kgrag.io import files

PUBTATOR_LINE = re.compile(r"([^\s|]+)\|([ta])\|(.*)")
MEDLINE_OPENING = re.compile(r"PMID- \d")
RIS_OPENING = re.compile(r"^TY  - [A-Z]+\s*$", re.MULTILINE)
_MEDLINE_LINE = re.compile(r"([A-Z][A-Z ]{3})- (.*)")


def read_pubtator(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """Titles and abstracts. The annotations under them are not read: kgrag links for itself."""
    lines = filter(None, map(PUBTATOR_LINE.match, files.as_text(stream, name)))
    for id, group in groupby(lines, key=lambda line: line[1]):
        parts = {line[2]: line[3] for line in group}
        yield document_from({"pmid": id, "title": parts.get("t"), "text": parts.get("a")}, name, id)


def read_ris(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """The references that Zotero, EndNote, Embase and their like export."""
    import rispy

    text = files.read_whole(files.as_text(stream, name), name)
    lines = [line.rstrip().replace("\xa0", " ") for line in text.split("\n")]
    entries = rispy.loads("\n".join(f"{line} " if line.endswith("  -") else line for line in lines))
    for number, entry in enumerate(entries, 1):
        # Elsewhere, an accession number is that database's own.
        database = f"{entry.get('name_of_database')} {entry.get('database_provider')}"
        from_pubmed = re.search("pubmed|medline|nlm", database, re.IGNORECASE)
        fields = {
            "title": entry.get("title") or entry.get("primary_title"),
            "text": entry.get("abstract") or entry.get("notes_abstract"),
            "date": entry.get("year") or entry.get("publication_year") or entry.get("date"),
            "pmid": entry.get("accession_number") if from_pubmed else None,
            "url": next(iter(entry.get("urls", ())), None) or doi_url(entry.get("doi")),
        }
        yield document_from(fields, name, f"{name}:{number}")
    if len(entries) < len(RIS_OPENING.findall(text)):
        yield f"{name} has a reference with no 'ER  -' line to end it, which was left out."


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
