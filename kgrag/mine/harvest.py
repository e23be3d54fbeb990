"""Read documents one by one, and gather what they state."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kgrag.core.document import Document
from kgrag.core.extraction import Mining
from kgrag.core.facts import Edge, Node
from kgrag.graph.store import Store
from kgrag.io import files
from kgrag.link.linker import Linker
from kgrag.llm.client import open_llm
from kgrag.mine import article
from kgrag.mine.adverse_events import Classifier, adverse_events, load_classifier
from kgrag.mine.article import LinkedSentence
from kgrag.mine.assertion import RelationMention
from kgrag.mine.edges import Key, Quote, mined_edge, quote
from kgrag.mine.names import find_names
from kgrag.mine.patterns import stated
from kgrag.mine.proposals import Proposer
from kgrag.mine.triggers import Triggers


class Harvest:
    """The statements of the documents read so far.

    Attributes:
        sources: Each source that a statement came from, and the date of its latest document.
            One undated document leaves its source with no date.
        nodes: The ends of the edges, by id.
    """

    def __init__(self, store: Store, linker: Linker, mining: Mining) -> None:
        self._linker, self._mining = linker, mining
        triggers = Triggers(store.schema, store.type_names)
        self._miner = Miner(triggers, load_classifier(), mining.across_sentences)
        self._proposer = mining.llm and Proposer(
            open_llm(mining.llm, mining.model), triggers, mining.reply_tokens
        )
        self._quotes: dict[Key, list[Quote]] = defaultdict(list)
        self._left_out = Counter[str]()
        self._warnings: list[str] = []
        self._kept_home = 0
        self.documents = 0
        self.sources: dict[str, str | None] = {}
        self.nodes: dict[str, Node] = {}

    def read(self, document: Document) -> None:
        """Add a document's statements."""
        if document.retracted:
            self._warnings.append(f"Document {document.id} was retracted, and is left out.")
            return
        names = find_names(self._linker, article.full_text(document), self._miner.triggers.types)
        sentences = article.sentences(document, names)
        statements = self._miner.statements(sentences)
        if self._proposer:
            # What has a PMID is published. Anything else could be a patient's notes.
            if self._proposer.local or self._mining.send_text or document.pmid:
                statements += self._proposer.statements(sentences, statements)
            else:
                self._kept_home += 1
        source = document.source or Path(files.plain_name(document.origin)).name
        for statement in statements:
            self._add(statement, document, source)
        self.documents += 1

    def _add(self, statement: RelationMention, document: Document, source: str) -> None:
        if not statement.makes_edge:
            self._left_out[statement.status] += 1
        elif statement.confidence >= self._mining.min_confidence:
            key = Key(*statement.triple, statement.denied)
            self._quotes[key].append(quote(statement, document, source))
            self.nodes |= {node.id: node for node in (statement.subject, statement.object)}
            dates = self.sources.get(source, document.date), document.date
            self.sources[source] = max(filter(None, dates)) if all(dates) else None

    def edges(self) -> list[Edge]:
        """The edges, most confident first."""
        found = (mined_edge(key, self._quotes[key]) for key in sorted(self._quotes))
        return sorted(found, key=lambda edge: -edge.confidence)

    def left_out(self) -> dict[str, int]:
        """How many statements made no edge, by the reason."""
        refused = self._proposer.refused if self._proposer else 0
        return dict(sorted((self._left_out + Counter(unsupported=refused)).items()))

    def warnings(self) -> list[str]:
        """What was not read as it was asked to be."""
        private = (
            f"The LLM is on another machine, so the {self._kept_home:,} documents with no PMID "
            "were read without it. To send them, add --send-text."
        )
        failures = self._proposer.warnings() if self._proposer else []
        return [*self._warnings, *failures, *([private] if self._kept_home else [])]


@dataclass(frozen=True)
class Miner:
    """Reads with the schema's phrases and the classifier of adverse events."""

    triggers: Triggers
    classifier: Classifier
    across_sentences: bool = False

    def statements(self, sentences: Sequence[LinkedSentence]) -> list[RelationMention]:
        """One document's statements, of every assertion status and confidence."""
        found = [
            statement for sentence in sentences for statement in stated(sentence, self.triggers)
        ]
        learned = adverse_events(
            sentences, found, self.classifier, across_sentences=self.across_sentences
        )
        return [*found, *learned]
