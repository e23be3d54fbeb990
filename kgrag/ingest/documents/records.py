"""Documents that are rows: JSON Lines, a JSON list, or a table."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

from kgrag.core.errors import InputError
from kgrag.ingest.documents.fields import Found, document_from, roles, vocabulary
from kgrag.io import files, tables
from kgrag.io.nested import parse_json


def read_json(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """JSON Lines; or one JSON object or list of objects, which is read whole."""
    text = files.as_text(stream, name)
    lines = ((number, line) for number, line in enumerate(text, 1) if line.strip())
    if not (first := next(lines, None)):
        return
    if first[1].strip() == "{" or first[1].lstrip().startswith("["):
        try:
            whole = parse_json("\n" * (first[0] - 1) + first[1] + files.read_whole(text, name))
        except ValueError as error:
            raise InputError(f"{name} is not valid JSON: {error}.") from None
        for number, item in enumerate(whole if isinstance(whole, list) else [whole], 1):
            yield from _record(item, name, number, "item")
        return
    for number, line in chain([first], lines):
        try:
            item = parse_json(line)
        except ValueError:
            yield f"{name}, line {number} is not valid JSON."
        else:
            yield from _record(item, name, number, "line")


def read_table(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    """A document for each row."""
    fields = vocabulary()["fields"]
    table = tables.table_from(stream, name, {*chain.from_iterable(fields.values())})
    if not {*fields["text"], *fields["title"]} & {*table.columns}:
        raise InputError(
            f"{name} has no column of text. Its columns are: {', '.join(table.columns)}. "
            "Call one of them 'text' or 'abstract'."
        )
    for row in table.rows:
        yield row.fault or document_from(row.cells, name, f"{name}:{row.line}")


def medquad_answers(page: Mapping[str, Any], origin: str) -> Iterator[Found]:
    """A document for each answer of a MedQuAD page, with the question as its title."""
    path = PurePosixPath(str(page.get("path") or origin))
    unanswered = 0
    for number, pair in enumerate(page["qa"], 1):
        if not isinstance(pair, dict) or "text" not in roles(pair):
            unanswered += 1
            continue
        # MedQuAD's own ids of questions recur in other folders, and even in other pages.
        place = str(pair.get("qid") or number).rpartition("-")[2]
        id = str(PurePosixPath(path.parent.name, f"{path.stem}-{place}"))
        yield document_from({**page, "qa": None, **pair, "id": id}, origin, id)
    if unanswered or not page["qa"]:
        yield f"{path} has no answer to {unanswered or 'any'} of its questions."


def _record(item: Any, name: str, number: int, unit: str) -> Iterator[Found]:
    if not isinstance(item, dict):
        yield f"{name}, {unit} {number} is not a JSON object."
    elif isinstance(item.get("qa"), list):
        yield from medquad_answers(item, name)
    else:
        document = document_from(item, name, f"{name}:{number}")
        if document.text or document.title or {"text", "abstract"} & {*item}:
            yield document
        else:
            yield f"{name}, {unit} {number} has no 'text' or 'abstract'."
