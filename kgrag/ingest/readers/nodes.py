"""Tables with a row for each node: plain ones, KGX, a hetnet's, and lists of synonyms."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym
from kgrag.ingest import ids
from kgrag.ingest.readers import cells, hetnet
from kgrag.ingest.reading import Reading

ROLES = {"id", "name", "type", "definition", "language", "xrefs", "same_as", "synonyms"}
_TYPE, _KINDS = cells.EXPORTED + "type", cells.EXPORTED + "synonym_kinds"


def _rules() -> dict[str, Any]:
    return dict(cells.rules()["nodes"])


@cache
def known_columns() -> frozenset[str]:
    """Every column name that has a meaning here."""
    return frozenset().union(*_rules()["roles"].values(), _rules()["synonyms"])


def fits(columns: Collection[str]) -> bool:
    """Whether a table with these columns identifies nodes, and says something more of them."""
    roles = cells.assign(_rules()["roles"], columns, {})
    return bool(roles.keys() & {"id", "name"}) and len(known_columns() & set(columns)) > 1


def read(reading: Reading) -> None:
    """Read nodes. A row with no type only adds names to a node that the graph has anyway."""
    chosen = cells.chosen_columns(reading, ROLES)
    with reading.table(known_columns() | set(chosen.values())) as table:
        table.require(*chosen.values())
        roles = cells.assign(_rules()["roles"], table.columns, chosen)
        if not roles.keys() & {"id", "name"}:
            raise InputError(f"{table.path} has neither an 'id' nor a 'name' column.")
        kinds = {roles["synonyms"]: "exact"} if "synonyms" in roles else _rules()["synonyms"]
        kinds = {column: kind for column, kind in kinds.items() if column in table.columns}
        for column in table.columns:
            if column not in (*roles.values(), *kinds, _TYPE, _KINDS):
                reading.drop("columns that a node has no place for", column)
        implied = (prefix for name, prefix in _rules()["prefixes"].items() if name in table.columns)
        prefix = reading.options.get("prefix") or next(implied, None)
        for row in cells.rows(reading, table):
            given = {role: row.cells[column] for role, column in roles.items()}
            if _TYPE not in row.cells:
                given["name"] = cells.name(given.get("name", ""))
                cells.doubt_date(reading, given["name"], f"{table.path}, line {row.line}")
            if not (given.get("id") or given.get("name")):
                raise table.error(row, "it has neither an id nor a name.")
            key = _add_node(reading, given, row.cells.get(_TYPE), prefix)
            language = given.get("language") or reading.options.get("language", "en")
            reading.draft.add_synonyms(key, _synonyms(row.cells, kinds, str(language).lower()))
            _add_ids(reading, key, given, merge=_TYPE not in row.cells)


def _add_node(
    reading: Reading, given: Mapping[str, str], kind: str | None, prefix: str | None
) -> int:
    draft, code, name = reading.draft, given.get("id", ""), given.get("name")
    kind = kind or cells.node_type(given.get("type") or str(reading.options.get("type", "")))
    if "::" in code:
        node_id, kind = hetnet.identify(*code.split("::", 1))
    elif ids.is_id(code) or (code and prefix):
        node_id = ids.prefixed(prefix, code)
    else:
        node_id = ids.local(code) if code else ids.local(str(name), kind)
    if kind:
        if node_id in draft.keys and draft.types[draft.keys[node_id]]:
            what = f"{reading.name}: rows for a node that is already defined"
            draft.report.add("merged", what, node_id)
        return draft.node(node_id, kind, name or None, given.get("definition"))
    key = draft.describe(node_id, reading.name)
    if not code:
        draft.by_name.add(key)
    if name and draft.names[key]:
        draft.add_synonyms(key, [Synonym(name)])
    elif name:
        draft.names[key] = name
    if definition := given.get("definition"):
        draft.definitions.setdefault(key, definition)
    return key


def _synonyms(row: Mapping[str, str], kinds: Mapping[str, str], language: str) -> list[Synonym]:
    found = [
        Synonym(text, kind, language)
        for column, kind in kinds.items()
        for text in cells.listed(row[column])
    ]
    if stated := cells.listed(row.get(_KINDS, "")):
        return [Synonym(s.text, *k.split("@")[:2]) for s, k in zip(found, stated, strict=False)]
    return found


def _add_ids(reading: Reading, key: int, given: Mapping[str, str], *, merge: bool) -> None:
    """Add a node's other ids. Those of an export were merged as far as they should be."""
    draft = reading.draft
    draft.add_xrefs(key, map(ids.curie, cells.listed(given.get("xrefs", ""))), loose=True)
    same = [ids.curie(other) for other in cells.listed(given.get("same_as", ""))]
    if merge:
        for other in same:
            draft.match(draft.ids[key], other, reading.name)
    else:
        draft.add_xrefs(key, same, loose=False)
