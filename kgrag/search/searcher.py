"""Searcher: from a query to the passages of a corpus, or of the graph's own text."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.passage import Passage, Retrieval
from kgrag.core.record import SCORE_DIGITS
from kgrag.core.restriction import Restriction
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.search import reranking
from kgrag.search.corpus import Corpus
from kgrag.search.dense import TEXT_ENCODER
from kgrag.search.excerpts import Excerpt, excerpts
from kgrag.search.fusion import CorpusText
from kgrag.search.graph_text import GraphText
from kgrag.search.lexical import LexicalIndex
from kgrag.search.query import Query, read_query
from kgrag.search.registry import corpus_version
from kgrag.search.relevance import Hit, relevant
from kgrag.text.encoder import Encoder, load_encoder

_CONSIDERED = 20
_MOST_CITED = 5


class Text(Protocol):
    """What can be searched: a corpus, or a graph's definitions and facts."""

    lexical: LexicalIndex
    encoder: Encoder | None

    def hits(self, query: Query, count: int) -> list[Hit]:
        """Up to `count` passages, best first."""


@dataclass(frozen=True)
class Support:
    """The passages that are evidence for a question, which may be none.

    Attributes:
        unmet: The words that say what is asked, if the passages have none of them.
    """

    passages: tuple[Passage, ...] = ()
    excerpts: tuple[Excerpt, ...] = ()
    unmet: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class Searcher:
    """Searches text, with the synonyms of one graph. `store` is that graph, unrestricted."""

    def __init__(
        self, store: Store, linker: Linker, restriction: Restriction = Restriction()
    ) -> None:
        self._store, self._linker, self._restriction = store, linker, restriction
        self._opened: dict[str | None, tuple[object, Text]] = {}
        self._lock = threading.Lock()

    def search(
        self,
        text: str,
        *,
        corpus: str | None = None,
        top: int = 10,
        rerank: bool | str = False,
        encoder: str | None = None,
    ) -> Retrieval:
        """The nearest passages, however far they are.

        Args:
            rerank: True for the default cross-encoder, or the name of another.
            encoder: The encoder that the text must be indexed with.
        """
        if top < 1:
            raise InputError(f"A search must give at least 1 passage, not {top}.")
        if encoder is not None:
            self._require_encoder(corpus, encoder)
        query, hits = self._find(text, corpus, top, rerank)
        warnings = _corrections(query)
        if hits and not relevant(query, hits):
            warnings += ("None of these passages is close enough to count as evidence.",)
        return Retrieval(_numbered(hits[:top]), query.synonyms, warnings)

    def support(
        self,
        question: str,
        *,
        corpus: str | None = None,
        top: int = 10,
        rerank: bool | str = False,
        beyond_names: bool = False,
    ) -> Support:
        """The passages that bear on a question.

        Args:
            beyond_names: Only those that have some word of what is asked about the names.
        """
        query, hits = self._find(question, corpus, _CONSIDERED, rerank)
        if beyond_names:
            hits = [hit for hit in hits if not query.unmet(hit.terms)]
        hits = relevant(query, hits)[: min(top, _MOST_CITED)]
        if not hits:
            return Support()
        passages = _numbered(hits)
        unmet = query.unmet(frozenset().union(*(hit.terms for hit in hits)))
        quoted = excerpts(query, passages, self._text(corpus).encoder)
        return Support(passages, tuple(quoted), tuple(unmet), _corrections(query))

    def sources(self, corpus: str) -> set[str]:
        """The names by which a restriction can ask for a corpus's documents."""
        searched = self._text(corpus)
        return searched.corpus.sources() if isinstance(searched, CorpusText) else set()

    def _find(
        self, text: str, corpus: str | None, count: int, rerank: bool | str
    ) -> tuple[Query, list[Hit]]:
        if not text.strip():
            raise InputError('The query is empty. Try: kgrag search "long thin fingers"')
        limits.check_length(text, limits.QUESTION, "The query", "Search for a part of it.")
        text, searched = text.encode(errors="replace").decode(), self._text(corpus)
        query = read_query(text, self._linker, searched.lexical, searched.encoder)
        if not query.rarities:
            return query, []
        if not rerank:
            return query, searched.hits(query, count)
        model = reranking.load_reranker(reranking.DEFAULT_RERANKER if rerank is True else rerank)
        hits = searched.hits(query, max(count, reranking.RERANKED))
        return query, reranking.reranked(text, hits, model)

    def _text(self, corpus: str | None) -> Text:
        """What is searched, opened once, and again if it has since been indexed anew."""
        version = None if corpus is None else corpus_version(corpus)
        with self._lock:
            if corpus not in self._opened or self._opened[corpus][0] != version:
                self._opened[corpus] = version, self._open(corpus)
            return self._opened[corpus][1]

    def _open(self, corpus: str | None) -> Text:
        if corpus is None:
            return GraphText(self._store, self._restriction, load_encoder(TEXT_ENCODER))
        return CorpusText(Corpus(corpus), self._restriction)

    def _require_encoder(self, corpus: str | None, encoder: str) -> None:
        searched = self._text(corpus)
        if not isinstance(searched, CorpusText):
            raise InputError("--encoder is for a corpus. Name one with --corpus, or leave it out.")
        if encoder != searched.corpus.manifest.encoder:
            raise searched.corpus.other_encoder(repr(encoder))


def _numbered(hits: Sequence[Hit]) -> tuple[Passage, ...]:
    return tuple(
        replace(hit.passage, id=f"T{number}", score=round(hit.passage.score, SCORE_DIGITS))
        for number, hit in enumerate(hits, 1)
    )


def _corrections(query: Query) -> tuple[str, ...]:
    return tuple(
        f"No passage has {word!r}, so words like {term!r} were sought in its place."
        for word, term in query.corrections.items()
    )
