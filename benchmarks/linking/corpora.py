"""The annotated texts, and the scores that are computed on them."""

from __future__ import annotations

import csv
import gzip
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.datasets import data_path, read_jsonl, work_path
from kgrag.core.facts import Node, Step, Synonym
from kgrag.core.mention import Linking
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.store import Store
from kgrag.graph.writer import write_records
from kgrag.io import folders


class Document(NamedTuple):
    """A text, the ids that are right for it, and its annotated phrases with their own ids."""

    text: str
    gold: frozenset[str]
    phrases: tuple[tuple[str, frozenset[str]], ...] = ()


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float

    def __str__(self) -> str:
        return f"{self.f1:.3f} (P {self.precision:.2f}, R {self.recall:.2f})"


def scores(predicted: Sequence[set[str]], gold: Sequence[set[str]]) -> Scores:
    """Micro-averaged over the documents' sets of ids."""
    right = sum(len(one & other) for one, other in zip(predicted, gold, strict=True))
    said, wanted = sum(map(len, predicted)), sum(map(len, gold))
    return Scores(right / max(said, 1), right / wanted, 2 * right / (said + wanted))


class Findings:
    """Current ids under Phenotypic abnormality, which is all that the HPO corpora score."""

    def __init__(self, store: Store) -> None:
        self._catalog = store.catalog
        self._keys: set[int | None] = set()
        frontier = np.array([store.key("HP:0000118")])
        while len(frontier):
            self._keys.update(frontier.tolist())
            frontier = np.unique(store.hop(frontier, [Step("subclass_of", reverse=True)]).target)

    def among(self, ids: Iterable[str]) -> set[str]:
        keys = {self._catalog.find(curie) for curie in ids} & self._keys
        return set(self._catalog.ids(keys))

    def of(self, linking: Linking) -> set[str]:
        """Those of the mentions that are neither absent nor about a relative."""
        own = (m for m in linking.mentions if m.status != "absent" and m.subject == "patient")
        return self.among(mention.node.id for mention in own)


def annotated(name: str) -> list[Document]:
    """csc, gscplus-dev or gscplus-test."""
    return [
        Document(
            row["text"],
            frozenset(row["gold"]),
            tuple((each["text"].strip('"“”'), frozenset(each["hpo"])) for each in row["mentions"]),
        )
        for row in read_jsonl("linking", f"{name}.jsonl.gz")
    ]


def _table(name: str) -> list[list[str]]:
    with gzip.open(data_path("linking", name), "rt", encoding="utf-8", errors="replace") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def exam_lines() -> list[Document]:
    lines: dict[str, tuple[str, set[str]]] = {}
    for line, _, text, term, negated, _ in _table("exam-lines.tsv.gz")[1:]:
        gold = lines.setdefault(line, (text, set()))[1]
        if term != "NA" and negated != "X":
            gold.add(term)
    return [Document(text, frozenset(gold)) for text, gold in lines.values()]


def negex() -> list[tuple[str, str, bool]]:
    """Each concept, its sentence, and whether it is negated, in lower case."""
    return [(row[2].lower(), row[3].lower(), row[4] == "Negated") for row in _table("negex.tsv.gz")]


def _medic_id(code: str) -> str:
    code = code.strip().rpartition(":")[2]
    return f"OMIM:{code}" if code.isdigit() else f"MESH:{code}"


def ncbi_disease(split: str) -> list[Document]:
    """train, develop or test."""
    file = data_path("linking", "ncbi-disease", f"NCBI{split}set_corpus.txt.gz")
    documents = []
    for record in gzip.decompress(file.read_bytes()).decode().strip().split("\n\n"):
        title, abstract, *rows = record.strip().split("\n")
        phrases = tuple(
            (cells[3], frozenset(map(_medic_id, cells[5].replace("+", "|").split("|"))))
            for cells in (row.split("\t") for row in rows)
        )
        text = " ".join(line.split("|", 2)[2] for line in (title, abstract))
        documents.append(Document(text, frozenset().union(*(ids for _, ids in phrases)), phrases))
    return documents


def medic_nodes() -> Iterator[Node]:
    """NCBI Disease's dictionary, and nothing from its training texts."""
    file = data_path("linking", "ncbi-disease", "medic_06Jul2012.txt.gz")
    for line in gzip.decompress(file.read_bytes()).decode().splitlines():
        codes, names = (part.split("|") for part in line.strip().split("||"))
        own, *others = map(_medic_id, codes)
        yield Node(own, names[0], "disease", tuple(others), (), tuple(map(Synonym, names[1:])))


def medic() -> Store:
    """MEDIC as a graph without edges."""
    folder = work_path("graphs") / "medic"
    folders.once(folder, lambda: write_records(folder, Manifest("medic"), [*medic_nodes()], []))
    return EmbeddedStore(folder, Manifest.read(folder))
