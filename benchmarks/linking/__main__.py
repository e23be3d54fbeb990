"""The linker's accuracy beside its peers: `python -m benchmarks.linking [PART...]`.

The part `reports` trains a scorer for each fold, and needs the extra `train`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

import kgrag
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.linking import corpora, peers
from benchmarks.linking.corpora import Document, Findings
from benchmarks.linking.negation import negation_scores
from benchmarks.measuring import print_table
from kgrag.core import settings
from kgrag.graph.shelf import open_store
from kgrag.ingest.building import build
from kgrag.io import folders
from kgrag.link.abbreviations import Expansion, definitions
from kgrag.link.clinical.context import ContextReader
from kgrag.link.linker import Linker
from kgrag.link.note import Note
from kgrag.link.reader import ReadOptions
from kgrag.link.semantic.matcher import LEAST_SCORE
from kgrag.text.language import load_language

FOLDS = 5
PHENOTYPE = ["phenotype"]
Row = tuple[str, object, str]


def _affirmed(text: str, hits: Sequence[tuple[int, int, str]]) -> list[str]:
    """FastHPOCR reads no context, so it is lent ours."""
    note = Note(text, load_language())
    found = [(note.places(start, end), curie) for start, end, curie in hits]
    reader = ContextReader(note, {place for places, _ in found for place in places})
    contexts = ((reader.of(places), curie) for places, curie in found if places)
    return [curie for c, curie in contexts if c.status != "absent" and c.subject == "patient"]


def _compared(
    parts: dict[str, slice], documents: Sequence[Document], ours: Sequence[set[str]]
) -> Iterator[Row]:
    findings = Findings(open_store("rare"))
    gold = [findings.among(document.gold) for document in documents]
    hits = peers.fasthpocr([document.text for document in documents]).results
    alone = [findings.among(curie for *_, curie in each) for each in hits]
    lent = [
        findings.among(_affirmed(d.text, each)) for d, each in zip(documents, hits, strict=True)
    ]
    for title, part in parts.items():
        own, plain, helped = (corpora.scores(one[part], gold[part]) for one in (ours, alone, lent))
        yield title, own, f"FastHPOCR {plain.f1:.3f}; with our context {helped.f1:.3f}"


def _linked(documents: Sequence[Document], *, nested: bool = False) -> list[set[str]]:
    store = open_store("rare")
    linker, findings = Linker(store), Findings(store)
    return [findings.of(linker.read(d.text, types=PHENOTYPE, nested=nested)) for d in documents]


def reports() -> Iterator[Row]:
    from scripts.train_scorers import finding_examples, fit

    store, documents = open_store("rare"), corpora.annotated("csc")
    linker, findings = Linker(store), Findings(store)
    examples, others = finding_examples(store)
    ours: list[set[str]] = [set() for _ in documents]
    for fold in range(FOLDS):
        rest = [e for number, each in enumerate(examples) if number % FOLDS != fold for e in each]
        linker.reader().matcher("phenotype").scorer = fit(rest + others)
        for number in range(fold, len(documents), FOLDS):
            ours[number] = findings.of(linker.read(documents[number].text, types=PHENOTYPE))
    parts = {"Case reports, cross-validated": slice(None), "- the odd half": slice(1, None, 2)}
    return _compared(parts, documents, ours)


def abstracts() -> Iterator[Row]:
    documents = corpora.annotated("gscplus-test")
    return _compared({"GSC+ test": slice(None)}, documents, _linked(documents, nested=True))


def exam() -> Iterator[Row]:
    documents = corpora.exam_lines()
    parts = {"Exam lines": slice(None), "- the second half": slice(len(documents) // 2, None)}
    return _compared(parts, documents, _linked(documents))


def diseases() -> Iterator[Row]:
    """A mention is right if its best concept has any of its gold ids."""
    store = corpora.medic()
    reader = Linker(store).reader()
    mentions = [
        (Expansion(phrase, definitions(document.text)).text, ids)
        for document in corpora.ncbi_disease("test")
        for phrase, ids in document.phrases
    ]
    gold = [{key for curie in ids for key in store.catalog.claimants(curie)} for _, ids in mentions]
    texts = [text for text, _ in mentions]
    ranked = {text: reader.senses(text, ReadOptions(["disease"]), least=0) for text in set(texts)}
    theirs = [curie and store.key(curie) for curie, _ in peers.scispacy(texts).results]

    def accuracy(keys: Sequence[int | None]) -> str:
        return f"{sum(key in right for key, right in zip(keys, gold, strict=True)) / len(gold):.3f}"

    def ours(least: float) -> str:
        return accuracy([next((o.key for o in ranked[t] if o.score >= least), None) for t in texts])

    yield "NCBI Disease, accuracy", ours(0), f"scispaCy {accuracy(theirs)}"
    yield "- with weak matches left unlinked", ours(LEAST_SCORE), ""


def negation() -> Iterator[Row]:
    rows = corpora.negex()
    yield "Negation, NegEx's second half", negation_scores(rows[len(rows) // 2 :]), ""


def narratives() -> Iterator[Row]:
    sources = data_path("sources")
    folders.once(settings.graph_folder("biomed"), lambda: build(["biomed"], data=sources))
    engine, store = kgrag.Engine.open("biomed"), open_store("biomed")
    cases = read_jsonl("diagnosis", "narratives.jsonl.gz")
    hits = peers.fasthpocr([case["text"] for case in cases]).results

    def share(diagnoses: Sequence[kgrag.Diagnosis]) -> str:
        right = (
            any(store.key(c.node.id) in map(store.key, case["gold"]) for c in diagnosis.candidates)
            for case, diagnosis in zip(cases, diagnoses, strict=True)
        )
        return f"{sum(right) / len(cases):.0%}"

    ours = [engine.diagnose(case["text"]) for case in cases]
    found = [_affirmed(case["text"], each) for case, each in zip(cases, hits, strict=True)]
    theirs = [engine.diagnose(observed=ids) for ids in found]
    yield "Note to diagnosis, top 10", share(ours), f"FastHPOCR with our context {share(theirs)}"


def main() -> None:
    parts = {
        part.__name__: part for part in (reports, abstracts, exam, diseases, negation, narratives)
    }
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"No part {', '.join(sorted(unknown))}. The parts are: {', '.join(parts)}.")
    kgrag.Engine.open("rare")
    rows = (row for name in sys.argv[1:] or parts for row in parts[name]())
    print_table(("F1 unless said", "kgrag", "Peer"), rows)


if __name__ == "__main__":
    main()
