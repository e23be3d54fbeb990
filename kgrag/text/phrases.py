"""The phrase matcher: known runs of words, found in a sentence's words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from kgrag.text.tokens import token_texts

Phrase: TypeAlias = tuple[str, ...]
_Meaning = TypeVar("_Meaning")


class PhraseMatch(NamedTuple, Generic[_Meaning]):
    """The places of some words, and what the phrase that they spell means."""

    places: range
    meaning: _Meaning


class Phrases(Generic[_Meaning]):
    """Phrases with their meanings. Words are compared as given: the caller folds or lemmatises."""

    def __init__(self, meanings: Mapping[Phrase, _Meaning]) -> None:
        self.meanings = dict(meanings)
        self._beginnings = longer = set(self.meanings)
        while longer := {phrase[:-1] for phrase in longer if phrase} - self._beginnings:
            self._beginnings |= longer
        self._most_words = max(map(len, meanings), default=0)

    def __contains__(self, word: str) -> bool:
        return (word,) in self.meanings

    def starting(
        self,
        words: Sequence[str],
        start: int,
        *,
        stops: Callable[[int], bool] | None = None,
        skips: Callable[[int], bool] | None = None,
    ) -> list[PhraseMatch[_Meaning]]:
        """The phrases that begin at a place, the longest first.

        Args:
            stops: Whether the word at a place, the first included, cannot be part of a phrase.
            skips: Whether the word at a place may stand inside a phrase: "plays a *key* role".
        """
        found: list[PhraseMatch[_Meaning]] = []
        begun: list[Phrase] = [()]
        for at in range(start, len(words)):
            grown = [run for part in begun if (run := (*part, words[at])) in self._beginnings]
            passed = begun if skips and at > start and skips(at) else []
            if not (begun := list(dict.fromkeys(grown + passed))) or (stops and stops(at)):
                break
            places = range(start, at + 1)
            found[:0] = [PhraseMatch(places, self.meanings[p]) for p in grown if p in self.meanings]
        return found

    def longest(
        self, words: Sequence[str], start: int, *, stops: Callable[[int], bool] | None = None
    ) -> PhraseMatch[_Meaning] | None:
        """The longest phrase that begins at a place."""
        return next(iter(self.starting(words, start, stops=stops)), None)

    def ending(self, words: Sequence[str], stop: int) -> PhraseMatch[_Meaning] | None:
        """The longest phrase that ends just before a place."""
        for start in range(max(0, stop - self._most_words), stop):
            if (phrase := tuple(words[start:stop])) in self.meanings:
                return PhraseMatch(range(start, stop), self.meanings[phrase])
        return None

    def find(self, words: Sequence[str]) -> Iterator[PhraseMatch[_Meaning]]:
        """The longest phrases from left to right, without overlaps."""
        at = 0
        while at < len(words):
            if match := self.longest(words, at):
                yield match
            at = match.places.stop if match else at + 1


def expansions(pattern: str, split: Callable[[str], Phrase] = token_texts) -> Iterator[Phrase]:
    """The phrases of a pattern, in which "a|b" is either word and "a?" may be left out."""
    phrases: list[Phrase] = [()]
    for part in pattern.split():
        choices = _choices(part, split)
        phrases = [phrase + choice for phrase in phrases for choice in choices]
    return iter(phrases)


@lru_cache(maxsize=4096)
def _choices(part: str, split: Callable[[str], Phrase]) -> list[Phrase]:
    optional = part.endswith("?") and part != "?"
    words = [split(word) for word in (part[:-1] if optional else part).split("|")]
    return [*words, ()] if optional else words


def listed(patterns: Iterable[str], split: Callable[[str], Phrase] = token_texts) -> Phrases[str]:
    """A matcher for some patterns, in which each phrase means its pattern."""
    return Phrases({phrase: one for one in patterns for phrase in expansions(one, split)})
