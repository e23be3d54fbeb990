"""A text's sentences, with their citations taken out and their place in its Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from kgrag.check.vocabulary import word_list

Role = Literal["prose", "item", "heading", "layout"]

_ID = r"[PT]\s?\d{1,6}"
_BETWEEN_IDS = r"\s*(?:[,;&–-]|,?\s*and|to)?\s*"
_LEAD = r"(?:(?:see|sources?|facts?|evidence|refs?|paths?)[:.]?\s*)?"
_SOURCE_LETTERS = r"\{(?-i:[a-z])+\}"  # A small model copies these from the prompt.
_CITATION = re.compile(
    rf"\s*(?:[\[【]\^?{_LEAD}(?:{_ID}|\d{{1,6}})(?:{_BETWEEN_IDS}(?:{_ID}|\b\d{{1,6}}))*[\]】]"
    rf"|\({_LEAD}{_ID}(?:{_BETWEEN_IDS}{_ID})*\)|{_SOURCE_LETTERS})",
    re.IGNORECASE,
)
_CITATIONS = re.compile(rf"(?:{_CITATION.pattern})(?:,?(?:{_CITATION.pattern}))*", re.IGNORECASE)
_END = re.compile(
    rf"(?:[.!?]+[\"'”’)*_]*(?:{_CITATION.pattern})*\.?(?=\s|$)|[。！？](?:{_CITATION.pattern})*)",
    re.IGNORECASE,
)
_MARKER = re.compile(r"\s*(?:>\s*)*(?:(?P<heading>#{1,6})|(?P<item>[-*+•–]|\d{1,3}[.)]))(?:\s+|$)")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_.]+\1:?")
_LINK = re.compile(r"\[([^\]]+)\]\((https?://[^)\s]+)\)")
_EMPHASIS = re.compile(r"[*`“”\"]+|(?<!\w)_+|_+(?!\w)|^>+|</?(?:b|i|em|strong|br)>")
_MID_PHRASE = re.compile(r"(?:,|\b(?:of|in|with|by|to|for|and|or|the|an?|is|are))$")
_LONGEST_RANGE = 50
_WRAPPED_LINE = 50  # A line at least this long, with no stop at its end, runs on in the next.


@dataclass(frozen=True)
class Sentence:
    """A sentence, list item, heading or table row.

    Attributes:
        text: As it was written, without its citations.
        words: What it says, without Markdown. A table's row includes its columns' names.
        before: The white space between it and the sentence before.
        depth: How far its line is indented.
    """

    text: str
    words: str
    citations: tuple[str, ...] = ()
    role: Role = "prose"
    before: str = ""
    depth: int = 0

    @property
    def introduces(self) -> bool:
        """Whether the items after it complete it."""
        return self.role == "heading" or self.words.endswith(":")


def split_sentences(text: str) -> list[Sentence]:
    """The sentences, in order. Joining each one's `before` and `text` restores the layout."""
    sentences: list[Sentence] = []
    columns: list[str] = []
    gap = ""
    for line in _lines(text):
        bare = line.strip()
        depth = len(line) - len(line.lstrip())
        columns = columns if bare.startswith("|") else []
        if bare.startswith("|"):
            sentences.append(_row(bare, columns, gap))
        elif bare and not _CITATIONS.sub("", bare).strip(" .,"):
            sentences[-1:] = [_citing(last, bare) for last in sentences[-1:]]
        elif bare:
            sentences += _line(bare, gap + " " * depth, depth)
        gap = "\n" if bare else "\n\n" if sentences else ""
    return sentences


def _lines(text: str) -> list[str]:
    """The lines, with those joined that were only wrapped."""
    lines: list[str] = []
    for line in text.splitlines():
        if lines and _runs_on(lines[-1].strip(), line.strip()):
            lines[-1] = f"{lines[-1].rstrip()} {line.strip()}"
        else:
            lines.append(line)
    return lines


def _runs_on(line: str, following: str) -> bool:
    if line.startswith(("#", "|")) or not following[:1].isalnum() or _MARKER.match(following):
        return False
    unfinished = len(line) >= _WRAPPED_LINE and line[-1].isalnum() and following[0].islower()
    return unfinished or bool(_MID_PHRASE.search(line))


def _line(line: str, before: str, depth: int) -> Iterator[Sentence]:
    marker = _MARKER.match(line)
    start = marker.end() if marker else 0
    role: Role = "prose"
    if (marker and marker["heading"]) or (not marker and _BOLD_LINE.fullmatch(line)):
        role = "heading"
    elif marker:
        role = "item"
    for number, piece in enumerate(_pieces(line[start:])):
        text = _CITATIONS.sub("", piece).strip()
        words = _plain(text)
        yield Sentence(
            text if number else line[:start] + text,
            words,
            _cited(piece),
            role if re.search(r"\w", words) and not line.startswith("```") else "layout",
            " " if number else before,
            depth,
        )


def _pieces(line: str) -> Iterator[str]:
    start = 0
    for end in _END.finditer(line):
        word = re.search(r"[\w.]*$", line[max(start, end.start() - 12) : end.start()])
        last = word[0] if word else ""
        # "E. coli" and "e.g. FBN1" go on, while "vitamin D. It" does not.
        initial = len(last) == 1 and line[end.end() :].lstrip()[:1].islower()
        if not initial and last.lower() not in word_list("abbreviations"):
            yield line[start : end.end()]
            start = end.end()
    if line[start:].strip():
        yield line[start:]


def _row(line: str, columns: list[str], before: str) -> Sentence:
    """A table's row. The first row of a table fills `columns`."""
    text = _CITATIONS.sub("", line)
    cells = [_plain(cell) for cell in text.strip("|").split("|")]
    if not columns or not re.search(r"\w", text):
        columns += [] if columns else cells
        return Sentence(text, "", role="layout", before=before)
    names = [*columns[1:], *[""] * len(cells)]
    rest = [f"{name}: {cell}" for name, cell in zip(names, cells[1:], strict=False) if cell]
    return Sentence(text, f"{cells[0]} {', and '.join(rest)}", _cited(line), "item", before)


def _citing(sentence: Sentence, line: str) -> Sentence:
    return replace(sentence, citations=sentence.citations + _cited(line))


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", _LINK.sub(r"\1 (\2)", text)).replace("’", "'").split())


def _cited(text: str) -> tuple[str, ...]:
    ids: list[str] = []
    for citation in _CITATION.finditer(text):
        for ranged, letter, digits in re.findall(
            r"([–-]|TO)?\s*([PT]?)\s?(\d+)", citation[0].upper()
        ):
            first = int(ids[-1][1:]) + 1 if ranged and ids else int(digits)
            numbers = range(first, int(digits) + 1)[-_LONGEST_RANGE:]
            ids += [f"{letter or 'P'}{number}" for number in numbers]
    return tuple(dict.fromkeys(ids))
