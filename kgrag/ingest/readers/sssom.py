"""Mappings between vocabularies, in SSSOM's table form."""

from __future__ import annotations

import re

from kgrag.core.plan import HIERARCHY
from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.draft import CROSS_REFERENCE
from kgrag.ingest.reading import Reading
from kgrag.io.tables import Table, TableRow

_COLUMNS = ("subject_id", "predicate_id", "object_id")
_NO_TERM = "sssom:NoTermFound"


def read(reading: Reading) -> None:
    """Read mappings. Exact ones merge their ids, and looser ones become edges."""
    rules = shipped_yaml("formats", "sssom.yaml")
    draft, source = reading.draft, reading.name
    with reading.table(_COLUMNS) as table:
        table.require(*_COLUMNS)
        stated = dict(re.findall(r"^# ?(\w+): *(.+)", "\n".join(table.preamble), re.MULTILINE))
        reading.found_version(stated.get("mapping_set_version") or stated.get("mapping_date"))
        reading.licence = reading.licence or stated.get("license")
        for row in table:
            subject, predicate, object_ = (ids.curie(row.cells[name]) for name in _COLUMNS)
            if not (subject and predicate and object_):
                raise table.error(row, f"it needs all of {', '.join(_COLUMNS)}.")
            statement = f"{subject} {predicate} {object_}"
            denied = row.cells.get("predicate_modifier")
            if row.cells.get("subject_label", "").startswith("obsolete "):
                reading.drop("mappings of obsolete terms", statement)
            elif _NO_TERM in (subject, object_):
                reading.drop("rows that say no term matches", statement)
            elif _confidence(table, row) < rules["least_confidence"]:
                reading.drop("mappings of low confidence", statement)
            elif predicate in rules["exact" if denied else "different"]:
                draft.keep_apart(subject, object_)
            elif denied:
                reading.drop("rows that deny a loose mapping", statement)
            elif predicate in rules["exact"]:
                draft.match(subject, object_, source)
            elif predicate in rules["narrower"]:
                draft.match(subject, object_, source, HIERARCHY)
            elif predicate in rules["broader"]:
                draft.match(object_, subject, source, HIERARCHY)
            elif predicate in rules["cross_references"]:
                draft.match(subject, object_, source, CROSS_REFERENCE)
            else:
                draft.match(subject, object_, source, "close_match")


def _confidence(table: Table, row: TableRow) -> float:
    written = row.cells.get("confidence") or "1"
    try:
        return float(written.replace(",", "."))
    except ValueError:
        raise table.error(row, f"its confidence is {written!r}, not a number.") from None
