"""The tokens of kgrag's prompts, against one sentence per edge for the same evidence.

Tokens are counted by SmolLM2's tokenizer. The other prompt has the same instructions and question,
and each distinct edge as a numbered sentence, with its frequency and sources or without them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import kgrag
from benchmarks.datasets import read_jsonl
from benchmarks.measuring import print_table
from kgrag.core.facts import Path
from kgrag.core.schema import Schema
from kgrag.core.verbalise import describe, provenance
from kgrag.graph.shelf import open_store
from kgrag.llm.tokens import count_tokens

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
CASES = 40
DRY = kgrag.Narration(dry_run=True)

Result = kgrag.Answer | kgrag.Diagnosis


def spread(rows: Sequence[dict]) -> Sequence[dict]:
    return rows[:: max(len(rows) // CASES, 1)][:CASES]


def results(engine: kgrag.Engine) -> Iterator[tuple[str, list[Result]]]:
    questions = read_jsonl("questions", "alzkb.jsonl.gz")
    for hops in ("1hop", "2hop"):
        rows = spread([row for row in questions if row["set"] == f"OpenEnded_{hops}"])
        yield f"AlzKB lists, {hops}", [engine.ask(row["question"], narration=DRY) for row in rows]
    cases = spread([row for row in read_jsonl("diagnosis", "train.jsonl.gz") if row["observed"]])
    diagnoses = [engine.diagnose(observed=case["observed"], narration=DRY) for case in cases]
    yield "Diagnoses", diagnoses
    diseases = [diagnosis.candidates[0].node.id for diagnosis in diagnoses if diagnosis.candidates]
    for title, form in (
        ("Features", "What are the features of {}?"),
        ("Overviews", "Tell me about {}"),
    ):
        yield title, [engine.ask(form.format(disease), narration=DRY) for disease in diseases]
    store = open_store("biomed")
    pairs = spread(store.scan("treats").select(["subject", "object"]).to_pylist())
    named = [[node.id for node in store.nodes(list(pair.values()))] for pair in pairs]
    yield (
        "How related",
        [engine.ask(f"How is {a} related to {b}?", narration=DRY) for a, b in named],
    )


def sentence_per_edge(schema: Schema, result: Result, facts: str, *, sourced: bool) -> str:
    """The evidence that is cited in `facts`, one distinct edge a line."""
    lines: dict[str, None] = {}
    for path in (path for path in result.evidence if f"[{path.id}]" in facts):
        lines.update({} if path.edges else {path.text: None})
        by_id = {node.id: node for node in path.nodes}
        for edge in path.edges:
            line = describe(schema, Path((by_id[edge.subject], by_id[edge.object]), (edge,)))
            if sourced and "frequency" in edge.qualifiers:
                line += f" Frequency: {edge.qualifiers['frequency']:.0%}."
            lines[f"{line} Source: {provenance(edge)}." if sourced else line] = None
    return "\n".join(f"[P{number}] {line}" for number, line in enumerate(lines, 1))


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    schema, counts, estimates = open_store("biomed").schema, {}, []

    def tokens(text: str) -> int:
        return len(tokenizer.encode(text).ids)

    for title, found in results(kgrag.Engine.open("biomed")):
        rows = counts[title] = []
        for result in (result for result in found if result.prompt):
            facts = re.search(r"<facts>\n(.*)\n</facts>", result.prompt, re.DOTALL)[1]
            others = (sentence_per_edge(schema, result, facts, sourced=s) for s in (True, False))
            rows.append(
                (tokens(result.prompt) - tokens(facts), tokens(facts), *map(tokens, others))
            )
            estimates.append(count_tokens(result.prompt) / tokens(result.prompt))
    counts["All"] = [row for rows in counts.values() for row in rows]
    table = []
    for title, rows in counts.items():
        rest, ours, sourced, bare = map(sum, zip(*rows, strict=True))
        shares = (ours / sourced, (rest + ours) / (rest + sourced), ours / bare)
        table.append([title, len(rows), (rest + ours) // len(rows), *(f"{s:.2f}" for s in shares)])
    header = [
        "Prompts",
        "n",
        "Mean tokens",
        "Evidence",
        "Whole prompt",
        "Evidence, against unsourced",
    ]
    print_table(header, table)
    print(f"kgrag's own estimate is {min(estimates):.2f} to {max(estimates):.2f} times the count.")


if __name__ == "__main__":
    main()
