"""The terms by which texts are compared: stems, without stop words."""

from __future__ import annotations

import re
import threading
from functools import cache, lru_cache

import Stemmer

from kgrag.core.settings import shipped_yaml
from kgrag.link.language import fold

# Scripts written without spaces: each character is a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|[{_UNSPACED}]")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii")
_ARABIC = {numeral: str(value) for value, numeral in enumerate(_NUMERALS, 1)}
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMING = threading.Lock()  # A stemmer keeps its state between calls.


@cache
def listed_words(name: str) -> frozenset[str]:
    """One of the lists of words in `ontologies/text.yaml`."""
    return frozenset(shipped_yaml("text.yaml")[name].split())


def words(text: str) -> list[str]:
    """The words, in lower case and without accents."""
    return _WORD.findall(fold(text))


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The term that a word shares with its inflections."""
    with _STEMMING:
        return str(_STEMMER.stemWord(word))


def terms(text: str) -> list[str]:
    """The text's terms, with repeats."""
    stop_words = listed_words("stop_words")
    return [stem(word) for word in words(text) if word not in stop_words] + designations(text)


def designations(text: str) -> list[str]:
    """Terms such as "vitamin a" and "type 2", whose second half is no term by itself."""
    found = _designation().findall(fold(text))
    return [f"{word} {_ARABIC.get(mark, mark)}" for word, mark in found]


@cache
def _designation() -> re.Pattern[str]:
    leading = "|".join(sorted(listed_words("designated")))
    return re.compile(rf"\b({leading})[ -]([ivx]{{1,4}}|[a-z]?\d{{1,2}}[a-z]?|[a-z])\b")
