"""Unknown words that a claim can be checked without: "scientists have *drawn* a link between"."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile

from kgrag.check.tags import CONJUNCTIONS, Tag, Tags, has, neighbour
from kgrag.check.vocabulary import rules, word_list
from kgrag.link.language import load_language
from kgrag.text.encoder import Vectors, load_encoder

PASSED_OVER = "passed over"
"""The `value` of a filler that stands for such a word."""
_MOST_WORDS = 2
# The encoder puts a word near its opposite too, which here can only fail a true claim.
_NEAR_A_TELLING_WORD = 0.55


def without_rhetoric(tags: Tags) -> list[Tag] | None:
    """The tags with their unknown words as fillers, if none of those can change the claim."""
    unknown = [at for at, tag in enumerate(tags) if tag.kind == "unknown"]
    if not 0 < len(unknown) <= _MOST_WORDS or sum(tag.refers for tag in tags) < 2:
        return None
    if not all(_leads_up(tags, at) and _is_bland(tags[at].text) for at in unknown):
        return None
    return [
        replace(tag, kind="filler", value=PASSED_OVER) if at in unknown else tag
        for at, tag in enumerate(tags)
    ]


def _leads_up(tags: Tags, at: int) -> bool:
    """Whether a word stands between "is" or "has" and a relation's own words, as no name can.

    Elsewhere it may be a name that the graph lacks ("*zinc* treats it"), turn a name into another
    thing ("aspirin *allergy*", "causes *remission* of"), or limit the claim ("in *men*").
    """
    before = neighbour(tags, at, -1, skipping=["unknown"])
    if before.kind not in ("be", "auxiliary") and before.text not in ("has", "have", "had"):
        return False
    words = list(takewhile(lambda tag: not (tag.refers or tag.is_stated), tags[at + 1 :]))
    stated = next(iter(tags[at + 1 + len(words) :]), Tag("edge"))
    ends_phrase = has(words, *CONJUNCTIONS, "break", "comma", "relative", "be", "auxiliary")
    return stated.is_stated and not ends_phrase and (stated.form != "present" or bool(words))


@lru_cache(maxsize=10_000)
def _is_bland(word: str) -> bool:
    """Whether it is an everyday word, and like none that denies, doubts, limits or judges."""
    plain, language = word.isalpha() and word.islower(), load_language()
    if not plain or re.search(rules()["telling_shapes"], word) or word in word_list("telling"):
        return False
    if language.lemma(word) not in language.common_words or (encoder := load_encoder()) is None:
        return False
    return float((_telling() @ encoder.encode([word])[0]).max()) < _NEAR_A_TELLING_WORD


@cache
def _telling() -> Vectors:
    encoder = load_encoder()
    assert encoder is not None
    return encoder.encode(sorted(word_list("telling")))
