"""Decide which ids are one node: by replacement, then by mapping, then by a recipe's rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from kgrag.ingest.draft import Draft, Match
from kgrag.ingest.groups import Groups
from kgrag.ingest.names import NameIndex, fold
from kgrag.ingest.recipes import MergeRule
from kgrag.ingest.support import Support

CLOSE_MATCH = "close_match"
# The evidence that two nodes are one, strongest first.
_BOTH, _CROSS_REFERENCE, _NAME, _SYNONYM, _LOOSE = range(5)
_EVIDENCE = ("a cross-reference and a name", "a cross-reference", "name", "an exact synonym")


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
                draft.add_xrefs(first, [draft.ids[second]], loose=False)
        else:
            if groups.type(first) and groups.type(second):
                draft.report.add("merged", f"{source}: nodes, by an exact match", pair)
            groups.join(first, second)
    return unmerged


def _follow_rule(draft: Draft, groups: Groups, rule: MergeRule) -> list[Match]:
    """Merge the pairs that the rule finds and that nothing rivals; return the others."""
    between = " and ".join(rule.between)
    evidence = _candidates(draft, groups, rule)
    unmerged = []
    for strength in range(_LOOSE + 1):
        pairs = [pair for pair, found in evidence.items() if found == strength]
        free = [pair for pair in pairs if not groups.objection(*pair, weak=True)]
        rivals = Counter(key for pair in free for key in pair)
        for first, second in pairs:
            if groups.leader(first) == groups.leader(second):
                continue
            example = f"{draft.label(first)} = {draft.label(second)}"
            objection = groups.objection(first, second, weak=True)
            if strength != _LOOSE and not objection and rivals[first] == rivals[second] == 1:
                what = f"{between} {rule.type}s, by {_EVIDENCE[strength]}"
                draft.report.add("guessed" if rule.guess else "merged", what, example)
                groups.join(first, second)
            else:
                cause = objection or "the match is loose or ambiguous"
                what = f"{between} {rule.type}s that look alike and became edges, as {cause}"
                draft.report.add("conflicts" if objection else "notes", what, example)
                source = "shared name" if strength in (_NAME, _SYNONYM) else "cross-reference"
                unmerged.append(Match(first, second, f"{between} ({source})", CLOSE_MATCH))
    return unmerged


def _candidates(draft: Draft, groups: Groups, rule: MergeRule) -> dict[tuple[int, int], int]:
    """The pairs of nodes, one from each of the rule's vocabularies, with the evidence for each."""
    firsts, seconds = (_nodes_of(draft, rule.type, prefix) for prefix in rule.between)
    index = NameIndex(draft, firsts)
    evidence: dict[tuple[int, int], int] = {}
    for second in seconds:
        name = draft.names[second] or ""
        if "synonym" in rule.by:
            evidence.update({(first, second): _SYNONYM for first in index.by_synonym(name)})
        if "name" in rule.by:
            evidence.update({(first, second): _NAME for first in index.by_name(name)})
    if "cross-reference" in rule.by:
        for first, second in _cross_references(draft, firsts, seconds):
            # HPO refers Seizure to the CUI of Epilepsy, and itself calls that name only related.
            loose = first in index.by_loose_synonym(draft.names[second] or "")
            named = evidence.get((first, second)) in (_BOTH, _NAME, _SYNONYM)
            evidence[first, second] = _BOTH if named else _LOOSE if loose else _CROSS_REFERENCE
    return dict(sorted(evidence.items()))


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
    return {(key, wanted[other]) for key, other in stated if other in wanted}


def _add_loose_matches(draft: Draft, groups: Groups, matches: Iterable[Match]) -> None:
    """A loose match is an edge between two nodes, or a loose cross-reference of one."""
    for first, second, source, relation in matches:
        if groups.leader(first) == groups.leader(second):
            continue
        if groups.type(first) and groups.type(second):
            draft.edge(first, relation or CLOSE_MATCH, second, Support((source,)))
        elif groups.type(first) or groups.type(second):
            node, other = (first, second) if groups.type(first) else (second, first)
            draft.add_xrefs(node, [draft.ids[other]], loose=True)
        else:
            pair = f"{draft.ids[first]} ~ {draft.ids[second]}"
            draft.report.add("dropped", f"{source}: loose matches between ids of no node", pair)
