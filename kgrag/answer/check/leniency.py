"""Unknown words that a claim can be checked without: "scientists have *drawn* a link between"."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache, lru_cache

from kgrag.answer.check.tags import CONJUNCTIONS, Tag, Tags, has, neighbour
from kgrag.answer.check.vocabulary import rules, word_list
from kgrag.core.encoder import Vectors, load_encoder
from kgrag.link.language import load_language

PASSED_OVER = "passed over"
"""The `value` of a filler that stands for such a word."""
_MOST_WORDS = 2
# The encoder puts a word near its opposite too, which here can only fail a true claim.
_NEAR_A_TELLING_WORD = 0.55


def without_rhetoric(tags: Tags) -> list[Tag] | None:
    """The tags with their unknown words as fillers, if none of those can change the claim."""
    unknown = [at for at, tag in enumerate(tags) if tag.kind == "unknown"]
    if not 0 < len(unknown) <= _MOST_WORDS or not has(tags, "name"):
        return None
    if not all(_leads_up(tags, at) and _is_bland(tags[at].text, at == 0) for at in unknown):
        return None
    return [
        replace(tag, kind="filler", value=PASSED_OVER) if at in unknown else tag
        for at, tag in enumerate(tags)
    ]


def _leads_up(tags: Tags, at: int) -> bool:
    """Whether a word only leads to a relation's own words, or to the statement as a whole.

    After those words it may turn the name into another thing ("causes *remission* of"), and after
    a name or a preposition it may do that ("aspirin *allergy*"), or limit the claim ("in *men*").
    """
    before = neighbour(tags, at, -1)
    if before.refers or before.form == "preposition":
        return False
    following = next((i for i in range(at, len(tags)) if tags[i].refers), len(tags))
    words = tags[at + 1 : following]
    stated = next((i for i, tag in enumerate(words) if tag.is_stated), None)
    if stated is not None:
        return not has(words[:stated], *CONJUNCTIONS, "break", "comma")
    opens = not any(tag.refers for tag in tags[:at]) and has(words, "comma", "relative", "colon")
    return opens and any(tag.is_stated for tag in tags[at:])


@lru_cache(maxsize=10_000)
def _is_bland(written: str, first: bool) -> bool:
    """Whether it is an everyday word, and like none that denies, doubts, limits or judges."""
    word, language = written.lower(), load_language()
    plain = written.isalpha() and (written.islower() or (first and written.istitle()))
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
