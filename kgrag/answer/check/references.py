"""Words that point at a name: pronouns, types' nouns, and glosses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from kgrag.answer.check.tags import CONJUNCTIONS, ORNAMENTS, Tag, Tags, has, neighbour, structural
from kgrag.core.facts import Node

_STEM = 5  # Enough to tell "slender" from "sleep", and to join "dislocated" to "dislocation".
_SHORTEST_QUOTE = 2
_NEGATION = re.compile(r"\b(no|not|never|without|non|absen\w+|lack\w*|except|unlike)\b|n't", re.I)
_LITTLE = {"a", "an", "the", "is", "are", "it", "this", "that", "which", "s", "of", "means"}


def _stems(text: str) -> list[str]:
    return [word[:_STEM] for word in re.findall(r"[^\W_]+", text.lower()) if word not in _LITTLE]


def _names(node: Node) -> list[str]:
    return [node.name, *(synonym.text for synonym in node.synonyms)]


def quotes(sentence: str, source: str, about: Iterable[Node]) -> bool:
    """Whether a sentence is a run of the source's words, with at most a name put before it."""
    said = " ".join(re.findall(r"[^\W_]+", sentence.lower()))
    names = [" ".join(re.findall(r"[^\W_]+", name.lower())) for n in about for name in _names(n)]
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


def with_pronouns(tags: Tags) -> list[Tag]:
    """The tags with "this drug" and "the disease" as pronouns, and no empty "it"."""
    marked = list(tags)
    for at, tag in enumerate(tags):
        before, after = neighbour(tags, at, -1), neighbour(tags, at, 1)
        if tag.kind == "type" and _stands_for_a_name(tags, at):
            marked[at] = replace(tag, kind="pronoun")
        elif tag.kind == "demonstrative" and _is_alone(tags, at):
            marked[at] = Tag("pronoun", tag.text)
        elif tag.text == "it" and after.kind == "be" and before.kind == "edge":
            # "It is known that…" and "It is X that…", but not "It is a drug that…".
            rest = tags[at + 2 :]
            clause = next((i for i, other in enumerate(rest) if other.kind == "relative"), None)
            if clause is not None and not has(
                rest[:clause], "type", "article", "predicate", "comma"
            ):
                marked[at : at + 2] = [Tag("filler")] * 2
                marked[at + 2 + clause] = Tag("filler")
    return marked


def without_echo(tags: Tags) -> list[Tag] | None:
    """The tags without a pronoun that repeats the one name before it, if they have such a one.

    "If you have X, doctors treat it with Y" is then read as "X is treated with Y".
    """
    first, second = [*(at for at, tag in enumerate(tags) if tag.refers), 0, 0][:2]
    if second <= first or tags[first].kind != "name" or tags[second].kind != "pronoun":
        return None
    verb, rest = tags[second - 1], tags[second + 1 :]
    if not has(rest, "name"):
        return None
    if verb.is_verb and not any(tag.refers for tag in rest[:1]):
        return [*tags[: second - 1], Tag("be", "is"), replace(verb, form="past"), *rest]
    return [*tags[:second], *rest]


def with_additions_last(tags: Tags) -> list[Tag]:
    """The tags with "Besides A, X treats B" in the order of "X treats B and A"."""
    tags = list(tags)
    if tags[:1] and tags[0].kind == "besides" and neighbour(tags, 0, 1).kind == "name":
        comma = next((at for at, tag in enumerate(tags) if tag.kind == "comma"), 0)
        tags = [*tags[comma + 1 :], Tag("and", "and"), *tags[1:comma]]
    # Before a verb it only opens a phrase, and after a name it adds another.
    return [
        replace(tag, kind="and" if at else "adverb") if tag.kind == "besides" else tag
        for at, tag in enumerate(tags)
    ]


def _is_alone(tags: Tags, at: int) -> bool:
    after = next((tag for tag in tags[at + 1 :] if tag.kind != "adverb"), Tag("edge"))
    return after.kind in ("be", "auxiliary", "include") or after.form == "present"


def _stands_for_a_name(tags: Tags, at: int) -> bool:
    ornaments = []
    while len(ornaments) < at and tags[at - len(ornaments) - 1].kind in ORNAMENTS:
        ornaments.append(tags[at - len(ornaments) - 1])
    before, after = neighbour(tags, at, -1), neighbour(tags, at, 1)
    if after.kind in ("name", "type") or before.kind in ("name", "be") or has(ornaments, "number"):
        return False
    if has(ornaments, "demonstrative"):
        return after.kind not in ("colon", "example")
    if [tag.text for tag in ornaments] != ["the"]:
        return False
    if after.kind == "be":
        return neighbour(tags, at, 1, skipping=["be"]).kind != "name" or before.kind != "edge"
    return after.kind in ("edge", "auxiliary", "include", "and") or after.form == "present"


def mistyped(tags: Tags, said_of: Mapping[str, frozenset[str]]) -> tuple[Tag, Tag] | None:
    """Words that are said of a name of the wrong type, and that name."""
    plain = [Tag("edge"), *(t for t in tags if t.kind != "article"), Tag("edge"), Tag("edge")]
    for before, tag, after, next_after in zip(plain, plain[1:], plain[2:], plain[3:], strict=False):
        last, two = tag.text.rpartition(" ")[2], " ".join(tag.text.split()[-2:])
        if tag.kind == "type":
            wanted, names = tag.types, [after, before] if after.kind == "name" else []
        elif f"{last} {after.text}" in said_of:
            wanted, names = said_of[f"{last} {after.text}"], [next_after, before]
        else:
            wanted = said_of.get(two) or said_of.get(last, frozenset())
            names = [after] if two != last and two in said_of else [before, after]
        names = [name for name in names if name.kind == "name"]
        if wanted and names and not any(wanted & name.types for name in names):
            return tag, names[0]
    for at, tag in enumerate(tags):
        nouns = _described_as(tags[at + 1 :]) or _announced_as(tags[:at]) if tag.kind == "name" else []
        if nouns and not any(noun.types & tag.types for noun in nouns):
            return nouns[0], tag
    return None


def _described_as(following: Tags) -> list[Tag]:
    """The types' nouns in "is a …" or ", a …", up to the next name."""
    opening = [tag.text if tag.kind == "article" else tag.kind for tag in following[:2]]
    if len(opening) < 2 or opening[0] not in ("be", "comma") or opening[1] not in ("a", "an"):
        return []
    noun, *after = [*structural(following[1:]), Tag("edge"), Tag("edge")]
    if following[0].kind == "be" and noun.kind == "name" and after[0].kind == "type":
        return after[:1]  # "is a Marfan syndrome gene"
    if noun.kind != "type" or after[0].form == "noun":  # A "drug target" is no drug.
        return []
    end = next((at for at, tag in enumerate(following) if tag.refers), len(following))
    return [tag for tag in following[:end] if tag.kind == "type"]


def _announced_as(preceding: Tags) -> list[Tag]:
    """The noun of "The gene for X is …", which the name after it must fit."""
    tags = structural(preceding)
    whole = len(tags) > 2 and tags[0].kind == "type" and tags[1].form in ("preposition", "state")
    return tags[:1] if whole and tags[-1].kind == "be" else []
