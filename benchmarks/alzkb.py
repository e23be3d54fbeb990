"""ESCARGOT's AlzKB questions on `hetionet`, with no LLM."""

from __future__ import annotations

import argparse
from collections import defaultdict
from statistics import mean
from typing import Any, NamedTuple

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.answer import Answer


class Outcome(NamedTuple):
    score: float
    answered: bool
    inferred: bool


def jaccard(answer: Answer, gold: str) -> float:
    """The overlap of the answer's names with gold names that are joined by commas.

    Names hold commas too, so both sides are cut at every comma.
    """
    found = {part for node in answer.entities for part in node.name.lower().split(", ")}
    wanted = set(gold.lower().split(", "))
    return len(found & wanted) / len(found | wanted)


def judge(row: dict[str, Any], answer: Answer) -> Outcome:
    inferred = answer.basis == "inferred"
    if row["set"].startswith("MCQ"):
        return Outcome(str(answer.choice) == row["gold"], answer.choice is not None, inferred)
    if row["set"].startswith("True"):
        return Outcome(str(answer.verdict) == row["gold"], answer.verdict is not None, inferred)
    return Outcome(jaccard(answer, row["gold"]), bool(answer.entities), inferred)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--errors", action="store_true", help="print each question scored below 0.5"
    )
    arguments = parser.parse_args()
    engine = kgrag.Engine.open("hetionet")
    outcomes = defaultdict(list)
    for row in read_jsonl("questions", "alzkb.jsonl.gz"):
        answer = engine.ask(row["question"], top=1, route="graph")
        outcomes[row["set"]].append(outcome := judge(row, answer))
        if arguments.errors and outcome.score < 0.5:
            print(
                row["set"],
                row["question"],
                row["gold"][:60],
                answer.text,
                *answer.warnings,
                sep="\t",
            )
    print_table(
        (
            "Set",
            "Questions",
            "Score",
            "Answered",
            "Score where answered",
            "Inferred",
            "Score where inferred",
        ),
        (_row(name, own) for name, own in sorted(outcomes.items())),
    )


def _row(name: str, outcomes: list[Outcome]) -> tuple[object, ...]:
    answered = [outcome.score for outcome in outcomes if outcome.answered]
    inferred = [outcome.score for outcome in outcomes if outcome.inferred]
    return (
        name,
        len(outcomes),
        f"{mean(outcome.score for outcome in outcomes):.3f}",
        f"{len(answered) / len(outcomes):.1%}",
        f"{mean(answered):.3f}",
        len(inferred),
        f"{mean(inferred):.3f}" if inferred else "",
    )


if __name__ == "__main__":
    main()
