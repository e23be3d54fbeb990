"""Cited evidence, as the terminal shows it."""

from __future__ import annotations

from collections.abc import Iterable

from kgrag.cli import terminal
from kgrag.core.evidence import Evidence
from kgrag.core.passage import Passage
from kgrag.core.verbalise import provenance

_PUBLICATIONS_SHOWN = 3


def sources(evidence: Evidence) -> str:
    """Where a passage or a path's edges come from, with the edges' first publications."""
    if isinstance(evidence, Passage) and not evidence.edges:
        return evidence.origin()
    parts = []
    for edge in evidence.edges:
        named = list(edge.publications[:_PUBLICATIONS_SHOWN])
        if more := len(edge.publications) - len(named):
            named.append(f"{more} more")
        parts.append(", ".join([provenance(edge), *named]))
    return "; ".join(dict.fromkeys(parts))


def print_evidence(evidence: Iterable[Evidence], *, indent: int = 0) -> None:
    """Print each path after its citation, which takes `indent` columns or more, and its sources."""
    from rich.table import Table

    table = Table.grid(padding=(0, 1))
    table.add_column(style="cyan", justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for path in evidence:
        line = terminal.text(" ".join(path.text.split()))
        if named := sources(path):
            line.append_text(terminal.text(f"\n{named}", "dim"))
        for edge in path.edges:
            if edge.origin == "mined" and (sentence := edge.qualifiers.get("sentence")):
                year = f" ({edge.qualifiers['year']})" if "year" in edge.qualifiers else ""
                line.append_text(terminal.text(f'\n"{sentence}"{year}', "dim"))
        table.add_row(f"[{path.id}]".rjust(indent), line)
    terminal.console().print(table)
