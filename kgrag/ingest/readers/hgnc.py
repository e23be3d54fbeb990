"""HGNC's approved symbols, names and aliases, for the genes that a graph has."""

from __future__ import annotations

from kgrag.core.facts import Synonym
from kgrag.ingest import ids
from kgrag.ingest.reading import Reading, split

_COLUMNS = ("hgnc_id", "symbol", "name", "entrez_id")
_SYNONYM_KINDS = {
    "name": "exact",
    "prev_symbol": "abbreviation",
    "alias_symbol": "abbreviation",
    "prev_name": "related",
    "alias_name": "related",
}


def read(reading: Reading) -> None:
    """Name each gene by its current symbol, and join its HGNC, NCBI and Ensembl ids."""
    draft = reading.draft
    with reading.table(_COLUMNS) as table:
        table.require(*_COLUMNS)
        for row in table:
            cells = row.cells
            own = ids.prefixed("HGNC", cells["hgnc_id"])
            if cells.get("status", "Approved") != "Approved":
                reading.drop("withdrawn symbols", f"{own} ({cells['symbol']})")
                continue
            gene = ids.prefixed("NCBIGene", cells["entrez_id"]) if cells["entrez_id"] else own
            key = draft.describe(gene, reading.name)
            for column, kind in _SYNONYM_KINDS.items():
                draft.add_synonyms(key, (Synonym(t, kind) for t in split(cells.get(column, ""))))
            draft.rename(key, cells["symbol"])
            draft.match(gene, own, reading.name)
            for code in split(cells.get("ensembl_gene_id", "")):
                draft.match(gene, f"ENSEMBL:{code}", reading.name)
            # A protein is not its gene, though its id is a fair way to find the gene.
            proteins = split(cells.get("uniprot_ids", ""))
            draft.add_xrefs(key, (f"UniProtKB:{code}" for code in proteins), loose=True)
