"""Limits on which evidence a question may use."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from kgrag.core.errors import InputError
from kgrag.core.options import Option


@dataclass(frozen=True, slots=True)
class Restriction:
    """With no limit set, it admits everything and is false.

    Attributes:
        until: The last year. Evidence with no date is left out.
        sources: Evidence must have one of these sources.
        curated_only: Leave out what was mined from text, learned from cases or written by a model.
    """

    until: Annotated[
        int | None, Option("Use no later evidence.", "YEAR", least=1000, most=9999)
    ] = None
    sources: Annotated[
        tuple[str, ...],
        Option("Use only these sources' evidence.", "NAME", "--source", separators="|;"),
    ] = ()
    curated_only: Annotated[
        bool, Option("Leave out what was mined from text, learned from cases or model-written.")
    ] = False

    def __bool__(self) -> bool:
        return self.until is not None or bool(self.sources) or self.curated_only

    def __and__(self, other: Restriction) -> Restriction:
        """The limits of both."""
        years = [year for year in (self.until, other.until) if year is not None]
        sources = [*filter(other.admits_source, self.sources)]
        sources += filter(self.admits_source, other.sources)
        if self.sources and other.sources and not sources:
            raise InputError(
                f"The evidence is limited to {' or '.join(self.sources)} already, so none can come "
                f"from {' or '.join(other.sources)}. Restrict the whole graph instead."
            )
        return Restriction(
            min(years, default=None),
            tuple({source.casefold(): source for source in sources}.values()),
            self.curated_only or other.curated_only,
        )

    def admits_date(self, date: str | None) -> bool:
        """Whether a date that starts with its year is early enough."""
        year = re.match(r"\d{4}", date or "")
        return self.until is None or (year is not None and int(year[0]) <= self.until)

    def admits_source(self, source: str) -> bool:
        """Whether a source is wanted. Its first words will do: "sider" names "SIDER 4.1"."""
        return not self.sources or any(_names(wanted, source) for wanted in self.sources)

    def warnings(self, known: Collection[str]) -> tuple[str, ...]:
        """What a result should say of the limits, given the names of the graph's sources."""
        limits = ["is curated"] if self.curated_only else []
        limits += [f"comes from {' or '.join(self.sources)}"] if self.sources else []
        limits += [] if self.until is None else [f"dates from {self.until} or earlier"]
        # A typo would otherwise read as "no evidence".
        unknown = (
            f"The graph has no source {wanted!r}. It has: {', '.join(sorted(known))}."
            for wanted in self.sources
            if not any(_names(wanted, source) for source in known)
        )
        return (f"Only evidence that {' and '.join(limits)} was used.", *unknown) if self else ()


def _names(wanted: str, source: str) -> bool:
    return re.match(rf"{re.escape(wanted.strip())}(?!\w)", source, re.IGNORECASE) is not None
