"""Decide which ids are one node: by replacement, then by mapping, then by a recipe's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from kgrag.ingest.draft import CROSS_REFERENCE, Draft, Match
from kgrag.ingest.groups import Groups
from kgrag.ingest.names import NameIndex, fold
from kgrag.ingest.recipe_file import MergeRule
from kgrag.ingest.support import Support

CLOSE_MATCH = "close_match"


class _Evidence(NamedTuple):
    """Why two nodes may be one. Stronger evidence sorts later."""

    cross_reference: bool = False
    name: bool = False
    synonym: bool = False

    def words(self) -> str:
        named = "name" if self.name else "an exact synonym" if self.synonym else ""
        referred = "cross-reference" if self.cross_reference else ""
        return " and ".join(filter(None, [referred, named]))


_TOO_LOOSE = _Evidence()


def merge(draft: Draft, rules: Sequence[MergeRule]) -> Groups:
    """Group the draft's ids. Matches that are too loose to merge are added to it as edges."""
    groups = Groups(draft)
    _follow_replacements(draft, groups)
    unmerged = _follow_mappings(draft, groups)
    for rule in rules:
        unmerged += _follow_rule(draft, groups, rule)
    _add_loose_matches(draft, groups, unmerged)
    return groups


def _follow_replacements(draft: Draft, groups: Groups) -> None:
    for old, new in list(draft.replacements.items()):
        if draft.types[old]:
            what = "ids that one entry calls obsolete and another defines (kept)"
            draft.report.add("conflicts", what, draft.label(old))
            del draft.replacements[old]
        else:
            groups.join(old, new)
            draft.withdrawn.pop(old, None)
            example = f"{draft.ids[old]} → {draft.label(new)}"
            draft.report.add("merged", "obsolete ids, into their replacements", example)


def _follow_mappings(draft: Draft, groups: Groups) -> list[Match]:
    """Merge exact matches, and return the matches that remain."""
    order = {source: n for n, source in enumerate(dict.fromkeys(m.source for m in draft.matches))}

    def trust(match: Match) -> tuple[int, bool]:
        # Of two mappings that exclude each other, the one whose names agree is likelier right.
        first, second = draft.names[match.first], draft.names[match.second]
        return order[match.source], not (first and second and fold(first) == fold(second))

    unmerged = [match for match in draft.matches if match.relation]
    for match in sorted((match for match in draft.matches if not match.relation), key=trust):
        first, second, source, _ = match
        pair = f"{draft.label(first)} = {draft.label(second)}"
        if first in draft.withdrawn or second in draft.withdrawn:
            draft.report.add("dropped", f"{source}: mappings of ids that were dropped", pair)
        elif groups.leader(first) == groups.leader(second):
            continue
        elif objection := groups.objection(first, second):
            what = f"{source}: exact matches that became edges, as {objection}"
            draft.report.add("conflicts", what, pair)
            unmerged.append(match._replace(relation=CLOSE_MATCH))
            if groups.type(first) != groups.type(second):
                # One CUI can be both a disease and a side effect, and should find both.
                draft.add_xrefs(first, [draft.ids[second]], loose=False)
        else:
            if groups.type(first) and groups.type(second):
                draft.report.add("merged", f"{source}: nodes, by an exact match", pair)
            groups.join(first, second)
    return unmerged


def _follow_rule(draft: Draft, groups: Groups, rule: MergeRule) -> list[Match]:
    """Merge the pairs that the rule finds and that nothing rivals; return the others."""
    between = " and ".join(rule.between)
    candidates = _candidates(draft, groups, rule)
    unmerged = []
    for evidence in sorted(set(candidates.values()), reverse=True):
        pairs = [pair for pair, found in candidates.items() if found == evidence]
        free = [pair for pair in pairs if not groups.objection(*pair, weak=True)]
        rivals = Counter(key for pair in free for key in pair)
        for first, second in pairs:
            if groups.leader(first) == groups.leader(second):
                continue
            example = f"{draft.label(first)} = {draft.label(second)}"
            objection = groups.objection(first, second, weak=True)
            if evidence != _TOO_LOOSE and not objection and rivals[first] == rivals[second] == 1:
                what = f"{between} {rule.type}s, by {evidence.words()}"
                draft.report.add("guessed" if rule.guess else "merged", what, example)
                groups.join(first, second)
            else:
                cause = objection or "the match is loose or ambiguous"
                what = f"{between} {rule.type}s that look alike and became edges, as {cause}"
                draft.report.add("conflicts" if objection else "notes", what, example)
                named = evidence != _TOO_LOOSE and not evidence.cross_reference
                source = f"{'shared name' if named else 'cross-reference'} of {between}"
                # Such an edge is as recent as the newest source that it rests on.
                if dates := [*filter(None, (draft.date(first), draft.date(second)))]:
                    draft.dates[source] = max(*dates, draft.dates.get(source, ""))
                unmerged.append(Match(first, second, source, CLOSE_MATCH))
    return unmerged


def _candidates(draft: Draft, groups: Groups, rule: MergeRule) -> dict[tuple[int, int], _Evidence]:
    """The pairs of nodes, one from each of the rule's vocabularies, with the evidence for each."""
    firsts, seconds = (_nodes_of(draft, rule.type, prefix) for prefix in rule.between)
    if rule.only_unmatched:
        matched = {groups.leader(first) for first in firsts}
        seconds = [second for second in seconds if groups.leader(second) not in matched]
    index = NameIndex(draft, firsts)
    names = {second: draft.names[second] or "" for second in seconds}
    found: dict[tuple[int, int], _Evidence] = {}
    for kind, lookup in (("synonym", index.by_synonym), ("name", index.by_name)):
        for second, name in names.items() if kind in rule.by else ():
            found |= {(first, second): _Evidence(**{kind: True}) for first in lookup(name)}
    for pair in _cross_references(draft, firsts, seconds) if "cross-reference" in rule.by else ():
        # HPO refers Seizure to the CUI of Epilepsy, and itself calls that name only related.
        loose = pair not in found and pair[0] in index.by_loose_synonym(names[pair[1]])
        found[pair] = found.get(pair, _TOO_LOOSE)._replace(cross_reference=not loose)
    return dict(sorted(found.items()))


def _nodes_of(draft: Draft, kind: str, prefix: str) -> list[int]:
    start = f"{prefix}:"
    return [k for k, t in enumerate(draft.types) if t == kind and draft.ids[k].startswith(start)]


def _cross_references(
    draft: Draft, firsts: Sequence[int], seconds: Iterable[int]
) -> set[tuple[int, int]]:
    table = draft.xrefs.table()
    table = table.filter(np.isin(table["key"].to_numpy(), firsts))
    wanted = {draft.ids[key]: key for key in seconds}
    stated = zip(table["key"].to_pylist(), table["id"].to_pylist(), strict=True)
    mapped = [(m.first, m.second) for m in draft.matches if m.relation == CROSS_REFERENCE]
    own = set(firsts)
    both_ways = [(a, draft.ids[b]) for pair in mapped for a, b in (pair, pair[::-1]) if a in own]
    return {(key, wanted[other]) for key, other in (*stated, *both_ways) if other in wanted}


def _add_loose_matches(draft: Draft, groups: Groups, matches: Iterable[Match]) -> None:
    """A loose match is an edge between two nodes, or a loose cross-reference of one."""
    for first, second, source, relation in matches:
        if groups.leader(first) == groups.leader(second):
            continue
        if groups.type(first) and groups.type(second):
            relation = CLOSE_MATCH if relation in (None, CROSS_REFERENCE) else str(relation)
            draft.edge(first, relation, second, Support((source,)))
        elif groups.type(first) or groups.type(second):
            node, other = (first, second) if groups.type(first) else (second, first)
            draft.add_xrefs(node, [draft.ids[other]], loose=True)
        else:
            pair = f"{draft.ids[first]} ~ {draft.ids[second]}"
            draft.report.add("dropped", f"{source}: loose matches between ids of no node", pair)
