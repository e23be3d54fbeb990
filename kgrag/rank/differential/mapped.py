"""Dataclasses of arrays and sparse matrices, stored so that opening them only maps them."""

from __future__ import annotations

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from scipy import sparse

from kgrag.graph.columns import load_array, save_arrays

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Arrays = TypeVar("_Arrays", bound="DataclassInstance")
_PARTS = ("data", "indices", "indptr")


def save(folder: Path, record: DataclassInstance) -> None:
    """Write each field to the folder, under the name of the class and the field."""
    for field in fields(record):
        name, value = _name(type(record), field.name), getattr(record, field.name)
        if sparse.issparse(value):
            parts = {f"{name}.{part}": getattr(value, part) for part in _PARTS}
            save_arrays(folder, **parts, **{f"{name}.shape": np.array(value.shape)})
        else:
            save_arrays(folder, **{name: value})


def load(folder: Path, kind: type[_Arrays]) -> _Arrays:
    """Map what `save` wrote."""
    values: dict[str, Any] = {}
    for field in fields(kind):
        name = _name(kind, field.name)
        if field.type == "sparse.csr_array":
            parts = tuple(load_array(folder, f"{name}.{part}") for part in _PARTS)
            values[field.name] = sparse.csr_array(parts, tuple(load_array(folder, f"{name}.shape")))
        else:
            values[field.name] = load_array(folder, name)
    return kind(**values)


def _name(kind: type, field: str) -> str:
    return f"{kind.__name__.lower()}.{field}"
