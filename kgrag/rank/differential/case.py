"""A patient's findings, from a note or from ids, as the terms that are scored."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.mention import Mention, Status
from kgrag.graph.store import Keys, Store
from kgrag.rank.arrays import Floats
from kgrag.rank.differential.index import FindingIndex
from kgrag.rank.differential.matrices import positions

# "Possible seizures" is about as likely to be so as not.
_UNCERTAIN_WEIGHT = 0.5
# The network joins every two findings, and no one patient has nearly this many.
_MOST_FINDINGS = 200
_NAMED_IN_A_WARNING = 8


@dataclass(frozen=True)
class Case:
    """Terms that a patient has, each with a weight up to 1, and terms that the patient lacks.

    Both are sorted, so that the order in which they were given can change nothing.
    """

    present: Keys
    weights: Floats
    absent: Keys = field(default_factory=lambda: np.empty(0, np.int64))

    @classmethod
    def of(cls, present: Iterable[int]) -> Case:
        """A case whose findings are all certain."""
        terms = np.unique(np.fromiter(present, np.int64))
        return cls(terms, np.ones(len(terms), np.float32))


@dataclass(frozen=True)
class Reading:
    """A case, the mentions that it was read from, and what was wrong with them."""

    case: Case
    findings: tuple[Mention, ...]
    warnings: tuple[str, ...]


def read_case(
    store: Store,
    index: FindingIndex,
    mentions: Sequence[Mention],
    observed: Sequence[str] = (),
    excluded: Sequence[str] = (),
) -> Reading:
    """Join a note's mentions with findings that are given by id.

    A finding weighs as much as its link is sure. A relative's finding and a hypothetical one are
    listed and not scored. One that is both present and absent, as one that came and went is,
    counts as present.
    """
    given, warnings = _given(store, index, observed, excluded)
    findings = []
    present: dict[int, float] = {}
    absent: set[int] = set()
    for mention in (*mentions, *given):
        finding, term = _as_finding(store, index, mention)
        if term is None:
            continue
        findings.append(finding)
        if finding.subject != "patient" or finding.status == "hypothetical":
            continue
        if finding.status == "absent":
            absent.add(term)
        else:
            weight = finding.score * (_UNCERTAIN_WEIGHT if finding.status == "uncertain" else 1)
            present[term] = max(weight, present.get(term, 0))
    implied = {above for term in present for above in index.lineage(term)}
    if both := sorted(absent & implied):
        names = _listed([node.name for node in store.nodes(index.terms[both])])
        warnings.append(f"Given as absent, but also present in some form, so not counted: {names}.")
    telling = sorted(present, key=lambda term: (-present[term] * index.information[term], term))
    if len(telling) > _MOST_FINDINGS:
        warnings.append(
            f"Of {len(telling)} present findings, the {_MOST_FINDINGS} most specific were scored. "
            "If the text is about several patients, give each one's apart."
        )
    terms = sorted(telling[:_MOST_FINDINGS])
    case = Case(
        np.array(terms, np.int64),
        np.array([present[term] for term in terms], np.float32),
        np.array(sorted(absent - implied), np.int64),
    )
    return Reading(case, tuple(findings), tuple(warnings))


def term_of(store: Store, index: FindingIndex, node_id: str) -> int | None:
    """The term with this id. Of several nodes that claim the id, it is the first that is one."""
    found = positions(index.terms, np.array(store.catalog.claimants(node_id), np.int64))
    return next((int(term) for term in found if term >= 0), None)


def _as_finding(store: Store, index: FindingIndex, mention: Mention) -> tuple[Mention, int | None]:
    """The mention and its term. A name that is both a disease and a finding is the finding."""
    equals = (match.node for match in mention.alternatives if match.score >= mention.score)
    for node in (mention.node, *equals):
        term = term_of(store, index, node.id)
        if term is not None:
            return replace(mention, node=_node(store, index, term)), term
    return mention, None


def _given(
    store: Store, index: FindingIndex, observed: Sequence[str], excluded: Sequence[str]
) -> tuple[list[Mention], list[str]]:
    mentions, unknown, others = [], [], []
    lists: dict[Status, Sequence[str]] = {"present": observed, "absent": excluded}
    for status, ids in lists.items():
        if isinstance(ids, str):
            raise InputError(f"Findings must be a list of ids, not the one text {ids!r}.")
        for given in dict.fromkeys(ids):
            if (term := term_of(store, index, given)) is not None:
                mentions.append(Mention(0, 0, given, _node(store, index, term), status=status))
            elif (key := store.catalog.find(given)) is not None:
                others.append(f"{given} ({store.catalog.node(key).name})")
            else:
                unknown.append(given)
    name = store.manifest.name
    faults = []
    if unknown:
        faults.append(f"Not in the graph {name!r}: {_listed(unknown)}.")
    if others:
        faults.append(f"Not a finding: {_listed(others)}.")
    if faults and not mentions:
        example = _node(store, index, int(np.argmax(np.bincount(index.features.indices))))
        raise InputError(
            f"{' '.join(faults)} Give the ids of findings, such as {example.id} ({example.name}). "
            "Look one up with: kgrag link TEXT"
        )
    return mentions, [f"{fault} Left out of the diagnosis." for fault in faults]


def _node(store: Store, index: FindingIndex, term: int) -> Node:
    return store.catalog.node(int(index.terms[term]))


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _NAMED_IN_A_WARNING
    return ", ".join(names[:_NAMED_IN_A_WARNING]) + (f" and {more} more" if more > 0 else "")
