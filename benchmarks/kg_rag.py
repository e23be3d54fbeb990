"""KG-RAG's three question files on `biomed`, with no LLM, beside baselines that read no graph.

They are test data. The first third of each may be studied (`--study`); the rest is reported.
"""

from __future__ import annotations

import argparse
import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import mean

from benchmarks.datasets import data_path
from benchmarks.measuring import print_table
from kgrag.core.facts import Node, Step
from kgrag.core.plan import HIERARCHY
from kgrag.engine import Engine, open_graph
from kgrag.graph.store import keys_of

Row = dict[str, str]


def read(name: str, *, study: bool) -> list[Row]:
    with data_path("questions", "kg-rag", f"{name}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return rows[: len(rows) // 3] if study else rows[len(rows) // 3 :]


def is_named(nodes: Iterable[Node], gold: str) -> bool:
    """Whether a disease among the nodes has the gold name, as its own or as a synonym."""

    def words(name: str) -> list[str]:
        return sorted(re.findall(r"[^\W_]+", name.lower().replace("'s", "")))

    diseases = (node for node in nodes if node.type == "disease")
    names = (name for d in diseases for name in (d.name, *(s.text for s in d.synonyms)))
    return words(gold) in map(words, names)


def options(row: Row) -> list[str]:
    return [option.strip() for option in row["options_combined"].split(",")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", action="store_true", help="the first thirds, with their errors")
    study = parser.parse_args().study
    store = open_graph("biomed")
    engine = Engine(store)

    def score(
        name: str, rows: list[Row], judge: Callable[[Row], bool | None]
    ) -> tuple[object, ...]:
        """A table row. The judge says whether an answer is right, or None if there was none."""
        outcomes = [judge(row) for row in rows]
        if study and name.endswith(("ask", "link")):
            for row in (row for row, right in zip(rows, outcomes, strict=True) if not right):
                print(name, row["text"], row.get("label") or row.get("node_hits", ""), sep=" | ")
        answered = [outcome for outcome in outcomes if outcome is not None]
        shares = mean(map(bool, outcomes)), len(answered) / len(rows), mean(answered)
        return name, len(rows), *(f"{share:.1%}" for share in shares)

    def by_ask(row: Row) -> bool | None:
        about = engine.ask(row["text"], top=1, route="graph").about
        return is_named(about, row["node_hits"]) if about else None

    def by_ask_or_subtype(row: Row) -> bool | None:
        about = engine.ask(row["text"], top=1, route="graph").about
        parents = store.hop(keys_of(store, about), [Step(HIERARCHY)]).target
        return is_named([*about, *store.nodes(parents)], row["node_hits"]) if about else None

    def by_link(row: Row) -> bool | None:
        nodes = [mention.node for mention in engine.link(row["text"], type="disease").mentions]
        return is_named(nodes, row["node_hits"]) if nodes else None

    def verdict(row: Row) -> bool | None:
        verdict = engine.ask(row["text"], top=1, route="graph").verdict
        return None if verdict is None else str(verdict) == row["label"]

    def choice(row: Row, *bases: str) -> bool | None:
        answer = answers[row["text"]]
        if answer.choice is None or answer.basis not in bases:
            return None
        return options(row)[answer.choice - 1] == row["correct_node"]

    sentences = read("entity_retrieval", study=study)
    statements = read("true_false_questions", study=study)
    questions = read("mcq_questions", study=study)
    answers = {row["text"]: engine.ask(row["text"], top=1, route="graph") for row in questions}
    seen = Counter(option for row in questions for option in set(options(row)))
    print_table(
        ("File and method", "Rows", "Right", "Answered", "Right where answered"),
        [
            score("Entities: ask", sentences, by_ask),
            score("Entities: ask, a direct subtype counting", sentences, by_ask_or_subtype),
            score("Entities: --type disease, by link", sentences, by_link),
            score("True or false: ask", statements, verdict),
            score(
                "True or false: false if it contains 'not'",
                statements,
                lambda row: str(" not " not in row["text"].lower()) == row["label"],
            ),
            score(
                "Multiple choice: ask", questions, lambda row: choice(row, "recorded", "inferred")
            ),
            score("Multiple choice: recorded only", questions, lambda row: choice(row, "recorded")),
            score(
                "Multiple choice: the commonest option",
                questions,
                lambda row: max(options(row), key=seen.__getitem__) == row["correct_node"],
            ),
        ],
    )


if __name__ == "__main__":
    main()
