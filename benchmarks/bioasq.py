"""BioASQ's questions on `clinical`, with no LLM: from the graph alone, and with their corpus.

python -m benchmarks.bioasq [--study] [--every N] [--errors]

The corpus pools the experts' snippets by paper, and is far easier to search than PubMed.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from statistics import mean
from typing import Any

import kgrag
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.answer import Answer
from kgrag.core.passage import Passage
from kgrag.search.registry import corpus_names
from kgrag.text.sentences import sentence_texts

CORPUS = "bioasq"
_OPENING = 600  # Characters.
_EVIDENCE = 10
Row = dict[str, Any]


def has_answer(row: Row, text: str) -> bool:
    """Whether a text opens with any of the expert's answers, word for word but for case."""
    opening = text[:_OPENING].lower()
    return any(name.lower().strip(" .") in opening for names in row["gold"] for name in names)


def has_paper(row: Row, answer: Answer) -> bool:
    cited = (item for item in answer.evidence[:_EVIDENCE] if isinstance(item, Passage))
    return any(passage.document in row["documents"] for passage in cited)


def bm25(rows: Sequence[Row]) -> list[tuple[str, list[str]]]:
    """For each question, bm25s's best sentences as one text, and its best papers."""
    import bm25s
    import Stemmer

    def best(texts: list[str]) -> list[list[int]]:
        options = {"stemmer": Stemmer.Stemmer("english"), "show_progress": False}
        index = bm25s.BM25()
        index.index(bm25s.tokenize(texts, **options), show_progress=False)
        queries = bm25s.tokenize([row["question"] for row in rows], **options)
        return list(index.retrieve(queries, k=_EVIDENCE, show_progress=False)[0].tolist())

    papers = read_jsonl("questions", "bioasq", "corpus.jsonl.gz")
    sentences = [sentence for paper in papers for sentence in sentence_texts(paper["text"])]
    return [
        (" ".join(sentences[at] for at in said), [papers[at]["_id"] for at in found])
        for said, found in zip(best(sentences), best([p["text"] for p in papers]), strict=True)
    ]


def _conclusions(setting: str, rows: Sequence[Row], answers: Sequence[Answer]) -> list[list[str]]:
    pairs = [(row["gold"], answer.conclusion) for row, answer in zip(rows, answers, strict=True)]
    right = [gold == said for gold, said in pairs if said in ("yes", "no")]
    shares = {
        "answered": len(right) / len(rows),
        "right where answered": mean(right) if right else 0,
        "a wrong conclusion": right.count(False) / len(rows),
    }
    return [
        [f"Yes/no, {setting}: {what}", str(len(rows)), f"{x:.1%}", ""] for what, x in shares.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", action="store_true", help="use the training questions")
    parser.add_argument("--every", type=int, default=1, help="ask only every Nth question")
    parser.add_argument("--errors", action="store_true", help="with --study, print what is wrong")
    arguments = parser.parse_args()
    file = "train.jsonl.gz" if arguments.study else "test.jsonl.gz"
    rows = read_jsonl("questions", "bioasq", file)[:: arguments.every]
    if CORPUS not in corpus_names():
        kgrag.Engine.index(data_path("questions", "bioasq", "corpus.jsonl.gz"), name=CORPUS)
    engine = kgrag.Engine.open("clinical")
    answers = {row["id"]: engine.ask(row["question"], corpus=CORPUS) for row in rows}
    peer = dict(zip(answers, bm25(rows), strict=True))
    closed = [row for row in rows if row["type"] == "yesno"]
    open_ = [row for row in rows if row["type"] != "yesno"]
    alone = [engine.ask(row["question"]) for row in closed]
    table = [
        *_conclusions("graph alone", closed, alone),
        *_conclusions("with the corpus", closed, [answers[row["id"]] for row in closed]),
        [
            f"Factoid and list: an answer in the first {_OPENING} characters",
            str(len(open_)),
            f"{mean(has_answer(row, answers[row['id']].text) for row in open_):.1%}",
            f"{mean(has_answer(row, peer[row['id']][0]) for row in open_):.1%}",
        ],
        [
            f"A right paper among the first {_EVIDENCE} pieces of evidence",
            str(len(rows)),
            f"{mean(has_paper(row, answers[row['id']]) for row in rows):.1%}",
            f"{mean(not set(row['documents']).isdisjoint(peer[row['id']][1]) for row in rows):.1%}",
        ],
    ]
    print_table(["Measure", "Questions", "kgrag", "BM25"], table)
    for row in rows if arguments.errors and arguments.study else ():
        answer = answers[row["id"]]
        if row["type"] == "yesno":
            wrong = answer.conclusion not in (row["gold"], "unknown")
        else:
            wrong = has_answer(row, peer[row["id"]][0]) and not has_answer(row, answer.text)
        if wrong or not has_paper(row, answer):
            print(row["question"], row["gold"], answer.text[:_OPENING], sep="\n    ")


if __name__ == "__main__":
    main()
