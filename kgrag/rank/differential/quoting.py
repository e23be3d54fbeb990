"""The sentence about a disease that is most like a note, which is cited for its `wording` term."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kgrag.core.findings import DESCRIBED_IN
from kgrag.graph.store import Keys, Link, Store
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.wording import Texts, likeness, word_directions
from kgrag.rank.differential.words import content_words

_LINES_OF_A_PAGE = 40
_REMEMBERED_TEXTS = 1000
# A long sentence meets more words by chance.
_WORDS_THAT_HALVE = 40
_LEAST_FIT = 1.0


class Quote(NamedTuple):
    """A sentence, and the link to its page. One from the disease's definition has no link."""

    sentence: str
    walk: tuple[Link, ...]


class _Lines(NamedTuple):
    sentences: list[str]
    directions: Floats
    starts: Keys


class Quoter:
    """Quotes the pages and definitions of one graph."""

    def __init__(self, store: Store, texts: Texts) -> None:
        self._store, self._texts = store, texts
        self._lines = lru_cache(maxsize=_REMEMBERED_TEXTS)(self._read_lines)

    def quotes(self, words: Sequence[str], diseases: Sequence[int]) -> dict[int, Quote]:
        """The best sentence of those of these diseases that have a good one, by key."""
        asked = word_directions(words)
        weights, ratios = self._texts.ratios(asked)
        worth = weights[:, None] * ratios[:, np.array(diseases, int)].toarray()
        hop = self._store.hop(np.array(diseases, int), [DESCRIBED_IN])
        found = {}
        for column, disease in enumerate(diseases):
            best = _LEAST_FIT
            for key in (*hop.target[hop.source == disease].tolist(), disease):
                lines = self._lines(key)
                if not lines.sentences:
                    continue
                met = np.maximum.reduceat(likeness(asked, lines.directions), lines.starts, axis=1)
                lengths = np.diff(lines.starts, append=len(lines.directions))
                fit = np.round(worth[:, column] @ met / (1 + lengths / _WORDS_THAT_HALVE), 4)
                # A definition has no link to follow, so it is quoted only where no page is.
                if fit.max() > best and (key != disease or disease not in found):
                    best = fit.max()
                    walk = (Link(disease, DESCRIBED_IN, key),) if key != disease else ()
                    found[disease] = Quote(lines.sentences[fit.argmax()], walk)
        return found

    def _read_lines(self, key: int) -> _Lines:
        lines = (self._store.catalog.node(key).definition or "").splitlines()[:_LINES_OF_A_PAGE]
        worded = {line: words for line in lines if (words := content_words(line))}
        lengths = np.array([len(words) for words in worded.values()], int)
        every = [word for words in worded.values() for word in words]
        return _Lines(list(worded), word_directions(every), np.cumsum(lengths) - lengths)
