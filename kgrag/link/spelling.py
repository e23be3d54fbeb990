"""Which words are ordinary ones, and which are typing errors."""

from __future__ import annotations

import bisect
import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kgrag.link.lexicon import Lexicon
from kgrag.text.language import REMEMBERED_WORDS

# Short words and people's names lie too close together for one letter to be called an error:
# "Kellner syndrome" is not "Keller syndrome".
_SHORTEST_WORD = 6
_SHORTEST_PROPER_NAME = 8
_USES_OF_A_KNOWN_NAME = 3
_USES_OF_A_FREQUENT_WORD = 500
_LOWER_CASE_SHARE = 0.25
_SOUND_ALIKE = ((r"(.)\1", r"\1"), ("ph", "f"), ("(?<=[tcr])h", ""), ("y", "i"))


class Speller:
    """Judges words by how the graph's own names and definitions use them."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._language = lexicon.language
        self.correct = lru_cache(maxsize=REMEMBERED_WORDS)(self._correct)
        """The correction of a misspelled lemma, from the graph's names, or else the lemma."""
        self.is_strict = lru_cache(maxsize=REMEMBERED_WORDS)(self._is_strict)
        """Whether a lemma has no near equivalents: a number, a symbol or somebody's name."""
        self._technical = re.compile(self._language.rules.get("technical", "$^"))

    def _uses(self, lemma: str) -> tuple[int, int, int]:
        vocabulary = self._lexicon.vocabulary
        row = bisect.bisect_left(vocabulary, lemma)
        if row == len(vocabulary) or vocabulary[row] != lemma:
            return 0, 0, 0
        in_names, in_all, in_lower_case = self._lexicon.uses[row].tolist()
        return in_names, in_all, in_lower_case

    def is_ordinary(self, lemma: str) -> bool:
        """Whether this is an everyday word, and not only a symbol or somebody's name."""
        _, in_all, in_lower_case = self._uses(lemma)
        return lemma in self._language.common_words or in_lower_case > _LOWER_CASE_SHARE * in_all

    def _is_strict(self, lemma: str) -> bool:
        if len(lemma) < 3 or not lemma.isalpha():
            return True
        return not self.is_ordinary(lemma) and not self._technical.search(lemma)

    def _correct(self, lemma: str) -> str:
        if len(lemma) < _SHORTEST_WORD or lemma in self._language.common_words:
            return lemma
        uses = self._uses(lemma)[1]
        if not lemma.isalpha() or uses > 1:
            return lemma
        vocabulary = self._lexicon.vocabulary
        first = bisect.bisect_left(vocabulary, lemma[0])
        last = bisect.bisect_left(vocabulary, chr(ord(lemma[0]) + 1))
        near = process.extract(
            lemma, vocabulary[first:last], scorer=OSA.distance, score_cutoff=2, limit=None
        )
        typos = [
            (edits, -self._uses(word)[0], word)
            for word, edits, _ in near
            if self._is_typo(lemma, word, edits)
            # Ontologies have typos of their own, such as one "syndrom" among thousands.
            and (not uses or self._uses(word)[0] >= _USES_OF_A_FREQUENT_WORD)
        ]
        return min(typos)[2] if typos else lemma

    def _is_typo(self, typed: str, word: str, edits: float) -> bool:
        in_names, in_all, _ = self._uses(word)
        if not in_names or len(word) < _SHORTEST_WORD or self.contrast(typed, word):
            return False
        # A letter lost or gained inside a long word seldom makes another word.
        inside = edits == 1 and len(typed) != len(word) and typed[-1] == word[-1]
        if inside and min(len(typed), len(word)) >= _SHORTEST_PROPER_NAME:
            return True
        # A word that the graph uses once is no likelier to be meant than the one that was typed.
        if in_all < 2 and sorted(typed) != sorted(word):
            return False
        if edits > 1 and (len(word) < _SHORTEST_PROPER_NAME or _sound(typed) != _sound(word)):
            return False
        if not self.is_strict(word) or sorted(typed) == sorted(word):
            return True
        return len(word) >= _SHORTEST_PROPER_NAME and in_names >= _USES_OF_A_KNOWN_NAME

    def contrast(self, one: str, other: str) -> bool:
        """Whether two words differ as "hypotonia" and "hypertonia" do."""
        return any(
            part in one and part not in other and rival in other and rival not in one
            for parts in self._language.rules.get("contrasts", ())
            for part in parts
            for rival in parts
        )


def _sound(word: str) -> str:
    for pattern, replacement in _SOUND_ALIKE:
        word = re.sub(pattern, replacement, word)
    return word
