"""A ranked differential diagnosis."""

from __future__ import annotations

from dataclasses import dataclass

from kgrag.core.claim import Claim
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.mention import Mention, Profile
from kgrag.core.record import Record


@dataclass(frozen=True, slots=True)
class Candidate(Record):
    """A disease that may explain the findings."""

    node: Node
    score: float
    probability: float
    citations: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagnosis(Record):
    """The result of `diagnose`. `text` and `claims` are an LLM's checked summary, if asked for."""

    findings: tuple[Mention, ...]
    candidates: tuple[Candidate, ...]
    evidence: tuple[Evidence, ...]
    profile: Profile = Profile()
    text: str | None = None
    claims: tuple[Claim, ...] = ()
    warnings: tuple[str, ...] = ()
