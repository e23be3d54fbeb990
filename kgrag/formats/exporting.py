"""Write a graph to files that other tools read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeAlias

from kgrag.core import progress
from kgrag.core.errors import InputError, KgragError
from kgrag.core.record import Record
from kgrag.formats import graphml, kgx
from kgrag.formats.selection import Selection, select
from kgrag.graph.store import Store

FORMATS = ("kgx", "graphml", "neo4j")
_Writer: TypeAlias = Callable[[IO[str], Selection, progress.Advance], None]


@dataclass(frozen=True, slots=True)
class Export(Record):
    """What `export` wrote."""

    path: str
    format: str
    nodes: int
    edges: int
    warnings: tuple[str, ...] = ()


def export(
    store: Store,
    path: str | Path,
    *,
    format: str | None = None,
    result: Record | Mapping[str, Any] | None = None,
    name: str | None = None,
) -> Export:
    """Write the graph, or the subgraph that a result cites. A failure leaves no part of a file.

    Args:
        path: A file for GraphML, and a folder for the other formats.
        format: One of `FORMATS`. By default GraphML for a path in ".graphml", and else KGX.
        name: For Neo4j, the name that the imported graph is attached by.
    """
    path = Path(path)
    format = (format or ("graphml" if path.suffix.lower() == ".graphml" else "kgx")).lower()
    if format not in FORMATS:
        raise InputError(f"No export format {format!r}. The formats are: {', '.join(FORMATS)}.")
    if format == "neo4j" and result is not None:
        raise InputError("The neo4j format is for a whole graph. Use kgx or graphml for a result.")
    selection = select(store, result)
    if format == "neo4j":
        from kgrag.graph.neo4j.bulk import export_for_import

        export_for_import(store, path, name)
    elif format == "graphml":
        if path.is_dir():
            raise InputError(
                f"{path} is a folder. GraphML is one file: name it, like graph.graphml."
            )
        _write_all({path: graphml.write}, selection)
    else:
        _check_free(path)
        writers = {
            kgx.NODES: kgx.write_nodes,
            kgx.EDGES: kgx.write_edges,
            kgx.RECIPE: kgx.write_recipe,
        }
        _write_all({path / file: writer for file, writer in writers.items()}, selection)
    barred = [source.name for source in store.manifest.sources if source.non_commercial]
    warnings = [f"The licence of {source} bars commercial use." for source in barred]
    if format == "kgx" and path.suffix[1:].isalpha():
        warnings.append(
            f"{path} is a folder, with the tables {kgx.NODES} and {kgx.EDGES}. "
            "For one file, end the name in .graphml."
        )
    counts = len(selection.node_table), selection.edge_count
    return Export(str(path), format, *counts, (*selection.warnings, *warnings))


def _check_free(folder: Path) -> None:
    """Only an earlier export may be overwritten: `edges.tsv` is a likely name for a user's own."""
    recipe = folder / kgx.RECIPE
    if recipe.is_file() and recipe.read_bytes().startswith(kgx.RECIPE_HEADING.encode()):
        return
    if folder.is_file():
        raise InputError(f"{folder} is a file. KGX is two tables: name a folder for them.")
    for file in (kgx.NODES, kgx.EDGES, kgx.RECIPE):
        if (folder / file).exists():
            raise InputError(f"{folder} already holds a {file} of its own. Name another folder.")


def _write_all(writers: Mapping[Path, _Writer], selection: Selection) -> None:
    """Write each file aside, and put them in place when all are whole."""
    drafts = {path: path.with_name(f".{path.name}.draft") for path in writers}
    try:
        with progress.task(
            "Exporting", len(selection.node_table) + selection.edge_count
        ) as advance:
            for path, writer in writers.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                with drafts[path].open("w", encoding="utf-8", newline="") as file:
                    writer(file, selection, advance)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise KgragError(
            f"Could not write {path}: {error.strerror or error}. "
            "Check the free space and permissions."
        ) from error
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()
