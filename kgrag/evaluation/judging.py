"""Judging a prediction against a row's labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from kgrag.core.errors import InputError
from kgrag.core.evaluation import LabelCounts, Outcome
from kgrag.core.findings import finding_steps
from kgrag.evaluation.predicting import Prediction, RankedAnswer
from kgrag.evaluation.ties import rank_scores
from kgrag.formats.cohort.columns import words
from kgrag.formats.cohort.labels import split_labels
from kgrag.formats.rows import Row
from kgrag.graph.hierarchy import DOWN, UP, Lineage, without_number
from kgrag.graph.store import Store
from kgrag.link.labels import Label, LabelReader

_TRUTH = {"true": "true", "yes": "true", "false": "false", "no": "false"}
_STATUSES = ("supported", "unsupported", "contradicted", "uncited")
_MOST_COMMAS_IN_A_NAME = 6
_LISTED = 10


class _Target(NamedTuple):
    """One right answer: a name for it, and the ids and names that count as it."""

    name: str
    ids: frozenset[str]


def given_labels(row: Row) -> list[str]:
    """A row's labels, as it gives them."""
    return split_labels(row.fields.get("labels") or row.fields.get("gold"))


class Judge:
    """Judges one job's predictions, and keeps count of the labels.

    Args:
        exact: A subtype of a disease does not count as that disease.
    """

    def __init__(self, store: Store, labels: LabelReader, job: str, top: int, exact: bool) -> None:
        self._store, self._labels, self._job, self._top = store, labels, job, top
        self._subtypes_count = job == "diagnose" and not exact
        self._ancestors, self._descendants = Lineage(store, UP), Lineage(store, DOWN)
        self._has_findings = cache(self._any_findings)
        self._counts: Counter[str] = Counter()
        self._missing: Counter[str] = Counter()

    @property
    def label_counts(self) -> LabelCounts:
        """How the labels so far were found in the graph."""
        commonest = sorted(self._missing.items(), key=lambda pair: (-pair[1], pair[0]))
        return LabelCounts(**self._counts, commonest_missing=dict(commonest[:_LISTED]))

    def judge(self, row: Row, prediction: Prediction) -> Outcome:
        """The outcome for a row that has labels. Its `groups` hold what only judging can tell."""
        outcome = Outcome(
            id=str(row.id),
            patient=words(row.fields.get("patient")) or None,
            labels=tuple(given_labels(row)),
            answer=None,
            probability=prediction.probability,
            error=prediction.error,
        )
        judged: Outcome = getattr(self, f"_{self._job}")(row, prediction, outcome)
        return replace(judged, scores={**judged.scores, "answered": float(prediction.answered)})

    def _diagnose(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        options, several = row.items("options", "|;"), bool(row.fields.get("labels"))
        if options and not several and all(map(str.isdecimal, outcome.labels)):
            return self._option(options, prediction, outcome)
        labels = [self._labels.disease(text) for text in outcome.labels]
        targets = self._targets([[label] for label in labels] if several else [labels])
        outcome = self._ranking(prediction.ranked, targets, outcome, several=several)
        if several:
            outcome = self._set(prediction.chosen or (), targets, outcome)
        return replace(outcome, groups=self._standing(labels, targets, prediction))

    def _option(self, options: Sequence[str], prediction: Prediction, outcome: Outcome) -> Outcome:
        numbers = [int(label) for label in outcome.labels]
        if not all(1 <= number <= len(options) for number in numbers):
            raise InputError(f"Its label is {numbers}, but its options are 1 to {len(options)}.")
        labels = [self._labels.disease(options[number - 1]) for number in numbers]
        groups = self._standing(labels, self._targets([labels]), prediction)
        ranked = prediction.options
        hits = [{0} if int(one.id) in numbers else set() for one in ranked]
        scores = rank_scores([one.level for one in ranked], hits, 1, len(options))
        kept = {name: scores[name] for name in ("top_1", "mrr")}
        return replace(outcome, answer=ranked[0].id if ranked else None, scores=kept, groups=groups)

    def _standing(
        self, labels: Sequence[Label], targets: Sequence[_Target], prediction: Prediction
    ) -> dict[str, str]:
        rankable = any(self._has_findings(node.id) for label in labels for node in label.nodes)
        named = any(self._hits(prediction.named, targets))
        return {"in_graph": _yes_or_no(rankable), "named": _yes_or_no(named)}

    def _ask(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        first = outcome.labels[0].casefold()
        options = [option.casefold() for option in row.items("options", "|;")]
        if first in options and not first.isdecimal():
            first = str(options.index(first) + 1)
        if len(outcome.labels) == 1 and (first in _TRUTH or first.isdecimal()):
            right = prediction.value == _TRUTH.get(first, first)
            scores = {"accuracy": float(right)}
            if first in _TRUTH:
                concluded = prediction.conclusion is not None
                scores["concluded"] = float(concluded)
                scores["wrong_conclusion"] = float(concluded and not right)
            return replace(outcome, answer=prediction.value, scores=scores)
        labels = [label for text in outcome.labels for label in self._parted(text)]
        return self._exact_set(prediction, labels, outcome)

    def _link(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        labels = [self._labels.read(text, None) for text in outcome.labels]
        return self._exact_set(prediction, labels, outcome)

    def _paths(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        targets = self._targets([[self._labels.read(text, None)] for text in outcome.labels])
        recorded = any(self._hits([one.id for one in prediction.ranked if one.recorded], targets))
        outcome = self._ranking(prediction.ranked, targets, outcome, several=True)
        return replace(outcome, groups={"recorded": _yes_or_no(recorded)})

    def _search(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        # The graph's own text is filed under its nodes, by whichever of their ids.
        targets = [
            _Target(
                text,
                frozenset(
                    {text, *self._store.catalog.ids(self._store.catalog.claimants(text)[:1])}
                ),
            )
            for text in dict.fromkeys(outcome.labels)
        ]
        return self._ranking(prediction.ranked, targets, outcome, several=True)

    def _verify(self, row: Row, prediction: Prediction, outcome: Outcome) -> Outcome:
        label = outcome.labels[0].casefold()
        if label not in (*_STATUSES, *_TRUTH):
            raise InputError(f"Its label is {label!r}. Give true, false, {', '.join(_STATUSES)}.")
        holds = label == "supported" or _TRUTH.get(label) == "true"
        passed = prediction.value == "supported"
        right = (
            prediction.answered and passed == holds
            if label in _TRUTH
            else prediction.value == label
        )
        scores = {
            "accuracy": float(right),
            "true_passed" if holds else "false_passed": float(passed),
        }
        return replace(outcome, answer=prediction.value, scores=scores)

    def _targets(self, alternatives: Sequence[Sequence[Label]]) -> list[_Target]:
        """A target for each list of labels. Two codes of one disease are one target."""
        targets = []
        for labels in alternatives:
            nodes = [node for label in labels for node in label.nodes]
            self._counts["total"] += 1
            if not nodes:
                self._counts["missing"] += 1
                self._missing[labels[0].text] += 1
            elif all(label.fit != "exact" for label in labels):
                self._counts["inexact"] += 1
            if nodes and self._job == "diagnose":
                self._counts["without_findings"] += not any(self._has_findings(n.id) for n in nodes)
            name = nodes[0].id if nodes else labels[0].text
            names = (node.name.casefold() for node in nodes if self._subtypes_count)
            targets.append(_Target(name, frozenset([*(node.id for node in nodes), *names])))
        return list(dict.fromkeys(targets))

    def _hits(self, ids: Sequence[str], targets: Sequence[_Target]) -> list[set[int]]:
        """For each answer, the numbers of the targets that it counts as."""
        counted: Sequence[Collection[str]] = [[id] for id in ids]
        if self._subtypes_count:
            keys = [key for key in map(self._store.key, ids) if key is not None]
            lineages = [self._store.nodes(list(above)) for above in self._ancestors.of(keys)]
            # A graph with no hierarchy of diseases still numbers them: "Noonan syndrome 3".
            counted = [
                [without_number(lineage[0].name).casefold(), *(node.id for node in lineage)]
                for lineage in lineages
            ]
        return [
            {number for number, target in enumerate(targets) if not target.ids.isdisjoint(own)}
            for own in counted
        ]

    def _ranking(
        self,
        ranked: Sequence[RankedAnswer],
        targets: Sequence[_Target],
        outcome: Outcome,
        *,
        several: bool,
    ) -> Outcome:
        hits = self._hits([one.id for one in ranked], targets)
        scores = rank_scores([one.level for one in ranked], hits, len(targets), self._top)
        if not several:
            scores = {
                n: score for n, score in scores.items() if not n.startswith(("recall", "ndcg"))
            }
        return replace(outcome, answer=ranked[0].id if ranked else None, scores=scores)

    def _set(self, chosen: Sequence[str], targets: Sequence[_Target], outcome: Outcome) -> Outcome:
        hits = self._hits(chosen, targets)
        found = set[int]().union(*hits)
        return replace(
            outcome,
            found=tuple(target.name for n, target in enumerate(targets) if n in found),
            missed=tuple(target.name for n, target in enumerate(targets) if n not in found),
            spurious=tuple(id for id, hit in zip(chosen, hits, strict=True) if not hit),
        )

    def _exact_set(
        self, prediction: Prediction, labels: Sequence[Label], outcome: Outcome
    ) -> Outcome:
        chosen = prediction.chosen or ()
        outcome = self._set(chosen, self._targets([[label] for label in labels]), outcome)
        right = not (outcome.missed or outcome.spurious or prediction.error)
        return replace(outcome, answer="; ".join(chosen) or None, scores={"accuracy": float(right)})

    def _parted(self, text: str) -> list[Label]:
        """The names in a list that commas join, where a name may have commas of its own."""
        parts, labels = text.split(","), []
        while parts:
            sizes = range(min(len(parts), _MOST_COMMAS_IN_A_NAME + 1), 0, -1)
            for size in sizes:
                label = self._labels.read(",".join(parts[:size]).strip(), None)
                if size == 1 or label.fit == "exact":
                    break
            labels.append(label)
            del parts[:size]
        return [label for label in labels if label.text]

    def _any_findings(self, node_id: str) -> bool:
        key = self._store.key(node_id)
        keys = [key] if key is not None else []
        steps = finding_steps(self._store.schema)
        if self._subtypes_count and not self._store.degrees(np.array(keys), steps).any():
            keys = list(self._descendants.of(keys)[0])
        return bool(self._store.degrees(np.array(keys), steps).any())


def _yes_or_no(truth: Any) -> str:
    return "yes" if truth else "no"
