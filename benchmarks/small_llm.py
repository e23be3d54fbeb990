"""SmolLM2's accuracy on AlzKB questions, and the share of its claims that `hetionet` supports.

The questions are an even sample of the one-hop lists and choices for which the graph has
evidence, since kgrag calls no LLM for the rest. Only the model's own words are scored. Without the
graph it gets the bare question, and `verify` checks its reply. Replies are kept, so a second run
only checks them again.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import re
from collections import Counter
from typing import Any

import kgrag
from benchmarks.datasets import read_jsonl, work_path
from benchmarks.measuring import print_table
from kgrag.llm.client import open_llm
from kgrag.llm.reply import Reply

MODEL = "hf:HuggingFaceTB/SmolLM2-360M-Instruct"
BUDGET = 330
REPLY_TOKENS = 40
UNAIDED = "Answer in one or two short, plain sentences."


class KeptReplies:
    """The model as a function. What the length limit cut off is dropped, as kgrag does."""

    local = True

    def __init__(self) -> None:
        self.last = ""

    def __call__(self, messages: list[dict[str, str]]) -> str:
        request = json.dumps([MODEL, REPLY_TOKENS, messages]).encode()
        file = work_path("small-llm") / f"{hashlib.sha256(request).hexdigest()[:16]}.txt"
        if not file.exists():
            reply = Reply(open_llm(MODEL), messages, REPLY_TOKENS)
            text = reply.read()
            whole = re.match(r"(?s).*[a-zA-Z\])][.!?](?=\s)|.*,|.*", text)[0] if reply.cut else text
            file.write_text(whole, encoding="utf-8")
        self.last = file.read_text(encoding="utf-8")
        return self.last


def is_right(row: dict[str, Any], reply: str) -> bool:
    """Whether the first option named is the right one or, for a list, any name is right."""

    def place(name: str) -> int:
        found = re.search(rf"(?<!\w){re.escape(name.strip())}(?!\w)", reply, re.IGNORECASE)
        return found.start() if found else len(reply)

    if row["set"].startswith("Open"):
        return any(place(name) < len(reply) for name in row["gold"].split(", "))
    options = re.split(r" [1-5]\. ", row["question"])[1:]
    places = [min(place(name), place(f"option {n}")) for n, name in enumerate(options, 1)]
    if min(places) == len(reply):
        return reply.strip().startswith(row["gold"])
    return places.index(min(places)) + 1 == int(row["gold"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--questions", type=int, default=16, help="of each kind")
    size = parser.parse_args().questions
    engine, model, table = kgrag.Engine.open("hetionet"), KeptReplies(), []
    narration = kgrag.Narration(llm=model, budget=BUDGET)
    everything = read_jsonl("questions", "alzkb.jsonl.gz")
    for kind in ("OpenEnded_1hop", "MCQ_1hop"):
        answers = [(row, engine.ask(row["question"])) for row in everything if row["set"] == kind]
        usable = [row for row, answer in answers if answer.evidence and not answer.unread]
        rows = usable[:: len(usable) // size][:size]
        for aided in (False, True):
            counts: Counter[str] = Counter()
            for row in rows:
                if aided:
                    claims = engine.ask(row["question"], narration=narration).claims
                else:
                    turns = ("system", UNAIDED), ("user", row["question"])
                    reply = model([{"role": role, "content": words} for role, words in turns])
                    claims = engine.verify(reply).claims
                counts["right"] += is_right(row, model.last)
                counts.update(claim.status for claim in claims)
                counts["re-cited"] += sum((c.reason or "").startswith("Re-cited") for c in claims)
            stated = counts["supported"] + counts["unsupported"] + counts["contradicted"]
            scores = f"{counts['right']} of {len(rows)}", f"{counts['supported']} of {stated}"
            table.append([kind, "with" if aided else "without", *scores, counts["re-cited"]])
    print_table(["Questions", "Graph", "Right", "Claims supported", "Re-cited"], table)


if __name__ == "__main__":
    main()
