"""Settle where each name begins and ends, so that a part of a name is never taken for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from kgrag.graph.hierarchy import NUMBER
from kgrag.plan.rules import DISEASE, GENE, PHENOTYPE, rules
from kgrag.plan.tags import SHORTENED, Name, Tag, tag_at
from kgrag.text.grammar import grammar
from kgrag.text.language import load_language
from kgrag.text.tokens import tokens

_CLINICAL = (DISEASE, PHENOTYPE)
_ALLELE = re.compile(r"(?:[ -][eε])?\d$")
_ABBREVIATION = re.compile(r"[A-Z][A-Z\d-]{1,7}")


def settle_names(question: str, tags: Sequence[Tag], lookup: Callable[[str], Name]) -> list[Tag]:
    """The tags with each name widened over the words that belong to it.

    A widened name that the graph lacks becomes `broader` if the extra words only narrow it
    ("late onset"), and otherwise a name without matches ("Kellner anemia").
    """
    settled = _without_asides(_joined_unknowns(question, tags))
    at = 0
    while at < len(settled):
        tag = settled[at]
        if tag.names and _is_allele(tag.names[0], lookup):
            settled[at] = Tag(tag.start, tag.end, tag.text, names=(Name(tag.text),))
        elif tag.names or (tag.unknown and _looks_like_name(question, settled, at, lookup)):
            first, last, known = _extent(question, settled, at)
            if (first, last) != (at, at) or tag.unknown:
                start, end = settled[first].start, settled[last].end
                name = lookup(question[start:end])
                if not name.types and known:
                    name = _broader(tag.names[0], name.text)
                settled[first : last + 1] = [Tag(start, end, name.text, names=(name,))]
                at = first
        at += 1
    return settled


def _broader(part: Name, text: str) -> Name:
    matches = tuple(match for match in part.matches if match.node.type in _CLINICAL)
    return Name(text, matches, part.family, broader=True)


def _joined_unknowns(question: str, tags: Sequence[Tag]) -> list[Tag]:
    joined: list[Tag] = []
    for tag in tags:
        if tag.unknown and joined and joined[-1].unknown and _joins(joined[-1], tag):
            start = joined.pop().start
            tag = Tag(start, tag.end, question[start : tag.end])
        joined.append(tag)
    return joined


def _joins(one: Tag, other: Tag) -> bool:
    same_case = one.text[0].isupper() == other.text[0].isupper()
    language = load_language()
    everyday = {
        language.lemma(tag.text.split()[-1]) in language.common_words for tag in (one, other)
    }
    return same_case and len(everyday) == 1 and _is_qualifier(one) == _is_qualifier(other)


def _without_asides(tags: list[Tag]) -> list[Tag]:
    """The tags less brackets that only repeat a name: "Familial Alzheimer Disease (FAD)"."""
    for at in range(len(tags) - 4, -1, -1):
        closing = next((end for end in range(at + 3, len(tags)) if tags[end].text == ")"), None)
        if closing and tags[at].names and tags[at + 1].text == "(":
            inside = tags[at + 2 : closing]
            said = inside if len(inside) == 1 else [tag for tag in inside if tag.content]
            if len(said) == 1 and _repeats(tags[at].names[0], said[0]):
                del tags[at + 1 : closing + 1]
    return tags


def _repeats(name: Name, aside: Tag) -> bool:
    nodes = {match.node for match in name.matches}
    same = any(match.node in nodes for other in aside.names for match in other.matches)
    initials = _ABBREVIATION.fullmatch(aside.text) and DISEASE in name.types
    return bool(same or initials or not (aside.names or aside.unknown))


def _is_allele(name: Name, lookup: Callable[[str], Name]) -> bool:
    """Whether a gene was found by the name of one of its variants, as by "APOE2"."""
    genes, whole = name.nodes(GENE), _ALLELE.sub("", name.text)
    listed = any("clinical" in match.reasons[0] for match in name.matches[:1])
    return bool(genes and listed) and whole != name.text and lookup(whole).nodes(GENE) == genes


def _is_qualifier(tag: Tag) -> bool:
    words = {word.text for word in tokens(tag.text)}
    qualifiers = set(grammar().subtypes.qualifiers)
    return bool(words & qualifiers) and words <= qualifiers | set(
        grammar().subtypes.qualifier_parts
    )


def _is_number(tag: Tag) -> bool:
    return not tag.marks and bool(NUMBER.fullmatch(tag.text.lower()))


def _is_part(tag: Tag) -> bool:
    return tag.text.lower() in grammar().subtypes.qualifier_parts and tag.text != "to"


def _is_proper(question: str, tags: Sequence[Tag], at: int) -> bool:
    """Whether unknown words are written as a name is."""
    text = tags[at].text
    if any(map(str.isdigit, text)) and any(map(str.isalpha, text)):
        return True
    cased = not question.isupper() and not question.istitle()
    return cased and text[0].isupper() and (text.isupper() or not tag_at(tags, at - 1).has("stop"))


def _is_head(tag: Tag) -> bool:
    """Whether the tag is a noun that ends a name, as "syndrome" does."""
    return DISEASE in tag.types and not tag.has("plural")


def _looks_like_name(
    question: str, tags: Sequence[Tag], at: int, lookup: Callable[[str], Name]
) -> bool:
    before, after = tag_at(tags, at - 1), tag_at(tags, at + 1)
    if _is_qualifier(tags[at]) or after.names:
        return False
    if after.has("possessive") or (_is_head(after) and not before.has("wh", "request")):
        return True
    if (_is_part(after) and _narrowed_after(tags, at) > at) or (after.cue and _ends_name(after)):
        return True
    if before.types and not before.has("plural") and tag_at(tags, at - 2).has("article"):
        return after.has("stop") or _is_proper(question, tags, at)
    first, last = _unknown_extent(tags, at)
    whole = lookup(question[tags[first].start : tags[last].end])
    return _is_proper(question, tags, at) or any(m.reasons == (SHORTENED,) for m in whole.matches)


def _extent(question: str, tags: Sequence[Tag], at: int) -> tuple[int, int, bool]:
    """The first and last tags of the name around a tag, and whether they only narrow it."""
    tag = tags[at]
    if tag.unknown:
        return *_unknown_extent(tags, at), False
    if _is_announced(tags, at):
        return at, _unknown_extent(tags, at)[1], False
    clinical = any(kind in tag.names[0].types for kind in _CLINICAL)
    first, last = at, at
    if clinical:
        first, last = _narrowed_before(tags, at), _narrowed_after(tags, at)
    before, after = tag_at(tags, first - 1), tag_at(tags, last + 1)
    proper = before.unknown and _is_proper(question, tags, first - 1)
    foreign_start = clinical and (proper or _begins_title(tags, first - 1))
    foreign_end = after.unknown and not clinical and _heads_name(tags, at)
    if foreign_start or _is_affix(question, before, tags[first], before):
        first -= 1
        foreign_start = True
    if foreign_end or _is_affix(question, tags[last], after, after):
        last += 1 + _is_head(tag_at(tags, last + 2))
        foreign_end = True
    return first, last, not (foreign_start or foreign_end)


def _begins_title(tags: Sequence[Tag], at: int) -> bool:
    """Whether an idle word and the name after it alone have capitals: "the *Great* Depression"."""
    word = tag_at(tags, at)
    if not (
        word.has("idle", "light") and word.text.istitle() and tag_at(tags, at - 1).text == "the"
    ):
        return False
    others = (tag for tag in (*tags[1:at], *tags[at + 2 :]) if not tag.names and len(tag.text) > 1)
    return tags[at + 1].text[0].isupper() and not any(tag.text.istitle() for tag in others)


def _unknown_extent(tags: Sequence[Tag], at: int) -> tuple[int, int]:
    before = tag_at(tags, at - 1)
    numbered = _is_part(before) and NUMBER.fullmatch(tags[at].text.split()[0].lower())
    first = at - bool(numbered or (before.unknown and before.text[0].isupper()))
    last = at + tag_at(tags, at + 1).has("possessive")
    while (after := tag_at(tags, last + 1)).unknown or _ends_name(after):
        last += 1
    last += _is_head(tag_at(tags, last + 1))
    return first, _narrowed_after(tags, last)


def _ends_name(tag: Tag) -> bool:
    """Whether a noun after unknown words is the rest of their name: "beta blockers"."""
    action = any(sense.nearest for sense in tag.senses) and tag.text.endswith(
        ("ers", "ors", "ists")
    )
    return action or (bool(tag.types) and tag.text[0].isupper())


def _heads_name(tags: Sequence[Tag], at: int) -> bool:
    """Whether the unknown word after a name makes another name of it: "blood pressure"."""
    name, word = tags[at].names[0], tags[at + 1].text
    site = next(iter(name.types), None) == "anatomy" and not word.endswith(("ly", "ed"))
    verbless = any(tag.has("auxiliary") for tag in tags[:at]) and not any(t.cue for t in tags)
    return word[0].isdigit() or (site and not verbless)


def _is_announced(tags: Sequence[Tag], at: int) -> bool:
    """Whether a name begins a longer one, as "insulin" does in "the drug insulin lispro"."""
    noun = tag_at(tags, at - 1)
    other_type = noun.types and set(noun.types).isdisjoint(tags[at].names[0].types)
    return bool(other_type) and tag_at(tags, at - 2).has("article") and tag_at(tags, at + 1).unknown


def _is_affix(question: str, left: Tag, right: Tag, affix: Tag) -> bool:
    hyphened = question[left.end : right.start] == "-"
    return hyphened and (affix.unknown or affix.text.lower() in rules().other_thing)


def _narrowed_before(tags: Sequence[Tag], first: int) -> int:
    while first > 0:
        before, earlier = tags[first - 1], tag_at(tags, first - 2)
        site = len(before.names) == 1 and next(iter(before.names[0].types), None) == "anatomy"
        if site or (_is_qualifier(before) and not earlier.has("wh")):
            first -= 1
        elif (_is_part(before) and _is_qualifier(earlier)) or (
            _is_number(before) and (_is_part(earlier) or _is_qualifier(earlier))
        ):
            first -= 2
        else:
            break
    return first


def _narrowed_after(tags: Sequence[Tag], last: int) -> int:
    start = last
    while True:
        at = last + 1 + (tag_at(tags, last + 1).text == ",")
        after, later = tag_at(tags, at), tag_at(tags, at + 1)
        # "Is Marfan syndrome autosomal dominant?" asks about the qualifier.
        asked = (after.names or after.cue) and at == last + 1 and last == start
        if _is_number(after) or (_is_qualifier(after) and not asked and not later.names):
            last = at
        elif _is_part(after) and (_is_number(later) or later.text == "A"):
            last = at + 1
        elif _is_part(after) and last > start and at == last + 1:
            last = at
        elif later.names and last > start and _goes_on(tags, last, at):
            last = at + 1
        else:
            return last


def _goes_on(tags: Sequence[Tag], last: int, at: int) -> bool:
    """Whether a numbered name goes on as OMIM's do: "..., 3, with spasticity and apraxia"."""
    if tag_at(tags, at).text == "with":
        return _is_number(tags[last])
    return tag_at(tags, at).text == "and" and tag_at(tags, last - 1).text == "with"
