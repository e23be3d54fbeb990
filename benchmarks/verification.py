"""`verify` on claims that people wrote, on `clinical` and with no LLM.

python -m benchmarks.verification [bioasq] [scifact] [kqa] [--study] [--every N] [--errors]

bioasq   The first sentence of each factoid question's ideal answer that has the answer in it,
         against BioASQ's corpus; and the same with another question's answer in its place.
scifact  SciFact's claims against its whole corpus. A claim for which the annotators found no
         evidence in the paper that it cites counts against any verdict, even if it is true.
kqa      Physicians' true statements, against the graph alone. The first third is for study.
"""

from __future__ import annotations

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import kgrag
from benchmarks.bioasq import CORPUS
from benchmarks.corpora import indexed
from benchmarks.datasets import data_path, read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.claim import Claim
from kgrag.search.registry import corpus_names
from kgrag.text.sentences import sentence_texts

_LONGEST_ANSWER = 40  # Characters. A longer one is a sentence, and cannot be swapped in.
_MOST_OF_A_SENTENCE = 0.6
_SCIFACT_LABELS = {"SUPPORT": "true", "CONTRADICT": "false"}


class Case(NamedTuple):
    """`truth` is "true", "false" or "open"."""

    text: str
    truth: str


class Outcome(NamedTuple):
    truth: str
    status: str
    by_model: bool
    seconds: float


def bioasq(study: bool) -> Iterator[Case]:
    rows = read_jsonl("questions", "bioasq", f"{'train' if study else 'test'}.jsonl.gz")
    factoids, chance = [row for row in rows if row["type"] == "factoid"], random.Random(0)
    answers = [a for row in factoids if len(a := row["gold"][0][0]) < _LONGEST_ANSWER]
    for row in factoids:
        holding = (
            (sentence, answer)
            for sentence in sentence_texts(row["ideal"])
            for answer in row["gold"][0]
            if answer.lower() in sentence.lower()
            and len(answer) < _MOST_OF_A_SENTENCE * len(sentence)
        )
        if found := next(holding, None):
            sentence, answer = found
            other = chance.choice([a for a in answers if a.lower() not in sentence.lower()])
            yield Case(sentence, "true")
            yield Case(other.join(re.split(f"(?i){re.escape(answer)}", sentence)), "false")


def scifact(study: bool) -> Iterator[Case]:
    judged = data_path("text", "scifact", "qrels", f"{'train' if study else 'test'}.tsv")
    ids = {line.split()[0] for line in judged.read_text("utf-8").splitlines()}
    for row in read_jsonl("text", "scifact", "queries.jsonl.gz"):
        if row["_id"] in ids:
            labels = (_SCIFACT_LABELS[each[0]["label"]] for each in row["metadata"].values())
            yield Case(row["text"], next(labels, "open"))


def kqa(study: bool) -> Iterator[Case]:
    rows = read_jsonl("questions", "kqa-statements.jsonl.gz")
    third = len(rows) // 3
    return (Case(row["text"], "true") for row in (rows[:third] if study else rows[third:]))


def corpus_of(name: str) -> str | None:
    if name == "bioasq" and CORPUS not in corpus_names():
        kgrag.Engine.index(data_path("questions", "bioasq", "corpus.jsonl.gz"), name=CORPUS)
    return indexed(name) if name == "scifact" else CORPUS if name == "bioasq" else None


def status_of(claims: Sequence[Claim]) -> str:
    """A text is contradicted if any sentence is, and supported only if all its claims are."""
    statuses = {claim.status for claim in claims} - {"uncited"}
    if "contradicted" in statuses:
        return "contradicted"
    return "supported" if statuses == {"supported"} else "unsupported"


def measures(name: str, outcomes: Sequence[Outcome]) -> Iterator[list[str]]:
    def share(what: str, hits: Sequence[bool]) -> list[str]:
        return [name, what, f"{sum(hits) / max(len(hits), 1):.1%}", f"{sum(hits)} of {len(hits)}"]

    def given(truth: str, status: str) -> list[bool]:
        return [each.status == status for each in outcomes if each.truth == truth]

    def precision(status: str, truth: str) -> list[bool]:
        return [each.truth == truth for each in outcomes if each.status == status]

    yield share("True claims supported", given("true", "supported"))
    yield share("True claims contradicted", given("true", "contradicted"))
    if name == "bioasq":
        yield share("Supported with the answer swapped", given("false", "supported"))
    if name == "scifact":
        yield share("Precision of `supported`", precision("supported", "true"))
        yield share("Precision of `contradicted`", precision("contradicted", "false"))
        yield share("False claims contradicted", given("false", "contradicted"))
    if times := [each.seconds for each in outcomes if each.by_model]:
        median = f"{statistics.median(times):.2f} s"
        yield [name, "Median CPU time of a check by the model", median, f"{len(times)} checks"]


SETS: dict[str, Callable[[bool], Iterator[Case]]] = {
    "bioasq": bioasq,
    "scifact": scifact,
    "kqa": kqa,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--study", action="store_true", help="the training claims, not the test")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth claim")
    parser.add_argument("--errors", action="store_true", help="print each miss; with --study")
    arguments = parser.parse_args()
    if arguments.errors and not arguments.study:
        parser.error("--errors is for --study: a test set's errors are not to be read.")
    engine, rows = kgrag.Engine.open("clinical"), []
    for name in arguments.sets:
        corpus, outcomes = corpus_of(name), []
        for text, truth in list(SETS[name](arguments.study))[:: arguments.every]:
            start = time.process_time()
            claims = engine.verify(text, corpus=corpus).claims
            seconds, status = time.process_time() - start, status_of(claims)
            by_model = any(claim.method == "entailment" for claim in claims)
            outcomes.append(Outcome(truth, status, by_model, seconds))
            if arguments.errors and (status == "supported") != (truth == "true"):
                print(f"{truth}, {status}: {text}", *(c.reason for c in claims), sep="\n    ")
        rows += measures(name, outcomes)
    print_table(["Set", "Measure", "Figure", "Count"], rows)


if __name__ == "__main__":
    main()
