"""Build a graph: fetch its sources, read them, merge, and write it."""

from __future__ import annotations

import datetime
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from kgrag.core import progress, settings
from kgrag.core.errors import InputError, KgragError
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.writer import too_large, write_graph
from kgrag.ingest import assembly, fetching, mentions, merging, readers, recipes
from kgrag.ingest.draft import Draft
from kgrag.ingest.reading import Addition, Reading, date_in
from kgrag.ingest.recipes import Ingredient, Recipe
from kgrag.io import files

_YEARLY_VERSION = re.compile(r"v?((?:19|20)\d\d)(?:[A-Z]{2}|[-._]\d\d?)?")  # UMLS has 2025AA.


class _Part(NamedTuple):
    ingredient: Ingredient
    path: Path
    reader: readers.Reader


def build(
    inputs: Sequence[str | Path], *, name: str | None = None, data: str | Path | None = None
) -> Manifest:
    """Build a graph, in the place of any earlier one of its name. A failure changes nothing.

    Args:
        inputs: Names of built-in recipes, recipe files and files of data, which are all joined.
        name: Needed for several inputs; one input gives the graph its own name.
        data: A folder with local copies of the sources. Nothing is downloaded if it is given.
    """
    inputs = [inputs] if isinstance(inputs, str | Path) else inputs
    recipe = recipes.load(inputs)
    if not recipe.ingredients:
        raise InputError("Nothing to build from. Give a recipe with sources, or files of data.")
    name = _default_name(inputs) if name is None else name
    folder = settings.graph_folder(name)
    if data is not None and not Path(data).is_dir():
        raise InputError(f"There is no folder {data}. Give --data the folder with the sources.")
    try:
        manifest, nodes, edges = _compile(name, recipe, Path(data) if data else None)
        with progress.task(f"Writing {name}"):
            return write_graph(folder, manifest, nodes, edges)
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowInvalid) and not re.search("overflow|too large", str(error)):
            raise
        raise too_large("one column of its text has over 2 GB") from error


def _default_name(inputs: Sequence[str | Path]) -> str:
    if len(inputs) > 1:
        raise InputError("A graph of several inputs needs a name. Give it one with --name NAME.")
    if inputs[0] in recipes.built_in():
        return str(inputs[0])
    stem = Path(files.plain_name(Path(inputs[0]).resolve())).stem
    name = re.sub(r"[^\w.-]+", "-", stem).strip(".-")[:64]
    if name in recipes.built_in():
        raise InputError(
            f"{inputs[0]} would replace the built-in graph {name!r}. Give it a --name."
        )
    return name


def _gather(draft: Draft, recipe: Recipe, data: Path | None) -> list[_Part]:
    """Find every file and its reader first, so that a missing one fails before the long work."""
    parts = []
    for ingredient in recipe.ingredients:
        try:
            path = fetching.locate(ingredient, data)
        except KgragError as error:
            if not ingredient.optional:
                raise
            draft.report.warnings.append(f"Built without {ingredient.name}. {error}")
        else:
            if ingredient.package and data and path.parent == data:
                # The recipe's version is that of the package's file, and not of this one.
                ingredient = replace(ingredient, version=None)
            parts.append(_Part(ingredient, path, readers.choose(ingredient, path)))
    return parts


def _compile(name: str, recipe: Recipe, data: Path | None) -> tuple[Manifest, pa.Table, pa.Table]:
    draft = Draft()
    for section, entries in recipe.declared.items():
        draft.declared[section].update(entries)
    parts = _gather(draft, recipe, data)
    later: list[Addition] = []
    sources = [_read(draft, later, *part) for part in parts]
    with progress.task("Merging"):
        groups = merging.merge(draft, recipe.rules)
        mentions.settle(draft, groups)
        keys, rows = assembly.node_rows(draft, groups.leaders())
        if not len(keys):
            raise InputError(
                f"There are no nodes or edges in {', '.join(str(p.path) for p in parts)}. "
                "Mappings, synonyms and translations only add to a graph: "
                "kgrag build RECIPE FILE --name NAME"
            )
        nodes = assembly.node_table(draft, keys, rows)
        edges = assembly.edge_table(draft, keys, rows)
    manifest = Manifest(
        name=name,
        description=recipe.description,
        sources=tuple(sources),
        dates=draft.dates,
        declared={section: entries for section, entries in draft.declared.items() if entries},
        report=draft.report.to_dict(),
        encoder=recipe.encoder,
    )
    for addition in later:
        with tempfile.TemporaryDirectory(prefix="kgrag-", ignore_cleanup_errors=True) as scratch:
            write_graph(Path(scratch, name), manifest, nodes, edges)
            nodes, edges = addition(EmbeddedStore(Path(scratch, name)))
        manifest = replace(manifest, report=draft.report.to_dict())
    return manifest, nodes, edges


def _read(
    draft: Draft, later: list[Addition], ingredient: Ingredient, path: Path, reader: readers.Reader
) -> Source:
    checksum = files.checksum(path) if path.is_file() else None
    if ingredient.sha256 and checksum != ingredient.sha256.lower():
        if not ingredient.url:
            raise InputError(
                f"{path} has the SHA-256 checksum {checksum}, and the recipe expects "
                f"{ingredient.sha256}. Get the right file, or change the recipe."
            )
        draft.report.add("notes", "local copies that differ from the published file", path.name)
    size = path.stat().st_size if path.is_file() else None
    with progress.task(f"Reading {path.name}", size) as advance:
        reading = Reading(
            draft,
            path,
            ingredient.name,
            advance,
            ingredient.options,
            ingredient.version,
            ingredient.licence,
            later,
        )
        reader(reading)
    draft.close_source(ingredient.name, _date(ingredient, reading))
    return Source(
        name=ingredient.name,
        version=reading.version,
        licence=reading.licence,
        non_commercial=ingredient.non_commercial,
        url=ingredient.url,
        checksum=checksum and f"sha256:{checksum}",
    )


def _date(ingredient: Ingredient, reading: Reading) -> str | None:
    """The date that the recipe or the file states; else, for a user's own, the day it was saved."""
    year = _YEARLY_VERSION.fullmatch(reading.version or "")
    stated = ingredient.date or date_in(reading.version) or (year[1] if year else None)
    if stated or ingredient.url or ingredient.package:
        return stated
    # A folder's own time is only when something was last put in it.
    saved = [*reading.path.rglob("*.RRF*")] or [reading.path]
    return datetime.date.fromtimestamp(max(file.stat().st_mtime for file in saved)).isoformat()
