"""An ontology's terms, in whichever syntax they came, as nodes and edges."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from kgrag.core.facts import Synonym
from kgrag.core.plan import HIERARCHY
from kgrag.core.schema import identifier
from kgrag.core.settings import shipped_yaml
from kgrag.graph.hierarchy import walks
from kgrag.ingest import ids
from kgrag.ingest.reading import Reading
from kgrag.ingest.support import Support


@dataclass(slots=True)
class Term:
    """A class of an ontology. `links` holds (relation, target) pairs, parents among them."""

    id: str
    name: str | None = None
    definition: str | None = None
    synonyms: list[Synonym] = field(default_factory=list)
    xrefs: list[str] = field(default_factory=list)
    equivalents: list[str] = field(default_factory=list)
    former_ids: list[str] = field(default_factory=list)
    links: list[tuple[str, str]] = field(default_factory=list)
    obsolete: bool = False
    replaced_by: list[str] = field(default_factory=list)


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "ontologies.yaml"))


def synonym(text: str, scope: str, type_id: str | None) -> Synonym:
    """A synonym, given its scope ("EXACT") and the id of its type, if it has one."""
    label = (type_id or "").rpartition("#")[2].lower()
    special = _rules()["synonym_types"].get(label)
    if not special and text.isupper() and " " not in text:
        special = "abbreviation"
    # "Lay" says that the meaning is the same, so it is only for an exact synonym.
    return Synonym(text.strip(), special if special and scope.lower() == "exact" else scope.lower())


def add_terms(
    reading: Reading,
    terms: list[Term],
    relation_names: Mapping[str, str],
    metadata: Collection[str] = (),
) -> None:
    """Add an ontology to the draft.

    Args:
        relation_names: The label of each relation's id.
        metadata: The ids of relations that are the editors' notes, and state no fact.
    """
    draft, support = reading.draft, Support((reading.name,))
    children = defaultdict(list)
    for term in terms:
        for relation, target in term.links:
            if relation == HIERARCHY:
                children[target].append(term.id)
    types: dict[str, str] = {}
    for root, kind in (*reading.mapping("types").items(), *_rules()["roots"].items()):
        types = dict.fromkeys(_below([root], children), kind) | types
    excluded = _below(reading.listed("exclude"), children)
    only = reading.listed("only")

    def wanted(term_id: str) -> bool:
        return not only or ids.prefix(term_id) in only

    for term in terms:
        if not wanted(term.id):
            reading.drop("terms of other ontologies", term.id)
        elif term.id in excluded:
            draft.withdraw(term.id, f"{reading.name}: terms that the recipe excludes")
        elif term.obsolete:
            _add_obsolete(reading, term)
        else:
            kind = types.get(term.id) or reading.options.get("type") or ids.usual_type(term.id)
            key = _add_term(reading, term, kind or "concept")
            for relation, target in term.links:
                name = identifier(relation_names.get(relation, relation))
                if relation in metadata or re.search(_rules()["metadata"], name):
                    reading.drop("editors' notes", f"{term.id} {relation} {target}")
                elif wanted(target):
                    draft.edge(key, name, draft.key(target), support)
                else:
                    reading.drop("edges to other ontologies", f"{term.id} {relation} {target}")


def _add_term(reading: Reading, term: Term, kind: str) -> int:
    draft = reading.draft
    key = draft.node(term.id, kind, term.name, term.definition)
    draft.add_synonyms(key, term.synonyms)
    draft.add_xrefs(key, filter(ids.is_id, term.xrefs), loose=True)
    for other in term.equivalents:
        draft.match(term.id, other, reading.name)
    for former in term.former_ids:
        draft.replace(former, term.id)
    return key


def _add_obsolete(reading: Reading, term: Term) -> None:
    if len(term.replaced_by) == 1:
        for former in (term.id, *term.former_ids):
            reading.draft.replace(former, term.replaced_by[0])
    else:
        reading.draft.withdraw(term.id, f"{reading.name}: obsolete terms with no one replacement")


def _below(roots: Iterable[str], children: Mapping[str, list[str]]) -> set[str]:
    """The roots and all their descendants."""

    def leaving(term: str) -> Iterable[tuple[None, str]]:
        return ((None, child) for child in children.get(term, ()))

    return {term for root in roots for term in walks(root, leaving)}
