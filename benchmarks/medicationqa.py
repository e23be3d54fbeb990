"""Consumers' questions about medicines on `clinical`: how often an unwarned answer is off target.

python -m benchmarks.medicationqa [--study]

`medicationqa-labels.tsv` says, for a question and the plan that answered it, whether that plan is
what was asked. The labels are model-written. An answer that has none yet is printed.
"""

from __future__ import annotations

import argparse
import csv
from pathlib import Path

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.answer import Answer

_LABELS = Path(__file__).with_name("medicationqa-labels.tsv")


def reading(answer: Answer) -> str:
    """What the answer is an answer to."""
    return " ".join(step.text for step in answer.steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", action="store_true", help="use the first third")
    rows = read_jsonl("questions", "medicationqa.jsonl.gz")
    rows = rows[: len(rows) // 3] if parser.parse_args().study else rows[len(rows) // 3 :]
    with _LABELS.open(encoding="utf-8", newline="") as lines:
        labels = {(r["id"], r["plan"]): r["label"] for r in csv.DictReader(lines, delimiter="\t")}
    engine = kgrag.Engine.open("clinical")
    answers = [(row, engine.ask(row["question"])) for row in rows]
    planned = [(row, answer) for row, answer in answers if answer.plan is not None]
    unwarned = [(row, answer) for row, answer in answers if answer.evidence and not answer.warnings]
    judged = [labels.get((row["id"], reading(answer))) for row, answer in unwarned]
    counts = {
        "Asked": len(rows),
        "Answered by a plan": len(planned),
        "Given only the nearest evidence": sum(
            answer.plan is None and bool(answer.evidence) for _, answer in answers
        ),
        "Answered with evidence and no warning": len(unwarned),
        "Of those, off target": judged.count("off"),
        "Of those, not labelled": judged.count(None),
    }
    share = f"{judged.count('off') / len(planned):.1%}"
    print_table(["Questions", "Count"], [*counts.items(), ("Off target, of those planned", share)])
    for (row, answer), label in zip(unwarned, judged, strict=True):
        if label is None:
            print(row["id"], reading(answer), row["question"], repr(answer.text[:200]), sep="\t")


if __name__ == "__main__":
    main()
