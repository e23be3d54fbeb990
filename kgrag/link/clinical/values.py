"""Whether a written value is low, high or normal."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_NUMBER = r"\d{1,3}(?:[,\u202f\u2009]\d{3})+(?![\d,])|\d{1,15}(?:[.·]\d{1,15}|,\d{1,2}(?!\d))?"
_VALUE = re.compile(rf"(?:\d{{1,3}}(?: 000)+\b|{_NUMBER})")
_RANGE = re.compile(
    rf"(?:(?P<low>{_NUMBER})\s*[^\s\d()]{{0,8}}?\s*(?:[-–—−]|to)\s*(?P<high>{_NUMBER})"
    rf"|(?:[<≤]=?|up to|less than)\s*(?P<below>{_NUMBER})|[>≥]=?\s*(?P<above>{_NUMBER}))"
)
_REFERENCE = re.compile(
    r"(?i)[^(\[;,]{0,16}?(?:[(\[]|[;,]\s*(?=normal|ref|n\b|nr\b|nv\b))([^)\]]{1,70})"
)
_FLAG = re.compile(
    r"\s*(?:(?P<high>H|(?i:high|elevated|raised)|↑)|(?P<low>L|(?i:low)|↓)|(?P<normal>(?i:normal)))\s*$"
)
_CENTILE = re.compile(
    r"(?i)(\d{1,15}(?:\.\d{1,15})?)\s*(?:st|nd|rd|th)?[\s-]*(?:(?:per)?centile|%\s?(?:ile|tile)|%|pc\b)|\bp(\d\d?)\b"
)
_DEVIATIONS = re.compile(
    r"(?i)([-−–+]?)\s?(\d{1,15}(?:\.\d{1,15})?)\s*(?:s\.?ds?\b|standard deviations?)"
    r"|\b(?:z(?:[\s-]score)?|sds?)\s*(?:of|[=:])?\s*([-−–+]?)\s?(\d{1,15}(?:\.\d{1,15})?)"
)
_LONGEST_UNIT = 24
_OUTER_CENTILE = 3
_OUTER_DEVIATIONS = 2
# A value without a unit that is this many times beyond the range is in some other unit.
_PLAUSIBLE_WITHOUT_UNIT = {"narrow": 1.6, "wide": 5}
_NARROW_RANGE = 1.15


class Measurement(NamedTuple):
    """A measure's `level` (low, high or normal), the words that give it, and why."""

    level: str
    start: int
    end: int
    reason: str
    denied: bool = False


def _number(written: str) -> float:
    plain = re.sub(r"[,\s](?=\d{3}\b)", "", written)
    return float(re.sub("[,·]", ".", plain))


def _level(value: float, low: float, high: float) -> str:
    return "low" if value < low else "high" if value > high else "normal"


class ValueReader:
    """Reads values by the `units` and `words` of a language's `measurements.yaml`."""

    def __init__(
        self, units: Mapping[str, Mapping[str, str]], words: Mapping[str, Sequence[str]]
    ) -> None:
        self._units = [
            (unit, re.compile(pattern), float(factor))
            for unit, spellings in units.items()
            for pattern, factor in spellings.items()
        ]
        self._below, self._above = (
            re.compile(rf"(?i)[{signs}]|\b(?:{'|'.join(_alternatives(words[side]))})\b")
            for side, signs in (("below", "<≤"), ("above", ">≥"))
        )

    def laboratory(
        self, text: str, start: int, ranges: Mapping[str, Sequence[str]]
    ) -> Measurement | None:
        """The value at an offset, judged by the text's own range if it gives one."""
        written = _VALUE.match(text, start)
        if written is None:
            return None
        value = _number(written[0])
        unit, factor, end = self._unit(text, written.end())
        if own := _own_judgement(text, end, value):
            return Measurement(own[0], start, end, own[1])
        if unit == "bare" and re.match(
            r"[\s-]*(?!(?:and|on|at|with|in)\b)[a-zµμ]|/\d+/", text[end : end + 8]
        ):
            return None
        if unit not in ranges:
            return None
        low, high = map(float, ranges[unit])
        if unit == "bare" and low and not _plausible(value, low, high):
            return None
        level = _level(value * factor, low, high)
        bound = text[max(0, start - 2) : start]
        if ("<" in bound and level == "high") or (">" in bound and level == "low"):
            return None
        shown = "" if unit == "bare" else f" {unit}"
        limits = {
            "low": f"below {low:g}",
            "high": f"above {high:g}",
            "normal": "in the usual range",
        }
        return Measurement(level, start, end, f"{value * factor:g}{shown} is {limits[level]}")

    def _unit(self, text: str, start: int) -> tuple[str, float, int]:
        """The unit after a number, what to multiply the number by, and where the unit ends."""
        window = text[start : start + _LONGEST_UNIT]
        ends = [found.end() for found in re.finditer(r"[^\W_]+|[%\]]", window)]
        for end in reversed(ends):
            plain = unicodedata.normalize("NFKC", window[:end].replace("º", "°")).lower()
            plain = re.sub(r"\s", "", plain).replace("μ", "u").replace("×", "x")
            for unit, pattern, factor in self._units:
                if pattern.fullmatch(plain):
                    return unit, factor, start + end
        diastolic = re.match(r"/\d+", window)
        return "bare", 1.0, start + (diastolic.end() if diastolic else 0)

    def growth(self, text: str, start: int, stop: int) -> Measurement | None:
        """The first centile or number of standard deviations between two offsets.

        Its level is "open" where it could be normal or not.
        """
        found = [m for p in (_CENTILE, _DEVIATIONS) if (m := p.search(text, start, stop))]
        if not found:
            return None
        first = min(found, key=lambda match: match.start())
        before = text[max(start, first.start() - 20) : first.start()]
        below, above = bool(self._below.search(before)), bool(self._above.search(before))
        if first.re is _CENTILE:
            if first[0].endswith("%") and not (below or above or "(" in before):
                return None
            level = _centile_level(float(first[1] or first[2]), below, above)
        else:
            sign, amount = (first[1], first[2]) if first[2] else (first[3], first[4])
            after = text[first.end() : min(stop, first.end() + 10)]
            negative = sign not in ("", "+") or bool(self._below.search(after))
            size = float(amount) + 0.01 * (below or above)
            level = _level(-size if negative else size, -_OUTER_DEVIATIONS, _OUTER_DEVIATIONS)
        level = level or "open"
        end = first.end() + (
            "(" in text[start : first.start()] and text.startswith(")", first.end())
        )
        return Measurement(level, start, end, f"{' '.join(first[0].split())} is {level}")


def _alternatives(phrases: Sequence[str]) -> list[str]:
    return [r"\s+".join(f"(?:{word})" for word in phrase.split()) for phrase in phrases]


def _plausible(value: float, low: float, high: float) -> bool:
    narrow = high < _NARROW_RANGE * low
    times = _PLAUSIBLE_WITHOUT_UNIT["narrow" if narrow else "wide"]
    return value <= high * (times if not narrow else _NARROW_RANGE + 0.1) and (
        not narrow or value >= low / times
    )


def _centile_level(centile: float, below: bool, above: bool) -> str | None:
    """None where "below the 10th" leaves it open."""
    if centile < _OUTER_CENTILE or (centile == _OUTER_CENTILE and below):
        return None if above else "low"
    if centile > 100 - _OUTER_CENTILE or (centile == 100 - _OUTER_CENTILE and above):
        return None if below else "high"
    borderline = centile in (_OUTER_CENTILE, 100 - _OUTER_CENTILE)
    return None if below or above or borderline else "normal"


def _own_judgement(text: str, end: int, value: float) -> tuple[str, str] | None:
    """The level by a flag or a reference range that follows the value, and the reason."""
    reference = _REFERENCE.match(text, end)
    if reference is None or re.search(r"\d\s*$|[.]\s", text[end : reference.start(1) - 1]):
        return None
    if flag := _FLAG.match(reference[1]):
        return str(flag.lastgroup), f"flagged {flag.lastgroup}"
    limits = _RANGE.search(reference[1])
    if limits is None or re.search(
        r"(?i)\b(fig|table|day|week|month|year)", reference[1][: limits.start()]
    ):
        return None
    low = _number(limits["low"] or limits["above"] or "0")
    high = _number(bound) if (bound := limits["high"] or limits["below"]) else float("inf")
    if low > high:
        return None
    level = _level(value, low, high)
    return level, f"{value:g} is {level} by the note's range, {limits[0]}"
