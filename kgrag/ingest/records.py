"""The records of a source: a table's rows, or the objects of JSON, JSON Lines or YAML."""

from __future__ import annotations

import fnmatch
import io
import json
import tarfile
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO, Any

import yaml

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.ingest.json_lines import json_lines
from kgrag.ingest.reading import Reading, date_in
from kgrag.ingest.templates import FILE, POSITION, Record, Rules, follow
from kgrag.io import files, tables
from kgrag.io.delimited import split
from kgrag.io.nested import check_yaml, parse_json

_TAR_MARK = slice(257, 262)
_YAML, _JSON, _JSON_LINES = (".yaml", ".yml"), (".json",), (".jsonl", ".ndjson")
_OFFICE_PART = "[Content_Types].xml"
_HIDDEN = (".", "__MACOSX")


def _is_tar(path: Path) -> bool:
    with files.open_bytes(path) as stream:
        return stream.peek()[_TAR_MARK] == b"ustar"


def is_archive(path: Path) -> bool:
    """Whether a file is a tar archive, or a zip of several files that is no Office document."""
    if not zipfile.is_zipfile(path):
        return _is_tar(path)
    with _unpacking(path), zipfile.ZipFile(path) as held:
        names = [
            name for name in held.namelist() if not name.endswith("/") and not _is_hidden(name)
        ]
    return len(names) > 1 and _OFFICE_PART not in names


def _is_hidden(name: str) -> bool:
    return any(part.startswith(_HIDDEN) for part in PurePosixPath(name).parts)


def members(path: Path, pattern: str) -> Iterator[tuple[str, io.BufferedReader]]:
    """The name and bytes of each file of a folder, zip or tar whose path ends as the pattern does.

    Any other file is its own only member. A pattern that fits nothing is an `InputError`.
    """
    found = False
    for name, stream in _members(path, pattern):
        found = True
        yield name, stream
    if not found:
        raise InputError(f"{path} holds no file like {pattern!r}. Check that it is the right one.")


def _members(path: Path, pattern: str) -> Iterator[tuple[str, io.BufferedReader]]:
    def wanted(name: str) -> bool:
        return not _is_hidden(name) and fnmatch.fnmatchcase(f"/{name}", f"*/{pattern}")

    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and wanted(name := file.relative_to(path).as_posix()):
                with files.open_bytes(file) as stream:
                    yield name, stream
    elif zipfile.is_zipfile(path) and path.suffix.lower() != ".xlsx":
        with _unpacking(path), path.open("rb") as raw, files.open_archive(raw, str(path)) as held:
            for name in sorted(held.namelist()):
                if wanted(name) and not name.endswith("/"):
                    yield name, _buffered(held.open(name))
    elif _is_tar(path):
        with _unpacking(path), tarfile.open(path) as archive:
            for member in sorted(archive, key=lambda member: member.name):
                if member.isfile() and wanted(member.name):
                    limits.check_unpacking(path.stat().st_size, member.size, str(path))
                    yield member.name, _buffered(archive.extractfile(member))
    else:
        with files.open_bytes(path) as stream:
            yield files.plain_name(path), stream


def _buffered(stream: Any) -> io.BufferedReader:
    return io.BufferedReader(stream, 1 << 16)


@contextmanager
def _unpacking(path: Path) -> Iterator[None]:
    try:
        yield
    except (*files.DAMAGE, tarfile.TarError) as error:
        raise InputError(f"{path} is cut short or damaged ({error}). Fetch it again.") from error


def read_records(reading: Reading, rules: Rules) -> Iterator[tuple[str, Record]]:
    """Each record of a source, after its place for errors."""
    for name, stream in members(reading.path, rules.members or "*"):
        own = name == files.plain_name(reading.path)
        place = str(reading.path) if own else f"{reading.path}, {name}"
        if is_document(name, stream):
            found = chain.from_iterable(
                follow({"all": one}, f"all.{rules.records or ''}")
                for one in documents(name, stream, place)
            )
            for number, record in enumerate(found, 1):
                if not isinstance(record, dict):
                    raise InputError(
                        f"{place}: record {number} is {str(record)[:40]!r}, and not an object. "
                        "Give the path to the records under 'records'."
                    )
                yield place, record | {FILE: PurePosixPath(name).stem, POSITION: number}
        else:
            table = _table(stream, place, rules)
            table.require(*sorted(rules.columns()))
            reading.found_version(date_in(" ".join(table.preamble)))
            yield from ((f"{place}, line {row.line}", row.cells) for row in table)


def _table(stream: io.BufferedReader, place: str, rules: Rules) -> tables.Table:
    if rules.header or rules.delimiter:
        return delimited_table(files.as_text(stream, place), place, rules.header, rules.delimiter)
    return tables.table_from(stream, place, rules.columns())


def delimited_table(
    text: IO[str], place: str, header: Sequence[str], delimiter: str | None = None
) -> tables.Table:
    """A table whose header or delimiter is given. With no header, its first line is one."""
    start = text.readline()
    delimiter = delimiter or max("\t,;|", key=start.count)
    lines = split(enumerate(chain([start], text), 1), delimiter)
    columns = tuple(map(tables.column_name, header or next(lines).cells))

    def rows() -> Iterator[tables.TableRow]:
        for number, cells, fault in lines:
            if any(cells[len(columns) :]):
                fault = fault or f"it has {len(cells)} cells, and there are {len(columns)} columns."
            if any(cells):
                named = dict.fromkeys(columns, "") | dict(zip(columns, cells, strict=False))
                yield tables.TableRow(number, named, fault and f"{place}, line {number}: {fault}")

    return tables.Table(place, columns, (), rows())


def is_document(name: str, stream: io.BufferedReader) -> bool:
    """Whether a file is JSON, JSON Lines or YAML."""
    return _is(name, _YAML + _JSON + _JSON_LINES) or stream.peek().lstrip()[:1] in (b"{", b"[")


def _is(name: str, suffixes: Collection[str]) -> bool:
    return PurePosixPath(name).suffix.lower() in suffixes


def documents(name: str, stream: io.BufferedReader, place: str) -> Iterator[Any]:
    """The value that a JSON or YAML file holds, or each of those of JSON Lines."""
    if _is(name, _JSON_LINES):
        yield from (value for _, value in json_lines(files.as_text(stream, place), place))
        return
    content = files.read_whole(stream, place)
    try:
        whole = content.decode(json.detect_encoding(content))  # Both formats are always Unicode.
        if _is(name, _YAML):
            check_yaml(whole)
            yield yaml.load(whole, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # All is text.
        else:
            yield parse_json(whole)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{place} cannot be read: {' '.join(str(error).split())}") from None
