"""HPO's annotations: the features of diseases, and their genes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.draft import Mention
from kgrag.ingest.reading import Reading, split
from kgrag.ingest.support import UNCOUNTED_PATIENTS, Support, encode

_ANNOTATION_COLUMNS = ("database_id", "disease_name", "hpo_id", "reference", "aspect")
_OLDER_COLUMNS = {"database_id": "databaseid", "disease_name": "diseasename"}
_GENE_COLUMNS = ("ncbi_gene_id", "gene_symbol", "disease_id")
_PUBLICATIONS = ("PMID", "ISBN", "DOI")
_DISEASE = Mention(type="disease")


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "hpo.yaml"))


def read_annotations(reading: Reading) -> None:
    """Read `phenotype.hpoa`. Each row is kept as one of its edge's `reports`."""
    draft, aspects = reading.draft, _rules()["aspects"]
    with reading.table((*_ANNOTATION_COLUMNS, *_OLDER_COLUMNS.values())) as table:
        older = {new: old for new, old in _OLDER_COLUMNS.items() if old in table.columns}
        table.require(*(older.get(name, name) for name in _ANNOTATION_COLUMNS))
        stated = (line for line in table.preamble if line.startswith(("#version", "#date")))
        reading.found_version(next(stated, "").partition(":")[2].strip())
        for row in table:
            cells = row.cells
            cells.update((new, cells[old]) for new, old in older.items())
            disease, aspect = ids.curie(cells["database_id"]), cells["aspect"].upper()
            if not disease or not cells["hpo_id"]:
                raise table.error(row, "it needs both a database_id and an hpo_id.")
            if aspect not in aspects:
                raise table.error(row, f"the aspect {aspect!r} is none of {', '.join(aspects)}.")
            try:
                support = _support(disease, *(cells.get(name, "") for name in _SUPPORT_COLUMNS))
            except ValueError as error:
                raise table.error(row, str(error)) from None
            subject = draft.node(disease, "disease", cells["disease_name"])
            draft.edge(subject, aspects[aspect], draft.key(ids.curie(cells["hpo_id"])), support)


_SUPPORT_COLUMNS = ("qualifier", "reference", "evidence", "frequency", "onset", "sex", "modifier")


@lru_cache(maxsize=256)  # A disease's rows are together, and many differ only in the feature.
def _support(
    disease: str,
    qualifier: str,
    reference: str,
    evidence: str,
    frequency: str,
    onset: str,
    sex: str,
    modifier: str,
) -> Support:
    share, count = parse_frequency(frequency)
    references = list(dict.fromkeys(split(reference, ";")))
    report: Mapping[str, Any] = {
        "disease": disease,
        "references": references,
        "evidence": evidence,
        "frequency": share,
        "count": count,
        "onset": onset,
        "sex": sex.lower(),
        "modifiers": split(modifier, ";"),
    }
    return Support(
        sources=(ids.source_name(disease),),
        negated=qualifier.upper() == "NOT" or share == 0,
        publications=tuple(sorted({r for r in references if r.startswith(_PUBLICATIONS)})),
        urls=(*ids.record_urls(disease), *(r for r in references if r.startswith("http"))),
        frequency=share,
        patients=count[1] if count else UNCOUNTED_PATIENTS,
        onset=onset or None,
        sex=sex.lower() or None,
        qualifiers=encode({"reports": [{k: v for k, v in report.items() if v or v == 0}]}),
    )


def parse_frequency(text: str) -> tuple[float | None, tuple[int, int] | None]:
    """The share of patients for a class, "n/m" or a percentage; and n and m, if they are given."""
    if not text:
        return None, None
    if text in _rules()["frequencies"]:
        return _rules()["frequencies"][text], None
    if (ratio := re.fullmatch(r"(\d+) */ *(\d+)", text)) and 0 < int(ratio[2]) >= int(ratio[1]):
        return round(int(ratio[1]) / int(ratio[2]), 4), (int(ratio[1]), int(ratio[2]))
    if (percent := re.fullmatch(r"(\d+(?:\.\d+)?) *%", text)) and float(percent[1]) <= 100:
        return round(float(percent[1]) / 100, 4), None
    raise ValueError(f"the frequency {text!r} is not an HPO class, n/m or a percentage.")


def read_genes(reading: Reading) -> None:
    """Read the genes of diseases, from `genes_to_phenotype.txt` or `genes_to_disease.txt`."""
    draft, seen = reading.draft, set()
    with reading.table(_GENE_COLUMNS) as table:
        table.require(*_GENE_COLUMNS)
        for row in table:
            code, symbol, disease = (row.cells[name] for name in _GENE_COLUMNS)
            # The first file repeats a pair for each of the disease's features.
            if (code, disease) in seen:
                continue
            seen.add((code, disease))
            if not code or not disease:
                raise table.error(row, "it needs both an ncbi_gene_id and a disease_id.")
            disease = ids.curie(disease)
            gene = draft.node(ids.prefixed("NCBIGene", code), "gene", symbol.strip("-") or None)
            support = Support(
                sources=(ids.source_name(disease),),
                urls=ids.record_urls(disease),
                qualifiers=encode({"association": row.cells.get("association_type", "").lower()}),
            )
            target = draft.mention(disease, _DISEASE)
            draft.edge(gene, "gene_associated_with_condition", target, support)
