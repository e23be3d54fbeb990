"""A disease's relatives: those that it may borrow findings from, and those that it groups with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from scipy import sparse

from kgrag.core.diagnosis import Candidate, Group
from kgrag.core.facts import Node
from kgrag.core.findings import GENE_OF, HAS_GENE
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.annotations import AnnotatedGraph, Pairs
from kgrag.diagnose.finding_index import FindingIndex
from kgrag.diagnose.matrices import best_of_each, incidence, positions, row_entries, unit_rows
from kgrag.graph.hierarchy import DOWN, UP, without_number
from kgrag.graph.store import Keys, Link
from kgrag.rank.arrays import Floats, Mask, places


class Tie(IntEnum):
    """What a relative is to a disease. Of two ties between one pair, the first is cited."""

    PARENT = 0
    SUBTYPE = 1
    GENE = 2
    SIBLING = 3
    NAMESAKE = 4  # "Noonan syndrome 1" and "Noonan syndrome 3": no edge says so


# How far a relative is trusted for each tie, before their similarity is taken into account.
_TRUST = np.array([1.0, 0.4, 0.6, 0.4, 0.5], np.float32)
# A parent, gene or name with more diseases than this is a category, and says little of each.
_LARGEST_FAMILY = 120
_KEPT = 12
_LARGEST_GROUP = 40


@dataclass(frozen=True)
class Relatives:
    """Each disease's closest relatives.

    Attributes:
        weight: Diseases by diseases: how much the row may borrow from the column.
        ties: For each entry of `weight`, a bit for each `Tie`.
        via: For each entry, the key of the gene or parent that its first tie runs through.
        head: For each disease, its narrowest parent that has findings, or else itself.
        genes, subtypes: For each disease, how many it has.
    """

    weight: sparse.csr_array
    ties: Keys
    via: Keys
    head: Keys
    genes: Keys
    subtypes: Keys

    def walk(self, entry: int, disease: int, relative: int) -> list[Link]:
        """The links of an entry, between the keys of its two diseases. Namesakes have none."""
        ties, via = int(self.ties[entry]), int(self.via[entry])
        match next(tie for tie in Tie if ties >> tie & 1):
            case Tie.PARENT:
                return [Link(disease, UP, relative)]
            case Tie.SUBTYPE:
                return [Link(disease, DOWN, relative)]
            case Tie.GENE:
                return [Link(disease, HAS_GENE, via), Link(via, GENE_OF, relative)]
            case Tie.SIBLING:
                return [Link(disease, UP, via), Link(via, DOWN, relative)]
        return []


class _Ties(NamedTuple):
    disease: Keys
    relative: Keys
    via: Keys
    family: Keys  # how many diseases share the tie


def find_relatives(graph: AnnotatedGraph, index: FindingIndex, names: Sequence[str]) -> Relatives:
    """Weigh every tie by its kind, the size of the family, and the two diseases' similarity."""
    count = len(index.diseases)
    kinds = _ties(graph, names)
    ties = _Ties(*(np.concatenate(column) for column in zip(*kinds, strict=True)))
    kind = np.repeat(np.arange(len(Tie)), [len(part.disease) for part in kinds])
    cell = ties.disease.astype(np.int64) * count + ties.relative
    cells, first, pair = np.unique(cell, return_index=True, return_inverse=True)
    trust = np.zeros((len(cells), len(Tie)), np.float32)
    np.maximum.at(trust, (pair, kind), _TRUST[kind] / np.sqrt(ties.family))
    disease, relative = cells // count, cells % count
    weight = trust.sum(axis=1) * (0.2 + _similarity(index, disease, relative))
    kept = places(disease, weight) < _KEPT
    parents = kinds[Tie.PARENT]
    subtypes = np.bincount(parents.relative, minlength=count)
    narrowest = best_of_each(parents.disease, -subtypes[parents.relative])
    head = np.arange(count)
    head[parents.disease[narrowest]] = parents.relative[narrowest]
    with_gene = positions(graph.diseases, graph.genes.source)
    return Relatives(
        weight=incidence(disease[kept], relative[kept], (count, count), weight[kept]),
        ties=((trust[kept] > 0) @ (1 << np.arange(len(Tie)))).astype(np.int8),
        via=ties.via[first][kept],
        head=head,
        genes=np.bincount(with_gene[with_gene >= 0], minlength=count),
        subtypes=subtypes,
    )


def without_headings(relatives: Relatives, beneath: Keys, catalogued: Mask) -> Relatives:
    """Do not group under a heading such as "lung disorder", which health pages give findings."""
    heading = (beneath > _LARGEST_GROUP) & ~catalogued
    own = np.arange(len(heading))
    return replace(relatives, head=np.where(heading[relatives.head], own, relatives.head))


def _ties(graph: AnnotatedGraph, names: Sequence[str]) -> list[_Ties]:
    """The ties of each kind, in the order of `Tie`."""
    child, parent = (positions(graph.diseases, keys) for keys in graph.parents)
    both = (child >= 0) & (parent >= 0) & (child != parent)
    child, parent = child[both], parent[both]
    no_via = np.full(len(child), -1)
    _, namesake = np.unique(
        [without_number(name).casefold() for name in names], return_inverse=True
    )
    return [
        _Ties(child, parent, no_via, np.ones(len(child), int)),
        _Ties(parent, child, no_via, np.bincount(parent)[parent]),
        _sharing(graph.diseases, graph.genes),
        _sharing(graph.diseases, graph.parents),
        _sharing(graph.diseases, Pairs(graph.diseases, namesake)),
    ]


def _sharing(diseases: Keys, edges: Pairs) -> _Ties:
    """Every two diseases whose edges lead to the same node."""
    disease = positions(diseases, edges.source)
    shared, family = np.unique(edges.target[disease >= 0], return_inverse=True)
    disease = disease[disease >= 0]
    members = incidence(family, disease, (len(shared), len(diseases)))
    sizes = np.diff(members.indptr)
    small = sizes[family] <= _LARGEST_FAMILY
    edge, entry = row_entries(members.indptr, family[small])
    disease, family, relative = disease[small][edge], family[small][edge], members.indices[entry]
    other = disease != relative
    return _Ties(disease[other], relative[other], shared[family[other]], sizes[family[other]] - 1)


def _similarity(index: FindingIndex, first: Keys, second: Keys) -> Floats:
    """The cosine of each pair of diseases, over their findings weighted by specificity."""
    profiles = unit_rows(index.reach.T.tocsr() @ sparse.diags_array(index.information))
    parts = [
        profiles[first[part]].multiply(profiles[second[part]]).sum(axis=1)
        for part in np.array_split(np.arange(len(first)), len(first) // 20_000 + 1)
    ]
    return np.concatenate(parts)


def group_subtypes(candidates: Sequence[Candidate], heads: Sequence[Node]) -> tuple[Group, ...]:
    """The groups of two or more, in the order of their best members.

    Args:
        heads: For each candidate, its parent disease, or itself if it has none.
    """
    parents = {head.id for head, one in zip(heads, candidates, strict=True) if head != one.node}
    families: dict[str, list[tuple[Candidate, Node]]] = {}
    for candidate, parent in zip(candidates, heads, strict=True):
        head = candidate.node if candidate.node.id in parents else parent
        families.setdefault(without_number(head.name).casefold(), []).append((candidate, head))
    return tuple(
        Group(
            name=without_number(family[0][1].name),
            members=tuple(candidate.node.id for candidate, _ in family),
            probability=round(sum(candidate.probability for candidate, _ in family), SCORE_DIGITS),
            basis="hierarchy" if len({head.id for _, head in family}) == 1 else "name",
        )
        for family in families.values()
        if len(family) > 1
    )
