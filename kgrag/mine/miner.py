"""Miner: from a document's sentences to their statements, with no LLM."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kgrag.mine.adverse_events import harms
from kgrag.mine.article import Sentence
from kgrag.mine.classifier import Classifier
from kgrag.mine.cues import Cues
from kgrag.mine.phrasing import stated
from kgrag.mine.statement import Statement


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
