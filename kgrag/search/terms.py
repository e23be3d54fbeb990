"""The terms by which texts are compared: stems, without stop words."""

from __future__ import annotations

import re
from functools import cache

from kgrag.core.settings import shipped_yaml
from kgrag.text.morphology import stem
from kgrag.text.tokens import fold, index_words

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii")
_ARABIC = {numeral: str(value) for value, numeral in enumerate(_NUMERALS, 1)}


@cache
def listed_words(name: str) -> frozenset[str]:
    """One of the lists of words in `ontologies/text.yaml`."""
    return frozenset(shipped_yaml("text.yaml")[name].split())


def terms(text: str) -> list[str]:
    """The text's terms, with repeats."""
    stop_words = listed_words("stop_words")
    return [stem(word) for word in index_words(text) if word not in stop_words] + designations(text)


def designations(text: str) -> list[str]:
    """Terms such as "vitamin a" and "type 2", whose second half is no term by itself."""
    found = _designation().findall(fold(text))
    return [f"{word} {_ARABIC.get(mark, mark)}" for word, mark in found]


@cache
def _designation() -> re.Pattern[str]:
    leading = "|".join(sorted(listed_words("designated")))
    return re.compile(rf"\b({leading})[ -]([ivx]{{1,4}}|[a-z]?\d{{1,2}}[a-z]?|[a-z])\b")
