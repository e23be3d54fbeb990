"""Words that only repeat what the graph says of one node: its other names, or its definition."""

from __future__ import annotations

import re

from kgrag.check.tags import CONJUNCTIONS, ORNAMENTS, Tag, Tags, has
from kgrag.core.facts import Node

_STEM = 5  # Enough to tell "slender" from "sleep", and to join "dislocated" to "dislocation".
_SHORTEST_QUOTE = 2
_NEGATION = re.compile(r"\b(no|not|never|without|non|absen\w+|lack\w*|except|unlike)\b|n't", re.I)
_LITTLE = {"a", "an", "the", "is", "are", "it", "this", "that", "which", "s", "of", "means"}


def _stems(text: str) -> list[str]:
    return [word[:_STEM] for word in re.findall(r"[^\W_]+", text.lower()) if word not in _LITTLE]


def _names(node: Node) -> list[str]:
    return [node.name, *(synonym.text for synonym in node.synonyms)]


def quotes(sentence: str, source: str, about: Node) -> bool:
    """Whether a sentence is a run of the source's words, with at most a name put before it."""
    said = " ".join(re.findall(r"[^\W_]+", sentence.lower()))
    names = [" ".join(re.findall(r"[^\W_]+", name.lower())) for name in _names(about)]
    subject = max(
        (name for name in names if f"{said} ".startswith(f"{name} ")), key=len, default=""
    )
    run = [word for word in said[len(subject) :].split() if word not in _LITTLE]
    for part in re.split(r"(?<=[.;])\s+", source.lower()):
        words = [word for word in re.findall(r"[^\W_]+", part) if word not in _LITTLE]
        before, found, _ = f" {' '.join(words)} ".partition(f" {' '.join(run)} ")
        if found and len(run) >= _SHORTEST_QUOTE and not _NEGATION.search(before):
            return True
    return False


def without_glosses(tags: Tags) -> list[Tag]:
    """The tags without words that only restate a name, or the graph's definition of it.

    What is left in brackets or after a colon is then set off by commas, if it holds a name.
    """
    kept = list(tags)
    for at, tag in enumerate(tags):
        if kept[at].kind == "name":
            gloss = _gloss(tags, at)
            if _restates([t for t in tags[gloss] if t.kind not in ("open", "close", "colon")], tag):
                kept[gloss] = [Tag("gloss")] * len(tags[gloss])
    for at, tag in enumerate(kept):
        if tag.kind == "open":
            end = next((i for i in range(at, len(kept)) if kept[i].kind == "close"), len(kept))
            kind = "comma" if has(kept[at:end], "name") else "filler"
            for place in (at, end)[: 1 + (end < len(kept))]:
                kept[place] = Tag(kind)
    return [tag for tag in kept if tag.kind != "close"]


def _gloss(tags: Tags, name: int) -> slice:
    """The words after a name that may gloss it: in brackets, after a colon, or after "is a"."""
    start = name + 1
    opener = [tag.text if tag.kind == "article" else tag.kind for tag in tags[start : start + 2]]
    if opener[:1] == ["open"]:
        ends = (at + 1 for at in range(start, len(tags)) if tags[at].kind == "close")
        return slice(start, next(ends, start))
    if opener[:1] == ["colon"]:
        return slice(start, len(tags))
    if opener in (["comma", "a"], ["comma", "an"], ["be", "a"], ["be", "an"]):
        ends = (at for at in range(start + 2, len(tags)) if _ends_a_description(tags[at]))
        description = slice(start + 2, next(ends, len(tags)))
        if has(tags[description], "unknown"):
            return description
    return slice(0)


def _ends_a_description(tag: Tag) -> bool:
    return tag.kind in ("comma", "relative", "break", "be") or tag.form in ("past", "state")


def _restates(gloss: Tags, name: Tag) -> bool:
    if not has(gloss, "name", "unknown") or has(gloss, "negation", "absence", "percent"):
        return False
    initials = "".join(word[0] for word in re.findall(r"[^\W_]+", name.text)).upper()
    ids = {node.id for node in name.nodes}
    idle = (*ORNAMENTS, *CONJUNCTIONS, "comma", "type", "source")
    said = {
        stem
        for tag in gloss
        if tag.kind not in idle and tag.form != "preposition" and tag.text != initials
        if not ids.intersection(node.id for node in tag.nodes)
        for stem in _stems(tag.text)
    }
    return any(
        said <= set(_stems(" ".join([*_names(node), node.definition or ""]))) for node in name.nodes
    )
