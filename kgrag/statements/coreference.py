"""Words that point at a name or restate it: pronouns, "the disease", "besides" and glosses."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from kgrag.core.facts import Node
from kgrag.statements.tags import CONJUNCTIONS, ORNAMENTS, Tag, Tags, has, neighbour
from kgrag.statements.vocabulary import word_list
from kgrag.text.morphology import stem
from kgrag.text.tokens import index_words

_KEPT = ("name", "negation", "absence", "frequency", "unknown", "number", "percent", "source")


def with_pronouns(tags: Tags) -> list[Tag]:
    """The tags with "this drug" and "the disease" as pronouns, and no empty "it"."""
    marked = list(tags)
    for at, tag in enumerate(tags):
        if tag.kind == "type" and _stands_for_a_name(tags, at):
            marked[at] = replace(tag, kind="pronoun")
        elif tag.kind == "demonstrative" and _is_alone(tags, at):
            marked[at] = Tag("pronoun", tag.text)
        elif tag.text == "it" and (end := _empty_it_end(tags, at)):
            marked[at:end] = [t if t.kind in _KEPT else Tag("filler") for t in tags[at:end]]
    return marked


def _empty_it_end(tags: Tags, at: int) -> int | None:
    """The end of "It is known that", "It is X that" or "It is common for", if this is one."""
    if neighbour(tags, at, -1).kind != "edge" or neighbour(tags, at, 1).kind != "be":
        return None
    for end, tag in enumerate(tags[at + 1 :], at + 2):
        if tag.kind == "relative" or (tag.text == "for" and tags[end - 2].kind != "be"):
            return end
        if tag.kind in ("type", "article", "predicate", "comma"):
            break
    return None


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
    ornaments = list(takewhile(lambda tag: tag.kind in ORNAMENTS, tags[:at][::-1]))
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


def _stems(text: str) -> list[str]:
    return [stem(word) for word in index_words(text) if word not in word_list("little")]


def _names(node: Node) -> list[str]:
    return [node.name, *(synonym.text for synonym in node.synonyms)]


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
            for place in (at, end) if end < len(kept) else (at,):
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
    initials = "".join(word[0] for word in index_words(name.text)).upper()
    ids = {node.id for node in name.nodes}
    idle = (*ORNAMENTS, *CONJUNCTIONS, "comma", "type", "source")
    said = {
        word
        for tag in gloss
        if tag.kind not in idle and tag.form != "preposition" and tag.text != initials
        if not ids.intersection(node.id for node in tag.nodes)
        for word in _stems(tag.text)
    }
    return any(
        said <= set(_stems(" ".join([*_names(node), node.definition or ""]))) for node in name.nodes
    )
