"""All that a sentence states, with its pronouns and what it leaves unsaid filled in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

from kgrag.core.schema import is_participle
from kgrag.statements.clauses import (
    UNSAID,
    Attachment,
    Clause,
    Group,
    attachments,
    has_main_verb,
    split_clauses,
)
from kgrag.statements.predicates import Predicate, fits, mistyped, predicates_of, types_of
from kgrag.statements.prose import allows_exceptions, prose_rules
from kgrag.statements.tags import CONJUNCTIONS, QUALIFIERS, STANDINGS, Tag, Tags, has, structural
from kgrag.statements.vocabulary import Vocabulary, word_list

Topics = Sequence[Sequence[Group]]
"""The groups of each earlier sentence, subject first; the latest sentence comes first."""


@dataclass(frozen=True)
class Statement:
    """That each name on the left is so related to each on the right, or to something of `types`.

    Attributes:
        unrecorded: The sentence says that there is no record of it, and not that it is false.
        possible: Whether the graph has such relations between such types at all.
        unclear: It has several negations, and so cannot be held to deny an edge.
        partial: It is denied of some cases only: "not always", "some do not".
        narrowed_by: Words that limit what is denied: "not *by itself*", "no *major* side effect".
    """

    left: Group
    right: Group
    predicates: tuple[Predicate, ...]
    negated: bool = False
    unrecorded: bool = False
    qualifiers: tuple[Tag, ...] = ()
    types: frozenset[str] = frozenset()
    possible: bool = True
    unclear: bool = False
    partial: bool = False
    narrowed_by: tuple[str, ...] = ()


@dataclass
class Parse:
    """What a sentence says, by one way of tagging it.

    Attributes:
        statements: For each thing that it states, the ways to take it. One must hold.
        standings: Groups that it calls a patient's findings, or candidates, with the marker.
        alone: Groups that it only names.
        groups: Every group, in order, for the pronouns of later sentences.
        problem: Why it cannot be checked.
    """

    tags: Tags
    statements: list[list[Statement]] = field(default_factory=list)
    standings: list[tuple[Tag, Group]] = field(default_factory=list)
    alone: list[Group] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    problem: str | None = None

    @property
    def makes_sense(self) -> bool:
        """Whether it could be true, judged by its grammar and its types and not by any edge."""
        return not self.problem and all(any(s.possible for s in ways) for ways in self.statements)


class StatementReader:
    """Reads the tags of one sentence."""

    def __init__(self, vocabulary: Vocabulary, tags: Tags, topics: Topics) -> None:
        self._vocabulary, self._topics = vocabulary, topics
        self._reading = Parse(tags)

    def read(self) -> Parse:
        """The sentence's statements, or the problem with it."""
        reading = self._reading
        for clause in split_clauses(reading.tags):
            standings = list(_standings(clause))
            reading.standings += standings
            if len(clause.groups) > 1:
                for link in attachments(clause):
                    self._add(self._ways(link))
            elif clause.groups:
                self._read_alone(clause, bool(standings))
            if (extra := _afterthought(clause)) and has(reading.tags, "name", "pronoun"):
                said = " ".join(tag.text for tag in extra if tag.text)
                reading.problem = f'The graph has no relation that matches "{said}".'
            self._remember(clause)
        reading.problem = _unknown(reading.tags) or self._mistyped() or reading.problem
        return reading

    def _add(self, ways: list[Statement]) -> None:
        if ways:
            self._reading.statements.append(ways)
        else:
            self._reading.problem = "It does not say what it is about."

    def _remember(self, clause: Clause) -> None:
        named = [group for group in clause.groups if group[0].kind == "name"]
        # A pronoun keeps its referent in play, and as the subject.
        sides = (s for ways in self._reading.statements for w in ways for s in (w.left, w.right))
        for group in (*(side for side in sides if side not in named), *named):
            if group and group not in self._reading.groups:
                self._reading.groups.append(group)

    def _read_alone(self, clause: Clause, has_standing: bool) -> None:
        """A clause with one group: "A and B interact", "Symptoms include A", "A binds 3 genes"."""
        (group,), (before, after) = clause.groups, clause.gaps
        words = [*before, *after]
        stated = any(tag.is_stated for tag in words)
        if has_standing and not any(tag.is_stated and tag.is_verb for tag in words):
            if has(words, "negation"):
                self._reading.problem = "It denies a finding or a rank in words that are not clear."
            return
        attempts = [Attachment((UNSAID,), group, between=before, after=after)]
        if any(tag.kind == "predicate" and tag.text in prose_rules().perfects for tag in after):
            attempts = []  # "A has no side effects" is about A, whatever came before.
        if len(group) == 2 and stated and _is_mutual(before, after):
            attempts.insert(0, Attachment((group[:1],), group[1:], before=before, after=after))
            if any(tag.text == "between" for tag in before):
                self._add(self._ways(attempts[0]))
                return
        if not _says_something(words) and not has(words, "frequency"):
            only_named = not self._topics or has(after, "type") or not structural(words)
            if group[0].kind == "name" and only_named:
                self._reading.alone.append(group)
                return
        if stated and (unnamed := _unnamed_object(after)):
            self._reading.problem = f'The graph has no name that matches "{unnamed}".'
            return
        if has(words, "number") and not any(tag.value == len(group) for tag in words):
            attempts = []
        for link in attempts:
            ways = self._ways(link)
            if any(way.possible for way in ways):
                self._add(ways)
                return
        self._add(
            self._ways(Attachment((group,), (), before=before, after=after)) if stated else []
        )

    def _ways(self, link: Attachment) -> list[Statement]:
        ways: list[Statement] = []
        for left in dict.fromkeys(link.lefts):
            said = not has([*left, *link.right], "pronoun")
            # A pronoun means the latest sentence's names, unless none of them could be meant.
            for lefts, rights in zip(self._meant(left), self._meant(link.right), strict=True):
                found = [
                    self._statement(link, a, b) for a in lefts for b in rights if a != b or said
                ]
                possible = [statement for statement in found if statement.possible]
                ways += _first_of_each_type(possible) or found
                if possible or said:
                    break
        return sorted(ways, key=lambda way: not way.possible)

    def _meant(self, group: Group) -> Iterator[list[Group]]:
        """What a group may stand for, first by this sentence and then by each earlier one."""
        own = [
            g for g in (*self._reading.groups, *self._named_before(group)) if g[0].kind == "name"
        ]
        for earlier in (own, *self._topics):
            if group and group[0].kind == "pronoun":
                wanted = group[0].types
                ordered = earlier[::-1] if group[0].text == "latter" else earlier
                yield [each for each in ordered if not wanted or wanted & types_of(each)]
            else:
                yield [group]

    def _named_before(self, group: Group) -> list[Group]:
        tags = self._reading.tags
        place = next((at for at, tag in enumerate(tags) if group and tag is group[0]), 0)
        return [(tag,) for tag in tags[:place] if tag.kind == "name"]

    def _statement(self, link: Attachment, left: Group, right: Group) -> Statement:
        wanted = predicates_of(self._vocabulary, link, left, right)
        said = [word for tag in link.words for word in tag.text.split()]
        several = len(left) > 1 or len(right) > 1
        nouns = [tag.types for tag in link.words if tag.kind == "type"]
        return Statement(
            left,
            right,
            tuple(wanted),
            negated=link.negated,
            partial=link.negated and (has(link.words, "frequency") or allows_exceptions(said)),
            narrowed_by=(*self._narrowing(link.words), *link.circumstances),
            unclear=sum(tag.kind == "negation" for tag in link.words) > 1,
            unrecorded=has(link.words, "absence"),
            qualifiers=tuple(
                tag
                for tag in link.words
                if tag.kind in QUALIFIERS
                and not (several and tag.text == "all" and tag in link.between[:1])
            ),
            types=frozenset().union(*(kinds for kinds in nouns if not kinds & types_of(left))),
            possible=all(
                fits(self._vocabulary, predicate.steps, left, right) for predicate in wanted
            ),
        )

    def _narrowing(self, words: Tags) -> tuple[str, ...]:
        """The modifiers after a negation. A claim survives their loss, but a denial does not."""
        whole, scope = word_list("keep_a_denial"), dropwhile(lambda t: t.kind != "negation", words)
        return tuple(
            tag.text
            for tag in scope
            if tag.text and tag.kind in ("filler", "adverb", "superlative")
            if whole.isdisjoint((tag.text, first := tag.text.split()[0]))
            if not is_participle(first) and tag.text not in self._vocabulary.carriers
        )

    def _mistyped(self) -> str | None:
        if pair := mistyped(self._reading.tags, self._vocabulary.said_of):
            noun, name = pair
            kind = self._vocabulary.schema.types[name.nodes[0].type].words[0]
            return f'The graph has {name.text} as a {kind}, which does not go with "{noun.text}".'
        return None


def _first_of_each_type(ways: list[Statement]) -> list[Statement]:
    """Of two genes that "it" could be, it is the earlier."""
    firsts = {
        (w.left[0].nodes[0].type, w.right[:1] and w.right[0].nodes[0].type): w for w in ways[::-1]
    }
    return [way for way in ways if way in firsts.values()]


def _unnamed_object(words: Tags) -> str:
    """Words after "in" or "on" that stand where a name would: "is expressed on cell surfaces"."""
    start = next((at for at, tag in enumerate(words) if tag.form == "preposition"), len(words))
    rest = words[start + 1 :]
    if has(rest, "type", "number", "percent", "source") or not any(tag.light for tag in rest):
        return ""
    return " ".join(tag.text for tag in rest if tag.text)


def _says_something(words: Tags) -> bool:
    return has(words, "negation", "absence", "percent", "number") or any(
        tag.kind == "predicate" and tag.form != "preposition" for tag in words
    )


def _afterthought(clause: Clause) -> Tags:
    """Words that say something more, with no name of their own: "…, and it shows promise"."""
    if not clause.groups:
        adds = _says_something(clause.words) or any(tag.light for tag in clause.words)
        return clause.words if adds else ()
    last = clause.gaps[-1]
    opens = (at for at, tag in enumerate(last) if tag.kind in (*CONJUNCTIONS, "relative"))
    rest = last[next(opens, len(last)) :]
    adds = has_main_verb(rest[1:]) and any(tag.light or tag.kind == "filler" for tag in rest)
    return rest if adds and not any(tag.is_stated for tag in rest) else ()


def _is_mutual(before: Tags, after: Tags) -> bool:
    if any(tag.text == "between" for tag in before):
        return True
    return not has(before, "predicate") and not any(tag.form == "preposition" for tag in after)


def _standings(clause: Clause) -> Iterator[tuple[Tag, Group]]:
    for at, gap in enumerate(clause.gaps):
        for place, marker in enumerate(gap):
            if marker.kind not in STANDINGS:
                continue
            after, before = clause.groups[at : at + 1], clause.groups[:at][::-1]
            if marker.kind in ("finding", "no_finding"):
                direct = not structural(gap[place:])
                meant = [group for group in after if direct or "phenotype" in types_of(group)]
            else:
                first, second = (after, before) if has(gap[place:], "be") else (before, after)
                others = [*first, *second, *clause.groups]
                meant = [group for group in others if "disease" in types_of(group)] or others
            yield from ((marker, group) for group in meant[:1] if group[0].kind == "name")


def _unknown(tags: Tags) -> str | None:
    runs: list[list[str]] = [[]]
    for tag in tags:
        if tag.kind == "unknown":
            runs[-1].append(tag.text)
        elif runs[-1]:
            runs.append([])
    quoted = ", ".join(dict.fromkeys(f'"{" ".join(run)}"' for run in runs if run))
    return f"The graph has no name or relation that matches {quoted}." if quoted else None
