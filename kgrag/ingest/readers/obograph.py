"""Ontologies in OBO Graph JSON."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from kgrag.core.plan import HIERARCHY
from kgrag.ingest import ids
from kgrag.ingest.readers import documents, terms
from kgrag.ingest.readers.terms import Term
from kgrag.ingest.reading import Reading

# By the last part of a property's IRI: the list of the term that takes its value.
_PROPERTIES = {
    "hasAlternativeId": "former_ids",
    "IAO_0100001": "replaced_by",
    "exactMatch": "equivalents",
}


def read(reading: Reading) -> None:
    """Read the classes of every graph in the file, and the edges between them."""
    found: dict[str, Term] = {}
    relation_names = {"is_a": HIERARCHY}
    with documents.items(reading.path, "graphs.item.meta") as metas:
        for meta in metas:
            reading.found_version(meta.get("version"))
    with documents.items(reading.path, "graphs.item.nodes.item", reading.advance) as nodes:
        for node in nodes:
            node_id = _id(node["id"])
            # A node with no type is a class, unless it is one of the file's subsets or the like.
            if node.get("type", "PROPERTY" if "#" in node_id else "CLASS") == "CLASS":
                found[node_id] = _term(node_id, node)
            else:
                relation_names[node_id] = documents.words(node.get("lbl")) or _last_part(node_id)
                reading.drop("properties and individuals, which are not terms", node_id)
    with documents.items(reading.path, "graphs.item.edges.item") as edges:
        for edge in edges:
            subject, relation, object_ = (_id(edge[part]) for part in ("sub", "pred", "obj"))
            if subject in relation_names:
                reading.drop("edges that are not between terms", f"{subject} {relation} {object_}")
            else:
                relation = HIERARCHY if relation == "is_a" else relation
                relation_names.setdefault(relation, _last_part(relation))
                found.setdefault(subject, Term(subject)).links.append((relation, object_))
    terms.add_terms(reading, list(found.values()), relation_names)


def _id(value: Any) -> str:
    if not (text := documents.words(value).strip()):
        raise ValueError("an id is empty")
    return ids.curie(text)


def _last_part(iri: str) -> str:
    return re.split("[#/]", iri)[-1]


def _term(term_id: str, node: Mapping[str, Any]) -> Term:
    meta = node.get("meta") or {}
    term = Term(
        term_id,
        name=documents.words(node.get("lbl")),
        definition=documents.words((meta.get("definition") or {}).get("val")),
        xrefs=[ids.curie(xref["val"]) for xref in meta.get("xrefs", ())],
        obsolete=bool(meta.get("deprecated")),
    )
    for synonym in meta.get("synonyms", ()):
        scope = _last_part(synonym["pred"]).removeprefix("has").removesuffix("Synonym")
        kind = ids.curie(synonym.get("synonymType", ""))
        term.synonyms.append(terms.synonym(synonym["val"], scope or "related", kind))
    for value in meta.get("basicPropertyValues", ()):
        if target := _PROPERTIES.get(_last_part(value["pred"])):
            getattr(term, target).append(_id(value["val"]))
    return term
