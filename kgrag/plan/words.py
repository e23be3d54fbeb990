"""The words of a question, and the form that each shares with its inflections."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from kgrag.core.schema import participles
from kgrag.core.settings import shipped_yaml

_WORD = re.compile(r"[^\W_]+?(?=n['’]t\b)|n['’]t\b|(?<=\w)['’]s\b|[^\W_]+|[,;:.?!()/&+]", re.I)


class Word(NamedTuple):
    """A word or a punctuation mark. `text` is in lower case, and `written` is as it was typed."""

    text: str
    written: str
    start: int
    end: int


@cache
def rules() -> Mapping[str, Any]:
    """The contents of `ontologies/questions.yaml`."""
    return dict(shipped_yaml("questions.yaml"))


def split_words(text: str) -> list[Word]:
    """The words of a text. Hyphens and quotation marks only part them."""
    return [
        Word(found[0].lower().replace("’", "'"), found[0], found.start(), found.end())
        for found in _WORD.finditer(text)
    ]


def lemma(word: str) -> str:
    """What a lower-case word shares with its plural, its participles and its British spelling."""
    word = rules()["irregular"].get(word) or participles().get(word, word)
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=..[^siu])s$|(?<=.[^e])ed$|(?<=[a-z]{2}[^r])ing$|(?<=[eou]r)ing$", "", word)
    word = re.sub(r"(?<=.)e$", "", word)
    word = re.sub(r"(?<=[a-z]{4})is(?=$|ation$)", "iz", word)
    return re.sub(r"([bglmnprt])\1$", r"\1", word)
