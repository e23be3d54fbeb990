"""Join tags that act as one: "the gene APOE", "A, B or C", "treat or palliate"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from kgrag.core.plan import HIERARCHY
from kgrag.core.schema import Schema
from kgrag.plan.costs import COSTS
from kgrag.plan.rules import DISEASE, DRUG_CLASS, GENE, rules
from kgrag.plan.tags import Joiner, Name, Tag, content_after, content_before, marks_of, tag_at
from kgrag.plan.vocabulary import UNTYPED, Sense
from kgrag.text.morphology import lemma

_CONNECTIVES = ("and", "or", "comma")
_WITHIN_A_LIST = (*_CONNECTIVES, "article", "preposition", "both", "either")


def group(question: str, tags: Sequence[Tag], schema: Schema) -> list[Tag]:
    """The tags with appositions absorbed, and with coordinated names and cues joined."""
    grouped = _without_circumstances([_in_context(tags, at, schema) for at in range(len(tags))])
    grouped = _unknown_conjuncts(_absorb_nouns(_join_cues(grouped), schema))
    return _absorb_nouns(_join_names(question, grouped), schema)


def _in_context(tags: Sequence[Tag], at: int, schema: Schema) -> Tag:
    """The tag without the meanings that its neighbours rule out."""
    tag, before = tags[at], tag_at(tags, at - 1)
    opens = before.has("stop", "comma") or not any(t.content or t.has("wh") for t in tags[:at])
    if tag.has("possessive") and not before.content:  # "What's"
        return replace(tag, marks=frozenset({"be", "auxiliary"}))
    one_name = sum(len(each.names) for each in tags) == 1
    if tag.has("explain") and tag.senses and not opens and (one_name or not tag.has("vague")):
        return replace(tag, marks=tag.marks & {"vague"})  # "What explains these signs?"
    if tag.has("explain") and one_name and tag_at(tags, at + 1).types:  # "Through which genes…"
        return replace(tag, marks=frozenset({"wh"}))
    if tag.has("explain") and tag.has("vague") and _denies_or_tests(tags[:at]):
        return replace(tag, marks=frozenset({"vague"}))  # "There is no link between A and B."
    if tag.unknown and tag.text.isdecimal() and before.has("request"):  # "List 3 drugs"
        return replace(tag, marks=frozenset({"idle"}))
    if tag.unknown and at == 0 and tag_at(tags, 1).text == "me":  # "Paint me the picture"
        return replace(tag, marks=frozenset({"request"}))
    if tag.unknown and before.has("wh") and lemma(tag.text.lower()) in rules().gene_kinds:
        return replace(tag, types=(GENE,), marks=frozenset({"restriction"}))
    if tag.has("participle") and tag_at(tags, at + 1).noun and all(s.nearest for s in tag.senses):
        return Tag(tag.start, tag.end, tag.text, frozenset({"restriction"}))  # "Approved drugs"
    subject = before.text.lower() in rules().agents and not tag_at(tags, at - 2).has("preposition")
    if tag.has("idle") and tag.senses and (subject or before.text.lower() == "to"):
        verbs = (Sense(s.relation, COSTS.hint) if s.noun else s for s in tag.senses)
        return replace(tag, senses=tuple(verbs))  # "How to *use* it" asks for no uses.
    # "The gout class" holds the subtypes of gout.
    if tag.types == (DRUG_CLASS,) and any(DISEASE in name.types for name in before.names):
        return Tag(tag.start, tag.end, tag.text, senses=(Sense(HIERARCHY, subject=False),))
    asked = tag_at(tags, 1 + tag_at(tags, 1).has("other"))
    if tag.text.endswith("like") and tags[0].text.lower() == "what" and not asked.noun:
        # "What does it look like?" asks for a description, and not for things that are alike.
        kept = (s for s in tag.senses if not schema.relation(s.relation).symmetric)
        return replace(tag, senses=tuple(kept))
    if {s.relation for s in tag.senses} == {HIERARCHY} and _is_verb(tags, at):
        return Tag(tag.start, tag.end, tag.text, frozenset({"idle"}))
    if tag.unknown and _stands_for_nodes(tags, at):
        return replace(tag, marks=frozenset({"any", "unread"}))
    governor = tag_at(tags, at - 1 - before.has("article"))
    if tag.has("light") and not tag.senses and governor.has("circumstance"):
        return replace(tag, marks=tag.marks | {"unread"})
    if tag.has("request") and not opens:
        return replace(tag, marks=tag.marks - {"request"} | {"idle"})
    if tag.has("request"):
        return replace(tag, senses=())
    if _asks_parents(tags, at):
        return replace(tag, senses=(Sense(HIERARCHY, subject=False, noun=True),))
    if _is_kind_of(tags, at) or _asks_parents(tags, at - 2):  # "What kinds of drugs treat it?"
        return Tag(tag.start, tag.end, tag.text, frozenset({"idle"}))
    # "Diseases for which it is used", but not "it is a drug for which diseases?"
    asks = tag_at(tags, at + 1).noun or tag_at(tags, at + 1).has("stop")
    described = before.has("preposition", "owner") and tag_at(tags, at - 2).types and not asks
    if tag.has("wh") and tag.has("relative") and (described or before.noun or before.names):
        return replace(tag, marks=tag.marks - {"wh"})
    noun = tag_at(tags, content_before(tags, at))
    if tag.has("owner") and tag.senses and noun.types and "comma" not in before.marks:
        # "Drugs for nausea" must never be read as the drugs that cause it.
        relations = [schema.relation(sense.relation) for sense in tag.senses]
        if any(kind in relation.subjects for relation in relations for kind in noun.types):
            firm = {relation.name for relation in relations if relation.implied}
            senses = (s._replace(cost=0.0) if s.relation in firm else s for s in tag.senses)
            return replace(tag, marks=frozenset(), senses=tuple(senses))
    return tag


def _is_verb(tags: Sequence[Tag], at: int) -> bool:
    """Whether a noun stands where a verb does: "which gene *forms* the basis of it?"."""
    nouns = all(sense.noun for sense in tags[at].senses)
    return nouns and tag_at(tags, at - 1).noun and tag_at(tags, at + 1).has("article")


def _denies_or_tests(opening: Sequence[Tag]) -> bool:
    marks = marks_of(opening)
    return not marks & {"wh", "how", "request"} and bool(marks & {"not", "whether", "auxiliary"})


def _without_circumstances(tags: list[Tag]) -> list[Tag]:
    """Set aside "in patients who have asthma" where it follows a question that is whole."""
    inside = False
    for at, tag in enumerate(tags):
        inside = inside and not tag.has("stop", "comma")
        if inside:
            mark = "unread" if tag.content or tag.has("not") else "idle"
            tags[at] = Tag(tag.start, tag.end, tag.text, frozenset({mark}))
        elif tag.has("circumstance") and tag_at(tags, content_before(tags, at)).names:
            person = tag_at(tags, at + 1 + tag_at(tags, at + 1).has("article")).has("person")
            inside = person and sum(earlier.content for earlier in tags[:at]) > 2
    return tags


def _is_kind_of(tags: Sequence[Tag], at: int) -> bool:
    senses = {(sense.relation, sense.subject) for sense in tag_at(tags, at).senses}
    noun = tag_at(tags, at + 2 + tag_at(tags, at + 2).has("usual"))
    before_noun = tag_at(tags, at + 1).has("owner") and noun.noun and not noun.has("any")
    return before_noun and senses == {(HIERARCHY, True)}


def _asks_parents(tags: Sequence[Tag], at: int) -> bool:
    """Whether the words from here are like "kind of disease is X?"."""
    named = tag_at(tags, at + 4).names and tag_at(tags, at + 5).has("stop")
    return _is_kind_of(tags, at) and tag_at(tags, at + 3).has("be") and bool(named)


def _stands_for_nodes(tags: Sequence[Tag], at: int) -> bool:
    """Whether an unknown plural is a link of a chain: "bind *kinases* linked to asthma"."""
    later = content_after(tags, at)
    between_cues = tag_at(tags, content_before(tags, at)).cue and tag_at(tags, later).cue
    plural = re.search(r"[^sui]s$", tags[at].text)
    return bool(between_cues and plural) and not _joiner(tags[at + 1 : later])


def _joiner(gap: Sequence[Tag]) -> Joiner | None:
    marks = marks_of(gap)
    if marks.isdisjoint(("and", "or")) or "stop" in marks:
        return None
    return "not" if "not" in marks else "or" if "or" in marks else "and"


def _join_cues(tags: list[Tag]) -> list[Tag]:
    for at, tag in enumerate(tags):
        clipped = any(sense.outright for sense in tag.senses) and tag_at(tags, at + 2).senses
        if clipped and tag_at(tags, at + 1).has("and", "or"):  # "up- or downregulate"
            tags[at] = replace(tag, marks=tag.marks & {"participle", "plural"})
    at = 0
    while (later := content_after(tags, at)) < len(tags):
        one, other, joiner = tags[at], tags[later], _joiner(tags[at + 1 : later])
        if one.content and joiner and (joined := _joined_cue(one, joiner, other)):
            tags[at : later + 1] = [joined]
        else:
            at = later
    return tags


def _joined_cue(one: Tag, joiner: Joiner, other: Tag) -> Tag | None:
    if one.types and other.types:
        return one if set(one.types) & set(other.types) else None
    if not (one.cue and other.cue) or one.types or other.types:
        return None
    if all(sense.noun for tag in (one, other) for sense in tag.senses):  # "Causes and treatments"
        return None
    return replace(one, end=other.end, branches=(*one.branches, (joiner, other)))


def _absorb_nouns(tags: list[Tag], schema: Schema) -> list[Tag]:
    """Fold a noun into the name beside it, which then has the noun's type."""
    for at in range(len(tags) - 1, -1, -1):
        if not tag_at(tags, at).names:
            continue
        for side in (at + 1, at - 1):
            noun, names = tag_at(tags, side), tags[at].names
            asked = tag_at(tags, side - 1).has("wh", "count", "other")
            # "TP53 genes" are not TP53, whereas "the genes TP53 and MDM2" are those two.
            agrees = noun.has("plural") == (len(names) > 1) or (side < at and _is_named(tags, side))
            if noun.types and agrees and not asked:
                typed = tuple(_as_type(name, noun.types, schema) for name in names)
                # "Has the side effect nausea": the noun still asks for its relation.
                if all(typed) and not (side < at and noun.senses):
                    tags[at] = replace(tags[at], names=tuple(filter(None, typed)))
                    del tags[side]
                    at -= side < at
    return tags


def _is_named(tags: Sequence[Tag], at: int) -> bool:
    return any(tag.content for tag in tags[:at]) and tag_at(tags, at - 1).has("article")


def _as_type(name: Name, types: Sequence[str], schema: Schema) -> Name | None:
    if not name.types:
        return name
    allowed = {*types, *(schema.types[kind].stands_for for kind in types), UNTYPED}
    matches = tuple(match for match in name.matches if match.node.type in allowed)
    family = tuple(node for node in name.family if node.type in allowed)
    return replace(name, matches=matches, family=family) if matches or family else None


def _unknown_conjuncts(tags: list[Tag]) -> list[Tag]:
    """Unknown words that are listed with a name are a name too: "asthma and zorbitis"."""
    for at, tag in enumerate(tags):
        if tag.unknown:
            earlier, later = content_before(tags, at), tag_at(tags, content_after(tags, at))
            gap = tags[earlier + 1 : at]
            listed = _joiner(gap) and all(t.has(*_CONNECTIVES, "not", "article") for t in gap)
            is_verb = later.names or later.types
            follows = (
                tag_at(tags, earlier).names
                and listed
                and not (is_verb and tag_at(tags, at + 1).content)
            )
            leads = tag_at(tags, at + 1).has("and", "or") and tag_at(tags, at + 2).names
            if follows or (leads and not tag_at(tags, at - 1).names):
                tags[at] = replace(tag, names=(Name(tag.text),))
    return tags


def _join_names(question: str, tags: list[Tag]) -> list[Tag]:
    at = 0
    while (later := content_after(tags, at)) < len(tags):
        one, other, gap = tags[at], tags[later], tags[at + 1 : later]
        if not (one.names and other.names and _are_listed(one, gap, other)):
            at = later
            continue
        joiner = _joiner(gap) or one.joiner
        marks = marks_of(tags)
        if tag_at(tags, at - 1).has("either") or ("union" in marks and "both" not in marks):
            joiner = "or"
        text = question[one.start : other.end]
        tags[at : later + 1] = [
            Tag(one.start, other.end, text, names=one.names + other.names, joiner=joiner)
        ]
    return tags


def _are_listed(one: Tag, gap: Sequence[Tag], other: Tag) -> bool:
    if not all(tag.has(*_WITHIN_A_LIST) and not tag.has("not", "other") for tag in gap):
        return False
    kinds = [set(name.types) for name in (one.names[-1], other.names[0])]
    if all(kinds) and not kinds[0] & kinds[1]:
        return False
    if len(one.names) > 1 and one.joiner == "or" and _joiner(gap) == "and":
        return False
    return not gap or gap[0].has(*_CONNECTIVES)
