"""PrimeKG's one table, which has every edge twice: once in each direction."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from kgrag.core.schema import identifier
from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.draft import Draft
from kgrag.ingest.reading import Reading
from kgrag.ingest.support import Support, encode

_SOURCE = "PrimeKG"
_GROUPED = "_grouped"
_PARTS = ("source", "id", "type", "name")
_COLUMNS = ("relation", *(f"{end}_{part}" for end in "xy" for part in _PARTS))


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "primekg.yaml"))


def read(reading: Reading) -> None:
    """Read the edges, each turned to its true direction."""
    draft = reading.draft
    draft.declared["relations"] = _rules()["declared"] | draft.declared["relations"]

    @cache
    def key(vocabulary: str, code: str, kind: str, name: str) -> int:
        return _add_node(draft, vocabulary, code, kind, name)

    with reading.table(_COLUMNS) as table:
        table.require(*_COLUMNS)
        for row in table:
            cells = row.cells
            if empty := [c for c in _COLUMNS if not cells[c] and not c.endswith("name")]:
                raise table.error(row, f"it has no {empty[0]}.")
            first = key(cells["x_source"], cells["x_id"], cells["x_type"], cells["x_name"])
            second = key(cells["y_source"], cells["y_id"], cells["y_type"], cells["y_name"])
            rule, support = _rule(cells["relation"], cells.get("display_relation", ""))
            if "subject" not in rule:
                draft.declare_symmetric(rule["relation"])
            elif _type(cells["x_type"]) != rule["subject"]:
                first, second = second, first
            draft.edge(first, rule["relation"], second, support)


@cache
def _type(kind: str) -> str:
    return str(_rules()["types"].get(kind) or identifier(kind))


@cache
def _rule(relation: str, display: str) -> tuple[Mapping[str, Any], Support]:
    known = _rules()["relations"]
    rule = known.get(relation) or known.get(display) or {"relation": identifier(relation)}
    qualifiers = encode({"role": display}) if rule.get("keep_display") else None
    return rule, Support((_SOURCE,), rule.get("negated", False), qualifiers=qualifiers)


def _curie(vocabulary: str, code: str) -> str:
    entry = _rules()["vocabularies"].get(vocabulary, {})
    return ids.prefixed(entry.get("prefix", vocabulary), code.zfill(entry.get("digits", 0)))


def _add_node(draft: Draft, vocabulary: str, code: str, kind: str, name: str) -> int:
    key = draft.node(_curie(vocabulary, code), _type(kind), name or None)
    if vocabulary.endswith(_GROUPED):
        # The node stands for several diseases, and is not exactly any one of them.
        members = [_curie(vocabulary.removesuffix(_GROUPED), part) for part in code.split("_")]
        draft.add_xrefs(key, members, loose=True)
    return key
