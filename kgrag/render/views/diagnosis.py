"""A diagnosis as every output shows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from kgrag.core.diagnosis import (
    Bearing,
    Candidate,
    Code,
    Diagnosis,
    Emergency,
    Group,
    NextFinding,
    Problem,
    RankedGene,
)
from kgrag.core.evidence import Evidence
from kgrag.core.mention import Mention
from kgrag.render.views import evidence as marks
from kgrag.render.views.evidence import Mark
from kgrag.render.views.wording import patient, percent, signed

URGENT = "Urgent: consider these emergencies"
NOT_RULED_OUT = "An emergency that is not listed has not been ruled out."
UNLIKELY = "The right diagnosis is probably not in this list."
LLM_ALONE = "the LLM's alone; the graph does not support it"

_LIKELY = 0.5
_INFERRED = ("similar", "borrowed", "worded")
_AGAINST = {"absent": "Absent in the patient, but ", "denied": "Present in the patient, but "}
_HEADINGS = ("Present", "Uncertain", "Absent", "History", "In relatives", "Hypothetical")
_NOT_SCORED = ("In relatives", "Hypothetical")
_CLINICAL_IDS = ("OMIM:", "ORPHA:")
_PROPOSED = {"supported": "the LLM proposed it too", "llm_alone": LLM_ALONE}


class Reason(NamedTuple):
    """One line of a candidate's score. `lead` goes before the words of its path, if it has one."""

    mark: Mark
    score: float | None
    lead: str
    path: Evidence | None
    finding: str = ""


class GridRow(NamedTuple):
    """A finding, and its mark for each of the leading candidates."""

    name: str
    marks: tuple[Mark, ...]
    citations: tuple[str | None, ...]


class RankingRow(NamedTuple):
    """A line of the ranking: a candidate, or else the group that the next ones are forms of."""

    rank: int | None
    candidate: Candidate | None
    group: Group | None


class DiagnosisView:
    """One diagnosis, with its findings named and its paths looked up."""

    def __init__(self, result: Diagnosis) -> None:
        self.result = result
        self.evidence = {path.id: path for path in result.evidence}
        self.ranks = {one.node.id: rank for rank, one in enumerate(result.candidates, 1)}
        # A finding that was matched by its likeness to some words is named only by its path.
        self._names = {node.id: node.name for path in result.evidence for node in path.nodes}
        self._names |= {one.node.id: one.node.name for one in result.candidates}
        self._names |= {one.node.id: one.node.name for one in result.findings}

    def names(self, ids: Iterable[str]) -> list[str]:
        """The names of findings or diseases."""
        return [self._names.get(id, id) for id in ids]

    def paths(self, citations: Iterable[str]) -> list[Evidence]:
        """The evidence with these ids."""
        return [self.evidence[id] for id in citations]

    @cached_property
    def patient(self) -> dict[str, str]:
        """The patient and the findings under headings, with past findings kept apart."""
        known = patient(self.result.profile)
        first = {name: known.pop(name) for name in ("Age, sex", "Course") if name in known}
        findings = {
            heading: f"{names} (not scored)" if heading in _NOT_SCORED else names
            for heading, names in _grouped(self.result.findings).items()
        }
        return first | findings | known

    @cached_property
    def named(self) -> dict[str, str]:
        """The diseases that the note names, under the same headings."""
        return _grouped(self.result.named)

    @property
    def nothing_found(self) -> str | None:
        """Why no disease was ranked, if none was."""
        result = self.result
        if result.candidates:
            return None
        if result.options and not any(option.node for option in result.options):
            return "Nothing found: the graph has none of the options."
        if {"Present", "Uncertain"} & self.patient.keys():
            return "Nothing found: the graph records no disease with these findings."
        return "Nothing found: no findings are present."

    @property
    def caution(self) -> str | None:
        """The warning that goes with a list that probably misses the diagnosis."""
        return UNLIKELY if self.result.candidates and self.result.none_of_these >= _LIKELY else None

    @property
    def small_print(self) -> str:
        """What every report ends with."""
        drafted = any(marks.mark_of(path) is marks.DRAFTED for path in self.result.evidence)
        notes = (self.result.coverage, drafted and marks.DRAFTED_NOTE, NOT_RULED_OUT)
        return " ".join([*(note for note in notes if note), self.result.notice])

    @property
    def urgent_line(self) -> str | None:
        """The emergencies in one line, if there are any."""
        listed = (f"{one.node.name} ({percent(one.probability)})" for one in self.result.urgent)
        return "; ".join(listed) or None

    def grounds(self, entry: Emergency | Problem | RankedGene) -> str:
        """The findings or diseases behind an emergency, problem or gene, and their marks."""
        paths = self.paths(entry.citations)
        ends = [path.nodes[-1] for path in paths if path.nodes]
        if isinstance(entry, Emergency):
            # A path to an attribute says how soon the patient needs care.
            names = [node.name for node in ends if node.type != "attribute"]
            asides = [node.name for node in ends if node.type == "attribute"]
        else:
            ids = entry.findings if isinstance(entry, Problem) else entry.diseases
            names, asides = self.names(ids), []
        kinds = {marks.mark_of(path) for path in paths} - {marks.RECORDED}
        asides += [mark.meaning for mark in marks.MARKS if mark in kinds]
        return "; ".join(dict.fromkeys(names)) + (f" ({'; '.join(asides)})" if asides else "")

    def places(self) -> Iterator[RankingRow]:
        """The candidates in order, with the subtypes of one disease gathered under the best."""
        groups = {member: group for group in self.result.groups for member in group.members}
        for candidate in self.result.candidates:
            group = groups.get(candidate.node.id)
            if group is None:
                yield RankingRow(self.ranks[candidate.node.id], candidate, None)
            elif group.members[0] == candidate.node.id:
                yield RankingRow(None, None, group)
                for rank in (self.ranks[member] for member in group.members):
                    yield RankingRow(rank, self.result.candidates[rank - 1], group)

    def remarks(self, candidate: Candidate) -> list[str]:
        """What else to know of a candidate: which option it is, and who else named it."""
        options = enumerate(self.result.options, 1)
        numbers = ", ".join(str(n) for n, option in options if option.node == candidate.node)
        remarks = (
            numbers and f"option {numbers}",
            candidate.named and "named",
            _PROPOSED.get(candidate.proposed or ""),
        )
        return [remark for remark in remarks if remark]

    def mark(self, bearing: Bearing) -> Mark:
        """How a finding bears on a candidate."""
        if bearing.how in _AGAINST:
            return marks.AGAINST
        if bearing.how in _INFERRED:
            return marks.INFERRED
        return marks.mark_of(self.evidence[bearing.citation])

    def marked(self, candidate: Candidate, *wanted: Mark) -> list[str]:
        """The names of the findings that have one of these marks for a candidate."""
        bearings = (*candidate.explains, *candidate.against)
        return self.names(one.finding for one in bearings if self.mark(one) in wanted)

    def explained(self, candidate: Candidate) -> str:
        """How many of today's findings the graph has for it, as "3 of 5"."""
        scored = {finding for one in self.result.candidates for finding in _present(one)}
        today = scored & {one.node.id for one in self.result.findings if not one.historical}
        direct = {one.finding for one in candidate.explains if one.how not in _INFERRED}
        counted = today or scored
        return f"{len(direct & counted)} of {len(counted)}" if counted else ""

    def grid(self, width: int | None) -> list[GridRow]:
        """Each scored finding against the first candidates."""
        shown = self.result.candidates[:width]
        bearings = [{one.finding: one for one in (*c.explains, *c.against)} for c in shown]
        present = [finding for candidate in shown[:1] for finding in _present(candidate)]
        read = {mention.node.id for mention in self.result.findings}
        rows = []
        for finding in dict.fromkeys([*present, *(id for each in bearings for id in each)]):
            found = [each.get(finding) for each in bearings]
            (name,) = self.names([finding])
            if any(one and one.how == "absent" for one in found):
                name += " (absent)"
            elif finding not in read:
                name += " (by likeness)"
            marked = tuple(self.mark(one) if one else marks.NOTHING for one in found)
            rows.append(
                GridRow(name, marked, tuple(one.citation if one else None for one in found))
            )
        return rows

    def differences(self, width: int | None) -> list[GridRow]:
        """The rows of the grid that tell the candidates apart, those that count against first."""
        rows = (row for row in self.grid(width) if len(set(row.marks)) > 1)
        return sorted(rows, key=lambda row: marks.AGAINST not in row.marks)

    def reasons(self, bearings: Iterable[Bearing]) -> list[Reason]:
        """The paths for, or against, a candidate."""
        return [
            Reason(
                self.mark(one),
                one.score,
                _AGAINST.get(one.how, ""),
                self.evidence[one.citation],
                *self.names([one.finding]),
            )
            for one in bearings
        ]

    def other_reasons(self, candidate: Candidate) -> list[Reason]:
        """Its factors, such as risks and age, and then any other path that it cites."""
        reasons = []
        for factor in candidate.factors:
            path = self.evidence.get(factor.citation or "")
            mark = marks.mark_of(path) if path else marks.INFERRED
            # The path to an attribute says the same in full.
            words = "" if path and path.nodes[-1].type == "attribute" else factor.text
            lead = ": ".join(filter(None, (factor.term.replace("_", " ").capitalize(), words)))
            reasons.append(
                Reason(marks.AGAINST if factor.score < 0 else mark, factor.score, f"{lead}. ", path)
            )
        parts = (candidate.explains, candidate.against, candidate.factors)
        shown = {one.citation for part in parts for one in part}
        others = self.paths(id for id in candidate.citations if id not in shown)
        return reasons + [Reason(marks.INFERRED, None, "", path) for path in others]

    def sum(self, candidate: Candidate) -> str:
        """The parts that add up to its score."""
        parts = {
            "paths": sum(path.score for path in self.paths(candidate.citations)),
            **{name.replace("_", " "): value for name, value in candidate.terms.items()},
            "remainder": candidate.remainder,
        }
        return ", ".join(f"{name} {signed(value)}" for name, value in parts.items() if value)

    def favoured(self, finding: NextFinding) -> str:
        """The ranks of the candidates that have a finding."""
        return ", ".join(str(self.ranks[id]) for id in finding.favours if id in self.ranks)


def legend(rows: Iterable[GridRow]) -> str:
    """The meaning of the marks that a grid has."""
    used = {mark for row in rows for mark in row.marks}
    return "   ".join(f"{mark.sign} {mark.meaning}" for mark in marks.MARKS if mark in used)


def icd(codes: Iterable[Code]) -> Code | None:
    """The ICD-10-CM code among some."""
    return next((code for code in codes if code.system == "ICD10CM"), None)


def identifiers(candidate: Candidate) -> list[str]:
    """A disease's id, and those that clinicians know it by."""
    node = candidate.node
    cuis = (f"UMLS:{code.code}" for code in candidate.codes if code.system == "UMLS" and code.exact)
    exact = (x for x in node.xrefs if x.startswith(_CLINICAL_IDS) and x not in node.loose_xrefs)
    return list(dict.fromkeys([node.id, *exact, *cuis]))


def _present(candidate: Candidate) -> list[str]:
    """The ids of all present findings, those that support this candidate most first."""
    read = [one.finding for one in candidate.explains if one.how != "worded"]
    denied = [one.finding for one in candidate.against if one.how == "denied"]
    return [*read, *candidate.unexplained, *denied]


def _grouped(mentions: Iterable[Mention]) -> dict[str, str]:
    names: dict[str, dict[str, None]] = {heading: {} for heading in _HEADINGS}
    for mention in mentions:
        heading, aside = mention.status.capitalize(), ""
        if mention.subject == "family" or (mention.historical and mention.status != "absent"):
            heading = "In relatives" if mention.subject == "family" else "History"
            aside = "" if mention.status == "present" else f" ({mention.status})"
        elif mention.historical:
            aside = " (no history of it)"
        names[heading][mention.node.name + aside] = None
    return {heading: "; ".join(listed) for heading, listed in names.items() if listed}
