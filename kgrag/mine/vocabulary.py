"""`ontologies/literature.yaml`, in the forms that reading needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from kgrag.core.settings import shipped_yaml

Words = tuple[str, ...]

# A prefix stays with its word, however it is hyphenated. "didn't" is "did" and "not".
WORD = re.compile(
    r"(?i:(?:up|down|over|under|co)[-‐](?=regulat|express|occur))?"
    r"(?:\d+(?:[.,]\d+)+|[^\W_]+?(?=n['’]t\b)|n['’]t\b|[^\W_]+)(?:['’]s\b)?|[^\w\s\-‐–*]"
)
_CONTRACTED = {"n't": "not", "n’t": "not", "ca": "can", "wo": "will"}


def normal(written: str) -> str:
    """A word as it is compared."""
    word = re.sub(r"[-‐]|['’]s$", "", written.lower())
    return _CONTRACTED.get(word, word)


def split(phrase: str) -> Words:
    """A phrase's words, as they are compared."""
    return tuple(map(normal, WORD.findall(phrase)))


def listed(text: str) -> list[str]:
    """The items of one of the file's lists."""
    return [item.strip() for item in text.split(", ") if item.strip()]


class Phrases:
    """A set of words and phrases, to be found in a sentence's words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = frozenset(map(split, phrases))
        self._lengths = sorted({len(phrase) for phrase in self._phrases}, reverse=True)
        self._first = frozenset(phrase[0] for phrase in self._phrases)

    def __contains__(self, word: str) -> bool:
        return (word,) in self._phrases

    def starting(self, words: Words, at: int) -> int:
        """The length of the longest phrase that starts at a place; 0 if none does."""
        if at >= len(words) or words[at] not in self._first:
            return 0
        fitting = (n for n in self._lengths if at + n <= len(words))
        return next((n for n in fitting if words[at : at + n] in self._phrases), 0)

    def ending(self, words: Words, at: int) -> int:
        """The length of the longest phrase that ends just before a place; 0 if none does."""
        return next(
            (n for n in self._lengths if n <= at and words[at - n : at] in self._phrases), 0
        )

    def places(self, words: Words) -> Iterator[range]:
        """Where each phrase stands, without overlaps."""
        at = 0
        while at < len(words):
            if length := self.starting(words, at):
                yield range(at, at + length)
            at += length or 1


@cache
def rules() -> Mapping[str, Any]:
    """The file as it is written."""
    return dict(shipped_yaml("literature.yaml"))


@cache
def phrases(*keys: str) -> Phrases:
    """The list under these keys; empty if there is none."""
    found: Any = rules()
    for key in keys:
        found = found.get(key, {})
    return Phrases(listed(found or ""))


@cache
def word_class(*names: str) -> Phrases:
    """Some of the lists under `words`, together."""
    return Phrases(item for name in names for item in listed(rules()["words"][name]))


def inflections(phrase: Sequence[str]) -> Iterator[tuple[Words, bool]]:
    """A phrase with its first word in each form of a verb, and whether that is a past form."""
    verb, rest = phrase[0], tuple(phrase[1:])
    if verb.endswith("ed") or verb in ("seen", "found"):
        yield tuple(phrase), True
        return
    stem = verb.removesuffix("e")
    irregular = rules()["words"]["irregular"].get(verb, "").split()
    for form in (verb, plural(verb), f"{stem}ing"):
        yield (form, *rest), False
    for form in irregular or [re.sub(r"(?<=[^aeiou])y$", "i", stem) + "ed"]:
        yield (form, *rest), True


def plural(word: str) -> str:
    """A noun's plural, which is spelled as a verb's third person is."""
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"
