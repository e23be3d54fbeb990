"""How often `ask` says "no evidence": to off-topic questions, and to those that it could answer.

python -m benchmarks.refusals [--study]
"""

from __future__ import annotations

import argparse
from pathlib import Path

import kgrag
from benchmarks.corpora import indexed, medquad_questions, topics
from benchmarks.measuring import print_table

_ANSWERS_THE_QUESTION = 2  # LiveQA's grades "incomplete" and "excellent".
_SAMPLED = 40


def off_topic(*, study: bool) -> list[str]:
    lines = (Path(__file__).parent / "text" / "off-topic.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")][not study :: 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--study", action="store_true", help="use the study questions")
    study = parser.parse_args().study
    engine, medquad = kgrag.Engine.open("rare"), indexed("medquad")
    own = medquad_questions()[study * _SAMPLED // 2 :: _SAMPLED]
    answered = [
        topic.query
        for topic in topics("liveqa", study=study)
        if max(topic.grades.values()) >= _ANSWERS_THE_QUESTION
    ]
    rows = []
    for what, questions, corpus, route in [
        ("Off-topic, with MedQuAD", off_topic(study=study), medquad, "auto"),
        ("Off-topic, with no corpus", off_topic(study=study), None, "auto"),
        ("MedQuAD's own", own, medquad, "auto"),
        ("MedQuAD's own, with no help from the graph", own, medquad, "text"),
        ("LiveQA's, where its corpus has an answer", answered, indexed("liveqa"), "auto"),
    ]:
        answers = (engine.ask(question, corpus=corpus, route=route) for question in questions)
        refused = sum(not answer.evidence for answer in answers)
        rows.append([what, len(questions), refused, f"{refused / len(questions):.1%}"])
    print_table(["Questions", "Asked", "No evidence", "Share"], rows)


if __name__ == "__main__":
    main()
