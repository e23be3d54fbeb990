"""Ontologies in the OBO format."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain
from typing import Any

import fastobo

from kgrag.core.errors import InputError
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
_SAYS_NOTHING = re.compile(r"\w+:\s*|\s*!.*\s*")


class _Lines:
    """Lines as bytes for the parser, less what it would refuse though it says nothing wrong."""

    def __init__(self, lines: Iterable[str]) -> None:
        # The parser needs the last line to end, and fails on a comment or a tag with no value.
        self._lines = ("\n" if _SAYS_NOTHING.fullmatch(x) else x for x in chain(lines, "\n"))
        self._pending = bytearray()

    def read(self, size: int = -1) -> bytes:
        while len(self._pending) < size and (line := next(self._lines, None)):
            self._pending += line.encode()
        block = bytes(self._pending[:size])
        del self._pending[:size]
        return block


def read(reading: Reading) -> None:
    """Read the terms, with their names, cross-references, parents and other relations."""
    found, relation_names = [], {}
    with files.open_text(reading.path, reading.advance) as text:
        try:
            frames = fastobo.iter(_Lines(text), threads=1)
            for clause in frames.header():
                if clause.raw_tag() == "data-version":
                    reading.found_version(clause.raw_value())
            for frame in frames:
                if isinstance(frame, fastobo.term.TermFrame):
                    found.append(_term(frame))
                elif isinstance(frame, fastobo.typedef.TypedefFrame):
                    names = (c.name for c in frame if c.raw_tag() == "name")
                    relation_names[str(frame.id)] = next(names, str(frame.id))
                else:
                    reading.drop("instances, which are not terms", str(frame.id))
        except SyntaxError as error:
            raise InputError(
                f"{reading.path}, line {error.lineno}: not valid OBO: {error.msg}. "
                f"The line reads: {(error.text or '').strip()[:120]}"
            ) from None
    terms.add_terms(reading, found, relation_names)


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
            term.links.append((terms.IS_A, ids.curie(str(clause.term))))
        elif tag == "relationship":
            term.links.append((str(clause.typedef), ids.curie(str(clause.term))))
        elif tag == "is_obsolete":
            term.obsolete = clause.obsolete
        elif tag in _ID_CLAUSES:
            attribute, target = _ID_CLAUSES[tag]
            getattr(term, target).append(ids.curie(str(getattr(clause, attribute))))
    return term
