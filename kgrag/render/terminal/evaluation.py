"""An evaluation, in the terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table

from kgrag.core.evaluation import Evaluation, Measure, title_of
from kgrag.render.terminal.parts import Drawing, section, table, text

_NOT_SHARES = re.compile(r"mrr|ece|brier|ndcg_\d+|f1|macro_f1")
_LEAST_PROBABILITIES = (0.1, 0.3, 0.5, 0.7, 0.9)
_MISSING_SHOWN = 3


def evaluation(result: Evaluation) -> Drawing:
    """The measures, the subgroups, what abstaining would gain, and how the labels were read."""
    patients = f" of {result.patients:,} patients" if result.patients < result.cases else ""
    title = f"{result.job} on {result.run['graph']['name']}: {result.cases:,} cases{patients}"
    for heading, body in ((title, _measures(result)), *_details(result)):
        yield from section(heading, body)
    settings = result.run["settings"]
    ranker = f", ranker {settings['ranker']}" if settings["ranker"] else ""
    unit = settings["resample_by"] or ("patient" if patients else "case")
    footer = (
        f"95% intervals from {settings['resamples']:,} resamples by {unit}. "
        f"kgrag {result.run['versions']['kgrag']}{ranker}; --json has every version and setting."
    )
    yield text(footer, "dim")


def _details(result: Evaluation) -> Iterator[tuple[str, RenderableType]]:
    if result.subgroups:
        yield "Subgroups", _subgroups(result)
    if bands := [band for band in result.abstention if band.low in _LEAST_PROBABILITIES]:
        listed = _table("Probability", "Cases", "Answered", "Right")
        for band in bands:
            shares = f"{band.cases / result.cases:.0%}", f"{band.accuracy:.0%}"
            listed.add_row(f"{band.low} or more", f"{band.cases:,}", *shares)
        yield "Answering only when sure", listed
    if result.labels.total:
        yield "Labels", text("\n".join(_labels(result)))


def _table(first: str, *others: str) -> Table:
    return table(first, *others, right=others)


def _figures(name: str, measure: Measure) -> tuple[str, str]:
    if _NOT_SHARES.fullmatch(name):
        return f"{measure.value:.3f}", f"{measure.low:.2f}–{measure.high:.2f}"
    return f"{measure.value:.1%}", f"{100 * measure.low:.0f}–{100 * measure.high:.0f}"


def _measures(result: Evaluation) -> Table:
    listed = _table("Measure", "Value", "Interval")
    for name, measure in result.measures.items():
        value, interval = _figures(name, measure)
        listed.add_row(title_of(name), value, text(interval, "dim"))
    return listed


def _subgroups(result: Evaluation) -> Table:
    cuts = [name for name in result.measures if name.startswith("top_")]
    wanted = dict.fromkeys([next(iter(result.measures)), *cuts[-1:], "f1"])
    names = [name for name in wanted if name in result.measures]
    listed = _table(" ", "Cases", *(part for name in names for part in (title_of(name), "")))
    for group in result.subgroups:
        cells = []
        for name in names:
            value, interval = (
                _figures(name, group.measures[name]) if name in group.measures else ("", "")
            )
            cells += [text(value), text(interval, "dim")]
        listed.add_row(text(f"{group.by}: {group.value}"), f"{group.cases:,}", *cells)
    return listed


def _labels(result: Evaluation) -> Iterator[str]:
    labels = result.labels
    yield f"The graph has {labels.total - labels.missing:,} of the {labels.total:,}."
    if labels.inexact:
        yield f"Read as a broader code, or by some of their words: {labels.inexact:,}."
    if labels.without_findings:
        yield f"With no findings in the graph to rank them by: {labels.without_findings:,}."
    if labels.missing:
        commonest = list(labels.commonest_missing.items())[:_MISSING_SHOWN]
        listed = "; ".join(f"{label} ({count})" for label, count in commonest)
        yield f"Not in the graph, and counted as missed: {labels.missing:,}, such as {listed}."
