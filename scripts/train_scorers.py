"""Train the linker's two scorers: `python -m scripts.train_scorers` (extra `train`, 2 minutes).

That of findings learns from the case reports, the development part of GSC+ and invented lines;
that of diseases from NCBI Disease's training part. They learn no weight for any word or node.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

import kgrag
from benchmarks.linking import corpora
from benchmarks.linking.corpora import Document
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.link.abbreviations import Expansion, definitions
from kgrag.link.clinical.context import ContextReader
from kgrag.link.linker import Linker
from kgrag.link.note import Note
from kgrag.link.semantic.features import SPELLED_LENGTH
from kgrag.link.semantic.matcher import Proposal
from kgrag.link.semantic.scorer import Scorer, scorer_file
from scripts.invented_lines import Inventor

UNITS = 32
STEPS = 300
DECAY = 0.0012
INVENTED_LINES = 1200
ABSTRACTS = 250
WEIGHTS = {"text": 1.0, "phrase": 0.3, "invented": 0.3}
# MEDIC has no edges to learn these from.
GRAPH_FEATURES = ("degree", "children")


class Example(NamedTuple):
    """A text's candidates. Annotations say which nodes are right, and not for which words."""

    features: dict[str, NDArray[np.float32]]
    nodes: NDArray[np.int32]
    right: NDArray[np.bool_]
    weight: float


class Teacher:
    """Turns annotated texts into examples."""

    def __init__(self, store: Store, type: str) -> None:
        self._store = store
        self.reader = Linker(store).reader()
        self._matcher = self.reader.matcher(type)

    def examples(
        self, text: str, gold: Iterable[str], kind: str, *, only_wrong: bool = False
    ) -> Iterator[Example]:
        note = Note(Expansion(text, definitions(text)).text, self.reader.language)
        right = [key for curie in gold for key in self._store.catalog.claimants(curie)]
        parts = []
        for proposal in self._matcher.proposals(note):
            nodes = self._matcher.index.nodes[proposal.pairs.terms]
            kept = self._affirmed(proposal) if kind == "text" else np.ones(len(nodes), bool)
            if only_wrong:
                kept &= ~np.isin(nodes, right)
            parts.append(({name: v[kept] for name, v in proposal.features.items()}, nodes[kept]))
        if parts:
            nodes = np.concatenate([nodes for _, nodes in parts])
            features = {
                name: np.concatenate([p[name] for p, _ in parts], dtype=np.float32)
                for name in parts[0][0]
            }
            yield Example(features, nodes, np.isin(nodes, right), WEIGHTS[kind])

    def _affirmed(self, proposal: Proposal) -> NDArray[np.bool_]:
        """What is denied, or a relative's, is not annotated, though its link may be right."""
        block, positions = proposal.block, proposal.pairs.positions
        spelled = {place for run in proposal.hits for place in range(run.first, run.last + 1)}
        reader = ContextReader(block.note, spelled)
        contexts = [reader.of([place]) for place in block.places[:-1].tolist()]
        own = np.array([each.status != "absent" and each.subject == "patient" for each in contexts])
        return own[positions.max(axis=1)] | (self._matcher.index.type != "phenotype")

    def document(self, document: Document) -> list[Example]:
        """The text, each annotated phrase on its own, and its short clauses on their own."""
        examples = list(self.examples(document.text, document.gold, "text"))
        long_forms = definitions(document.text)
        for phrase, ids in dict(document.phrases).items():
            examples += self.examples(Expansion(phrase, long_forms).text, ids, "phrase")
        clauses = re.split(r"[,.;:()]| (?:and|was|were|with|of) ", document.text)
        for clause in [clause for clause in clauses if 0 < len(clause.split()) <= 3][:8]:
            examples += self.examples(clause, document.gold, "phrase", only_wrong=True)
        return examples


def fit(examples: Sequence[Example], without: Sequence[str] = ()) -> Scorer:
    """A node counts by its best candidate in a text, as it does in the benchmarks."""
    names = tuple(name for name in examples[0].features if name not in (SPELLED_LENGTH, *without))
    inputs = torch.tensor(
        np.stack([np.concatenate([e.features[n] for e in examples]) for n in names], 1)
    )
    pairs = np.concatenate(
        [(number << 32) + e.nodes.astype(np.int64) for number, e in enumerate(examples)]
    )
    _, firsts, groups = np.unique(pairs, return_index=True, return_inverse=True)
    right = torch.tensor(np.concatenate([e.right for e in examples])[firsts], dtype=torch.float32)
    weights = torch.tensor(
        np.concatenate([np.full(len(e.nodes), e.weight) for e in examples])[firsts]
    )
    mean, spread = inputs.mean(dim=0), inputs.std(dim=0).clamp(min=0.05)
    inputs = (inputs - mean) / spread
    torch.manual_seed(0)
    hidden, output = torch.nn.Linear(len(names), UNITS), torch.nn.Linear(UNITS, 1)
    optimizer = torch.optim.Adam([*hidden.parameters(), *output.parameters()])
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 0.03, total_steps=STEPS, pct_start=0.1
    )
    groups, positives = torch.tensor(groups), (right * weights).sum()
    for _ in range(STEPS):
        logits = output(hidden(inputs).relu())[:, 0]
        best = torch.zeros(len(right)).scatter_reduce(0, groups, logits, "amax", include_self=False)
        losses = torch.nn.functional.binary_cross_entropy_with_logits(best, right, reduction="none")
        size = hidden.weight.square().sum() + output.weight.square().sum()
        optimizer.zero_grad()
        ((losses * weights).sum() / positives + DECAY * size).backward()
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        scaled = hidden.weight / spread
        first = torch.cat([scaled.T, (hidden.bias - scaled @ mean)[None]])
        return Scorer(
            names,
            first.double().numpy(),
            torch.cat([output.weight[0], output.bias]).double().numpy(),
        )


def finding_examples(store: Store) -> tuple[list[list[Example]], list[Example]]:
    """The examples of each case report, and all the others."""
    teacher = Teacher(store, "phenotype")
    others = [
        e for document in corpora.annotated("gscplus-dev") for e in _outermost(teacher, document)
    ]
    for line in Inventor(store, teacher.reader).lines(INVENTED_LINES):
        others += teacher.examples(line.text, line.gold, "invented")
    return [teacher.document(document) for document in corpora.annotated("csc")], others


def _outermost(teacher: Teacher, document: Document) -> Iterator[Example]:
    """GSC+ also marks names within names, which are not wanted by default."""
    for example in teacher.document(document):
        kept = ~(example.right & (example.features["longer_rival"] > 0.95))
        features = {name: values[kept] for name, values in example.features.items()}
        yield Example(features, example.nodes[kept], example.right[kept], example.weight)


def disease_examples() -> list[Example]:
    teacher = Teacher(corpora.medic(), "disease")
    documents = corpora.ncbi_disease("train")
    examples = [e for document in documents[:ABSTRACTS] for e in teacher.document(document)]
    phrases = {
        Expansion(phrase, definitions(document.text)).text: ids
        for document in documents[ABSTRACTS:]
        for phrase, ids in document.phrases
    }
    return examples + [
        e for text, ids in phrases.items() for e in teacher.examples(text, ids, "phrase")
    ]


def main() -> None:
    kgrag.Engine.open("rare")
    reports, others = finding_examples(open_store("rare"))
    fit([example for report in reports for example in report] + others).save(
        scorer_file("phenotype")
    )
    fit(disease_examples(), GRAPH_FEATURES).save(scorer_file("disease"))


if __name__ == "__main__":
    main()
