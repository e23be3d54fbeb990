"""BC5CDR's abstracts, with the annotators' names in place of the linker's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.datasets import data_path
from kgrag.core.facts import Node
from kgrag.core.schema import Schema
from kgrag.ingest.documents import read_documents
from kgrag.io.files import read_text
from kgrag.mine.article import LinkedSentence, Name, sentences
from kgrag.mine.assertion import RelationMention
from kgrag.mine.patterns import stated
from kgrag.mine.triggers import Triggers

_TYPES = {"Chemical": "drug", "Disease": "disease"}
_UNLINKED = "-1"
TRIGGERS = Triggers(Schema(), tuple(_TYPES.values()))


class Abstract(NamedTuple):
    """`gold` holds the MeSH ids of each chemical and a disease that it induces."""

    sentences: list[LinkedSentence]
    gold: set[tuple[str, str]]


def abstracts(split: str) -> Iterator[Abstract]:
    """The abstracts of "Training", "Development" or "Test"."""
    path = data_path("linking", "bc5cdr", f"CDR_{split}Set.PubTator.txt.gz")
    annotations: dict[str, list[list[str]]] = {}
    for line in read_text(path).splitlines():
        pmid, *cells = line.split("\t")
        annotations.setdefault(pmid, []).append(cells)
    for document in read_documents([path]):
        rows = annotations[document.id]
        names: list[Name] = []
        for name in sorted(_name(*row) for row in rows if row[0] != "CID"):
            if name.nodes and (not names or names[-1].end <= name.start):
                names.append(name)
        gold = {(row[1], row[2]) for row in rows if row[0] == "CID"}
        yield Abstract(sentences(document, names), gold)


def stated_in(abstract: Abstract) -> list[RelationMention]:
    """What the schema's phrases find."""
    return [found for sentence in abstract.sentences for found in stated(sentence, TRIGGERS)]


def _name(start: str, end: str, _text: str, kind: str, ids: str, *_parts: str) -> Name:
    nodes = (Node(id, id, _TYPES[kind]) for id in ids.split("|") if id != _UNLINKED)
    return Name(int(start), int(end), tuple(nodes))
