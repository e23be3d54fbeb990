"""Flags whose values are typed out as lists, or name a file that holds them."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.mention import Profile
from kgrag.core.options import Option

_LIST_FILE = re.compile(r"\.(txt|csv|tsv)$", re.IGNORECASE)
_GENE_COLUMNS = ("gene", "genes", "symbol", "gene_symbol", "hgnc_symbol", "gene_name", "gene_id")


def read(option: Option, given: Any) -> Any:
    """The value of a field, from what its flag was given."""
    if option.name in READERS:
        return READERS[option.name](given)
    if "," in option.separators:
        return _words(given)
    return tuple(given) if option.separators else given


def _words(lists: Sequence[str]) -> tuple[str, ...]:
    return tuple(word.strip() for word in re.split("[,;|]", ",".join(lists)) if word.strip())


def _ids(lists: Sequence[str]) -> tuple[str, ...]:
    return tuple(re.sub(r":\s+", ":", " ".join(_words(lists))).split())


def _is_file(value: str) -> bool:
    # Unlike Path, os.path does not fail on a text that is too long for a file's name.
    return os.path.isfile(value) or bool(_LIST_FILE.search(value))  # noqa: PTH113


def _lines(file: str) -> list[str]:
    from kgrag.io.files import read_text

    lines = (line.strip() for line in read_text(file).splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _candidates(given: Sequence[str]) -> list[str]:
    """Names can have commas, so those separate names only where nothing else does."""
    from kgrag.formats.cohort.labels import split_labels

    labels = []
    for value in given:
        if _is_file(value):
            labels += [line.replace("\t", " ") for line in _lines(value)]
        else:
            labels += split_labels(value)
    if len(labels) == len(given) == 1 and labels[0] == given[0].strip():
        labels = split_labels(labels[0].replace(",", ";"))
    if not labels:
        raise InputError("--candidates names no disease. Give some ids, names or codes.")
    return labels


def _genes(given: Sequence[str]) -> tuple[str, ...]:
    genes = _ids([gene for one in given for gene in (_genes_in(one) if _is_file(one) else [one])])
    if not genes:
        raise InputError("--genes names no gene. Give symbols or ids, or a file of them.")
    return genes


def _genes_in(file: str) -> list[str]:
    """A table's column of genes, or else every word of a plain list."""
    from kgrag.formats.rows import read_rows
    from kgrag.io.tables import column_name

    lines = _lines(file)
    if not any(
        column_name(cell) in _GENE_COLUMNS for cell in re.split("[,;\t]", "".join(lines[:1]))
    ):
        return lines
    genes = []
    for row in read_rows(Path(file), _GENE_COLUMNS):
        row.check()
        genes += next(filter(None, map(row.items, _GENE_COLUMNS)), [])
    return genes


def _profile(given: str) -> Profile:
    from kgrag.formats.profile import read_profile

    return read_profile(given)


READERS: Mapping[str, Callable[[Any], Any]] = {
    "observed": _ids,
    "excluded": _ids,
    "candidates": _candidates,
    "genes": _genes,
    "profile": _profile,
}
