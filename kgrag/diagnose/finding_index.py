"""Which diseases have something under each term, and the walks that lie behind each entry."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy import sparse

from kgrag.core.findings import finding_steps
from kgrag.core.schema import Schema
from kgrag.diagnose.annotations import AnnotatedGraph, Annotations
from kgrag.diagnose.matrices import incidence, positions, row_entries, run_starts
from kgrag.graph.hierarchy import DOWN, UP
from kgrag.graph.store import Keys, Link
from kgrag.rank.arrays import Floats

# An annotation's strength is multiplied by this for each step up the hierarchy.
_DECAY_DOWN = 0.65
# Recorded frequencies come from few patients, so their square root is used.
_FREQUENCY_POWER = 0.5
# Added to the diseases that have a term, so that one recorded once is not trusted without limit.
_PSEUDO_DISEASES = 2.0
# Counts are smoothed towards the assumed frequency by this many patients, so 1 of 1 is not 100%.
_ASSUMED_PATIENTS = 1.0
# A disease with a long description meets more findings by chance. Chosen on the training cases.
_SCALE, _SIZE_OFFSET, _SIZE_POWER = 0.3, 5.0, 0.3
_REMEMBERED_CLIMBS = 20_000


@dataclass(frozen=True)
class FindingIndex:
    """Diseases and their findings, with each annotation carried up the hierarchy.

    Attributes:
        diseases, terms, ancestors: As in `AnnotatedGraph`.
        features: Diseases by terms: the frequency of each annotation. An annotation is known by
            its position among this matrix's entries.
        feature_step, feature_patients, feature_reports: For each annotation, as in `Annotations`.
        reach: Terms by diseases: the strength, up to 1, of the best annotation at or under a term.
        reach_cell: For each entry of `reach`: term * len(diseases) + disease, which is sorted.
        reach_feature, reach_depth: That best annotation, and its steps beneath the term.
        reach_count: How many of the disease's annotations lie at or under the term.
        profile_start, profile_term, profile_entry: `reach` by disease, in CSR layout: where each
            disease begins, its terms in order, and their positions among the entries of `reach`.
        denials: Terms by diseases: one more than the finding step of each negative edge.
        background: For each term, its mean strength over all diseases.
        size: For each disease, the summed strength of its annotations.
    """

    diseases: Keys
    terms: Keys
    ancestors: sparse.csr_array
    features: sparse.csr_array
    feature_step: Keys
    feature_patients: Floats
    feature_reports: Keys
    reach: sparse.csr_array
    reach_cell: Keys
    reach_feature: Keys
    reach_depth: Keys
    reach_count: Keys
    profile_start: Keys
    profile_term: Keys
    profile_entry: Keys
    denials: sparse.csr_array
    background: Floats
    size: Floats

    @cached_property
    def information(self) -> Floats:
        """How specific each term is, in nats."""
        return np.maximum(-np.log(self.background), 0)

    @cached_property
    def median_information(self) -> float:
        """How specific the typical term is, in nats."""
        return float(np.median(self.information))

    @cached_property
    def scale(self) -> Floats:
        """What each disease's likelihood ratios are multiplied by, for its size."""
        scale: Floats = _SCALE / (self.size + _SIZE_OFFSET) ** _SIZE_POWER
        return scale

    @cached_property
    def annotated(self) -> Keys:
        """How many annotations each disease has."""
        counts: Keys = np.diff(self.features.indptr)
        return counts

    def entries(self, terms: Keys, diseases: Keys) -> Keys:
        """The entry of `reach` for each term and disease, broadcast together; -1 for none."""
        return positions(self.reach_cell, terms.astype(np.int64) * len(self.diseases) + diseases)

    def matches(self, terms: Keys, diseases: Keys) -> tuple[Keys, Keys, Keys]:
        """For each entry of `reach` among these: its places in `diseases` and `terms`, and itself.

        The terms are distinct. This reads each disease's whole profile, and searches for nothing.
        """
        column = np.zeros(len(self.terms), np.min_scalar_type(len(terms)))
        column[terms] = np.arange(1, len(terms) + 1)
        profiles = self._profiles[diseases]
        columns = column.take(profiles.indices)
        kept = (columns > 0).nonzero()[0]
        owner = np.arange(len(diseases)).repeat(np.diff(kept.searchsorted(profiles.indptr)))
        return owner, columns[kept].astype(np.intp) - 1, profiles.data[kept]

    @cached_property
    def _profiles(self) -> sparse.csr_array:
        parts = self.profile_entry, self.profile_term, self.profile_start
        return sparse.csr_array(parts, self.reach.shape[::-1])

    def grid(self, terms: Keys, diseases: Keys) -> Keys:
        """(diseases, terms) what `entries` gives, for many distinct terms."""
        owner, column, entry = self.matches(terms, diseases)
        grid = np.full((len(diseases), len(terms)), -1)
        grid[owner, column] = entry
        return grid

    def lineage(self, term: int) -> dict[int, int]:
        """The steps from a term up to each of its ancestors, itself included."""
        first, last = self.ancestors.indptr[term : term + 2].tolist()
        above, steps = self.ancestors.indices[first:last], self.ancestors.data[first:last]
        return {one: int(n) - 1 for one, n in zip(above.tolist(), steps.tolist(), strict=True)}


def strength(frequency: Floats) -> Floats:
    """How much an annotation of this frequency counts, up to 1."""
    return frequency**_FREQUENCY_POWER


def build_index(graph: AnnotatedGraph) -> FindingIndex:
    """Carry every annotation up to its term's ancestors, and keep the best for each disease."""
    count, width = len(graph.diseases), len(graph.terms)
    found, frequency = _features(graph)
    feature, entry = row_entries(graph.ancestors.indptr, found.term)
    depth = graph.ancestors.data[entry] - 1
    cell = graph.ancestors.indices[entry].astype(np.int64) * count + found.disease[feature]
    value = strength(frequency)[feature] * _DECAY_DOWN**depth
    order = np.lexsort((-value, cell))
    starts = run_starts(cell[order])
    best = order[starts]
    reach = incidence(cell[best] // count, cell[best] % count, (width, count), value[best])
    background = (reach.sum(axis=1) + _PSEUDO_DISEASES) / (count + 2 * _PSEUDO_DISEASES)
    denied = _distinct(graph.annotations.select(graph.annotations.negated), width)
    numbered = np.arange(reach.nnz, dtype=reach.indices.dtype), reach.indices, reach.indptr
    profiles = sparse.csr_array(numbered, reach.shape).tocsc()
    return FindingIndex(
        diseases=graph.diseases,
        terms=graph.terms,
        ancestors=graph.ancestors,
        features=incidence(found.disease, found.term, (count, width), frequency),
        feature_step=found.step,
        feature_patients=found.patients.astype(np.float32),
        feature_reports=found.reports,
        reach=reach,
        reach_cell=cell[best],
        reach_feature=feature[best].astype(np.int32),
        reach_depth=depth[best].astype(np.int16),
        reach_count=np.diff(starts, append=len(order)).astype(np.int32),
        profile_start=profiles.indptr,
        profile_term=profiles.indices,
        profile_entry=profiles.data,
        denials=incidence(denied.term, denied.disease, (width, count), denied.step + 1.0),
        background=background.astype(np.float32),
        size=np.bincount(found.disease, strength(frequency), count).astype(np.float32),
    )


def _features(graph: AnnotatedGraph) -> tuple[Annotations, Floats]:
    """One positive annotation for each disease and term, in that order, and its frequency."""

    def frequency(found: Annotations) -> Floats:
        having = np.nan_to_num(found.frequency) * found.patients
        assumed = graph.assumed[found.step] * _ASSUMED_PATIENTS
        given = (having + assumed) / (found.patients + _ASSUMED_PATIENTS)
        clipped: Floats = np.clip(given * found.confidence, 0.01, 1)
        return clipped

    positive = graph.annotations.select(~graph.annotations.negated)
    strongest_first = positive.select(np.argsort(-frequency(positive), kind="stable"))
    found = _distinct(strongest_first, len(graph.terms))
    return found, frequency(found)


def _distinct(found: Annotations, width: int) -> Annotations:
    _, first = np.unique(found.disease.astype(np.int64) * width + found.term, return_index=True)
    return found.select(first)


class Walks:
    """Turns positions in a `FindingIndex` back into links between keys."""

    def __init__(self, schema: Schema, index: FindingIndex) -> None:
        self._index = index
        self._steps = finding_steps(schema)
        self._way = lru_cache(maxsize=_REMEMBERED_CLIMBS)(self._find_way)
        self.climb = lru_cache(maxsize=_REMEMBERED_CLIMBS)(self._climb)
        """The links of a shortest way up from a term to one of its ancestors."""

    def descend(self, ancestor: int, term: int) -> list[Link]:
        """The links of a shortest way down from a term's ancestor to the term."""
        return [Link(up.target, DOWN, up.source) for up in reversed(self.climb(term, ancestor))]

    def through(self, entry: int, finding: int) -> list[Link]:
        """From a disease to its annotation, up to the term of an entry of `reach`, and down."""
        index = self._index
        ancestor, disease = divmod(index.reach_cell.item(entry), len(index.diseases))
        feature = index.reach_feature.item(entry)
        annotated = index.features.indices.item(feature)
        step = self._steps[index.feature_step.item(feature)]
        start = Link(index.diseases.item(disease), step, index.terms.item(annotated))
        if annotated == ancestor == finding:
            return [start]
        return without_loops([start, *self._way(annotated, ancestor, finding)])

    def _find_way(self, term: int, ancestor: int, finding: int) -> tuple[Link, ...]:
        return *self.climb(term, ancestor), *self.descend(ancestor, finding)

    def denial(self, entry: int, finding: int) -> list[Link]:
        """From a disease by the negative edge of an entry of `denials`, and down to the finding."""
        index = self._index
        term = int(np.searchsorted(index.denials.indptr, entry, side="right")) - 1
        disease = int(index.diseases[index.denials.indices[entry]])
        step = self._steps[int(index.denials.data[entry]) - 1]
        return [Link(disease, step, int(index.terms[term]), True), *self.descend(term, finding)]

    def _climb(self, term: int, ancestor: int) -> tuple[Link, ...]:
        if term == ancestor:
            return ()
        lineage = self._index.lineage(term)
        parent = next(
            above
            for above, steps in lineage.items()
            if steps == 1 and self._index.lineage(above).get(ancestor) == lineage[ancestor] - 1
        )
        keys = self._index.terms
        return (Link(int(keys[term]), UP, int(keys[parent])), *self.climb(parent, ancestor))


def without_loops(walk: list[Link]) -> list[Link]:
    """The walk without loops, such as up to a parent and down again. It may end at its start."""
    if len({walk[0].source, *[link.target for link in walk]}) > len(walk):
        return walk
    kept: list[Link] = []
    for link in walk:
        visited = [earlier.target for earlier in kept]
        if link.target in visited:
            del kept[visited.index(link.target) + 1 :]
        elif link.target == walk[0].source and link is not walk[-1]:
            kept.clear()
        else:
            kept.append(link)
    return kept
