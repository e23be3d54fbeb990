"""The invented vignettes in `benchmarks/vignettes/`, as rows for `Engine.evaluate`."""

from __future__ import annotations

import random
from typing import Any

from benchmarks.datasets import ROOT

Row = dict[str, Any]

_ASIDES = 9


def _lines(name: str) -> list[str]:
    text = (ROOT / "benchmarks" / "vignettes" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def vignettes() -> dict[str, list[Row]]:
    """Sets of rows with `text`, `gold` as a name, and for a clinician's, the `wrong` options.

    A padded vignette loses its last sentence, which often clinches it, and gains some asides.
    """
    lay = [line.split(" | ") for line in _lines("lay")]
    sets: dict[str, list[Row]] = {"lay": [{"text": text, "gold": [gold]} for gold, text in lay]}
    asides, chance = _lines("asides"), random.Random(0)
    for options, text in (line.split(" | ") for line in _lines("clinical")):
        gold, *wrong = options.split("; ")
        sentences = text.rstrip(".").split(". ")
        cut = ". ".join(sentences[:-1] if len(sentences) > 2 else sentences)
        padded = " ".join([f"{cut}.", *chance.sample(asides, _ASIDES)])
        for name, told in (("clinical", text), ("padded", padded)):
            sets.setdefault(name, []).append({"text": told, "gold": [gold], "wrong": wrong})
    return sets


def with_options(rows: list[Row]) -> list[Row]:
    """The rows as questions with four options, in alphabetical order."""
    questions = []
    for row in rows:
        options = sorted([*row["gold"], *row["wrong"]], key=str.casefold)
        gold = options.index(row["gold"][0]) + 1
        questions.append({"text": row["text"], "options": options, "gold": gold})
    return questions
