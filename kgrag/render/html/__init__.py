"""A result as static HTML: no script, and nothing to fetch.

Everything here reads a result's JSON form, so one that was saved draws as a fresh one does.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path

from kgrag.core.errors import InputError
from kgrag.core.record import Record
from kgrag.render.html import differential, results
from kgrag.render.html.markup import Child, Data, Markup, tag

__all__ = ["fragment", "page"]

# A key that only one kind of result has, with that kind's title and body. The first fits.
_KINDS: dict[str, tuple[str, Callable[[Data], Child]]] = {
    "candidates": ("Differential diagnosis", differential.diagnosis),
    "route": ("Answer", results.answer),
    "answers": ("Paths", results.ranking),
    "mentions": ("Concepts in a text", results.linking),
    "claims": ("Checked claims", results.verification),
    "evidence": ("Passages", results.retrieval),
    "definition": ("Neighbours", results.neighbourhood),
}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
_PAGE_STYLE = (
    ":root{color-scheme:light dark}body{max-width:62rem;margin:2rem auto;padding:0 1rem;"
    "font-family:system-ui,sans-serif}h1{font-size:1.5rem;overflow-wrap:anywhere}"
)


def fragment(result: Record | Data) -> str | None:
    """One `<div>` with its own styles, for a notebook. None for a record that has no drawing."""
    data = result.to_dict() if isinstance(result, Record) else result
    kind = _kind(data)
    return None if kind is None else str(_drawn(data, kind))


def page(result: Record | Data, title: str | None = None) -> str:
    """A whole document. `title` says what was asked."""
    data = result.to_dict() if isinstance(result, Record) else result
    if (kind := _kind(data)) is None:
        raise InputError("Only the result of a query can be written as a report.")
    heading = title or _KINDS[kind][0]
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="referrer", content="no-referrer"),
        tag("title", heading),
        tag("style", Markup(_PAGE_STYLE)),
    ]
    body = tag("body", tag("h1", heading), _drawn(data, kind))
    return f"<!doctype html>\n{tag('html', tag('head', head), body, lang='en')}\n"


def _kind(data: Data) -> str | None:
    listed = (key for key in _KINDS if key in data)
    # A count of candidates or of claims is not a list of them.
    return next((key for key in listed if not isinstance(data[key], int | float)), None)


def _drawn(data: Data, kind: str) -> Markup:
    warnings = [tag("p", warning, class_="warning") for warning in data.get("warnings", ())]
    return tag("div", tag("style", _style()), warnings, _KINDS[kind][1](data), class_="kgrag")


@cache
def _style() -> Markup:
    return Markup(" ".join(Path(__file__).with_name("report.css").read_text("utf-8").split()))
