"""The classes of words in a language's `wording.yaml`."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, lru_cache

from kgrag.text.language import REMEMBERED_WORDS, Language
from kgrag.text.tokens import spelled_words

_SHORTEST_STEM = 5


class Wording:
    """Get one from `load_wording`. Each class is a set of lemmas."""

    def __init__(self, language: Language) -> None:
        self.language = language
        rules = language.data("wording")
        self.conjunctions = language.lemmas(rules["conjunctions"])
        self.silent = language.lemmas(rules["fillers"]) | self.conjunctions
        self.copulas = language.lemmas(rules["copulas"])
        self.negations = language.lemmas(rules["negations"])
        self.breaks = language.lemmas(rules["breaks"]) | self.negations
        self.qualifiers = language.lemmas(rules["qualifiers"])
        self.optional = language.lemmas(rules["optional"])
        self.normal = language.lemmas(rules["normal"])
        self.not_findings = language.lemmas(rules["not_findings"])
        self.not_parts = language.lemmas(rules["not_parts"])
        self.procedures = language.lemmas(rules["procedures"])
        self.too_general = language.lemmas(rules["too_general"])
        self.implicit = language.lemmas(rules["neutral"].split()) | self.qualifiers
        """Words of a name that its other words may imply: "rash" for "skin rash"."""
        self.neutral = self.implicit | self.normal | language.lemmas(rules["usual"])
        self.unspecific = language.lemmas(rules["unspecific"])
        self.predicates = language.lemmas(rules["predicates"])
        self.units = language.lemmas(rules["units"])
        self.substances = language.lemmas(rules["substances"])
        self.deviations = language.lemmas(rules["deviations"])
        self._negating: list[str] = rules["negating_prefixes"]
        self._ending: re.Pattern[str] = re.compile(rules["derivation"])
        self.equivalents: dict[str, set[str]] = defaultdict(set)
        for group in map(language.lemmas, rules["equivalents"]):
            for lemma in group:
                self.equivalents[lemma] |= group
        self._sides = [
            (language.lemmas(side), tuple(word[:-1] for word in side if word.endswith("-")))
            for pair in rules["opposites"]
            for side in pair
        ]
        self.root = lru_cache(maxsize=REMEMBERED_WORDS)(self._root)
        """What a lemma shares with the words that are derived from it."""
        self.sides = lru_cache(maxsize=REMEMBERED_WORDS)(self._side_bits)
        """A bit mask of the sides of `opposites` that hold a lemma, with two bits for each pair."""

    def _root(self, lemma: str) -> str:
        return self._ending.sub("", lemma)

    def _side_bits(self, lemma: str) -> int:
        return sum(
            1 << bit
            for bit, (lemmas, beginnings) in enumerate(self._sides)
            if lemma in lemmas or lemma.startswith(beginnings)
        )

    def contraries(self, lemma: str) -> list[str]:
        """Words that would mean the opposite, if they exist: "equal" and "unequal"."""
        stems = [lemma.removeprefix(prefix) for prefix in self._negating]
        words = [stem for stem in stems if _SHORTEST_STEM <= len(stem) < len(lemma)]
        if len(lemma) >= _SHORTEST_STEM:
            words += [prefix + lemma for prefix in self._negating]
        return words

    def is_silent(self, written: str, lemma: str) -> bool:
        """Whether a word carries no meaning of its own. "a" does not, and "A" may."""
        return lemma in self.silent or written == "a"

    def content(self, name: str) -> list[str]:
        """The lemmas of a name that carry its meaning."""
        pairs = ((word, self.language.lemma(word)) for word in spelled_words(name))
        return [lemma for word, lemma in pairs if not self.is_silent(word, lemma)]


@cache
def load_wording(language: Language) -> Wording | None:
    """The language's wording; None if it is read by spelling alone."""
    return Wording(language) if (language.folder / "wording.yaml").exists() else None
