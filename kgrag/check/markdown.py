"""A text as sentences, each with its citations and its place in the Markdown, and back again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from kgrag.core.claim import Claim
from kgrag.statements.discourse import Role, Segment
from kgrag.statements.vocabulary import word_list
from kgrag.text.sentences import sentence_ends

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
_AFTER_A_STOP = re.compile(rf"(?:{_CITATION.pattern})+\.?", re.IGNORECASE)
_MARKER = re.compile(r"\s*(?:>\s*)*(?:(?P<heading>#{1,6})|(?P<item>[-*+•–]|\d{1,3}[.)]))(?:\s+|$)")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_.]+\1:?")
_LINK = re.compile(r"\[([^\]]+)\]\((https?://[^)\s]+)\)")
_EMPHASIS = re.compile(r"[*`“”\"]+|(?<!\w)_+|_+(?!\w)|^>+|</?(?:b|i|em|strong|br)>")
_STOPS, _CLOSERS = tuple(".!?。！？"), "\"'”’)*_"
_LONGEST_RANGE = 50
_WRAPPED_LINE = 50  # A line at least this long, with no stop at its end, runs on in the next.


def split_sentences(text: str) -> list[Segment]:
    """The sentences, in order. Joining each one's `before` and `text` restores the layout."""
    sentences: list[Segment] = []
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
    return unfinished or line.endswith(",") or line.rpartition(" ")[2] in word_list("mid_phrase")


def _line(line: str, before: str, depth: int) -> Iterator[Segment]:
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
        yield Segment(
            text if number else line[:start] + text,
            words,
            _cited(piece),
            role if re.search(r"\w", words) and not line.startswith("```") else "layout",
            " " if number else before,
            depth,
        )


def _pieces(line: str) -> Iterator[str]:
    """The line's sentences. A citation after a stop belongs to the sentence before it."""
    blanked = _AFTER_A_STOP.sub(
        lambda found: (
            " " * len(found[0])
            if line[: found.start()].rstrip(_CLOSERS).endswith(_STOPS)
            else found[0]
        ),
        line,
    )
    start = 0
    for stop in sentence_ends(blanked):
        cited = _AFTER_A_STOP.match(line, stop)
        if (end := cited.end() if cited else stop) > start:
            yield line[start:end]
            start = end
    if line[start:].strip():
        yield line[start:]


def _row(line: str, columns: list[str], before: str) -> Segment:
    """A table's row. The first row of a table fills `columns`."""
    text = _CITATIONS.sub("", line)
    cells = [_plain(cell) for cell in text.strip("|").split("|")]
    if not columns or not re.search(r"\w", text):
        columns += [] if columns else cells
        return Segment(text, "", role="layout", before=before)
    names = [*columns[1:], *("" for _ in cells)]
    rest = [f"{name}: {cell}" for name, cell in zip(names, cells[1:], strict=False) if cell]
    return Segment(text, f"{cells[0]} {', and '.join(rest)}", _cited(line), "item", before)


def _citing(sentence: Segment, line: str) -> Segment:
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


class Transcript:
    """Collects checked sentences. With `strict`, it keeps only the supported ones.

    Attributes:
        claims: One for each sentence that is kept. Headings and the like are in `text` alone.
        text: The sentences with their corrected citations, and a mark on each that failed.
    """

    def __init__(self, *, strict: bool) -> None:
        self._strict = strict
        self._waiting: list[tuple[Segment, Claim]] = []
        self._removed = 0
        self._gap = ""
        self.claims: list[Claim] = []
        self.text = ""

    def add(self, sentence: Segment, claim: Claim) -> list[Claim]:
        """Take the next sentence, and return what can now be shown."""
        framing = claim.status == "uncited" and (sentence.introduces or sentence.role == "layout")
        shown = [(sentence, claim)]
        if self._strict and framing:
            # A heading stays only if something under it does.
            kept = [each for each in self._waiting if not sentence.introduces]
            self._waiting, shown = [*kept, *shown], []
        elif self._strict and claim.status != "supported":
            self._removed += claim.failed
            self._gap = max(self._gap, sentence.before, key=lambda gap: gap.count("\n"))
            shown = []
        else:
            shown, self._waiting = [*self._waiting, *shown], []
            self.claims += [] if framing else [claim]
        for each, checked in shown:
            gap = max(each.before, self._gap, key=lambda gap: gap.count("\n"))
            self.text += (gap if self.text else "") + checked.marked()
            self._gap = ""
        return [checked for _, checked in shown]

    @property
    def warnings(self) -> tuple[str, ...]:
        """How many sentences were removed, if any."""
        if not self._removed:
            return ()
        removed = "1 sentence was" if self._removed == 1 else f"{self._removed} sentences were"
        return (f"{removed} removed for lack of support.",)
