"""Abbreviations that a text defines, either way round, and the text with them written out."""

from __future__ import annotations

import bisect
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kgrag.text.sentences import Extent

_SHORT = r"[A-Za-z0-9][A-Za-z0-9/+-]{1,9}(?: [IVX\d]{1,3})?"
_SHORT_IN_BRACKETS = re.compile(rf"[(\[]\s*({_SHORT})\s*(?:[;,][^()]{{0,60}})?[)\]]")
_LONG_IN_BRACKETS = re.compile(r"(?<![\w-])([A-Za-z][\w-]{1,9})\s?\(([^()]{6,90})\)")
_CLAUSE_END = re.compile(r"[.;:!?]\s|[()\[\]]")
_LOOK_BACK = 160
# "dehydrogenase (G6PD) deficiency" is one name, with the abbreviation in its way.
_NAME_GOES_ON = re.compile(r"[\s-]+(deficien|syndrome|disease|type\b)", re.IGNORECASE)


def definitions(text: str) -> dict[str, str]:
    """The long form of each short one, by the method of Schwartz and Hearst (2003)."""
    return dict(reversed(list(_definitions(text))))


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    for found in _SHORT_IN_BRACKETS.finditer(text):
        clause = _CLAUSE_END.split(text[max(0, found.start() - _LOOK_BACK) : found.start()])[-1]
        if long_form := _long_form(found[1], clause):
            yield found[1], long_form
    for found in _LONG_IN_BRACKETS.finditer(text):
        inside = " ".join(re.split("[;,]", found[2])[0].split())
        if _long_form(found[1], inside) == inside:
            yield found[1], inside


def _long_form(short: str, clause: str) -> str | None:
    """The end of the clause that holds the short form's letters in order, the first at a word."""
    letters = [letter.lower() for letter in short if letter.isalnum()]
    if not any(map(str.isupper, short[1:] if len(short) > 2 else short)):
        return None
    words = clause.split()[-min(len(letters) + 5, 2 * len(letters)) :]
    phrase = " ".join(words)
    parts = list(re.finditer(r"[^\s-]+", phrase))[-len(letters) :]
    # Initials may come in any order: "myotonic dystrophy (DM)".
    if sorted(part[0][0].lower() for part in parts) == sorted(letters) and len(letters) > 1:
        return phrase[parts[0].start() :]
    at = len(phrase)
    for number, letter in reversed(list(enumerate(letters))):
        at -= 1
        while at >= 0 and (
            phrase[at].lower() != letter or (number == 0 and at > 0 and phrase[at - 1].isalnum())
        ):
            at -= 1
        if at < 0:
            return None
    long_form = phrase[phrase.rfind(" ", 0, at) + 1 :]
    return long_form if len(long_form) > len(short) + 2 and short not in long_form.split() else None


class Expansion:
    """A text with its abbreviations written out, and the way back to the original's offsets.

    Args:
        usual: The start, end and long form of shorthand, for where the text defines none.
    """

    def __init__(
        self,
        original: str,
        long_forms: Mapping[str, str],
        usual: Iterable[tuple[int, int, str]] = (),
    ) -> None:
        defined = list(_uses(original, long_forms))
        self.defined = {(start, end) for start, end, _ in defined}
        """The extents of those that the text itself defines."""
        self.short_forms: dict[Extent, str] = {}
        """The original's extent of each abbreviation that was replaced, with its long form."""
        self._starts: list[int] = []
        self._replaced: list[tuple[int, int, int]] = []
        parts, done, length = [], 0, 0
        for start, end, long_form in sorted([*defined, *usual], key=lambda use: use[0]):
            if start < done:
                continue
            length += start - done
            parts += [original[done:start], long_form]
            self._starts.append(length)
            length, done = length + len(long_form), end
            self._replaced.append((length, start, end))
            self.short_forms[start, end] = long_form
        self.text = "".join(parts) + original[done:]

    def is_whole(self, words: Sequence[Extent]) -> bool:
        """Whether words of the expanded text include most of each long form that they touch."""
        return all(
            count > len(re.findall(r"[^\W_]{3,}", self.short_forms.get(extent, ""))) // 2
            for extent, count in Counter(self.original(*word) for word in words).items()
        )

    def extends_head(self, words: Sequence[Extent]) -> bool:
        """Whether words of the expanded text join the last word of a long form to other words.

        "Tearing CP" is a tearing pain, but "TIA or stroke" is not an ischemic stroke.
        """
        heads = {(start, end): new_end for new_end, start, end in self._replaced}
        ends, extents = {end for _, end in words}, {self.original(*word) for word in words}
        return len(extents) > 1 and all(heads[one] in ends for one in extents & heads.keys())

    def original(self, start: int, end: int) -> Extent:
        """Where a word was. One of a long form lies on the whole of its abbreviation."""
        at = bisect.bisect_right(self._starts, start) - 1
        if at < 0:
            return start, end
        new_end, old_start, old_end = self._replaced[at]
        if start < new_end:
            return old_start, old_end
        return start - new_end + old_end, end - new_end + old_end


def _uses(text: str, long_forms: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
    if not long_forms:
        return
    done = 0
    for found in re.finditer(r"[^\W_]+", text):
        start = found.start()
        if start < done or found[0].islower():
            continue
        whole = re.match(_SHORT, text[start : start + 14])
        ends = [m.end() for m in re.finditer(r"[^\W_]+\+?", whole[0])] if whole else []
        for written in (text[start : start + end] for end in reversed(ends)):
            long_form = long_forms.get(written) or long_forms.get(written.removesuffix("s"))
            end = start + len(written)
            if long_form and not text[end : end + 1].isalnum():
                in_the_way = text[start - 1 : start] + text[end : end + 1] == "()"
                if in_the_way and _NAME_GOES_ON.match(text, end + 1):
                    start, end, long_form = start - 1, end + 1, ""
                yield start, end, long_form
                done = end
                break
