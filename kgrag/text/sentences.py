"""The sentence splitter. Sentences are given as offsets into the text."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import TypeAlias

from kgrag.text.grammar import grammar

Extent: TypeAlias = tuple[int, int]
"""The characters from one offset up to another."""

_STOP = (
    r"(?P<stop>[.!?])[\"'”’)\]*_]*(?=\s)|[。！？]"
    r"|(?<=[a-z)]{2})\.\d{1,2}(?= [A-Z])"  # With the number of a footnote.
    r"|(?<=[a-z]{3})\.(?=[A-Z][a-z]+\b(?![./]\w))"  # With its space forgotten, and in no address.
)
_LAYOUT = (
    r"\n(?=[ \t\r]*\n|[ \t]*(?:#{1,6} |[-*+•] |\d{1,3}[.)] |\|)|[ \t]{4,}[A-Z])"
    r"|(?<=[ \t])[ \t](?=[-•] )"
    r"|^#{1,6} .*$"
)
_STOPS = re.compile(_STOP)
_BREAKS = re.compile(f"{_STOP}|{_LAYOUT}", re.MULTILINE)
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"\s*(\S{0,2})")
_ITEM_NUMBER = re.compile(r"\s*\d{1,3}")
_LOOK_BACK = 12


def sentences(text: str) -> list[Extent]:
    """The sentences, headings and list items, without the white space around them."""
    starts = [0, *_ends(text, _BREAKS, grammar().abbreviations)]
    found = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        piece = text[start:end]
        if piece.strip():
            found.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return found


def sentence_texts(text: str) -> list[str]:
    """The `sentences` themselves."""
    return [text[start:end] for start, end in sentences(text)]


def sentence_ends(text: str, abbreviations: Collection[str] | None = None) -> list[int]:
    """The offset after each stop that ends a sentence, for a reader that knows its own layout.

    Args:
        abbreviations: In lower case, if they are not those of English.
    """
    known = grammar().abbreviations if abbreviations is None else abbreviations
    return list(_ends(text, _STOPS, known))


def _ends(text: str, breaks: re.Pattern[str], abbreviations: Collection[str]) -> Iterator[int]:
    start = 0
    for mark in breaks.finditer(text):
        if mark["stop"] != "." or _is_full_stop(text, start, mark, abbreviations):
            yield (start := mark.end())


def _is_full_stop(
    text: str, start: int, mark: re.Match[str], abbreviations: Collection[str]
) -> bool:
    word = _LAST_WORD.findall(text[max(start, mark.start() - _LOOK_BACK) : mark.start()])[0]
    following = next(_NEXT_WORD.finditer(text, mark.end()))[1]
    if word.lower() in abbreviations:
        # "Ms. Lee" and "MS. LEE" go on, while "has MS. She" does not.
        return bool(word.isalpha() and word.isupper() and following.istitle())
    # "E. coli" goes on, while "vitamin D. It" does not.
    initial = len(word) == 1 and word.isalpha() and following[:1].islower()
    return not (initial or _ITEM_NUMBER.fullmatch(text, start, mark.start()))
