"""An evaluation as a picture."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kgrag.core.errors import InputError
from kgrag.core.evaluation import title_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from kgrag.core.evaluation import Evaluation, Measure

_FORMATS = (".png", ".svg", ".pdf")
_INK, _FAINT = "#1f6f8b", "#9aa5ab"
_LONGEST_NAME = 40
_MOST_SUBGROUPS = 24


def check_picture(path: str | Path) -> None:
    """Fail, before any work is done, if a plot could not be saved there."""
    file = Path(path)
    if file.suffix.lower() not in _FORMATS:
        raise InputError(
            f"A plot cannot be saved as {file}. End its name in {', '.join(_FORMATS)}."
        )
    if not file.absolute().parent.is_dir():
        raise InputError(f"There is no folder {file.parent} to save the plot in.")


def plot(evaluation: Evaluation, path: str | Path | None) -> Figure:
    """A panel each for the measures, calibration, abstention and subgroups, where there are any."""
    from matplotlib.figure import Figure

    panels: list[Callable[[Axes, Evaluation], None]] = [_measures]
    panels += [_subgroups] if evaluation.subgroups else []
    panels += [_calibration, _abstention] if evaluation.calibration else []
    across = len(panels) if len(panels) < 4 else 2
    figure = Figure((5.2 * across, 4.2 * len(panels) // across), layout="constrained")
    graph = evaluation.run.get("graph", {}).get("name", "")
    title = f"{evaluation.job} on {graph}: {evaluation.cases:,} cases"
    figure.suptitle(title, fontweight="bold", parse_math=False)
    for place, draw in enumerate(panels, 1):
        axes = figure.add_subplot(len(panels) // across, across, place)
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_xlim(-0.02, 1.02)
        draw(axes, evaluation)
    if path is not None:
        check_picture(path)
        figure.savefig(path, dpi=150)
    return figure


def _forest(axes: Axes, rows: Sequence[tuple[str, Measure]]) -> None:
    for place, (_, measure) in enumerate(rows):
        axes.plot([measure.low, measure.high], [place, place], color=_INK, alpha=0.4, linewidth=3)
        axes.plot(measure.value, place, "o", color=_INK)
    axes.set_yticks(range(len(rows)), [name for name, _ in rows], parse_math=False)
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.grid(axis="x", alpha=0.3)


def _measures(axes: Axes, evaluation: Evaluation) -> None:
    _forest(axes, [(title_of(name), one) for name, one in evaluation.measures.items()])
    axes.set_title("Measures, with 95% intervals")


def _subgroups(axes: Axes, evaluation: Evaluation) -> None:
    name = next(iter(evaluation.measures))
    rows = [
        (f"{f'{group.by}: {group.value}'[:_LONGEST_NAME]} ({group.cases})", group.measures[name])
        for group in evaluation.subgroups
        if name in group.measures
    ]
    _forest(axes, rows[:_MOST_SUBGROUPS])
    axes.axvline(evaluation.measures[name].value, color=_FAINT, linestyle="--")
    cut = " (the first only)" if len(rows) > _MOST_SUBGROUPS else ""
    axes.set_title(f"{title_of(name)} by subgroup{cut}")


def _calibration(axes: Axes, evaluation: Evaluation) -> None:
    bands = evaluation.calibration
    most = max(band.cases for band in bands)
    axes.plot([0, 1], [0, 1], color=_FAINT, linestyle="--")
    axes.scatter(
        [band.probability for band in bands],
        [band.accuracy for band in bands],
        [15 + 250 * band.cases / most for band in bands],
        color=_INK,
        clip_on=False,
    )
    axes.set(title="Calibration (area: cases)", ylim=(-0.02, 1.02))
    axes.set(xlabel="Probability of the first answer", ylabel="Share right")


def _abstention(axes: Axes, evaluation: Evaluation) -> None:
    bands = {band.cases: band for band in reversed(evaluation.abstention)}.values()
    points = [(band.cases / evaluation.cases, band.accuracy) for band in bands]
    axes.plot(*zip(*points, strict=True), "o-", color=_INK, clip_on=False)
    last = 2.0
    for band, (share, accuracy) in reversed([*zip(bands, points, strict=True)]):
        if last - share > 0.08:
            last = share
            axes.annotate(f"≥{band.low:g}", (share, accuracy), (2, 7), textcoords="offset points")
    axes.set(title="Answering only above a probability", ylim=(-0.02, 1.12))
    axes.set(xlabel="Share of cases answered", ylabel="Share right")
