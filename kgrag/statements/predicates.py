"""What the words between two names mean: which relations, in which direction, of which types."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from kgrag.core.facts import Step
from kgrag.statements.clauses import Attachment, Group, is_passive
from kgrag.statements.tags import (
    CONJUNCTIONS,
    PATH,
    SAME,
    STANDINGS,
    Tag,
    Tags,
    has,
    neighbour,
    structural,
)
from kgrag.statements.vocabulary import Vocabulary

_LEFT, _RIGHT = Tag("name", "left"), Tag("name", "right")


class Predicate(NamedTuple):
    """Words that hold if there is an edge from left to right by any one of the steps."""

    words: str
    steps: frozenset[Step]
    actions: frozenset[str] = frozenset()


def types_of(group: Group) -> frozenset[str]:
    """Every type that a name of the group may have."""
    return frozenset().union(*(name.types for name in group))


def fits(vocabulary: Vocabulary, steps: Collection[Step], left: Group, right: Group) -> bool:
    """Whether the graph has such edges between the groups' types, in either direction."""
    starts, ends = types_of(left), types_of(right)
    return (SAME in steps and bool(starts & ends)) or any(
        start in starts and (end in ends or not right)
        for step in {*steps, *vocabulary.opposite(steps)} - {PATH}
        for start, end in vocabulary.schema.ends(step)
    )


def predicates_of(
    vocabulary: Vocabulary, link: Attachment, left: Group, right: Group
) -> list[Predicate]:
    """All that must hold for a link to be true of these groups."""
    tags = [*link.before, _LEFT, *link.between, *([_RIGHT] if right else []), *link.after]
    said = [
        (tag, Predicate(tag.text, _steps(vocabulary, tags, at), tag.actions))
        for at, tag in enumerate(tags)
        if tag.kind == "predicate"
    ]
    exact = any(tag.is_stated and tag.text not in vocabulary.loose for tag, _ in said)
    overruled = exact and not _coordinates_predicates(tags)
    meant = [
        (tag, predicate)
        for tag, predicate in said
        if not (overruled and tag.text in vocabulary.loose)
        if not _may_frame(vocabulary, tag) or fits(vocabulary, predicate.steps, left, right)
    ]
    # "X is a symptom of Y" must not fall back on "of" when X cannot be a symptom.
    if not any(tag.rank > 1 for tag, _ in meant):
        meant += [(tag, predicate) for tag, predicate in said if tag.is_stated]
    if stated := [predicate for tag, predicate in meant if tag.is_stated]:
        return stated
    rank = max((tag.rank for tag, _ in meant), default=0)
    weak = [predicate for tag, predicate in meant if tag.rank == rank]
    if rank == 0:
        weak += _unstated(vocabulary, link, tags)
    words = " ".join(dict.fromkeys(predicate.words for predicate in weak))
    return [Predicate(words, frozenset().union(*(predicate.steps for predicate in weak)))]


def _may_frame(vocabulary: Vocabulary, tag: Tag) -> bool:
    return tag.text in vocabulary.loose or (not tag.is_stated and tag.form in ("noun", "state"))


def _coordinates_predicates(tags: Tags) -> bool:
    stated = [at for at, tag in enumerate(tags) if tag.is_stated]
    return has(tags[stated[0] : stated[-1]], *CONJUNCTIONS)


def _unstated(vocabulary: Vocabulary, link: Attachment, tags: Tags) -> list[Predicate]:
    meanings = vocabulary.unstated
    # In "the Marfan syndrome gene is FBN1", it is the gene that is FBN1.
    compound = any(a.kind == "name" and b.kind == "type" for a, b in pairwise(tags))
    unsaid = not link.lefts[0][0].text
    if not unsaid and any(tag.light and tag.kind == "auxiliary" for tag in link.between[-1:]):
        return [
            Predicate(link.between[-1].text, frozenset())
        ]  # "X makes Y" is no relation's wording.
    if has(tags, *STANDINGS):
        return [Predicate("", meanings["bare"] | {PATH})]
    if has(link.between, "include", "example") and not compound and not unsaid:
        return [Predicate("includes", meanings["include"])]
    if has(link.between, "be") and not unsaid and not has(link.after, "auxiliary", "be"):
        return [Predicate("is", meanings["be"] | (meanings["bare"] if compound else set()))]
    return [Predicate("", meanings["bare"])]


def _steps(vocabulary: Vocabulary, tags: Tags, at: int) -> frozenset[Step]:
    """A predicate's steps from the left group to the right one."""
    tag = tags[at]
    backward = vocabulary.opposite(tag.steps)
    if tag.form == "noun":
        return _noun_steps(vocabulary, tags, at)
    after = neighbour(tags, at, 1, skipping=["type"])
    # Before the left group, a predicate has it as its complement. After the right group, that is
    # its subject. Both read from right to left.
    inverted = _LEFT not in tags[:at] or _RIGHT in tags[:at]
    adjacent = next(
        (t for t in tags[at + 1 :] if t.kind not in ("adverb", "type", "frequency")), tag
    )
    governs = (
        adjacent.form == "preposition" or tag.text.rpartition(" ")[2] in vocabulary.prepositions
    )
    if tag.form == "state" and not governs:
        return tag.steps | backward  # An adjective: "a faulty gene".
    if tag.form == "present" and not tag.is_stated and inverted and after.form == "preposition":
        return tag.steps | backward  # "What you may notice with X is Y."
    fronted = tag.form == "preposition" and after.kind == "relative"  # "in which"
    return backward if inverted != (fronted or is_passive(tags, at)) else tag.steps


def _noun_steps(vocabulary: Vocabulary, tags: Tags, at: int) -> frozenset[Step]:
    forward = tags[at].steps
    backward = vocabulary.opposite(forward)
    verbs = [place for place, tag in enumerate(tags) if tag.is_verb]
    if any(tags[v].is_stated and tags[v].text not in vocabulary.loose for v in verbs):
        return forward | backward  # The verb gives the direction.
    # "X has the side effect of Y" and "X shows signs of Y" go the way of their verbs.
    for verb in (verb for verb in verbs if tags.index(_LEFT) < verb < at):
        agreed = _steps(vocabulary, tags, verb) & (forward | backward)
        owns = not any(step.reverse for step in tags[verb].steps)
        if agreed and owns and not any(tag.text == "as" for tag in tags[verb:at]):
            return agreed
    owner = _owner(tags, at)
    return forward | backward if owner is None else backward if owner is _LEFT else forward


def _owner(tags: Tags, at: int) -> Tag | None:
    """The Y of "X is a NOUN of Y", if the words around the noun show which group that is."""
    start = max((i for i in range(at) if tags[i].kind == "name"), default=-1)
    end = next((i for i in range(at, len(tags)) if tags[i].kind == "name"), len(tags))
    before, following = structural(tags[start + 1 : at]), tags[at + 1 : end]
    copular = has(following, "be", "include", "example", "colon")
    governors = [tag.text for tag in following if tag.form in ("preposition", "state")]
    governors += [tag.text for tag in following if tag.kind == "filler" and " " in tag.text]
    if start < 0:
        return _LEFT if governors and not copular else None
    if tags[start] is _RIGHT:
        if any(tag.kind != "type" for tag in before):
            return (
                _LEFT if has(tags[start:at], "be", "possessive") or _has_had(tags[:start]) else None
            )
        return _RIGHT if has(tags[:start], "be") else None
    if copular or governors[:1] in (["by"], ["from"]) or has(tags[start + 1 : at], "possessive"):
        return _LEFT
    return _RIGHT if governors or has(before, "be") else None


def _has_had(tags: Tags) -> bool:
    """Whether the right group is the object of a verb like "has": "X has Y as a side effect"."""
    return any(tag.form == "present" and not any(s.reverse for s in tag.steps) for tag in tags)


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
