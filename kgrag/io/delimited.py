"""Cutting lines of text into cells.

Unlike the `csv` module, this allows spaces around a quoted cell, keeps a quote that is merely
part of the text, and goes on after an unclosed quote without swallowing the rows below it.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

# Past this, a quote that is still open is taken for a mistake and not for a long cell.
_MOST_LINES_IN_CELL = 2000


class Line(NamedTuple):
    """A row's cells, stripped of spaces; the line that it starts on; and what is wrong with it."""

    number: int
    cells: list[str]
    fault: str | None = None


def split(lines: Iterator[tuple[int, str]], delimiter: str) -> Iterator[Line]:
    """The rows in numbered lines, each of which has its line end."""
    ahead: deque[tuple[int, str]] = deque()
    stop = re.escape(delimiter)
    cell = re.compile(
        rf' *+"(?P<quoted>(?:[^"]++|"")*+)" *+(?=[{stop}\n]|\Z)'
        rf'|(?P<open> *+"(?:[^"]++|"")*+\Z)'
        rf"|[^{stop}\n]*"
    )
    while first := (ahead.popleft() if ahead else next(lines, None)):
        number, line = first
        if '"' not in line:
            yield Line(number, [part.strip() for part in line.split(delimiter)])
            continue
        taken: list[tuple[int, str]] = []
        cells = _quoted_cells(line, cell)
        while cells is None and len(taken) < _MOST_LINES_IN_CELL:
            if not (following := ahead.popleft() if ahead else next(lines, None)):
                break
            taken.append(following)
            # A line goes on from within quotes, so it alone shows whether the row ends there.
            if _quoted_cells('"' + following[1], cell) is not None:
                cells = _quoted_cells(line + "".join(text for _, text in taken), cell)
                break
        if cells is not None and (not taken or sum(c.count("\n") for c in cells) >= len(taken)):
            yield Line(number, [part.strip() for part in cells])
            continue
        ahead.extendleft(reversed(taken))
        # Programs that write tab-separated files seldom quote, so there a lone quote is text.
        fault = None if delimiter == "\t" else 'a quote (") is opened and never closed.'
        yield Line(number, [part.strip() for part in line.split(delimiter)], fault)


def _quoted_cells(text: str, cell: re.Pattern[str]) -> list[str] | None:
    """The cells of the text's first row, or None if it ends inside quotes."""
    cells, position = [], 0
    while match := cell.match(text, position):
        if match["open"]:
            return None
        quoted = match["quoted"]
        cells.append(match[0] if quoted is None else quoted.replace('""', '"'))
        position = match.end() + 1
        if text[match.end() : position] in ("", "\n"):
            break
    return cells
