"""Sentences, and what checking them found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kgrag.core.evidence import Evidence
from kgrag.core.record import Record

ClaimStatus = Literal["supported", "unsupported", "contradicted", "uncited"]
ClaimMethod = Literal["statement", "entailment", "wording"]


@dataclass(frozen=True, slots=True)
class Claim(Record):
    """A sentence, the evidence that it cites, and whether that evidence bears it out.

    Attributes:
        citations: The evidence that supports or contradicts the sentence, whatever it cited.
        status: `contradicted` takes an edge that says the opposite; a missing edge is only
            `unsupported`. `uncited` is for a sentence that states no fact, such as a heading.
        reason: Why the sentence is not supported, or why its citations were changed.
        method: What judged it: the statement reader against edges, the entailment model, or a
            comparison with a passage's words. None if nothing could check it.
    """

    text: str
    citations: tuple[str, ...]
    status: ClaimStatus
    reason: str | None = None
    method: ClaimMethod | None = None

    @property
    def failed(self) -> bool:
        """Whether the sentence states something that the evidence does not bear out."""
        return self.status in ("unsupported", "contradicted")

    def cited(self) -> str:
        """The sentence with its citations before its closing punctuation."""
        if not self.citations or self.status != "supported" or f"[{self.citations[0]}" in self.text:
            return self.text
        words = self.text.rstrip(".:;!。| ")
        return f"{words} {self._brackets()}{self.text[len(words) :]}"

    def mark(self) -> str:
        """What follows a sentence that failed the check, else nothing."""
        if self.status == "contradicted":
            return f" [contradicted] {self._brackets()}".rstrip()
        return " [unsupported]" if self.failed else ""

    def marked(self) -> str:
        """The sentence as every output shows it: with its citations, or with its mark."""
        return self.cited() + self.mark()

    def _brackets(self) -> str:
        return "".join(f"[{id}]" for id in self.citations)


@dataclass(frozen=True, slots=True)
class Verification(Record):
    """The result of `verify`. `text` is the input with each sentence cited or marked."""

    claims: tuple[Claim, ...]
    evidence: tuple[Evidence, ...]
    text: str = ""
    warnings: tuple[str, ...] = ()
