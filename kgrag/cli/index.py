"""`kgrag index`: a corpus from files of text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from kgrag.cli import options, terminal
from kgrag.render.views.wording import counted

if TYPE_CHECKING:
    from kgrag.core.passage import Indexing

_WARNINGS_SHOWN = 40


def command(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...",
            help="Text, Markdown, PDF, JSON Lines, tables or PubMed XML, or folders of them.",
        ),
    ],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What to call the corpus.")],
    add: Annotated[
        bool, typer.Option("--add", help="Keep the documents that the corpus already has.")
    ] = False,
    rebuild: Annotated[
        bool, typer.Option("--rebuild", help="Start afresh, as a change of encoder needs.")
    ] = False,
    encoder: Annotated[
        str | None,
        typer.Option("--encoder", metavar="MODEL", help="A model's name or folder."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Index documents, for `search` and `ask` to use with --corpus."""
    from kgrag.ingest.indexing import index

    result = index(files, name=name, encoder=encoder, add=add, rebuild=rebuild)
    if as_json:
        terminal.write_json(result.to_dict(), indent=2)
    else:
        terminal.write(_summary(result))
    # The last ones are about the corpus as a whole.
    half, hidden = _WARNINGS_SHOWN // 2, len(result.warnings) - _WARNINGS_SHOWN
    if hidden > 1:
        more = f"And {hidden:,} more, which --json lists."
        terminal.warn([*result.warnings[:half], more, *result.warnings[-half:]])
    else:
        terminal.warn(result.warnings)


def _summary(result: Indexing) -> str:
    documents, passages = counted(result.documents, "document"), counted(result.passages, "passage")
    return f"Indexed {result.name}: {documents}, {passages}, {result.embedded:,} newly embedded.\n"
