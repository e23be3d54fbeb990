"""Hiding the sections of a note that say what the patient was thought to have."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from kgrag.core.settings import shipped_yaml

_OPENINGS = (
    r"^(?P<line>[ \t#*=_>•-]*+(?:\d{1,2}[.)][ \t]*+)?)",  # A line, after any ornament or number.
    r"(?<=[.;!?][ \t])|(?<=[。；])",  # A sentence.
    r"(?<=[ \t]{2})|\b(?=(?-i:[A-Z]{4}))",  # Where line breaks were lost: a gap, or capitals.
)
_COLON = r"[ \t*_]*+(?:\([^()\n]{0,30}\)[ \t*_]*+)?[:：]"
_REST_OF_LINE = r"[ \t]++[-–—][ \t]|[ \t*_=#-]*+\r?$"


class Masked(NamedTuple):
    """A note with spaces in place of some sections, so that offsets hold, and their headings."""

    text: str
    headings: tuple[str, ...]


def mask_sections(note: str) -> Masked:
    """Hide each such section, up to the next heading that is known to begin another kind."""
    found = [*_headings().finditer(note)]
    letters = [*_letters().finditer(note)]
    if {match.lastgroup for match in letters} == {"masked", "kept"}:
        found = sorted(found + letters, key=lambda match: match.start())
    parts, headings = [note[: found[0].start()] if found else note], []
    for match, following in zip(found, [*found[1:], None], strict=False):
        section = note[match.start() : following.start() if following else None]
        if match["masked"]:
            headings.append(" ".join(match["masked"].split()))
            section = re.sub(r"\S", " ", section)
        parts.append(section)
    return Masked("".join(parts), tuple(dict.fromkeys(headings)))


@cache
def _headings() -> re.Pattern[str]:
    """A heading ends in a colon. One that opens a line may have a dash, or the line to itself."""
    sections = shipped_yaml("cohorts.yaml")["sections"]
    names = "|".join(f"(?P<{kind}>{'|'.join(sections[kind])})" for kind in ("masked", "kept"))
    spaced = re.sub(r" (\??)", lambda gap: r"[ \t]*" if gap[1] else r"[ \t]+", names)
    ending = f"{_COLON}|(?(line)(?:{_REST_OF_LINE})|(?!))"
    pattern = f"(?=^|\\S)(?:{'|'.join(_OPENINGS)})(?:{spaced})(?:{ending})"
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


@cache
def _letters() -> re.Pattern[str]:
    sections = shipped_yaml("cohorts.yaml")["sections"]
    masked, kept = ("|".join(sections[f"{kind}_letters"]) for kind in ("masked", "kept"))
    # "P: 88" is a pulse.
    return re.compile(
        rf"^[ \t]*(?:(?P<masked>{masked})|(?P<kept>{kept}))[ \t]*:(?![ \t]*\d{{2,3}}(?![\w-]| y))",
        re.MULTILINE,
    )
