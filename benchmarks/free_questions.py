"""Freely worded, model-written questions, against answers computed apart from the parser.

A batch in `benchmarks/questions/` maps graphs to questions, and each question to one of:

    an expression of `question_oracle`   the entities must be exactly this set
    [holds, X, SET], [denies, X, SET]    the verdict on "X is in SET", or on its denial
    [any, SET]                           the verdict on "there is such a node"
    [pick, SET, X, Y, ...]               the choice of the option in SET; [odd, ...]: not in it
    [about, X]                           a cited overview of X
    [path, X, Y]                         a cited path from X to Y
    [warns, WORD, EXPECTED]              a warning that names the word, and this answer or none
    nothing                              no entity, verdict or choice, and a warning
"""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from benchmarks.measuring import print_table
from benchmarks.question_oracle import Oracle
from kgrag.core.answer import Answer
from kgrag.engine import Engine, open_graph

BATCHES = Path(__file__).parent / "questions"


def is_right(oracle: Oracle, answer: Answer, expected: Any) -> bool:
    """Whether the answer is exactly what was expected."""
    match expected:
        case "nothing":
            return not _answers(answer) and bool(answer.warnings)
        case ["warns", word, rest]:
            warned = any(word.lower() in warning.lower() for warning in answer.warnings)
            return warned and (not _answers(answer) or is_right(oracle, answer, rest))
        case ["holds" | "denies" as kind, member, among]:
            holds = bool(oracle.evaluate(member) & oracle.evaluate(among))
            return answer.verdict is (holds == (kind == "holds"))
        case ["any", among]:
            return answer.verdict is bool(oracle.evaluate(among))
        case ["pick" | "odd" as kind, among, *options]:
            found = oracle.evaluate(among)
            fits = [bool(oracle.evaluate(o) & found) == (kind == "pick") for o in options]
            if sum(fits) != 1:
                raise ValueError(f"{sum(fits)} options fit {expected}.")
            return answer.choice == fits.index(True) + 1
        case ["about", named]:
            found = {node.id for node in answer.entities}
            return bool(found and answer.evidence) and found <= oracle.evaluate(named)
        case ["path", one, other]:
            ends = [{item.nodes[0].id, item.nodes[-1].id} for item in answer.evidence]
            return any(e & oracle.evaluate(one) and e & oracle.evaluate(other) for e in ends)
    found = {node.id for node in answer.entities}
    return answer.route == "graph" and found == oracle.evaluate(expected)


def _answers(answer: Answer) -> bool:
    return bool(answer.entities) or answer.verdict is not None or answer.choice is not None


def run(batch: Path, opened: dict[str, tuple[Engine, Oracle]], *, errors: bool) -> Counter[str]:
    tally: Counter[str] = Counter()
    for graph, questions in yaml.safe_load(batch.read_text(encoding="utf-8")).items():
        if graph not in opened:
            store = open_graph(graph)
            opened[graph] = Engine(store), Oracle(store)
        engine, oracle = opened[graph]
        for question, expected in questions.items():
            answer = engine.ask(question, route="graph")
            right = is_right(oracle, answer, expected)
            tally.update(
                questions=1,
                right=right,
                silent=not right and not answer.warnings,
                answered=answer.route == "graph",
                right_if_answered=right and answer.route == "graph",
            )
            if errors and not right:
                print(f"{graph}: {question}", answer.text[:200], *answer.warnings, sep="\n    ")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", help="names of batches; default: all")
    parser.add_argument("--errors", action="store_true", help="print each wrong answer")
    arguments = parser.parse_args()
    files = [BATCHES / f"{name}.yaml" for name in arguments.batches] or sorted(BATCHES.iterdir())
    opened: dict[str, tuple[Engine, Oracle]] = {}
    tallies = {file.stem: run(file, opened, errors=arguments.errors) for file in files}
    print_table(
        (
            "Batch",
            "Questions",
            "Exactly right",
            "Wrong without warning",
            "Answered",
            "Right where answered",
        ),
        (
            (
                name,
                tally["questions"],
                *(
                    f"{tally[key] / tally['questions']:.1%}"
                    for key in ("right", "silent", "answered")
                ),
                f"{tally['right_if_answered'] / tally['answered']:.1%}",
            )
            for name, tally in tallies.items()
        ),
    )


if __name__ == "__main__":
    main()
