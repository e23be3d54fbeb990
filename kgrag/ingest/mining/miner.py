"""Miner: from a document's sentences to their statements, with no LLM."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kgrag.ingest.mining.article import Sentence
from kgrag.ingest.mining.classifier import Classifier
from kgrag.ingest.mining.cues import Cues
from kgrag.ingest.mining.harms import harms
from kgrag.ingest.mining.phrasing import stated
from kgrag.ingest.mining.statement import Statement


@dataclass(frozen=True)
class Miner:
    """Reads with the schema's phrases and the classifier of harms."""

    cues: Cues
    classifier: Classifier
    across_sentences: bool = False

    def statements(self, sentences: Sequence[Sentence]) -> list[Statement]:
        """One document's statements, of every stance and confidence."""
        found = [statement for sentence in sentences for statement in stated(sentence, self.cues)]
        learned = harms(sentences, found, self.classifier, across_sentences=self.across_sentences)
        return [*found, *learned]
