"""The account of a build: what was merged, what was dropped and why, and what conflicts."""

from __future__ import annotations

from typing import Any, Literal

Section = Literal["merged", "guessed", "dropped", "conflicts", "notes"]
SECTIONS: tuple[Section, ...] = ("merged", "guessed", "dropped", "conflicts", "notes")
_EXAMPLES = 5


class Report:
    """Counts of events by their description, each with its first few examples."""

    def __init__(self) -> None:
        self._entries: dict[tuple[Section, str], dict[str, Any]] = {}
        self.warnings: list[str] = []
        """What the user should hear at once, and not only on asking."""

    def add(self, section: Section, what: str, example: str | None = None, count: int = 1) -> None:
        """Count an event."""
        if not count:
            return
        entry = self._entries.setdefault(
            (section, what), {"what": what, "count": 0, "examples": []}
        )
        entry["count"] += count
        examples = entry["examples"]
        if example and len(examples) < _EXAMPLES and example not in examples:
            examples.append(example)

    def to_dict(self) -> dict[str, list[Any]]:
        """The report as `Manifest.report` holds it."""
        sections: dict[str, list[Any]] = {
            section: [entry for (own, _), entry in self._entries.items() if own == section]
            for section in SECTIONS
        }
        return sections | {"warnings": self.warnings}
