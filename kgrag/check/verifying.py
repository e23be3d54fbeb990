"""Check any text against the graph."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kgrag.check.checker import Checker
from kgrag.check.sentences import split_sentences
from kgrag.check.transcript import Transcript
from kgrag.core import limits
from kgrag.core.claim import Verification
from kgrag.core.errors import InputError
from kgrag.graph.store import Store

if TYPE_CHECKING:
    from kgrag.link.linker import Linker


def verify(store: Store, linker: Linker, text: str, *, strict: bool = False) -> Verification:
    """Each sentence's status, with the edges that support or contradict it.

    The text's own citations mean nothing here, and are dropped. With `strict`, so is every
    sentence that is not supported.
    """
    if not text.strip():
        raise InputError("The text is empty. Give some sentences to check.")
    limits.check_length(text, limits.NOTE, "The text", "Divide it.")
    checker = Checker(store, linker)
    transcript = Transcript(strict=strict)
    renumbered: dict[str, str] = {}
    for sentence in split_sentences(text):
        claim = checker.check(replace(sentence, citations=()))
        cited = () if strict and claim.failed else claim.citations
        citations = [renumbered.setdefault(id, f"P{len(renumbered) + 1}") for id in cited]
        transcript.add(sentence, replace(claim, citations=tuple(citations)))
    evidence = [replace(checker.facts.evidence[old], id=new) for old, new in renumbered.items()]
    return Verification(
        tuple(transcript.claims), tuple(evidence), transcript.text, transcript.warnings
    )
