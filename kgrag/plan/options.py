"""Find the options that a multiple-choice question carries in its own text."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import ascii_lowercase

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]
_LABELS = ([str(number) for number in range(1, 27)], list(ascii_lowercase), _ROMAN)
_LABEL_FORMS = (r"\({}\)\s*", r"\[{}\]\s*", r"{}\)\s*", r"{}\.\s+", r"{}\s?[:-]\s+")
_HEADING = re.compile(
    r"[\s,]*(?:\b(?:the |your )?(?:given list|options|choices|candidates|answers|list)"
    r"(?: is| are)?|\b(?:choose|pick|select) (?:from|among|between|one))\s*:?\s*$",
    re.I,
)
_INTRODUCTION = re.compile(r"[:?]\s|\s[-–—]+\s|\b(?:choose|pick) (?:from|among|between)\s", re.I)
_ASIDE = re.compile(r"(?:\s[-–]+\s|—)([^—?]+?)(?:\s[-–]+\s|—)")
_OFFERED = re.compile(r"\b(?:following|these|list|options?|choices?|choose|pick)\b", re.I)
_SEPARATOR = re.compile(r"\s*(?:[;,|]\s*(?:or\s+|and\s+)?|\s+or\s+|\s/\s|\n)\s*", re.I)


def split_options(text: str, is_name: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The question without its options, and the options: labelled ones, or a list at its end."""
    stem, options = _labelled(text) or _listed(text, is_name) or (text, [])
    return (_HEADING.sub("", stem) if options else stem), options


def _labelled(text: str) -> tuple[str, list[str]] | None:
    """Options after "1.", "2." or "(a)", "(b)". The longest run of labels wins."""
    runs = (_run(text, labels, form) for labels in _LABELS for form in _LABEL_FORMS)
    run = max(runs, key=len)
    if len(run) < 2 or not text[: run[0].start()].strip():
        return None
    ends = [found.start() for found in run[1:]] + [len(text)]
    options = [_trimmed(text[found.end() : end]) for found, end in zip(run, ends, strict=True)]
    return text[: run[0].start()], options


def _run(text: str, labels: list[str], form: str) -> list[re.Match[str]]:
    """Each label in turn. A name may end in "1.", so the first is the last before the second."""
    run: list[re.Match[str]] = []
    for label in labels:
        pattern = re.compile(r"(?<![^\s,;:?])" + form.format(label), re.I)
        if not (found := pattern.search(text, run[-1].end() if run else 0)):
            break
        if len(run) == 1:
            first = re.compile(run[0].re.pattern, re.I)
            run[0] = list(first.finditer(text, 0, found.start()))[-1]
        run.append(found)
    return run


def _trimmed(option: str) -> str:
    return re.sub(r"(?:[\s,;]+or)?[\s,;.?]*$", "", option.strip())


def _listed(text: str, is_name: Callable[[str], bool]) -> tuple[str, list[str]] | None:
    """Names between dashes, or at the end: "Which binds ABL1: imatinib or aspirin?"."""
    cuts = [(text[: f.start()] + " " + text[f.end() :], f[1]) for f in _ASIDE.finditer(text)]
    cuts += [(text[: f.end()], text[f.end() :]) for f in _INTRODUCTION.finditer(text)][::-1]
    for stem, rest in cuts:
        tail = _trimmed(rest)
        options = _SEPARATOR.split(tail)
        offered = _OFFERED.search(stem) or re.search(r"\bor\b", tail)
        if len(options) > 1 and offered and 2 * sum(map(is_name, options)) >= len(options):
            return stem, options
    return None
