"""The small graph that the network reads: a node for each pair of a finding and a candidate.

Nothing here names a disease or a term, so the network carries over to ones that it never saw.
Absent findings are left out on purpose: see `penalties`.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import sparse

from kgrag.diagnose.annotations import PATIENTS_IF_UNCOUNTED
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.finding_index import FindingIndex, strength
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.matrices import distinct, positions, row_entries, weighted_sums
from kgrag.diagnose.relatives import Relatives, Tie
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, renumber

# Brings information in nats, and logarithms of counts, to about the range of the other features.
_NATS = 0.2
_CARDINAL = 0.75
_MATCHED = 0.5


class Subgraph(NamedTuple):
    """The network's inputs, for K candidates and F present findings.

    Attributes:
        pairs: (K, F, features) how each finding reaches each candidate.
        weights: (F,) how sure each finding is.
        alike: (F, F) edges between findings, weighted by how often they go together.
        kin: (K, K) edges between candidates that are related or alike.
        pictures: (K, features) how many of each candidate's typical findings the patient has.
        standing: (K, features) each candidate's `AnnotationCounts`, the inputs of its prior.

    Stored networks know their inputs by these fields' names, so they cannot be renamed.
    """

    pairs: Floats
    weights: Floats
    alike: Floats
    kin: Floats
    pictures: Floats
    standing: Floats


class _Annotated(NamedTuple):
    """The candidates' annotations, end to end, and how close each is to each finding."""

    starts: Keys
    frequency: Floats
    information: Floats
    co_occurrence: Floats
    words: Floats
    implied: Floats

    def most(self, values: Floats) -> Floats:
        best: Floats = np.maximum.reduceat(values, self.starts)
        return best

    def total(self, values: Floats) -> Floats:
        summed: Floats = np.add.reduceat(values, self.starts)
        return summed


class _Words(NamedTuple):
    """The findings' TF-IDF weights, (stems, F), and each word's row in them or -1."""

    weights: Floats
    row: Keys

    @classmethod
    def of(cls, terms: sparse.csr_array, findings: Keys) -> _Words:
        finding, entry = row_entries(terms.indptr, findings)
        stems = distinct(terms.indices[entry])
        row = np.full(terms.shape[1], -1, np.int32)
        row[stems] = np.arange(len(stems))
        weights = np.zeros((len(stems), len(findings)), np.float32)
        weights[row[terms.indices[entry]], finding] = terms.data[entry]
        return cls(weights, row)

    def shared(self, texts: sparse.csr_array, chosen: Keys) -> Floats:
        """(chosen, F) the cosines of these rows with the findings."""
        owner, entry = row_entries(texts.indptr, chosen)
        stem = self.row.take(texts.indices.take(entry))
        kept = (stem >= 0).nonzero()[0]
        return weighted_sums(
            owner[kept], len(chosen), texts.data[entry[kept]], self.weights, stem[kept]
        )


def subgraph(
    indexes: DiagnosisIndex, case: Presentation, ratios: Ratios, diseases: Keys
) -> Subgraph:
    """The subgraph for sorted diseases, each of which has at least one annotation."""
    index, findings = indexes.findings, case.present
    vectors = indexes.co_occurrence.terms[findings]
    words = _Words.of(indexes.tf_idf.terms, findings)
    alike = np.maximum(vectors @ vectors.T, 0) * (1 - np.eye(len(findings), dtype=np.float32))
    annotated = _annotated(indexes, findings, diseases, vectors, words)
    columns = [
        *_own(index, findings, ratios, diseases),
        *_borrowed(indexes.relatives, ratios, diseases),
        *_resemblance(annotated),
        indexes.co_occurrence.diseases[diseases] @ vectors.T,
        words.shared(indexes.tf_idf.names, diseases),
        words.shared(indexes.tf_idf.definitions, diseases),
        *_findings(index, findings, alike),
        _NATS * np.log1p(index.size[diseases, None]),
    ]
    pairs = np.empty((len(columns), len(diseases), len(findings)), np.float32)
    for number, column in enumerate(columns):
        pairs[number] = column
    return Subgraph(
        pairs=np.ascontiguousarray(pairs.transpose(1, 2, 0)),
        weights=case.weights,
        alike=alike,
        kin=_kin(indexes, diseases),
        pictures=_typical_features(annotated, len(findings)),
        standing=indexes.annotation_counts.features[diseases],
    )


def _own(index: FindingIndex, findings: Keys, ratios: Ratios, diseases: Keys) -> list[Floats]:
    """The best path through the hierarchy to one of the candidate's own annotations."""
    common = ratios.common_ancestors(diseases)
    found = common.entry >= 0
    feature, depth = index.reach_feature[common.entry], index.reach_depth[common.entry]
    shared = _NATS * index.information[common.term]
    path = [
        (common.steps == 0) & (depth == 0),
        common.steps == 0,
        depth == 0,
        np.log1p(common.steps),
        np.log1p(depth),
        shared,
        _NATS * index.information[findings] - shared,
        _NATS * index.information[index.features.indices[feature]] - shared,
        index.features.data[feature],
        np.sqrt(np.minimum(index.feature_patients[feature] / PATIENTS_IF_UNCOUNTED, 1)),
        np.log(index.feature_reports[feature]),
        _NATS * np.log(index.reach_count[common.entry]),
    ]
    own = ratios.own(diseases)
    direct = common.direct
    return [
        index.reach.data[direct] * (direct >= 0),
        np.log1p(index.reach_count[direct]) * (direct >= 0),
        np.log1p(own),
        _NATS * np.log(own + 1e-3),
        _NATS * np.log(common.focus + 1e-4),
        *(column * found for column in path),
    ]


def _borrowed(relatives: Relatives, ratios: Ratios, diseases: Keys) -> list[Floats]:
    """For each kind of tie: how many such relatives there are, and what they say on average."""
    owner, entry = row_entries(relatives.weight.indptr, diseases)
    tie, kind = np.nonzero(relatives.ties[entry, None] >> np.arange(len(Tie)) & 1)
    lent = np.log1p(ratios.own(relatives.weight.indices[entry]))
    pooling = sparse.coo_array(
        (relatives.weight.data[entry[tie]], (kind * len(diseases) + owner[tie], tie)),
        shape=(len(Tie) * len(diseases), len(entry)),
    )
    pooled = pooling @ np.column_stack([lent, np.ones(len(entry), np.float32)])
    pooled = pooled.reshape(len(Tie), len(diseases), -1)
    trust = pooled[:, :, -1:]
    return [
        np.log1p(ratios.borrowed(diseases)),
        *(pooled[:, :, :-1] / (trust + 0.02)),
        *np.sqrt(trust),
    ]


def _annotated(
    indexes: DiagnosisIndex, findings: Keys, diseases: Keys, vectors: Floats, words: _Words
) -> _Annotated:
    index = indexes.findings
    entry = row_entries(index.features.indptr, diseases)[1]
    terms, row = renumber(index.features.indices[entry])
    implied = np.zeros(len(index.terms), np.float32)
    implied[index.ancestors.indices[row_entries(index.ancestors.indptr, findings)[1]]] = 1
    cosines = indexes.co_occurrence.terms.take(terms, axis=0) @ vectors.T
    lengths = index.annotated[diseases]
    return _Annotated(
        starts=np.cumsum(lengths) - lengths,
        frequency=index.features.data[entry],
        information=index.information[terms][row],
        co_occurrence=np.maximum(cosines, 0).take(row, axis=0),
        words=words.shared(indexes.tf_idf.terms, terms).take(row, axis=0),
        implied=implied[terms][row],
    )


def _resemblance(annotated: _Annotated) -> list[Floats]:
    """The candidate's annotations that are most like each finding, by co-occurrence and words."""
    weight = strength(annotated.frequency)[:, None]
    co_occurrence, words = annotated.co_occurrence, annotated.words
    squared = co_occurrence * co_occurrence
    return [
        annotated.most(co_occurrence * weight),
        annotated.most(words),
        annotated.most(co_occurrence * words * weight),
        np.log1p(annotated.total(squared * squared * weight)),
        np.log1p(annotated.total(words * words * weight)),
    ]


def _findings(index: FindingIndex, findings: Keys, alike: Floats) -> list[Floats]:
    """What is known of each finding, whatever the candidate."""
    _, link = row_entries(index.ancestors.indptr, findings)
    beneath = positions(findings, index.ancestors.indices[link])
    return [
        _NATS * index.information[findings],
        np.bincount(beneath[beneath >= 0], minlength=len(findings)).clip(1, 2) - 1.0,
        alike.max(axis=1),
        np.log1p((alike**2).sum(axis=1)),
        np.full(len(findings), _NATS * np.log(len(findings))),
    ]


def _kin(indexes: DiagnosisIndex, diseases: Keys) -> Floats:
    vectors = indexes.co_occurrence.diseases[diseases]
    kin: Floats = np.maximum(vectors @ vectors.T, 0) ** 6
    np.fill_diagonal(kin, 0)
    return kin


def _typical_features(annotated: _Annotated, findings: int) -> Floats:
    """How many of each candidate's frequent, specific findings the patient has, and lacks."""
    closest = np.maximum(annotated.co_occurrence.T.max(axis=0), annotated.implied)
    shown = np.clip((closest - _MATCHED) / (1 - _MATCHED), 0, 1)
    cardinal = annotated.frequency >= _CARDINAL
    informative = annotated.frequency * annotated.information
    kinds = np.column_stack([annotated.frequency, informative, cardinal, cardinal * informative])
    whole, seen = annotated.total(kinds), annotated.total(kinds * shown[:, None])
    return np.column_stack(
        [
            _NATS * np.log1p(np.maximum(whole - seen, 0)),
            _NATS * np.log1p(seen),
            seen / (whole + 1),
            annotated.total(annotated.frequency * closest) / whole[:, 0],
            _NATS * annotated.most(informative * (1 - shown)),
            _NATS * annotated.most(informative * shown),
            np.full(len(whole), _NATS * np.log(findings)),
        ]
    ).astype(np.float32)
