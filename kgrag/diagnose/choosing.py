"""Rank a given set of diseases, such as a question's options or a cohort's labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from kgrag.core.diagnosis import Diagnosis, Option
from kgrag.core.record import SCORE_DIGITS, floored
from kgrag.diagnose.calibration import ShortlistScores, shares
from kgrag.diagnose.case import first_few
from kgrag.diagnose.index import DiagnosisIndex
from kgrag.diagnose.likelihood import Ratios
from kgrag.diagnose.penalties import NegativeEvidence, negative_evidence
from kgrag.diagnose.rankers import Rankers
from kgrag.diagnose.ranking import Ranked, best_rows, shortlist
from kgrag.diagnose.scores import DiseaseSet, Query, Scored, Scores, terms_of
from kgrag.diagnose.taxonomy import Proxies
from kgrag.graph.store import Keys
from kgrag.link.labels import Label
from kgrag.rank.arrays import Floats, Mask

if TYPE_CHECKING:
    from kgrag.diagnose.scripts.scoring import ScriptScores

# Given diseases are usually alike, and the graph knows little of what tells them apart. So the
# softmax is flatter than among all diseases, and some of the probability is spread evenly.
_SHARPNESS = 0.6
_SPREAD_EVENLY = 0.2
_SCRIPT_SHARPNESS = 0.8
_SCRIPT_SPREAD = 0.1


class Chooser:
    """Ranks any diseases of one graph, also those with no findings of their own."""

    def __init__(self, indexes: DiagnosisIndex, rankers: Rankers) -> None:
        self._indexes, self._rankers = indexes, rankers
        self._proxies = Proxies(indexes.taxonomy, indexes.findings.diseases)

    @np.errstate(invalid="ignore")
    def rank(self, among: Sequence[int], query: Query, top: int) -> Ranked:
        """Rank the diseases with these keys. Their probabilities add up to 1.

        The graph's prior is not used, since the caller chose the set. A cohort's prior is.
        """
        indexes, case, keys = self._indexes, query.case, np.unique(np.array(among, int))
        ratios = Ratios(indexes.findings, indexes.relatives, case)
        # A disease with a long description meets more of any patient's findings.
        background = -indexes.background_scores.per_finding * case.weights.sum()
        fit, scripts, by_script = ratios.totals() + background, None, None
        if indexes.scripts is not None:
            from kgrag.diagnose.mixture import level_with_scripts

            scripts, by_script, level = level_with_scripts(indexes, query, fit)
            fit, background = fit + level, background + level
            fit[by_script.scores.diseases] = by_script.totals
        chosen = [self._proxies.choose(key, fit) for key in keys.tolist()]
        known = np.array([one is not None for one in chosen])
        diseases = np.array([one.disease if one else 0 for one in chosen])
        scored = self._by_annotations(query, ratios, diseases, known, background)
        scripted: dict[int, int] = {}
        if by_script is not None:
            own = indexes.script_of[diseases]
            scripted = {row: int(own[row]) for row in np.flatnonzero(known & (own >= 0)).tolist()}
            rows = [
                len(keys) + scripted[row] if row in scripted else row for row in range(len(keys))
            ]
            scored = scored.followed_by(by_script).select(np.array(rows))
        catalogued = known & ~np.isin(np.arange(len(keys)), list(scripted))
        terms = terms_of(indexes, query, DiseaseSet(keys, diseases, catalogued, given=True))
        if any(one and one.walk for one in chosen):
            terms["relative"] = -np.array([one.cost if one else 0 for one in chosen])
        scores = scored.scores.plus(terms)
        totals = np.round(scores.totals + scored.costs.totals, SCORE_DIGITS)
        final = ShortlistScores(totals, totals, max(float(case.weights.sum()), 1))
        walks = {row: one and one.walk for row, one in enumerate(chosen)}
        chances = self._probabilities(final, query.ranker, scripts)
        best = best_rows(totals, top)
        return Ranked(
            ratios, scores, scored.costs, final, chances, best, keys, walks, scripts, scripted
        )

    def _by_annotations(
        self, query: Query, ratios: Ratios, diseases: Keys, known: Mask, background: Floats
    ) -> Scored:
        """A row for each given disease. One with no findings or proxy has no support or costs."""
        indexes, case = self._indexes, query.case
        # The network weighs each candidate against its rivals, and has learned on a shortlist.
        rivals = shortlist(indexes, case, ratios) if query.ranker == "gnn" else diseases
        pool = np.union1d(diseases, rivals)
        rows, mask = np.searchsorted(pool, diseases), known[:, None]
        pooled = self._rankers.score(query.ranker, indexes, case, ratios, pool)
        terms = {name: np.where(known, v[rows], v.min()) for name, v in pooled.terms.items()}
        if indexes.scripts is not None:
            terms["breadth"] = np.where(known, background[diseases], background.max())
        support, own, borrowed = (
            part[rows] * mask for part in (pooled.support, pooled.own, pooled.borrowed)
        )
        scores = Scores(diseases, support, own, borrowed, terms, np.zeros(len(rows)))
        against = negative_evidence(indexes.findings, case, pool)
        costs = NegativeEvidence(
            against.absent[rows] * mask,
            np.where(mask, against.absent_entry[rows], -1),
            against.denied[rows] * mask,
            np.where(mask, against.denied_entry[rows], -1),
        )
        return Scored(scores, costs, scores.totals)

    def _probabilities(
        self, final: ShortlistScores, ranker: str, scripts: ScriptScores | None
    ) -> Floats:
        weights = self._rankers.cohort.get(ranker) or self._rankers.calibration(ranker)
        factor, spread = _SHARPNESS, _SPREAD_EVENLY
        if scripts is not None:
            weights, factor, spread = (0, 0), _SCRIPT_SHARPNESS, _SCRIPT_SPREAD
        sure = shares(final._replace(scores=factor * final.scores), weights)
        return (1 - spread) * sure + spread / len(sure)


def with_options(result: Diagnosis, labels: Sequence[Label]) -> Diagnosis:
    """Add the options, their probabilities and the chosen one to a ranking of their nodes.

    An option that the graph lacks may be the right one, so it keeps an even share of the
    probability. Options that are read as one disease divide that disease's share.
    """
    sharing = Counter(label.nodes[0].id for label in labels if label.nodes)
    known = sharing.total() / len(labels)
    candidates = tuple(
        replace(one, probability=floored(one.probability * known)) for one in result.candidates
    )
    chances = {one.node.id: one.probability for one in candidates}
    places = {one.node.id: place for place, one in enumerate(candidates)}

    def option(label: Label) -> Option:
        if not label.nodes:
            return Option(label.text, None, None, floored(1 / len(labels)) if chances else None)
        node = label.nodes[0]
        chance = floored(chances[node.id] / sharing[node.id]) if node.id in chances else None
        return Option(label.text, node, label.fit, chance)

    options = tuple(map(option, labels))
    ranked = [
        (places[one.node.id], one.fit != "exact", number)
        for number, one in enumerate(options, 1)
        if one.node and one.node.id in places
    ]
    return replace(
        result,
        candidates=candidates,
        none_of_these=round(max(0, 1 - sum(chances.values())), SCORE_DIGITS),
        groups=tuple(
            replace(
                group, probability=round(sum(chances[id] for id in group.members), SCORE_DIGITS)
            )
            for group in result.groups
        ),
        options=options,
        choice=min(ranked)[2] if ranked else None,
        warnings=(*result.warnings, *_warnings(options, sharing)),
    )


def _warnings(options: Sequence[Option], sharing: Counter[str]) -> Iterator[str]:
    kinds = {
        "The graph has no disease for these options, so they could not be chosen": [
            repr(one.text) for one in options if one.node is None
        ],
        "These options were read as a disease that is not quite the same": [
            f"{one.text!r} as {one.node.name}" for one in options if one.node and one.fit != "exact"
        ],
        "These options are one disease in the graph, which cannot tell them apart": [
            repr(one.text) for one in options if one.node and sharing[one.node.id] > 1
        ],
    }
    for cause, names in kinds.items():
        if names:
            yield f"{cause}: {first_few(names)}."
