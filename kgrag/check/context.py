"""Words whose meaning depends on their neighbours."""

from __future__ import annotations

from dataclasses import replace

from kgrag.check.tags import CONJUNCTIONS, Tag, Tags, neighbour, structural
from kgrag.check.vocabulary import Vocabulary, word_list


def settled(tags: Tags, vocabulary: Vocabulary) -> list[Tag]:
    """The tags with each such word decided. Until then a predicate's `value` holds its readings."""
    tagged = [tag.value[0] if tag.kind == "predicate" else tag for tag in tags]
    for at, tag in enumerate(tags):
        if tag.kind == "predicate" and not _is_noun(tagged, at):
            tagged[at] = tag.value[-1]
    for at, tag in enumerate(tagged):
        if tag.text == "'s" and neighbour(tagged, at, -1).kind == "pronoun":
            tagged[at] = Tag("be", "is")
        elif tag.text in ("have", "has", "had") and _is_auxiliary(tagged, at):
            tagged[at] = Tag("auxiliary", tag.text)
        elif tag.form == "noun" and (end := _drug_frame_end(tagged, at)):
            tagged[at:end] = [Tag("filler", each.text) for each in tagged[at:end]]
        elif tag.kind == "adjective":
            tagged[at] = Tag(
                "filler" if _describes_a_noun(tagged[at + 1 :]) else "unknown", tag.text
            )
        elif tag.is_verb and _is_directionless(tagged, at):
            either = tag.steps | vocabulary.opposite(tag.steps)
            tagged[at] = replace(tag, form="state", steps=either)
    for at, tag in enumerate(tagged):
        if tag.text in vocabulary.carriers and _leads_up(tagged, at, vocabulary):
            tagged[at] = Tag("auxiliary" if tag.form == "present" else "filler", tag.text)
    return tagged


def _is_noun(tags: Tags, at: int) -> bool:
    """Whether a word like "targets" or "cause" is a noun here."""
    adjectives = ("filler", "adjective", "frequency", "catalogued")
    before = next((tag for tag in tags[:at][::-1] if tag.kind not in adjectives), Tag("edge"))
    after = neighbour(tags, at, 1)
    if after.text == "of" or after.kind in ("be", "include", "example", "colon"):
        return True
    if before.kind in ("edge", "article", "possessive", "number", "be"):
        return after.kind != "name" and before.text != "both"
    return before.form in ("preposition", "present") and before.text not in ("to", "help", "helps")


def _describes_a_noun(following: Tags) -> bool:
    adjectives = ("adjective", "frequency", "catalogued")
    after = next((tag for tag in following if tag.kind not in adjectives), Tag("edge"))
    return after.kind in ("name", "type", "filler") or after.form == "noun"


def _is_auxiliary(tags: Tags, at: int) -> bool:
    after = next(
        (tag for tag in tags[at + 1 :] if tag.kind not in ("adverb", "negation")), tags[at]
    )
    participle = after.form == "past" and not _is_adjective(tags, tags.index(after))
    empty = (after.light or after.kind == "auxiliary") and after.text.endswith(("ed", "ed as"))
    return after.kind == "be" or participle or empty


def _drug_frame_end(tags: Tags, at: int) -> int | None:
    """The end of "treatment" or "treatment with", where that only frames a drug's name."""
    if tags[at].text not in word_list("with_a_drug"):
        return None
    after = [tag for tag in tags[at + 1 : at + 4] if tag.kind != "article"]
    if len(after) > 1 and after[0].text == "with" and "drug" in after[1].types:
        return at + 2
    return at + 1 if at > 0 and tags[at - 1].refers and "drug" in tags[at - 1].types else None


def _is_adjective(tags: Tags, at: int) -> bool:
    """Whether a verb is as in "shows increased expression" or "by lower levels"."""
    before = neighbour(tags, at, -1)
    governed = before.is_verb or before.kind == "edge" or before.form in ("state", "preposition")
    return (
        governed and before.text != "to" and (tags[at].form == "past" or tags[at].text == "lower")
    )


def _is_directionless(tags: Tags, at: int) -> bool:
    """Whether a verb is an adjective of a gene's expression, or a noun as in "the binding of"."""
    following = [tag.text for tag in tags[at + 1 : at + 4]]
    if _is_adjective(tags, at) and word_list("measures").intersection(following):
        return True
    return tags[at].form == "ing" and following[:1] == ["of"] and tags[at].text == "binding"


def _leads_up(tags: Tags, at: int, vocabulary: Vocabulary) -> bool:
    """Whether a more exact predicate follows, before the next name or the phrase's end."""
    for tag in structural(tags[at + 1 :]):
        if tag.refers or tag.kind in (*CONJUNCTIONS, "comma", "be", "include", "relative", "break"):
            break
        if tag.is_stated and tag.text not in vocabulary.carriers:
            return tag.text not in vocabulary.loose
    return False
