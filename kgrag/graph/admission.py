"""Which edges a restriction admits."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kgrag.core.restriction import Restriction
from kgrag.graph.manifest import FILTERED, Manifest


def admitted(
    edges: pa.Table, restriction: Restriction, dates: Mapping[str, str]
) -> NDArray[np.bool_]:
    """A mask over a table of `columns.EDGES`.

    An edge dates from its `year` qualifier if it has one, and else from its sources' releases.
    """
    mask = np.ones(len(edges), bool)
    if restriction.curated_only:
        mask &= pc.equal(edges["origin"].fill_null("curated"), "curated").to_numpy()
    if restriction.sources:
        mask &= _has_source(edges, restriction.admits_source)
    if restriction.until is not None:
        early = _has_source(edges, lambda source: restriction.admits_date(dates.get(source)))
        likely = pc.match_substring(edges["qualifiers"], '"year"').fill_null(False).to_numpy()
        for row in np.flatnonzero(likely):
            if year := json.loads(edges["qualifiers"][row].as_py()).get("year"):
                early[row] = restriction.admits_date(str(year))
        mask &= early
    return mask


def restricted_manifest(manifest: Manifest, evidence: bytes) -> Manifest:
    """The manifest with the fingerprint of some of its evidence, under which indexes are filed."""
    digest = hashlib.sha256(manifest.fingerprint.encode() + evidence).hexdigest()
    return replace(manifest, fingerprint=FILTERED + digest[:16])


def _has_source(edges: pa.Table, wanted: Callable[[str], bool]) -> NDArray[np.bool_]:
    sources = pc.list_flatten(edges["sources"])
    fitting = pa.array(filter(wanted, pc.unique(sources).to_pylist()), pa.string())
    rows = pc.list_parent_indices(edges["sources"]).filter(pc.is_in(sources, fitting))
    mask = np.zeros(len(edges), bool)
    mask[rows.to_numpy()] = True
    return mask
