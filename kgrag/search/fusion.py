"""Rank a corpus's sections by their words and their meaning together.

score = cosine + BM25 as a share of the best + likeness to the best few by those two

The weights were set on the training queries of `benchmarks.retrieval`.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kgrag.core.record import SCORE_DIGITS
from kgrag.core.restriction import Restriction
from kgrag.search.corpus import Corpus, section_terms
from kgrag.search.lexical import highest, scaled
from kgrag.search.query import Query
from kgrag.search.relevance import Hit, likeness
from kgrag.search.terms import terms
from kgrag.text.encoder import Vectors, load_encoder, unit_rows

Scores = NDArray[np.float32]

_CANDIDATES = 200  # From each of BM25 and the vectors.
_LEXICAL_WEIGHT = 0.4
_LEADERS = 5
_LEADERS_TEMPERATURE = 0.07
_FEEDBACK_TERMS = 30
_DENSE_FEEDBACK = 0.7
_LEXICAL_FEEDBACK = 0.2
_COVERAGE_WEIGHT = 0.2
_REPEAT = 0.85  # For each better section of the same document, so that no document crowds.


class _Meanings(NamedTuple):
    """For each candidate: its mean vector, its score by meaning, and its passages' cosines."""

    means: Vectors
    scores: Scores
    cosines: list[Scores]


class CorpusText:
    """Searches one corpus. If its encoder cannot be had, the search is by words alone."""

    def __init__(self, corpus: Corpus, restriction: Restriction) -> None:
        self.corpus, self.lexical = corpus, corpus.lexical
        self.encoder = load_encoder(corpus.manifest.encoder) if corpus.manifest.encoder else None
        if self.encoder is not None:
            corpus.check_encoder(self.encoder)
        self._sizes = np.diff(corpus.sections)
        self._admitted = corpus.admitted(restriction) if restriction else None

    def hits(self, query: Query, count: int) -> list[Hit]:
        """The best passage of each of the best sections."""
        matches = self.lexical.scores(query.weights)
        matches = scaled(matches if self._admitted is None else matches * self._admitted)
        sections = self._candidates(query, matches, max(count, _CANDIDATES))
        if not len(sections):
            return []
        meanings = self._meanings(query, sections)
        scores = _LEXICAL_WEIGHT * matches[sections] + (meanings.scores if meanings else 0)
        scores = self._spread(sections, scores + self._feedback(query, sections, scores, meanings))
        return [
            self._hit(query, sections[at], scores[at], meanings.cosines[at] if meanings else None)
            for at in highest(np.round(scores, SCORE_DIGITS), count).tolist()
        ]

    def _candidates(self, query: Query, matches: Scores, count: int) -> NDArray[np.intp]:
        found = [highest(matches, count)]
        if self.corpus.dense is not None and query.vector is not None:
            admitted = None if self._admitted is None else np.repeat(self._admitted, self._sizes)
            rows = self.corpus.dense.nearest(query.vector, count, admitted)
            found.append(np.searchsorted(self.corpus.sections, rows, side="right") - 1)
        return np.unique(np.concatenate(found))

    def _meanings(self, query: Query, sections: NDArray[np.intp]) -> _Meanings | None:
        """A section scores halfway between its best passage and its passages as a whole."""
        if self.corpus.dense is None or query.vector is None:
            return None
        sizes = self._sizes[sections]
        firsts = np.cumsum(sizes) - sizes
        rows = np.repeat(self.corpus.sections[sections] - firsts, sizes) + np.arange(sizes.sum())
        vectors = self.corpus.dense.vectors[rows]
        cosines = vectors @ query.vector
        sums = vectors[firsts]
        for place in range(1, sizes.max()):
            sums[sizes > place] += vectors[firsts[sizes > place] + place]
        means = unit_rows(sums)
        scores = (np.maximum.reduceat(cosines, firsts) + means @ query.vector) / 2
        return _Meanings(means, scores, np.split(cosines, firsts[1:]))

    def _feedback(
        self, query: Query, sections: NDArray[np.intp], scores: Scores, meanings: _Meanings | None
    ) -> Scores:
        """How like the leading sections each is. They say in full what a query only hints at."""
        leaders = np.argsort(-scores, kind="stable")[:_LEADERS]
        shares = np.exp((scores[leaders] - scores[leaders[0]]) / _LEADERS_TEMPERATURE)
        shares /= shares.sum()
        telling: dict[str, float] = {}
        for section, share in zip(sections[leaders].tolist(), shares.tolist(), strict=True):
            passages = self.corpus.passages(section)
            held = section_terms(passages[0].title, " ".join(each.text for each in passages))
            for term, weight in self.lexical.weights(held).items():
                telling[term] = telling.get(term, 0) + share * weight
        added = dict(sorted(telling.items(), key=lambda item: -item[1])[:_FEEDBACK_TERMS])
        feedback = _LEXICAL_FEEDBACK * scaled(self.lexical.scores(added)[sections])
        if meanings:
            feedback += _DENSE_FEEDBACK * meanings.means @ (shares @ meanings.means[leaders])
        return feedback

    def _spread(self, sections: NDArray[np.intp], scores: Scores) -> Scores:
        documents = self.corpus.chunks[self.corpus.sections[sections], 0].tolist()
        better: Counter[int] = Counter()
        spread = scores.copy()
        for at in np.argsort(-scores, kind="stable").tolist():
            spread[at] *= _REPEAT ** better[documents[at]]
            better[documents[at]] += 1
        return spread

    def _hit(self, query: Query, section: int, score: float, cosines: Scores | None) -> Hit:
        passages = self.corpus.passages(section)
        title = frozenset(terms(passages[0].title))
        held = [title.union(terms(passage.text)) for passage in passages]
        fits = _COVERAGE_WEIGHT * np.array([query.coverage(each) for each in held])
        best = int(np.argmax(fits if cosines is None else fits + cosines))
        alike = None
        if self.encoder is not None and cosines is not None:
            alike = likeness(self.encoder, cosines[best])
        passage = replace(passages[best], score=float(score))
        neighbours = (*passages[max(best - 2, 0) : best], *passages[best + 1 : best + 3])
        return Hit(passage, alike, frozenset().union(*held), neighbours=neighbours)
