"""Completion: the nodes whose names go on from the letters typed so far."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np
import pyarrow.compute as pc

from kgrag.core.errors import InputError
from kgrag.core.neighbourhood import Completion, Completions
from kgrag.graph.store import Keys, Store
from kgrag.link.lexicon import KINDS, Lexicon
from kgrag.link.linker import Linker
from kgrag.text.language import load_language
from kgrag.text.tokens import fold

_MOST_WORDS = 12


class Completer:
    """Completes the names of one graph. Threads may share it."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._linker = store, linker
        self._lexicon = Lexicon(store, load_language())
        decomposed = pc.utf8_normalize(pc.utf8_lower(self._lexicon.texts), "NFKD")
        self._folded = pc.replace_substring_regex(decomposed, r"\p{Mn}", "")

    def complete(
        self, text: str, *, types: Collection[str] | None = None, top: int = 10
    ) -> Completions:
        """The nodes with a name in which each typed word starts a word, in any order.

        What the whole text is an id or a name of comes first, even with a typing error.
        """
        if top < 1:
            raise InputError(f"top must be 1 or more, not {top}.")
        words = re.findall(r"[^\W_]+", fold(text))[:_MOST_WORDS]
        if not words:
            return Completions(())
        whole = (Completion(m.node, m.node.name) for m in self._linker.lookup(text, types=types))
        begun = self._begun(fold(text).strip(), words, types)
        # A misspelling of a whole name is less likely than the start of a longer one.
        first = next(begun, None)
        spelled = first is None or fold(first.text) == fold(text).strip()
        lead = [] if first is None else [first]
        found: dict[str, Completion] = {}
        for match in chain(whole, lead, begun) if spelled else chain(lead, whole, begun):
            found.setdefault(match.node.id, match)
            if len(found) == top:
                break
        return Completions(tuple(found.values()))

    def _begun(
        self, typed: str, words: list[str], types: Collection[str] | None
    ) -> Iterator[Completion]:
        """Whole names first, then those that start so; a node's own name before its synonyms."""
        lexicon, rows = self._lexicon, self._rows(words, types)
        texts = self._folded.take(rows)
        order = np.lexsort(
            (
                lexicon.nodes[rows],
                pc.utf8_length(texts).to_numpy(),
                -lexicon.degrees[lexicon.nodes[rows]],
                lexicon.kinds[rows] != KINDS.index("name"),
                ~pc.starts_with(texts, typed).to_numpy(),
                ~pc.equal(texts, typed).to_numpy(),
            )
        )
        for row in rows[order]:
            node = self._store.catalog.node(int(lexicon.nodes[row]))
            yield Completion(node, lexicon.texts[row].as_py())

    def _rows(self, words: list[str], types: Collection[str] | None) -> Keys:
        # The plain search of the longest word leaves few names for the slower patterns.
        rows = np.flatnonzero(pc.match_substring(self._folded, max(words, key=len)).to_numpy())
        if types is not None:
            allowed = np.array([name in types for name in self._store.type_names], bool)
            rows = rows[allowed[self._store.catalog.type_codes[self._lexicon.nodes[rows]]]]
        for word in words:
            starts = pc.match_substring_regex(self._folded.take(rows), rf"(?:^|[^\pL\pN]){word}")
            rows = rows[starts.to_numpy()]
        return rows
