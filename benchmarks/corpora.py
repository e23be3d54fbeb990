"""The test collections for searching text, and their corpora, which are indexed once."""

from __future__ import annotations

import csv
import gzip
import json
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import kgrag
from benchmarks.datasets import data_path, read_jsonl, work_path
from kgrag.cli import terminal
from kgrag.core import progress
from kgrag.search.registry import corpus_names

_LIVEQA_STUDY = 35  # LiveQA has no training questions, so its first third is for study.
_TRAINING_QUERIES = 700
_ANSWER = re.compile(r"Question:(.*?)\nURL:(.*?)\nAnswer:(.*)", re.DOTALL)


class Topic(NamedTuple):
    """A query, and the grade of each document that was judged for it."""

    query: str
    grades: dict[str, int]


def indexed(collection: str) -> str:
    """The name of a collection's corpus. Indexing it the first time takes minutes."""
    name = f"benchmark-{collection}"
    if name not in corpus_names():
        with progress.displayed(terminal.progress_bar):
            kgrag.Engine.index(_corpus_file(collection), name=name)
    return name


def topics(collection: str, *, study: bool) -> list[Topic]:
    """The test queries, or those on which settings may be chosen."""
    if collection == "liveqa":
        return _liveqa_topics(study=study)
    queries = {
        row["_id"]: row["text"] for row in read_jsonl("text", collection, "queries.jsonl.gz")
    }
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    for split in ("dev", "train") if study else ("test",):
        for file in data_path("text", collection, "qrels").glob(f"{split}.tsv*"):
            with (gzip.open if file.suffix == ".gz" else open)(file, "rt") as lines:
                for query, document, grade in map(str.split, list(lines)[1:]):
                    grades[query][document] = int(grade)
    return [Topic(queries[id], judged) for id, judged in grades.items()][:_TRAINING_QUERIES]


def medquad_questions() -> list[str]:
    """The questions that MedQuAD answers."""
    pairs = (pair for page in read_jsonl("text", "medquad.jsonl.gz") for pair in page["qa"])
    return [*dict.fromkeys(pair["question"] for pair in pairs if pair["answer"])]


def _corpus_file(collection: str) -> Path:
    if collection == "medquad":
        return data_path("text", "medquad.jsonl.gz")
    if collection != "liveqa":
        return data_path("text", collection, "corpus.jsonl.gz")
    answers = data_path("text", "liveqa", "All-2479-Answers-retrieved-from-MedQuAD.csv.gz")
    with gzip.open(answers, "rt", encoding="utf-8") as lines:
        written = {row["AnswerID"]: row["Answer"] for row in csv.DictReader(lines)}
    file = work_path("text") / "liveqa.jsonl"
    with file.open("w", encoding="utf-8") as rows:
        for id, answer in written.items():
            title, url, text = (part.strip() for part in _ANSWER.findall(answer)[0])
            print(json.dumps({"id": id, "title": title, "url": url, "text": text}), file=rows)
    return file


def _liveqa_topics(*, study: bool) -> list[Topic]:
    """Each question as its asker wrote it, if any answer was judged better than incorrect."""
    folder = data_path("text", "liveqa")
    with gzip.open(next(folder.glob("TREC-2017-*.xml.gz"))) as stream:
        asked = {
            int(each.attrib["qid"].removeprefix("TQ")): ". ".join(
                each.findtext(f"Original-Question/{part}") or "" for part in ("SUBJECT", "MESSAGE")
            )
            for each in ElementTree.parse(stream).getroot()
        }
    grades: dict[int, dict[str, int]] = defaultdict(dict)
    with gzip.open(next(folder.glob("All-qrels_*.txt.gz")), "rt") as lines:
        for number, grade, answer in map(str.split, lines):
            judged = grades[int(number)]
            judged[answer] = max(judged.get(answer, 0), int(grade[0]) - 1)
    return [
        Topic(" ".join(asked[number].split()), judged)
        for number, judged in grades.items()
        if (number <= _LIVEQA_STUDY) == study and any(judged.values())
    ]
