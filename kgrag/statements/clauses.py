"""A sentence's clauses and lists, and which names they relate, judged by grammar alone.

A sentence is a chain of *groups* (a name, or a list of names) with *gaps* of other words around
them. Each group of a clause after the first is attached to an earlier one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from kgrag.statements.tags import CONJUNCTIONS, Tag, Tags, has, neighbour, structural

Group = tuple[Tag, ...]
UNSAID: Group = (Tag("pronoun"),)
"""The topic, where a clause leaves it out: "Symptoms include…"."""

SEPARATORS = ("comma", *CONJUNCTIONS)
_MOST_SUBJECTS = 12  # Each link inherits those before it, and without a bound they would double.


@dataclass
class Clause:
    """Groups, with the gap before each and one after the last."""

    groups: list[Group] = field(default_factory=list)
    gaps: list[list[Tag]] = field(default_factory=lambda: [[]])

    @property
    def words(self) -> list[Tag]:
        """The tags of all gaps."""
        return [tag for gap in self.gaps for tag in gap]


def is_passive(tags: Tags, at: int) -> bool:
    """Whether a verb is a passive participle. In "are given X", X is still the object."""
    if tags[at].form != "past":
        return False
    after = neighbour(tags, at, 1, skipping=["type"])
    auxiliary = next((tag for tag in structural(tags[:at])[::-1] if not _is_coordinate(tag)), None)
    if after.kind in CONJUNCTIONS and neighbour(tags, at, 1, skipping=CONJUNCTIONS).form == "past":
        return is_passive(tags, next(i for i in range(at + 1, len(tags)) if tags[i].form == "past"))
    be = auxiliary is not None and auxiliary.kind == "be"
    return after.form == "preposition" or (be and not after.refers)


def _is_coordinate(tag: Tag) -> bool:
    return tag.kind in CONJUNCTIONS or tag.form == "past"


def has_main_verb(gap: Tags) -> bool:
    """Whether a gap has a finite verb that no relative pronoun accounts for."""
    tags = [*structural(gap), Tag("name")]
    verbs, chained = 0, False
    for at, tag in enumerate(tags):
        infinitive = at > 0 and tags[at - 1].form == "preposition"
        finite = tag.kind in ("be", "auxiliary", "include") or tag.form == "present"
        finite |= tag.form == "past" and not is_passive(tags, at)
        verbs += finite and not infinitive and not chained and tag.text != "being"
        chained = tag.kind in ("be", "auxiliary") or (tag.kind in CONJUNCTIONS and verbs > 0)
    return verbs > sum(tag.kind == "relative" for tag in tags)


def _predicates(gap: Tags) -> bool:
    """Whether a gap says something of the group before it, as of a subject."""
    cut = next((at for at, tag in enumerate(gap) if tag.kind in (*CONJUNCTIONS, "break")), len(gap))
    return has_main_verb(gap[:cut])


def split_clauses(tags: Tags) -> list[Clause]:
    """The clauses of a sentence, with the names of each list joined in one group."""
    chain = Clause()
    for tag in tags:
        if tag.refers:
            chain.groups.append((tag,))
            chain.gaps.append([])
        else:
            chain.gaps[-1].append(tag)
    clauses = [Clause()]
    for at, gap in enumerate(chain.gaps):
        while (cut := next((i for i, t in enumerate(gap) if t.kind == "break"), None)) is not None:
            clauses[-1].gaps[-1] += gap[:cut]
            clauses.append(Clause())
            gap = gap[cut + 1 :]
        if (cut := _new_subject(clauses[-1], gap, chain.gaps[at + 1 :])) is not None:
            clauses[-1].gaps[-1] += gap[:cut]
            clauses.append(Clause())
            gap = gap[cut:]
        clauses[-1].gaps[-1] += gap
        if at < len(chain.groups):
            clauses[-1].groups.append(chain.groups[at])
            clauses[-1].gaps.append([])
    return [_with_lists(clause) for clause in clauses]


def _new_subject(clause: Clause, gap: Tags, later: list[list[Tag]]) -> int | None:
    """Where in a gap a new clause begins, if the names after it have a verb of their own."""
    cuts = [at for at, tag in enumerate(gap) if tag.kind in SEPARATORS]
    if not (cuts and later and clause.groups):
        return None
    finished = any(map(has_main_verb, [*clause.gaps, gap[: cuts[-1]]]))
    opening = structural(gap[cuts[-1] :])
    if (
        not finished
        or has(opening, "relative")
        or (has_main_verb(opening) and opening[0].kind != "nor")
    ):
        return None
    # After ", and" the new subject may be a list.
    listed = has(gap, "comma") and has(gap, *CONJUNCTIONS)
    following = next((g for g in later if not (listed and _separates(g))), later[-1])
    return cuts[-1] if _predicates(following) else None


def _separates(gap: Tags) -> bool:
    """Whether a gap is only what stands between the names of a list."""
    rest = [tag for tag in structural(gap) if tag.kind not in SEPARATORS and tag.kind != "type"]
    framing = all(tag.form == "noun" and not tag.is_stated for tag in rest)
    return has(gap, *SEPARATORS) and framing and not has(gap, "negation", "percent", "frequency")


def is_fronted(prefix: Tags) -> bool:
    """Whether a clause begins as "In X, …" or "Used for X, …" do, before its subject."""
    first = next((tag for tag in structural(prefix) if tag.kind not in SEPARATORS), Tag("edge"))
    return first.form in ("preposition", "past", "ing", "state") and not has_main_verb(prefix)


def _with_lists(clause: Clause) -> Clause:
    joined = Clause(clause.groups[:1], clause.gaps[:1])
    for at, group in enumerate(clause.groups[1:], 1):
        gap, last = clause.gaps[at], joined.groups[-1]
        run = next((i for i in range(at, len(clause.gaps)) if not _separates(clause.gaps[i])), None)
        closed = any(has(later, *CONJUNCTIONS) for later in clause.gaps[at:run])
        kin = bool(last[-1].types & group[0].types)
        # "Lisinopril, an ACE inhibitor, …" is no list.
        listed = has(gap, *CONJUNCTIONS) or (
            (kin and closed) if has(gap, "article") else (kin or closed)
        )
        fronted = len(joined.groups) == 1 and is_fronted(clause.gaps[0])
        ends_front = fronted and not has(gap, *CONJUNCTIONS) and not has(clause.gaps[0], "colon")
        named = last[-1].kind == group[0].kind == "name"
        measured = has(clause.gaps[at + 1], "percent")
        if _separates(gap) and listed and named and not ends_front and not measured:
            joined.groups[-1] += group
            joined.gaps[-1] = [*joined.gaps[-1], *(tag for tag in gap if tag.kind == "source")]
        else:
            joined.groups.append(group)
            joined.gaps.append(gap)
    joined.gaps += clause.gaps[1:][-1:]
    return joined


@dataclass(frozen=True)
class Attachment:
    """Two groups and the words before, between and after them that say how they are related.

    `lefts` are alternatives, where grammar leaves it open which group is meant. With no `right`,
    the left group is said to be related to something.
    """

    lefts: tuple[Group, ...]
    right: Group
    before: Tags = ()
    between: Tags = ()
    after: Tags = ()
    denied: bool = False
    """Whether a negation carries over from an earlier link, as in "does not bind A or treat B"."""
    circumstances: tuple[str, ...] = ()
    """The names that other links of the clause add to it: "not for pain with *warfarin*"."""

    @property
    def words(self) -> list[Tag]:
        """All the tags that belong to the link, in order."""
        return [*self.before, *self.between, *self.after]

    @property
    def is_circumstance(self) -> bool:
        """Whether it only sets the scene for another link: "in pregnancy", "with warfarin"."""
        stated = any(tag.is_stated for tag in self.words) or has_main_verb(self.between)
        listed = has(self.between, *CONJUNCTIONS, "example", "negation")
        return bool(self.right and self.between) and not (stated or listed or self.negated)

    @property
    def negated(self) -> bool:
        """Whether the relation is denied."""
        negations = sum(tag.kind == "negation" for tag in self.words)
        return self.denied or has(self.words, "nor") or negations % 2 == 1


def attachments(clause: Clause) -> list[Attachment]:
    """The links of a clause that has two groups or more."""
    groups, gaps = list(clause.groups), [list(gap) for gap in clause.gaps]
    compounds = list(_compounds(groups, gaps))
    second = structural(gaps[1])[:1]
    if has_main_verb(gaps[0]) and has(second, *SEPARATORS, "relative", "example"):
        groups, gaps = [UNSAID, *groups], [[], *gaps]
    linking = _Attaching(groups[0], gaps[0])
    for gap, group, following in zip(gaps[1:], groups[1:], gaps[2:], strict=False):
        linking.add(gap, group, own_role=_gives_a_role(following))
    links = linking.finish(gaps[-1])
    scene = tuple(link.right[0].text for link in links[1:] if link.is_circumstance)
    return [*(replace(link, circumstances=scene) for link in links), *compounds]


def _compounds(groups: list[Group], gaps: list[list[Tag]]) -> Iterator[Attachment]:
    """Take out the first name of "the statin atorvastatin" and of "FBN1-related disease"."""
    for at in range(len(groups) - 1, 0, -1):
        rest = [tag for gap in (*gaps[:at], *gaps[at + 1 :]) for tag in gap]
        if len(groups) > 2 and groups[at][0].kind == "name" and _is_tight(gaps[at], rest):
            yield Attachment((groups.pop(at - 1),), groups[at - 1], between=gaps.pop(at))


def _is_tight(gap: Tags, rest: Tags) -> bool:
    """Whether a gap joins two names in one noun phrase, given the rest of their clause."""
    tags = structural(gap)
    if has(gap, "article", "adverb") or any(" " in tag.text for tag in tags if tag.form):
        return False
    # A participle is the clause's verb, unless the clause has another.
    has_verb = has_main_verb([tag for tag in rest if tag.kind != "relative"])
    forms = ("noun", "state", "past") if has_verb else ("noun", "state")
    return all(tag.kind == "type" or tag.form in forms for tag in tags)


def _gives_a_role(gap: Tags) -> bool:
    """Whether a gap begins as "… as a side effect" does."""
    first, second = [*structural(gap), Tag("edge"), Tag("edge")][:2]
    return first.text == "as" and second.form == "noun"


class _Attaching:
    """Joins the groups of a clause one at a time."""

    def __init__(self, subject: Group, prefix: Tags) -> None:
        self._subjects: tuple[Group, ...] = (subject,)
        self._latest: tuple[Group, ...] = (subject,)
        self._prefix = prefix
        self._links: list[Attachment] = []
        self._main: Attachment | None = None

    def add(self, gap: Tags, group: Group, *, own_role: bool) -> None:
        gap = self._without_tail(gap)
        link = self._link(gap, group, own_role)
        link = replace(link, lefts=tuple({id(g): g for g in link.lefts}.values())[:_MOST_SUBJECTS])
        main = has_main_verb(gap)
        if not self._links and not main and is_fronted(self._prefix) and has(gap, "comma"):
            link, self._prefix = replace(link, before=self._prefix), ()
            self._subjects = (group, *self._subjects)
        elif main and self._main is None:
            link = self._main = replace(link, before=self._prefix)
        elif self._main is None and _opening(gap).kind == "example":
            self._subjects = (group,)
        elif self._main is None and _opening(gap).form == "preposition":
            self._subjects += (group,)
        # What is said next of "a statin" in "X is a statin that…" is said of X.
        described = has(gap, "article") and not any(t.form == "preposition" for t in gap)
        identified = described and not any(tag.is_verb for tag in gap)
        self._latest = (*link.lefts, group) if identified else (group,)
        self._links.append(link)

    def _without_tail(self, gap: Tags) -> Tags:
        """Give the last link the words that trail it, as in "…in 80% of patients, and"."""
        cut = next((at for at, tag in enumerate(gap) if tag.kind in SEPARATORS), 0)
        if not self._links or has_main_verb(gap[:cut]) or has(gap[:cut], "relative"):
            return gap
        self._links[-1] = replace(self._links[-1], after=gap[:cut])
        return gap[cut:]

    def _link(self, gap: Tags, group: Group, own_role: bool) -> Attachment:
        if not self._links:
            return Attachment(self._subjects, group, between=gap)
        last, opening = self._links[-1], _opening(gap)
        apposed = [tag.kind for tag in gap[:2]] == ["comma", "article"]
        worded = any(t.kind in ("be", "include") or t.form not in ("", "preposition") for t in gap)
        continues = has(gap, *SEPARATORS, "example", "negation") and not apposed
        if (
            continues
            and not (worded or own_role)
            and not has(gap, "relative")
            and self._main is not None
        ):
            return _repeated(last, gap, group)
        if opening.kind in CONJUNCTIONS:
            owners = self._latest if has(gap, "possessive") else ()
            denied = opening.kind == "or" and last.negated
            return Attachment(
                (*last.lefts, *self._subjects, *owners), group, between=gap, denied=denied
            )
        if has_main_verb(gap):
            return Attachment(self._subjects, group, between=gap)
        if apposed or (opening.kind == "relative" and has(gap[:1], "comma")):
            return Attachment(self._latest, group, between=gap)
        return Attachment((*self._latest, *last.lefts, *self._subjects), group, between=gap)

    def finish(self, suffix: Tags) -> list[Attachment]:
        cut = next((at for at, tag in enumerate(suffix) if tag.kind in SEPARATORS), len(suffix))
        stated = [tag for tag in suffix[cut:] if tag.is_stated]
        says_more = any(tag.is_verb for tag in stated) or (stated and has_main_verb(suffix[cut:]))
        further = suffix[cut:] if says_more else ()
        if further and any(tag.is_verb or tag.form == "state" for tag in suffix[:cut]):
            further = ()  # "…that X binds and upregulates"
        self._links[-1] = replace(self._links[-1], after=suffix[: cut if further else None])
        if self._main is None and self._prefix:
            self._links[0] = replace(self._links[0], before=self._prefix)
        if further:
            relative = _opening(further).kind == "relative"
            self._links.append(
                Attachment(self._latest if relative else self._subjects, (), after=further)
            )
        return self._links


def _repeated(last: Attachment, gap: Tags, group: Group) -> Attachment:
    """The last link again, for a further name: "…, and B", "…, but not B", "such as B"."""
    own = ["percent", "frequency", "number", "source"]
    if has(gap, "negation") or any(tag.text == "but" for tag in gap):
        own += ["negation", "absence"]
    before, between = (
        [t for t in part if t.kind not in own] for part in (last.before, last.between)
    )
    added = [tag for tag in gap if tag.kind in (*own, "negation")]
    return Attachment(last.lefts, group, before, [*between, *added], denied=last.denied)


def _opening(gap: Tags) -> Tag:
    return next((tag for tag in structural(gap) if tag.kind != "comma"), Tag("edge"))
