"""Evidence and claims as HTML."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from kgrag.render.html.markup import Child, Data, badge, faint, folded, link, separated, tag

_SHOWN = 5
_PUBLICATIONS = 5


def citations(ids: Iterable[str]) -> Child:
    """Citations as they follow a sentence."""
    return [[" ", tag("span", f"[{id_}]", class_="cite")] for id_ in ids]


def claim(checked: Data) -> Child:
    """A sentence with its status, and the reason if it failed."""
    missing = (id_ for id_ in checked["citations"] if f"[{id_}" not in checked["text"])
    reason = [tag("br"), faint(checked["reason"])] if checked["reason"] else None
    return tag("p", badge(checked["status"]), " ", checked["text"], citations(missing), reason)


def evidence_list(evidence: Sequence[Data], shown: int = _SHOWN) -> Child:
    """Each path or passage with its sources. All but the first few are folded away."""
    first, rest = (tag("ul", map(_item, part)) for part in (evidence[:shown], evidence[shown:]))
    more = len(evidence) - shown
    return [first, folded(f"{more:,} more", rest) if more > 0 else None]


def provenance(edge: Data) -> Child:
    """Who says so and when, with links to the records and to the publications."""
    dates = edge["dates"]
    sources = (f"{name} ({dates[name]})" if name in dates else name for name in edge["sources"])
    quoted = edge["qualifiers"].get("sentence")
    more = len(edge["publications"]) - _PUBLICATIONS
    parts = [
        None if edge["origin"] == "curated" else badge(edge["origin"]),
        ", ".join(sources) or "an unnamed source",
        _how_often(edge["qualifiers"]),
        *(link(url, _site(url)) for url in edge["urls"][:_PUBLICATIONS]),
        *map(link, edge["publications"][:_PUBLICATIONS]),
        f"{more:,} more" if more > 0 else None,
        f"“{quoted}”" if quoted else None,
    ]
    return separated(parts, " · ")


def _item(evidence: Data) -> Child:
    if edges := evidence.get("edges"):
        sources = [tag("div", faint(provenance(edge))) for edge in edges]
    else:
        origin = (evidence.get(key) for key in ("title", "source", "date"))
        references = (evidence.get(key) for key in ("document", "url"))
        parts = [*origin, *map(link, filter(None, references))]
        sources = [tag("div", faint(separated(parts, " · ")))]
    label = tag("span", f"[{evidence['id']}]", class_="cite")
    return tag("li", label, tag("div", evidence["text"], sources))


def _how_often(qualifiers: Data) -> str | None:
    """As a count where the sources give one, since 1 of 1 is not 100%."""
    reports = [report for report in qualifiers.get("reports", ()) if "frequency" in report]
    if reports and all("count" in report for report in reports):
        having, seen = (sum(report["count"][part] for report in reports) for part in (0, 1))
        return f"in {having} of {seen} reported"
    share = qualifiers.get("frequency")
    return f"in about {share:.0%} of patients" if share and isinstance(share, float) else None


def _site(url: str) -> str:
    try:
        return (urlsplit(url).hostname or url).removeprefix("www.")
    except ValueError:
        return url
