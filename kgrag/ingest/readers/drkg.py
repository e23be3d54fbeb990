"""DRKG's triples, which have no header: "Gene::43", "Hetionet::CbG::Compound:Gene", "Gene::348"."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from kgrag.core.schema import identifier
from kgrag.core.settings import shipped_yaml
from kgrag.ingest.draft import Mention
from kgrag.ingest.readers import hetnet
from kgrag.ingest.reading import Reading
from kgrag.ingest.records import delimited_table
from kgrag.ingest.support import Support
from kgrag.io import files

_COLUMNS = ("head", "relation", "tail")


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "drkg.yaml"))


def read(reading: Reading) -> None:
    """Read the triples. Each has the database that its relation begins with as its source."""
    draft = reading.draft

    @cache
    def key(cell: str) -> int:
        kind, code = cell.split("::", 1)
        prefixes = (p for start, p in _rules()["prefixes"].items() if re.match(start, code))
        node_id, node_type = hetnet.identify(
            kind, f"{p}:{code}" if (p := next(prefixes, "")) else code
        )
        return draft.mention(node_id, Mention(type=node_type))

    with files.open_text(reading.path, reading.advance) as text:
        table = delimited_table(text, str(reading.path), _COLUMNS)
        for row in table:
            head, stated, tail = row.cells.values()
            if not all("::" in cell for cell in (head, stated, tail)):
                raise table.error(row, "it needs two ids like 'Gene::348', and a relation between.")
            relation, reverse, support = _relation(stated)
            first, second = (tail, head) if reverse else (head, tail)
            draft.edge(key(first), relation, key(second), support)


@cache
def _relation(cell: str) -> tuple[str, bool, Support]:
    source, name, *_ = cell.split("::")
    support = Support((source,), origin="mined" if source in _rules()["mined"] else None)
    if source == "Hetionet":
        return *hetnet.relation_of(name), support
    name = name.partition(":")[0]
    # GNBR's "E+" and "E-" are two relations.
    signed = re.sub(r"-$", " minus", name.replace("+", " plus"))
    known = _rules()["relations"].get(source, {}).get(name)
    return known or identifier(f"{source} {signed}".lower()), False, support
