"""From ranked diseases to the records of a `Diagnosis`, with one fetch of all cited paths."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kgrag.core.diagnosis import Bearing, Candidate, Diagnosis, NextFinding, SideEffect
from kgrag.core.evidence import Evidence
from kgrag.core.facts import Node
from kgrag.core.record import SCORE_DIGITS
from kgrag.diagnose.case import Case
from kgrag.diagnose.explain import Cited, Explainer, Reason, number, rounded
from kgrag.diagnose.finding_index import Walks
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.next_findings import Question, best_questions
from kgrag.diagnose.ranking import Ranked
from kgrag.diagnose.relatives import group_subtypes
from kgrag.diagnose.side_effects import side_effects
from kgrag.graph.store import Store

if TYPE_CHECKING:
    from kgrag.diagnose.note_text import Quote

_RIVALS = 5


class Reporter:
    """Writes up the rankings of one graph."""

    def __init__(self, store: Store, indexes: DiagnosisIndex) -> None:
        self._store, self._index, self._heads = store, indexes.findings, indexes.relatives.head
        self._walks = Walks(store.schema, indexes.findings)
        self._explainer = Explainer(indexes, self._walks)

    def fill(
        self,
        blank: Diagnosis,
        case: Case,
        ranked: Ranked,
        drugs: Sequence[int],
        quotes: Mapping[int, Quote],
    ) -> Diagnosis:
        """The diagnosis with its candidates, their evidence, and what follows from them.

        Args:
            quotes: By a candidate's key, the sentence to cite for its `wording` term.
        """
        support = self._explainer.support(case, ranked)
        against = [self._explainer.against(case, ranked, row) for row in ranked.rows.tolist()]
        questions = self._questions(case, ranked)
        effects = {
            Cited(effect.walk, 0.0): effect.term
            for effect in side_effects(self._store, self._index, self._walks, case, drugs)
        }
        cited = [reason.cited for reasons in (*support, *against) for reason in reasons]
        cited += [one for _, having in questions for one in having]
        keys = ranked.keys[ranked.rows].tolist()
        quoted = {key: Cited(one.walk, 0.0, quote=one.sentence) for key, one in quotes.items()}
        pages = [one for one in quoted.values() if one.walk]
        evidence = number(self._store, [*cited, *pages, *effects])
        starts = {path.id: path.nodes[0] for path in evidence}
        nodes = self._store.nodes(keys)
        for key, node, reasons in zip(keys, nodes, support, strict=True):
            if (one := quoted.get(key)) and not one.walk and not reasons:
                one.id = f"P{len(evidence) + 1}"
                evidence += (Evidence(one.id, f"{node.name}: {one.quote}", 0.0, (node,), ()),)
        candidates = tuple(
            self._candidate(case, ranked, row, node, reasons, quoted.get(key))
            for row, key, node, *reasons in zip(
                ranked.rows.tolist(), keys, nodes, support, against, strict=True
            )
        )
        heads = [
            node if ranked.detours.get(row, ()) != () else self._disease(self._heads[disease])
            for row, disease, node in zip(
                ranked.rows.tolist(), ranked.scores.diseases[ranked.rows], nodes, strict=True
            )
        ]
        return replace(
            blank,
            candidates=candidates,
            evidence=evidence,
            none_of_these=rounded(max(0, 1 - sum(one.probability for one in candidates))),
            groups=group_subtypes(candidates, heads),
            next_findings=tuple(
                NextFinding(
                    node=self._term(question.term),
                    information=question.bits,
                    favours=tuple(starts[one.id].id for one in having),
                    citations=tuple(one.id for one in having),
                )
                for question, having in questions
            ),
            side_effects=tuple(
                SideEffect(self._term(term).id, starts[one.id], one.id)
                for one, term in effects.items()
            ),
        )

    def _questions(self, case: Case, ranked: Ranked) -> list[tuple[Question, list[Cited]]]:
        rivals = [row for row in ranked.rows.tolist() if ranked.detours.get(row, ()) == ()][
            :_RIVALS
        ]
        if len(rivals) < 2:
            return []
        diseases, scores = ranked.scores.diseases[rivals], ranked.totals[rivals]
        return [
            (
                question,
                [
                    Cited(self._walks.through(entry, question.term), 0.0)
                    for entry in question.entries[question.entries >= 0].tolist()
                ],
            )
            for question in best_questions(self._index, case, diseases, scores)
        ]

    def _candidate(
        self,
        case: Case,
        ranked: Ranked,
        row: int,
        node: Node,
        reasons: Sequence[list[Reason]],
        quote: Cited | None,
    ) -> Candidate:
        support, against = reasons
        accounted = {reason.term for reason in (*support, *against)}
        terms = {name: rounded(values[row]) for name, values in ranked.scores.terms.items()}
        cited = [reason.cited for reason in (*support, *against)]
        cited += [quote] if quote and quote.id else []
        score = rounded(ranked.totals[row])
        return Candidate(
            node=node,
            score=score,
            # Rounded down, so that the probabilities never add up to more than 1.
            probability=int(ranked.probabilities[row] * 10**SCORE_DIGITS) / 10**SCORE_DIGITS,
            citations=tuple(one.id for one in cited),
            explains=tuple(map(self._bearing, support)),
            unexplained=tuple(
                self._term(term).id for term in case.present.tolist() if term not in accounted
            ),
            against=tuple(map(self._bearing, against)),
            terms=terms,
            remainder=rounded(score - sum(one.score for one in cited) - sum(terms.values())),
        )

    def _bearing(self, reason: Reason) -> Bearing:
        return Bearing(self._term(reason.term).id, reason.how, reason.cited.id, reason.cited.score)

    def _term(self, term: int) -> Node:
        return self._store.catalog.node(int(self._index.terms[term]))

    def _disease(self, disease: int) -> Node:
        return self._store.catalog.node(int(self._index.diseases[disease]))
