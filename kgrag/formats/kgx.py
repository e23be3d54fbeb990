"""A graph as KGX's two tables. What KGX has no column for goes in those that start "kgrag_"."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any

import yaml

from kgrag.core.facts import Edge, Node
from kgrag.core.progress import Advance
from kgrag.core.schema import Schema
from kgrag.formats.selection import Selection

NODES, EDGES, RECIPE = "nodes.tsv", "edges.tsv", "recipe.yaml"
RECIPE_HEADING = (
    "# Written by kgrag export. To read the graph back: kgrag build FOLDER --name NAME\n"
)

_NODE_COLUMNS = (
    *("id", "category", "name", "description", "xref", "same_as", "synonym"),
    *("kgrag_type", "kgrag_synonym_kinds"),
)
_EDGE_COLUMNS = (
    *("id", "subject", "predicate", "object", "negated", "primary_knowledge_source"),
    *("publications", "source_record_urls", "confidence", "frequency", "onset", "sex"),
    *("kgrag_relation", "kgrag_dates", "kgrag_origin", "kgrag_qualifiers"),
)
_FORMULA = re.compile(r"'*[=+\-@]")
_NEEDS_QUOTES = re.compile(r'^"|[\t\r\n]')


def write_nodes(file: IO[str], selection: Selection, advance: Advance) -> None:
    """Write the table of nodes."""
    rows = (_node_row(node, selection.schema) for node in selection.nodes())
    _write(file, _NODE_COLUMNS, rows, advance)


def write_edges(file: IO[str], selection: Selection, advance: Advance) -> None:
    """Write the table of edges."""
    numbered = enumerate(selection.edges(), 1)
    rows = (_edge_row(number, edge, selection.schema) for number, edge in numbered)
    _write(file, _EDGE_COLUMNS, rows, advance)


def write_recipe(file: IO[str], selection: Selection, advance: Advance) -> None:
    """Write a recipe for the two tables, with the graph's own relations and its licences."""
    manifest = selection.manifest
    licences = dict.fromkeys(f"{s.name}: {s.licence}" for s in manifest.sources if s.licence)
    terms = {
        "licence": "; ".join(licences) or None,
        "non_commercial": any(source.non_commercial for source in manifest.sources),
    }
    recipe = {
        "description": manifest.description,
        "encoder": manifest.encoder,
        "sources": {
            "nodes": {"file": NODES, "format": "nodes"},
            "edges": {"file": EDGES, "format": "edges", **terms},
        },
        **manifest.declared,
    }
    file.write(RECIPE_HEADING + yaml.safe_dump(recipe, sort_keys=False, allow_unicode=True))


def _node_row(node: Node, schema: Schema) -> list[Any]:
    return [
        node.id,
        f"biolink:{schema.types[node.type].biolink or 'NamedThing'}",
        node.name,
        node.definition,
        _list(node.loose_xrefs),
        _list([xref for xref in node.xrefs if xref not in node.loose_xrefs]),
        _list([synonym.text for synonym in node.synonyms]),
        node.type,
        _list([f"{synonym.kind}@{synonym.language}" for synonym in node.synonyms]),
    ]


def _edge_row(number: int, edge: Edge, schema: Schema) -> list[Any]:
    others = dict(edge.qualifiers)
    return [
        f"edge:{number}",
        edge.subject,
        f"biolink:{schema.relation(edge.relation).biolink or 'related_to'}",
        edge.object,
        "True" if edge.negated else None,
        _list(edge.sources, "|;"),
        _list(edge.publications, "|;"),
        _list(edge.urls),
        None if edge.confidence == 1 else edge.confidence,
        *(others.pop(name, None) for name in ("frequency", "onset", "sex")),
        edge.relation,
        _list([edge.dates.get(source, "-") for source in edge.sources]),
        None if edge.origin == "curated" else edge.origin,
        json.dumps(others, ensure_ascii=False) if others else None,
    ]


def _list(items: Sequence[str], separators: str = "|") -> str:
    """Items joined by "|" as KGX has them; or, where that would be misread, as a JSON list."""
    text = "".join(items)
    if text.startswith("[") or any(separator in text for separator in separators):
        return json.dumps(list(items), ensure_ascii=False)
    return "|".join(items)


def _write(
    file: IO[str], header: Sequence[str], rows: Iterable[list[Any]], advance: Advance
) -> None:
    file.write("\t".join(header) + "\n")
    for row in rows:
        file.write("\t".join(_cells(row)) + "\n")
        advance(1)


def _cells(row: Iterable[Any]) -> Iterator[str]:
    """KGX's own reader knows no quoting, so only what cannot do without it is quoted."""
    for value in row:
        text = "" if value is None else str(value)
        if text and _FORMULA.match(text):
            text = f"'{text}"  # A spreadsheet would run it.
        yield '"' + text.replace('"', '""') + '"' if text and _NEEDS_QUOTES.search(text) else text
