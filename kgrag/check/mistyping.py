"""Words that call a name something that it is not: "the gene Marfan syndrome"."""

from __future__ import annotations

from collections.abc import Mapping

from kgrag.check.tags import Tag, Tags, structural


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
        nouns = (
            _described_as(tags[at + 1 :]) or _announced_as(tags[:at]) if tag.kind == "name" else []
        )
        if nouns and not any(noun.types & tag.types for noun in nouns):
            return nouns[0], tag
    return None


def _described_as(following: Tags) -> list[Tag]:
    """The types' nouns in "is a …" or ", a …", up to the next name."""
    if [tag.text for tag in following[:2]] in (["is", "one of"], ["are", "among"]):
        following = [following[0], Tag("article", "a"), *following[2:]]
    opening = [tag.text if tag.kind == "article" else tag.kind for tag in following[:2]]
    if len(opening) < 2 or opening[0] not in ("be", "comma") or opening[1] not in ("a", "an"):
        return []
    noun, after = [*structural(following[1:]), Tag("edge"), Tag("edge")][:2]
    if following[0].kind == "be" and noun.kind == "name" and after.kind == "type":
        return [after]  # "is a Marfan syndrome gene"
    if noun.kind != "type" or after.form == "noun":  # A "drug target" is no drug.
        return []
    end = next((at for at, tag in enumerate(following) if tag.refers), len(following))
    return [tag for tag in following[:end] if tag.kind == "type"]


def _announced_as(preceding: Tags) -> list[Tag]:
    """The noun of "The gene for X is …", which the name after it must fit."""
    tags = structural(preceding)
    whole = len(tags) > 2 and tags[0].kind == "type" and tags[1].form in ("preposition", "state")
    return tags[:1] if whole and tags[-1].kind == "be" else []
