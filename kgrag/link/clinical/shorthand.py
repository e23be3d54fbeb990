"""Clinicians' shorthand, and the sense that its context gives it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypedDict

from kgrag.text.language import Language

_RUN = re.compile(r"[^\W_]+(?:[/&+][^\W_]+){0,8}")
_PART = re.compile(r"[^\W_]+")
# Between words, as in "cough+fever" and "CP + SOB", and not in "Na+K".
_PLUS = re.compile(
    r"(?<=[a-z]{3})\+(?=[a-z]{3})|(?<=\b[DNVdnv])\+(?=[DVdv]\b)|(?<=[A-Za-z] )\+(?= [A-Za-z]{2})"
)
_POSITIVE = re.compile(r"\+ve\b")
_SIGN = re.compile(r"(?<![\w+])\+(?=[^\W\d]{3})")
_NAME_GOES_ON = r"(?:['’]s?)?[\s-]*(?:sign|test|maneuver|syndrome|disease|phenomenon)"
_NEAR = 80
_BESIDE = 30


class SenseRule(TypedDict, total=False):
    """One sense of an abbreviation. The file's comments explain each key."""

    means: str
    before: str
    after: str
    near: str


class ShorthandRules(TypedDict, total=False):
    """The shape of `shorthand.yaml`."""

    plain: dict[str, str]
    senses: dict[str, list[SenseRule]]
    signs: list[str]
    other: list[str]


class Use(NamedTuple):
    """Shorthand in a text. With an empty `long_form`, it is to be left unlinked."""

    start: int
    end: int
    long_form: str


@cache
def _senses(language: Language) -> dict[str, list[SenseRule]]:
    rules: ShorthandRules = language.data("shorthand")
    plain = {short: [SenseRule(means=long)] for short, long in rules.get("plain", {}).items()}
    for name in rules.get("signs", ()):
        named = SenseRule(after=_NAME_GOES_ON, means=name)
        plain[name.lower()] = [named, SenseRule(means=f"{name} sign")]
    return {short: [] for short in rules.get("other", ())} | plain | rules.get("senses", {})


def shorthand(text: str, language: Language) -> Iterator[Use]:
    """The uses of shorthand."""
    senses = _senses(language)
    if "+" in senses:
        for sign, pattern in ("+", _PLUS), ("+ve", _POSITIVE):
            yield from (
                Use(*one.span(), senses[sign][0]["means"]) for one in pattern.finditer(text)
            )
        yield from (Use(*sign.span(), "+ ") for sign in _SIGN.finditer(text))
    for run in _RUN.finditer(text):
        if run[0].islower() and run[0].isalpha() and run[0] not in senses:
            continue
        known = run[0] in senses or run[0].lower() in senses or run[0].isalnum()
        for found in [run] if known else _PART.finditer(text, *run.span()):
            written = found[0]
            spellings = written, written.lower(), written[:-1] if _is_plural(written) else ""
            keys = (key for one in spellings for key in (one, one.lower()) if key in senses)
            # Of a pair of letters, one in a compound is likely part of a name: "HLA-DM".
            if (key := next(keys, None)) is None or _is_compound(text, found):
                continue
            long_form = next((s["means"] for s in senses[key] if _fits(s, text, found)), "")
            if "," in long_form:
                parts = _PART.finditer(text, *found.span())
                yield from (
                    Use(*p.span(), item)
                    for p, item in zip(parts, long_form.split(", "), strict=True)
                )
            elif long_form.lower() != written.lower():
                yield Use(found.start(), found.end(), long_form)


def _is_plural(written: str) -> bool:
    return len(written) > 2 and written[-1] == "s" and written[:-1].isupper()


def _is_compound(text: str, found: re.Match[str]) -> bool:
    before = text[max(0, found.start() - 2) : found.start()]
    return found[0].isupper() and before[-1:] == "-" and before[:1].isupper()


def _fits(sense: SenseRule, text: str, found: re.Match[str]) -> bool:
    start, end = found.span()
    tests = (
        ("before", r"(?:{})\Z", text[max(0, start - _BESIDE) : start]),
        ("after", r"\A(?:{})", text[end : end + _BESIDE]),
        ("near", "{}", text[max(0, start - _NEAR) : end + _NEAR]),
    )
    return all(
        re.search(form.format(pattern), window, re.IGNORECASE)
        for key, form, window in tests
        if (pattern := sense.get(key))
    )
