"""`kgrag paths`: the best paths between two nodes, or the nodes that paths from one lead to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import batch as batching
from kgrag.cli import citations, options, reporting, terminal
from kgrag.core.errors import InputError
from kgrag.core.evidence import Evidence
from kgrag.core.ranking import RankedNode, Ranking

if TYPE_CHECKING:
    from kgrag.formats.rows import Row

_KINDS = {"recorded": "recorded", "mechanistic": "mechanistic", "analogy": "by analogy"}
_STYLES = {"recorded": "green", "inferred": "yellow", "contradicted": "red"}
_RANKERS = {"gnn": "the GNN", "weights": "learned weights", "dwpc": "DWPC"}


@batching.options
def command(
    source: Annotated[
        str | None, typer.Argument(metavar="FROM", help="A node's name or id.")
    ] = None,
    target: Annotated[
        str | None, typer.Argument(metavar="[TO]", help="Another. Without it, nodes are ranked.")
    ] = None,
    *,
    relation: Annotated[
        str | None, typer.Option(metavar="R", help="A relation to predict, such as treats.")
    ] = None,
    node_type: Annotated[
        str | None, typer.Option("--type", metavar="T", help="Rank only nodes of this type.")
    ] = None,
    intent: Annotated[
        str | None,
        typer.Option(metavar="connection|mechanism", help="A mechanism leaves analogies out."),
    ] = None,
    max_hops: Annotated[int, typer.Option(metavar="N", help="The longest path, 1 to 5.")] = 3,
    ranker: Annotated[
        str | None,
        typer.Option(metavar="gnn|weights|dwpc", help="Default: the best in validation."),
    ] = None,
    novel: Annotated[
        bool, typer.Option("--novel", help="Leave out the answers that the graph records.")
    ] = False,
    exhaustive: Annotated[
        bool, typer.Option("--exhaustive", help="Lift the edge budget, for screens.")
    ] = False,
    until: options.Until = None,
    sources: options.Sources = None,
    curated_only: options.CuratedOnly = False,
    graph: options.Graph = None,
    top: options.Top = 10,
    as_json: options.Json = False,
    html: reporting.Html = None,
    batch: batching.Batch | None,
) -> None:
    """Rank the paths between two nodes, or the nodes that paths from one lead to."""
    from kgrag.engine import Engine

    if (source is None) == (batch is None):
        raise InputError("Give either a node to start from, or --batch FILE.")
    reporting.refuse_several(html, several=batch is not None)

    with Engine.open(graph) as whole:
        engine = whole.restricted(until=until, sources=sources or (), curated_only=curated_only)
        rank = partial(
            engine.paths,
            relation=relation,
            type=node_type,
            intent=intent,
            max_hops=max_hops,
            ranker=ranker,
            top=top,
            novel=novel,
            exhaustive=exhaustive,
        )
        if batch is not None:
            batch.run(("from", "to"), partial(_rank_row, rank), gives=Ranking)
        elif source is not None:
            ranking = rank(source, target)
            title = f"Paths from {source}" + (f" to {target}" if target else "")
            reporting.write_report(html, ranking, title)
            terminal.show(ranking, _draw, as_json=as_json)


def _rank_row(rank: Callable[[str, str | None], Ranking], row: Row) -> Ranking:
    return rank(row.required("from"), row.text("to"))


def _draw(ranking: Ranking) -> None:
    screen = terminal.console()
    start = ", ".join(f"{node.name} ({node.id})" for node in ranking.sources)
    about = f" for '{ranking.relation}'" if ranking.relation else ""
    heading = f"Paths from {start}{about}, scored by {_RANKERS[ranking.ranker]}"
    screen.print(terminal.text(heading, "bold"))
    left = {path.id: path for path in ranking.evidence}
    indent = max(map(len, left), default=0) + len("[]")
    for place, answer in enumerate(ranking.answers, 1):
        screen.print()
        cited = [left.pop(id_) for id_ in (*answer.against, *answer.citations)]
        _draw_answer(place, answer, cited, indent)
    if not ranking.answers:
        screen.print("\nThe graph records no path that supports an answer.")
    if left:
        screen.print("\nRecorded against:", style="bold red")
        citations.print_evidence(left.values())
    if any(answer.basis != "recorded" for answer in ranking.answers):
        screen.print("\nAn inferred answer is a prediction, and not a recorded fact.", style="dim")
    elif len(ranking.answers) > 1:
        screen.print("\nAll of these are recorded. For predictions, add --novel.", style="dim")


def _draw_answer(place: int, answer: RankedNode, evidence: list[Evidence], indent: int) -> None:
    line = terminal.text(f"{place}. {answer.node.name}", "bold")
    line.append_text(terminal.text(f"  {answer.node.id}  ", "dim not bold"))
    line.append(answer.basis, _STYLES[answer.basis])
    line.append(f"  score {answer.score:.2f}", "not bold")
    screen = terminal.console()
    screen.print(line)
    labelled = (replace(path, text=f"{path.text} {_label(path, answer)}") for path in evidence)
    citations.print_evidence(labelled, indent=indent)
    if others := answer.paths - len(answer.citations):
        counted = "1 more path" if others == 1 else f"{others:,} more paths"
        rest = f"{counted}: {_percent(answer.remainder)} of the score"
        screen.print(" " * (indent + 1) + rest, style="dim")


def _label(path: Evidence, answer: RankedNode) -> str:
    if path.share is None:
        return "(speaks against)"
    # Beside a recorded edge every share is tiny, and only scores tell the paths apart.
    if answer.basis == "recorded":
        return f"({_KINDS[path.kind]}, score {path.score:.1f})"
    return f"({_KINDS[path.kind]}, {_percent(path.share)})"


def _percent(share: float) -> str:
    return "under 1%" if share < 0.01 else f"{share:.0%}"
