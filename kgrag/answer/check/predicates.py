"""What a link's words mean: which relations, and in which direction."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from kgrag.answer.check.clauses import Group, Link, is_passive
from kgrag.answer.check.tags import PATH, SAME, STANDINGS, Tag, Tags, has, neighbour, structural
from kgrag.answer.check.vocabulary import Vocabulary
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
    meant = [
        (tag, demand)
        for tag, demand in said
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
    weak = not tag.is_stated and tag.form in ("noun", "state")
    return weak or (tag.form == "noun" and tuple(tag.text.split()) in vocabulary.transparent)


def _unstated(vocabulary: Vocabulary, link: Link, tags: Tags) -> list[Demand]:
    meanings = vocabulary.unstated
    # In "the Marfan syndrome gene is FBN1", it is the gene that is FBN1.
    compound = any(
        a.kind == "name" and b.kind == "type" for a, b in zip(tags, tags[1:], strict=False)
    )
    unsaid = not link.lefts[0][0].text
    if has(tags, *STANDINGS):
        return [Demand("", meanings["bare"] | {PATH})]
    if has(link.between, "include", "example") and not compound and not unsaid:
        return [Demand("includes", meanings["include"])]
    if has(link.between, "be") and not unsaid:
        return [Demand("is", meanings["be"] | (meanings["bare"] if compound else set()))]
    return [Demand("", meanings["bare"])]


def _steps(vocabulary: Vocabulary, tags: Tags, at: int) -> frozenset[Step]:
    """A predicate's steps from the left group to the right one."""
    tag = tags[at]
    backward = vocabulary.opposite(tag.steps)
    if tag.form == "noun":
        owner = _owner(tags, at)
        return tag.steps | backward if owner is None else backward if owner is _LEFT else tag.steps
    # Before the left group, a predicate has it as its complement. After the right group, that is
    # its subject. Both read from right to left.
    inverted = _LEFT not in tags[:at] or _RIGHT in tags[:at]
    return backward if inverted != is_passive(tags, at) else tag.steps


def _owner(tags: Tags, at: int) -> Tag | None:
    """The Y of "X is a NOUN of Y", or None if a verb gives the direction."""
    if tags[at].value == "unowned" or any(tag.is_stated and tag.is_verb for tag in tags):
        return None
    start = max((i for i in range(at) if tags[i].kind == "name"), default=-1)
    end = next((i for i in range(at, len(tags)) if tags[i].kind == "name"), len(tags))
    before, after = structural(tags[start + 1 : at]), structural(tags[at + 1 : end])
    attached = not has(after, "be", "include", "example", "comma", "colon")
    governs = any(tag.form in ("preposition", "state") or tag.kind == "relative" for tag in after)
    if start < 0:
        return _LEFT if attached and (governs or _is_swallowed(tags[at + 1 : end])) else _RIGHT
    if any(tag.is_verb and tag.text.startswith("ha") for tag in tags[tags.index(_LEFT) : at]):
        return _LEFT
    if tags[start] is _RIGHT:
        compound = neighbour(tags, at, -1, skipping=["type"]) is _RIGHT
        is_object = neighbour(tags, start, -1).form == "present"
        return _RIGHT if compound and not is_object else _LEFT
    predicative = has(before, "be") or has(tags[start + 1 : at], "article")
    return _RIGHT if attached and (governs or predicative) else _LEFT


def _is_swallowed(tags: Tags) -> bool:
    """Whether a phrase such as "patients with" stands in for the preposition."""
    return any(tag.kind == "filler" and " " in tag.text for tag in tags)
