"""A corpus on disk: its documents, their passages, and the indexes over them.

BM25 scores *sections*: a document, or in a long one the few passages under a heading.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kgrag.core import seals
from kgrag.core.document import Document
from kgrag.core.errors import InputError, StoreError
from kgrag.core.passage import Passage
from kgrag.core.restriction import Restriction
from kgrag.graph import columns
from kgrag.search import chunking
from kgrag.search.dense import DenseIndex, write_dense
from kgrag.search.lexical import LexicalIndex, write_lexical
from kgrag.search.registry import existing_folder
from kgrag.search.terms import terms
from kgrag.text.encoder import Encoder, Vectors

FORMAT = 1
PROBE = "A patient with fever and a rash was given aspirin."
"""Its vector tells one encoder from another that has come to bear the same name."""

_MANIFEST = "corpus.json"
_DOCUMENTS = pa.schema(
    [
        (field.name, pa.bool_() if field.name == "retracted" else pa.large_string())
        for field in fields(Document)
    ]
)
_PASSAGES_PER_SECTION = 6
_TITLE_WEIGHT = 3
_SAME_ENCODER = 0.98  # A cosine. Processors round a quantised model's sums differently.


class Chunk(NamedTuple):
    """Where a passage is: the row of its document, and its offsets in that one's text."""

    document: int
    start: int
    end: int


@dataclass(frozen=True)
class CorpusManifest:
    """What is known of a corpus without opening it. `probe` is the encoder's vector of `PROBE`."""

    encoder: str | None
    approximate: bool = False
    probe: Sequence[float] = ()
    format: int = FORMAT


def chunks_of(documents: Sequence[Document]) -> list[Chunk]:
    """The documents' passages, in order."""
    return [
        Chunk(row, start, end)
        for row, document in enumerate(documents)
        for start, end in chunking.passages(document.text)
    ]


def encoded_text(title: str, text: str) -> str:
    """What an encoder reads of a passage."""
    return " ".join(f"{title} {text}".split())


def text_key(text: str) -> bytes:
    """The digest under which a text's vector is kept."""
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest()


def section_terms(title: str, text: str) -> list[str]:
    """The terms by which BM25 knows a section."""
    return terms(title) * _TITLE_WEIGHT + terms(text)


def write_corpus(
    folder: Path,
    documents: Sequence[Document],
    chunks: Sequence[Chunk],
    encoder: Encoder | None,
    vectors: Vectors | None,
) -> CorpusManifest:
    """Fill an empty folder. `vectors` has a row for each chunk."""
    table = pa.Table.from_pylist([asdict(document) for document in documents], _DOCUMENTS)
    columns.save_table(folder / "documents.arrow", table)
    bounds = [*_section_starts(documents, chunks), len(chunks)]
    columns.save_arrays(folder, chunks=np.array(chunks, np.int64), sections=np.array(bounds))
    extents = ((chunks[first], chunks[after - 1].end) for first, after in pairwise(bounds))
    write_lexical(
        folder / "bm25",
        (
            section_terms(documents[row].title, documents[row].text[start:end])
            for (row, start, _), end in extents
        ),
    )
    manifest = CorpusManifest(None)
    if encoder is not None and vectors is not None:
        probe = [round(float(part), 4) for part in encoder.encode([PROBE])[0]]
        manifest = CorpusManifest(encoder.name, write_dense(folder, vectors), probe)
    (folder / _MANIFEST).write_text(json.dumps(asdict(manifest)), encoding="utf-8")
    seals.write(folder)
    return manifest


def _section_starts(documents: Sequence[Document], chunks: Sequence[Chunk]) -> Iterator[int]:
    first = 0
    for at, (row, start, _) in enumerate(chunks):
        new_document = at == 0 or row != chunks[at - 1].document
        heading = chunking.is_heading(documents[row].text, start)
        if new_document or heading or at - first == _PASSAGES_PER_SECTION:
            first = at
            yield at


class Corpus:
    """A corpus that is open for reading. It may be shared between threads.

    Attributes:
        chunks: A row for each passage, with the fields of `Chunk`.
        sections: Section i holds the passages from `sections[i]` up to `sections[i + 1]`.
        dense: None if the corpus was indexed with no encoder.
    """

    def __init__(self, name: str) -> None:
        self.name, folder = name, existing_folder(name)
        try:
            self._open(folder)
        except (OSError, ValueError, KeyError, TypeError, EOFError, pa.ArrowException) as error:
            raise StoreError(
                f"The corpus {name!r} is damaged ({error}). "
                f"Index it again with: kgrag index FILE... --name {name} --rebuild"
            ) from error

    def _open(self, folder: Path) -> None:
        stored = json.loads((folder / _MANIFEST).read_bytes())
        if stored["format"] != FORMAT:
            raise StoreError(
                f"The corpus {self.name!r} has format {stored['format']}, and this kgrag reads "
                f"format {FORMAT}. Upgrade kgrag, or index it again with --rebuild."
            )
        if fault := seals.fault(folder):
            raise ValueError(fault)
        self.manifest = CorpusManifest(**stored)
        self._table = pa.ipc.open_file(pa.memory_map(str(folder / "documents.arrow"))).read_all()
        self.chunks: NDArray[np.int64] = np.load(folder / "chunks.npy")
        self.sections: NDArray[np.int64] = np.load(folder / "sections.npy")
        self.lexical = LexicalIndex(folder / "bm25")
        self.dense = None
        if self.manifest.encoder is not None:
            self.dense = DenseIndex(folder, approximate=self.manifest.approximate)

    def check_encoder(self, encoder: Encoder) -> None:
        """Refuse an encoder that did not make this corpus's vectors."""
        vector, probe = encoder.encode([PROBE])[0], np.array(self.manifest.probe)
        if vector.shape != probe.shape or vector @ probe < _SAME_ENCODER:
            raise self.other_encoder(f"the model that is now called {encoder.name!r}")

    def other_encoder(self, which: str) -> InputError:
        """The error for asking to use another encoder's vectors with this corpus's."""
        return InputError(
            f"The corpus {self.name!r} is indexed with the encoder {self.manifest.encoder!r}, "
            f"whose vectors cannot be compared with those of {which}. To embed it anew: "
            f"kgrag index FILE... --name {self.name} --rebuild"
        )

    def documents(self) -> list[Document]:
        """Every document, in order."""
        return [Document(**row) for row in self._table.to_pylist()]

    def sources(self) -> set[str]:
        """The names by which `--source` can ask for these documents."""
        return {self.name, *self._table["source"].drop_null().unique().to_pylist()}

    def admitted(self, restriction: Restriction) -> NDArray[np.bool_]:
        """Whether each section may be used. No document counts as curated."""
        dates, sources = (self._table[name].to_pylist() for name in ("date", "source"))
        whole = restriction.admits_source(self.name)
        wanted = {name: whole or restriction.admits_source(name or "") for name in set(sources)}
        documents = [
            not restriction.curated_only and wanted[source] and restriction.admits_date(date)
            for date, source in zip(dates, sources, strict=True)
        ]
        return np.asarray(np.array(documents)[self.chunks[self.sections[:-1], 0]], np.bool_)

    def passages(self, section: int) -> list[Passage]:
        """A section's passages, in order, with no id or score yet."""
        chunks = self.chunks[self.sections[section] : self.sections[section + 1]].tolist()
        document = Document(**self._table.slice(chunks[0][0], 1).to_pylist()[0])
        return [
            Passage(
                "",
                document.text[start:end],
                0.0,
                document=document.id,
                title=document.title,
                url=document.url,
                date=document.date,
                source=document.source or self.name,
                start=start,
                end=end,
            )
            for _, start, end in chunks
        ]
