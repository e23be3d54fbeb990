"""A patient's candidate genes: the diseases that they favour, and their own ranking."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kgrag.core.errors import InputError
from kgrag.core.facts import Node, Step
from kgrag.core.findings import GENE_OF, HAS_GENE
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.case import first_few
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.ranking import Ranked
from kgrag.graph.store import Keys, Link, Store

TERM = "gene"
_CAUSES = Step("gene_causes_condition")
_PARTNER = Step("interacts_with")
_IN_PATHWAY = Step("participates_in")
_HAS_MEMBER = Step(_IN_PATHWAY.relation, reverse=True)
# The odds that the causal gene is among the candidates, and the number of disease genes.
_ODDS_LISTED = 4.0
_DISEASE_GENES = 5000
# A gene that is only associated with a disease, where another is known to cause it.
_MERELY_ASSOCIATED = 0.1
# How far a neighbour's disease is trusted, before the size of the neighbourhood is counted.
_INFERRED = 0.1
_DISEASES_TO_INFER_FROM = 30
_DISEASES_A_GENE = 3


class _GeneWalk(NamedTuple):
    """A walk from a gene to a disease, and what the gene adds to that disease's score."""

    walk: tuple[Link, ...]
    added: float


class GeneScore(NamedTuple):
    """A gene's key, its score, and the walks to the diseases that earn it."""

    key: int
    score: float
    walks: tuple[tuple[Link, ...], ...]
    inferred: bool


class CandidateGenes:
    """The genes that a caller gave, on one graph."""

    def __init__(self, store: Store, indexes: DiagnosisIndex, keys: Sequence[int]) -> None:
        self._store, self._indexes = store, indexes
        self._keys = np.unique(np.array(keys, np.int64))
        self._added = math.log1p(_ODDS_LISTED * _DISEASE_GENES / len(self._keys))

    @cached_property
    def _direct(self) -> list[_GeneWalk]:
        """The walks to the genes' own diseases. A disease with more genes gains less from one."""
        known = self._indexes.findings.diseases
        hop = self._store.hop(self._keys, [GENE_OF], into=known)
        causal = self._store.hop(self._keys, [_CAUSES], into=known)
        causes = dict(
            zip(
                zip(causal.source.tolist(), causal.target.tolist(), strict=True),
                causal.target_degree.tolist(),
                strict=True,
            )
        )
        caused = self._store.degrees(hop.target, [Step(_CAUSES.relation, reverse=True)])[:, 0] > 0
        found = []
        for gene, disease, rivals, other in zip(
            hop.source.tolist(),
            hop.target.tolist(),
            hop.target_degree.tolist(),
            caused.tolist(),
            strict=True,
        ):
            if (gene, disease) in causes:
                step, share = _CAUSES, 1 / causes[gene, disease]
            else:
                step, share = GENE_OF, (_MERELY_ASSOCIATED if other else 1) / rivals
            added = math.log1p(math.expm1(self._added) * share)
            found.append(_GeneWalk((Link(gene, step, disease),), added))
        return found

    @cached_property
    def favoured(self) -> dict[int, float]:
        """By a disease's key, what its best candidate gene adds to its score."""
        ordered = sorted(self._direct, key=lambda one: one.added)
        return {one.walk[-1].target: one.added for one in ordered}

    def ranked(self, ranked: Ranked) -> list[GeneScore]:
        """Every gene, best first, by the score of its best disease with that gene's own term."""
        plain = ranked.totals - np.nan_to_num(ranked.scores.terms[TERM])
        scores = dict(zip(ranked.keys.tolist(), plain.tolist(), strict=True))
        unknown = np.setdiff1d(self._keys, [one.walk[0].source for one in self._direct])
        best = ranked.keys[np.argsort(-plain, kind="stable")[:_DISEASES_TO_INFER_FROM]]
        reached: dict[int, dict[int, tuple[float, tuple[Link, ...]]]] = {
            key: {} for key in self._keys.tolist()
        }
        for walk, added in sorted(
            (*self._direct, *self._inferred(unknown, best)), key=lambda r: r.added
        ):
            if (disease := walk[-1].target) in scores:
                reached[walk[0].source][disease] = scores[disease] + added, walk
        floor = min((score for own in reached.values() for score, _ in own.values()), default=0)
        genes = []
        for key, own in reached.items():
            top = sorted(own.values(), key=lambda one: -one[0])[:_DISEASES_A_GENE]
            score = top[0][0] if top else min(floor, plain.min(initial=0))
            genes.append(GeneScore(key, score, tuple(walk for _, walk in top), key in unknown))
        return sorted(
            genes, key=lambda gene: (-round(gene.score, SCORE_DIGITS), not gene.walks, gene.key)
        )

    def _inferred(self, genes: Keys, diseases: Keys) -> Iterator[_GeneWalk]:
        """From genes with no known disease, through a partner or a pathway, to those of others."""
        store = self._store
        owned = store.hop(np.sort(diseases), [HAS_GENE])
        others = np.unique(owned.target)
        if not len(genes) or not len(others):
            return
        near: dict[tuple[int, int], tuple[float, tuple[Link, ...]]] = {}
        pathways = store.hop(genes, [_IN_PATHWAY])
        members = store.hop(np.unique(pathways.target), [_HAS_MEMBER], into=others)
        for gene, pathway, size in zip(
            *(part.tolist() for part in (pathways.source, pathways.target, pathways.target_degree)),
            strict=True,
        ):
            for other in members.target[members.source == pathway].tolist():
                walk = Link(gene, _IN_PATHWAY, pathway), Link(pathway, _HAS_MEMBER, other)
                near[gene, other] = max(near.get((gene, other), (0, ())), (1 / size, walk))
        partners = store.hop(genes, [_PARTNER], into=others)
        closeness = 1 / np.sqrt(partners.source_degree * partners.target_degree)
        for gene, other, close in zip(
            *(part.tolist() for part in (partners.source, partners.target, closeness)), strict=True
        ):
            direct = close, (Link(gene, _PARTNER, other),)
            near[gene, other] = max(near.get((gene, other), (0, ())), direct)
        for (_, other), (close, steps) in near.items():
            for at in np.flatnonzero(owned.target == other).tolist():
                share = _INFERRED * close / owned.source_degree[at]
                last = Link(other, GENE_OF, int(owned.source[at]))
                yield _GeneWalk((*steps, last), self._added + math.log(share))


def find_genes(
    store: Store, given: Sequence[str], symbol: Callable[[str], Sequence[Node]]
) -> tuple[list[int], list[str]]:
    """The keys of the genes with these ids or symbols, and a warning about any that are not."""
    if isinstance(given, str) or not all(isinstance(one, str) for one in given):
        raise InputError(f"genes must be a list of symbols or ids, not {given!r}.")
    found = {text: symbol(text) for text in dict.fromkeys(given)}
    keys = [store.key(node.id) for nodes in found.values() for node in nodes[:1]]
    lacking = [repr(text) for text, nodes in found.items() if not nodes]
    fault = f"The graph {store.manifest.name!r} has no gene {first_few(lacking)}."
    if given and not keys:
        raise InputError(f"{fault} Give HGNC symbols, such as FBN1. The graph biomed has them all.")
    return [key for key in keys if key is not None], [f"{fault} Left out."] if lacking else []
