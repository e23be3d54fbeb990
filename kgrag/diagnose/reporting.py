"""From ranked diseases to the records of a `Diagnosis`, with one fetch of all cited paths."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kgrag.core.diagnosis import (
    Bearing,
    Candidate,
    Diagnosis,
    Emergency,
    Factor,
    NextFinding,
    RankedGene,
    SideEffect,
)
from kgrag.core.facts import Node
from kgrag.core.record import floored
from kgrag.diagnose.case import Presentation
from kgrag.diagnose.explain import (
    Cited,
    Explainer,
    FactorReason,
    Reason,
    ScriptExplainer,
    number_paths,
    rounded,
)
from kgrag.diagnose.finding_index import Walks
from kgrag.diagnose.genes import GeneScore
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.next_findings import Suggestion, suggest_findings
from kgrag.diagnose.ranking import Ranked
from kgrag.diagnose.relatives import group_subtypes
from kgrag.diagnose.scores import Query
from kgrag.diagnose.side_effects import side_effects
from kgrag.diagnose.urgency import urgent_rows
from kgrag.graph.store import Link, Store

_RIVALS = 5
_PATHS_AN_EMERGENCY = 3
# What an emergency's cited paths must add up to. It is more if no current finding was linked.
_SUPPORT_WITH_FINDINGS, _SUPPORT_BY_WORDS = 0.5, 3.0


class _Reasons(NamedTuple):
    support: list[Reason]
    against: list[Reason]
    factors: list[FactorReason]

    @property
    def cited(self) -> list[Cited]:
        every = (one.cited for one in (*self.support, *self.against, *self.factors))  # type: ignore[attr-defined]
        return [one for one in every if one]


class Reporter:
    """Turns the rankings of one graph into `Diagnosis` records."""

    def __init__(self, store: Store, indexes: DiagnosisIndex) -> None:
        self._store, self._indexes, self._index = store, indexes, indexes.findings
        self._walks = Walks(store.schema, indexes.findings)
        self._explainer = Explainer(indexes, self._walks)
        self._scripts = None if indexes.scripts is None else ScriptExplainer(indexes)

    def fill(
        self,
        blank: Diagnosis,
        query: Query,
        ranked: Ranked,
        everything: Ranked | None,
        drugs: Sequence[int],
        genes: Sequence[GeneScore],
    ) -> Diagnosis:
        """The diagnosis with its candidates, their evidence, and what follows from them.

        Args:
            everything: The ranking of all diseases, in which emergencies are looked for.
        """
        case, rows = query.case, ranked.rows.tolist()
        reasons = self._reasons(query, ranked, genes)
        known = dict(zip(rows, reasons, strict=True)) if everything is ranked else {}
        urgent = self._urgent(case, everything, known) if everything else {}
        suggestions = self._suggestions(case, ranked)
        effects = {
            Cited(effect.walk, 0.0): effect.term
            for effect in side_effects(self._store, self._index, self._walks, case, drugs)
        }
        gene_paths = [
            [Cited(walk, 0.0, "analogy" if gene.inferred else "recorded") for walk in gene.walks]
            for gene in genes
        ]
        groups = (
            *(one.cited for one in reasons),
            *(having for _, having in suggestions),
            list(effects),
            *urgent.values(),
            *gene_paths,
        )
        evidence = number_paths(self._store, list({one: None for group in groups for one in group}))
        paths = {path.id: path for path in evidence}
        nodes = self._store.nodes(ranked.keys[ranked.rows])
        candidates = tuple(
            self._candidate(case, ranked, *parts)
            for parts in zip(rows, nodes, reasons, strict=True)
        )
        heads = [
            self._disease(self._indexes.relatives.head[ranked.scores.diseases[row]])
            if ranked.is_direct(row)
            else node
            for row, node in zip(rows, nodes, strict=True)
        ]
        return replace(
            blank,
            candidates=candidates,
            evidence=evidence,
            none_of_these=rounded(max(0, 1 - sum(one.probability for one in candidates))),
            groups=group_subtypes(candidates, heads),
            next_findings=tuple(
                NextFinding(
                    node=self._term(suggestion.term),
                    information=suggestion.bits,
                    favours=tuple(paths[one.id].nodes[0].id for one in having),
                    citations=_ids(having),
                )
                for suggestion, having in suggestions
            ),
            side_effects=tuple(
                SideEffect(self._term(term).id, paths[one.id].nodes[0], one.id)
                for one, term in effects.items()
            ),
            urgent=tuple(
                Emergency(
                    paths[cited[-1].id].nodes[0],
                    floored(everything.probabilities[row]),
                    _ids(cited),
                )
                for row, cited in urgent.items()
                if everything
            ),
            genes=tuple(
                RankedGene(
                    node,
                    rounded(gene.score),
                    tuple(paths[one.id].nodes[-1].id for one in cited),
                    _ids(cited),
                    "inferred" if gene.inferred else "recorded",
                )
                for gene, node, cited in zip(
                    genes, self._store.nodes([gene.key for gene in genes]), gene_paths, strict=True
                )
            ),
        )

    def _reasons(self, query: Query, ranked: Ranked, genes: Sequence[GeneScore]) -> list[_Reasons]:
        case, found = query.case, []
        causes = {w[-1].target: w for one in genes[::-1] if not one.inferred for w in one.walks}
        for row, support in zip(ranked.rows.tolist(), self._support(case, ranked), strict=True):
            factors = (
                self._scripts.factors(case, query.profile, ranked, row) if self._scripts else []
            )
            if walk := causes.get(int(ranked.keys[row])):
                gene = self._store.nodes([walk[0].source])[0]
                added = ranked.scores.terms["gene"][row]
                back = [Link(to, step._replace(reverse=True), start) for start, step, to, _ in walk]
                factors.insert(0, FactorReason("gene", gene.name, Cited(back, 0.0), rounded(added)))
            found.append(_Reasons(support, self._explainer.against(case, ranked, row), factors))
        return found

    def _support(self, case: Presentation, ranked: Ranked) -> list[list[Reason]]:
        linked = self._explainer.support(case, ranked)
        if self._scripts is None:
            return linked
        return [
            sorted([*found, *self._scripts.worded(case, ranked, row)], key=lambda r: -r.cited.score)
            for row, found in zip(ranked.rows.tolist(), linked, strict=True)
        ]

    def _urgent(
        self, case: Presentation, ranked: Ranked, known: dict[int, _Reasons]
    ) -> dict[int, list[Cited]]:
        """By row, an emergency's strongest paths, and last the one that says how urgent it is."""
        rows = urgent_rows(self._indexes, ranked).tolist()
        if self._scripts is None or not rows:
            return {}
        support = {row: known[row].support for row in rows if row in known}
        if others := [row for row in rows if row not in known]:
            found = self._support(case, replace(ranked, rows=np.array(others)))
            support |= zip(others, found, strict=True)
        least = _SUPPORT_WITH_FINDINGS if len(case.present) > len(case.past) else _SUPPORT_BY_WORDS
        return {
            row: [
                *(reason.cited for reason in support[row][:_PATHS_AN_EMERGENCY]),
                self._scripts.urgency(self._indexes.script_of[ranked.scores.diseases[row]]),
            ]
            for row in rows
            if sum(reason.cited.score for reason in support[row]) >= least
        }

    def _suggestions(
        self, case: Presentation, ranked: Ranked
    ) -> list[tuple[Suggestion, list[Cited]]]:
        own = [row for row in ranked.rows.tolist() if ranked.is_direct(row)]
        rivals = own[:_RIVALS]
        if len(rivals) < 2:
            return []
        diseases, scores = ranked.scores.diseases[rivals], ranked.totals[rivals]
        return [
            (
                suggestion,
                [
                    Cited(self._walks.through(entry, suggestion.term), 0.0)
                    for entry in suggestion.entries[suggestion.entries >= 0].tolist()
                ],
            )
            for suggestion in suggest_findings(self._index, case, diseases, scores)
        ]

    def _candidate(
        self, case: Presentation, ranked: Ranked, row: int, node: Node, reasons: _Reasons
    ) -> Candidate:
        accounted = {reason.term for reason in (*reasons.support, *reasons.against)}
        # A script describes the current illness, so need not explain the patient's history.
        accounted |= case.past if row in ranked.scripted else set()
        terms = {
            name: rounded(values[row])
            for name, values in ranked.scores.terms.items()
            if not np.isnan(values[row]) and (rounded(values[row]) or row not in ranked.scripted)
        }
        score = rounded(ranked.totals[row])
        return Candidate(
            node=node,
            score=score,
            probability=floored(ranked.probabilities[row]),
            citations=_ids(reasons.cited),
            explains=tuple(map(self._bearing, reasons.support)),
            unexplained=tuple(
                self._term(term).id for term in case.present.tolist() if term not in accounted
            ),
            against=tuple(map(self._bearing, reasons.against)),
            terms=terms,
            remainder=rounded(score - sum(c.score for c in reasons.cited) - sum(terms.values())),
            factors=tuple(
                Factor(term, text, cited.id if cited else None, added)
                for term, text, cited, added in reasons.factors
            ),
        )

    def _bearing(self, reason: Reason) -> Bearing:
        term, how, cited, words = reason
        return Bearing(self._term(term).id, how, cited.id, cited.score, words)

    def _term(self, term: int) -> Node:
        return self._store.catalog.node(int(self._index.terms[term]))

    def _disease(self, disease: int) -> Node:
        return self._store.catalog.node(int(self._index.diseases[disease]))


def _ids(cited: Sequence[Cited]) -> tuple[str, ...]:
    return tuple(one.id for one in cited)
