"""A ranked differential diagnosis."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.mention import Mention, Profile
from kgrag.core.record import NOT_IN_JSON, Record

NOTICE = "kgrag is a research tool, not a medical device."

How = Literal["exact", "broader", "narrower", "similar", "borrowed", "absent", "denied"]


@dataclass(frozen=True, slots=True)
class Bearing(Record):
    """How one finding bears on one candidate, the path that shows it, and that path's score.

    `how` says what the graph records of the disease:
        exact: the finding itself.
        broader, narrower: a more general or a more specific form of it.
        similar: another form of the same kind of finding. This is an inference.
        borrowed: nothing close, but a related disease has the finding. So is this.
        absent: the finding, which the patient lacks.
        denied: that it does not have the finding, which the patient has.
    """

    finding: str
    how: How
    citation: str
    score: float


@dataclass(frozen=True, slots=True)
class Candidate(Record):
    """A disease that may explain the findings.

    `score` is the sum of its cited paths' scores, its named `terms` and the `remainder`, which
    is the support that has no path worth citing. `unexplained` holds the ids of the patient's
    findings for which the graph records nothing close.
    """

    node: Node
    score: float
    probability: float
    citations: tuple[str, ...]
    explains: tuple[Bearing, ...] = ()
    unexplained: tuple[str, ...] = ()
    against: tuple[Bearing, ...] = ()
    terms: Mapping[str, float] = field(default_factory=dict, hash=False)
    remainder: float = 0.0


@dataclass(frozen=True, slots=True)
class Group(Record):
    """Candidates that are forms of one disease, by the graph's hierarchy or by name alone."""

    name: str
    members: tuple[str, ...]
    probability: float
    basis: Literal["hierarchy", "name"]


@dataclass(frozen=True, slots=True)
class NextFinding(Record):
    """A finding to look for, the ids of the candidates that have it, and the paths that say so.

    `information` is what knowing it is expected to tell about the top candidates, in bits.
    """

    node: Node
    information: float
    favours: tuple[str, ...]
    citations: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SideEffect(Record):
    """A finding, by id, that is recorded as a side effect of one of the patient's medicines."""

    finding: str
    medicine: Node
    citation: str


@dataclass(frozen=True, slots=True)
class Diagnosis(Record):
    """The result of `diagnose`. `text` and `claims` are an LLM's checked summary, if asked for.

    `none_of_these` is the probability that the patient's disease is not among `candidates`, and
    `coverage` says in words which diseases the graph could have proposed.
    """

    findings: tuple[Mention, ...]
    candidates: tuple[Candidate, ...]
    evidence: tuple[Evidence, ...]
    profile: Profile = Profile()
    none_of_these: float = 1.0
    groups: tuple[Group, ...] = ()
    next_findings: tuple[NextFinding, ...] = ()
    side_effects: tuple[SideEffect, ...] = ()
    ranker: str = ""
    coverage: str = ""
    notice: str = NOTICE
    text: str | None = None
    claims: tuple[Claim, ...] = ()
    prompt: str | None = field(default=None, metadata=NOT_IN_JSON, repr=False)
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LabelledCase(Record):
    """A patient to train on: any of the ids in `gold` is the right disease.

    If the graph cites the case's `publication`, what rests on it alone is hidden while training.
    Cases with the same `patient` stay on one side of a split.
    """

    findings: tuple[Mention, ...]
    gold: tuple[str, ...]
    publication: str | None = None
    patient: str | None = None
