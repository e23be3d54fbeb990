"""Which path is cited for each part of a candidate's score, and the numbering of those paths."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from kgrag.core import verbalise
from kgrag.core.diagnosis import How
from kgrag.core.evidence import Evidence, PathKind
from kgrag.core.findings import COURSE, HAS_ATTRIBUTE, HAS_COURSE, SEEN, SEX
from kgrag.core.mention import Profile
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import Walks, without_loops
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import CommonAncestors, Ratios
from kgrag.diagnose.matrices import positions, row_entries
from kgrag.diagnose.ranking import Ranked
from kgrag.diagnose.scripts.index import ATTRIBUTES, HAS_FINDING, STEPS, Role
from kgrag.graph.hierarchy import UP
from kgrag.graph.store import Keys, Link, Store, fetch_paths
from kgrag.rank.arrays import Floats, Mask

# Two findings whose common ancestor is as broad as "Abnormality of the eye" are not alike. An
# ancestor counts if few diseases have it, or not many more than have the finding itself.
_SPECIFIC_NATS = 3.0
_MOST_NATS_LOST = 1.0
_MOST_STEPS_APART = 3
# A relative that adds less than this to a score is not worth a citation.
_LEAST_LOAN = 0.05

Walker = Callable[[int, int], list[Link]]
# Nor is a script's entry or attribute that adds less than this.
_LEAST_CITED = 0.15


@dataclass(eq=False)
class Cited:
    """A walk that will be cited. It gets its `id` when all of them are numbered."""

    walk: Sequence[Link]
    score: float
    kind: PathKind = "recorded"
    id: str = ""


class Reason(NamedTuple):
    """A `Bearing` whose path is not yet numbered."""

    term: int
    how: How
    cited: Cited
    words: str | None = None


def number_paths(store: Store, cited: Sequence[Cited]) -> tuple[Evidence, ...]:
    """Fetch the walks together, and give each its id, best first."""
    ordered = sorted(cited, key=lambda one: -one.score)
    evidence: list[Evidence] = []
    for one, path in zip(ordered, fetch_paths(store, [one.walk for one in ordered]), strict=True):
        evidence.append(verbalise.cite(store.schema, path, len(evidence) + 1, one.score, one.kind))
        one.id = evidence[-1].id
    return tuple(evidence)


class Explainer:
    """Finds the paths behind the scores of one graph's diseases."""

    def __init__(self, indexes: DiagnosisIndex, walks: Walks) -> None:
        self._index, self._relatives, self._walks = indexes.findings, indexes.relatives, walks

    def support(self, case: Presentation, ranked: Ranked) -> list[list[Reason]]:
        """For each of the best diseases, its best path to each finding that has a close one."""
        scores, rows = ranked.scores, ranked.rows
        if not len(case.present):
            return [[] for _ in rows]
        diseases = scores.diseases[rows]
        own = ranked.ratios.common_ancestors(diseases)
        possible = ranked.costs.denied_entry[rows] < 0
        close = self._close(own, case.present) & possible
        reasons: list[list[Reason]] = [[] for _ in rows]
        for place, column in np.argwhere(close).tolist():
            term = int(case.present[column])
            walk = self._walks.through(int(own.entry[place, column]), term)
            how = _how(walk)
            if how == "similar" and int(rows[place]) in ranked.scripted:
                continue
            kind: PathKind = "analogy" if how == "similar" else "recorded"
            cited = Cited(walk, rounded(scores.own[rows[place], column]), kind)
            reasons[place].append(Reason(term, how, cited))
        wanting = possible & ~close & (scores.borrowed[rows] >= _LEAST_LOAN)
        for (place, column), walk in self._loans(case, ranked.ratios, diseases, wanting).items():
            cited = Cited(walk, rounded(scores.borrowed[rows[place], column]), "analogy")
            reasons[place].append(Reason(int(case.present[column]), "borrowed", cited))
        return [
            _via_proxy(ranked, row, sorted(found, key=lambda r: (-r.cited.score, r.term)))
            for row, found in zip(rows.tolist(), reasons, strict=True)
        ]

    def against(self, case: Presentation, ranked: Ranked, row: int) -> list[Reason]:
        """The paths that lower the score in one row, heaviest first."""
        costs = ranked.costs
        reasons: list[Reason] = []

        def add(how: How, terms: Keys, cost: Floats, entries: Keys, walk: Walker) -> None:
            for column in np.flatnonzero(entries >= 0):
                term = int(terms[column])
                cited = Cited(walk(int(entries[column]), term), rounded(cost[column]))
                reasons.append(Reason(term, how, cited))

        add("absent", case.absent, costs.absent[row], costs.absent_entry[row], self._walks.through)
        add("denied", case.present, costs.denied[row], costs.denied_entry[row], self._walks.denial)
        return _via_proxy(ranked, row, sorted(reasons, key=lambda r: (r.cited.score, r.term)))

    def _close(self, common: CommonAncestors, findings: Keys) -> Mask:
        """Whether each ancestor is near enough to say that the disease explains the finding."""
        information = self._index.information
        depth = self._index.reach_depth[common.entry]
        specific = information[common.term] >= _SPECIFIC_NATS
        little_lost = information[findings] - information[common.term] <= _MOST_NATS_LOST
        broader = (depth == 0) & (specific | little_lost)
        similar = specific & (common.steps + depth <= _MOST_STEPS_APART)
        close: Mask = (common.entry >= 0) & ((common.steps == 0) | broader | similar)
        return close

    def _loans(
        self, case: Presentation, ratios: Ratios, diseases: Keys, wanted: Mask
    ) -> dict[tuple[int, int], list[Link]]:
        """For the wanted cells, a walk through the relative that lends most, if it has a match."""
        if not wanted.any():
            return {}
        index, weight = self._index, self._relatives.weight
        places = np.flatnonzero(wanted.any(axis=1))
        owner, ties = row_entries(weight.indptr, diseases[places])
        owner = places[owner]
        lenders = weight.indices[ties]
        # A loan is already one inference, so the relative must record the finding or a form of it.
        entries = index.entries(case.present[:, None], lenders).T
        lent = weight.data[ties, None] * ratios.own(lenders) * ((entries >= 0) & wanted[owner])
        walks: dict[tuple[int, int], list[Link]] = {}
        tie, column = np.nonzero(lent)
        order = np.argsort(-lent[tie, column], kind="stable")
        for row, finding in zip(tie[order].tolist(), column[order].tolist(), strict=True):
            cell = int(owner[row]), finding
            if cell in walks:
                continue
            ends = int(index.diseases[diseases[cell[0]]]), int(index.diseases[lenders[row]])
            if kinship := self._relatives.walk(int(ties[row]), *ends):
                term = int(case.present[finding])
                walks[cell] = kinship + self._walks.through(int(entries[row, finding]), term)
        return walks


def _via_proxy(ranked: Ranked, row: int, reasons: list[Reason]) -> list[Reason]:
    """Restate a proxy's reasons as analogies, which start at the disease that it stands for."""
    to_proxy = ranked.proxy_walks.get(row, ())
    if not to_proxy:
        return [] if to_proxy is None else reasons
    return [
        Reason(
            term,
            how if how in ("absent", "denied") else "borrowed",
            Cited(without_loops([*to_proxy, *cited.walk]), cited.score, "analogy"),
            words,
        )
        for term, how, cited, words in reasons
    ]


def _how(walk: Sequence[Link]) -> How:
    climbs = any(link.step == UP for link in walk[1:])
    descends = any(link.step != UP for link in walk[1:])
    if climbs:
        return "similar" if descends else "narrower"
    return "broader" if descends else "exact"


def rounded(score: float | np.floating[Any]) -> float:
    """A score as it is reported. Adding zero turns -0.0 into 0.0."""
    return round(float(score), SCORE_DIGITS) + 0.0


class FactorReason(NamedTuple):
    """A `Factor` whose path is not yet numbered."""

    term: str
    text: str
    cited: Cited | None
    score: float


class ScriptExplainer:
    """Finds the edges behind the scores that one graph's scripts give."""

    def __init__(self, indexes: DiagnosisIndex) -> None:
        assert indexes.scripts is not None
        self._terms, self._scripts = indexes.findings.terms, indexes.scripts

    def worded(self, case: Presentation, ranked: Ranked, row: int) -> list[Reason]:
        """The script's findings that match the note's words, but none of its linked findings."""
        if row not in ranked.scripted:
            return []
        assert ranked.scripts is not None and case.account is not None
        index, account = self._scripts, case.account
        entries, added = ranked.scripts.fit.met["findings"], ranked.scripts.parts["findings"]
        matches = account.present
        said = (matches.firm | ((matches.link > 0) & (matches.steps >= 0))) & (
            positions(case.present, account.present_terms) < 0
        )
        chosen = (
            (entries.row == ranked.scripted[row]) & said[entries.match] & (added >= _LEAST_CITED)
        )
        reasons = []
        for at in np.flatnonzero(chosen).tolist():
            entry = entries.entry[at]
            disease, key = index.diseases[index.script[entry]], index.concepts[index.concept[entry]]
            walk = [Link(int(disease), HAS_FINDING, int(key))]
            cited = Cited(walk, rounded(added[at]), "analogy")
            words = account.words(Role.FINDING, entries.match[at])
            reasons.append(Reason(int(positions(self._terms, key)), "worded", cited, words))
        return _via_proxy(ranked, row, reasons)

    def factors(
        self, case: Presentation, profile: Profile, ranked: Ranked, row: int
    ) -> list[FactorReason]:
        """The reasons for the script's named terms, the largest first."""
        if row not in ranked.scripted:
            return []
        own = ranked.scripted[row]
        found = [*self._matched(case, ranked, own), *self._attributes(profile, ranked, own)]
        to_proxy = ranked.proxy_walks.get(row) or ()
        for one in found:
            if one.cited and to_proxy:
                one.cited.walk, one.cited.kind = [*to_proxy, *one.cited.walk], "analogy"
        return sorted(found, key=lambda one: -abs(one.score))

    def urgency(self, script: int) -> Cited:
        """The edge that says how urgent a disease is."""
        return self._attribute(script, "urgency")

    def _matched(self, case: Presentation, ranked: Ranked, own: int) -> Iterator[FactorReason]:
        assert ranked.scripts is not None and case.account is not None
        index, account = self._scripts, case.account
        for term in ("risk_factors", "named"):
            entries, added = ranked.scripts.fit.met[term], ranked.scripts.parts[term]
            for at in np.flatnonzero((entries.row == own) & (added >= _LEAST_CITED)).tolist():
                entry, match = entries.entry[at], entries.match[at]
                role = Role(index.role[entry])
                matches = account.inherited if role == Role.FAMILY_RISK else account.present
                if not (matches.firm[match] or (matches.link[match] and matches.steps[match] >= 0)):
                    continue
                ends = (
                    int(index.diseases[index.script[entry]]),
                    int(index.concepts[index.concept[entry]]),
                )
                cited = Cited([Link(ends[0], STEPS[role], ends[1])], 0.0) if role in STEPS else None
                yield FactorReason(term, account.words(role, match), cited, rounded(added[at]))

    def _attributes(self, profile: Profile, ranked: Ranked, own: int) -> Iterator[FactorReason]:
        assert ranked.scripts is not None
        index, script = self._scripts, int(ranked.scripts.fit.scripts[own])
        youngest, oldest = index.ages[script]
        runs = {
            name: int(key)
            for name, key in zip(COURSE, index.courses[script], strict=True)
            if key >= 0
        }
        course = None
        if runs:
            # A sudden onset is best shown by a sudden course, if the disease has one.
            key = runs.get(profile.onset or "", next(iter(runs.values())))
            course = Cited([Link(int(index.diseases[script]), HAS_COURSE, key)], 0.0)
        stated = {
            "prevalence": (
                f"seen {list(SEEN)[index.seen[script]]}",
                self._attribute(script, "seen"),
            ),
            "age": (f"usually aged {youngest:g} to {oldest:g}", self._attribute(script, "ages")),
            "sex": (f"{list(SEX)[index.sex[script]]} patients", self._attribute(script, "sex")),
            "course": (f"{' or '.join(runs)} course", course),
        }
        for term, (text, cited) in stated.items():
            if abs(score := ranked.scripts.terms[term][own]) >= _LEAST_CITED:
                yield FactorReason(term, text, cited, rounded(score))

    def _attribute(self, script: int, name: str) -> Cited:
        key = int(self._scripts.attributes[script, ATTRIBUTES.index(name)])
        return Cited([Link(int(self._scripts.diseases[script]), HAS_ATTRIBUTE, key)], 0.0)
