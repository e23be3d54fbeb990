"""Ontologies in the OBO format."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

import fastobo

from kgrag.core.errors import InputError
from kgrag.core.plan import HIERARCHY
from kgrag.ingest import ids
from kgrag.ingest.readers import terms
from kgrag.ingest.readers.terms import Term
from kgrag.ingest.reading import Reading
from kgrag.io import files

# The clauses that hold one id, with the attribute that has it and the term's list that takes it.
_ID_CLAUSES = {
    "alt_id": ("alt_id", "former_ids"),
    "replaced_by": ("term", "replaced_by"),
    "equivalent_to": ("term", "equivalents"),
}
_BLOCK_LINES = 2000
_CLAUSE = re.compile(r"[\w-]+:")
_NEEDED = ("id:", "is_obsolete:")
_SAYS_NOTHING = re.compile(r"\w+:\s*|\s*!.*\s*")


def read(reading: Reading) -> None:
    """Read the terms, with their names, cross-references, parents and other relations."""
    found, relation_names, metadata = [], {}, set()
    with files.open_text(reading.path, reading.advance) as text:
        for first, lines in _blocks(text):
            document = _parsed(reading, first, lines)
            for clause in document.header:
                if clause.raw_tag() == "data-version":
                    reading.found_version(clause.raw_value())
            for frame in document:
                if isinstance(frame, fastobo.term.TermFrame):
                    found.append(_term(frame))
                elif isinstance(frame, fastobo.typedef.TypedefFrame):
                    values = {clause.raw_tag(): clause.raw_value() for clause in frame}
                    relation_names[str(frame.id)] = values.get("name", str(frame.id))
                    if values.get("is_metadata_tag") == "true":
                        metadata.add(str(frame.id))
                else:
                    reading.drop("instances, which are not terms", str(frame.id))
    terms.add_terms(reading, found, relation_names, metadata)


def _blocks(text: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Runs of whole stanzas, each with the number of its first line."""
    first, lines = 1, list[str]()
    for line in text:
        if len(lines) >= _BLOCK_LINES and line.startswith("["):
            yield first, lines
            first, lines = first + len(lines), []
        # The parser fails on a comment, or on a tag with no value.
        lines.append("" if _SAYS_NOTHING.fullmatch(line) else line.rstrip("\n"))
    yield first, lines


def _parsed(reading: Reading, first: int, lines: list[str]) -> Any:
    """The stanzas, less any clause that the parser refuses and that a term can do without."""
    while True:
        try:
            return fastobo.loads("\n".join([*lines, ""]), threads=1)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            place, quote = f"line {first + at}", lines[at].strip()[:120]
            if not _CLAUSE.match(quote) or quote.startswith(_NEEDED):
                raise InputError(
                    f"{reading.path}, {place}: not valid OBO: {error.msg}. The line reads: {quote}"
                ) from None
            reading.drop("lines that are not valid OBO", f"{place}: {quote}")
            lines[at] = ""


def _term(frame: Any) -> Term:
    term = Term(ids.curie(str(frame.id)))
    for clause in frame:
        tag = clause.raw_tag()
        if tag == "name":
            term.name = clause.name.strip()
        elif tag == "def":
            term.definition = clause.definition
        elif tag == "synonym":
            given = clause.synonym
            kind = given.type and str(given.type)
            term.synonyms.append(terms.synonym(given.desc, given.scope, kind))
        elif tag == "xref":
            term.xrefs.append(ids.curie(str(clause.xref.id)))
        elif tag == "is_a":
            term.links.append((HIERARCHY, ids.curie(str(clause.term))))
        elif tag == "relationship":
            term.links.append((str(clause.typedef), ids.curie(str(clause.term))))
        elif tag == "is_obsolete":
            term.obsolete = clause.obsolete
        elif tag in _ID_CLAUSES:
            attribute, target = _ID_CLAUSES[tag]
            getattr(term, target).append(ids.curie(str(getattr(clause, attribute))))
    return term
