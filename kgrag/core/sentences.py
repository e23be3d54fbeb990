"""Where the sentences of a document begin and end."""

from __future__ import annotations

import re
from functools import cache

from kgrag.core.settings import shipped_yaml

_BREAK = re.compile(
    r"(?P<stop>[.!?]+[\"'”’)\]*_]*)(?=\s)"
    r"|[。！？]+"
    r"|\n[ \t]*(?=\n|(?:[-*+•>|]|#{1,6}|\d{1,3}[.)])\s)"  # a blank line, an item or a heading
    r"|^(?:#{1,6} |\|).*"  # the end of a heading or of a table's row
    r"|[ \t]{2}(?=[-•][ \t])",  # an item of a list whose line breaks were lost
    re.MULTILINE,
)
_LAST_WORD = re.compile(r"[\w.]*$")
_NEXT_WORD = re.compile(r"\s+(\S+)")
_LONGEST_ABBREVIATION = 12


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, heading or list item, without the space around it.

    A single line break is taken for wrapping. Together the spans cover all but white space.
    """
    cuts = [0]
    for found in _BREAK.finditer(text):
        if not found["stop"] or _ends_sentence(text, cuts[-1], found):
            cuts.append(found.end())
    spans = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    before = text[max(start, stop.start() - _LONGEST_ABBREVIATION) : stop.start()]
    last = found[0] if (found := _LAST_WORD.search(before)) else ""
    following = found[1] if (found := _NEXT_WORD.match(text, stop.end())) else ""
    if stop[0] != ".":
        return not following[:1].islower()
    if last.isdigit() and before.strip() == last:
        return False  # The number of an item.
    always, before_numbers = _abbreviations()
    if last.lower() in always or (last.lower() in before_numbers and following[:1].isdigit()):
        return False
    # "E. coli" and "i.v. bolus" go on, while "p53" and "mRNA" can begin a sentence.
    if len(last) == 1 or "." in last:
        return not following.lstrip("(")[:1].islower()
    return not (following.rstrip(",;").isalpha() and following.islower() and len(last) <= 4)


@cache
def _abbreviations() -> tuple[frozenset[str], frozenset[str]]:
    listed = shipped_yaml("formats", "documents.yaml")["abbreviations"]
    return frozenset(listed["always"]), frozenset(listed["before_numbers"])
