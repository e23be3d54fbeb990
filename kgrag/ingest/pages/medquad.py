"""MedQuAD's archive: each XML file is one page of an NIH site, cut into answers."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree

from kgrag.core.errors import InputError
from kgrag.io.richtext import element_text


class Section(NamedTuple):
    """An answer, and MedQuAD's name for the kind of question that it answers."""

    kind: str
    text: str


class Page(NamedTuple):
    """A page. One whose text could not be republished has a title and no sections."""

    id: str
    site: str
    url: str
    title: str
    synonyms: tuple[str, ...]
    cuis: tuple[str, ...]
    semantic_types: tuple[str, ...]
    sections: tuple[Section, ...]


class Pair(NamedTuple):
    """A question, with MedQuAD's id and kind for it, and its answer, which may be empty."""

    id: str | None
    kind: str
    question: str
    answer: str


def pairs(page: ElementTree.Element) -> Iterator[Pair]:
    """The questions and answers in a page's XML, whose tags may be in any letter case."""
    for element in page.iter():
        parts = {part.tag.lower(): part for part in element}
        if (question := parts.get("question")) is not None:
            answer = "".join(parts["answer"].itertext()) if "answer" in parts else ""
            yield Pair(
                question.get("qid"), question.get("qtype", ""), element_text(question), answer
            )


def read_pages(path: Path) -> list[Page]:
    """The pages in the zip archive, or in the folder that it was unpacked to, by id."""
    try:
        pages = [page for name, data in _files(path) if (page := _page(name, data, path))]
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError) as error:
        raise InputError(f"{path} cannot be read as MedQuAD's zip archive: {error}.") from None
    if not pages:
        raise InputError(f"{path} holds none of MedQuAD's pages. Give its archive or folder.")
    return sorted({page.id: page for page in pages}.values())


def _files(path: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    if path.is_dir():
        for file in sorted(path.rglob("[!.]*.xml")):
            yield PurePosixPath(file.as_posix()), file.read_bytes()
        return
    with zipfile.ZipFile(path) as archive:
        for name in map(PurePosixPath, archive.namelist()):
            if name.match("[!.]*.xml"):
                yield name, archive.read(str(name))


def _page(name: PurePosixPath, data: bytes, origin: Path) -> Page | None:
    """A few files spell their tags in another case, or name them otherwise."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"{name} in {origin} is not well-formed XML: {error}.") from None
    texts: dict[str, list[str]] = {}
    for element in root.iter():
        if text := (element.text or "").strip():
            texts.setdefault(element.tag.lower(), []).append(text)
    sections = [Section(pair.kind, text) for pair in pairs(root) if (text := pair.answer.strip())]
    titles, site = texts.get("focus") or texts.get("doctitle-focus"), root.get("source")
    if not titles or not (site := site or root.get("corpus")) or not root.get("url"):
        return None
    return Page(
        id=f"{site}-{name.stem}",
        site=site,
        url=root.attrib["url"],
        title=titles[0],
        synonyms=tuple(texts.get("synonym", ())),
        cuis=tuple(texts.get("cui", ())),
        semantic_types=tuple(texts.get("semantictype", ())),
        sections=tuple(dict.fromkeys(sections)),
    )
