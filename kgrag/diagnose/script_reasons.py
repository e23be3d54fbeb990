"""The reasons that only a script gives: findings that are met by words, and its other terms."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kgrag.core.findings import COURSE, HAS_ATTRIBUTE, HAS_COURSE, SEEN, SEX
from kgrag.core.mention import Profile
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.explain import Cited, Reason, by_detour, rounded
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.matrices import positions
from kgrag.diagnose.ranking import Ranked
from kgrag.diagnose.scripts.index import ATTRIBUTES, HAS_FINDING, STEPS, Role
from kgrag.graph.store import Link

# What adds less than this to a score is not worth a citation.
_LEAST_CITED = 0.15


class Ground(NamedTuple):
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
        """The script's findings that the note's words say, although none was linked to them."""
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
        return by_detour(ranked, row, reasons)

    def grounds(
        self, case: Presentation, profile: Profile, ranked: Ranked, row: int
    ) -> list[Ground]:
        """What lies behind the script's named terms, the weightiest first."""
        if row not in ranked.scripted:
            return []
        own = ranked.scripted[row]
        found = [*self._met(case, ranked, own), *self._attributes(profile, ranked, own)]
        detour = ranked.detours.get(row) or ()
        for one in found:
            if one.cited and detour:
                one.cited.walk, one.cited.kind = [*detour, *one.cited.walk], "analogy"
        return sorted(found, key=lambda one: -abs(one.score))

    def urgency(self, script: int) -> Cited:
        """The edge that says how urgent a disease is."""
        return self._attribute(script, "urgency")

    def _met(self, case: Presentation, ranked: Ranked, own: int) -> Iterator[Ground]:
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
                yield Ground(term, account.words(role, match), cited, rounded(added[at]))

    def _attributes(self, profile: Profile, ranked: Ranked, own: int) -> Iterator[Ground]:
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
                yield Ground(term, text, cited, rounded(score))

    def _attribute(self, script: int, name: str) -> Cited:
        key = int(self._scripts.attributes[script, ATTRIBUTES.index(name)])
        return Cited([Link(int(self._scripts.diseases[script]), HAS_ATTRIBUTE, key)], 0.0)
