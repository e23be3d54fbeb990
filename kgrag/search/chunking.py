"""Cut a text into sentences, and join those into passages. Both are given as offsets."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from kgrag.core.settings import shipped_yaml

Extent: TypeAlias = tuple[int, int]
"""The characters from one offset up to another."""

LONGEST_PASSAGE = 1000
"""In characters. With a title, this is about the 256 tokens that an encoder reads."""
_SHORTEST_BLOCK = 400

_BREAK = re.compile(
    r"(?P<stop>[.!?])[\"'”’)\]*_]*(?=\s)|[。！？]"
    r"|\n(?=[ \t\r]*\n|[ \t]*(?:#{1,6} |[-*+•] |\d{1,3}[.)] |\|)|[ \t]{4,}[A-Z])"
    r"|(?<=[ \t])[ \t](?=[-•] )"
    r"|^#{1,6} .*$",
    re.MULTILINE,
)
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_CHARACTER = re.compile(r"\s*(\S?)")
_HEADING = re.compile(r"#{1,6} ")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def sentences(text: str) -> list[Extent]:
    """The sentences, headings and list items, without the white space around them."""
    found: list[Extent] = []
    start = 0
    for mark in _BREAK.finditer(text):
        if not mark["stop"] or _ends_sentence(text, start, mark):
            found += _fitted(text, start, mark.end())
            start = mark.end()
    return [*found, *_fitted(text, start, len(text))]


def passages(text: str) -> list[Extent]:
    """Runs of whole sentences that cover the text, none longer than `LONGEST_PASSAGE`."""
    return [passage for block in _blocks(text) for passage in _even_runs(block)]


def is_heading(text: str, start: int) -> bool:
    """Whether the sentence at an offset is a Markdown heading."""
    return _HEADING.match(text, start) is not None


def _ends_sentence(text: str, start: int, mark: re.Match[str]) -> bool:
    if mark["stop"] != ".":
        return True
    before = text[max(start, mark.start() - 12) : mark.start()]
    word = _LAST_WORD.findall(before)[0]
    following = _NEXT_CHARACTER.match(text, mark.end())
    # "E. coli" goes on, while "vitamin D. It" does not.
    initial = len(word) == 1 and bool(following and following[1].islower())
    numbers_item = mark.start() - start < 12 and before.strip().isdecimal()
    return not (initial or numbers_item or word.lower() in _abbreviations())


def _fitted(text: str, start: int, end: int) -> Iterator[Extent]:
    """The stretch without its outer white space, cut between words if no passage would hold it."""
    while start < end:
        if text[start].isspace():
            start += 1
            continue
        stop = end
        if end - start > LONGEST_PASSAGE:
            limit = start + LONGEST_PASSAGE
            space = text.rfind(" ", start, limit)
            stop = space if space > start else limit
        yield start, start + len(text[start:stop].rstrip())
        start = stop


def _blocks(text: str) -> Iterator[list[Extent]]:
    """Sentences by section and paragraph, so that an edit moves no passage far from it."""
    block: list[Extent] = []
    for start, end in sentences(text):
        if block and not is_heading(text, block[-1][0]):
            long_enough = block[-1][1] - block[0][0] >= _SHORTEST_BLOCK
            paragraph = _BLANK_LINE.search(text, block[-1][1], start)
            if is_heading(text, start) or (paragraph and long_enough):
                yield block
                block = []
        block.append((start, end))
    if block:
        yield block


def _even_runs(block: list[Extent]) -> Iterator[Extent]:
    """The block in as few passages as will hold it, of about equal length."""
    first, last = block[0]
    for start, end in block[1:]:
        remaining = block[-1][1] - first
        target = remaining / math.ceil(remaining / LONGEST_PASSAGE)
        if end - first > LONGEST_PASSAGE or (start + end) / 2 - first > target:
            yield first, last
            first = start
        last = end
    yield first, last


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(shipped_yaml("text.yaml")["abbreviations"].split())
