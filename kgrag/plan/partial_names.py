"""Words that name no node, but are the main part of some nodes' names.

"NMDA receptor" is in the name of each of its subunits' genes, and "spinal and bulbar muscular
atrophy" lacks only the "X-linked" of a disease's.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from kgrag.core.mention import Match
from kgrag.graph.hierarchy import NUMBER
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan.rules import DISEASE, GENE
from kgrag.plan.tags import IN_PART, Name
from kgrag.text.grammar import grammar
from kgrag.text.morphology import lemma
from kgrag.text.tokens import index_words

if TYPE_CHECKING:
    from kgrag.link.completion import Completer

_LARGEST_FAMILY = 40
_SCORE = 0.8


class PartialNames:
    """Searches every name of a graph, which is slow, and so is for a question with no plan."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._linker = store, linker

    def gene_family(self, text: str) -> Name:
        """The genes whose names have all the words, of which the last says what they are."""
        head = _lemmas(text)[-1]
        matches = [
            match
            for match, words in self._holders(text, GENE)
            # A "receptor interacting protein" is no receptor.
            if not any(w.endswith(("ing", "ated")) and w != "gated" for w in _after(head, words))
        ]
        return Name(text, tuple(matches), collective=True)

    def disease(self, text: str) -> Name:
        """The one disease whose name is these words and some qualifiers, if there is just one."""
        subtypes = grammar().subtypes
        allowed = {*_lemmas(text), *subtypes.qualifiers, *subtypes.qualifier_parts}
        matches = [
            match
            for match, words in self._holders(text, DISEASE)
            if all(w in allowed or lemma(w) in allowed or NUMBER.fullmatch(w) for w in words)
        ]
        return Name(text, tuple(matches) if len(matches) == 1 else ())

    def _holders(self, text: str, kind: str) -> list[tuple[Match, list[str]]]:
        """Each node with a name that has all the words, and that name's words. None, if many."""
        if kind not in self._store.type_names:
            return []
        wanted = _lemmas(text)
        typed = " ".join([*index_words(text)[:-1], index_words(text)[-1].removesuffix("s")])
        found = self._completer.complete(typed, types=[kind], top=_LARGEST_FAMILY + 1).matches
        return [
            (Match(each.node, _SCORE, (IN_PART,)), list(index_words(each.text)))
            for each in found
            if len(found) <= _LARGEST_FAMILY and set(wanted) <= set(_lemmas(each.text))
        ]

    @cached_property
    def _completer(self) -> Completer:
        from kgrag.link.completion import Completer

        return Completer(self._store, self._linker)


def _lemmas(text: str) -> list[str]:
    return list(map(lemma, index_words(text)))


def _after(head: str, words: list[str]) -> list[str]:
    return words[list(map(lemma, words)).index(head) + 1 :]
