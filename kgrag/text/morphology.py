"""The forms of English words: lemmas, stems and inflections."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal

import Stemmer

from kgrag.text.grammar import grammar
from kgrag.text.language import REMEMBERED_WORDS, load_language

VerbForm = Literal["present", "past", "ing"]

_VERB_ENDING = re.compile(r"(?<=.[^e])ed$|(?<=[a-z]{2}[^r])ing$|(?<=[eoru]r)ing$")
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMING = threading.Lock()  # A stemmer keeps its state between calls.


@lru_cache(maxsize=REMEMBERED_WORDS)
def lemma(word: str) -> str:
    """What a word shares with its plural, its tenses and its British spelling.

    This is `Language.lemma`, which compares names, with a verb's endings taken off too. The result
    need not be a word.
    """
    word = word.lower()
    word = load_language().lemma(_irregular().get(word, word))
    word = _VERB_ENDING.sub("", re.sub(r"(?<=..)ied$", "y", word))
    word = re.sub(r"(?<=.)e$", "", word)
    return re.sub(r"([bglmnprt])\1$", r"\1", word)


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """Snowball's stem, which also joins derived words: "inhibition" and "inhibit"."""
    with _STEMMING:
        return str(_STEMMER.stemWord(word))


def with_s(word: str) -> str:
    """A noun's plural, which is spelled as a verb's third person is."""
    if word == "have":
        return "has"
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh", "go", "do")) else f"{word}s"


def inflections(verb: str) -> dict[str, VerbForm]:
    """Each form of a verb. Spellings that do not exist ("treatted") are among them, harmlessly."""
    stems = (verb.removesuffix("e"), verb + verb[-1])
    return {
        **{f"{stem}ed": "past" for stem in (*stems, re.sub(r"(?<=[^aeiou])y$", "i", stems[0]))},
        **{f"{stem}ing": "ing" for stem in (*stems, re.sub(r"ie$", "y", verb))},
        **dict.fromkeys(grammar().irregular_verbs.get(verb, "").split(), "past"),
        verb: "present",
        with_s(verb): "present",
    }


@cache
def _irregular() -> Mapping[str, str]:
    verbs = grammar().irregular_verbs.items()
    return {form: verb for verb, forms in verbs for form in forms.split()} | dict(grammar().lemmas)
