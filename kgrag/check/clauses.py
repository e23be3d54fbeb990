"""A sentence's clauses and lists, judged by its grammar alone.

A sentence is a chain of *groups* (a name, or a list of names) with *gaps* of other words around
them.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from kgrag.check.tags import CONJUNCTIONS, Tag, Tags, has, neighbour, structural

Group = tuple[Tag, ...]
UNSAID: Group = (Tag("pronoun"),)
"""The topic, where a clause leaves it out: "Symptoms include…"."""

SEPARATORS = ("comma", *CONJUNCTIONS)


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
        listed = has(gap, *CONJUNCTIONS) or kin or (closed and not has(gap, "article"))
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
