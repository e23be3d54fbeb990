"""Which groups a clause relates: each one after the first is linked to an earlier one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kgrag.check.clauses import SEPARATORS, UNSAID, Clause, Group, has_main_verb, is_fronted
from kgrag.check.tags import CONJUNCTIONS, Tag, Tags, has, structural

_MOST_SUBJECTS = 12  # Each link inherits those before it, and without a bound they would double.


@dataclass(frozen=True)
class Link:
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

    @property
    def words(self) -> list[Tag]:
        """All the tags that belong to the link, in order."""
        return [*self.before, *self.between, *self.after]

    @property
    def negated(self) -> bool:
        """Whether the relation is denied."""
        negations = sum(tag.kind == "negation" for tag in self.words)
        return self.denied or has(self.words, "nor") or negations % 2 == 1


def link_clause(clause: Clause) -> list[Link]:
    """The links of a clause that has two groups or more."""
    groups, gaps = list(clause.groups), [list(gap) for gap in clause.gaps]
    compounds = list(_compounds(groups, gaps))
    second = structural(gaps[1])[:1]
    if has_main_verb(gaps[0]) and has(second, *SEPARATORS, "relative", "example"):
        groups, gaps = [UNSAID, *groups], [[], *gaps]
    linking = _Linking(groups[0], gaps[0])
    for gap, group, following in zip(gaps[1:], groups[1:], gaps[2:], strict=False):
        linking.add(gap, group, own_role=_gives_a_role(following))
    return [*linking.finish(gaps[-1]), *compounds]


def _compounds(groups: list[Group], gaps: list[list[Tag]]) -> Iterator[Link]:
    """Take out the first name of "the statin atorvastatin" and of "FBN1-related disease"."""
    for at in range(len(groups) - 1, 0, -1):
        rest = [tag for gap in (*gaps[:at], *gaps[at + 1 :]) for tag in gap]
        if len(groups) > 2 and groups[at][0].kind == "name" and _is_tight(gaps[at], rest):
            yield Link((groups.pop(at - 1),), groups[at - 1], between=gaps.pop(at))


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


class _Linking:
    """Joins the groups of a clause one at a time."""

    def __init__(self, subject: Group, prefix: Tags) -> None:
        self._subjects: tuple[Group, ...] = (subject,)
        self._latest: tuple[Group, ...] = (subject,)
        self._prefix = prefix
        self._links: list[Link] = []
        self._main: Link | None = None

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
        self._latest = (group, *link.lefts) if identified else (group,)
        self._links.append(link)

    def _without_tail(self, gap: Tags) -> Tags:
        """Give the last link the words that trail it, as in "…in 80% of patients, and"."""
        cut = next((at for at, tag in enumerate(gap) if tag.kind in SEPARATORS), 0)
        if not self._links or has_main_verb(gap[:cut]) or has(gap[:cut], "relative"):
            return gap
        self._links[-1] = replace(self._links[-1], after=gap[:cut])
        return gap[cut:]

    def _link(self, gap: Tags, group: Group, own_role: bool) -> Link:
        if not self._links:
            return Link(self._subjects, group, between=gap)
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
            return Link((*last.lefts, *self._subjects, *owners), group, between=gap, denied=denied)
        if has_main_verb(gap):
            return Link(self._subjects, group, between=gap)
        if apposed or (opening.kind == "relative" and has(gap[:1], "comma")):
            return Link(self._latest, group, between=gap)
        return Link((*self._latest, *last.lefts, *self._subjects), group, between=gap)

    def finish(self, suffix: Tags) -> list[Link]:
        cut = next((at for at, tag in enumerate(suffix) if tag.kind in SEPARATORS), len(suffix))
        further = suffix[cut:] if any(tag.is_stated and tag.is_verb for tag in suffix[cut:]) else ()
        if further and any(tag.is_verb or tag.form == "state" for tag in suffix[:cut]):
            further = ()  # "…that X binds and upregulates"
        self._links[-1] = replace(self._links[-1], after=suffix[: cut if further else None])
        if self._main is None and self._prefix:
            self._links[0] = replace(self._links[0], before=self._prefix)
        if further:
            relative = _opening(further).kind == "relative"
            self._links.append(
                Link(self._latest if relative else self._subjects, (), after=further)
            )
        return self._links


def _repeated(last: Link, gap: Tags, group: Group) -> Link:
    """The last link again, for a further name: "…, and B", "…, but not B", "such as B"."""
    own = ["percent", "frequency", "number", "source"]
    if has(gap, "negation") or any(tag.text == "but" for tag in gap):
        own += ["negation", "absence"]
    before, between = (
        [t for t in part if t.kind not in own] for part in (last.before, last.between)
    )
    added = [tag for tag in gap if tag.kind in (*own, "negation")]
    return Link(last.lefts, group, before, [*between, *added], denied=last.denied)


def _opening(gap: Tags) -> Tag:
    return next((tag for tag in structural(gap) if tag.kind != "comma"), Tag("edge"))
