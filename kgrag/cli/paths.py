"""`kgrag paths`: the best paths between two nodes, or the nodes that paths from one lead to."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from kgrag import requests
from kgrag.cli import citations, options, terminal
from kgrag.cli.batch import Batch
from kgrag.core.errors import InputError
from kgrag.core.evidence import Evidence
from kgrag.core.ranking import RankedNode, Ranking
from kgrag.core.restriction import Restriction

if TYPE_CHECKING:
    pass

_KINDS = {"recorded": "recorded", "mechanistic": "mechanistic", "analogy": "by analogy"}
_STYLES = {"recorded": "green", "inferred": "yellow", "contradicted": "red"}
_RANKERS = {"gnn": "the GNN", "weights": "learned weights", "dwpc": "DWPC"}


def command(
    start: Annotated[
        str | None, typer.Argument(metavar="FROM", help="A node's name or id.")
    ] = None,
    target: Annotated[
        str | None, typer.Argument(metavar="[TO]", help="Another. Without it, nodes are ranked.")
    ] = None,
    *,
    request: requests.Paths,
    graph: options.Graph = None,
    restriction: Restriction,
    output: options.Output,
    batch: Batch,
) -> None:
    """Rank the paths between two nodes, or the nodes that paths from one lead to."""
    if (start is None) != bool(batch):
        raise InputError("Give either a node to start from, or --batch FILE.")
    output.refuse_several(batch)
    with options.engine(graph, restriction) as engine:
        if start is None:
            return batch.run(engine, request)
        ranking = replace(request, source=start, target=target).run(engine)
    output.report(ranking, f"Paths from {start}" + (f" to {target}" if target else ""))
    return terminal.show(ranking, _draw, as_json=output.as_json)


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
