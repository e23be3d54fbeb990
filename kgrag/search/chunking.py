"""Join sentences into passages. Both are given as offsets."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from kgrag.text import sentences as splitter
from kgrag.text.sentences import Extent

LONGEST_PASSAGE = 1000
"""In characters. With a title, this is about the 256 tokens that an encoder reads."""
_SHORTEST_BLOCK = 400

_HEADING = re.compile(r"#{1,6} ")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def sentences(text: str) -> list[Extent]:
    """The sentences, headings and list items, each cut to a length that a passage holds."""
    return [piece for start, end in splitter.sentences(text) for piece in _fitted(text, start, end)]


def passages(text: str) -> list[Extent]:
    """Runs of whole sentences that cover the text, none longer than `LONGEST_PASSAGE`."""
    return [passage for block in _blocks(text) for passage in _even_runs(block)]


def is_heading(text: str, start: int) -> bool:
    """Whether the sentence at an offset is a Markdown heading."""
    return _HEADING.match(text, start) is not None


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
