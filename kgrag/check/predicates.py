"""What a link's words mean: which relations, and in which direction."""

from __future__ import annotations

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from kgrag.check.clauses import Group, is_passive
from kgrag.check.links import Link
from kgrag.check.tags import (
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
from kgrag.check.vocabulary import Vocabulary
from kgrag.core.facts import Step

_LEFT, _RIGHT = Tag("name", "left"), Tag("name", "right")


class Demand(NamedTuple):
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


def demands(vocabulary: Vocabulary, link: Link, left: Group, right: Group) -> list[Demand]:
    """All that must hold for a link to be true of these groups."""
    tags = [*link.before, _LEFT, *link.between, *[_RIGHT] * bool(right), *link.after]
    said = [
        (tag, Demand(tag.text, _steps(vocabulary, tags, at), tag.actions))
        for at, tag in enumerate(tags)
        if tag.kind == "predicate"
    ]
    exact = any(tag.is_stated and tag.text not in vocabulary.loose for tag, _ in said)
    overruled = exact and not _coordinates_predicates(tags)
    meant = [
        (tag, demand)
        for tag, demand in said
        if not (overruled and tag.text in vocabulary.loose)
        if not _may_frame(vocabulary, tag) or fits(vocabulary, demand.steps, left, right)
    ]
    # "X is a symptom of Y" must not fall back on "of" when X cannot be a symptom.
    if not any(tag.rank > 1 for tag, _ in meant):
        meant += [(tag, demand) for tag, demand in said if tag.is_stated]
    if stated := [demand for tag, demand in meant if tag.is_stated]:
        return stated
    rank = max((tag.rank for tag, _ in meant), default=0)
    weak = [demand for tag, demand in meant if tag.rank == rank]
    if rank == 0:
        weak += _unstated(vocabulary, link, tags)
    words = " ".join(dict.fromkeys(demand.words for demand in weak))
    return [Demand(words, frozenset().union(*(demand.steps for demand in weak)))]


def _may_frame(vocabulary: Vocabulary, tag: Tag) -> bool:
    return tag.text in vocabulary.loose or (not tag.is_stated and tag.form in ("noun", "state"))


def _coordinates_predicates(tags: Tags) -> bool:
    stated = [at for at, tag in enumerate(tags) if tag.is_stated]
    return has(tags[stated[0] : stated[-1]], *CONJUNCTIONS)


def _unstated(vocabulary: Vocabulary, link: Link, tags: Tags) -> list[Demand]:
    meanings = vocabulary.unstated
    # In "the Marfan syndrome gene is FBN1", it is the gene that is FBN1.
    compound = any(a.kind == "name" and b.kind == "type" for a, b in pairwise(tags))
    unsaid = not link.lefts[0][0].text
    if not unsaid and any(tag.light and tag.kind == "auxiliary" for tag in link.between[-1:]):
        return [Demand(link.between[-1].text, frozenset())]  # "X makes Y" is no relation's wording.
    if has(tags, *STANDINGS):
        return [Demand("", meanings["bare"] | {PATH})]
    if has(link.between, "include", "example") and not compound and not unsaid:
        return [Demand("includes", meanings["include"])]
    if has(link.between, "be") and not unsaid and not has(link.after, "auxiliary", "be"):
        return [Demand("is", meanings["be"] | (meanings["bare"] if compound else set()))]
    return [Demand("", meanings["bare"])]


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
