"""HTML in which every string is text, unless `tag` made it."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from kgrag.core.links import address_of

_VOID = ("meta", "br")
# What UTF-8 cannot hold, and what HTML forbids.
_UNWRITABLE = re.compile("[\ud800-\udfff\x00-\x08\x0b\x0e-\x1f\x7f]")


class Markup(str):
    """HTML that is safe as it stands."""


Child: TypeAlias = "str | Iterable[Child] | None"
Data: TypeAlias = Mapping[str, Any]
"""A record, as `to_dict` gives it."""


def tag(element: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. In an attribute's name, a last `_` is dropped and any other is a dash."""
    given = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_escaped(str(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    closing = "" if element in _VOID else f"</{element}>"
    return Markup(f"<{element}{given}>{_joined(children)}{closing}")


def link(reference: str, words: str | None = None) -> Child:
    """An id or a web address as a link, if it has a page."""
    address, words = address_of(reference), words or reference
    return words if address is None else tag("a", words, href=address, rel="noreferrer")


def separated(items: Iterable[Child], separator: str = ", ") -> list[Child]:
    """The items with a separator between each two."""
    parts: list[Child] = [part for item in items if item for part in (separator, item)]
    return parts[1:]


def table(headings: Iterable[Child], rows: Iterable[Iterable[Child]], kind: str = "") -> Markup:
    """A table that scrolls sideways where it does not fit."""
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag("div", tag("table", tag("thead", head), tag("tbody", body)), class_=f"wide {kind}")


def folded(summary: Child, *children: Child) -> Markup:
    """Content that opens on a click."""
    return tag("details", tag("summary", summary), children)


def badge(word: str) -> Markup:
    """A status, in a colour of its own."""
    return tag("span", word, class_="badge", data_is=word)


def faint(*children: Child) -> Markup:
    """Words of less weight."""
    return tag("span", children, class_="faint")


def named(node: Data) -> Child:
    """A node's name and id."""
    return [node["name"], " ", faint(link(node["id"]))]


def percent(share: float) -> str:
    """A share that is never rounded to nothing or to certainty."""
    return "<1%" if share < 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else _escaped(child)
    return "".join(map(_joined, child or ()))


def _escaped(text: str) -> str:
    return html.escape(_UNWRITABLE.sub("\ufffd", text))
