"""Sentences, and what checking them found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kgrag.core.evidence import Evidence
from kgrag.core.record import Record

ClaimStatus = Literal["supported", "unsupported", "contradicted", "uncited"]


@dataclass(frozen=True, slots=True)
class Claim(Record):
    """A sentence, the evidence that it cites, and whether that evidence bears it out."""

    text: str
    citations: tuple[str, ...]
    status: ClaimStatus


@dataclass(frozen=True, slots=True)
class Verification(Record):
    """The result of `verify`."""

    claims: tuple[Claim, ...]
    evidence: tuple[Evidence, ...]
    warnings: tuple[str, ...] = ()
