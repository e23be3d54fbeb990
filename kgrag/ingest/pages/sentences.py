"""A page's sentences and list items, each with what it is about."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from kgrag.ingest.pages.medquad import Section
from kgrag.ingest.pages.rules import rules, says
from kgrag.text.sentences import sentence_texts

# MedQuAD keeps the breaks between paragraphs and items only as runs of blanks.
_BLOCK = re.compile(r"\s*\n\s*|\s{3,}|\s+(?=- )")
_ENDED = re.compile(r"[.?!][\"”)]?\d{0,2}$")
_LONGEST_QUOTE = 400
_OVERVIEW_SENTENCES = 25


class Sentence(NamedTuple):
    """`text` is a sentence or one item of a list. An item's `quote` has its list's opening too."""

    text: str
    quote: str
    topic: str


def read_sentences(sections: Iterable[Section]) -> list[Sentence]:
    """The sentences on symptoms, risks and tests, and those that give an overview, each once."""
    found: dict[tuple[str, str], Sentence] = {}
    for section in sections:
        if section.kind in rules()["sections"]:
            for sentence in _sentences(section):
                if sentence.topic != "other":
                    found.setdefault((sentence.text, sentence.topic), sentence)
    # Further on, an overview turns to anatomy, research and outlook.
    late = [key for key in found if key[1] == "overview"][_OVERVIEW_SENTENCES:]
    return [sentence for key, sentence in found.items() if key not in late]


def _sentences(section: Section) -> Iterator[Sentence]:
    blocks = [" ".join(block.split()) for block in _BLOCK.split(section.text) if block.strip("- ")]
    before = None
    while blocks:
        *plain, last = sentence_texts(blocks.pop(0).removeprefix("- "))
        items = _take_items(last, blocks)
        for text in plain if items else (*plain, last):
            if not text.endswith("?"):
                before = _topic(text, section.kind)
                yield Sentence(text, text, before)
        if items:
            # "These include" goes on from the sentence before.
            topic = _topic(last, section.kind, before if says("goes_on", last) else None)
            whole = " ".join([last, *items])
            short = len(whole) <= _LONGEST_QUOTE
            yield Sentence(last, whole if short else last, topic)
            for item in items:
                for text in sentence_texts(item.removeprefix("- ")):
                    yield Sentence(text, whole if short else f"{last} … {text}", topic)


def _take_items(opening: str, blocks: list[str]) -> list[str]:
    """Take the items that follow a sentence. Some sites mark them only by the colon before."""
    if not blocks or _ENDED.search(opening):
        return []
    marked = blocks[0].startswith("- ")
    items: list[str] = []
    while blocks and (marked or opening.endswith(":")):
        unfinished = not _ENDED.search(blocks[0]) and not blocks[0].endswith(":")
        if not (blocks[0].startswith("- ") if marked else unfinished):
            break
        items.append(blocks.pop(0))
    return items


def _topic(text: str, kind: str, usual: str | None = None) -> str:
    fixed = kind in rules()["fixed_sections"]
    for topic, pattern in _cues():
        if (topic == "other" or not fixed) and pattern.search(text):
            return topic
    return usual or str(rules()["sections"][kind])


@cache
def _cues() -> list[tuple[str, re.Pattern[str]]]:
    cues = (item for cue in rules()["cues"] for item in cue.items())
    return [(topic, re.compile(pattern, re.IGNORECASE)) for topic, pattern in cues]
