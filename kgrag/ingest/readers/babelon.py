"""Translations of an ontology's names, in Babelon's table form."""

from __future__ import annotations

from kgrag.core.facts import Synonym
from kgrag.ingest import ids
from kgrag.ingest.reading import Reading

_COLUMNS = ("subject_id", "predicate_id", "translation_language", "translation_value")
_KINDS = {
    "rdfs:label": "exact",
    "oboInOwl:hasExactSynonym": "exact",
    "oboInOwl:hasNarrowSynonym": "narrow",
    "oboInOwl:hasBroadSynonym": "broad",
    "oboInOwl:hasRelatedSynonym": "related",
}


def read(reading: Reading) -> None:
    """Add each translated name as a synonym in its language."""
    draft = reading.draft
    with reading.table(_COLUMNS) as table:
        table.require(*_COLUMNS)
        for row in table:
            term, predicate, language, text = (row.cells[name] for name in _COLUMNS)
            status = row.cells.get("translation_status", "")
            if not text or status == "NOT_TRANSLATED":
                reading.drop("terms that are not translated", term)
            elif predicate not in _KINDS:
                reading.drop("translations of what is not a name, such as a definition", term)
            elif not (term and language):
                raise table.error(row, "it needs both a subject_id and a translation_language.")
            else:
                key = draft.describe(ids.curie(term), reading.name)
                code = language.lower().replace("_", "-").partition("-")[0]
                draft.add_synonyms(key, [Synonym(text, _KINDS[predicate], code)])
                if status and status != "OFFICIAL":
                    what = f"{reading.name}: translations that are not yet official"
                    draft.report.add("notes", what, f"{term}: {text}")
