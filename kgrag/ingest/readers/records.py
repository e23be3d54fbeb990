"""Any table, JSON or YAML, by the rules that its recipe gives (see `ingest/templates.py`).

The records are read at once. They join the graph when the other sources' ids have been merged.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple
from urllib.parse import quote_plus

from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym
from kgrag.core.schema import identifier
from kgrag.ingest import ids
from kgrag.ingest.directory import Directory, Reference
from kgrag.ingest.ingredients import COMBINED
from kgrag.ingest.labels import LabelReader
from kgrag.ingest.names import fold
from kgrag.ingest.readers import cells
from kgrag.ingest.reading import Reading
from kgrag.ingest.records import read_records
from kgrag.ingest.support import Support, encode
from kgrag.ingest.templates import (
    SUBJECT_NAME,
    EdgeRule,
    End,
    NodeRule,
    Record,
    Rules,
    every,
    first,
)
from kgrag.io.shapes import checked

_LATER = {SUBJECT_NAME: f"{{{SUBJECT_NAME}}}"}


class _Entry(NamedTuple):
    reference: Reference
    synonyms: list[Synonym]
    xrefs: list[str]
    group: str | None


class _Statement(NamedTuple):
    subject: Reference
    relation: str
    object: Reference
    support: Support
    label: str | None


def read(reading: Reading) -> None:
    """Read the records, and leave their nodes and edges to be joined to the others'."""
    rules = checked(Rules, dict(reading.options), f"The source {reading.name!r}", "a source")
    entries: list[list[_Entry]] = [[] for _ in rules.nodes]
    statements: list[list[_Statement]] = [[] for _ in rules.edges]
    for place, record in read_records(reading, rules):
        try:
            for rule, found in zip(rules.nodes, entries, strict=True):
                for one in rule.select(record):
                    found += _entries(rule, one)
            for edge_rule, stated in zip(rules.edges, statements, strict=True):
                for one in edge_rule.select(record):
                    stated += _statements(reading, edge_rule, one)
            if rules.dated and not reading.version:
                reading.found_version(first(rules.dated, record))
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None
    if not any(entries) and not any(statements):
        raise InputError(
            f"{reading.path} has no record that the rules of {reading.name} fit. "
            "Check the fields that they name, and that it is the right file."
        )
    reading.credited |= {s for stated in statements for one in stated for s in one.support.sources}
    reading.joins += [
        partial(_add_nodes, reading, *p) for p in zip(rules.nodes, entries, strict=True)
    ]
    reading.joins += [
        partial(_add_edges, reading, *p) for p in zip(rules.edges, statements, strict=True)
    ]


def _references(end: End, record: Record) -> list[Reference]:
    """One for each name; with no names, one for each id."""
    codes = tuple(ids.curie(str(code)) for code in every(end.id, record))
    if odd := [code for code in codes if not ids.is_id(code)]:
        raise ValueError(f"{odd[0]!r} is no id. Put its prefix in the recipe, as in 'HGNC:{{id}}'.")
    shared = Reference(
        end.type,
        definition=first(end.definition, record) if end.definition else None,
        known=end.known,
        agrees=tuple(every(end.agrees, record)) if end.agrees else None,
    )
    if names := every(end.name, record):
        return [shared._replace(ids=codes, name=cells.name(str(name))) for name in names]
    return [shared._replace(ids=(code,)) for code in codes]


def _entries(rule: NodeRule, record: Record) -> list[_Entry]:
    group = first(rule.group, record) if rule.group else None
    if rule.group and not group:
        return []
    synonyms = [
        Synonym(cells.name(text), kind)
        for kind, values in rule.synonyms.items()
        for text in every(values, record)
    ]
    if rule.glossary and not synonyms:
        return []
    xrefs = [ids.curie(other) for other in every(rule.xrefs, record)]
    return [_Entry(one, synonyms, xrefs, group) for one in _references(rule, record)]


def _statements(reading: Reading, rule: EdgeRule, record: Record) -> Iterator[_Statement]:
    if not (relations := every(rule.relation, record)):
        return
    qualifiers = {name: first(values, record) for name, values in rule.qualifiers.items()}
    share = first(rule.frequency, record)
    frequency = cells.frequency(str(share), qualifiers) if share is not None else None
    cited = (p for one in every(rule.publications, record) for p in cells.publications(str(one)))
    support = Support(
        sources=tuple(sorted(every(rule.source, record))) or (reading.name,),
        negated=rule.negated or frequency == 0,
        publications=tuple(sorted(set(cited))),
        urls=tuple(url.replace(" ", "%20") for url in every(rule.urls, {**record, **_LATER})),
        origin=None if rule.origin == "curated" else rule.origin,
        confidence=rule.confidence,
        frequency=frequency,
        qualifiers=encode(qualifiers),
    )
    label = (first(rule.label, record) or "") if rule.label else None
    ends = _references(rule.subject, record), _references(rule.object, record)
    for subject, relation, object_ in product(ends[0], relations, ends[1]):
        yield _Statement(subject, _relation(relation), object_, support, label)


_relation = cache(identifier)


def _add_nodes(
    reading: Reading, rule: NodeRule, entries: Sequence[_Entry], directory: Directory
) -> None:
    for reference, synonyms, xrefs, _ in _grouped(entries) if rule.group else entries:
        if rule.glossary:
            directory.gloss(reference, synonyms)
        elif rule.only_glossed and not directory.is_glossed(reference):
            reading.drop("names that no glossary has", str(reference))
        elif (key := _node(reading, reference, synonyms, directory)) is not None:
            named = _other_name(reading.draft.names[key], reference.name)
            directory.describe(key, named + synonyms, [*reference.ids, *xrefs])
        elif not rule.known:
            reading.drop(_why(reference), str(reference))


def _node(
    reading: Reading, reference: Reference, synonyms: Sequence[Synonym], directory: Directory
) -> int | None:
    """The node that has an entry's name or one of its exact synonyms, or else a new one."""
    names = [reference.name, *(one.text for one in synonyms if one.kind == "exact")]
    tried = [*(reference._replace(name=name, known=True) for name in names), reference]
    return next((k for one in tried if (k := directory.find(one, reading.name)) is not None), None)


def _other_name(held: str | None, name: str | None) -> list[Synonym]:
    if not name or fold(name) == fold(held or ""):
        return []
    return [Synonym(name.lower() if name.isupper() and " " in name else name)]


def _grouped(entries: Sequence[_Entry]) -> Iterator[_Entry]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.group].append(entry)
    for members in groups.values():
        name = "; ".join(str(member.reference) for member in members)
        if len(members) > 1:
            yield members[0]._replace(reference=members[0].reference._replace(ids=(), name=name))


def _add_edges(
    reading: Reading, rule: EdgeRule, statements: Sequence[_Statement], directory: Directory
) -> None:
    find = cache(partial(directory.find, source=reading.name))
    stated = cache(directory.stated)
    labels = LabelReader(directory, rule.object.type) if rule.label else None
    for subject, relation, object_, support, label in statements:
        # An end that must be known goes first, so that the other is not made for nothing.
        ends = [object_, subject] if object_.known and not labels else [subject, object_]
        missing = next((end for end in ends[: 1 if labels else 2] if find(end) is None), None)
        if missing:
            reading.drop(_why(missing), str(missing))
            continue
        start = find(subject)
        assert start is not None
        if any(_LATER[SUBJECT_NAME] in url for url in support.urls):
            name = quote_plus((reading.draft.names[start] or "").replace(COMBINED, " "))
            urls = (url.replace(_LATER[SUBJECT_NAME], name) for url in support.urls)
            support = support._replace(urls=tuple(urls))
        if labels:
            found = labels.edges(start, relation, object_, label or "", support)
            if not found:
                reading.drop("rows that the label does not bear out", f"{subject}: {object_}")
            for borne_out in found:
                reading.draft.edge(start, *borne_out)
        elif (end := find(object_)) not in (None, start):
            assert end is not None
            if not (rule.only_new and (start, end) in stated(relation)):
                reading.draft.edge(start, relation, end, support)


def _why(reference: Reference) -> str:
    kind = reference.types[0].replace("_", " ")
    doubted = ", or whose names disagree" if reference.agrees is not None else ""
    return f"records whose {kind} the graph lacks{doubted}"
