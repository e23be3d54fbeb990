"""Linker: from words to the nodes of one graph."""

from __future__ import annotations

import re
import threading
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.findings import finding_steps
from kgrag.core.mention import Case, Linking, Match, Mention, Span, Status
from kgrag.core.narration import Narration
from kgrag.graph.store import Store
from kgrag.link.codes import icd_lineage, nodes_with_id
from kgrag.link.dictionary import Dictionary
from kgrag.link.lexicon import Lexicon
from kgrag.text.language import ENGLISH, load_language

if TYPE_CHECKING:
    from kgrag.link.reader import Reader

Types = Collection[str] | None


class Linker:
    """Links text to a graph. Its indexes are built when they are first needed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._dictionaries: dict[str, Dictionary] = {}
        self._readers: dict[str, Reader] = {}
        self._lock = threading.RLock()

    def _dictionary(self, code: str = ENGLISH) -> Dictionary:
        with self._lock:
            if code not in self._dictionaries:
                lexicon = Lexicon(self._store, load_language(code))
                self._dictionaries[code] = Dictionary(self._store, lexicon)
            return self._dictionaries[code]

    def reader(self, language: str = ENGLISH) -> Reader:
        """The reader of notes in a language."""
        from kgrag.link.reader import Reader

        code = load_language(language).code
        with self._lock:
            if code not in self._readers:
                dictionary = self._dictionary(code)
                if code != ENGLISH and not dictionary.lexicon.translated:
                    raise InputError(
                        f"The graph {self._store.manifest.name!r} has no names in "
                        f"{load_language(code).name}. Use biomed, or build a graph with HPO's "
                        "translations: kgrag build rare translations --name rare-intl"
                    )
                self._readers[code] = Reader(self._store, dictionary)
            return self._readers[code]

    def lookup(self, name: str, *, types: Types = None) -> tuple[Match, ...]:
        """The nodes that the whole string is an id or a name of, by spelling alone."""
        return self._dictionary().lookup(name, types)

    def spans(self, text: str, *, types: Types = None) -> list[Span]:
        """Every id and name in the text, overlapping ones too, by start and then longest first."""
        return self._dictionary().spans(text, types)

    def suggest(self, name: str, *, types: Types = None) -> list[Node]:
        """A few nodes with names that look like this one. They are hints, and never links."""
        return self._dictionary().suggest(name, types)

    def resolve(self, name: str, *, types: Types = None) -> Node:
        """The node that a person means by an id or a name, or an `InputError` with suggestions."""
        if not name.strip():
            raise InputError("The name is empty. Give a node's name or id.")
        if matches := self.lookup(name, types=types):
            return matches[0].node
        if len(completed := self._with_head(name, types)) == 1:
            return completed.pop()
        coded = [nodes_with_id(self._store, code, types) for code in icd_lineage(name.strip())]
        if coded and coded[0]:
            return coded[0][0]
        # A server may hold nodes that are not in the catalog.
        if (key := self._store.key(name.encode(errors="replace").decode())) is not None:
            node = self._store.nodes([key])[0]
            if types is None or node.type in types:
                return node
        kind = " or ".join(sorted(types)) if types else "node"
        similar = next(filter(None, coded), ()) or self.suggest(name, types=types)
        near = "; ".join(f"{node.name} ({node.id})" for node in similar)
        remedy = f"Did you mean: {near}?" if near else "Check the spelling, or give an id."
        graph = self._store.manifest.name
        raise InputError(f"The graph {graph!r} has no {kind} {name!r}. {remedy}")

    def _with_head(self, name: str, types: Types) -> set[Node]:
        """The nodes for a subtype whose name lacks its head noun: "Niemann-Pick type C"."""
        heads = load_language().rules["disease_heads"]
        names = {re.sub(r"(?i),? (?=type\b)", f" {head} ", name, count=1) for head in heads}
        return {m.node for each in names - {name} for m in self.lookup(each, types=types)[:1]}

    def read(
        self,
        text: str | Case,
        *,
        types: Types = None,
        language: str = ENGLISH,
        nested: bool = False,
        encoder: str | None = None,
        narration: Narration | None = None,
    ) -> Linking:
        """The mentions in a text or a case, with their context, and the patient's profile.

        Args:
            nested: Also give the names that lie within longer ones.
            encoder: A transformer to consult beside the linker's own vectors.
            narration: Names an LLM that proposes phrases and picks among their candidates.
        """
        from kgrag.link.reader import ReadOptions

        if isinstance(text, Case):
            linking = Linking(())
            if text.text is not None:
                linking = self.read(
                    text.text,
                    types=types,
                    language=language,
                    nested=nested,
                    encoder=encoder,
                    narration=narration,
                )
            return self._with_coded(linking, text, types)
        if not text.strip():
            raise InputError("The text is empty. Give some words to link.")
        limits.check_length(text, limits.NOTE, "The text", "Give each patient's note apart.")
        reader, options = self.reader(language), ReadOptions(types, nested, self.encoder(encoder))
        warnings = self._missing(types)
        if narration and narration.llm:
            from kgrag.link.proposals import proposed

            hints, failures = proposed(self._store, reader, text, options, narration)
            options, warnings = replace(options, hints=hints), warnings + failures
        linking = reader.read(text, options)
        return replace(linking, warnings=warnings + linking.warnings)

    def read_note(self, text: str, *, language: str = ENGLISH) -> Linking:
        """A patient's findings, medicines and profile."""
        return self.read(text, types=self._note_types, language=language)

    @cached_property
    def _note_types(self) -> set[str]:
        """In a graph of the user's own, findings may have any type."""
        schema = self._store.schema
        steps = finding_steps(schema)
        return {"phenotype", "drug", *(type for step in steps for _, type in schema.ends(step))}

    def _missing(self, types: Types) -> tuple[str, ...]:
        if types is None or not set(types).isdisjoint(self._store.type_names):
            return ()
        has = ", ".join(self._store.type_names)
        name, wanted = self._store.manifest.name, " or ".join(types)
        return (f"The graph {name!r} has no nodes of the type {wanted}. It has: {has}.",)

    def encoder(self, asked: str | None) -> str | None:
        """The transformer to consult, if any: the one asked for, or else the graph's own."""
        indexed = self._store.manifest.encoder
        if asked and indexed and asked != indexed:
            raise InputError(
                f"The graph {self._store.manifest.name!r} is indexed with the encoder {indexed!r}, "
                f"whose vectors cannot be compared with those of {asked!r}. Leave out --encoder, "
                "or build the graph again with this one."
            )
        return asked or indexed

    def _with_coded(self, linking: Linking, case: Case, types: Types) -> Linking:
        """The linking of a case's text, with what the case gives as ids and fields."""
        if case.fault:
            raise InputError(case.fault)
        coded, unknown = [], []
        given: dict[Status, tuple[str, ...]] = {"present": case.observed, "absent": case.excluded}
        for status, curies in given.items():
            for curie in curies:
                if (key := self._store.catalog.find(curie)) is None:
                    unknown.append(curie)
                    continue
                node = self._store.catalog.node(key)
                if types is None or node.type in types:
                    coded.append(
                        Mention(0, 0, curie, node, status=status, reasons=(f"id {curie}",))
                    )
        lacking = f"The graph {self._store.manifest.name!r} lacks {', '.join(unknown)}."
        return Linking(
            (*coded, *linking.mentions),
            case.profile.completed_by(linking.profile),
            (*case.warnings, *linking.warnings, *([lacking] if unknown else [])),
        )
