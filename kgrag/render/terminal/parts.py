"""What the drawings are made of: safe text, tables, and cited evidence."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from rich.console import RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.render.plain import printable
from kgrag.render.views.evidence import attribution, document_of

Drawing: TypeAlias = Iterator[RenderableType]

STYLES = {
    **dict.fromkeys(("recorded", "supported", "present"), "green"),
    **dict.fromkeys(("mined", "drafted"), "magenta"),
    **dict.fromkeys(("inferred", "unsupported", "uncertain", "hypothetical"), "yellow"),
    **dict.fromkeys(("against", "contradicted", "absent"), "red"),
    **dict.fromkeys(("nothing", "uncited", "not checked"), "dim"),
}
_PUBLICATIONS_SHOWN = 3
_LONGEST_QUOTE = 300
_ADDRESS = r"https?://\S*[^\s,;]"


def text(words: str, style: str = "") -> Text:
    """Words from a user, a graph or an LLM, to be shown as they are and never read as markup."""
    return Text(printable(words), style)


def table(*headings: str, right: Iterable[str] = ()) -> Table:
    """A table with no rules. The columns in `right` are figures, and the others may fold."""
    drawn, figures = Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim"), {*right}
    for heading in headings:
        if heading in figures:
            drawn.add_column(heading, justify="right", no_wrap=True)
        else:
            drawn.add_column(heading, overflow="fold")
    return drawn


def labelled(rows: Iterable[tuple[str, str | Text]], gap: int = 2) -> Table:
    """Words, each after its label."""
    grid = Table.grid(padding=(0, gap))
    grid.add_column(style="cyan", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, words in rows:
        grid.add_row(text(label), text(words) if isinstance(words, str) else words)
    return grid


def section(title: str | Text, *parts: RenderableType) -> Drawing:
    """A title, with its parts indented under it. A string is a remark, and may be empty."""
    yield text(title, "bold") if isinstance(title, str) else title
    for part in filter(None, parts):
        remark = text(part, "dim") if isinstance(part, str) else part
        yield Padding(remark, (0, 0, 0, 2), expand=False)
    yield ""


def attributed(line: Text, evidence: Evidence, disease: Node | None = None) -> Text:
    """The line, with the evidence's sources and quotations under it."""
    if passage := document_of(evidence):
        return line.append_text(text(f"\n{passage.origin()}", "dim"))
    sources, quotes = [], []
    for edge in evidence.edges:
        one = attribution(edge, _PUBLICATIONS_SHOWN, disease)
        references = one.publications or one.urls[:1]
        more = f"{one.more} more" if one.more else None
        sources.append(", ".join(filter(None, [one.frequency, one.sources, *references, more])))
        if one.quote and edge.qualifiers["sentence"] not in evidence.text:
            quotes.append(textwrap.shorten(one.quote, _LONGEST_QUOTE, placeholder="…”"))
    if sources:
        listed = text("\n" + "; ".join(dict.fromkeys(sources)), "dim")
        # A terminal cannot find an address that is folded over lines, unless it is marked.
        listed.highlight_regex(_ADDRESS, lambda address: Style(link=address))
        line.append_text(listed)
    for quote in quotes:
        line.append_text(text(f"\n{quote}", "italic"))
    return line


def cited(evidence: Iterable[Evidence], *, indent: int = 0) -> Table:
    """Each path after its citation, which takes `indent` columns or more, and its sources."""
    rows = (
        (f"[{path.id}]".rjust(indent), attributed(text(re.sub(r"\s+", " ", path.text)), path))
        for path in evidence
    )
    grid = labelled(rows, gap=1)
    grid.columns[0].justify = "right"
    return grid
