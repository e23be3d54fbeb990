"""Answers as forms and templates give them: tick boxes, "Y" and "N", plus and minus signs."""

from __future__ import annotations

import bisect
import re
from typing import NamedTuple

from kgrag.core.mention import Status
from kgrag.link.note import Note

_BOX = re.compile(r"(?P<empty>\[[ _]{0,2}\]|\( \)|[☐□])|\[ ?[xX✓✔√] ?\]|\([xX✓✔]\)|[☑☒■✓✔]")
_YES, _NO = r"(?i:yes|y)", r"(?i:no|n)"
_CHOICE = re.compile(rf"[ \t]*(?:(?P<present>{_YES})|(?P<absent>{_NO}))\b(?![ \t]+[a-z])")
_ASKED = rf"[ \t:?(\[-]*{_YES} ?/ ?{_NO}\b[)\]]?"
_ENDS = r"(?=[ \t]*(?:$|[\r\n,;.|)]))"
_ANSWER = re.compile(
    rf"(?P<hypothetical>{_ASKED})?(?:[ \t:=?(–-]*?(?:"
    rf"(?P<present>(?:{_YES}|\+{{1,3}}(?:ve)?){_ENDS}|Y\b(?!/))"
    rf"|(?P<absent>(?:(?i:no)|[✗✘]|(?<=[ (])[-−]){_ENDS}(?!\s*[\r\n][ \t]*[-*•])|N\b(?![/&+-]))))?"
)
_SIGNS: dict[Status, re.Pattern[str]] = {
    "absent": re.compile(r"(\([-−–]\)|\[-\]|[✗✘∅]|(?<!\S)°)\s*$"),
    "uncertain": re.compile(r"(?:^|\s|\()(\?+) ?$"),
}
_MINUS = re.compile(r"(?:^|\s)([-−]) ?$")
# In characters: how far a box may lie from its item.
_REACH = 25
_NEAR = 12


class _Box(NamedTuple):
    start: int
    end: int
    ticked: bool
    leads: bool
    """Whether the boxes of its line come before their items."""


class Form:
    """The marks in one note."""

    def __init__(self, note: Note) -> None:
        self._note, self._text = note, note.text
        self._boxes: list[_Box] = []
        leads, done = True, 0
        for box in _BOX.finditer(note.text):
            before = note.text[done : box.start()]
            if not self._boxes or "\n" in before:
                label = before.rpartition("\n")[2].strip(" \t-*•")
                following = note.text[box.end() : box.end() + _REACH].partition("\n")[0]
                leads = not label or (label[-1] in ":." and bool(following.strip()))
            self._boxes.append(_Box(box.start(), box.end(), not box["empty"], leads))
            done = box.end()

    def answer(self, first: int, last: int) -> tuple[Status, str] | None:
        """What a mark says of the mention with these first and last words, and the mark."""
        words = self._note.words
        return (
            self._boxed(words[first].start, words[last].end)
            or self._answered(words[last].end)
            or self._signed(first)
        )

    def _boxed(self, start: int, end: int) -> tuple[Status, str] | None:
        at = bisect.bisect_left(self._boxes, (end,))
        following = [b for b in self._boxes[at : at + 2] if self._is_beside(end, b.start)]
        if following and _CHOICE.match(self._text, following[0].end):
            # "Fever: [ ] yes [x] no".
            ticked = (_CHOICE.match(self._text, box.end) for box in following if box.ticked)
            choice = next(filter(None, ticked), None)
            if choice is None:
                return "hypothetical", self._text[following[0].start : following[0].end]
            return "present" if choice["present"] else "absent", choice[0].strip()
        before = [b for b in self._boxes[max(0, at - 1) : at] if self._is_beside(b.end, start)]
        for box in [b for b in before if b.leads] or [b for b in following[:1] if not b.leads]:
            return "present" if box.ticked else "absent", self._text[box.start : box.end]
        return None

    def _is_beside(self, end: int, start: int) -> bool:
        return start - end <= _REACH and not re.search(r"[\n.]", self._text[end:start])

    def _answered(self, end: int) -> tuple[Status, str] | None:
        found = _ANSWER.match(self._text, end, end + _REACH)
        statuses: tuple[Status, ...] = ("present", "absent", "hypothetical")
        return next(
            ((s, found[s].strip(" :?([-") or found[s]) for s in statuses if found and found[s]),
            None,
        )

    def _signed(self, first: int) -> tuple[Status, str] | None:
        note = self._note
        gap = note.words[first].gap
        for status, pattern in _SIGNS.items():
            if sign := pattern.search(gap[-_NEAR:]):
                return status, sign[1]
        if first and note.lemmas[first - 1] == "+" and note.words[first - 1].gap and len(gap) < 2:
            opens = note.is_parted(first - 1) or note.sentence(first).start == first - 1
            return ("present", "+") if opens or not gap else None
        # A minus is a bullet or a dash, unless a plus stands before some other item.
        sentence = note.sentence(first)
        near = range(max(sentence.start, first - _NEAR), min(sentence.stop - 1, first + _NEAR))
        signed = any(
            note.lemmas[at] == "+"
            and note.words[at].gap[-1:] in " "
            and note.lemmas[at + 1] != "ve"
            and (not note.words[at + 1].gap or note.is_parted(at) or at == sentence.start)
            for at in near
        )
        minus = _MINUS.search(gap[-_NEAR:]) if signed and "\n" not in gap else None
        return ("absent", minus[1]) if minus else None
