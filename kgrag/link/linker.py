"""Linker: from words to the nodes of one graph."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from rapidfuzz import fuzz, process

from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.mention import Linking, Match, Mention, Span
from kgrag.graph.store import Store
from kgrag.link.dictionary import Dictionary
from kgrag.link.language import load_language
from kgrag.link.lexicon import Lexicon

Types = Collection[str] | None
_SUGGESTIONS = 3


class Linker:
    """Links text to a graph. Its indexes are built when they are first needed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def _dictionary(self) -> Dictionary:
        return Dictionary(self._store, Lexicon(self._store, load_language()))

    def lookup(self, name: str, *, types: Types = None) -> tuple[Match, ...]:
        """The nodes that the whole string is an id or a name of, by spelling alone."""
        return self._dictionary.lookup(name, types)

    def spans(self, text: str, *, types: Types = None) -> list[Span]:
        """Every id and name in the text, overlapping ones too, by start and then longest first."""
        return self._dictionary.spans(text, types)

    def resolve(self, name: str, *, types: Types = None) -> Node:
        """The node that a person means by an id or a name, or an `InputError` with suggestions."""
        if not name.strip():
            raise InputError("The name is empty. Give a node's name or id.")
        if matches := self.lookup(name, types=types):
            return matches[0].node
        if (key := self._store.key(name)) is not None:
            node = self._store.nodes([key])[0]
            if types is None or node.type in types:
                return node
        kind = " or ".join(sorted(types)) if types else "node"
        near = [f"{node.name} ({node.id})" for node in self.suggest(name, types=types)]
        remedy = (
            f"Did you mean: {'; '.join(near)}?" if near else "Check the spelling, or give an id."
        )
        raise InputError(
            f"The graph {self._store.manifest.name!r} has no {kind} {name!r}. {remedy}"
        )

    def suggest(self, name: str, *, types: Types = None) -> list[Node]:
        """A few nodes with names that look like this one. They are hints, and never links."""
        dictionary = self._dictionary
        names = [text.lower() for text in dictionary.lexicon.texts.to_pylist()]
        near = process.extract(name.lower(), names, scorer=fuzz.ratio, score_cutoff=75, limit=100)
        keys = dict.fromkeys(int(dictionary.lexicon.nodes[row]) for _, _, row in near)
        fitting = [key for key in keys if types is None or dictionary.type_of(key) in types]
        return [self._store.catalog.node(key) for key in fitting[:_SUGGESTIONS]]

    def read(
        self,
        text,
        *,
        types: Types = None,
        language="en",
        nested=False,
        encoder=None,
        narration=None,
    ) -> Linking:
        """The mentions in a text."""
        if not text.strip():
            raise InputError("The text is empty. Give some words to link.")
        mentions, end = [], 0
        for span in self.spans(text, types=types):
            if span.start >= end:
                best, *others = sorted(span.matches, key=lambda m: m.node.type != "phenotype")
                mentions.append(
                    Mention(
                        span.start,
                        span.end,
                        span.text,
                        best.node,
                        best.score,
                        reasons=best.reasons,
                        alternatives=tuple(others),
                    )
                )
                end = span.end
        return Linking(tuple(mentions))

    def read_note(self, text: str, *, language="en") -> Linking:
        """A patient's findings, medicines and profile."""
        return self.read(text, types=("phenotype", "drug"))
