"""Results on standard output; progress, warnings and errors on standard error."""

from __future__ import annotations

import io
import json
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, TYPE_CHECKING, Any, TypeVar, cast

from kgrag.core.progress import Advance
from kgrag.core.record import Record
from kgrag.render.plain import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.progress import Progress
    from rich.text import Text

_Result = TypeVar("_Result", bound=Record)
_PADDING = re.compile(r"(?<! ) +\n")
_WIDEST = 110


def tolerate_any_character() -> None:
    """Escape what the terminal's encoding lacks, and do not fail on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def text(words: str, style: str = "") -> Text:
    """Words from a user, a graph or an LLM, to be shown as they are and never read as markup."""
    from kgrag.render.terminal import parts

    return parts.text(words, style)


class _Trimmed:
    """Standard output, without the spaces that pad a table's lines."""

    def write(self, words: str) -> int:
        return sys.stdout.write(_PADDING.sub("\n", words))

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stdout, name)


def console() -> Console:
    """A console on standard output that interprets no markup."""
    from rich.console import Console

    screen = Console(file=cast("IO[str]", _Trimmed()), markup=False, highlight=False, emoji=False)
    screen.width = min(screen.width, _WIDEST)
    return screen


def write(words: str) -> None:
    """Put words on standard output at once, with no wrapping."""
    sys.stdout.write(printable(words))
    sys.stdout.flush()


def write_json(value: Any, *, indent: int | None = None) -> None:
    """Put one JSON value on standard output."""
    sys.stdout.write(json.dumps(value, indent=indent) + "\n")
    sys.stdout.flush()


def warn(messages: Iterable[str]) -> None:
    """Put each warning on standard error."""
    for warning in messages:
        sys.stderr.write(f"Warning: {printable(warning)}\n")


@contextmanager
def showing_warnings() -> Iterator[None]:
    """Inside the block, Python's warnings read as kgrag's own do, and each is shown once."""
    once = cache(lambda message: warn([message]))
    with warnings.catch_warnings():
        warnings.simplefilter("always", UnicodeWarning)
        warnings.showwarning = lambda message, *_, **__: once(str(message))
        yield


def report_error(message: str) -> None:
    """Put an error on standard error."""
    sys.stderr.write(f"Error: {printable(message)}\n")


def draw(drawing: Iterable[RenderableType]) -> None:
    """Print each part of a drawing."""
    screen = console()
    for part in drawing:
        screen.print(part)


def drawing(name: str, **options: Any) -> Callable[[Record], Iterable[RenderableType]]:
    """The function of this name in `render.terminal.results`. JSON does without loading Rich."""

    def drawn(result: Record) -> Any:
        from kgrag.render.terminal import results

        return getattr(results, name)(result, **options)

    return drawn


def show(
    result: _Result, drawn: Callable[[_Result], Iterable[RenderableType] | None], *, as_json: bool
) -> None:
    """Print a result as JSON or as it is `drawn`, and then its warnings."""
    if as_json:
        write_json(result.to_dict(), indent=2)
    else:
        draw(drawn(result) or ())
    warn(getattr(result, "warnings", ()))


@cache
def _bars() -> Progress:
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
        transient=True,
    )


@contextmanager
def progress_bar(description: str, total: float | None) -> Iterator[Advance]:
    """A bar while the work lasts; where there is no terminal to draw on, one line."""
    if not sys.stderr.isatty():
        sys.stderr.write(f"{printable(description)}...\n")
        yield lambda amount: None
        return
    bars = _bars()
    task = bars.add_task(printable(description), total=total)
    bars.start()
    try:
        yield lambda amount: bars.advance(task, amount)
    finally:
        bars.remove_task(task)
        if not bars.tasks:
            bars.stop()
