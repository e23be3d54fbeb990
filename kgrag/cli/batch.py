"""`--batch` and the options that go with it: a result for each row of a file, in order."""

from __future__ import annotations

import functools
import inspect
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, is_dataclass
from dataclasses import fields as dataclass_fields
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

import kgrag
from kgrag.cli import terminal
from kgrag.core import progress
from kgrag.core.errors import InputError, KgragError
from kgrag.core.record import Record
from kgrag.io.files import checksum

if TYPE_CHECKING:
    from kgrag.formats.results import Encoding
    from kgrag.formats.rows import Row

_PANEL = "Many rows"
_ANSWERED, _FAILED, _BAD = 0, 1, 2
# So many failures in a row mean that a server has gone, and not that the rows are hard.
_MOST_OUTAGES = 5

Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        min=1,
        metavar="N",
        help="How many processes work. Default: one a core; with an LLM, one.",
        rich_help_panel=_PANEL,
    ),
]


class _Done(NamedTuple):
    """What became of a row. An `outage` is a failure that the same row may not meet again."""

    digest: str
    written: bytes
    status: int
    cause: str = ""
    outage: bool = False


@dataclass(frozen=True)
class Batch:
    """A file of rows and where their results go. `settings` are the command's other arguments."""

    file: Path
    output: Path | None
    resume: bool
    jobs: int | None
    command: str
    settings: Mapping[str, Any]

    def run(
        self, fields: Collection[str], answer: Callable[[Row], Record], *, gives: type[Record]
    ) -> None:
        """Answer the rows of the file, which as a table must have one of the `fields`."""
        from kgrag.formats.rows import read_rows

        self.run_rows(read_rows(self.file, fields), answer, gives=gives)

    def run_rows(
        self, rows: Iterable[Row], answer: Callable[[Row], Record], *, gives: type[Record]
    ) -> None:
        """Answer every row, in order. A row that fails yields its error, and the rest go on.

        Args:
            answer: It is sent to other processes, so it cannot be a lambda or a closure.
            gives: The class of its results, which settles a table's columns.
        """
        from kgrag.formats.results import encoding_for, open_results

        rows = iter(rows)
        # An input that cannot be read is refused before any file is made.
        rows = chain(list(islice(rows, 1)), rows)
        encoding = encoding_for(self.output, gives)
        if self.output is None:
            statuses = Counter[int]()
            for done in self._answered(rows, answer, encoding):
                terminal.write(done.written.decode())
                statuses[done.status] += 1
        else:
            with (
                open_results(
                    self.output, encoding, self._identity(), resume=self.resume
                ) as results,
                progress.task(f"Writing {self.output}"),
            ):
                statuses = results.skip_done(rows)
                for done in self._answered(rows, answer, encoding):
                    results.add(done.digest, done.written, done.status)
                    # A wrong option fails every row, and nobody is watching the file.
                    if done.cause and statuses.total() == statuses[_ANSWERED]:
                        terminal.warn([f"The first error: {done.cause}"])
                    statuses[done.status] += 1
        _conclude(statuses)

    def _answered(
        self, rows: Iterator[Row], answer: Callable[[Row], Record], encoding: Encoding
    ) -> Iterator[_Done]:
        from kgrag.io.parallel import mapped

        work = functools.partial(_attempt, answer, encoding)
        crashed = functools.partial(_crashed, encoding)
        held: list[_Done] = []
        with closing(mapped(work, rows, self.jobs, crashed=crashed)) as results:
            for done in results:
                held.append(done)
                if not done.outage:
                    yield from held
                    held.clear()
                elif len(held) == _MOST_OUTAGES:
                    remedy = " To go on from them, add --resume." if self.output else ""
                    raise KgragError(
                        f"{done.cause}\nStopped, since {len(held)} rows in turn failed.{remedy}"
                    )
        yield from held

    def _identity(self) -> dict[str, object]:
        """All that decides the results besides the rows, by the names that a user knows."""
        from kgrag.core import settings
        from kgrag.graph.manifest import Manifest
        from kgrag.search.registry import corpus_version

        given = dict(self.settings)
        graph = settings.graph_name(given.pop("graph"))
        corpus = given.pop("corpus", None)
        given.pop("as_json", None)
        weights = sorted((settings.home() / "weights" / graph).glob("[!.]*/*"))
        return {
            "the command": self.command,
            "kgrag's version": kgrag.__version__,
            "the graph": Manifest.read(settings.graph_folder(graph)).fingerprint,
            "the trained weights": [(file.name, file.stat().st_mtime_ns) for file in weights],
            "the corpus": corpus and corpus_version(corpus),
            **{name.replace("_", "-"): _contents(value) for name, value in given.items()},
        }


def _contents(argument: object) -> object:
    """An argument, with what each file holds in place of its name."""
    if is_dataclass(argument):
        return [_contents(getattr(argument, field.name)) for field in dataclass_fields(argument)]
    if isinstance(argument, list | tuple):
        return [_contents(item) for item in argument]
    # Unlike Path, this takes words of any length.
    if isinstance(argument, str | Path) and os.path.isfile(argument):  # noqa: PTH113
        return checksum(Path(argument))
    return argument


def _attempt(answer: Callable[[Row], Record], encoding: Encoding, row: Row) -> _Done:
    from kgrag.formats.journal import row_digest

    try:
        row.check()
        return _Done(row_digest(row), encoding.result(row.id, answer(row)), _ANSWERED)
    except InputError as error:
        return _failure(encoding, row, str(error), _BAD)
    except (KgragError, OSError) as error:
        return _failure(encoding, row, str(error), _FAILED)._replace(outage=True)
    except Exception as error:
        cause = f"kgrag failed on this row, with {type(error).__name__}: {error}"
        return _failure(encoding, row, cause, _FAILED)


def _crashed(encoding: Encoding, row: Row) -> _Done:
    cause = "The process that had this row died, perhaps for lack of memory."
    return _failure(encoding, row, cause, _FAILED)._replace(outage=True)


def _failure(encoding: Encoding, row: Row, cause: str, status: int) -> _Done:
    from kgrag.formats.journal import row_digest

    return _Done(row_digest(row), encoding.error(row.id, cause), status, cause)


def _conclude(statuses: Counter[int]) -> None:
    for status, verb in ((_BAD, "could not be read"), (_FAILED, "failed")):
        if count := statuses[status]:
            terminal.report_error(
                f"{count} of {statuses.total()} rows {verb}; each has an 'error'."
            )
    if statuses[_FAILED] or statuses[_BAD]:
        raise typer.Exit(_FAILED if statuses[_FAILED] else _BAD)


def _option(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel=_PANEL)


def _shared(
    batch: Annotated[
        Path | None,
        _option("--batch", "Read JSON Lines or a table; write one JSON line a row.", "FILE"),
    ] = None,
    output: Annotated[
        Path | None,
        _option("--output", "Write here: JSON Lines, or a .csv, .tsv or .parquet table.", "FILE"),
    ] = None,
    resume: Annotated[bool, _option("--resume", "Go on from where --output stopped.")] = False,
    jobs: Jobs = None,
    *,
    command: str,
    settings: Mapping[str, Any],
) -> Batch | None:
    if batch is None:
        if output or resume or jobs:
            raise InputError("--output, --resume and --jobs go with --batch FILE.")
        return None
    if output is not None and os.fspath(output) == "-":
        output = None
    if resume and output is None:
        raise InputError("--resume needs --output FILE, the file to go on with.")
    # A local model fills the cores and the memory by itself, and a server may limit its callers.
    if settings.get("llm") or getattr(settings.get("narration"), "llm", None):
        jobs = jobs or 1
    return Batch(batch, output, resume, jobs, command, settings)


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options, which it receives as `batch`: a `Batch`, or None."""
    given = inspect.signature(_shared, eval_str=True).parameters.values()
    shared = [p.replace(kind=p.KEYWORD_ONLY) for p in given if p.kind is not p.KEYWORD_ONLY]
    own = inspect.signature(command, eval_str=True).parameters.values()
    parameters = [p for p in own if p.name != "batch"] + shared

    @functools.wraps(command)
    def extended(**arguments: Any) -> None:
        chosen = {parameter.name: arguments.pop(parameter.name) for parameter in shared}
        name = command.__module__.rpartition(".")[2]
        command(**arguments, batch=_shared(**chosen, command=name, settings=arguments))

    extended.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    extended.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return extended
